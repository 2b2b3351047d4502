#include "routes.h"

#include "tuning.h"

#include <string.h>

enum {
    CLOSED = UINT16_MAX,
    UNREACHED = UINT16_MAX - 1,
    NO_CELL = -1,
    LOOK_AHEAD_CELLS = 24,
    /* How far to look for an open cell from a vehicle that is pressed into a corner. */
    ENTRY_CELLS = 2,
};

/* With this much room at two neighbouring cells, a vehicle also fits between them. */
static const double spare_room_mm = 1;

static struct pf_vector center_of(int32_t column, int32_t row) {
    return pf_scale(pf_xy(column - 0.5, row - 0.5), tuning.route_cell_mm);
}

static struct pf_vector cell_center(const struct routes *routes, int32_t cell) {
    return center_of(cell % routes->columns, cell / routes->columns);
}

static int32_t line_at(double position_mm, int32_t lines) {
    return (int32_t)pf_clamp(position_mm / tuning.route_cell_mm + 1, 0, lines - 1);
}

void routes_init(struct routes *routes, const struct arena *arena) {
    routes->arena = arena;
    routes->columns = (int32_t)(arena->size.x / tuning.route_cell_mm) + 2;
    routes->rows = (int32_t)(arena->size.y / tuning.route_cell_mm) + 2;
    routes->revision = UINT64_MAX;
    for (uint32_t slot = 0; slot < ROUTE_FIELDS; slot++) {
        routes->fields[slot].revision = UINT64_MAX;
    }
}

static void close_along(struct routes *routes, struct pf_segment edge, double room) {
    const struct pf_box box = pf_box_around(edge.from, edge.to, room);
    const int32_t first_column = line_at(box.low.x, routes->columns);
    const int32_t last_column = line_at(box.high.x, routes->columns);
    const int32_t last_row = line_at(box.high.y, routes->rows);
    for (int32_t row = line_at(box.low.y, routes->rows); row <= last_row; row++) {
        for (int32_t column = first_column; column <= last_column; column++) {
            uint16_t *cell = &routes->blank[row * routes->columns + column];
            if (*cell == CLOSED) {
                continue;
            }
            const struct pf_vector center = center_of(column, row);
            const struct pf_vector gap = pf_subtract(center, pf_nearest_on_segment(edge, center));
            *cell = pf_dot(gap, gap) < room * room ? CLOSED : UNREACHED;
        }
    }
}

/* An obstacle's inside is left open: the band along its edges keeps every flood out of it. */
static void map_arena(struct routes *routes) {
    const struct arena *arena = routes->arena;
    const double room = tuning.vehicle_radius_mm + spare_room_mm;
    for (int32_t row = 0; row < routes->rows; row++) {
        for (int32_t column = 0; column < routes->columns; column++) {
            const struct pf_vector center = center_of(column, row);
            const bool on_table = center.x >= room && center.x <= arena->size.x - room &&
                                  center.y >= room && center.y <= arena->size.y - room;
            routes->blank[row * routes->columns + column] = on_table ? UNREACHED : CLOSED;
        }
    }
    for (uint32_t index = 0; index < arena->count; index++) {
        for (uint32_t vertex = 0; vertex < arena->obstacles[index].count; vertex++) {
            close_along(routes, obstacle_edge(&arena->obstacles[index], vertex), room);
        }
    }
    routes->revision = arena->revision;
}

/* The open cell nearest to a free place. It is too near to be beyond an obstacle. */
static int32_t entry_cell(const struct routes *routes, struct pf_vector place) {
    const double reach = ENTRY_CELLS * tuning.route_cell_mm;
    const int32_t last_row = line_at(place.y + reach, routes->rows);
    const int32_t last_column = line_at(place.x + reach, routes->columns);
    int32_t nearest = NO_CELL;
    double nearest_distance = 2 * tuning.vehicle_radius_mm;
    for (int32_t row = line_at(place.y - reach, routes->rows); row <= last_row; row++) {
        for (int32_t column = line_at(place.x - reach, routes->columns); column <= last_column;
             column++) {
            const int32_t cell = row * routes->columns + column;
            const double distance = pf_distance(center_of(column, row), place);
            if (routes->blank[cell] != CLOSED && distance < nearest_distance) {
                nearest = cell;
                nearest_distance = distance;
            }
        }
    }
    return nearest;
}

