#include "tools/devices.h"

#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "base/places.h"
#include "plugin/loader.h"
#include "tools/survey.h"

/* The kinds that the ABI names. They are shown even if there is none. */
static const char *const usual_kinds[] = {"camera", "pad", "serial port", "monitor",
                                          "sound output"};

static struct survey ask_all(struct arena *arena) {
    struct survey survey = {0};
    struct words folders = {0};
    places_add_plugin_folders(arena, &folders);
    const struct words names = loader_list(arena, &folders);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const char *trouble = NULL;
        const char *path = loader_find(arena, &folders, "/", name, &trouble);
        if (path) {
            trouble = survey_ask(arena, &survey, name, path);
        }
        if (trouble) {
            log_line(RUNTIME, PF_LOG_WARNING, "devices of the plugin %s may be missing: %s", name,
                     trouble);
        }
    }
    return survey;
}

/* So that a profile reads the name back whole. */
static const char *quote_for(const char *name) {
    if (strchr(name, '"')) {
        return "'";
    }
    return strpbrk(name, " ,;#'") ? "\"" : "";
}

static void print_sighting(const struct sighting *sighting) {
    const char *title = *sighting->name ? sighting->name : "(no stable name)";
    printf("  %s\n", title);
    if (*sighting->label) {
        printf("      %s\n", sighting->label);
    }
    if (*sighting->name && *sighting->option) {
        const char *quote = quote_for(sighting->name);
        printf("      under 'plugin = %s', write: %s = %s%s%s\n", sighting->plugin,
               sighting->option, quote, sighting->name, quote);
    }
    if (*sighting->problem) {
        printf("      problem: %s\n", sighting->problem);
    }
}

/* An entry with neither name nor label is no device: it says why none can be seen. */
static bool is_device(const struct sighting *sighting) {
    return *sighting->name || *sighting->label;
}

static void print_kind(const struct survey *survey, const char *kind) {
    printf("%s:\n", kind);
    bool has_any = false;
    for (size_t i = 0; i < survey->count; i++) {
        const struct sighting *sighting = &survey->sightings[i];
        if (text_same(sighting->kind, kind) && is_device(sighting)) {
            print_sighting(sighting);
            has_any = true;
        }
    }
    if (!has_any) {
        puts("  none was found");
    }
    for (size_t i = 0; i < survey->count; i++) {
        const struct sighting *sighting = &survey->sightings[i];
        if (text_same(sighting->kind, kind) && !is_device(sighting) && *sighting->problem) {
            printf("  problem: %s\n", sighting->problem);
        }
    }
}

enum exit_status command_devices(void) {
    struct arena arena = {0};
    const struct survey survey = ask_all(&arena);
    struct words kinds = {0};
    for (size_t i = 0; i < COUNT(usual_kinds); i++) {
        words_add(&arena, &kinds, usual_kinds[i]);
    }
    for (size_t i = 0; i < survey.count; i++) {
        if (!words_have(&kinds, survey.sightings[i].kind)) {
            words_add(&arena, &kinds, survey.sightings[i].kind);
        }
    }
    for (size_t i = 0; i < kinds.count; i++) {
        fputs(i > 0 ? "\n" : "", stdout);
        print_kind(&survey, kinds.items[i]);
    }
    arena_finish(&arena);
    return EXIT_OK;
}
