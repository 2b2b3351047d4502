#include "view.h"

struct view view_of(struct pf_gray picture, const struct pf_lens *lens) {
    return (struct view){picture, *lens, pf_lens_distorts(lens)};
}

struct pf_vector view_flat(const struct view *view, struct pf_vector pixel) {
    if (!view->distorts) {
        return pixel;
    }
    struct pf_lens straight = view->lens;
    for (size_t term = 0; term < PF_LENS_TERMS; term++) {
        straight.distortion[term] = 0;
    }
    return pf_lens_pixel(&straight, pf_lens_ray(&view->lens, pixel));
}

double quad_depth(const struct quad *quad, size_t side) {
    const struct pf_vector from = quad->corners[side];
    const struct pf_vector along = pf_subtract(quad->corners[(side + 1) % CORNERS], from);
    const struct pf_vector opposite =
        pf_between(quad->corners[(side + 2) % CORNERS], quad->corners[(side + 3) % CORNERS], 0.5);
    return pf_cross(pf_direction(along), pf_subtract(opposite, from));
}

bool quad_is_convex_and_clockwise(const struct quad *quad) {
    for (size_t corner = 0; corner < CORNERS; corner++) {
        const struct pf_vector next = quad->corners[(corner + 1) % CORNERS];
        const struct pf_vector in = pf_subtract(next, quad->corners[corner]);
        if (!(pf_cross(in, pf_subtract(quad->corners[(corner + 2) % CORNERS], next)) > 0)) {
            return false;
        }
    }
    return true;
}

struct pf_vector quad_middle(const struct quad *quad) {
    const struct pf_vector *at = quad->corners;
    return pf_scale(pf_add(pf_add(at[0], at[1]), pf_add(at[2], at[3])), 1.0 / CORNERS);
}

double quad_distance(const struct quad *a, const struct quad *b) {
    double sum = 0;
    for (size_t corner = 0; corner < CORNERS; corner++) {
        const struct pf_vector step = pf_subtract(a->corners[corner], b->corners[corner]);
        sum += pf_dot(step, step);
    }
    return sqrt(sum / CORNERS);
}

struct quad quad_reorder(const struct quad *quad, size_t turns, bool mirrored) {
    struct quad result;
    for (size_t corner = 0; corner < CORNERS; corner++) {
        result.corners[corner] =
            quad->corners[(turns + (mirrored ? CORNERS - corner : corner)) % CORNERS];
    }
    return result;
}

struct quad quad_between(const struct quad *from, const struct quad *to, double amount) {
    struct quad result;
    for (size_t corner = 0; corner < CORNERS; corner++) {
        result.corners[corner] = pf_between(from->corners[corner], to->corners[corner], amount);
    }
    return result;
}
