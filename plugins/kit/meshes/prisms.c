#include "builder.h"

#include <playfield/kit/ears.h>
#include <playfield/kit/geometry.h>

#include <stdlib.h>

/* Anticlockwise from above, with no point twice in a row. */
struct outline {
    struct pf_vector *points;
    uint32_t count;
    double height;
};

static void copy_outline(struct outline *copy, const struct pf_vector *points, uint32_t count) {
    double area = 0;
    for (uint32_t index = 0; index < count; index++) {
        area += pf_cross(pf_subtract(points[index], points[0]),
                         pf_subtract(points[(index + 1) % count], points[0]));
    }
    for (uint32_t step = 0; step < count; step++) {
        const uint32_t index = area < 0 ? count - 1 - step : step;
        if (pf_distance(points[index], points[(index + 1) % count]) > 0) {
            copy->points[copy->count++] = points[index];
        }
    }
}

static struct pf_vector point_at(const struct outline *outline, uint32_t index) {
    return outline->points[index % outline->count];
}

static void add_walls(const struct open_part *part, const struct outline *outline) {
    double length = 0;
    for (uint32_t index = 0; index < outline->count; index++) {
        length += pf_distance(point_at(outline, index), point_at(outline, index + 1));
    }
    double along = 0;
    for (uint32_t index = 0; index < outline->count; index++) {
        const struct pf_vector ends[2] = {point_at(outline, index), point_at(outline, index + 1)};
        const double places[2] = {along, along + pf_distance(ends[0], ends[1]) / length};
        const struct pf_vector3 normal = pf_xyz(ends[1].y - ends[0].y, ends[0].x - ends[1].x, 0);
        const uint32_t first = part->builder->vertex_count;
        for (size_t corner = 0; corner < 4; corner++) {
            const struct pf_vector end = ends[corner % 2];
            pf_part_vertex(part, pf_xyz(end.x, end.y, corner < 2 ? 0 : outline->height), normal,
                           pf_xy(places[corner % 2], corner < 2 ? 1 : 0));
        }
        pf_part_band(part, first, first + 2, 1);
        along = places[1];
    }
}

/* For each point, a vertex of the top and then one of the bottom. */
static void add_lid_vertices(const struct open_part *part, const struct outline *outline) {
    struct pf_box box = {outline->points[0], outline->points[0]};
    for (uint32_t index = 1; index < outline->count; index++) {
        box.low = pf_box_around(box.low, outline->points[index], 0).low;
        box.high = pf_box_around(box.high, outline->points[index], 0).high;
    }
    const struct pf_vector size = pf_subtract(box.high, box.low);
    for (uint32_t index = 0; index < outline->count; index++) {
        const struct pf_vector point = outline->points[index];
        const struct pf_vector place = {pf_clamp((point.x - box.low.x) / size.x, 0, 1),
                                        pf_clamp((box.high.y - point.y) / size.y, 0, 1)};
        pf_part_vertex(part, pf_xyz(point.x, point.y, outline->height), pf_xyz(0, 0, 1), place);
        pf_part_vertex(part, pf_xyz(point.x, point.y, 0), pf_xyz(0, 0, -1),
                       pf_xy(1 - place.x, place.y));
    }
}

struct lids {
    const struct open_part *part;
    uint32_t first_vertex;
};

static void add_lid_triangles(void *context, uint32_t a, uint32_t b, uint32_t c) {
    const struct lids *lids = context;
    const uint32_t top = lids->first_vertex;
    const uint32_t bottom = top + 1;
    pf_part_triangle(lids->part, top + 2 * a, top + 2 * b, top + 2 * c);
    pf_part_triangle(lids->part, bottom + 2 * c, bottom + 2 * b, bottom + 2 * a);
}

static void add_lids(const struct open_part *part, const struct outline *outline,
                     struct pf_corner *corners) {
    struct lids lids = {part, part->builder->vertex_count};
    add_lid_vertices(part, outline);
    for (uint32_t index = 0; index < outline->count; index++) {
        corners[index].point = outline->points[index];
    }
    uint64_t work_left = UINT64_MAX;
    pf_clip_ears(corners, outline->count, 1, &work_left, add_lid_triangles, &lids);
}

void pf_builder_prism(struct pf_builder *builder, const struct pf_part *part,
                      const struct pf_vector *outline, uint32_t count, double height) {
    if (count < 3) {
        return;
    }
    const struct open_part open = pf_part_begin(builder, part);
    struct outline copy = {.points = calloc(count, sizeof *outline), .height = height};
    struct pf_corner *corners = calloc(count, sizeof *corners);
    if (copy.points && corners) {
        copy_outline(&copy, outline, count);
    } else {
        builder->failed = true;
    }
    if (copy.count >= 3) {
        add_walls(&open, &copy);
        add_lids(&open, &copy, corners);
    }
    free(copy.points);
    free(corners);
    pf_part_end(&open);
}
