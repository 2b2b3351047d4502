/* One graph takes over from another, and what neither needs is cleared away. */
#include "run/graph.h"

#include "base/log.h"
#include "journal/journal.h"
#include "journal/recording.h"
#include "run/host.h"

static void put_away(struct instance *instance) {
    const bool has_run = instance->runs;
    recording_end(instance);
    instance_unmake(instance);
    if (has_run) {
        host_end_outputs(instance);
    }
    inbox_disconnect(&instance->inbox);
}

static bool is_unheld(struct instance *instance) {
    bool is_free = true;
    for (uint32_t port = 0; port < instance->output_ports.count; port++) {
        struct output *output = &instance->outputs[port];
        is_free &= pool_trim(&output->pool) && atomic_load(&output->reader_count) == 0;
    }
    return is_free;
}

/* A reader may still hold a message of one that is gone. That one waits for a later sweep. */
static void sweep(const struct graph *graph) {
    struct instance *next = NULL;
    for (struct instance *instance = graph->commons->known; instance; instance = next) {
        next = instance->next_known;
        if (instance->self) {
            continue;
        }
        journal_destroy(instance->journal);
        instance->journal = NULL;
        if (is_unheld(instance) && !graph_has(graph, instance)) {
            instance_destroy(instance);
        }
    }
}

/* A sensor that never started stays made. One that has stopped cannot start again. */
static bool stays_made(const struct graph *graph, const struct instance *instance) {
    const bool is_ready = !instance->runs && instance_is(instance, PF_SENSOR);
    return graph_runs(graph, instance) || (is_ready && graph_has(graph, instance));
}

static void join(const struct graph *graph, const struct joint *joint) {
    struct instance *reader = joint->reader;
    const struct pf_port *port = &reader->input_ports.items[joint->input];
    if (reader->isolation.is_on && !(joint->source && joint->source->runs)) {
        output_share(joint->output);
    }
    if (!graph_runs(graph, reader)) {
        return;
    }
    if (reader->runs) {
        bus_reconnect(joint->output, &reader->inbox);
        return;
    }
    reader->wired_ns = clock_now(&graph->commons->clock);
    bus_connect(joint->output, &reader->inbox, joint->input,
                port->type ? port->type->record_size : 0, port->flags);
    /* It may have had no reader so far, and have something to show to this one. */
    if (joint->source && joint->source->runs) {
        inbox_wake(&joint->source->inbox);
    }
}

static struct game_list list_games(const struct graph *graph) {
    struct game_list list = {.count = 0};
    for (size_t i = 0; i < graph->profile->section_count; i++) {
        const struct section *section = &graph->profile->sections[i];
        const struct instance *instance = graph_find(graph, section->name);
        if (!instance || instance_is(instance, PF_GAME)) {
            struct listed_game *game = &list.games[list.count++];
            snprintf(game->name, sizeof game->name, "%s", section->name);
            game->is_left_out = !instance;
        }
    }
    return list;
}

static void log_change(const struct graph *graph) {
    const struct graph *previous = graph->previous;
    if (graph->rests && !previous->rests) {
        log_line(RUNTIME, PF_LOG_INFO, "resting, with no game");
    } else if (graph->game && graph->game != previous->game) {
        log_line(RUNTIME, PF_LOG_INFO, "the game is now %s", graph->game->host.name);
    }
}

void graph_take_over(struct graph *graph) {
    struct commons *commons = graph->commons;
    for (struct instance *instance = commons->known; instance; instance = instance->next_known) {
        if (instance->self && !stays_made(graph, instance)) {
            put_away(instance);
        }
    }
    for (size_t i = 0; i < graph->joint_count; i++) {
        join(graph, &graph->joints[i]);
    }
    const bool has_new_game = graph->game && !graph->game->runs;
    if (graph->previous) {
        log_change(graph);
    }
    graph->previous = NULL;
    const struct game_list games = list_games(graph);
    steering_set_games(&commons->steering, &games);
    pthread_mutex_lock(&commons->lock);
    for (size_t i = 0; i < graph->count; i++) {
        graph->instances[i]->runs = graph->runs[i];
    }
    commons->graph = graph;
    atomic_store(&commons->seed, commons->settings.seed);
    pthread_mutex_unlock(&commons->lock);
    if (has_new_game) {
        recording_begin(graph);
        commons->games_begun++;
    }
    sweep(graph);
}

void graph_abandon(struct graph *graph) {
    for (size_t i = graph->count; i > 0; i--) {
        if (!graph_has(graph->previous, graph->instances[i - 1])) {
            instance_unmake(graph->instances[i - 1]);
        }
    }
    sweep(graph->previous);
}

void graph_unmake(struct graph *graph) {
    for (size_t i = graph->count; i > 0; i--) {
        instance_unmake(graph->instances[i - 1]);
    }
}
