/* The host's functions for files and saved state. */
#include "run/host.h"

#include <errno.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/log.h"
#include "journal/journal.h"
#include "store/blob.h"
#include "store/state_file.h"

enum { FILE_MAX_BYTES = 256 << 20 };

static const struct pf_blob *read_file(const struct pf_host *host, const char *path) {
    size_t count = 0;
    char *bytes = file_read(path, FILE_MAX_BYTES, &count);
    const int error = errno;
    const struct pf_blob *blob = bytes ? blob_create(0, bytes, count) : NULL;
    free(bytes);
    struct instance *instance = host_instance(host);
    if (instance_in_call() == instance && atomic_load(&instance->phase) == PHASE_CREATING) {
        words_add(&instance->arena, &instance->files, arena_text(&instance->arena, path));
    }
    if (instance->journal) {
        journal_note_file(instance->journal, path, blob);
    }
    errno = error;
    return blob;
}

static bool find_key(const struct instance *instance, const char *name, struct store_key *key) {
    if (!text_is_name(name)) {
        log_line(instance->host.name, PF_LOG_ERROR,
                 "the plugin names its saved state '%s', not with up to %d of a-z, 0-9, - and _",
                 name ? name : "", NAME_MAX_BYTES);
        return false;
    }
    *key = (struct store_key){
        .instance = instance->host.name,
        .plugin = instance->plugin->api.name,
        .device = instance->device,
        .name = name,
    };
    return true;
}

static const struct pf_blob *load(const struct pf_host *host, const char *name) {
    const struct instance *instance = host_instance(host);
    struct store_key key;
    if (!find_key(instance, name, &key)) {
        return NULL;
    }
    const struct pf_blob *blob = store_load(instance->commons->store, &key);
    if (instance->journal) {
        journal_note_load(instance->journal, name, blob);
    }
    return blob;
}

static void save(const struct pf_host *host, const char *name, uint32_t version, const void *data,
                 uint64_t bytes) {
    const struct instance *instance = host_instance(host);
    struct store_key key;
    if (bytes > STATE_MAX_BYTES) {
        log_line(host->name, PF_LOG_ERROR, STATE_TOO_LARGE);
    } else if (find_key(instance, name, &key)) {
        store_save(instance->commons->store, &key, version, data, bytes);
        if (instance->journal) {
            journal_note_save(instance->journal, name);
        }
    }
}

static void set_aside(const struct pf_host *host, const char *name, const char *reason) {
    const struct instance *instance = host_instance(host);
    struct store_key key;
    if (find_key(instance, name, &key)) {
        store_set_aside(instance->commons->store, &key, reason);
    }
}

static void free_blob(const struct pf_host *host, const struct pf_blob *blob) {
    (void)host;
    blob_destroy(blob);
}

void host_init_files(struct pf_host *host) {
    host->read_file = read_file;
    host->load = load;
    host->save = save;
    host->set_aside = set_aside;
    host->free_blob = free_blob;
}
