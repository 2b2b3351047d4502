/* Reads levels off a square that may be a marker, and checks what all markers have: the border. */
#ifndef MARKERS_FACE_H
#define MARKERS_FACE_H

#include "edges.h"

/* As many cells a side as a pattern is glanced at with, which is more than any family has. */
enum { MOST_GLANCED_SIDE = 7 };

/* Why a square is no marker. The later, the nearer it came to being one. */
enum verdict {
    VERDICT_NO_EDGES,
    VERDICT_FAINT,
    VERDICT_NO_MARGIN,
    VERDICT_NO_BORDER,
    VERDICT_BLANK,
    VERDICT_UNKNOWN,
    VERDICT_UNCLEAR,
    VERDICT_MARKER,
    VERDICT_COUNT,
};

/* Lengths are shares of the square's width. */
struct face {
    const struct view *view;
    struct pf_homography map; /* from the unit square, whose corner 0, 0 is the square's first */
    bool in_light;
    double support;
    double blur[2]; /* across and down */
    double pixel[2];
};

/* Under a shadow's edge, these are the lightest black and the darkest white. */
struct levels {
    float black;
    float white;
};

struct face face_of(const struct view *view, const struct square *square, bool mirrored);

static inline float face_sample(const struct face *face, double u, double v) {
    const float level = view_sample(face->view, &face->map, u, v);
    return face->in_light ? light_of(level) : level;
}

/* A quick test of a rough square: is anything in its grid lighter than its border? */
bool face_glance(const struct view *view, const struct square *square, double ratio, uint32_t side);

/* VERDICT_MARKER if a black border of this width lies on white. */
enum verdict face_measure(const struct face *face, double border, struct levels *levels);

/* The usual levels of the border and the margin, if up to half of each is hidden. */
bool face_measure_loosely(const struct face *face, double border, struct levels *levels);

/* How much of a level this far from a step comes from the step's other side. */
float blur_leak(double distance, double blur);

static inline float levels_middle(struct levels levels) {
    return (levels.black + levels.white) / 2;
}

#endif
