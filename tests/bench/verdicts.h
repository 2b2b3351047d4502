/* Rows for the table of `make bench` that set one CPU time against another. */
#ifndef BENCH_VERDICTS_H
#define BENCH_VERDICTS_H

#include <stdio.h>
#include <stdlib.h>

static inline int by_value(const void *first, const void *second) {
    return (*(const double *)first > *(const double *)second) -
           (*(const double *)first < *(const double *)second);
}

/* Sorts them. */
static inline double median_of(double *values, size_t count) {
    qsort(values, count, sizeof *values, by_value);
    return values[count / 2];
}

/* The target is to be `times` as fast as the peer. */
static inline void row_faster(const char *what, double ours_ms, const char *peer, double peer_ms,
                              double times) {
    printf("row\t%s\t%.3f ms, %.1f times as fast\t%s %.3f ms\t%g times as fast\t%s\n", what,
           ours_ms, peer_ms / ours_ms, peer, peer_ms, times,
           peer_ms >= times * ours_ms ? "met" : "missed");
}

/* The target is to take at most `times` as long as the yardstick. */
static inline void row_within(const char *what, double ours_ms, const char *yardstick,
                              double yardstick_ms, double times) {
    printf("row\t%s\t%.3f ms, %.1f times as long\t%s %.3f ms\tat most %g times\t%s\n", what,
           ours_ms, ours_ms / yardstick_ms, yardstick, yardstick_ms, times,
           ours_ms <= times * yardstick_ms ? "met" : "missed");
}

static inline void row_tenfold(const char *what, double many_ms, double few_ms) {
    row_within(what, many_ms, "a tenth of them", few_ms, 12);
}

#endif
