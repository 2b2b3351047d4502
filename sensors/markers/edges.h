/* Moves a quad's sides onto the steps from dark to light, to a small part of a pixel. */
#ifndef MARKERS_EDGES_H
#define MARKERS_EDGES_H

#include "kernels.h"
#include "view.h"

struct square {
    struct quad quad;        /* clockwise */
    double blur_px[CORNERS]; /* the standard deviation of each side's step; 0 until measured */
    /*
     * Most cameras code light by about its root, in which a blurred white spreads over the black.
     * If this is set, levels are squared, which undoes that.
     */
    bool in_light;
    double slack_px; /* how far its sides may be from their steps */
    double noise_px; /* of a corner, along one axis */
    double support;  /* the least share of a side along which its step was found */
};

enum effort {
    EFFORT_SEARCH, /* a few points, and a loose fit */
    EFFORT_READ,   /* enough to read the marker */
    EFFORT_EXACT,
};

/*
 * `border` is the black border's share of the width, or less. False if a side has no step, and the
 * square is then unchanged.
 */
bool square_refine(struct square *square, const struct view *view, double border,
                   enum effort effort, const struct kernels *kernels);

/* As quad_reorder. */
struct square square_reorder(const struct square *square, size_t turns, bool mirrored);

#endif
