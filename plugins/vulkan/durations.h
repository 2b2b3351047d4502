/* The latest durations of something that happens once in each frame. */
#ifndef VULKAN_DURATIONS_H
#define VULKAN_DURATIONS_H

#include <stdint.h>

enum { RECENT_DURATIONS = 2048 };

/* Starts zeroed. */
struct durations {
    float ms[RECENT_DURATIONS];
    uint64_t count; /* of all that were added */
};

struct summary {
    double mean_ms;
    double median_ms;
    double p99_ms; /* at least 99% took no longer */
};

void durations_add(struct durations *durations, double ms);

/* There must be one. */
struct summary durations_summarize(const struct durations *durations);

#endif
