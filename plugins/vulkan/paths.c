#include "paths.h"

/* Segments overlap by at least this, so that rounding leaves no crack between them. */
static const float seam_pixels = 0.03F;
/* A sharp corner's mitre is cut to its shorter edge, but to no less and no more than these. */
static const float shortest_cut_mitre = 1.5F;
static const float longest_mitre = 12;

static struct pf_point direction_of(const struct path *path, uint32_t segment) {
    return point_direction(path->points[segment % path->count],
                           path->points[(segment + 1) % path->count]);
}

static float length_of(const struct path *path, uint32_t segment) {
    const struct pf_point step =
        point_minus(path->points[(segment + 1) % path->count], path->points[segment % path->count]);
    return hypotf(step.x, step.y);
}

/* Each of two segments covers half of the wedge that opens on the outside of their joint. */
static float joint_overhang(struct pf_point before, struct pf_point after, float reach) {
    const float half_turn_sine = sqrtf(clamped((1 - point_dot(before, after)) / 2, 0, 1));
    return reach * half_turn_sine + seam_pixels;
}

void add_stroke(struct pen *pen, const struct path *path, float half_width) {
    const uint32_t segments = path->closed || path->count == 1 ? path->count : path->count - 1;
    const float reach = half_width + pen_margin(pen);
    const bool loops = path->closed && path->count > 1;
    struct pf_point along = direction_of(path, 0);
    float behind = loops ? joint_overhang(direction_of(path, segments - 1), along, reach) : reach;
    for (uint32_t segment = 0; segment < segments; segment++) {
        const struct pf_point from = path->points[segment];
        const struct pf_point step = point_minus(path->points[(segment + 1) % path->count], from);
        const struct pf_point next = direction_of(path, segment + 1);
        const float half_length = point_dot(step, along) / 2;
        const float ahead =
            loops || segment + 1 < segments ? joint_overhang(along, next, reach) : reach;
        pen_set_band(pen, (struct pf_point){half_length, 0}, half_width, NO_HOLE);
        pen_rectangle(pen, point_plus(from, point_times(step, 0.5F)), along,
                      (struct pf_point){-half_length - behind, -reach},
                      (struct pf_point){half_length + ahead, reach});
        along = next;
        behind = ahead;
    }
}

/* 1 for a path that runs clockwise on the screen, -1 for the other way, 0 if it has no area. */
static float winding_of(const struct path *path) {
    double twice_area = 0;
    for (uint32_t index = 1; index + 1 < path->count; index++) {
        twice_area += point_cross(point_minus(path->points[index], path->points[0]),
                                  point_minus(path->points[index + 1], path->points[0]));
    }
    return twice_area > 0 ? 1.0F : twice_area < 0 ? -1.0F : 0.0F;
}

/* The step from a corner to where both of its edges are one pixel further out. */
static struct pf_point mitre_at(const struct path *path, uint32_t index, float winding) {
    const struct pf_point sum =
        point_plus(direction_of(path, index + path->count - 1), direction_of(path, index));
    const float length = hypotf(sum.x, sum.y);
    if (length < 1e-6F) {
        return (struct pf_point){0, 0};
    }
    const float edge = fminf(length_of(path, index + path->count - 1), length_of(path, index));
    const float reach = fminf(2 / length, clamped(edge, shortest_cut_mitre, longest_mitre));
    return point_times((struct pf_point){sum.y, -sum.x}, winding * reach / length);
}

/* Each corner has two vertices: one within the path, and then one past it. */
struct fill {
    struct mesh *mesh;
    uint32_t first_vertex;
};

static void add_inner_triangle(void *context, uint32_t a, uint32_t b, uint32_t c) {
    const struct fill *fill = context;
    const uint32_t first = fill->first_vertex;
    mesh_triangle(fill->mesh, first + 2 * a, first + 2 * b, first + 2 * c);
}

/* A solid polygon half a pixel within the path, and a rim that fades out half a pixel past it. */
void add_fill(struct pen *pen, const struct path *path, struct pf_corner *corners,
              uint64_t *work_left) {
    const float winding = winding_of(path);
    if (winding == 0) {
        return;
    }
    pen_set_glow(pen, 0);
    pen_set_band(pen, (struct pf_point){0, 0}, 0.5F, NO_HOLE);
    struct fill fill = {pen->mesh, pen->mesh->vertex_count};
    for (uint32_t index = 0; index < path->count; index++) {
        const struct pf_point out = point_times(mitre_at(path, index, winding), 0.5F);
        const struct pf_point inner = point_minus(path->points[index], out);
        corners[index].point = pf_xy(inner.x, inner.y);
        pen_vertex(pen, inner, (struct pf_point){0, 0});
        pen_vertex(pen, point_plus(path->points[index], out), (struct pf_point){1, 0});
    }
    for (uint32_t index = 0; index < path->count; index++) {
        const uint32_t here = fill.first_vertex + 2 * index;
        const uint32_t next = fill.first_vertex + 2 * ((index + 1) % path->count);
        mesh_quad(pen->mesh, here, here + 1, next + 1, next);
    }
    pf_clip_ears(corners, path->count, winding, work_left, add_inner_triangle, &fill);
}

void draw_path(struct pen *pen, const struct path *path, struct pf_corner *corners,
               uint64_t *work_left) {
    if (path->count == 0) {
        return;
    }
    if (pen->shape->stroke > 0) {
        const float half_width = pen_use_stroke(pen);
        const bool solid = pen->ink.color.alpha == 1 && pen->ink.light[1] == 1 && pen->glow == 0;
        if (!solid && path->count > (path->closed ? 1U : 2U)) {
            pen_use_mask(pen);
        }
        add_stroke(pen, path, half_width);
    } else if (path->closed) {
        add_fill(pen, path, corners, work_left);
    }
    pen_end(pen);
}
