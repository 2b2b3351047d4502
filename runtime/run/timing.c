#include "run/timing.h"

#include <stddef.h>

enum { BUCKETS = TIMING_STEPS * TIMING_OCTAVES };

/* Buckets are 1 ns wide up to 64 ns, and from there twice as wide in each octave. */
void timing_add(struct timing *timing, int64_t duration_ns) {
    uint64_t steps = duration_ns > 0 ? (uint64_t)duration_ns : 0;
    size_t octave = 0;
    for (; steps / 2 >= TIMING_STEPS; octave++) {
        steps /= 2;
    }
    const size_t bucket = octave * TIMING_STEPS + steps;
    timing->buckets[bucket < BUCKETS ? bucket : BUCKETS - 1]++;
    timing->count++;
    timing->sum_ns += duration_ns > 0 ? (double)duration_ns : 0;
}

static double middle_ns(size_t bucket) {
    const size_t octave = bucket < TIMING_STEPS ? 0 : bucket / TIMING_STEPS - 1;
    const double steps = (double)(bucket - octave * TIMING_STEPS);
    return (steps + 0.5) * (double)(UINT64_C(1) << octave);
}

double timing_quantile_ns(const struct timing *timing, double quantile) {
    uint64_t seen = 0;
    for (size_t bucket = 0; bucket < BUCKETS; bucket++) {
        seen += timing->buckets[bucket];
        if (seen > 0 && (double)seen >= quantile * (double)timing->count) {
            return middle_ns(bucket);
        }
    }
    return 0;
}
