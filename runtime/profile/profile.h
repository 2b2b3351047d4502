/* A profile as text: sections of keys, after includes and edits. It knows nothing of plugins. */
#ifndef RUNTIME_PROFILE_H
#define RUNTIME_PROFILE_H

#include "base/text.h"
#include "profile/mistakes.h"

#define SETTINGS_SECTION "playfield"

enum {
    PROFILE_MAX_BYTES = 1 << 20,
    PROFILE_MAX_INSTANCES = 64,
    PROFILE_MAX_DEPTH = 8,
    PROFILE_MAX_FILES = 256,
    PROFILE_MAX_KEYS = 1024, /* in a section */
};

struct entry {
    const char *key;
    const char *value; /* with its quotes; empty means the default, or no wire */
    struct origin origin;
    bool for_old_plugin; /* written before an overlay gave the section another plugin */
};

struct section {
    const char *name;
    struct origin origin;
    struct entry *entries;
    size_t entry_count;
    struct entry old_plugin; /* before the last overlay that changed it; its key is NULL if none */
    bool serves_flag;        /* added by one, such as --screenshot */
    bool is_mocked;          /* by --mock, so --set may still name the old plugin's options */
    bool removed;            /* by --without, so wires from it are passed over */
};

struct profile {
    struct arena arena;
    struct mistakes *mistakes;
    struct section settings;
    struct section sections[PROFILE_MAX_INSTANCES];
    size_t section_count;
    struct words files; /* that were read */
    uint32_t layer_count;
    bool is_over_limit; /* and that has been said */
};

void profile_init(struct profile *profile, struct mistakes *mistakes);
void profile_finish(struct profile *profile);

/* Reads a file, or the shipped profile of that name. False if not all its files could be read. */
bool profile_read(struct profile *profile, const char *name);

/* The same, for a file's bytes. */
bool profile_read_bytes(struct profile *profile, const char *path, const char *bytes, size_t count);

/* The origin of an edit by a flag, which overrides every file. */
struct origin profile_flag_origin(struct profile *profile, const char *flag, const char *argument);

/* --set NAME.KEY=VALUE, for each of `assignments`. */
void profile_assign(struct profile *profile, const struct words *assignments);

/* One such assignment from elsewhere. */
void profile_assign_from(struct profile *profile, const char *assignment,
                         const struct origin *origin);

/* --without NAME */
void profile_remove(struct profile *profile, const char *name);

struct section *profile_find(struct profile *profile, const char *name);

/* Finds or adds a section; NULL after a mistake. */
struct section *profile_open(struct profile *profile, const char *name,
                             const struct origin *origin);

void profile_set(struct profile *profile, struct section *section, const struct entry *entry);

/* What to say after "there is no instance `name`". */
const char *profile_suggest(struct profile *profile, const char *name);

/* A copy that points at nothing outside `arena`. */
struct section section_copy(struct arena *arena, const struct section *section);

/* Equal for two sections that say the same, wherever and in whatever order they say it. */
uint64_t section_digest(const struct section *section);

/* Fills an empty profile, without the sections that serve flags. */
void profile_copy(struct profile *profile, const struct profile *original);

/* NULL if the key is absent or its value is empty. */
const struct entry *section_find(const struct section *section, const char *key);

#endif
