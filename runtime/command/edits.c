#include "command/edits.h"

#include <string.h>

#include "run/tap.h"

#define NOTHING_RENDERS "nothing in this profile renders; add an instance of the plugin vulkan"

struct origin edits_origin(struct profile *profile, const struct arguments *arguments,
                           enum flag flag) {
    return profile_flag_origin(profile, flag_name(flag), arguments_last(arguments, flag));
}

static void set_key(struct profile *profile, struct section *section, const char *key,
                    const char *value, const struct origin *origin) {
    /* In quotes, so that a value keeps any of its own. */
    const char *quoted = arena_format(&profile->arena, "\"%s\"", value);
    profile_set(profile, section, &(struct entry){key, quoted, *origin, false});
}

static void set_key_from_flag(struct profile *profile, struct section *section, const char *key,
                              const struct arguments *arguments, enum flag flag) {
    if (arguments_last(arguments, flag)) {
        const struct origin origin = edits_origin(profile, arguments, flag);
        set_key(profile, section, key, arguments_last(arguments, flag), &origin);
    }
}

static void mock(struct profile *profile, const char *argument) {
    const struct origin origin = profile_flag_origin(profile, "--mock", argument);
    char *script = arena_text(&profile->arena, argument);
    const char *name = text_trim(strsep(&script, "="));
    struct section *section = profile_find(profile, name);
    if (!script || !*script) {
        mistakes_add(profile->mistakes, &origin, "write NAME=SCRIPT, as in table=mugs.jsonl");
    } else if (!section) {
        mistakes_add(profile->mistakes, &origin, "there is no instance '%s'; %s", name,
                     profile_suggest(profile, name));
    } else {
        set_key(profile, section, "plugin", "mock", &origin);
        set_key(profile, section, "script", script, &origin);
        section->is_mocked = true;
    }
}

void edits_change_sections(struct profile *profile, const struct arguments *arguments) {
    profile_assign(profile, &arguments->flags[FLAG_SET]);
    for (size_t i = 0; i < arguments->flags[FLAG_WITHOUT].count; i++) {
        profile_remove(profile, arguments->flags[FLAG_WITHOUT].items[i]);
    }
    for (size_t i = 0; i < arguments->flags[FLAG_MOCK].count; i++) {
        mock(profile, arguments->flags[FLAG_MOCK].items[i]);
    }
    set_key_from_flag(profile, &profile->settings, "seed", arguments, FLAG_SEED);
}

/* The outputs of one type that instances of one kind have. */
static struct words find_outputs(struct graph *graph, enum pf_kind kind, const char *type) {
    struct words names = {0};
    for (size_t i = 0; i < graph->count; i++) {
        const struct instance *instance = graph->instances[i];
        for (uint32_t port = 0; port < instance->output_ports.count; port++) {
            if (instance_is(instance, kind) &&
                text_same(instance->outputs[port].type->name, type)) {
                words_add(&graph->arena, &names, instance->outputs[port].name);
            }
        }
    }
    return names;
}

/* A section that is named after its flag. NULL after a mistake. */
static struct section *open_section(struct profile *profile, enum flag flag, const char *argument,
                                    const char *plugin) {
    const struct origin origin = profile_flag_origin(profile, flag_name(flag), argument);
    const char *name = flag_name(flag) + strlen("--");
    while (profile_find(profile, name)) {
        name = arena_format(&profile->arena, "%s_", name);
    }
    struct section *section = profile_open(profile, name, &origin);
    if (section) {
        section->serves_flag = true;
        set_key(profile, section, "plugin", plugin, &origin);
    }
    return section;
}

/* What is missing may only follow from an earlier mistake, and then that one is enough. */
static void refuse_flag(struct profile *profile, const struct arguments *arguments, enum flag flag,
                        const char *cause) {
    if (profile->mistakes->count == 0) {
        const struct origin origin = edits_origin(profile, arguments, flag);
        mistakes_add(profile->mistakes, &origin, "%s", cause);
    }
}

