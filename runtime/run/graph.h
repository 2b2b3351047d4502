/*
 * The instances of a profile, in wire order, and the wires between them.
 *
 * A run changes by building a second graph beside the one that runs. It shares each instance that
 * is as before, and touches none of those until it takes over. So a mistake in it costs nothing.
 */
#ifndef RUNTIME_GRAPH_H
#define RUNTIME_GRAPH_H

#include "run/instance.h"

/* A wire that is to be. */
struct joint {
    struct instance *source; /* NULL for an output that is replayed */
    struct output *output;
    struct instance *reader;
    uint32_t input;
};

struct graph {
    struct arena arena;
    struct commons *commons;
    struct profile *profile;
    const struct graph *previous; /* until this one takes over from it; or NULL */
    bool is_reload;               /* so it does not share one that failed, or whose files changed */
    /* Sensors, games, then outputs; within each, a source stands before its readers. */
    struct instance *instances[MAX_INSTANCES];
    bool runs[MAX_INSTANCES];
    size_t count;
    struct joint *joints;
    size_t joint_count;
    struct instance *game; /* the active one, or NULL */
    bool has_games;
    bool rests;
    struct output *replayed; /* in a replay, what the game read when it was recorded */
    size_t replayed_count;
};

void graph_init(struct graph *graph, struct commons *commons, struct profile *profile);

/* Leaves the instances, which belong to the commons. */
void graph_finish(struct graph *graph);

/* Loads the section's plugin, unless one is given, and checks its keys. */
void graph_add(struct graph *graph, const struct section *section, const struct plugin *built_in);

/* Adds an output of the runtime's own, named (NAME), that reads `sources` of any type. */
void graph_add_listener(struct graph *graph, const struct pf_plugin *api, const char *sources,
                        const struct origin *origin);

/* After the last graph_add. */
void graph_sort(struct graph *graph);

/* Makes the game of this name the active one, or else the first; but none in a rest. */
void graph_choose_game(struct graph *graph, const char *name);

/*
 * Calls create for all that are new and have no mistake so far, checks the wires, and decides which
 * instances run. Games that are not active are made too, which finds mistakes in their files.
 */
void graph_make(struct graph *graph);

struct instance *graph_find(const struct graph *graph, const char *name);
struct output *graph_find_replayed(const struct graph *graph, const char *name);

/* The instance's place, or the number of instances if it is not there. */
size_t graph_place(const struct graph *graph, const struct instance *instance);
bool graph_has(const struct graph *graph, const struct instance *instance);
bool graph_runs(const struct graph *graph, const struct instance *instance);

/* Not so if a rest only goes on since the game that is to follow it cannot be made. */
static inline bool graph_rests_on_purpose(const struct graph *graph) {
    return graph->rests && !steering_is_stuck(&graph->commons->steering);
}

/* Whether a key of `reader` wires an output of `source` to it. */
bool graph_feeds(const struct instance *source, const struct instance *reader);

/* ---- takeover.c ---- */

/* After those that do not run in it have stopped: joins its wires, and makes it the one that runs.
 */
void graph_take_over(struct graph *graph);

/* Destroys what was made for it alone, when it is not to take over. */
void graph_abandon(struct graph *graph);

/* At the end of the run: calls each plugin's destroy, readers first. */
void graph_unmake(struct graph *graph);

#endif
