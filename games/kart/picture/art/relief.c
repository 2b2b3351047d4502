#include "relief.h"

#include <stdlib.h>

enum { CELL_METRES = 2, LEAST_TILE_CELLS = 16, MOST_LAND_CELLS = 8 };

static const double deep = -3; /* below this the water hides the bed */

static int32_t last_column(const struct relief *relief) {
    return relief->tile_columns * relief->tile_cells;
}

static int32_t last_row(const struct relief *relief) {
    return relief->tile_rows * relief->tile_cells;
}

static size_t index_of(const struct relief *relief, struct corner corner) {
    return (size_t)corner.y * (size_t)(last_column(relief) + 1) + (size_t)corner.x;
}

struct spot relief_spot(const struct relief *relief, struct corner corner) {
    const struct island *island = relief->island;
    const struct pf_vector metres = pf_scale(pf_xy(corner.x, corner.y), CELL_METRES);
    const size_t column = (size_t)pf_clamp(metres.x, 0, island->columns - 1);
    const size_t row = (size_t)pf_clamp(metres.y, 0, island->rows - 1);
    const size_t index = row * island->columns + column;
    return (struct spot){pf_add(island->origin, metres), pf_max(island->heights[index], deep),
                         island->verges[index]};
}

/* In metres of height. The road lies just over the land, and a beach is so flat that a small
 * error moves the waterline far. */
static double tolerance_at(struct spot spot) {
    if (spot.height < -0.8) {
        return 0.5;
    }
    if (spot.verge < 4 || spot.height < 0.3) {
        return 0.06;
    }
    return pf_mix(0.1, 0.3, pf_ease(4, 30, spot.verge));
}

/* Whether a straight edge from `middle - half` to `middle + half` would be too far out. */
static bool strays(const struct relief *relief, struct corner middle, struct corner half) {
    const struct spot spot = relief_spot(relief, middle);
    const struct spot from =
        relief_spot(relief, (struct corner){middle.x - half.x, middle.y - half.y});
    const struct spot to =
        relief_spot(relief, (struct corner){middle.x + half.x, middle.y + half.y});
    const bool is_long = 2 * (abs(half.x) | abs(half.y)) > MOST_LAND_CELLS;
    const bool is_by_kerb = spot.verge > -2 && spot.verge < 5;
    return (is_long && spot.height > deep) ||
           fabs((from.height + to.height) / 2 - spot.height) > tolerance_at(spot) ||
           (is_by_kerb && fabs((from.verge + to.verge) / 2 - spot.verge) > 0.35);
}

static bool is_split(const struct relief *relief, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x <= last_column(relief) && y <= last_row(relief) &&
           relief->splits[index_of(relief, (struct corner){x, y})];
}

/* An edge must be cut before any of the four shorter ones round its middle can be. */
static bool is_needed(const struct relief *relief, struct corner middle, struct corner reach) {
    return is_split(relief, middle.x + reach.x, middle.y + reach.y) ||
           is_split(relief, middle.x - reach.y, middle.y + reach.x) ||
           is_split(relief, middle.x - reach.x, middle.y - reach.y) ||
           is_split(relief, middle.x + reach.y, middle.y - reach.x);
}

static void judge_sides(struct relief *relief, int32_t half) {
    for (int32_t y = 0; y <= last_row(relief); y += half) {
        const bool is_along_x = y / half % 2 == 0;
        const struct corner edge = {is_along_x ? half : 0, is_along_x ? 0 : half};
        for (int32_t x = edge.x; x <= last_column(relief); x += 2 * half) {
            const struct corner middle = {x, y};
            relief->splits[index_of(relief, middle)] =
                (half > 1 && is_needed(relief, middle, (struct corner){half / 2, half / 2})) ||
                strays(relief, middle, edge);
        }
    }
}

/* The diagonals of neighbouring squares run opposite ways. */
static struct corner half_diagonal(struct corner middle, int32_t half) {
    const bool rises = (middle.x / (2 * half) + middle.y / (2 * half)) % 2 == 0;
    return (struct corner){half, rises ? half : -half};
}

static void judge_diagonals(struct relief *relief, int32_t half) {
    for (int32_t y = half; y < last_row(relief); y += 2 * half) {
        for (int32_t x = half; x < last_column(relief); x += 2 * half) {
            const struct corner middle = {x, y};
            relief->splits[index_of(relief, middle)] =
                is_needed(relief, middle, (struct corner){half, 0}) ||
                strays(relief, middle, half_diagonal(middle, half));
        }
    }
}

bool relief_init(struct relief *relief, const struct island *island) {
    *relief = (struct relief){island, LEAST_TILE_CELLS / 2};
    do {
        relief->tile_cells *= 2;
        relief->tile_columns = (int32_t)island->columns / (CELL_METRES * relief->tile_cells) + 1;
        relief->tile_rows = (int32_t)island->rows / (CELL_METRES * relief->tile_cells) + 1;
    } while (relief->tile_columns * relief->tile_rows > MOST_TILES);

    const struct corner last = {last_column(relief), last_row(relief)};
    relief->splits = calloc(index_of(relief, last) + 1, sizeof *relief->splits);
    for (int32_t half = 1; relief->splits && half < relief->tile_cells; half *= 2) {
        judge_sides(relief, half);
        judge_diagonals(relief, half);
    }
    return relief->splits != NULL;
}

void relief_finish(struct relief *relief) {
    free(relief->splits);
}

/* The long edge runs from the first corner to the second. */
static void descend(const struct relief *relief, const struct corner corners[3],
                    relief_visitor *visitor, void *user) {
    const struct corner sum = {corners[0].x + corners[1].x, corners[0].y + corners[1].y};
    const struct corner middle = {sum.x / 2, sum.y / 2};
    if (sum.x % 2 != 0 || sum.y % 2 != 0 || !is_split(relief, middle.x, middle.y)) {
        visitor(user, corners);
        return;
    }
    descend(relief, (const struct corner[]){corners[2], corners[0], middle}, visitor, user);
    descend(relief, (const struct corner[]){corners[1], corners[2], middle}, visitor, user);
}

void relief_visit(const struct relief *relief, int32_t tile, relief_visitor *visitor, void *user) {
    const int32_t half = relief->tile_cells / 2;
    const struct corner middle = {(2 * (tile % relief->tile_columns) + 1) * half,
                                  (2 * (tile / relief->tile_columns) + 1) * half};
    const struct corner diagonal = half_diagonal(middle, half);
    for (int32_t side = -1; side <= 1; side += 2) {
        const struct corner out = {side * diagonal.x, side * diagonal.y};
        const struct corner corners[] = {{middle.x - out.x, middle.y - out.y},
                                         {middle.x + out.x, middle.y + out.y},
                                         {middle.x - out.y, middle.y + out.x}};
        descend(relief, corners, visitor, user);
    }
}
