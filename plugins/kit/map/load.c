/* A map as a whole: its own attributes, and what follows from all of its layers. */
#include "parts.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* Tiled holds an infinite layer in squares of this many cells a side, however it saves them. */
enum { CHUNK_SIDE = 16 };

static bool read_grid(struct reader *reader, const struct element *root, struct pf_map *map) {
    const char *orientation = pf_element_text(root, "orientation", NULL);
    if (!orientation) {
        return pf_reader_refuse(
            reader, "it has no orientation, so it is no map; give a map that Tiled saved");
    }
    if (strcmp(orientation, "orthogonal") != 0) {
        return pf_reader_refuse(reader,
                                "the map is %.40s, and only orthogonal maps are read; draw it in a "
                                "new map with the orientation Orthogonal",
                                orientation);
    }
    reader->is_infinite = pf_element_flag(root, "infinite", false);
    map->tile_size.x = (double)pf_element_whole(reader, root, "tilewidth", 1, LONGEST_TILE_SIDE);
    map->tile_size.y = (double)pf_element_whole(reader, root, "tileheight", 1, LONGEST_TILE_SIDE);
    if (!reader->is_infinite) {
        const double columns =
            (double)pf_element_whole(reader, root, "width", 1, PF_MAP_MOST_CELLS);
        const double rows = (double)pf_element_whole(reader, root, "height", 1, PF_MAP_MOST_CELLS);
        map->bounds.high = times(pf_xy(columns, rows), map->tile_size);
    }
    const char *order = pf_element_text(root, "renderorder", "right-down");
    map->columns_run_left = strstr(order, "left");
    map->rows_run_up = strstr(order, "up");
    return !reader->has_failed;
}

static void show_lists(struct store *store) {
    struct pf_map *map = &store->map;
    map->layers = store->layers.items;
    map->layer_count = store->layers.count;
    map->tilesets = store->tilesets.items;
    map->tileset_count = store->tilesets.count;
    map->tiles = store->tiles.items;
    map->tile_count = store->tiles.count;
    map->images = store->images.items;
    map->image_count = store->images.count;
}

/* In cells: the chunks that hold a tile. */
static struct pf_box used_chunks(const struct pf_map_layer *layer) {
    struct pf_box box = NO_BOX;
    for (uint32_t row = 0; row < layer->rows; row++) {
        for (uint32_t column = 0; column < layer->columns; column++) {
            if (layer->cells[row * layer->columns + column]) {
                const struct pf_vector at = {(double)layer->first_column + column,
                                             (double)layer->first_row + row};
                box = box_union(box, (struct pf_box){at, at});
            }
        }
    }
    const struct pf_vector low = {floor(box.low.x / CHUNK_SIDE), floor(box.low.y / CHUNK_SIDE)};
    const struct pf_vector high = {floor(box.high.x / CHUNK_SIDE) + 1,
                                   floor(box.high.y / CHUNK_SIDE) + 1};
    return (struct pf_box){pf_scale(low, CHUNK_SIDE), pf_scale(high, CHUNK_SIDE)};
}

static struct pf_box infinite_bounds(const struct pf_map *map) {
    struct pf_box box = NO_BOX;
    for (uint32_t index = 0; index < map->layer_count; index++) {
        box = box_union(box, used_chunks(&map->layers[index]));
    }
    if (box.low.x > box.high.x) {
        return (struct pf_box){{0, 0}, map->tile_size};
    }
    return (struct pf_box){times(box.low, map->tile_size), times(box.high, map->tile_size)};
}

/* Over all of its frames. */
static struct pf_box cell_reach(const struct pf_map *map, uint32_t cell) {
    const struct pf_map_tile *tile = pf_map_tile_of(map, cell);
    struct pf_box reach = pf_map_tile_reach(map, cell, (cell & PF_CELL_TILE) - 1);
    for (uint32_t index = 0; index < tile->frame_count; index++) {
        reach = box_union(reach, pf_map_tile_reach(map, cell, tile->frames[index].tile));
    }
    return reach;
}

