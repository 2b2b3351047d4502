/* Where an object lies. Ticks read this, so it uses only arithmetic that replays exactly. */
#include "parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUARTER_STEPS = 8,
    ELLIPSE_POINTS = 4 * QUARTER_STEPS,
    CAPSULE_POINTS = ELLIPSE_POINTS + 2,
};

static bool take_number(const char **text, char separator, double *number) {
    char *end = NULL;
    *number = strtod(*text, &end);
    const bool is_number = end != *text && fabs(*number) <= LARGEST_NUMBER;
    *text = end + (*end == separator);
    return is_number && (*end == separator || (*end == 0 && separator == ' '));
}

bool pf_reader_points(struct reader *reader, const struct element *shape, struct draft *draft) {
    const char *text = pf_element_text(shape, "points", "");
    size_t commas = 0;
    for (const char *at = strchr(text, ','); at; at = strchr(at + 1, ',')) {
        commas++;
    }
    struct pf_vector *points = pf_reader_borrow(reader, commas + 1, sizeof *points);
    draft->points = points;
    draft->point_count = 0;
    while (points && text[strspn(text, " ")]) {
        struct pf_vector *point = &points[draft->point_count++];
        if (!take_number(&text, ',', &point->x) || !take_number(&text, ' ', &point->y)) {
            return pf_reader_refuse(
                reader, "its point %u is not two numbers from -%d to %d; draw it again in Tiled",
                draft->point_count, LARGEST_NUMBER, LARGEST_NUMBER);
        }
    }
    return points;
}

static uint32_t trace_box(struct pf_vector low, struct pf_vector size, struct pf_vector *points) {
    points[0] = low;
    points[1] = pf_xy(low.x + size.x, low.y);
    points[2] = pf_add(low, size);
    points[3] = pf_xy(low.x, low.y + size.y);
    return 4;
}

static uint32_t trace_ellipse(struct pf_vector size, struct pf_vector *points) {
    const struct pf_vector half = pf_scale(size, 0.5);
    for (uint32_t step = 0; step < ELLIPSE_POINTS; step++) {
        points[step] = pf_add(half, times(half, pf_polar(PF_TURN * step / ELLIPSE_POINTS, 1)));
    }
    return ELLIPSE_POINTS;
}

static uint32_t trace_capsule(struct pf_vector size, struct pf_vector *points) {
    const struct pf_vector half = pf_scale(size, 0.5);
    const double radius = pf_min(half.x, half.y);
    const struct pf_vector to_end = {half.x - radius, half.y - radius};
    const double start = size.x >= size.y ? -PF_PI / 2 : 0;
    for (uint32_t step = 0; step < CAPSULE_POINTS / 2; step++) {
        const struct pf_vector out =
            pf_add(to_end, pf_polar(start + PF_TURN * step / ELLIPSE_POINTS, radius));
        points[step] = pf_add(half, out);
        points[step + CAPSULE_POINTS / 2] = pf_subtract(half, out);
    }
    return CAPSULE_POINTS;
}

static uint32_t trace_tile(const struct store *store, const struct pf_map_object *object,
                           struct pf_vector *points) {
    const struct pf_map_tile *tile =
        (const struct pf_map_tile *)store->tiles.items + (object->cell & PF_CELL_TILE) - 1;
    const struct pf_map_tileset *tileset =
        (const struct pf_map_tileset *)store->tilesets.items + tile->tileset;
    const struct pf_vector scale = {object->size.x / tile->region.width,
                                    object->size.y / tile->region.height};
    const struct pf_vector low =
        pf_subtract(times(tileset->offset, scale), times(tileset->alignment, object->size));
    return trace_box(low, object->size, points);
}

/* From the object's position, before it is turned. */
static uint32_t trace(const struct store *store, const struct pf_map_object *object,
                      struct pf_vector points[CAPSULE_POINTS]) {
    switch (object->shape) {
    case PF_MAP_RECTANGLE:
    case PF_MAP_TEXT:
        return trace_box(pf_xy(0, 0), object->size, points);
    case PF_MAP_ELLIPSE:
        return trace_ellipse(object->size, points);
    case PF_MAP_CAPSULE:
        return trace_capsule(object->size, points);
    case PF_MAP_TILE:
        return trace_tile(store, object, points);
    default:
        points[0] = pf_xy(0, 0);
        return 1;
    }
}

bool pf_reader_outline(struct reader *reader, struct draft *draft, struct pf_vector offset) {
    struct pf_map_object *object = &draft->object;
    struct pf_vector traced[CAPSULE_POINTS];
    const bool is_drawn = object->shape == PF_MAP_POLYGON || object->shape == PF_MAP_POLYLINE;
    const bool has_points = is_drawn && draft->point_count > 0;
    const struct pf_vector *points = has_points ? draft->points : traced;
    const uint32_t count = has_points ? draft->point_count : trace(reader->store, object, traced);
    struct pf_vector *outline = pf_reader_keep(reader, count, sizeof *outline);
    const struct pf_vector origin = pf_add(object->position, offset);
    const struct pf_vector turn = turn_of(object->angle);
    for (uint32_t index = 0; outline && index < count; index++) {
        outline[index] = pf_add(origin, turned(points[index], turn));
    }
    object->outline = outline;
    object->outline_count = count;
    return outline;
}
