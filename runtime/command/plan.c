#include "command/plan.h"

#include <stdlib.h>
#include <string.h>

#include "command/destinations.h"
#include "command/edits.h"

static const char *const DEVICE_TRIAL_SECONDS = "3";

struct layout *layout_create(struct commons *commons) {
    struct layout *layout = must_have(calloc(1, sizeof *layout));
    profile_init(&layout->profile, commons->mistakes);
    graph_init(&layout->graph, commons, &layout->profile);
    return layout;
}

void layout_destroy(struct layout *layout) {
    graph_finish(&layout->graph);
    profile_finish(&layout->profile);
    free(layout);
}

void layout_read_settings(struct layout *layout, const struct arguments *arguments) {
    const uint32_t flags = (arguments_last(arguments, FLAG_FAST) ? PF_RUN_VIRTUAL_CLOCK : 0U) |
                           (arguments_last(arguments, FLAG_HEADLESS) ? PF_RUN_HEADLESS : 0U);
    const bool is_trial =
        arguments_last(arguments, FLAG_FAST) || arguments_last(arguments, FLAG_MOCK);
    layout->graph.commons->settings = settings_read(&layout->profile, flags, is_trial);
}

void layout_add_instances(struct layout *layout, const struct arguments *arguments) {
    const struct profile *profile = &layout->profile;
    if (profile->section_count == 0 && profile->mistakes->count == 0) {
        mistakes_add(profile->mistakes, &(struct origin){.file = arguments->operands.items[0]},
                     "the profile has no instance; add a [name] with 'plugin = NAME' under it");
    }
    for (size_t i = 0; i < profile->section_count; i++) {
        if (!profile->sections[i].removed) {
            graph_add(&layout->graph, &profile->sections[i], NULL);
        }
    }
    /* The flags ask whether there is one. */
    graph_choose_game(&layout->graph, "");
    edits_add_instances(&layout->graph, arguments);
}

static void read_seconds(struct plan *plan, const struct arguments *arguments) {
    static const struct pf_option option = {"seconds", PF_OPTION_NUMBER, .maximum = 1e9};
    struct profile *profile = &plan->layout->profile;
    const char *text = arguments_last(arguments, FLAG_SECONDS);
    text = !text && plan->commons.tries_devices ? DEVICE_TRIAL_SECONDS : text;
    plan->end_ns = PF_NEVER;
    if (!text) {
        return;
    }
    struct option_values parsed = {.option = &option};
    const char *problem = option_parse(&profile->arena, &parsed, text, "");
    if (problem) {
        const struct origin origin = edits_origin(profile, arguments, FLAG_SECONDS);
        mistakes_add(&plan->mistakes, &origin, "%s", problem);
        return;
    }
    plan->end_ns = plan->commons.settings.start_ns +
                   (int64_t)((long double)parsed.values[0].number * PF_SECOND + 0.5L);
}

/* A replay as fast as it can go has no use for a picture that nothing looks at. */
static bool needs_show(const struct arguments *arguments) {
    bool taps_video = false;
    for (size_t i = 0; i < arguments->flags[FLAG_TAP].count; i++) {
        taps_video |= text_ends_with(arguments->flags[FLAG_TAP].items[i], ".video");
    }
    bool sets_file = false;
    for (size_t i = 0; i < arguments->flags[FLAG_SET].count; i++) {
        sets_file |= strstr(arguments->flags[FLAG_SET].items[i], ".file=") != NULL;
    }
    return taps_video || sets_file || !arguments_last(arguments, FLAG_FAST) ||
           arguments_last(arguments, FLAG_VIDEO) || arguments_last(arguments, FLAG_SCREENSHOT);
}

static bool read_profile(struct plan *plan, const struct arguments *arguments) {
    const char *name = arguments->operands.items[0];
    if (arguments->command != COMMAND_REPLAY) {
        return profile_read(&plan->layout->profile, name);
    }
    plan->replay = replay_open(name, needs_show(arguments), &plan->layout->graph);
    return plan->replay != NULL;
}

static void edit_profile(struct plan *plan, const struct arguments *arguments,
                         const struct plan_editor *editor) {
    struct profile *profile = &plan->layout->profile;
    if (editor) {
        editor->before_flags(plan, arguments);
    }
    edits_change_sections(profile, arguments);
    layout_read_settings(plan->layout, arguments);
    const char *last_resort = plan->replay ? replay_game_folder(plan->replay) : NULL;
    if (last_resort) {
        words_add(&profile->arena, &plan->commons.settings.plugin_folders, last_resort);
    }
    if (editor) {
        editor->after_flags(plan, arguments);
    }
}

static void add_instances(struct plan *plan, const struct arguments *arguments,
                          const struct plan_editor *editor) {
    struct graph *graph = &plan->layout->graph;
    layout_add_instances(plan->layout, arguments);
    if (editor) {
        editor->add_instances(plan, arguments);
    }
    graph_sort(graph);
    const bool needs_game = plan->replay || arguments_last(arguments, FLAG_RECORD);
    if (needs_game && !graph->game && plan->mistakes.count == 0) {
        mistakes_add(&plan->mistakes, &(struct origin){.file = arguments->operands.items[0]},
                     "a journal needs a game, and there is none; --tap records sensors alone");
    }
}

static void open_files(struct plan *plan, const struct arguments *arguments) {
    struct commons *commons = &plan->commons;
    const bool will_run = !commons->only_checks && plan->mistakes.count == 0;
    const char *folder = will_run && !plan->replay ? commons->settings.state_folder : NULL;
    commons->store = commons->tries_devices ? store_create_reading(folder) : store_create(folder);
    commons->record = will_run ? arguments_last(arguments, FLAG_RECORD) : NULL;
    commons->can_change = will_run && arguments->command == COMMAND_RUN;
    commons->is_replay = plan->replay != NULL;
    if (will_run && plan->replay) {
        replay_prepare(plan->replay);
    }
    commons->hashes_state = plan->report != NULL;
    commons->measures = plan->report || !(commons->settings.flags & PF_RUN_VIRTUAL_CLOCK);
}

/* The stem of the profile's file. */
static void take_name(struct plan *plan, const char *path) {
    const char *slash = strrchr(path, '/');
    const char *file = slash ? slash + 1 : path;
    snprintf(plan->name, sizeof plan->name, "%.*s", (int)strcspn(file, "."), file);
    plan->commons.profile_name = plan->name;
}

struct plan *plan_create(const struct arguments *arguments, const struct plan_editor *editor) {
    struct plan *plan = must_have(calloc(1, sizeof *plan));
    struct commons *commons = &plan->commons;
    commons_init(commons, &plan->mistakes);
    commons->tries_devices = arguments_last(arguments, FLAG_DEVICES) != NULL;
    commons->only_checks = arguments->command == COMMAND_CHECK && !commons->tries_devices;
    take_name(plan, arguments->operands.items[0]);
    plan->report = arguments_last(arguments, FLAG_REPORT);
    plan->layout = layout_create(commons);
    if (read_profile(plan, arguments)) {
        edit_profile(plan, arguments, editor);
        add_instances(plan, arguments, editor);
    }
    clock_set(&commons->clock, commons->settings.start_ns);
    read_seconds(plan, arguments);
    destinations_check(&plan->layout->graph, arguments);
    open_files(plan, arguments);
    return plan;
}

void plan_destroy(struct plan *plan) {
    commons_finish(&plan->commons);
    replay_destroy(plan->replay);
    layout_destroy(plan->layout);
    mistakes_finish(&plan->mistakes);
    free(plan);
}