/* Only the diagonal flip changes what a tile covers, so each tile is measured twice at most. */
static bool measure_reaches(struct reader *reader) {
    struct known_reach {
        struct pf_box box;
        bool is_known;
    };
    const struct pf_map *map = &reader->store->map;
    struct known_reach(*known)[2] = pf_reader_borrow(reader, map->tile_count, sizeof *known);
    struct pf_map_layer *layers = reader->store->layers.items;
    for (uint32_t index = 0; known && index < map->layer_count; index++) {
        struct pf_map_layer *layer = &layers[index];
        layer->reach = (struct pf_box){{0, 0}, map->tile_size};
        for (uint32_t at = 0; at < layer->columns * layer->rows; at++) {
            const uint32_t cell = layer->cells[at];
            if (!cell) {
                continue;
            }
            struct known_reach *reach =
                &known[(cell & PF_CELL_TILE) - 1][(cell & PF_CELL_FLIP_DIAGONAL) != 0];
            if (!reach->is_known) {
                *reach = (struct known_reach){cell_reach(map, cell), true};
            }
            layer->reach = box_union(layer->reach, reach->box);
        }
    }
    return known;
}

static bool read_map(struct reader *reader) {
    struct pf_map *map = &reader->store->map;
    const struct element *root = pf_element_load(reader, reader->path, "map");
    if (!root || !read_grid(reader, root, map)) {
        return false;
    }
    map->path = pf_reader_keep_text(reader, reader->path);
    map->properties = pf_reader_properties(reader, root, NO_PROPERTIES);
    map->parallax_origin = pf_element_vector(reader, root, "parallaxoriginx", "parallaxoriginy", 0);
    map->background = color_from_argb(pf_element_color(reader, root, "backgroundcolor", 0));
    struct gids gids;
    if (!pf_reader_tilesets(reader, root, &gids) || !pf_reader_layers(reader, root, &gids)) {
        return false;
    }
    show_lists(reader->store);
    if (reader->is_infinite) {
        map->bounds = infinite_bounds(map);
    }
    return measure_reaches(reader);
}

/* The files have decimal points, whatever the caller's locale has. */
static bool read_in_plain_locale(struct reader *reader) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) {
        return pf_reader_refuse(reader, OUT_OF_MEMORY);
    }
    locale_t callers = uselocale(plain);
    const bool is_read = read_map(reader);
    uselocale(callers);
    freelocale(plain);
    return is_read;
}

struct pf_map *pf_map_load(const struct pf_host *host, const char *path, const char *option) {
    struct reader reader = {.host = host, .option = option, .path = path};
    reader.store = calloc(1, sizeof *reader.store);
    reader.known = json_object();
    const bool is_read = reader.store && reader.known ? read_in_plain_locale(&reader)
                                                      : pf_reader_refuse(&reader, OUT_OF_MEMORY);
    json_decref(reader.known);
    free(reader.numberings.items);
    free(reader.templates.items);
    pf_arena_finish(&reader.scratch);
    struct pf_map *map = (struct pf_map *)reader.store;
    if (!is_read) {
        pf_map_destroy(map);
        return NULL;
    }
    return map;
}

void pf_map_forget_pixels(struct pf_map *map) {
    struct store *store = (struct store *)map;
    for (; store->pixels.count > 0; store->pixels.count--) {
        free(((uint8_t **)store->pixels.items)[store->pixels.count - 1]);
    }
    for (uint32_t index = 0; index < store->images.count; index++) {
        ((struct pf_map_image *)store->images.items)[index].rgba = NULL;
    }
}

void pf_map_destroy(struct pf_map *map) {
    struct store *store = (struct store *)map;
    if (!store) {
        return;
    }
    pf_map_forget_pixels(map);
    free(store->pixels.items);
    free(store->images.items);
    free(store->tiles.items);
    free(store->tilesets.items);
    free(store->layers.items);
    pf_arena_finish(&store->arena);
    free(store);
}
