#include "run/schedule.h"

#include <poll.h>

#include "run/stop.h"

static bool has_readable_watch(const struct instance *instance) {
    struct pollfd fds[MAX_WATCHES];
    for (size_t i = 0; i < instance->watch_count; i++) {
        fds[i] = (struct pollfd){.fd = instance->watches[i], .events = POLLIN};
    }
    return instance->watch_count > 0 && poll(fds, instance->watch_count, 0) > 0;
}

static void serve_stage(const struct graph *graph, enum pf_kind kind, int64_t now_ns) {
    for (size_t i = 0; i < graph->count; i++) {
        struct instance *instance = graph->instances[i];
        if (atomic_load(&instance->phase) == PHASE_STARTED && instance_is(instance, kind) &&
            (instance->wake_ns <= now_ns || atomic_load(&instance->inbox.has_news) ||
             has_readable_watch(instance))) {
            instance_serve(instance);
        }
    }
}

/* A timer that is not in the future makes no instant of its own, or time would stand still. */
static int64_t next_instant_ns(const struct graph *graph, const struct ticker *ticker,
                               int64_t now_ns) {
    int64_t next_ns = ticker_next_ns(ticker);
    for (size_t i = 0; i < graph->count; i++) {
        const struct instance *instance = graph->instances[i];
        if (instance->runs && instance->wake_ns > now_ns) {
            next_ns = earlier(next_ns, instance->wake_ns);
        }
    }
    return next_ns;
}

/* With no game, and no sensor that has more to give, as when a clip has ended. */
static bool has_run_dry(const struct graph *graph) {
    for (size_t i = 0; i < graph->count; i++) {
        const struct instance *instance = graph->instances[i];
        const size_t link_watches = instance->isolation.is_on ? 1 : 0;
        const bool has_more = instance->wake_ns != PF_NEVER ||
                              instance->watch_count > link_watches ||
                              atomic_load(&instance->inbox.has_news);
        if (instance->runs && !instance_is(instance, PF_OUTPUT) && has_more) {
            return false;
        }
    }
    return !graph->game && !graph->rests;
}

static void start_new_ones(const struct graph *graph, bool is_first) {
    for (size_t i = 0; i < graph->count && !stop_is_requested(); i++) {
        struct instance *instance = graph->instances[i];
        if (instance->runs && atomic_load(&instance->phase) == PHASE_CREATED) {
            schedule_start(instance, is_first);
        }
    }
}

/* Returns the graph that runs from now on. */
static const struct graph *change(const struct graph *graph, struct ticker *ticker,
                                  struct director *director, int64_t now_ns) {
    const struct graph *next = director_propose(director);
    if (!next) {
        return graph;
    }
    for (size_t i = 0; i < graph->count; i++) {
        if (graph->instances[i]->runs && !graph_runs(next, graph->instances[i])) {
            instance_stop(graph->instances[i]);
        }
    }
    const bool has_new_ticks = schedule_changes_ticks(ticker, next);
    director_adopt(director);
    if (has_new_ticks) {
        ticker_take(ticker, next->game);
        ticker_resume(ticker, now_ns);
    }
    start_new_ones(next, false);
    return next;
}

void schedule_virtual(const struct graph *graph, struct ticker *ticker, struct director *director) {
    struct commons *commons = graph->commons;
    int64_t now_ns = clock_now(&commons->clock);
    ticker_take(ticker, graph->game);
    ticker_resume(ticker, now_ns - 1);
    start_new_ones(graph, true);
    while (now_ns < ticker->end_ns && !stop_is_requested()) {
        clock_set(&commons->clock, now_ns);
        serve_stage(graph, PF_SENSOR, now_ns);
        ticker_advance(ticker, now_ns);
        serve_stage(graph, PF_OUTPUT, now_ns);
        while (steering_take_news(&commons->steering) && !stop_is_requested()) {
            graph = change(graph, ticker, director, now_ns);
        }
        if (ticker->end_ns == PF_NEVER && has_run_dry(graph)) {
            break;
        }
        now_ns = next_instant_ns(graph, ticker, now_ns);
    }
    stop_request();
    for (size_t i = 0; i < graph->count; i++) {
        instance_stop(graph->instances[i]);
    }
}