/* Returns how many cells it reached. */
static uint32_t flood(struct routes *routes, uint16_t *steps, int32_t first_cell) {
    const int32_t sides[] = {-1, 1, -routes->columns, routes->columns};
    uint32_t queued = 0;
    steps[first_cell] = 0;
    routes->queue[queued++] = (uint16_t)first_cell;
    for (uint32_t done = 0; done < queued; done++) {
        const int32_t cell = routes->queue[done];
        for (uint32_t side = 0; side < 4; side++) {
            const int32_t next = cell + sides[side];
            if (steps[next] == UNREACHED) {
                steps[next] = (uint16_t)(steps[cell] + 1);
                routes->queue[queued++] = (uint16_t)next;
            }
        }
    }
    return queued;
}

const struct route_field *routes_to(struct routes *routes, uint32_t slot, struct pf_vector goal) {
    if (routes->revision != routes->arena->revision) {
        map_arena(routes);
    }
    struct route_field *field = &routes->fields[slot];
    if (field->revision == routes->revision && field->goal.x == goal.x && field->goal.y == goal.y) {
        return field;
    }
    field->revision = routes->revision;
    field->goal = goal;
    const int32_t cells = routes->columns * routes->rows;
    memcpy(field->steps, routes->blank, (size_t)cells * sizeof *field->steps);
    const int32_t goal_cell = entry_cell(routes, goal);
    const double reached = goal_cell != NO_CELL ? flood(routes, field->steps, goal_cell) : 0;
    field->table_share = reached / cells;
    return field;
}

double routes_distance(const struct routes *routes, const struct route_field *field,
                       struct pf_vector from) {
    const int32_t cell = entry_cell(routes, from);
    if (cell == NO_CELL || field->steps[cell] >= UNREACHED) {
        return INFINITY;
    }
    return field->steps[cell] * tuning.route_cell_mm;
}

/* The neighbour that is nearest to the goal. It cuts no corner of a closed cell. */
static int32_t downhill(const struct routes *routes, const uint16_t *steps, int32_t cell) {
    int32_t best = cell;
    for (int32_t down = -routes->columns; down <= routes->columns; down += routes->columns) {
        for (int32_t across = -1; across <= 1; across++) {
            const bool open = steps[cell + down] != CLOSED && steps[cell + across] != CLOSED;
            if (open && steps[cell + down + across] < steps[best]) {
                best = cell + down + across;
            }
        }
    }
    return best;
}

static bool in_sight(const struct routes *routes, struct pf_vector from, struct pf_vector to) {
    return arena_in_sight(routes->arena, from, to, tuning.vehicle_radius_mm);
}

struct pf_vector routes_waypoint(const struct routes *routes, const struct route_field *field,
                                 struct pf_vector from) {
    int32_t way[LOOK_AHEAD_CELLS] = {entry_cell(routes, from)};
    if (way[0] == NO_CELL || in_sight(routes, from, field->goal)) {
        return field->goal;
    }
    for (uint32_t index = 1; index < LOOK_AHEAD_CELLS; index++) {
        way[index] = downhill(routes, field->steps, way[index - 1]);
    }
    /* Each try is a quarter nearer than the last. */
    uint32_t index = LOOK_AHEAD_CELLS - 1;
    while (index > 1 && !in_sight(routes, from, cell_center(routes, way[index]))) {
        index = index * 3 / 4;
    }
    return cell_center(routes, way[index]);
}
