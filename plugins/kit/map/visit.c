/* Where each picture of a layer lies, as Tiled draws it. */
#include "parts.h"

struct tour {
    const struct pf_map *map;
    const struct pf_map_layer *layer;
    const struct pf_map_sight *sight;
    struct pf_vector shift; /* the layer's offset and parallax */
    pf_map_visitor *visit;
    void *context;
};

/* From `first` up to, but without, `end`. */
struct run {
    int64_t first;
    int64_t end;
};

/* As in Tiled, an animation stops at a frame that has no duration. */
static uint32_t shown_tile(const struct pf_map *map, uint32_t cell, double seconds) {
    const struct pf_map_tile *tile = pf_map_tile_of(map, cell);
    if (tile->frame_count == 0) {
        return (cell & PF_CELL_TILE) - 1;
    }
    double period = 0;
    for (uint32_t index = 0; index < tile->frame_count; index++) {
        const uint32_t milliseconds = tile->frames[index].milliseconds;
        period += milliseconds > 0 ? (double)milliseconds : (double)INFINITY;
    }
    double left = fmod(pf_max(seconds * 1000, 0), period);
    const struct pf_map_frame *frame = tile->frames;
    while (frame < tile->frames + tile->frame_count - 1 && frame->milliseconds > 0 &&
           left >= frame->milliseconds) {
        left -= frame->milliseconds;
        frame++;
    }
    return frame->tile;
}

/* A tile with the flips of `cell`, fitted into the box of `size` at `low`. */
static struct pf_map_piece fit(const struct pf_map *map, uint32_t cell, uint32_t shown,
                               struct pf_vector low, struct pf_vector size) {
    const struct pf_map_region region = map->tiles[shown].region;
    const struct pf_map_tileset *tileset = &map->tilesets[map->tiles[shown].tileset];
    struct pf_vector scale = {size.x / region.width, size.y / region.height};
    struct pf_vector drawn = size;
    if (tileset->keeps_aspect) {
        scale.x = pf_min(scale.x, scale.y);
        scale.y = scale.x;
        drawn = times(size_of(region), scale);
    }
    struct pf_vector middle = pf_add(pf_advance(low, size, 0.5), times(tileset->offset, scale));
    struct pf_map_piece piece = {.region = region,
                                 .tile = shown + 1,
                                 .across = {drawn.x, 0},
                                 .down = {0, drawn.y},
                                 .opacity = 1};
    if (cell & PF_CELL_FLIP_DIAGONAL) {
        /* The bottom left corner of the box stays in place. */
        middle = pf_advance(middle, pf_xy(1, 1), (size.y - size.x) / 2);
        piece.across = pf_xy(0, drawn.x);
        piece.down = pf_xy(drawn.y, 0);
    }
    const struct pf_vector mirror = {cell & PF_CELL_FLIP_X ? -1 : 1,
                                     cell & PF_CELL_FLIP_Y ? -1 : 1};
    piece.across = times(piece.across, mirror);
    piece.down = times(piece.down, mirror);
    piece.corner = pf_advance(middle, pf_add(piece.across, piece.down), -0.5);
    return piece;
}

/* A tile stands on the bottom left corner of its cell, whose top left corner is at `place`. */
static struct pf_map_piece stand(const struct pf_map *map, uint32_t cell, uint32_t shown,
                                 struct pf_vector place) {
    const struct pf_map_tile *tile = pf_map_tile_of(map, cell);
    const struct pf_vector size =
        map->tilesets[tile->tileset].fills_grid ? map->tile_size : size_of(tile->region);
    return fit(map, cell, shown, pf_xy(place.x, place.y + map->tile_size.y - size.y), size);
}

static struct pf_box box_of(const struct pf_map_piece *piece) {
    const struct pf_vector right = pf_add(piece->corner, piece->across);
    return box_union(pf_box_around(piece->corner, pf_add(right, piece->down), 0),
                     pf_box_around(right, pf_add(piece->corner, piece->down), 0));
}

struct pf_box pf_map_tile_reach(const struct pf_map *map, uint32_t cell, uint32_t shown) {
    const struct pf_map_piece piece = stand(map, cell, shown, pf_xy(0, 0));
    return box_of(&piece);
}

static void offer(const struct tour *tour, const struct pf_map_piece *piece) {
    const struct pf_box box = box_of(piece);
    const struct pf_box area = tour->sight->area;
    if (box.low.x < area.high.x && box.high.x > area.low.x && box.low.y < area.high.y &&
        box.high.y > area.low.y) {
        tour->visit(piece, tour->context);
    }
}

/* The multiples of `step` from `low` to `high`, rounded outward, that are within `limit`. */
static struct run steps_within(double low, double high, double step, struct run limit) {
    const double first = (double)limit.first;
    const double end = (double)limit.end;
    return (struct run){(int64_t)pf_clamp(floor(low / step), first, end),
                        (int64_t)pf_clamp(floor(high / step) + 1, first, end)};
}

static int64_t step_at(struct run run, int64_t index, bool is_backward) {
    return is_backward ? run.end - 1 - index : run.first + index;
}

