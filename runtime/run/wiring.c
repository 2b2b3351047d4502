#include "run/wiring.h"

#include <string.h>

#include "flow/stream.h"
#include "profile/syntax.h"

enum { MAX_SOURCES = 256 }; /* of one input */

struct wiring {
    struct graph *graph;
    struct arena arena;
    struct mistakes *mistakes;
};

static bool is_option(const struct instance *instance, const struct entry *entry) {
    return key_is_reserved(entry->key) || plugin_has_option(instance->plugin, entry->key);
}

static bool adds_ports(const struct instance *instance) {
    return instance->plugin->api.flags & PF_PLUGIN_ADDS_PORTS;
}

/* One that adds ports, but was not made, may have had any. */
static bool has_known_ports(const struct instance *instance) {
    return instance->plugin && (!adds_ports(instance) || instance->was_made);
}

static struct words split_sources(struct arena *arena, const struct entry *entry) {
    return syntax_split_words(arena, text_lower(arena_text(arena, entry->value)));
}

static const char *instance_part(struct arena *arena, const char *source) {
    return text_trim(arena_copy(arena, source, strcspn(source, ".")));
}

/* --mock can be added to any command, also to one that sets an option of what it replaces. */
static bool is_for_mocked_plugin(struct instance *instance, const struct entry *entry) {
    const struct section *section = instance->section;
    const char *problem = NULL;
    const struct plugin *mocked =
        section->is_mocked && section->old_plugin.key
            ? instance_open_plugin(instance, &section->old_plugin, &problem)
            : NULL;
    return mocked && plugin_has_option(mocked, entry->key);
}

static void refuse_key(struct instance *instance, const struct entry *entry) {
    if (entry->for_old_plugin || is_for_mocked_plugin(instance, entry)) {
        return;
    }
    struct arena *arena = &instance->arena;
    const struct plugin *plugin = instance->plugin;
    struct words keys = {0};
    for (size_t i = 0; i < plugin->option_count; i++) {
        words_add(arena, &keys, plugin->options[i].name);
    }
    ports_add_names(arena, &instance->input_ports, &keys);
    words_add(arena, &keys, "plugin");
    for (size_t i = 0; i < isolation_option_count; i++) {
        words_add(arena, &keys, isolation_options[i].name);
    }
    mistakes_add(instance->commons->mistakes, &entry->origin,
                 "the plugin '%s' has no option or input '%.80s'; %s", plugin->api.name, entry->key,
                 text_suggest(arena, entry->key, &keys));
}

void wiring_read_keys(struct instance *instance) {
    for (size_t i = 0; i < instance->section->entry_count; i++) {
        const struct entry *entry = &instance->section->entries[i];
        if (is_option(instance, entry)) {
            continue;
        }
        if (ports_find(&instance->input_ports, entry->key) < 0 && !adds_ports(instance)) {
            refuse_key(instance, entry);
            continue;
        }
        const struct words sources = split_sources(&instance->arena, entry);
        for (size_t at = 0; at < sources.count && at < MAX_SOURCES; at++) {
            words_add(&instance->arena, &instance->sources,
                      instance_part(&instance->arena, sources.items[at]));
        }
    }
}

static bool fits(const struct output *output, const struct pf_port *input) {
    return !input->type || text_same(output->type->name, input->type->name);
}

/* The outputs that an input could read, of one instance or of all. */
static struct words fitting_outputs(struct wiring *wiring, const struct instance *only,
                                    const struct pf_port *input) {
    struct words names = {0};
    for (size_t i = 0; i < wiring->graph->count; i++) {
        const struct instance *source = wiring->graph->instances[i];
        for (uint32_t port = 0; port < source->output_ports.count; port++) {
            if ((!only || source == only) && fits(&source->outputs[port], input)) {
                words_add(&wiring->arena, &names, source->outputs[port].name);
            }
        }
    }
    return names;
}

static const char *suggest_source(struct wiring *wiring, const struct joint *joint,
                                  const char *wrong) {
    const struct pf_port *input = &joint->reader->input_ports.items[joint->input];
    struct words names = fitting_outputs(wiring, joint->source, input);
    if (names.count == 0) {
        names = fitting_outputs(wiring, NULL, input);
    }
    if (names.count == 0) {
        return arena_format(&wiring->arena, "add an instance that gives %s",
                            input->type ? input->type->name : "something");
    }
    return text_suggest(&wiring->arena, wrong, &names);
}

static const char *check_types(struct wiring *wiring, const struct joint *joint, const char *name) {
    const struct output *output = joint->output;
    const struct pf_port *input = &joint->reader->input_ports.items[joint->input];
    if (!fits(output, input)) {
        return arena_format(&wiring->arena, "'%s' takes %s, but %s gives %s; %s", input->name,
                            input->type->name, name, output->type->name,
                            suggest_source(wiring, joint, name));
    }
    const char *mismatch =
        input->type ? stream_mismatch(&wiring->arena, output->type, input->type) : NULL;
    if (mismatch) {
        return arena_format(&wiring->arena,
                            "'%s' and %s both call their type %s, but %s; build both plugins "
                            "with the same header",
                            input->name, name, input->type->name, mismatch);
    }
    return NULL;
}

static void add_joint(struct graph *graph, const struct joint *joint) {
    for (size_t i = 0; i < graph->joint_count; i++) {
        const struct joint *other = &graph->joints[i];
        if (other->output == joint->output && other->reader == joint->reader &&
            other->input == joint->input) {
            return;
        }
    }
    *ARENA_APPEND(&graph->arena, graph->joints, graph->joint_count) = *joint;
}

