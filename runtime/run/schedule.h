/* Starts, runs and stops the instances of a graph. Call one of these on the main thread. */
#ifndef RUNTIME_SCHEDULE_H
#define RUNTIME_SCHEDULE_H

#include "run/graph.h"
#include "run/stop.h"
#include "run/ticker.h"

/* Whoever builds the next graph when the steering is rung. A run that never changes has none. */
struct director {
    /* The graph that is to take over, or NULL. */
    const struct graph *(*propose)(struct director *director);
    /* After the instances that do not run in that one have stopped. The old graph is gone then. */
    void (*adopt)(struct director *director);
};

/* On the wall clock: a thread for the ticks, and one for each sensor and output. */
void schedule_real(const struct graph *graph, struct ticker *ticker, struct director *director);

/* On the virtual clock: all on this thread, in lockstep, as fast as it goes. */
void schedule_virtual(const struct graph *graph, struct ticker *ticker, struct director *director);

/* ---- What the two share ---- */

static inline const struct graph *director_propose(struct director *director) {
    return director ? director->propose(director) : NULL;
}

static inline void director_adopt(struct director *director) {
    director->adopt(director);
}

static inline bool schedule_changes_ticks(const struct ticker *ticker, const struct graph *next) {
    const struct settings *settings = &next->commons->settings;
    return ticker->game != next->game || ticker->tick_rate != settings->tick_rate ||
           ticker->frame_rate != settings->frame_rate;
}

/* One that cannot start ends a run that is only beginning. Later, the rest play on without it. */
static inline void schedule_start(struct instance *instance, bool is_first) {
    if (instance_start(instance)) {
        return;
    }
    if (is_first && !instance->commons->tries_devices) {
        stop_request();
    } else if (instance_is(instance, PF_GAME)) {
        steering_set_aside(&instance->commons->steering, instance->host.name);
    }
}

#endif
