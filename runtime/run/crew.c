#include "run/crew.h"

#include "run/schedule.h"

/* How long the rest wait for one that is slow to start, and outputs for a sensor to stop. */
static const int64_t START_PATIENCE_NS = 10 * PF_SECOND;
static const int64_t ISOLATED_START_PATIENCE_NS = 2 * PF_SECOND;
static const int64_t SENSOR_STOP_PATIENCE_NS = 200 * PF_MILLISECOND;
static const int64_t RECHECK_NS = 20 * PF_MILLISECOND;

void crew_init(struct crew *crew, struct commons *commons) {
    *crew = (struct crew){.commons = commons};
    pthread_mutex_init(&crew->lock, NULL);
    condition_init(&crew->changed);
}

void crew_finish(struct crew *crew) {
    pthread_cond_destroy(&crew->changed);
    pthread_mutex_destroy(&crew->lock);
}

void crew_set(struct crew *crew, struct worker *const *workers, size_t count) {
    pthread_mutex_lock(&crew->lock);
    for (size_t i = 0; i < count; i++) {
        crew->workers[i] = workers[i];
    }
    crew->count = count;
    pthread_mutex_unlock(&crew->lock);
}

static void reach(struct worker *worker, enum step step) {
    pthread_mutex_lock(&worker->crew->lock);
    worker->step = step;
    pthread_cond_broadcast(&worker->crew->changed);
    pthread_mutex_unlock(&worker->crew->lock);
}

/* Whether `waiter`, which began to wait so long ago, must still wait for `other`. */
typedef bool holds_up(const struct worker *other, const struct worker *waiter, int64_t waited_ns);

/* Only for those before the waiter, so that no two wait for each other. With NULL, for all. */
static void await(struct crew *crew, const struct worker *waiter, holds_up *is_held) {
    const int64_t began_ns = wall_ns();
    pthread_mutex_lock(&crew->lock);
    for (size_t i = 0; i < crew->count && crew->workers[i] != waiter;) {
        if (is_held(crew->workers[i], waiter, wall_ns() - began_ns)) {
            condition_wait_until(&crew->changed, &crew->lock, wall_ns() + RECHECK_NS);
            i = 0;
        } else {
            i++;
        }
    }
    pthread_mutex_unlock(&crew->lock);
}

static bool is_starting(const struct worker *other, const struct worker *waiter,
                        int64_t waited_ns) {
    (void)waiter, (void)waited_ns;
    const bool is_isolated = other->instance && other->instance->isolation.is_on;
    const int64_t patience_ns = is_isolated ? ISOLATED_START_PATIENCE_NS : START_PATIENCE_NS;
    return other->step == STEP_NEW && wall_ns() - other->hired_wall_ns < patience_ns &&
           !stop_is_requested();
}

static bool feeds(const struct worker *source, const struct worker *reader) {
    return source->instance && graph_feeds(source->instance, reader->instance);
}

/* An output follows those that feed it: a recorder is not started for a renderer that failed. */
static bool is_starting_source(const struct worker *other, const struct worker *waiter,
                               int64_t waited_ns) {
    return feeds(other, waiter) && instance_is(other->instance, PF_OUTPUT) &&
           is_starting(other, waiter, waited_ns);
}

/* An output stops after its sources, so that it gets the last of what they send. */
static bool is_stopping_source(const struct worker *other, const struct worker *waiter,
                               int64_t waited_ns) {
    return feeds(other, waiter) && other->step != STEP_STOPPED &&
           (instance_is(other->instance, PF_OUTPUT) || waited_ns < SENSOR_STOP_PATIENCE_NS);
}

void worker_start(struct worker *worker) {
    if (worker->instance) {
        await(worker->crew, worker, is_starting_source);
    }
    if (worker->instance && !stop_is_requested()) {
        schedule_start(worker->instance, worker->is_first);
    }
    reach(worker, STEP_STARTED);
}

void worker_stop(struct worker *worker) {
    struct instance *instance = worker->instance;
    if (instance && instance_is(instance, PF_OUTPUT) && !atomic_load(&worker->is_dismissed)) {
        await(worker->crew, worker, is_stopping_source);
    }
    if (instance) {
        instance_stop(instance);
    }
    reach(worker, STEP_STOPPED);
}

void crew_set_off(struct crew *crew) {
    struct run_clock *clock = &crew->commons->clock;
    if (!clock_is_running(clock)) {
        await(crew, NULL, is_starting);
    }
    pthread_mutex_lock(&crew->lock);
    if (!clock_is_running(clock)) {
        clock_start(clock);
    }
    pthread_mutex_unlock(&crew->lock);
}
