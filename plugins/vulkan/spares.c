#include "spares.h"

#include <stdlib.h>
#include <string.h>

static struct spare *find_or_add(struct spares *spares, uint32_t source, uint32_t id) {
    for (size_t index = 0; index < spares->count; index++) {
        if (spares->items[index].source == source && spares->items[index].id == id) {
            return &spares->items[index];
        }
    }
    struct spare *items = realloc(spares->items, (spares->count + 1) * sizeof *items);
    if (!items) {
        return NULL;
    }
    spares->items = items;
    items[spares->count] = (struct spare){.source = source, .id = id};
    return &items[spares->count++];
}

bool spares_keep(struct spares *spares, const struct pf_message *message) {
    struct spare *spare = find_or_add(spares, message->source, message->key);
    void *data = spare ? realloc(spare->data, message->bytes > 0 ? message->bytes : 1) : NULL;
    if (!data) {
        return false;
    }
    spare->data = memcpy(data, message->data, message->bytes);
    spare->bytes = message->bytes;
    return true;
}

void spares_forget(struct spares *spares, uint32_t source) {
    size_t kept = 0;
    for (size_t index = 0; index < spares->count; index++) {
        if (spares->items[index].source == source) {
            free(spares->items[index].data);
        } else {
            spares->items[kept++] = spares->items[index];
        }
    }
    spares->count = kept;
}

void spares_finish(struct spares *spares) {
    for (size_t index = 0; index < spares->count; index++) {
        free(spares->items[index].data);
    }
    free(spares->items);
    *spares = (struct spares){0};
}
