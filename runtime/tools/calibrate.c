#include "tools/calibrate.h"

#include "command/commands.h"
#include "command/edits.h"
#include "command/plan.h"
#include "isolate/isolate.h"
#include "plugin/loader.h"
#include "profile/syntax.h"
#include "tools/calibrate_outcome.h"

#define GUIDE "calibrate"

/* A section, and the ports that it will have. */
struct member {
    struct section *section;
    const struct plugin *plugin;
};

struct cast {
    struct profile *profile;
    struct origin origin;
    struct member members[PROFILE_MAX_INSTANCES];
    size_t count;
    bool is_whole; /* if not, the run will name the plugin that is missing */
    struct member guide;
    struct member sensor;
};

static bool names_plugin(struct profile *profile, const struct section *section, const char *name) {
    const struct entry *entry = section_find(section, "plugin");
    return entry && text_same(syntax_unquote(&profile->arena, entry->value), name);
}

/* Before the flags are applied, so that --set can reach it. A profile may have its own. */
static void add_guide(struct plan *plan, const struct arguments *arguments) {
    struct profile *profile = &plan->layout->profile;
    const struct origin origin = {.file = arguments->operands.items[0], .folder = "."};
    struct section *section = profile_open(profile, GUIDE, &origin);
    if (section && !section_find(section, "plugin")) {
        profile_set(profile, section, &(struct entry){"plugin", GUIDE, origin, false});
    }
}

/* A mock has the ports of what it replaces. */
static const struct plugin *describe(struct plan *plan, const struct section *section) {
    struct arena *arena = &plan->layout->profile.arena;
    const struct entry *entry = section_find(section, "plugin");
    if (names_plugin(&plan->layout->profile, section, "mock") &&
        section_find(section, "replaces")) {
        entry = section_find(section, "replaces");
    } else if (names_plugin(&plan->layout->profile, section, "mock") && section->old_plugin.key) {
        entry = &section->old_plugin;
    }
    if (!entry) {
        return NULL;
    }
    /* What is wrong here is listed when the instance is made. */
    struct mistakes unlisted = {0};
    const bool is_isolated = isolation_read(arena, section, &unlisted).is_on;
    mistakes_finish(&unlisted);
    const char *problem = NULL;
    const char *path =
        loader_find(arena, &plan->commons.settings.plugin_folders, entry->origin.folder,
                    syntax_unquote(arena, entry->value), &problem);
    if (!path) {
        return NULL;
    }
    return is_isolated ? isolate_open(arena, path, &problem) : loader_open(arena, path, &problem);
}

static void gather(struct cast *cast, struct plan *plan) {
    cast->is_whole = true;
    for (size_t i = 0; i < plan->layout->profile.section_count; i++) {
        struct section *section = &plan->layout->profile.sections[i];
        if (section->removed) {
            continue;
        }
        const struct member member = {section, describe(plan, section)};
        cast->is_whole &= member.plugin != NULL;
        if (text_same(section->name, GUIDE)) {
            cast->guide = member;
        } else if (member.plugin) {
            cast->members[cast->count++] = member;
        }
    }
}

static bool takes(const struct member *member, const char *type) {
    return ports_find_type(&member->plugin->inputs, type) >= 0;
}

static bool can_be_calibrated(const struct member *member) {
    return member->plugin->api.kind == PF_SENSOR && takes(member, "commands") &&
           ports_find_type(&member->plugin->outputs, "events") >= 0;
}

static bool choose_sensor(struct cast *cast, const struct arguments *arguments) {
    struct profile *profile = cast->profile;
    const char *wanted = arguments_last(arguments, FLAG_SENSOR);
    const struct section *named = wanted ? profile_find(profile, wanted) : NULL;
    struct words names = {0};
    for (const struct member *member = cast->members; member < cast->members + cast->count;
         member++) {
        if (can_be_calibrated(member)) {
            words_add(&profile->arena, &names, member->section->name);
            cast->sensor = !wanted || member->section == named ? *member : cast->sensor;
        }
    }
    if (names.count == 0) {
        mistakes_add(profile->mistakes, &cast->origin,
                     "nothing in this profile can be calibrated; that takes a sensor with an "
                     "input of commands and an output of events, such as obstacles");
    } else if (!cast->sensor.plugin) {
        const struct origin origin = edits_origin(profile, arguments, FLAG_SENSOR);
        mistakes_add(profile->mistakes, &origin, "there is no sensor '%s' to calibrate; %s", wanted,
                     text_suggest(&profile->arena, wanted, &names));
    } else if (!wanted && names.count > 1) {
        mistakes_add(profile->mistakes, &cast->origin,
                     "several sensors can be calibrated: %s; choose one, as in --sensor %s",
                     words_join(&profile->arena, &names, ", "), names.items[0]);
    } else {
        return true;
    }
    return false;
}

