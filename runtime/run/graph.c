#include "run/graph.h"

#include "journal/recording.h"
#include "run/stop.h"
#include "run/wiring.h"

void graph_init(struct graph *graph, struct commons *commons, struct profile *profile) {
    *graph = (struct graph){.commons = commons, .profile = profile};
}

void graph_finish(struct graph *graph) {
    for (size_t i = 0; i < graph->replayed_count; i++) {
        output_finish(&graph->replayed[i]);
    }
    arena_finish(&graph->arena);
}

struct instance *graph_find(const struct graph *graph, const char *name) {
    for (size_t i = 0; i < graph->count; i++) {
        if (text_same(graph->instances[i]->section->name, name)) {
            return graph->instances[i];
        }
    }
    return NULL;
}

struct output *graph_find_replayed(const struct graph *graph, const char *name) {
    for (size_t i = 0; i < graph->replayed_count; i++) {
        if (text_same(graph->replayed[i].name, name)) {
            return &graph->replayed[i];
        }
    }
    return NULL;
}

size_t graph_place(const struct graph *graph, const struct instance *instance) {
    size_t place = 0;
    while (place < graph->count && graph->instances[place] != instance) {
        place++;
    }
    return place;
}

bool graph_has(const struct graph *graph, const struct instance *instance) {
    return graph_place(graph, instance) < graph->count;
}

bool graph_runs(const struct graph *graph, const struct instance *instance) {
    return graph_has(graph, instance) && graph->runs[graph_place(graph, instance)];
}

bool graph_feeds(const struct instance *source, const struct instance *reader) {
    return words_have(&reader->sources, source->section->name);
}

static void refuse_nameless(struct graph *graph, const struct section *section) {
    struct words others = {0};
    words_add(&graph->arena, &others, SETTINGS_SECTION);
    for (size_t i = 0; i < graph->count; i++) {
        words_add(&graph->arena, &others, graph->instances[i]->section->name);
    }
    const char *meant = text_nearest(section->name, &others);
    mistakes_add(graph->commons->mistakes, &section->origin,
                 "[%s] names no plugin; add 'plugin = NAME'%s", section->name,
                 meant ? arena_format(&graph->arena, ", or did you mean [%s]?", meant) : "");
}

static struct instance *create_instance(struct graph *graph, const struct section *section,
                                        const struct plugin *built_in) {
    const struct mistakes *mistakes = graph->commons->mistakes;
    const size_t mistakes_before = mistakes->count;
    if (!built_in && !section_find(section, "plugin")) {
        refuse_nameless(graph, section);
    }
    struct instance *instance = instance_create(graph->commons, section, built_in);
    if (instance->plugin) {
        wiring_read_keys(instance);
    }
    instance->is_unfit = mistakes->count > mistakes_before;
    return instance;
}

static bool is_as_before(const struct graph *graph, const struct instance *old,
                         const struct section *section) {
    const bool has_failed = old->runs && atomic_load(&old->phase) == PHASE_STOPPED;
    return old->recipe == instance_recipe(graph->commons, section) &&
           !(graph->is_reload && (has_failed || instance_files_have_changed(old)));
}

void graph_add(struct graph *graph, const struct section *section, const struct plugin *built_in) {
    struct instance *instance = graph->previous ? graph_find(graph->previous, section->name) : NULL;
    if (!instance || !is_as_before(graph, instance, section)) {
        instance = create_instance(graph, section, built_in);
    }
    graph->instances[graph->count++] = instance;
}

/* An output always runs, so what it asks in create counts, and no game shows for a moment. */
static void heed_rest(struct graph *graph) {
    for (size_t i = 0; i < graph->count && graph->commons->can_change; i++) {
        const struct instance *instance = graph->instances[i];
        const bool has_say = instance_is(instance, PF_OUTPUT) ||
                             (instance_is(instance, PF_SENSOR) && instance->runs);
        graph->rests |= has_say && atomic_load(&instance->asks_for_rest);
    }
    graph->game = graph->rests ? NULL : graph->game;
}

void graph_choose_game(struct graph *graph, const char *name) {
    graph->game = NULL;
    for (size_t i = 0; i < graph->profile->section_count; i++) {
        struct instance *instance = graph_find(graph, graph->profile->sections[i].name);
        if (instance && instance_is(instance, PF_GAME) &&
            (!graph->game || text_same(instance->host.name, name))) {
            graph->game = instance;
        }
    }
    graph->has_games = graph->game != NULL;
    heed_rest(graph);
    if (graph->commons->tries_devices) {
        graph->game = NULL;
    }
}

static uint32_t stage_of(const struct instance *instance) {
    return instance->plugin ? instance->plugin->api.kind : 0;
}

static bool must_wait(const struct graph *graph, size_t first_unplaced, size_t candidate) {
    const struct instance *reader = graph->instances[candidate];
    for (size_t i = first_unplaced; i < graph->count; i++) {
        const struct instance *other = graph->instances[i];
        if (other != reader && stage_of(other) == stage_of(reader) && graph_feeds(other, reader)) {
            return true;
        }
    }
    return false;
}

