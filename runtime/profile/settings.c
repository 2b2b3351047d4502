#include "profile/settings.h"

#include <stdlib.h>

#include "base/digest.h"
#include "base/places.h"

enum { VIRTUAL_FRAME_RATE = 30, SECONDS_A_DAY = 86400 };

const struct pf_option settings_options[] = {
    {"include", PF_OPTION_PATH, PF_OPTION_LIST,
     .help = "Profiles to read first: beside this file, or shipped ones."},
    {"seed", PF_OPTION_INT, .maximum = 9e15,
     .help = "For all random numbers. By default a new one each run, and 0 under --fast."},
    {"tick-rate", PF_OPTION_NUMBER, 0, "120", 10, 1000, .help = "The game's ticks a second."},
    {"frame-rate", PF_OPTION_NUMBER, 0, "60", 0.01, 1000,
     .help = "Frames a second; by default 30 under --fast."},
    {"table-mm", PF_OPTION_SIZE, 0, "1000x562.5", 100, 100000,
     .help = "The true size of the table or screen."},
    {"plugin-path", PF_OPTION_PATH, PF_OPTION_LIST, .help = "Folders to search first for plugins."},
    {"state-dir", PF_OPTION_PATH,
     .help = "Where calibrations and records are saved; by default ~/.local/state/playfield."},
    {"journal-minutes", PF_OPTION_INT, 0, "10", 0, 1440,
     .help = "How much of the latest play is kept, to replay a crash; by default 0 under --fast."},
    {"clock-days", PF_OPTION_NUMBER, 0, "0", 0, 3650,
     .help = "For tests: the run's clock starts as if it had run for so long."},
};
const size_t settings_option_count = COUNT(settings_options);

static void check_keys(struct profile *profile) {
    struct words names = {0};
    for (size_t i = 0; i < settings_option_count; i++) {
        words_add(&profile->arena, &names, settings_options[i].name);
    }
    for (size_t i = 0; i < profile->settings.entry_count; i++) {
        const struct entry *entry = &profile->settings.entries[i];
        if (text_same(entry->key, "include")) {
            mistakes_add(profile->mistakes, &entry->origin, "only a file can include another");
        } else if (!words_have(&names, entry->key)) {
            mistakes_add(profile->mistakes, &entry->origin, "[playfield] has no key '%.80s'; %s",
                         entry->key, text_suggest(&profile->arena, entry->key, &names));
        }
    }
}

struct settings settings_read(struct profile *profile, uint32_t flags, bool is_trial) {
    struct arena *arena = &profile->arena;
    check_keys(profile);
    const struct options options = options_bind(arena, settings_options, settings_option_count,
                                                &profile->settings, profile->mistakes);
    const struct pf_value *seed = options_get(&options, "seed", 0);
    const struct pf_value *frame_rate = options_get(&options, "frame-rate", 0);
    const struct pf_value *table = options_get(&options, "table-mm", 0);
    const struct pf_value *state = options_get(&options, "state-dir", 0);
    const bool is_virtual = flags & PF_RUN_VIRTUAL_CLOCK;

    struct settings settings = {
        .flags = flags,
        .tick_rate = options_get(&options, "tick-rate", 0)->number,
        .frame_rate = frame_rate->number,
        .table_width_mm = table->number,
        .table_height_mm = table->height,
    };
    if (is_virtual && !frame_rate->from_profile) {
        settings.frame_rate = VIRTUAL_FRAME_RATE;
    }
    const struct pf_value *minutes = options_get(&options, "journal-minutes", 0);
    if (!is_virtual || minutes->from_profile) {
        settings.journal_minutes = (uint32_t)minutes->integer;
    }
    settings.start_ns =
        (int64_t)(options_get(&options, "clock-days", 0)->number * SECONDS_A_DAY) * PF_SECOND;
    if (seed) {
        settings.seed = (uint64_t)seed->integer;
    } else if (!is_virtual) {
        settings.seed = arc4random();
    }
    if (state) {
        settings.state_folder = state->text;
    } else if (!is_trial) {
        settings.state_folder = places_state(arena);
    }
    for (size_t i = 0; options_get(&options, "plugin-path", i); i++) {
        words_add(arena, &settings.plugin_folders, options_get(&options, "plugin-path", i)->text);
    }
    places_add_plugin_folders(arena, &settings.plugin_folders);
    return settings;
}

uint64_t settings_digest(const struct settings *settings) {
    const double numbers[] = {settings->tick_rate, settings->frame_rate, settings->table_width_mm,
                              settings->table_height_mm};
    uint64_t digest = digest_add(settings->seed, numbers, sizeof numbers);
    for (size_t i = 0; i < settings->plugin_folders.count; i++) {
        digest = digest_add_text(digest, settings->plugin_folders.items[i]);
    }
    return digest;
}
