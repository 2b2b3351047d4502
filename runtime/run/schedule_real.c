#include "run/schedule.h"

#include <stdlib.h>
#include <unistd.h>

#include "run/crew.h"
#include "run/serving.h"

static bool has_thread(const struct worker *worker) {
    return worker->ticker || !(worker->instance->plugin->api.flags & PF_PLUGIN_MAIN_THREAD);
}

static bool is_wanted(const struct worker *worker) {
    return !stop_is_requested() && !atomic_load(&worker->is_dismissed);
}

static bool has_started(const struct instance *instance) {
    return atomic_load(&instance->phase) == PHASE_STARTED;
}

static void serve_until_stopped(void *argument) {
    struct worker *worker = argument;
    worker_start(worker);
    crew_set_off(worker->crew);
    while (is_wanted(worker)) {
        serve_once(worker->crew->commons, &worker->instance, has_started(worker->instance) ? 1 : 0,
                   worker->bell, PF_NEVER);
    }
    worker_stop(worker);
}

static void tick_until_stopped(void *argument) {
    struct worker *worker = argument;
    struct ticker *ticker = worker->ticker;
    struct commons *commons = ticker->commons;
    worker_start(worker);
    crew_set_off(worker->crew);
    if (!worker->is_first) {
        ticker_resume(ticker, clock_now(&commons->clock));
    }
    while (is_wanted(worker)) {
        serve_once(commons, NULL, 0, worker->bell, earlier(ticker_next_ns(ticker), ticker->end_ns));
        const int64_t now_ns = clock_now(&commons->clock);
        ticker_advance(ticker, now_ns);
        if (now_ns >= ticker->end_ns) {
            stop_request();
        }
    }
    worker_stop(worker);
}

/* The one that the crew has for this work, or else a new one. */
static struct worker *find_worker(struct crew *crew, struct instance *instance,
                                  struct ticker *ticker) {
    for (size_t i = 0; i < crew->count; i++) {
        if (crew->workers[i]->instance == instance) {
            return crew->workers[i];
        }
    }
    struct worker *worker = must_have(calloc(1, sizeof *worker));
    worker->crew = crew;
    worker->instance = instance;
    worker->ticker = ticker;
    worker->hired_wall_ns = wall_ns();
    worker->bell = -1;
    worker->is_first = !clock_is_running(&crew->commons->clock);
    if (ticker) {
        ticker_take(ticker, instance);
        ticker_resume(ticker, clock_now(&crew->commons->clock) - 1);
    }
    return worker;
}

static void launch(struct worker *worker) {
    if (worker->ticker) {
        worker->thread = thread_start("ticks", tick_until_stopped, worker);
    } else {
        worker->thread = thread_start(worker->instance->host.name, serve_until_stopped, worker);
    }
}

/* Starts each instance that is to run and has no worker. */
static void hire(struct crew *crew, const struct graph *graph, struct ticker *ticker) {
    struct worker *workers[MAX_INSTANCES + 1] = {NULL};
    size_t count = 0;
    if (!graph->game) {
        workers[count++] = find_worker(crew, NULL, ticker);
    }
    for (size_t i = 0; i < graph->count; i++) {
        struct instance *instance = graph->instances[i];
        if (instance->runs) {
            workers[count++] = find_worker(crew, instance, instance == graph->game ? ticker : NULL);
        }
    }
    crew_set(crew, workers, count);
    for (size_t i = 0; i < count; i++) {
        if (workers[i]->bell < 0 && has_thread(workers[i])) {
            workers[i]->bell = bell_create();
            launch(workers[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!has_thread(workers[i]) && workers[i]->step == STEP_NEW) {
            worker_start(workers[i]);
        }
    }
}

static void let_go(struct worker *const *workers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!has_thread(workers[i])) {
            worker_stop(workers[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (has_thread(workers[i])) {
            pthread_join(workers[i]->thread, NULL);
            close(workers[i]->bell);
        }
    }
    for (size_t i = 0; i < count; i++) {
        free(workers[i]);
    }
}

static bool stays(const struct worker *worker, const struct graph *next) {
    return worker->ticker ? !schedule_changes_ticks(worker->ticker, next)
                          : graph_runs(next, worker->instance);
}

static void dismiss_unwanted(struct crew *crew, const struct graph *next) {
    struct worker *staying[MAX_INSTANCES + 1] = {NULL};
    struct worker *leaving[MAX_INSTANCES + 1] = {NULL};
    size_t staying_count = 0;
    size_t leaving_count = 0;
    for (size_t i = 0; i < crew->count; i++) {
        struct worker *worker = crew->workers[i];
        if (stays(worker, next)) {
            staying[staying_count++] = worker;
            continue;
        }
        leaving[leaving_count++] = worker;
        if (worker->instance) {
            atomic_store(&worker->instance->is_leaving, true);
        }
        atomic_store(&worker->is_dismissed, true);
        if (has_thread(worker)) {
            bell_ring(worker->bell);
        }
    }
    crew_set(crew, staying, staying_count);
    let_go(leaving, leaving_count);
}

static void serve_main_thread(const struct crew *crew) {
    struct instance *instances[MAX_INSTANCES] = {NULL};
    size_t count = 0;
    for (size_t i = 0; i < crew->count; i++) {
        const struct worker *worker = crew->workers[i];
        if (!has_thread(worker) && has_started(worker->instance)) {
            instances[count++] = worker->instance;
        }
    }
    const struct steering *steering = &crew->commons->steering;
    serve_once(crew->commons, instances, count, steering->bell, atomic_load(&steering->retry_ns));
}

void schedule_real(const struct graph *graph, struct ticker *ticker, struct director *director) {
    struct crew crew;
    crew_init(&crew, graph->commons);
    hire(&crew, graph, ticker);
    crew_set_off(&crew);
    while (!stop_is_requested()) {
        serve_main_thread(&crew);
        const bool has_news = !stop_is_requested() && steering_take_news(&crew.commons->steering);
        const struct graph *next = has_news ? director_propose(director) : NULL;
        if (next) {
            dismiss_unwanted(&crew, next);
            director_adopt(director);
            hire(&crew, next, ticker);
        }
    }
    let_go(crew.workers, crew.count);
    crew_finish(&crew);
}
