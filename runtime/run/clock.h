/* The run's clock, in nanoseconds from its start. It stands still until it is started or set. */
#ifndef RUNTIME_CLOCK_H
#define RUNTIME_CLOCK_H

#include <playfield/plugin.h>
#include <stdatomic.h>

#include "base/threads.h"

/* All zero is a clock that stands at 0. */
struct run_clock {
    atomic_int_fast64_t wall_at_start_ns; /* 0 unless it follows the wall clock */
    atomic_int_fast64_t standing_ns;
};

static inline bool clock_is_running(struct run_clock *clock) {
    return atomic_load(&clock->wall_at_start_ns) != 0;
}

static inline void clock_start(struct run_clock *clock) {
    atomic_store(&clock->wall_at_start_ns, wall_ns() - atomic_load(&clock->standing_ns));
}

/* For a clock that has not been started. The virtual one never is. */
static inline void clock_set(struct run_clock *clock, int64_t time_ns) {
    atomic_store(&clock->standing_ns, time_ns);
}

static inline int64_t clock_now(struct run_clock *clock) {
    const int64_t start_ns = atomic_load(&clock->wall_at_start_ns);
    return start_ns != 0 ? wall_ns() - start_ns : atomic_load(&clock->standing_ns);
}

/* The time of tick or frame `index`. Worked out afresh for each, so that no error adds up. */
static inline int64_t clock_time_of(int64_t index, double rate) {
    return (int64_t)((long double)index * PF_SECOND / rate + 0.5L);
}

/* The first tick or frame that comes after `time_ns`. */
static inline int64_t clock_index_after(int64_t time_ns, double rate) {
    int64_t index = (int64_t)((long double)time_ns * rate / PF_SECOND);
    while (clock_time_of(index, rate) <= time_ns) {
        index++;
    }
    return index;
}

static inline int64_t earlier(int64_t one_ns, int64_t other_ns) {
    return one_ns < other_ns ? one_ns : other_ns;
}

#endif
