/*
 * The outer contours of the dark shapes. A contour has a point wherever it crosses a row: x is the
 * first pixel past the crossing. All the work is linear in the number of crossings.
 *
 * A contour is a ring of arches (see struct links). Only the ring is walked. That tells where each
 * leg belongs, and the points are then put in place row by row, with no chain of pointers to
 * follow.
 */
#ifndef MARKERS_CONTOURS_H
#define MARKERS_CONTOURS_H

#include "darkness.h"

struct contour {
    const struct point *points; /* anticlockwise round the dark, from the top left */
    uint32_t count;
};

/* Starts zeroed. */
struct contours {
    int16_t *ranks;
    struct links links;
    struct arch *arches;
    struct point *path; /* of all contours, one after another */
    struct contour *found;
    size_t capacity; /* of crossings */
    uint32_t count;
    uint32_t taken;
};

/* False if memory ran out. Of a huge frame of noise, the last rows are left out. */
bool contours_link(struct contours *contours, const struct darkness *darkness,
                   const struct kernels *kernels);

/* The next one with at least this many points, or false. */
bool contours_next(struct contours *contours, uint32_t least_count, struct contour *contour);

void contours_finish(struct contours *contours);

#endif