static const char *join(struct wiring *wiring, const struct joint *joint, const char *name) {
    const char *problem = check_types(wiring, joint, name);
    if (!problem && !(joint->reader->input_ports.items[joint->input].flags & PF_PORT_IGNORED)) {
        add_joint(wiring->graph, joint);
    }
    return problem;
}

/* Returns NULL, or the mistake. A source that was left out, or is itself mistaken, is none. */
static const char *link_source(struct wiring *wiring, struct joint joint, const char *name) {
    struct arena *arena = &wiring->arena;
    const struct graph *graph = wiring->graph;
    const char *source_name = instance_part(arena, name);
    struct instance *source = graph_find(graph, source_name);
    joint.output = graph_find_replayed(graph, name);
    if (joint.output && (!source || joint.reader == graph->game)) {
        return join(wiring, &joint, name);
    }
    if (!source && !profile_find(graph->profile, source_name)) {
        return arena_format(arena, "there is no instance '%.80s'; %s", source_name,
                            suggest_source(wiring, &joint, name));
    }
    if (!source && joint.reader->section->serves_flag) {
        return arena_format(arena, "'%s' is left out of this run", source_name);
    }
    if (!source || !has_known_ports(source)) {
        return NULL;
    }
    joint.source = source;
    const char *dot = strchr(name, '.');
    const int32_t output = dot ? ports_find(&source->output_ports, dot + 1) : -1;
    if (output < 0) {
        return arena_format(arena, "there is no output '%.80s'; %s", name,
                            suggest_source(wiring, &joint, name));
    }
    joint.output = &source->outputs[output];
    return join(wiring, &joint, name);
}

static void link_input(struct wiring *wiring, struct instance *reader, uint32_t input) {
    const struct pf_port *port = &reader->input_ports.items[input];
    const struct entry *entry = section_find(reader->section, port->name);
    const struct joint joint = {.reader = reader, .input = input};
    const struct words sources = entry ? split_sources(&wiring->arena, entry) : (struct words){0};
    if (sources.count == 0 && !(port->flags & PF_PORT_OPTIONAL)) {
        mistakes_add(wiring->mistakes, &reader->section->origin,
                     "[%s] needs '%s = INSTANCE.PORT'; %s", reader->section->name, port->name,
                     suggest_source(wiring, &joint, ""));
    } else if (sources.count > MAX_SOURCES) {
        mistakes_add(wiring->mistakes, &entry->origin, "the limit is %d sources", MAX_SOURCES);
        return;
    }
    for (size_t i = 0; i < sources.count; i++) {
        const char *problem = link_source(wiring, joint, sources.items[i]);
        if (problem) {
            mistakes_add(wiring->mistakes, &entry->origin, "%s", problem);
        }
    }
}

static void link_reader(struct wiring *wiring, struct instance *reader) {
    for (uint32_t input = 0; input < reader->input_ports.count; input++) {
        link_input(wiring, reader, input);
    }
    for (size_t i = 0; adds_ports(reader) && reader->was_made && i < reader->section->entry_count;
         i++) {
        const struct entry *entry = &reader->section->entries[i];
        if (!is_option(reader, entry) && ports_find(&reader->input_ports, entry->key) < 0) {
            refuse_key(reader, entry);
        }
    }
}

static bool follows_game(const struct joint *joint) {
    return joint->reader->input_ports.items[joint->input].flags & PF_PORT_FOLLOWS_GAME;
}

/* Marks each sensor that leads to a marked instance. `for_idle_games` may be NULL. */
static void spread_upstream(const struct graph *graph, bool *marks, const bool *for_idle_games) {
    for (size_t round = 0; round < graph->count; round++) {
        for (size_t i = 0; i < graph->joint_count; i++) {
            const struct joint *joint = &graph->joints[i];
            if (!joint->source || !instance_is(joint->source, PF_SENSOR)) {
                continue;
            }
            const size_t source = graph_place(graph, joint->source);
            if (!(for_idle_games && for_idle_games[source] && follows_game(joint))) {
                marks[source] |= marks[graph_place(graph, joint->reader)];
            }
        }
    }
}

/* A trial of the devices leaves out what would write over a file. */
static bool runs_by_itself(const struct graph *graph, const struct instance *instance) {
    if (instance_is(instance, PF_OUTPUT)) {
        return !graph->commons->tries_devices || !(section_find(instance->section, "file") ||
                                                   section_find(instance->section, "screenshot"));
    }
    /* A sensor that the rest it asks for had paused could never end that rest. */
    const bool holds_rest = instance->runs && atomic_load(&instance->asks_for_rest);
    return instance == graph->game ||
           (instance_is(instance, PF_SENSOR) && (graph->commons->tries_devices || holds_rest));
}

/* The active game and the outputs run, and so does each sensor that leads to one of them. */
static void choose_runners(struct graph *graph) {
    bool for_idle_games[MAX_INSTANCES] = {false};
    for (size_t i = 0; i < graph->count; i++) {
        for_idle_games[i] =
            instance_is(graph->instances[i], PF_GAME) && graph->instances[i] != graph->game;
        graph->runs[i] = runs_by_itself(graph, graph->instances[i]);
    }
    spread_upstream(graph, for_idle_games, NULL);
    spread_upstream(graph, graph->runs, for_idle_games);
}

void wiring_plan(struct graph *graph) {
    struct wiring wiring = {.graph = graph, .mistakes = graph->commons->mistakes};
    graph->joints = NULL;
    graph->joint_count = 0;
    for (size_t i = 0; i < graph->count; i++) {
        if (graph->instances[i]->plugin) {
            link_reader(&wiring, graph->instances[i]);
        }
    }
    choose_runners(graph);
    arena_finish(&wiring.arena);
}