/* The output that has an input's name and type, or else the first of its type; NULL if none. */
static const char *source_for(const struct cast *cast, const struct member *source,
                              const struct pf_port *input, bool by_name_only) {
    const struct ports *outputs = &source->plugin->outputs;
    int32_t port = ports_find(outputs, input->name);
    if (port < 0 && !by_name_only) {
        port = ports_find_type(outputs, input->type->name);
    }
    if (port < 0 || !text_same(outputs->items[port].type->name, input->type->name)) {
        return NULL;
    }
    return arena_format(&cast->profile->arena, "%s.%s", source->section->name,
                        outputs->items[port].name);
}

static void wire(const struct cast *cast, const struct member *reader, const struct pf_port *input,
                 const char *sources) {
    if (sources) {
        const struct entry entry = {input->name, sources, cast->origin, false};
        profile_set(cast->profile, reader->section, &entry);
    }
}

static void wire_type(const struct cast *cast, const struct member *reader, const char *type,
                      const struct member *source) {
    const int32_t port = ports_find_type(&reader->plugin->inputs, type);
    if (port >= 0) {
        const struct pf_port *input = &reader->plugin->inputs.items[port];
        wire(cast, reader, input, source_for(cast, source, input, false));
    }
}

static bool is_control(const struct pf_port *input) {
    const char *type = input->type->name;
    return text_same(type, "pads") || text_same(type, "keys") || text_same(type, "pointer");
}

/* The guide reads keys itself, so pads that are made from keys would press twice. */
static const char *all_controls(const struct cast *cast, const struct pf_port *input) {
    struct words sources = {0};
    for (const struct member *member = cast->members; member < cast->members + cast->count;
         member++) {
        const bool repeats_keys =
            takes(member, "keys") && !names_plugin(cast->profile, member->section, "mock");
        const char *source = source_for(cast, member, input, false);
        if (source && !member->section->removed && !repeats_keys) {
            words_add(&cast->profile->arena, &sources, source);
        }
    }
    return words_join(&cast->profile->arena, &sources, ", ");
}

/* A wire that the profile or --set gives the guide stays. */
static void wire_guide(const struct cast *cast) {
    const struct ports *inputs = &cast->guide.plugin->inputs;
    for (const struct pf_port *input = inputs->items; input < inputs->items + inputs->count;
         input++) {
        if (!input->type || section_find(cast->guide.section, input->name)) {
            continue;
        }
        const bool has_own_name = !text_same(input->name, input->type->name);
        wire(cast, &cast->guide, input,
             is_control(input) ? all_controls(cast, input)
                               : source_for(cast, &cast->sensor, input, has_own_name));
    }
}

/* Other games leave, and so do the outputs that show nothing, such as speakers and recorders. */
static void recast(const struct cast *cast, const struct member *member) {
    const enum pf_kind kind = member->plugin->api.kind;
    if (kind == PF_OUTPUT && takes(member, "scene")) {
        wire_type(cast, member, "scene", &cast->guide);
        wire_type(cast, member, "video", &cast->sensor);
    } else if (kind != PF_SENSOR) {
        member->section->removed = true;
    } else if (member->section == cast->sensor.section) {
        wire_type(cast, member, "commands", &cast->guide);
    } else {
        const int32_t marks = ports_find(&member->plugin->inputs, "marks");
        const struct pf_port *input = marks >= 0 ? &member->plugin->inputs.items[marks] : NULL;
        if (input && input->type) {
            wire(cast, member, input, source_for(cast, &cast->guide, input, true));
        }
    }
}

static void rewire(struct plan *plan, const struct arguments *arguments) {
    struct cast cast = {
        .profile = &plan->layout->profile,
        .origin = {.file = arguments->operands.items[0], .folder = "."},
    };
    gather(&cast, plan);
    if (!cast.is_whole || plan->mistakes.count > 0) {
        return;
    }
    if (!cast.guide.plugin || cast.guide.plugin->api.kind != PF_GAME) {
        mistakes_add(&plan->mistakes, &cast.origin,
                     "[" GUIDE "] must be the guiding game; do not leave it out, and give any "
                     "other instance another name");
        return;
    }
    if (!choose_sensor(&cast, arguments)) {
        return;
    }
    for (size_t i = 0; i < cast.count; i++) {
        recast(&cast, &cast.members[i]);
    }
    wire_guide(&cast);
}

/* A test that gives --until or --expect has said itself what success is. */
static void watch_outcome(struct plan *plan, const struct arguments *arguments) {
    if (plan->mistakes.count == 0 && !arguments_last(arguments, FLAG_UNTIL) &&
        !arguments_last(arguments, FLAG_EXPECT)) {
        const struct origin origin = {.file = arguments->operands.items[0], .folder = "."};
        calibrate_outcome_add(&plan->layout->graph, GUIDE ".events", &origin);
    }
}

enum exit_status command_calibrate(const struct arguments *arguments) {
    static const struct plan_editor editor = {add_guide, rewire, watch_outcome, .must_save = true};
    return command_run(arguments, &editor);
}
