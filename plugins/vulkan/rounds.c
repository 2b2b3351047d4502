#include "rounds.h"

#include "paths.h"

enum { MOST_STEPS = 256 };

/* Below this reach, more triangles cost more than the pixels that they save. */
static const float smallest_hugged_pixels = 14;
static const float smallest_hole_pixels = 8;
/* How far a polygon may stray from the circle that it stands for, or only wraps. */
static const float drawn_error_pixels = 0.05F;
static const float wrapped_error_pixels = 1.5F;

static uint32_t steps_for(float sweep, float radius, float error) {
    const float step = fminf(sqrtf(8 * error / fmaxf(radius, error)), TURN / 8);
    return (uint32_t)clamped(ceilf(fabsf(sweep) / step), 1, MOST_STEPS);
}

/* Joins pairs of an inner and an outer vertex. */
struct strip {
    bool started;
    uint32_t inner;
    uint32_t outer;
};

static void extend_strip(struct pen *pen, struct strip *strip, struct pf_point inner,
                         struct pf_point outer) {
    const struct strip next = {true, pen_vertex(pen, inner, inner), pen_vertex(pen, outer, outer)};
    if (strip->started) {
        mesh_quad(pen->mesh, strip->inner, strip->outer, next.outer, next.inner);
    }
    *strip = next;
}

/* Covers what lies between `hole` and `reach` pixels from a box; `hole` may lie within it. */
static void wrap_box(struct pen *pen, struct pf_point half, float reach, float hole) {
    static const struct pf_point signs[4] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    const bool hollow = fminf(half.x, half.y) + hole > smallest_hole_pixels;
    const uint32_t steps = steps_for(TURN / 4, reach, wrapped_error_pixels);
    const float step = TURN / 4 / (float)steps;
    const float outer_radius = reach / cosf(step / 2);
    const bool is_circle = half.x == 0 && half.y == 0;

    struct strip strip = {0};
    for (uint32_t index = 0; index <= 4 * (steps + 1); index++) {
        const uint32_t corner = index / (steps + 1) % 4;
        const uint32_t turned = index % (steps + 1);
        if (is_circle && turned == steps) {
            continue;
        }
        const struct pf_point sign = signs[corner];
        const struct pf_point pivot = {sign.x * half.x, sign.y * half.y};
        const struct pf_point out = point_at_angle((float)(corner * steps + turned) * step, 1);
        const struct pf_point inner = point_plus(pivot, point_times(hole > 0 ? out : sign, hole));
        extend_strip(pen, &strip, hollow ? inner : (struct pf_point){0, 0},
                     point_plus(pivot, point_times(out, outer_radius)));
    }
}

/* The shape's edge lies `radius` from a box of half this size. */
static void draw_rounded(struct pen *pen, struct pf_point half, float radius) {
    float outer = radius;
    float inner = NO_HOLE;
    if (pen->shape->stroke > 0) {
        const float half_stroke = pen_use_stroke(pen);
        outer = radius + half_stroke;
        inner = radius - half_stroke;
    } else {
        /* As with thin strokes: what is under a pixel is drawn a pixel large, and fainter. */
        const struct pf_point size = {2 * (half.x + radius), 2 * (half.y + radius)};
        pen->ink.light[1] = fminf(size.x, 1) * fminf(size.y, 1);
        half = (struct pf_point){fmaxf(half.x, 0.5F - radius), fmaxf(half.y, 0.5F - radius)};
    }
    pen_set_band(pen, half, outer, inner);

    const float reach = outer + pen_margin(pen);
    const float hole = inner - pen_margin(pen);
    if (reach < smallest_hugged_pixels && fminf(half.x, half.y) + hole <= smallest_hole_pixels) {
        const struct pf_point high = {half.x + reach, half.y + reach};
        pen_rectangle(pen, (struct pf_point){0, 0}, (struct pf_point){1, 0}, point_times(high, -1),
                      high);
    } else {
        wrap_box(pen, half, reach, hole);
    }
    pen_end(pen);
}

/* A part of a ring, and a disc at each end. */
static void draw_arc(struct pen *pen, float radius, float sweep) {
    const struct pf_point no_box = {0, 0};
    const float half_stroke = pen_use_stroke(pen);
    const float reach = half_stroke + pen_margin(pen);
    const uint32_t steps = steps_for(sweep, radius + reach, wrapped_error_pixels);
    const float step = sweep / (float)steps;
    pen_use_mask(pen);

    pen_set_band(pen, no_box, radius + half_stroke, radius - half_stroke);
    struct strip strip = {0};
    for (uint32_t index = 0; index <= steps; index++) {
        const struct pf_point out = point_at_angle((float)index * step, 1);
        extend_strip(pen, &strip, point_times(out, fmaxf(radius - reach, 0)),
                     point_times(out, (radius + reach) / cosf(step / 2)));
    }

    pen_set_band(pen, no_box, half_stroke, NO_HOLE);
    const float ends[2] = {0, sweep};
    for (size_t end = 0; end < 2; end++) {
        pen_rectangle(pen, point_at_angle(ends[end], radius), (struct pf_point){1, 0},
                      (struct pf_point){-reach, -reach}, (struct pf_point){reach, reach});
    }
    pen_end(pen);
}

static void draw_slice(struct pen *pen, float radius, float sweep) {
    struct pf_point points[MOST_STEPS + 2] = {{0, 0}};
    struct pf_corner corners[MOST_STEPS + 2];
    const uint32_t steps = steps_for(sweep, radius, drawn_error_pixels);
    for (uint32_t index = 0; index <= steps; index++) {
        points[index + 1] = point_at_angle(sweep * (float)index / (float)steps, radius);
    }
    const struct path path = {points, steps + 2, true};
    if (pen->glow > 0) {
        pen_use_mask(pen);
        add_stroke(pen, &path, 0);
    }
    uint64_t work_left = (uint64_t)path.count * path.count;
    add_fill(pen, &path, corners, &work_left);
    pen_end(pen);
}

void draw_circle(struct pen *pen) {
    const struct pf_shape *shape = pen->shape;
    const float radius = shape->width * pen->scale / 2;
    if (radius <= 0) {
        return;
    }
    if (shape->sweep == 0 || fabsf(shape->sweep) >= TURN) {
        draw_rounded(pen, (struct pf_point){0, 0}, radius);
    } else if (shape->stroke > 0) {
        draw_arc(pen, radius, shape->sweep);
    } else {
        draw_slice(pen, radius, shape->sweep);
    }
}

void draw_box(struct pen *pen) {
    const struct pf_shape *shape = pen->shape;
    const struct pf_point half = {shape->width * pen->scale / 2, shape->height * pen->scale / 2};
    const float least_half = fminf(half.x, half.y);
    if (least_half <= 0) {
        return;
    }
    const float radius = clamped(shape->corner_radius * pen->scale, 0, least_half);
    draw_rounded(pen, (struct pf_point){half.x - radius, half.y - radius}, radius);
}
