#include "durations.h"

#include <stdlib.h>
#include <string.h>

void durations_add(struct durations *durations, double ms) {
    durations->ms[durations->count++ % RECENT_DURATIONS] = (float)ms;
}

static int shortest_first(const void *left, const void *right) {
    const float a = *(const float *)left;
    const float b = *(const float *)right;
    return (a > b) - (a < b);
}

struct summary durations_summarize(const struct durations *durations) {
    const size_t count = durations->count < RECENT_DURATIONS ? durations->count : RECENT_DURATIONS;
    float sorted[RECENT_DURATIONS];
    memcpy(sorted, durations->ms, sizeof sorted);
    qsort(sorted, count, sizeof *sorted, shortest_first);
    double sum_ms = 0;
    for (size_t index = 0; index < count; index++) {
        sum_ms += (double)sorted[index];
    }
    return (struct summary){sum_ms / (double)count, sorted[count / 2],
                            sorted[count - 1 - count / 100]};
}