static void add_recorder(struct graph *graph, const struct arguments *arguments, enum flag flag,
                         const char *key) {
    if (!arguments_last(arguments, flag)) {
        return;
    }
    struct profile *profile = graph->profile;
    const struct words pictures = find_outputs(graph, PF_OUTPUT, "video");
    if (pictures.count == 0) {
        refuse_flag(profile, arguments, flag, NOTHING_RENDERS);
        return;
    }
    struct section *section =
        open_section(profile, flag, arguments_last(arguments, flag), "recorder");
    if (section) {
        set_key(profile, section, "video", pictures.items[0], &section->origin);
        const struct words sounds = find_outputs(graph, PF_GAME, "sound");
        if (flag == FLAG_VIDEO && sounds.count > 0) {
            set_key(profile, section, "sound", words_join(&graph->arena, &sounds, ", "),
                    &section->origin);
        }
        set_key_from_flag(profile, section, key, arguments, flag);
        graph_add(graph, section, NULL);
    }
}

void edits_add_live_screenshot(struct graph *graph, const char *path) {
    struct profile *profile = graph->profile;
    const struct origin origin = profile_flag_origin(profile, "ctl", "screenshot");
    const struct words pictures = find_outputs(graph, PF_OUTPUT, "video");
    if (pictures.count == 0) {
        mistakes_add(profile->mistakes, &origin, NOTHING_RENDERS);
        return;
    }
    struct section *section = profile_open(profile, LIVE_SCREENSHOT, &origin);
    if (section) {
        section->serves_flag = true;
        set_key(profile, section, "plugin", "recorder", &origin);
        set_key(profile, section, "video", pictures.items[0], &origin);
        set_key(profile, section, "screenshot", path, &origin);
        graph_add(graph, section, NULL);
    }
}

/* Ports that are added in create are not there yet; a mock's will be those of what it replaces. */
static void add_mocked_events(struct graph *graph, struct words *names) {
    for (size_t i = 0; i < graph->count; i++) {
        struct instance *instance = graph->instances[i];
        if (!instance->plugin || !text_same(instance->plugin->api.name, "mock")) {
            continue;
        }
        const char *problem = NULL;
        const struct entry *old = section_find(instance->section, "replaces");
        old = old ? old : &instance->section->old_plugin;
        const struct plugin *replaced =
            old->key ? instance_open_plugin(instance, old, &problem) : NULL;
        const int32_t port = replaced ? ports_find_type(&replaced->outputs, "events") : -1;
        if (port >= 0 || !old->key) {
            words_add(&graph->arena, names,
                      arena_format(&graph->arena, "%s.%s", instance->host.name,
                                   port >= 0 ? replaced->outputs.items[port].name : "events"));
        }
    }
}

static void add_expectation(struct graph *graph, const struct arguments *arguments) {
    const enum flag flag = arguments_last(arguments, FLAG_EXPECT) ? FLAG_EXPECT : FLAG_UNTIL;
    if (!arguments_last(arguments, flag)) {
        return;
    }
    struct profile *profile = graph->profile;
    struct words events = find_outputs(graph, graph->has_games ? PF_GAME : PF_SENSOR, "events");
    if (!graph->has_games) {
        add_mocked_events(graph, &events);
    }
    if (events.count == 0) {
        refuse_flag(profile, arguments, flag, "nothing in this profile sends events; add a game");
        return;
    }
    /* No expectation may go unchecked, so each gets an instance. */
    const struct words *given = &arguments->flags[flag];
    for (size_t i = flag == FLAG_EXPECT ? 0 : given->count - 1; i < given->count; i++) {
        struct section *section = open_section(profile, flag, given->items[i], "expect");
        if (!section) {
            return;
        }
        set_key(profile, section, "events", words_join(&graph->arena, &events, ", "),
                &section->origin);
        if (flag == FLAG_EXPECT) {
            set_key(profile, section, "file", given->items[i], &section->origin);
        }
        set_key_from_flag(profile, section, "until", arguments, FLAG_UNTIL);
        graph_add(graph, section, NULL);
    }
}

void edits_add_instances(struct graph *graph, const struct arguments *arguments) {
    add_recorder(graph, arguments, FLAG_SCREENSHOT, "screenshot");
    add_recorder(graph, arguments, FLAG_VIDEO, "file");
    add_expectation(graph, arguments);
    if (arguments->flags[FLAG_TAP].count > 0) {
        tap_add(graph, &arguments->flags[FLAG_TAP]);
    }
}
