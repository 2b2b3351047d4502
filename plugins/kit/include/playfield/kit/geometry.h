/* Segments, boxes and swept circles. A segment may have no length. */
#ifndef PLAYFIELD_KIT_GEOMETRY_H
#define PLAYFIELD_KIT_GEOMETRY_H

#include <playfield/kit/vector.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

struct pf_segment {
    struct pf_vector from;
    struct pf_vector to;
};

struct pf_box {
    struct pf_vector low;
    struct pf_vector high;
};

/* A circle that moves by `travel`. */
struct pf_sweep {
    struct pf_vector start;
    struct pf_vector travel;
    double radius;
};

struct pf_hit {
    double fraction;         /* of the travel */
    struct pf_vector normal; /* of length 1, toward the moving circle */
};

/* The box that holds both points, and `margin` more on every side. */
static inline struct pf_box pf_box_around(struct pf_vector a, struct pf_vector b, double margin) {
    const struct pf_box box = {{pf_min(a.x, b.x) - margin, pf_min(a.y, b.y) - margin},
                               {pf_max(a.x, b.x) + margin, pf_max(a.y, b.y) + margin}};
    return box;
}

/* The box, grown to hold the point. */
static inline struct pf_box pf_box_with(struct pf_box box, struct pf_vector point) {
    const struct pf_box grown = {{pf_min(box.low.x, point.x), pf_min(box.low.y, point.y)},
                                 {pf_max(box.high.x, point.x), pf_max(box.high.y, point.y)}};
    return grown;
}

static inline bool pf_boxes_meet(struct pf_box a, struct pf_box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline struct pf_vector pf_nearest_on_segment(struct pf_segment segment,
                                                     struct pf_vector point) {
    const struct pf_vector span = pf_subtract(segment.to, segment.from);
    const double along = pf_dot(pf_subtract(point, segment.from), span);
    if (along <= 0) {
        return segment.from;
    }
    const double whole = pf_dot(span, span);
    return along >= whole ? segment.to : pf_advance(segment.from, span, along / whole);
}

/* Summed over a polygon's edges, this says how often it winds round `point`: 0 is outside. */
static inline int pf_winding(struct pf_segment edge, struct pf_vector point) {
    const bool downward = edge.from.y <= point.y;
    if (downward == (edge.to.y <= point.y)) {
        return 0;
    }
    const double side = pf_cross(pf_subtract(edge.to, edge.from), pf_subtract(point, edge.from));
    if (downward) {
        return side > 0 ? 1 : 0;
    }
    return side < 0 ? -1 : 0;
}

/*
 * If the circle runs into the thing before `hit->fraction`, these set `hit` and return true. So
 * start with a fraction of 1 and try everything, to be left with the first. A circle that touches
 * or overlaps already hits at 0 if it is closing in, and is free to leave.
 *
 * For two moving circles, sweep the sum of their radii and the difference of their travels.
 */
bool pf_sweep_point(const struct pf_sweep *sweep, struct pf_vector point, struct pf_hit *hit);
bool pf_sweep_segment(const struct pf_sweep *sweep, struct pf_segment segment, struct pf_hit *hit);
/* The walls of a box, from inside. */
bool pf_sweep_walls(const struct pf_sweep *sweep, struct pf_box box, struct pf_hit *hit);

#ifdef __cplusplus
}
#endif

#endif
