/* The workers of a run on the wall clock, and how they wait for each other to start and stop. */
#ifndef RUNTIME_CREW_H
#define RUNTIME_CREW_H

#include "run/graph.h"

enum step { STEP_NEW, STEP_STARTED, STEP_STOPPED };

/* One instance that runs, or the ticks while there is no game. Most have a thread of their own. */
struct worker {
    struct crew *crew;
    struct instance *instance; /* or NULL */
    struct ticker *ticker;     /* if it runs the ticks */
    pthread_t thread;
    int64_t hired_wall_ns;
    int bell;
    bool is_first; /* it starts with the run */
    atomic_bool is_dismissed;
    enum step step;
};

/* Only the main thread changes who is in it. */
struct crew {
    struct commons *commons;
    pthread_mutex_t lock; /* for the rest, and each worker's step */
    pthread_cond_t changed;
    struct worker *workers[MAX_INSTANCES + 1]; /* in the graph's order */
    size_t count;
};

void crew_init(struct crew *crew, struct commons *commons);
void crew_finish(struct crew *crew);
void crew_set(struct crew *crew, struct worker *const *workers, size_t count);

/* These are for the worker's own thread. */
void worker_start(struct worker *worker);
void worker_stop(struct worker *worker);

/* At the run's start: waits for the others, if they are not too slow, and starts the clock. */
void crew_set_off(struct crew *crew);

#endif
