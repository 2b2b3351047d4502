/*
 * The map reader, with seeds in TMX for one target and in JSON for another. It refuses once, or
 * gives a map whose indices are in range and whose numbers are finite.
 */
#include "tests/fuzz/fuzz.h"
#include "tests/unit/map_host.h"

static bool is_finite(struct pf_vector vector) {
    return isfinite(vector.x) && isfinite(vector.y);
}

static void check_region(const struct pf_map *map, struct pf_map_region region) {
    REQUIRE(region.image < map->image_count && region.width > 0 && region.height > 0);
    REQUIRE(region.x + region.width <= map->images[region.image].width);
    REQUIRE(region.y + region.height <= map->images[region.image].height);
}

static void check_piece(const struct pf_map_piece *piece, void *user) {
    const struct pf_map *map = user;
    check_region(map, piece->region);
    REQUIRE(piece->tile <= map->tile_count);
    REQUIRE(is_finite(piece->corner) && is_finite(piece->across) && is_finite(piece->down));
}

static void check_properties(struct pf_map_properties properties) {
    for (uint32_t index = 0; index < properties.count; index++) {
        double number = 0;
        REQUIRE(pf_map_property(properties, properties.items[index].name));
        pf_map_number(properties, properties.items[index].name, &number);
        REQUIRE(isfinite(number));
    }
}

static void check_objects(const struct pf_map *map, const struct pf_map_object *objects,
                          uint32_t count) {
    for (uint32_t index = 0; index < count; index++) {
        const struct pf_map_object *object = &objects[index];
        REQUIRE(object->name && object->class_name && object->outline_count > 0);
        REQUIRE((object->cell & PF_CELL_TILE) <= map->tile_count);
        REQUIRE((object->cell != 0) == (object->shape == PF_MAP_TILE));
        check_properties(object->properties);
        for (uint32_t point = 0; point < object->outline_count; point++) {
            REQUIRE(is_finite(object->outline[point]));
        }
    }
}

static void check_tile(const struct pf_map *map, const struct pf_map_tile *tile) {
    REQUIRE(tile->class_name && tile->tileset < map->tileset_count);
    check_region(map, tile->region);
    check_properties(tile->properties);
    check_objects(map, tile->shapes, tile->shape_count);
    for (uint32_t index = 0; index < tile->frame_count; index++) {
        REQUIRE(tile->frames[index].tile < map->tile_count);
    }
}

static void check_layer(struct pf_map *map, const struct pf_map_layer *layer) {
    REQUIRE(layer->name && layer->class_name && layer->group && layer->image <= map->image_count);
    check_properties(layer->properties);
    check_objects(map, layer->objects, layer->object_count);
    REQUIRE((pf_map_cell_at(map, layer, pf_xy(9, 9)) & PF_CELL_TILE) <= map->tile_count);
    const struct pf_map_sight sight = {{{-40, -40}, {60, 60}}, 1.25, true};
    pf_map_visit(map, layer, &sight, check_piece, map);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const struct map_outcome outcome = map_from_memory((const char *)data, size);
    struct pf_map *map = outcome.map;
    REQUIRE(outcome.refusal_count == (map ? 0 : 1));
    if (!map) {
        return 0;
    }
    REQUIRE(is_finite(map->bounds.low) && is_finite(map->bounds.high));
    check_properties(map->properties);
    for (uint32_t index = 0; index < map->tile_count; index++) {
        check_tile(map, &map->tiles[index]);
    }
    for (uint32_t index = 0; index < map->layer_count; index++) {
        check_layer(map, &map->layers[index]);
    }
    pf_map_destroy(map);
    return 0;
}
