/* Saved state. Saving only queues a copy: a thread of the store's own writes the files. */
#ifndef RUNTIME_STORE_H
#define RUNTIME_STORE_H

#include <playfield/plugin.h>

#include "base/arena.h"

struct store;

struct store_key {
    const char *instance;
    const char *plugin;
    const char *device; /* any text; empty if there is none */
    const char *name;
};

/* With a NULL folder it starts empty and writes nothing. */
struct store *store_create(const char *folder);

/* It loads from the folder, but changes nothing there. */
struct store *store_create_reading(const char *folder);

/* What keeps saves from the disk, or soon will, with its remedy; or NULL. From any thread. */
const char *store_find_trouble(struct store *store, struct arena *arena);

/* Waits until all is written. What is saved after this stays in memory. */
void store_flush_and_close(struct store *store);

/* Flushes first. Whether the files hold all that was saved, as far as they were meant to. */
bool store_is_whole(struct store *store);

/* Flushes first. Takes NULL. */
void store_destroy(struct store *store);

/* NULL, or a blob for blob_destroy. */
struct pf_blob *store_load(struct store *store, const struct store_key *key);
void store_save(struct store *store, const struct store_key *key, uint32_t version,
                const void *data, size_t bytes);
void store_set_aside(struct store *store, const struct store_key *key, const char *reason);

#endif
