#include "shape.h"

#include <math.h>

void shape_draw(struct shape *shape, struct contours *contours, const struct blob *blob,
                const struct shape_tolerances *tolerances) {
    const uint32_t count = contours_trace(contours, blob);
    polygon_simplify(&shape->polygon, contours->kernels, contours->points, count,
                     tolerances->polygon);
    shape->blob = *blob;
    shape->checked_area = blob->area;
}

static bool vertices_lie_on_edges(const struct polygon *polygon, const struct mask *mask,
                                  int32_t reach) {
    for (uint32_t i = 0; i < polygon->count; i++) {
        const struct point vertex = polygon->vertices[i];
        if (!mask_has_edge_near(mask, vertex.x / 2, vertex.y / 2, reach)) {
            return false;
        }
    }
    return true;
}

static uint32_t next_vertex(const struct polygon *polygon, uint32_t vertex) {
    return vertex + 1 < polygon->count ? vertex + 1 : 0;
}

static bool is_near_side(const struct polygon *polygon, uint32_t side, struct point point,
                         float reach) {
    const struct point from = polygon->vertices[side];
    const struct point to = polygon->vertices[next_vertex(polygon, side)];
    const int32_t run = to.x - from.x;
    const int32_t rise = to.y - from.y;
    const int32_t x = point.x - from.x;
    const int32_t y = point.y - from.y;
    const int32_t length_squared = run * run + rise * rise;
    const int32_t along = x * run + y * rise;
    const float beyond = (float)(along - clamp_int(along, 0, length_squared));
    const float aside = (float)(x * rise - y * run);
    return beyond * beyond + aside * aside <= reach * reach * (float)length_squared;
}

/* Both run the same way round, so a point is nearly always by the last side or the next. */
static bool contour_follows_polygon(const struct polygon *polygon, const struct point *contour,
                                    uint32_t count, float reach_pixels) {
    uint32_t side = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t first_tried = side;
        while (!is_near_side(polygon, side, contour[i], 2 * reach_pixels)) {
            side = next_vertex(polygon, side);
            if (side == first_tried) {
                return false;
            }
        }
    }
    return true;
}

bool shape_fits(struct shape *shape, struct contours *contours, const struct mask *mask,
                const struct blob *blob, const struct shape_tolerances *tolerances) {
    const float shift_x = blob->center_x - shape->blob.center_x;
    const float shift_y = blob->center_y - shape->blob.center_y;
    if (shift_x * shift_x + shift_y * shift_y > tolerances->center * tolerances->center ||
        !vertices_lie_on_edges(&shape->polygon, mask, tolerances->edge)) {
        return false;
    }
    /* A bump or a dent between the vertices takes longer to find, but it changes the area. */
    const float reach = (float)tolerances->edge + tolerances->polygon;
    if (fabsf(blob->area - shape->checked_area) < reach * reach) {
        return true;
    }
    shape->checked_area = blob->area;
    const uint32_t count = contours_trace(contours, blob);
    return contour_follows_polygon(&shape->polygon, contours->points, count, reach);
}