/* Of the earliest stage, the first that waits for no other; in a circle of wires, the first. */
static size_t choose_next(const struct graph *graph, size_t first_unplaced) {
    size_t first = first_unplaced;
    for (size_t i = first_unplaced; i < graph->count; i++) {
        first = stage_of(graph->instances[i]) < stage_of(graph->instances[first]) ? i : first;
    }
    for (size_t i = first; i < graph->count; i++) {
        if (stage_of(graph->instances[i]) == stage_of(graph->instances[first]) &&
            !must_wait(graph, first_unplaced, i)) {
            return i;
        }
    }
    return first;
}

void graph_sort(struct graph *graph) {
    for (size_t placed = 0; placed < graph->count; placed++) {
        size_t at = choose_next(graph, placed);
        struct instance *next = graph->instances[at];
        for (; at > placed; at--) {
            graph->instances[at] = graph->instances[at - 1];
        }
        graph->instances[placed] = next;
    }
}

static bool has_bulk_output(const struct instance *instance) {
    for (uint32_t port = 0; port < instance->output_ports.count; port++) {
        if (instance->output_ports.items[port].type->flags & PF_STREAM_BULK) {
            return true;
        }
    }
    return false;
}

/* The devices behind the sensors that feed an instance. A camera with no name has its plugin's. */
static const char *inherit_device(struct graph *graph, const struct instance *instance) {
    struct words devices = {0};
    for (size_t i = 0; i < instance->sources.count; i++) {
        const struct instance *source = graph_find(graph, instance->sources.items[i]);
        if (!source || !instance_is(source, PF_SENSOR)) {
            continue;
        }
        const bool is_nameless = !*source->device && has_bulk_output(source);
        const char *device = is_nameless ? source->plugin->api.name : source->device;
        if (*device && !words_have(&devices, device)) {
            words_add(&graph->arena, &devices, device);
        }
    }
    words_sort(&devices);
    return words_join(&graph->arena, &devices, "+");
}

/* Puts a new instance in the place of one that the graph has shared. */
static struct instance *renew(struct graph *graph, size_t place) {
    const struct instance *old = graph->instances[place];
    const struct section *section = profile_find(graph->profile, old->section->name);
    graph->instances[place] = create_instance(graph, section, NULL);
    graph->game = graph->game == old ? graph->instances[place] : graph->game;
    return graph->instances[place];
}

static bool is_shared(const struct graph *graph, const struct instance *instance) {
    return graph->previous && graph_has(graph->previous, instance);
}

static void make_new_ones(struct graph *graph) {
    for (size_t i = 0; i < graph->count && !stop_is_requested(); i++) {
        struct instance *instance = graph->instances[i];
        const char *device = inherit_device(graph, instance);
        /* Its saved state, such as a calibration, is another device's. */
        if (is_shared(graph, instance) && !instance->section->serves_flag &&
            !text_same(instance->inherited_device, device)) {
            instance = renew(graph, i);
        }
        if (!instance->is_unfit && atomic_load(&instance->phase) == PHASE_PLANNED) {
            instance->device = instance->inherited_device = arena_text(&instance->arena, device);
            if (instance == graph->game) {
                recording_prepare(instance);
            }
            instance_make(instance);
        }
    }
}

/* Its buffers are out of reach of a reader that is isolated from now on. */
static bool cannot_share_buffers(const struct graph *graph, const struct instance *source) {
    for (size_t i = 0; i < graph->joint_count; i++) {
        const struct joint *joint = &graph->joints[i];
        if (joint->source == source && source->runs && joint->reader->isolation.is_on &&
            joint->output->type->flags & PF_STREAM_BULK && !joint->output->pool.is_shared) {
            return true;
        }
    }
    return false;
}

/* Returns whether there were any. */
static bool renew_unusable_ones(struct graph *graph) {
    bool any = false;
    for (size_t i = 0; i < graph->count; i++) {
        const struct instance *instance = graph->instances[i];
        if (is_shared(graph, instance) && graph->runs[i] &&
            (!instance->self || cannot_share_buffers(graph, instance))) {
            renew(graph, i);
            any = true;
        }
    }
    return any;
}

void graph_make(struct graph *graph) {
    const struct mistakes *mistakes = graph->commons->mistakes;
    graph->commons->making = graph;
    do {
        make_new_ones(graph);
        heed_rest(graph);
        wiring_plan(graph);
    } while (mistakes->count == 0 && renew_unusable_ones(graph));
    graph->commons->making = NULL;
}

void graph_add_listener(struct graph *graph, const struct pf_plugin *api, const char *sources,
                        const struct origin *origin) {
    struct plugin *plugin = arena_allocate(&graph->arena, sizeof *plugin);
    plugin->api = *api;
    plugin->inputs.items[plugin->inputs.count++] = (struct pf_port){.name = "ports"};
    struct section *section = arena_allocate(&graph->arena, sizeof *section);
    *section = (struct section){
        .name = arena_format(&graph->arena, "(%s)", api->name),
        .origin = *origin,
        .serves_flag = true,
    };
    profile_set(graph->profile, section, &(struct entry){"ports", sources, *origin, false});
    graph_add(graph, section, plugin);
}
