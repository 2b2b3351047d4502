#include <playfield/kit/plane_map.h>

#include <playfield/kit/least_squares.h>

/* The homography's entries come first, by rows. Its last is held, to fix its scale. */
enum { K1 = 8, K2, CENTER_X, CENTER_Y, PARAMETERS };
enum { EXPECTATIONS = 3, LEAST_LENS_MATCHES = 6 };

/*
 * Nine points barely decide k2 and the centre, so each is drawn toward zero by how far lenses
 * usually stray, weighed against how well a point can be placed.
 */
static const struct {
    double point; /* as a part of the points' mean distance from their centre */
    double k2;
    double center;
} SPREAD = {.point = 0.0008, .k2 = 0.05, .center = 0.04};

struct fitting {
    const struct pf_match *matches;
    size_t count;
    double noise;
    double last_entry;
};

static struct pf_plane_map map_of(const struct fitting *fitting, const double *values) {
    struct pf_plane_map map = {{{values[CENTER_X], values[CENTER_Y]}, values[K1], values[K2]}};
    for (size_t entry = 0; entry < K1; entry++) {
        map.perspective.rows[entry / 3][entry % 3] = values[entry];
    }
    map.perspective.rows[2][2] = fitting->last_entry;
    return map;
}

static void measure(const void *context, const double *values, double *residuals) {
    const struct fitting *fitting = context;
    const struct pf_plane_map map = map_of(fitting, values);
    for (size_t i = 0; i < fitting->count; i++) {
        const struct pf_match *match = &fitting->matches[i];
        const struct pf_vector miss = pf_subtract(pf_plane_map_apply(&map, match->from), match->to);
        *residuals++ = miss.x / fitting->noise;
        *residuals++ = miss.y / fitting->noise;
    }
    *residuals++ = values[K2] / SPREAD.k2;
    *residuals++ = values[CENTER_X] / SPREAD.center;
    *residuals = values[CENTER_Y] / SPREAD.center;
}

static double mean_reach(const struct pf_match *matches, size_t count) {
    struct pf_vector center = {0, 0};
    for (size_t i = 0; i < count; i++) {
        center = pf_advance(center, matches[i].to, 1 / (double)count);
    }
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += pf_distance(matches[i].to, center);
    }
    return sum / (double)count;
}

bool pf_plane_map_covers(const struct pf_plane_map *map, struct pf_vector seen) {
    const struct pf_distortion *lens = &map->lens;
    const struct pf_vector offset = pf_subtract(seen, lens->center);
    const double squared = pf_dot(offset, offset);
    /* Past this, points that are seen farther out would belong farther in. */
    const bool unfolded = (lens->k1 + 3 * lens->k2 * squared) * squared < 1;
    return unfolded && pf_distortion_at(lens, seen) > 0 &&
           pf_homography_depth(&map->perspective, pf_undistort(lens, seen)) > 0;
}

bool pf_plane_map_fit_lens(struct pf_plane_map *map, const struct pf_match *matches, size_t count) {
    struct pf_homography start;
    if (count < LEAST_LENS_MATCHES || !pf_homography_fit(&start, matches, count)) {
        return false;
    }
    double values[PARAMETERS] = {0};
    for (size_t entry = 0; entry < K1; entry++) {
        values[entry] = start.rows[entry / 3][entry % 3];
    }
    const double noise = SPREAD.point * mean_reach(matches, count);
    const struct fitting fitting = {matches, count, noise, start.rows[2][2]};
    const struct pf_problem problem = {PARAMETERS, 2 * count + EXPECTATIONS, measure, &fitting};
    bool is_possible = isfinite(pf_least_squares(&problem, values));
    *map = map_of(&fitting, values);
    for (size_t i = 0; i < count; i++) {
        is_possible &= pf_plane_map_covers(map, matches[i].from);
    }
    return is_possible;
}

bool pf_plane_map_fit(struct pf_plane_map *map, const struct pf_match *matches, size_t count) {
    if (count >= PF_LENS_MATCHES) {
        return pf_plane_map_fit_lens(map, matches, count);
    }
    *map = (struct pf_plane_map){0};
    return pf_homography_fit(&map->perspective, matches, count);
}
