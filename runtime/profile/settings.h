/* The [playfield] section. */
#ifndef RUNTIME_SETTINGS_H
#define RUNTIME_SETTINGS_H

#include "profile/options.h"

struct settings {
    uint32_t flags; /* enum pf_run_flag */
    uint64_t seed;
    double tick_rate;
    double frame_rate;
    double table_width_mm;
    double table_height_mm;
    struct words plugin_folders; /* the whole search path */
    const char *state_folder;    /* NULL: saved state starts empty and is thrown away */
    uint32_t journal_minutes;    /* of the ring; 0: there is none */
    int64_t start_ns;            /* of the run's clock */
};

extern const struct pf_option settings_options[];
extern const size_t settings_option_count;

/*
 * After a mistake the default stands in, so that the rest of the profile can still be checked.
 * A trial has no saved state unless the profile says where.
 */
struct settings settings_read(struct profile *profile, uint32_t flags, bool is_trial);

/* Of all that a plugin can see or is found by. */
uint64_t settings_digest(const struct settings *settings);

#endif
