/* The keys that any instance's section may have, whatever its plugin. */
#ifndef RUNTIME_ISOLATION_H
#define RUNTIME_ISOLATION_H

#include "profile/options.h"

struct isolation {
    bool is_on;
    double memory_mb;
    double hang_seconds;
};

extern const struct pf_option isolation_options[];
extern const size_t isolation_option_count;

/* `plugin`, or one of the options above. */
bool key_is_reserved(const char *key);

/* Also a name that a later version may give such a key, so that no plugin can have it. */
bool key_is_kept_from_plugins(const char *key);

struct isolation isolation_read(struct arena *arena, const struct section *section,
                                struct mistakes *mistakes);

#endif
