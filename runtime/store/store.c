#include "store/store.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/files.h"
#include "base/log.h"
#include "base/text.h"
#include "base/threads.h"
#include "store/blob.h"
#include "store/state_file.h"

enum { DEVICE_LABEL_BYTES = 48, RETRY_SECONDS = 30, LEAST_FREE_MEGABYTES = 100 };

/* What has been saved under one key in this run. Entries stay until the store is destroyed. */
struct saved {
    struct saved *next;
    const char *path;
    const char *speaker;
    struct pf_blob *unwritten; /* NULL once the file holds it */
    uint64_t revision;
    bool is_due;
    bool has_failed;
};

struct store {
    struct arena arena;
    const char *folder;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t writer;
    struct saved *saved;
    bool is_closing;
    bool only_reads;
};

/* The end of the device's name, for people to know it by, and a digest to tell devices apart. */
static void name_device_folder(char *folder, size_t capacity, const char *device) {
    const char *slash = strrchr(device, '/');
    char label[DEVICE_LABEL_BYTES];
    snprintf(label, sizeof label, "%s", slash ? slash + 1 : device);
    for (char *at = text_lower(label); *at; at++) {
        if (!text_is_name((const char[]){*at, '\0'})) {
            *at = '-';
        }
    }
    snprintf(folder, capacity, "%s-%016" PRIx64 "/", label, digest_add(0, device, strlen(device)));
}

static void name_file(const struct store *store, const struct store_key *key, char path[PATH_MAX]) {
    char device[2 * DEVICE_LABEL_BYTES] = "";
    if (*key->device) {
        name_device_folder(device, sizeof device, key->device);
    }
    snprintf(path, PATH_MAX, "%s/%s/%s/%s%s", store->folder ? store->folder : "", key->instance,
             key->plugin, device, key->name);
}

static struct saved *find(const struct store *store, const char *path) {
    struct saved *saved = store->saved;
    while (saved && !text_same(saved->path, path)) {
        saved = saved->next;
    }
    return saved;
}

static struct pf_blob *copy_blob(const struct pf_blob *blob) {
    return blob_create(blob->version, blob->data, blob->bytes);
}

/* Called with the lock, which it gives up while it writes. */
static void write_saved(struct store *store, struct saved *saved) {
    const uint64_t revision = saved->revision;
    struct pf_blob *blob = copy_blob(saved->unwritten);
    saved->is_due = false;
    pthread_mutex_unlock(&store->lock);
    const bool is_written = state_file_write(saved->path, blob);
    if (!is_written && !saved->has_failed) {
        log_line(saved->speaker, PF_LOG_ERROR,
                 "cannot save %s: %s. Play goes on, and saving is tried again; make room there, "
                 "or set state-dir to a folder that can be written",
                 saved->path, strerror(errno));
    }
    blob_destroy(blob);
    pthread_mutex_lock(&store->lock);
    saved->has_failed = !is_written;
    if (is_written && saved->revision == revision) {
        blob_destroy(saved->unwritten);
        saved->unwritten = NULL;
    }
}

static bool write_due(struct store *store, bool retries) {
    bool has_written = false;
    for (struct saved *saved = store->saved; saved; saved = saved->next) {
        if (saved->unwritten && (saved->is_due || retries)) {
            write_saved(store, saved);
            has_written = true;
        }
    }
    return has_written;
}

static void write_until_closed(void *argument) {
    struct store *store = argument;
    bool retries = false;
    pthread_mutex_lock(&store->lock);
    while (!store->is_closing) {
        const bool has_written = write_due(store, retries);
        const int64_t deadline_ns = wall_ns() + RETRY_SECONDS * PF_SECOND;
        retries = !has_written && !condition_wait_until(&store->changed, &store->lock, deadline_ns);
    }
    write_due(store, true);
    pthread_mutex_unlock(&store->lock);
}

struct store *store_create(const char *folder) {
    struct store *store = must_have(calloc(1, sizeof *store));
    pthread_mutex_init(&store->lock, NULL);
    condition_init(&store->changed);
    if (folder) {
        store->folder = arena_text(&store->arena, folder);
        store->writer = thread_start("store", write_until_closed, store);
    }
    return store;
}

