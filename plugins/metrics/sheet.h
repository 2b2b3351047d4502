/*
 * Adds plays to the text of the CSV file. The file is the staff's as much as ours, so only the
 * cells that must change are touched, and what is not understood is kept as it is.
 */
#ifndef METRICS_SHEET_H
#define METRICS_SHEET_H

#include "csv.h"
#include "visits.h"

#include <playfield/control.h>

/* One game on one day. */
struct entry {
    struct day day;
    char game[PF_NAME_BYTES];
    struct score unwritten;
    struct score written; /* its row, as this run last left it */
    /* The rest is sheet_add's own, but for `total`, which becomes `written` once it is. */
    struct score total;
    const char *row;
    bool may_have_row; /* under a date that can be read in two ways */
};

enum sheet_result { SHEET_SAME, SHEET_CHANGED, SHEET_UNREADABLE };

/* Writes the new text to `file`. The old one is UTF-8, and may be empty. */
enum sheet_result sheet_add(struct span text, const char *site, struct entry *entries, size_t count,
                            FILE *file);

#endif
