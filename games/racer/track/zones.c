#include "zones.h"

#include <stdlib.h>

static const double least_square_mm = 64;
static const double most_squares = 1 << 20;
static const size_t most_entries = 1 << 24;
/* A square's middle is a little off, so that an edge drawn on a grid never runs through it. */
static const struct pf_vector middle = {0.5031415926, 0.4972718281};

struct span {
    uint32_t first;
    uint32_t last;
};

static double signed_area(const struct pf_vector *outline, size_t count) {
    double area = 0;
    for (size_t index = 0; index < count; index++) {
        area += pf_cross(outline[index], outline[(index + 1) % count]);
    }
    return area;
}

bool zones_add(struct zones *zones, const struct pf_vector *outline, size_t count, bool is_closed) {
    if (zones->edge_count + count > zones->edge_capacity) {
        const size_t capacity = 2 * (zones->edge_count + count);
        struct zone_edge *edges = realloc(zones->edges, capacity * sizeof *edges);
        if (!edges) {
            return false;
        }
        zones->edges = edges;
        zones->edge_capacity = capacity;
    }
    const bool reversed = is_closed && signed_area(outline, count) < 0;
    const size_t edges = is_closed || count < 2 ? count : count - 1;
    for (size_t index = 0; index < edges; index++) {
        const struct pf_vector from = outline[index];
        const struct pf_vector to = outline[(index + 1) % count];
        const struct pf_segment segment = {reversed ? to : from, reversed ? from : to};
        zones->edges[zones->edge_count++] = (struct zone_edge){segment, is_closed};
    }
    return true;
}

static struct span span_of(const struct zones *zones, double low, double high, uint32_t count) {
    return (struct span){(uint32_t)pf_clamp(low / zones->square_mm, 0, count - 1),
                         (uint32_t)pf_clamp(high / zones->square_mm, 0, count - 1)};
}

static struct span rows_of(const struct zones *zones, struct pf_segment edge) {
    const struct pf_box box = pf_box_around(edge.from, edge.to, 1);
    return span_of(zones, box.low.y, box.high.y, zones->rows);
}

static double x_at(struct pf_segment edge, double y) {
    return pf_mix(edge.from.x, edge.to.x,
                  pf_clamp((y - edge.from.y) / (edge.to.y - edge.from.y), 0, 1));
}

static struct span columns_of(const struct zones *zones, struct pf_segment edge, uint32_t row) {
    const bool level = edge.from.y == edge.to.y;
    const double above = level ? edge.from.x : x_at(edge, row * zones->square_mm - 1);
    const double below = level ? edge.to.x : x_at(edge, (row + 1) * zones->square_mm + 1);
    return span_of(zones, pf_min(above, below) - 1, pf_max(above, below) + 1, zones->columns);
}

/* With no entries yet it counts them in `starts`. Then it fills each square's part from its end. */
static void enter_edges(struct zones *zones) {
    for (uint32_t index = 0; index < zones->edge_count; index++) {
        const struct pf_segment edge = zones->edges[index].segment;
        const struct span rows = rows_of(zones, edge);
        for (uint32_t row = rows.first; row <= rows.last; row++) {
            const struct span columns = columns_of(zones, edge, row);
            for (uint32_t column = columns.first; column <= columns.last; column++) {
                uint32_t *start = &zones->starts[(size_t)row * zones->columns + column];
                if (zones->entries) {
                    zones->entries[--*start] = index;
                } else {
                    ++*start;
                }
            }
        }
    }
}

/* Notes where the edge changes the winding along each row of middles. */
static void note_crossings(struct zones *zones, struct pf_segment edge) {
    const struct span rows = rows_of(zones, edge);
    for (uint32_t row = rows.first; row <= rows.last; row++) {
        const double y = (row + middle.y) * zones->square_mm;
        const bool downward = edge.from.y <= y;
        if (downward == (edge.to.y <= y)) {
            continue;
        }
        const double column = pf_max(floor(x_at(edge, y) / zones->square_mm - middle.x) + 1, 0);
        if (column < zones->columns) {
            zones->windings[(size_t)row * zones->columns + (size_t)column] += downward ? -1 : 1;
        }
    }
}

static void find_windings(struct zones *zones) {
    for (size_t index = 0; index < zones->edge_count; index++) {
        if (zones->edges[index].is_closed) {
            note_crossings(zones, zones->edges[index].segment);
        }
    }
    for (size_t square = 0; square < (size_t)zones->columns * zones->rows; square++) {
        if (square % zones->columns > 0) {
            zones->windings[square] += zones->windings[square - 1];
        }
    }
}

