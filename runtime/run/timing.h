/* A histogram of durations, of one size however long the run is. Quantiles are within 2%. */
#ifndef RUNTIME_TIMING_H
#define RUNTIME_TIMING_H

#include <stdint.h>

enum { TIMING_STEPS = 32, TIMING_OCTAVES = 40 };

/* All zero is empty. */
struct timing {
    uint64_t count;
    double sum_ns;
    uint64_t buckets[TIMING_STEPS * TIMING_OCTAVES];
};

void timing_add(struct timing *timing, int64_t duration_ns);

/* 0 if it is empty. */
double timing_quantile_ns(const struct timing *timing, double quantile);

#endif
