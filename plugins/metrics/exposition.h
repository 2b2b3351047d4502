/* Writes the run's report and its plays in Prometheus's text format. */
#ifndef METRICS_EXPOSITION_H
#define METRICS_EXPOSITION_H

#include "visits.h"

#include <playfield/control.h>

#include <stdio.h>

struct game {
    char name[PF_NAME_BYTES];
    struct visits visits;
    struct score score; /* since this instance started */
};

struct exposition {
    const char *site;
    const char *report; /* JSON, or NULL */
    const struct game *games;
    size_t game_count;
    int64_t unix_seconds;
    bool is_running;
};

void exposition_write(const struct exposition *exposition, FILE *file);

#endif