bool zones_index(struct zones *zones, struct pf_vector size) {
    if (zones->edge_count == 0) {
        return true;
    }
    const double longest = pf_max(size.x, size.y);
    zones->square_mm = pf_max(least_square_mm, longest / sqrt(most_squares));
    zones->columns = (uint32_t)(size.x / zones->square_mm) + 1;
    zones->rows = (uint32_t)(size.y / zones->square_mm) + 1;
    const size_t squares = (size_t)zones->columns * zones->rows;
    zones->windings = calloc(squares, sizeof *zones->windings);
    zones->starts = calloc(squares + 1, sizeof *zones->starts);
    if (!zones->windings || !zones->starts) {
        return false;
    }
    enter_edges(zones);
    size_t total = 0;
    for (size_t square = 0; square <= squares; square++) {
        total += zones->starts[square];
        zones->starts[square] = (uint32_t)total;
    }
    zones->entries = total <= most_entries ? calloc(total + 1, sizeof *zones->entries) : NULL;
    if (!zones->entries) {
        return false;
    }
    enter_edges(zones);
    find_windings(zones);
    return true;
}

void zones_finish(struct zones *zones) {
    free(zones->edges);
    free(zones->windings);
    free(zones->starts);
    free(zones->entries);
    *zones = (struct zones){0};
}

static bool is_right_of(struct pf_segment line, struct pf_vector point) {
    return pf_cross(pf_subtract(line.to, line.from), pf_subtract(point, line.from)) > 0;
}

/* 1 if the way enters the edge's zone, -1 if it leaves it, and otherwise 0. */
static int crossing(struct pf_segment edge, struct pf_segment way) {
    if (is_right_of(way, edge.from) == is_right_of(way, edge.to)) {
        return 0;
    }
    return is_right_of(edge, way.to) - is_right_of(edge, way.from);
}

bool zones_contain(const struct zones *zones, struct pf_vector point) {
    if (!zones->entries) {
        return false;
    }
    const uint32_t column = span_of(zones, point.x, point.x, zones->columns).first;
    const uint32_t row = span_of(zones, point.y, point.y, zones->rows).first;
    const size_t square = (size_t)row * zones->columns + column;
    const struct pf_segment way = {pf_scale(pf_add(pf_xy(column, row), middle), zones->square_mm),
                                   point};
    int32_t winding = zones->windings[square];
    for (uint32_t entry = zones->starts[square]; entry < zones->starts[square + 1]; entry++) {
        const struct zone_edge *edge = &zones->edges[zones->entries[entry]];
        winding += edge->is_closed ? crossing(edge->segment, way) : 0;
    }
    return winding != 0;
}

/* Walks the edges of all squares that a box meets. An edge may come more than once. */
struct walk {
    const struct zones *zones;
    struct span columns;
    struct span rows; /* those that are still to come */
    uint32_t entry;
    uint32_t end;
};

static struct walk walk_over(const struct zones *zones, struct pf_box box) {
    if (!zones->entries) {
        return (struct walk){.zones = zones, .rows = {1, 0}};
    }
    return (struct walk){zones, span_of(zones, box.low.x, box.high.x, zones->columns),
                         span_of(zones, box.low.y, box.high.y, zones->rows), 0, 0};
}

static const struct pf_segment *next_edge(struct walk *walk) {
    const struct zones *zones = walk->zones;
    while (walk->entry == walk->end) {
        if (walk->rows.first > walk->rows.last) {
            return NULL;
        }
        const uint32_t *starts = &zones->starts[(size_t)walk->rows.first++ * zones->columns];
        walk->entry = starts[walk->columns.first];
        walk->end = starts[walk->columns.last + 1];
    }
    return &zones->edges[zones->entries[walk->entry++]].segment;
}

bool zones_offset(const struct zones *zones, struct pf_vector point, double reach,
                  struct pf_vector *offset) {
    struct walk walk = walk_over(zones, pf_box_around(point, point, reach));
    double least_squared = reach * reach;
    bool found = false;
    for (const struct pf_segment *edge = next_edge(&walk); edge; edge = next_edge(&walk)) {
        const struct pf_vector away = pf_subtract(point, pf_nearest_on_segment(*edge, point));
        if (pf_dot(away, away) < least_squared) {
            least_squared = pf_dot(away, away);
            *offset = away;
            found = true;
        }
    }
    return found;
}

bool zones_touch(const struct zones *zones, struct pf_vector center, double radius) {
    struct pf_vector offset;
    return zones_contain(zones, center) || zones_offset(zones, center, radius, &offset);
}

bool zones_sweep(const struct zones *zones, const struct pf_sweep *sweep, struct pf_hit *hit) {
    const struct pf_vector end = pf_advance(sweep->start, sweep->travel, hit->fraction);
    struct walk walk = walk_over(zones, pf_box_around(sweep->start, end, sweep->radius));
    bool found = false;
    for (const struct pf_segment *edge = next_edge(&walk); edge; edge = next_edge(&walk)) {
        found |= pf_sweep_segment(sweep, *edge, hit);
    }
    return found;
}
