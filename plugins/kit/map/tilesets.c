/* Tilesets, their tiles, and the ids that lead to them. */
#include "parts.h"

#include <stdlib.h>
#include <string.h>

static const struct alignment {
    const char *name;
    struct pf_vector point;
} alignments[] = {
    {"topleft", {0, 0}},    {"top", {0.5, 0}},      {"topright", {1, 0}},
    {"left", {0, 0.5}},     {"center", {0.5, 0.5}}, {"right", {1, 0.5}},
    {"bottomleft", {0, 1}}, {"bottom", {0.5, 1}},   {"bottomright", {1, 1}},
};

/* A tile of an image collection. */
struct entry {
    uint32_t id; /* first, for compare_ids */
    struct pf_map_region region;
};

static int compare_ids(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static bool find_tile(const struct numbering *numbering, uint32_t id, uint32_t *tile) {
    uint32_t place = id;
    if (numbering->ids) {
        const uint32_t *found =
            bsearch(&id, numbering->ids, numbering->count, sizeof id, compare_ids);
        place = found ? (uint32_t)(found - numbering->ids) : numbering->count;
    }
    *tile = numbering->first_tile + place;
    return place < numbering->count;
}

static uint32_t read_id(struct reader *reader, const struct element *element, const char *name) {
    return (uint32_t)pf_element_whole(reader, element, name, 0, PF_CELL_TILE);
}

static uint32_t read_length(struct reader *reader, const struct element *element, const char *name,
                            int least) {
    return (uint32_t)pf_element_whole(reader, element, name, least, LONGEST_TILE_SIDE);
}

static const struct pf_map_image *image_at(const struct reader *reader, uint32_t index) {
    return (const struct pf_map_image *)reader->store->images.items + index;
}

static bool add_tile(struct reader *reader, struct pf_map_region region) {
    struct store *store = reader->store;
    if (store->tiles.count == MOST_TILES) {
        return pf_reader_refuse(reader,
                                "with it the tilesets have over %d tiles; use fewer or larger ones",
                                MOST_TILES);
    }
    struct pf_map_tile *tile = pf_reader_append(reader, &store->tiles, sizeof *tile);
    if (tile) {
        *tile = (struct pf_map_tile){
            .class_name = "", .region = region, .tileset = store->tilesets.count - 1};
    }
    return tile;
}

/* As in Tiled, the image decides how many tiles there are, whatever the tileset says. */
static void cut_sheet(struct reader *reader, const struct element *element, uint32_t index) {
    const struct pf_map_image *image = image_at(reader, index);
    const uint32_t width = read_length(reader, element, "tilewidth", 1);
    const uint32_t height = read_length(reader, element, "tileheight", 1);
    const uint32_t margin = read_length(reader, element, "margin", 0);
    const uint32_t spacing = read_length(reader, element, "spacing", 0);
    for (uint32_t y = margin; y + height <= image->height; y += height + spacing) {
        for (uint32_t x = margin; x + width <= image->width; x += width + spacing) {
            if (!add_tile(reader, (struct pf_map_region){index, x, y, width, height})) {
                return;
            }
        }
    }
}

static struct pf_map_region read_region(struct reader *reader, const struct element *tile,
                                        uint32_t index) {
    const struct pf_map_image *image = image_at(reader, index);
    struct pf_map_region region = {.image = index};
    region.x = read_length(reader, tile, "x", 0);
    region.y = read_length(reader, tile, "y", 0);
    region.width = read_length(reader, tile, "width", 0);
    region.height = read_length(reader, tile, "height", 0);
    region.width = region.width > 0 ? region.width : image->width;
    region.height = region.height > 0 ? region.height : image->height;
    if (region.x + region.width > image->width || region.y + region.height > image->height) {
        pf_reader_refuse(reader,
                         "its rectangle reaches past the %ux%u pixels of %.200s; correct its Image "
                         "Rect in Tiled",
                         image->width, image->height, image->path);
    }
    return region;
}

/* False if the tile has no image. */
static bool read_entry(struct reader *reader, const struct element *tile, struct entry *entry) {
    entry->id = read_id(reader, tile, "id");
    const size_t mark = pf_reader_enter(reader, "tile %u", entry->id);
    const uint32_t image = pf_reader_image(reader, tile);
    if (image) {
        entry->region = read_region(reader, tile, image - 1);
    }
    return pf_reader_leave(reader, mark) && image;
}

/* Returns the ids of the tiles that it adds. */
static const uint32_t *collect(struct reader *reader, const struct element *element) {
    const uint32_t most = pf_element_count(element, "tile");
    struct entry *entries = pf_reader_borrow(reader, most, sizeof *entries);
    uint32_t *ids = pf_reader_borrow(reader, most, sizeof *ids);
    if (!entries || !ids) {
        return NULL;
    }
    uint32_t count = 0;
    const struct element *tile = pf_element_child(element, "tile");
    for (; tile && !reader->has_failed; tile = pf_element_next(tile)) {
        count += read_entry(reader, tile, &entries[count]);
    }
    qsort(entries, count, sizeof *entries, compare_ids);
    for (uint32_t index = 0; index < count && add_tile(reader, entries[index].region); index++) {
        ids[index] = entries[index].id;
        if (index > 0 && ids[index] == ids[index - 1]) {
            pf_reader_refuse(reader, "it has two tiles with the id %u; " SAVE_AGAIN, ids[index]);
        }
    }
    return ids;
}

static void read_frames(struct reader *reader, const struct element *animation,
                        const struct numbering *numbering, struct pf_map_tile *tile) {
    tile->frame_count = pf_element_count(animation, "frame");
    struct pf_map_frame *frame = pf_reader_keep(reader, tile->frame_count, sizeof *frame);
    tile->frames = frame;
    const struct element *at = pf_element_child(animation, "frame");
    for (; frame && at; at = pf_element_next(at), frame++) {
        const uint32_t id = read_id(reader, at, "tileid");
        frame->milliseconds = (uint32_t)pf_element_whole(reader, at, "duration", 0, INT32_MAX);
        if (!find_tile(numbering, id, &frame->tile)) {
            pf_reader_refuse(reader,
                             "its animation shows the tile id %u, which is out of range; remove "
                             "that frame in Tiled",
                             id);
        }
    }
}

/* Old JSON describes a tile in two places, so each adds only what it has. */
static void describe_tile(struct reader *reader, const struct element *element,
                          const struct numbering *numbering) {
    const uint32_t id = read_id(reader, element, "id");
    uint32_t index = 0;
    if (!find_tile(numbering, id, &index)) {
        return; /* Tiled keeps what it knew of tiles that a smaller image has lost. */
    }
    const size_t mark = pf_reader_enter(reader, "tile %u", id);
    struct pf_map_tile *tile = (struct pf_map_tile *)reader->store->tiles.items + index;
    const struct element *animation = pf_element_child(element, "animation");
    const struct element *shapes = pf_element_child(element, "objectgroup");
    tile->properties = pf_reader_properties(reader, element, tile->properties);
    if (class_of(element)) {
        tile->class_name = pf_reader_keep_text(reader, class_of(element));
    }
    if (animation) {
        read_frames(reader, animation, numbering, tile);
    }
    if (shapes) {
        tile->shapes =
            pf_reader_objects(reader, shapes, &(struct gids){0}, pf_xy(0, 0), &tile->shape_count);
    }
    pf_reader_leave(reader, mark);
}

static void read_tiles(struct reader *reader, const struct element *element,
                       struct numbering *numbering) {
    numbering->first_tile = reader->store->tiles.count;
    const uint32_t image = pf_reader_image(reader, element);
    if (image) {
        cut_sheet(reader, element, image - 1);
    } else {
        numbering->ids = collect(reader, element);
    }
    numbering->count = reader->store->tiles.count - numbering->first_tile;
    reader->is_in_tileset = true;
    const struct element *tile = pf_element_child(element, "tile");
    for (; tile && !reader->has_failed; tile = pf_element_next(tile)) {
        describe_tile(reader, tile, numbering);
    }
    reader->is_in_tileset = false;
}

static struct pf_vector read_alignment(const struct element *element) {
    for (size_t index = 0; index < PF_COUNT(alignments); index++) {
        if (pf_element_says(element, "objectalignment", alignments[index].name)) {
            return alignments[index].point;
        }
    }
    return pf_xy(0, 1);
}

/* Returns its index. */
static uint32_t add_tileset(struct reader *reader, const struct element *element) {
    struct list *tilesets = &reader->store->tilesets;
    struct pf_map_tileset *tileset = pf_reader_append(reader, tilesets, sizeof *tileset);
    struct numbering *numbering = pf_reader_append(reader, &reader->numberings, sizeof *numbering);
    if (!tileset || !numbering) {
        return 0;
    }
    tileset->name = pf_reader_keep_text(reader, pf_element_text(element, "name", NULL));
    tileset->properties = pf_reader_properties(reader, element, NO_PROPERTIES);
    tileset->offset =
        pf_element_vector(reader, pf_element_child(element, "tileoffset"), "x", "y", 0);
    tileset->alignment = read_alignment(element);
    tileset->fills_grid = pf_element_says(element, "tilerendersize", "grid");
    tileset->keeps_aspect = pf_element_says(element, "fillmode", "preserve-aspect-fit");
    read_tiles(reader, element, numbering);
    return tilesets->count - 1;
}

static uint32_t load_tileset(struct reader *reader, const char *path) {
    uint32_t index = 0;
    if (!path || pf_reader_recall(reader, "tileset", path, &index)) {
        return index;
    }
    const size_t mark = pf_reader_enter(reader, "tileset %s", path);
    index = add_tileset(reader, pf_element_load(reader, path, "tileset"));
    pf_reader_remember(reader, "tileset", path, index);
    pf_reader_leave(reader, mark);
    return index;
}

static struct gid_range read_range(struct reader *reader, const struct element *element) {
    const char *source = pf_element_text(element, "source", NULL);
    const size_t mark = pf_reader_enter(reader, "tileset \"%.200s\"",
                                        source ? source : pf_element_text(element, "name", ""));
    struct gid_range range = {
        .first_gid = (uint32_t)pf_element_whole(reader, element, "firstgid", 1, PF_CELL_TILE)};
    if (!source) {
        range.tileset = add_tileset(reader, element);
    }
    if (pf_reader_leave(reader, mark) && source) {
        range.tileset = load_tileset(reader, pf_element_path(reader, element, "source"));
    }
    return range;
}

/* Of two with one first id, the earlier is empty. */
static int compare_ranges(const void *left, const void *right) {
    const struct gid_range *a = left;
    const struct gid_range *b = right;
    const int order = compare_ids(&a->first_gid, &b->first_gid);
    return order ? order : compare_ids(&a->tileset, &b->tileset);
}

bool pf_reader_tilesets(struct reader *reader, const struct element *root, struct gids *gids) {
    const uint32_t count = pf_element_count(root, "tileset");
    if (count > 0 && reader->is_in_tileset) {
        return pf_reader_refuse(reader, "a collision shape cannot be a tile; remove it in Tiled");
    }
    struct gid_range *ranges = pf_reader_borrow(reader, count, sizeof *ranges);
    if (!ranges) {
        return false;
    }
    *gids = (struct gids){ranges, 0};
    const struct element *element = pf_element_child(root, "tileset");
    for (; element && !reader->has_failed; element = pf_element_next(element)) {
        ranges[gids->count++] = read_range(reader, element);
    }
    qsort(ranges, gids->count, sizeof *ranges, compare_ranges);
    return !reader->has_failed;
}

/* The last that starts at or before `id`, or NULL. */
static const struct gid_range *find_range(const struct gids *gids, uint32_t id) {
    uint32_t low = 0;
    uint32_t high = gids->count;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (gids->ranges[middle].first_gid <= id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &gids->ranges[low - 1] : NULL;
}

bool pf_reader_find_cell(const struct reader *reader, const struct gids *gids, uint32_t gid,
                         uint32_t *cell) {
    const uint32_t id = gid & PF_CELL_TILE;
    const struct gid_range *range = find_range(gids, id);
    const struct numbering *numberings = reader->numberings.items;
    uint32_t tile = 0;
    if (!range || !find_tile(&numberings[range->tileset], id - range->first_gid, &tile)) {
        *cell = 0;
        return id == 0;
    }
    *cell = (tile + 1) | (gid & (PF_CELL_FLIP_X | PF_CELL_FLIP_Y | PF_CELL_FLIP_DIAGONAL));
    return true;
}

bool pf_reader_refuse_gid(struct reader *reader, const struct gids *gids, uint32_t gid) {
    const uint32_t id = gid & PF_CELL_TILE;
    const struct gid_range *range = find_range(gids, id);
    if (!range) {
        return pf_reader_refuse(reader,
                                "the tile id %u is out of range: no tileset holds it; erase that "
                                "tile in Tiled, or add its tileset",
                                id);
    }
    const struct pf_map_tileset *tilesets = reader->store->tilesets.items;
    return pf_reader_refuse(
        reader,
        "the tile id %u is out of range: the tileset \"%.100s\" has no tile %u; "
        "erase that tile in Tiled, or restore its image",
        id, tilesets[range->tileset].name, id - range->first_gid);
}
