/*
 * A grey frame, seen through its lens. Squares are fitted in flat coordinates: the pixels that the
 * camera would give if its lens kept lines straight.
 */
#ifndef MARKERS_VIEW_H
#define MARKERS_VIEW_H

#include <playfield/kit/gray.h>
#include <playfield/kit/homography.h>
#include <playfield/kit/lens.h>

enum { CORNERS = 4 };

struct view {
    struct pf_gray picture;
    struct pf_lens lens; /* for the picture's size */
    bool distorts;
};

/* In flat coordinates. Side n runs from corner n to the next. */
struct quad {
    struct pf_vector corners[CORNERS];
};

struct view view_of(struct pf_gray picture, const struct pf_lens *lens);

static inline struct pf_vector view_ray(const struct view *view, struct pf_vector flat) {
    const struct pf_lens *lens = &view->lens;
    const double y = (flat.y - lens->center[1]) / lens->focal[1] / (1 + lens->stretch);
    const double x = (flat.x - lens->center[0]) / lens->focal[0] - lens->skew * y + lens->axis[0];
    return pf_xy(lens->mirrored ? -x : x, y + lens->axis[1]);
}

static inline struct pf_vector view_pixel(const struct view *view, struct pf_vector flat) {
    return view->distorts ? pf_lens_pixel(&view->lens, view_ray(view, flat)) : flat;
}

struct pf_vector view_flat(const struct view *view, struct pf_vector pixel);

/* See `in_light` of struct square. Middle grey stays as it is. */
static inline float light_of(float level) {
    return level * level / 128;
}

/* The level at a point of the unit square, which `map` takes to flat coordinates. */
static inline float view_sample(const struct view *view, const struct pf_homography *map, double u,
                                double v) {
    const struct pf_gray *picture = &view->picture;
    const struct pf_vector at = view_pixel(view, pf_homography_apply(map, pf_xy(u, v)));
    const float x = (float)pf_clamp(at.x, 0, picture->width - 1.01);
    const float y = (float)pf_clamp(at.y, 0, picture->height - 1.01);
    const uint8_t *top = pf_gray_row(*picture, (uint32_t)y) + (int32_t)x;
    const uint8_t *bottom = top + picture->stride;
    const float right = x - (float)(int32_t)x;
    const float upper = (float)top[0] + (float)(top[1] - top[0]) * right;
    const float lower = (float)bottom[0] + (float)(bottom[1] - bottom[0]) * right;
    return upper + (lower - upper) * (y - (float)(int32_t)y);
}

/* The mean distance of the two other corners from a side; negative if it runs anticlockwise. */
double quad_depth(const struct quad *quad, size_t side);

bool quad_is_convex_and_clockwise(const struct quad *quad);
struct pf_vector quad_middle(const struct quad *quad);

/* The root of the mean squared distance between their corners. */
double quad_distance(const struct quad *a, const struct quad *b);

struct quad quad_between(const struct quad *from, const struct quad *to, double amount);

/* Corner n of the result is corner n + `turns`, or with `mirrored`, corner `turns` - n. */
struct quad quad_reorder(const struct quad *quad, size_t turns, bool mirrored);

#endif