struct store *store_create_reading(const char *folder) {
    struct store *store = store_create(folder);
    store_flush_and_close(store);
    store->only_reads = true;
    return store;
}

static const char *find_disk_trouble(const char *wished, struct arena *arena) {
    const char *folder = wished;
    while (access(folder, F_OK) != 0 && strlen(folder) > 1) {
        folder = path_folder(arena, folder);
    }
    if (!folder_exists(folder) || access(folder, W_OK) != 0) {
        return arena_format(arena,
                            "calibrations and records cannot be saved in %s: %s; set state-dir to "
                            "a folder that this user can write",
                            wished, strerror(folder_exists(folder) ? errno : ENOTDIR));
    }
    struct statvfs disk;
    if (statvfs(folder, &disk) == 0 && disk.f_blocks > 0 &&
        (uint64_t)disk.f_bavail * disk.f_frsize >> 20 < LEAST_FREE_MEGABYTES) {
        return arena_format(arena, "the disk that holds %s has under %d MB left; make room on it",
                            wished, LEAST_FREE_MEGABYTES);
    }
    return NULL;
}

const char *store_find_trouble(struct store *store, struct arena *arena) {
    pthread_mutex_lock(&store->lock);
    const struct saved *saved = store->saved;
    while (saved && !saved->has_failed) {
        saved = saved->next;
    }
    pthread_mutex_unlock(&store->lock);
    if (saved) {
        return arena_format(arena,
                            "%s could not be saved, and is tried again; make room on that disk, or "
                            "set state-dir to a folder that can be written",
                            saved->path);
    }
    return store->folder ? find_disk_trouble(store->folder, arena) : NULL;
}

void store_flush_and_close(struct store *store) {
    pthread_mutex_lock(&store->lock);
    const bool has_writer = store->folder && !store->is_closing;
    store->is_closing = true;
    pthread_cond_signal(&store->changed);
    pthread_mutex_unlock(&store->lock);
    if (has_writer) {
        pthread_join(store->writer, NULL);
    }
}

bool store_is_whole(struct store *store) {
    store_flush_and_close(store);
    const struct saved *saved = store->saved;
    while (saved && !saved->has_failed) {
        saved = saved->next;
    }
    return saved == NULL;
}

void store_destroy(struct store *store) {
    if (!store) {
        return;
    }
    store_flush_and_close(store);
    for (const struct saved *saved = store->saved; saved; saved = saved->next) {
        blob_destroy(saved->unwritten);
    }
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
    arena_finish(&store->arena);
    free(store);
}

struct pf_blob *store_load(struct store *store, const struct store_key *key) {
    char path[PATH_MAX];
    name_file(store, key, path);
    pthread_mutex_lock(&store->lock);
    const struct saved *saved = find(store, path);
    struct pf_blob *blob = saved && saved->unwritten ? copy_blob(saved->unwritten) : NULL;
    pthread_mutex_unlock(&store->lock);
    return blob || !store->folder ? blob : state_file_read(path, key->instance, !store->only_reads);
}

void store_save(struct store *store, const struct store_key *key, uint32_t version,
                const void *data, size_t bytes) {
    char path[PATH_MAX];
    name_file(store, key, path);
    struct pf_blob *blob = blob_create(version, data, bytes);
    pthread_mutex_lock(&store->lock);
    struct saved *saved = find(store, path);
    if (!saved) {
        saved = arena_allocate(&store->arena, sizeof *saved);
        saved->path = arena_text(&store->arena, path);
        saved->speaker = arena_text(&store->arena, key->instance);
        saved->next = store->saved;
        store->saved = saved;
    }
    blob_destroy(saved->unwritten);
    saved->unwritten = blob;
    saved->revision++;
    saved->is_due = true;
    pthread_cond_signal(&store->changed);
    pthread_mutex_unlock(&store->lock);
}

void store_set_aside(struct store *store, const struct store_key *key, const char *reason) {
    char path[PATH_MAX];
    name_file(store, key, path);
    if (store->folder && !store->only_reads) {
        state_file_set_aside(path, key->instance, reason);
    }
}
