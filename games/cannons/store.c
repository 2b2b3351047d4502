#include "store.h"

enum { REGISTRY_VERSION = 1 };

static const char registry_name[] = "real-objects";

static uint64_t registry_bytes(uint32_t count) {
    return offsetof(struct registry, solids) + count * sizeof(struct solid);
}

void registry_load(const struct pf_host *host, struct registry *registry) {
    const struct pf_blob *blob = host->load(host, registry_name);
    if (!blob) {
        return;
    }
    struct registry saved = {0};
    memcpy(&saved, blob->data, blob->bytes < sizeof saved ? blob->bytes : sizeof saved);
    if (blob->version != REGISTRY_VERSION) {
        host->set_aside(host, registry_name, "it is in a format that this version does not know");
    } else if (blob->bytes != registry_bytes(saved.count) || !registry_valid(&saved)) {
        host->set_aside(host, registry_name, "it holds no list of objects");
    } else {
        *registry = saved;
    }
    host->free_blob(host, blob);
}

void registry_save(const struct pf_host *host, const struct registry *registry) {
    host->save(host, registry_name, REGISTRY_VERSION, registry, registry_bytes(registry->count));
}
