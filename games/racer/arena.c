#include "arena.h"

#include <string.h>

/* Vertices are kept within this many tables of the real one, where a float is still exact enough.
 */
static const double farthest_tables = 100;

static void convert(const struct arena *arena, const struct pf_outline *outline,
                    struct obstacle *obstacle) {
    const uint32_t count = outline->points_count / 2;
    obstacle->count = count < PF_OUTLINE_VERTICES ? count : PF_OUTLINE_VERTICES;
    for (size_t index = 0; index < obstacle->count; index++) {
        const double x = pf_clamp(outline->points[2 * index], -farthest_tables, farthest_tables);
        const double y =
            pf_clamp(outline->points[2 * index + 1], -farthest_tables, farthest_tables);
        obstacle->vertices[index].x = (float)(x * arena->size.x);
        obstacle->vertices[index].y = (float)(y * arena->size.y);
    }
}

/* Gives a source `wanted` places from `*first` on, or as many as fit. Returns how many. */
static uint32_t make_room(struct arena *arena, uint32_t source, uint32_t wanted, uint32_t *first) {
    uint32_t start = 0;
    while (start < arena->count && arena->obstacles[start].source < source) {
        start++;
    }
    uint32_t end = start;
    while (end < arena->count && arena->obstacles[end].source == source) {
        end++;
    }
    const uint32_t after = arena->count - end;
    const uint32_t room = MOST_OBSTACLES - start - after;
    const uint32_t given = wanted < room ? wanted : room;
    if (start + given != end) {
        memmove(&arena->obstacles[start + given], &arena->obstacles[end],
                after * sizeof *arena->obstacles);
    }
    arena->count = start + given + after;
    *first = start;
    return given;
}

static bool has_vertices(const struct pf_outline *outline) {
    return outline->points_count >= 2;
}

bool arena_receive(struct arena *arena, const struct pf_message *outlines) {
    uint32_t wanted = 0;
    for (uint32_t index = 0; index < outlines->count; index++) {
        wanted += has_vertices(pf_record(outlines, index));
    }
    const uint32_t count_before = arena->count;
    uint32_t place = 0;
    const uint32_t given = make_room(arena, outlines->source, wanted, &place);
    const uint32_t end = place + given;
    bool changed = arena->count != count_before;
    for (uint32_t index = 0; place < end; index++) {
        const struct pf_outline *outline = pf_record(outlines, index);
        if (!has_vertices(outline)) {
            continue;
        }
        struct obstacle fresh;
        fresh.source = outlines->source;
        convert(arena, outline, &fresh);
        const size_t bytes = obstacle_bytes(fresh.count);
        changed = changed || memcmp(&arena->obstacles[place], &fresh, bytes) != 0;
        memcpy(&arena->obstacles[place++], &fresh, bytes);
    }
    if (changed) {
        arena_refresh(arena);
    }
    return changed;
}

void arena_refresh(struct arena *arena) {
    for (uint32_t index = 0; index < arena->count; index++) {
        const struct obstacle *obstacle = &arena->obstacles[index];
        struct pf_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
        for (uint32_t vertex = 0; vertex < obstacle->count; vertex++) {
            const struct pf_point point = obstacle->vertices[vertex];
            box.low = pf_xy(pf_min(box.low.x, point.x), pf_min(box.low.y, point.y));
            box.high = pf_xy(pf_max(box.high.x, point.x), pf_max(box.high.y, point.y));
        }
        arena->boxes[index] = box;
    }
    arena->revision++;
}