static void visit_cell(const struct tour *tour, int64_t column, int64_t row) {
    const struct pf_map_layer *layer = tour->layer;
    const uint32_t cell =
        layer->cells[(row - layer->first_row) * layer->columns + column - layer->first_column];
    if (cell) {
        const struct pf_map *map = tour->map;
        const struct pf_vector place = times(pf_xy((double)column, (double)row), map->tile_size);
        const struct pf_map_piece piece = stand(
            map, cell, shown_tile(map, cell, tour->sight->seconds), pf_add(place, tour->shift));
        offer(tour, &piece);
    }
}

static void visit_cells(const struct tour *tour) {
    const struct pf_map *map = tour->map;
    const struct pf_map_layer *layer = tour->layer;
    const struct pf_box area = tour->sight->area;
    const struct pf_vector low = pf_subtract(area.low, pf_add(tour->shift, layer->reach.high));
    const struct pf_vector high = pf_subtract(area.high, pf_add(tour->shift, layer->reach.low));
    const struct run all_columns = {layer->first_column,
                                    (int64_t)layer->first_column + layer->columns};
    const struct run all_rows = {layer->first_row, (int64_t)layer->first_row + layer->rows};
    const struct run columns = steps_within(low.x, high.x, map->tile_size.x, all_columns);
    const struct run rows = steps_within(low.y, high.y, map->tile_size.y, all_rows);
    for (int64_t down = 0; down < rows.end - rows.first; down++) {
        for (int64_t across = 0; across < columns.end - columns.first; across++) {
            visit_cell(tour, step_at(columns, across, map->columns_run_left),
                       step_at(rows, down, map->rows_run_up));
        }
    }
}

static void visit_object(const struct tour *tour, const struct pf_map_object *object) {
    const struct pf_map *map = tour->map;
    const struct pf_map_tileset *tileset =
        &map->tilesets[pf_map_tile_of(map, object->cell)->tileset];
    const struct pf_vector low = pf_scale(times(tileset->alignment, object->size), -1);
    const uint32_t shown = shown_tile(map, object->cell, tour->sight->seconds);
    struct pf_map_piece piece = fit(map, object->cell, shown, low, object->size);
    if (object->angle != 0) {
        const struct pf_vector turn = turn_of(object->angle);
        piece.corner = turned(piece.corner, turn);
        piece.across = turned(piece.across, turn);
        piece.down = turned(piece.down, turn);
    }
    piece.corner = pf_add(piece.corner, pf_add(object->position, tour->shift));
    piece.opacity = object->opacity;
    offer(tour, &piece);
}

static void visit_image(const struct tour *tour) {
    const struct pf_map_layer *layer = tour->layer;
    const struct pf_map_image *image = &tour->map->images[layer->image - 1];
    const struct pf_vector size = {image->width, image->height};
    const struct pf_vector low = pf_subtract(tour->sight->area.low, tour->shift);
    const struct pf_vector high = pf_subtract(tour->sight->area.high, tour->shift);
    const struct run once = {0, 1};
    const struct run endless = {-(INT64_C(1) << 52), INT64_C(1) << 52};
    const struct run columns =
        steps_within(low.x, high.x, size.x, layer->repeats_x ? endless : once);
    const struct run rows = steps_within(low.y, high.y, size.y, layer->repeats_y ? endless : once);
    struct pf_map_piece piece = {.region = {layer->image - 1, 0, 0, image->width, image->height},
                                 .across = {size.x, 0},
                                 .down = {0, size.y},
                                 .opacity = 1};
    for (int64_t row = rows.first; row < rows.end; row++) {
        for (int64_t column = columns.first; column < columns.end; column++) {
            piece.corner = pf_add(tour->shift, times(pf_xy((double)column, (double)row), size));
            offer(tour, &piece);
        }
    }
}

void pf_map_visit(const struct pf_map *map, const struct pf_map_layer *layer,
                  const struct pf_map_sight *sight, pf_map_visitor *visit, void *context) {
    struct tour tour = {map, layer, sight, layer->offset, visit, context};
    if (sight->has_parallax) {
        const struct pf_vector viewer =
            pf_subtract(pf_between(sight->area.low, sight->area.high, 0.5), map->parallax_origin);
        tour.shift = pf_add(tour.shift, times(viewer, pf_subtract(pf_xy(1, 1), layer->parallax)));
    }
    if (layer->kind == PF_MAP_TILE_LAYER) {
        visit_cells(&tour);
    } else if (layer->image) {
        visit_image(&tour);
    }
    for (uint32_t index = 0; index < layer->object_count; index++) {
        if (layer->objects[index].cell && layer->objects[index].visible) {
            visit_object(&tour, &layer->objects[index]);
        }
    }
}

uint32_t pf_map_cell_at(const struct pf_map *map, const struct pf_map_layer *layer,
                        struct pf_vector place) {
    const double column =
        floor((place.x - layer->offset.x) / map->tile_size.x) - layer->first_column;
    const double row = floor((place.y - layer->offset.y) / map->tile_size.y) - layer->first_row;
    const bool is_inside = column >= 0 && column < layer->columns && row >= 0 && row < layer->rows;
    return is_inside ? layer->cells[(size_t)row * layer->columns + (size_t)column] : 0;
}
