/*
 * A track uses few of its tilesets' tiles, and the renderer keeps several copies of what it is
 * sent. So the tiles that are drawn from each image are packed into a smaller one.
 */
#include "scenery.h"

#include <stdlib.h>

/* Tiles start at its multiples, so that they stay apart at the coarser levels of detail. */
enum { CELL_STEP = 32 };

struct errand {
    struct scenery *scenery;
    bool is_painted;
    bool is_glass;
};

static struct pf_rect trim_of(const struct pf_map *map, struct pf_map_region region) {
    const struct pf_map_image *image = &map->images[region.image];
    struct pf_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (uint32_t y = 0; y < region.height; y++) {
        const uint8_t *row = &image->rgba[4 * ((size_t)(region.y + y) * image->width + region.x)];
        size_t first = 0;
        size_t end = region.width;
        while (first < end && row[4 * first + 3] == 0) {
            first++;
        }
        while (first < end && row[4 * end - 1] == 0) {
            end--;
        }
        if (first < end) {
            box = pf_box_with(pf_box_with(box, pf_xy((double)first, y)), pf_xy((double)end - 1, y));
        }
    }
    if (box.low.x > box.high.x) {
        return (struct pf_rect){0};
    }
    /* With some clear texels, for a soft edge at a coarse level of detail. */
    box = pf_box_around(box.low, box.high, 4);
    const double left = pf_max(box.low.x / region.width, 0);
    const double top = pf_max(box.low.y / region.height, 0);
    return (struct pf_rect){(float)left, (float)top,
                            (float)(pf_min((box.high.x + 1) / region.width, 1) - left),
                            (float)(pf_min((box.high.y + 1) / region.height, 1) - top)};
}

/* The part of a tile that its image has. */
static struct pf_map_region region_of(const struct pf_map *map, uint32_t tile) {
    struct pf_map_region region = map->tiles[tile].region;
    const struct pf_map_image *image = &map->images[region.image];
    region.width = (uint32_t)pf_clamp((double)image->width - region.x, 0, region.width);
    region.height = (uint32_t)pf_clamp((double)image->height - region.y, 0, region.height);
    return region;
}

static void use_tile(const struct errand *errand, uint32_t tile) {
    struct scenery *scenery = errand->scenery;
    const struct pf_map *map = scenery->track->map;
    struct tile_look *look = &scenery->tiles[tile];
    if (!look->is_used) {
        look->is_used = true;
        const struct pf_map_region region = map->tiles[tile].region;
        const struct pf_map_region there = region_of(map, tile);
        const bool is_whole = there.width == region.width && there.height == region.height;
        look->trim = is_whole ? trim_of(map, region) : (struct pf_rect){0, 0, 1, 1};
    }
    if (!errand->is_painted || (look->moves && !errand->is_glass)) {
        look->is_packed = true;
        scenery->packs[map->tiles[tile].region.image].is_sent |= !errand->is_glass;
    }
}

static void use_cell(const struct errand *errand, uint32_t cell) {
    const struct pf_map_tile *tile = pf_map_tile_of(errand->scenery->track->map, cell);
    if (tile && tile->frame_count == 0) {
        use_tile(errand, (cell & PF_CELL_TILE) - 1);
    }
    for (uint32_t frame = 0; tile && frame < tile->frame_count; frame++) {
        use_tile(errand, tile->frames[frame].tile);
    }
}

static void use_layer(struct scenery *scenery, uint32_t index) {
    const struct track *track = scenery->track;
    const struct pf_map_layer *layer = &track->map->layers[index];
    const struct errand errand = {scenery, layer_is_painted(track, index),
                                  track->roles[index] == ROLE_NORMAL};
    if (!layer->visible && !errand.is_glass) {
        return;
    }
    for (size_t cell = 0; cell < (size_t)layer->columns * layer->rows; cell++) {
        use_cell(&errand, layer->cells[cell]);
    }
    for (uint32_t object = 0; object < layer->object_count; object++) {
        use_cell(&errand, layer->objects[object].cell);
    }
    if (layer->image && !errand.is_painted) {
        scenery->packs[layer->image - 1].is_needed_whole = true;
        scenery->packs[layer->image - 1].is_sent |= !errand.is_glass;
    }
}

