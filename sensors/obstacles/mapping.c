#include "mapping.h"

#include <string.h>

_Static_assert(POLYGON_MAX_VERTICES <= PF_OUTLINE_VERTICES, "a polygon must fit in an outline");

/* From pixels to what the plane map takes. */
struct centring {
    struct pf_vector origin;
    struct pf_vector step;
};

/* By the calibration's own aspect ratio, so that a frame of any size is stretched over it. */
static struct centring centring_of(const struct mapping *mapping) {
    const struct calibration *calibration = &mapping->calibration;
    const double aspect = (double)calibration->frame_width / calibration->frame_height;
    const struct pf_vector origin = pf_frame_centered(pf_xy(0, 0), aspect);
    return (struct centring){
        origin, {-2 * origin.x / mapping->frame_width, -2 * origin.y / mapping->frame_height}};
}

static struct pf_vector centered(const struct centring *centring, double x, double y) {
    return pf_add(centring->origin, pf_xy(x * centring->step.x, y * centring->step.y));
}

struct pf_vector mapping_place(const struct calibration *calibration, struct pf_vector in_frame) {
    const double aspect = (double)calibration->frame_width / calibration->frame_height;
    return pf_plane_map_apply(&calibration->map, pf_frame_centered(in_frame, aspect));
}

size_t mapping_mark_table(const struct mapping *mapping, struct mask *mask) {
    const struct pf_plane_map *map = &mapping->calibration.map;
    const struct centring centring = centring_of(mapping);
    size_t count = 0;
    for (uint32_t y = 0; y < mapping->frame_height; y++) {
        uint64_t *words = mask_row(mask, y);
        for (uint32_t x = 0; x < mapping->frame_width; x++) {
            const struct pf_vector seen = centered(&centring, x + 0.5, y + 0.5);
            const struct pf_vector place = pf_plane_map_apply(map, seen);
            if (place.x >= 0 && place.x <= 1 && place.y >= 0 && place.y <= 1 &&
                pf_plane_map_covers(map, seen)) {
                words[x / WORD_PIXELS] |= UINT64_C(1) << (x % WORD_PIXELS);
                count++;
            }
        }
    }
    return count;
}

/* A polygon's vertices are in half pixels. */
static void map_plainly(const struct mapping *mapping, const struct polygon *polygon,
                        float *points) {
    for (size_t i = 0; i < polygon->count; i++) {
        *points++ = (float)polygon->vertices[i].x / (float)(2 * mapping->frame_width);
        *points++ = (float)polygon->vertices[i].y / (float)(2 * mapping->frame_height);
    }
}

/* Where the table's edge cuts an object, its outline may reach half a pixel past that edge. */
static void map_calibrated(const struct mapping *mapping, const struct polygon *polygon,
                           float *points) {
    const struct centring centring = centring_of(mapping);
    for (size_t i = 0; i < polygon->count; i++) {
        const struct point vertex = polygon->vertices[i];
        const struct pf_vector seen = centered(&centring, vertex.x / 2.0, vertex.y / 2.0);
        const struct pf_vector place = pf_plane_map_apply(&mapping->calibration.map, seen);
        *points++ = (float)pf_clamp(place.x, 0, 1);
        *points++ = (float)pf_clamp(place.y, 0, 1);
    }
}

void mapping_outline(const struct mapping *mapping, const struct polygon *polygon,
                     struct pf_outline *outline) {
    /* Equal outlines have equal bytes. */
    memset(outline->points, 0, sizeof outline->points);
    outline->points_count = 2 * polygon->count;
    if (mapping->calibration.coins > 0) {
        map_calibrated(mapping, polygon, outline->points);
    } else {
        map_plainly(mapping, polygon, outline->points);
    }
}
