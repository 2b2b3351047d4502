#include "profile/isolation.h"

#include <string.h>

const struct pf_option isolation_options[] = {
    {"isolate", PF_OPTION_BOOL, 0, "no",
     .help = "Run the plugin in a child process, and restart it if it goes wrong."},
    {"isolate-memory-mb", PF_OPTION_NUMBER, 0, "1024", 1, 1e6,
     .help = "Restart an isolated plugin that takes more memory than this."},
    {"isolate-hang-seconds", PF_OPTION_NUMBER, 0, "2", 0.05, 3600,
     .help = "Restart an isolated plugin that takes longer than this over one call. Starting, "
             "stopping and any call under --fast get five times as long."},
};
const size_t isolation_option_count = COUNT(isolation_options);

bool key_is_reserved(const char *key) {
    bool is_reserved = text_same(key, "plugin");
    for (size_t i = 0; i < isolation_option_count; i++) {
        is_reserved |= text_same(key, isolation_options[i].name);
    }
    return is_reserved;
}

bool key_is_kept_from_plugins(const char *key) {
    return key_is_reserved(key) || strncmp(key, "isolate-", strlen("isolate-")) == 0 ||
           strncmp(key, "pf_", strlen("pf_")) == 0;
}

struct isolation isolation_read(struct arena *arena, const struct section *section,
                                struct mistakes *mistakes) {
    const struct options options =
        options_bind(arena, isolation_options, isolation_option_count, section, mistakes);
    return (struct isolation){
        .is_on = options_get(&options, "isolate", 0)->integer,
        .memory_mb = options_get(&options, "isolate-memory-mb", 0)->number,
        .hang_seconds = options_get(&options, "isolate-hang-seconds", 0)->number,
    };
}