struct overlap arena_obstacle_overlap(const struct arena *arena, uint32_t index,
                                      struct pf_vector center, double radius) {
    if (!pf_boxes_meet(arena->boxes[index], pf_box_around(center, center, radius))) {
        return (struct overlap){0};
    }
    const struct obstacle *obstacle = &arena->obstacles[index];
    struct pf_vector nearest = {0, 0};
    double nearest_squared = INFINITY;
    int winding = 0;
    for (uint32_t vertex = 0; vertex < obstacle->count; vertex++) {
        const struct pf_segment edge = obstacle_edge(obstacle, vertex);
        const struct pf_vector offset = pf_subtract(center, pf_nearest_on_segment(edge, center));
        winding += pf_winding(edge, center);
        if (pf_dot(offset, offset) < nearest_squared) {
            nearest_squared = pf_dot(offset, offset);
            nearest = offset;
        }
    }
    const double side = winding != 0 ? -1 : 1;
    return (struct overlap){
        .depth = pf_max(radius - side * sqrt(nearest_squared), 0),
        .way_out = pf_scale(pf_direction(nearest), side),
    };
}

/* Deep in a solid it says less than the truth, and knows no way out. */
static struct overlap solid_overlap(const struct zones *solids, struct pf_vector center,
                                    double radius) {
    struct pf_vector offset = {0, 0};
    const bool is_near = zones_offset(solids, center, radius, &offset);
    if (zones_contain(solids, center)) {
        return (struct overlap){radius + pf_length(offset), pf_scale(pf_direction(offset), -1)};
    }
    return (struct overlap){is_near ? radius - pf_length(offset) : 0, pf_direction(offset)};
}

struct overlap arena_overlap(const struct arena *arena, struct pf_vector center, double radius) {
    const struct pf_vector on_table = {pf_clamp(center.x, radius, arena->size.x - radius),
                                       pf_clamp(center.y, radius, arena->size.y - radius)};
    const struct pf_vector way_back = pf_subtract(on_table, center);
    struct overlap deepest = {pf_length(way_back), pf_direction(way_back)};
    if (arena->solids) {
        const struct overlap solid = solid_overlap(arena->solids, center, radius);
        deepest = solid.depth > deepest.depth ? solid : deepest;
    }
    for (uint32_t index = 0; index < arena->count; index++) {
        const struct overlap overlap = arena_obstacle_overlap(arena, index, center, radius);
        if (overlap.depth > deepest.depth) {
            deepest = overlap;
        }
    }
    return deepest;
}

static struct pf_box swept_box(const struct pf_sweep *sweep, double fraction) {
    const struct pf_vector end = pf_advance(sweep->start, sweep->travel, fraction);
    return pf_box_around(sweep->start, end, sweep->radius);
}

bool arena_obstacle_sweep(const struct arena *arena, uint32_t index, const struct pf_sweep *sweep,
                          struct pf_hit *hit) {
    const struct pf_box reach = swept_box(sweep, hit->fraction);
    if (!pf_boxes_meet(arena->boxes[index], reach)) {
        return false;
    }
    const struct obstacle *obstacle = &arena->obstacles[index];
    bool found = false;
    for (uint32_t vertex = 0; vertex < obstacle->count; vertex++) {
        const struct pf_segment edge = obstacle_edge(obstacle, vertex);
        if (pf_boxes_meet(pf_box_around(edge.from, edge.to, 0), reach)) {
            found |= pf_sweep_segment(sweep, edge, hit);
        }
    }
    return found;
}

enum surface arena_sweep(const struct arena *arena, const struct pf_sweep *sweep,
                         struct pf_hit *hit) {
    bool at_edge = pf_sweep_walls(sweep, (struct pf_box){{0, 0}, arena->size}, hit);
    at_edge |= arena->solids && zones_sweep(arena->solids, sweep, hit);
    enum surface surface = at_edge ? SURFACE_EDGE : SURFACE_NONE;
    const struct pf_box reach = swept_box(sweep, hit->fraction);
    for (uint32_t index = 0; index < arena->count; index++) {
        if (pf_boxes_meet(arena->boxes[index], reach) &&
            arena_obstacle_sweep(arena, index, sweep, hit)) {
            surface = SURFACE_OBJECT;
        }
    }
    return surface;
}

bool arena_in_sight(const struct arena *arena, struct pf_vector from, struct pf_vector to,
                    double radius) {
    const struct pf_sweep sweep = {from, pf_subtract(to, from), radius};
    struct pf_hit hit = {.fraction = 1};
    return arena_sweep(arena, &sweep, &hit) == SURFACE_NONE;
}
