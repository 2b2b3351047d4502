/* Delays that a benchmark's plugin has measured, and their figures in the report. */
#ifndef TESTS_DELAYS_H
#define TESTS_DELAYS_H

#include <stdlib.h>

#include <playfield/plugin.h>

enum { MOST_DELAYS = 1 << 14 };

struct delays {
    size_t count;
    int64_t ns[MOST_DELAYS];
};

static inline void delays_add(struct delays *delays, int64_t delay_ns) {
    if (delays->count < MOST_DELAYS) {
        delays->ns[delays->count++] = delay_ns;
    }
}

static inline int delays_compare(const void *one, const void *other) {
    const int64_t difference = *(const int64_t *)one - *(const int64_t *)other;
    return (difference > 0) - (difference < 0);
}

static inline void delays_report(struct delays *delays, const struct pf_host *host) {
    qsort(delays->ns, delays->count, sizeof *delays->ns, delays_compare);
    const int64_t median_ns = delays->ns[delays->count / 2];
    const int64_t slow_ns = delays->ns[delays->count * 99 / 100];
    host->figure(host, "timed", (double)delays->count);
    host->figure(host, "median_ms", (double)median_ns / PF_MILLISECOND);
    host->figure(host, "p99_ms", (double)slow_ns / PF_MILLISECOND);
}

#endif
