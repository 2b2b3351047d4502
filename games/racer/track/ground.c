/* What a vehicle drives on: the property `material` of the topmost tile that covers the ground. */
#include "survey.h"

#include <stdlib.h>
#include <strings.h>

static const struct {
    const char *name;
    enum ground ground;
} materials[] = {
    {"road", GROUND_ROAD}, {"turbo", GROUND_TURBO}, {"ice", GROUND_ICE},
    {"sand", GROUND_SLOW}, {"snow", GROUND_SLOW},   {"grass", GROUND_SLOW},
    {"mud", GROUND_SLOW},  {"water", GROUND_SLOW},  {"deep_water", GROUND_SLOW},
};

static bool covers_ground(const struct pf_map *map, struct pf_map_region region) {
    if (region.width == 0 || region.height == 0) {
        return false;
    }
    const struct pf_map_image *image = &map->images[region.image];
    const size_t row = region.y + region.height / 2;
    const size_t column = region.x + region.width / 2;
    return row < image->height && column < image->width &&
           image->rgba[4 * (row * image->width + column) + 3] >= 128;
}

static enum ground ground_of(const struct survey *survey, const struct pf_map_tile *tile) {
    const struct pf_map *map = survey->track->map;
    const char *name = pf_map_property(tile->properties, "material");
    if (!name || !name[0]) {
        return covers_ground(map, tile->region) ? GROUND_ROAD : GROUNDS;
    }
    for (size_t index = 0; index < PF_COUNT(materials); index++) {
        if (strcasecmp(name, materials[index].name) == 0) {
            return materials[index].ground;
        }
    }
    pf_mistakes_add(survey->doubts, 0,
                    "tileset \"%.80s\": the material \"%.40s\" counts as road; the others are "
                    "turbo, ice, sand, snow, grass, mud and water",
                    map->tilesets[tile->tileset].name, name);
    return GROUND_ROAD;
}

bool ground_read(struct survey *survey) {
    struct track *track = survey->track;
    track->grounds = calloc(track->map->tile_count + 1, sizeof *track->grounds);
    if (!track->grounds) {
        return survey_out_of_memory(survey);
    }
    for (uint32_t index = 0; index < track->map->tile_count; index++) {
        track->grounds[index] = (uint8_t)ground_of(survey, &track->map->tiles[index]);
    }
    return true;
}

enum ground track_ground(const struct track *track, struct pf_vector place) {
    const struct pf_vector pixel = track_pixel(track, place);
    for (uint32_t index = track->map->layer_count; index-- > 0;) {
        const struct pf_map_layer *layer = &track->map->layers[index];
        if (track->roles[index] != ROLE_PICTURE || layer->kind != PF_MAP_TILE_LAYER) {
            continue;
        }
        const uint32_t tile = pf_map_cell_at(track->map, layer, pixel) & PF_CELL_TILE;
        if (tile > 0 && track->grounds[tile - 1] != GROUNDS) {
            return track->grounds[tile - 1];
        }
    }
    return GROUND_ROAD;
}

/* Only a map that has space lets a vehicle past its edge. */
bool track_is_space(const struct track *track, struct pf_vector place) {
    return !pf_boxes_meet(track->map_box, pf_box_around(place, place, 0)) ||
           zones_contain(&track->zones[ROLE_SPACE], place);
}