static bool is_packed_in(const struct scenery *scenery, uint32_t tile, uint32_t image) {
    return scenery->tiles[tile].is_packed && scenery->track->map->tiles[tile].region.image == image;
}

struct grid {
    uint32_t cell_width;
    uint32_t cell_height;
    uint32_t columns;
    uint32_t rows;
};

static struct grid grid_for(const struct scenery *scenery, uint32_t image) {
    const struct pf_map *map = scenery->track->map;
    struct pf_vector cell = {CELL_STEP, CELL_STEP};
    double count = 0;
    for (uint32_t tile = 0; tile < map->tile_count; tile++) {
        if (is_packed_in(scenery, tile, image)) {
            const struct pf_map_region region = map->tiles[tile].region;
            cell = pf_xy(pf_max(cell.x, region.width), pf_max(cell.y, region.height));
            count++;
        }
    }
    const double columns = pf_max(ceil(sqrt(count)), 1);
    return (struct grid){CELL_STEP * (uint32_t)ceil(cell.x / CELL_STEP),
                         CELL_STEP * (uint32_t)ceil(cell.y / CELL_STEP), (uint32_t)columns,
                         (uint32_t)pf_max(ceil(count / columns), 1)};
}

static void fill_pack(struct scenery *scenery, uint32_t image, struct grid grid) {
    const struct pf_map *map = scenery->track->map;
    const struct pf_map_image *source = &map->images[image];
    const struct pack *pack = &scenery->packs[image];
    for (uint32_t tile = 0, cell = 0; tile < map->tile_count; tile++) {
        if (!is_packed_in(scenery, tile, image)) {
            continue;
        }
        const struct pf_map_region from = region_of(map, tile);
        struct pf_map_region *to = &scenery->tiles[tile].region;
        to->x = cell % grid.columns * grid.cell_width;
        to->y = cell++ / grid.columns * grid.cell_height;
        for (size_t row = 0; row < from.height; row++) {
            memcpy(&pack->own_rgba[4 * ((to->y + row) * pack->image.width + to->x)],
                   &source->rgba[4 * ((from.y + row) * source->width + from.x)],
                   (size_t)4 * from.width);
        }
    }
}

/* An image stays as it is, unless its pack would be smaller. */
static bool make_pack(struct scenery *scenery, uint32_t image) {
    struct pack *pack = &scenery->packs[image];
    pack->image = scenery->track->map->images[image];
    const struct grid grid = grid_for(scenery, image);
    const double width = (double)grid.columns * grid.cell_width;
    const double height = (double)grid.rows * grid.cell_height;
    if (pack->is_needed_whole || pf_max(width, height) > LONGEST_TEXTURE_SIDE ||
        width * height >= (double)pack->image.width * pack->image.height) {
        return true;
    }
    pack->own_rgba = calloc((size_t)(width * height), 4);
    pack->image = (struct pf_map_image){"", pack->own_rgba, (uint32_t)width, (uint32_t)height};
    if (pack->own_rgba) {
        fill_pack(scenery, image, grid);
    }
    return pack->own_rgba != NULL;
}

bool packs_make(struct scenery *scenery) {
    const struct pf_map *map = scenery->track->map;
    scenery->tiles = calloc(map->tile_count + 1, sizeof *scenery->tiles);
    scenery->packs = calloc(map->image_count + 1, sizeof *scenery->packs);
    bool is_made = scenery->tiles && scenery->packs;
    for (uint32_t index = 0; is_made && index < map->tile_count; index++) {
        scenery->tiles[index].region = map->tiles[index].region;
        for (uint32_t frame = 0; frame < map->tiles[index].frame_count; frame++) {
            scenery->tiles[map->tiles[index].frames[frame].tile].moves = true;
        }
    }
    for (uint32_t index = 0; is_made && index < map->layer_count; index++) {
        use_layer(scenery, index);
    }
    for (uint32_t index = 0; is_made && index < map->image_count; index++) {
        is_made = make_pack(scenery, index);
    }
    return is_made;
}

void packs_free_pixels(struct scenery *scenery) {
    for (uint32_t index = 0; scenery->packs && index < scenery->track->map->image_count; index++) {
        free(scenery->packs[index].own_rgba);
        scenery->packs[index].own_rgba = NULL;
        scenery->packs[index].image.rgba = NULL;
    }
}
