/* From a camera's frame to a flat surface that it looks at, through a lens that bends lines. */
#ifndef PLAYFIELD_KIT_PLANE_MAP_H
#define PLAYFIELD_KIT_PLANE_MAP_H

#include <playfield/kit/homography.h>

#ifdef __cplusplus
extern "C" {
#endif

/* With fewer matches than this, the lens is taken to bend nothing. */
#define PF_LENS_MATCHES 9

/*
 * Radial distortion by the division model: what is seen at the distance r from `center` belongs at
 * r / (1 + k1 r^2 + k2 r^4). A barrel has a negative k1. Two terms of it follow a wide lens more
 * closely than two of a polynomial do. All zero bends nothing.
 */
struct pf_distortion {
    struct pf_vector center;
    double k1;
    double k2;
};

/* The divisor above. The model holds only where it is positive. */
static inline double pf_distortion_at(const struct pf_distortion *lens, struct pf_vector seen) {
    const struct pf_vector offset = pf_subtract(seen, lens->center);
    const double squared = pf_dot(offset, offset);
    return 1 + (lens->k1 + lens->k2 * squared) * squared;
}

static inline struct pf_vector pf_undistort(const struct pf_distortion *lens,
                                            struct pf_vector seen) {
    return pf_between(lens->center, seen, 1 / pf_distortion_at(lens, seen));
}

/* A position in 0..1 of a frame, as the map takes it: from the middle, in half diagonals. */
static inline struct pf_vector pf_frame_centered(struct pf_vector position, double aspect) {
    const double height = 2 / sqrt(1 + aspect * aspect);
    return pf_xy((position.x - 0.5) * height * aspect, (position.y - 0.5) * height);
}

/* Plain numbers with no padding, so it can be saved as it is. It holds at any resolution. */
struct pf_plane_map {
    struct pf_distortion lens;
    struct pf_homography perspective; /* of undistorted points */
};

static inline struct pf_vector pf_plane_map_apply(const struct pf_plane_map *map,
                                                  struct pf_vector seen) {
    return pf_homography_apply(&map->perspective, pf_undistort(&map->lens, seen));
}

/* False where the map means nothing: past the surface's horizon, or the reach of the lens. */
bool pf_plane_map_covers(const struct pf_plane_map *map, struct pf_vector seen);

/*
 * Each match goes from a point as pf_frame_centered gives it to the surface, in any one unit for x
 * and y. Spread them to the surface's edges and its middle. False as for pf_homography_fit.
 */
bool pf_plane_map_fit(struct pf_plane_map *map, const struct pf_match *matches, size_t count);

/* The same, but it fits the lens from six matches on: for asking which match spoils the rest. */
bool pf_plane_map_fit_lens(struct pf_plane_map *map, const struct pf_match *matches, size_t count);

#ifdef __cplusplus
}
#endif

#endif
