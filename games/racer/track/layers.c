/* Finds what each layer is for, by its name, and gathers the zones. */
#include "survey.h"

#include <playfield/kit/text.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The article's names, those of its author's tracks, and those of Pixel Wheels. */
static const char *const usual_names[NAMED_ROLES][MOST_LAYER_NAMES] = {
    [ROLE_SOLIDS] = {"Solids", "Collision", "Borders"},
    [ROLE_SPACE] = {"Space"},
    [ROLE_KILL] = {"Kill", "KillZone"},
    [ROLE_JUMP] = {"Jump"},
    [ROLE_NODES] = {"Sections", "Nodes", "Waypoints"},
    [ROLE_PROPS] = {"Props"},
    [ROLE_NORMAL] = {"Normal"},
    [ROLE_NEON] = {"Neon"},
    [ROLE_ABOVE] = {"Above", "fg1", "fg2", "fg3"},
};

static bool is_named(const struct pf_map_layer *layer, const char *name) {
    return strcasecmp(layer->name, name) == 0;
}

static bool has_layer(const struct pf_map *map, const char *name) {
    for (uint32_t index = 0; index < map->layer_count; index++) {
        if (is_named(&map->layers[index], name)) {
            return true;
        }
    }
    return false;
}

/* The place of the layer's name in the list, or MOST_LAYER_NAMES. */
static uint32_t rank_in(const struct pf_map_layer *layer, const char *const *names) {
    for (uint32_t index = 0; index < MOST_LAYER_NAMES && names[index]; index++) {
        if (is_named(layer, names[index])) {
            return index;
        }
    }
    return MOST_LAYER_NAMES;
}

static enum role role_in(const struct pf_map_layer *layer,
                         const char *const names[NAMED_ROLES][MOST_LAYER_NAMES]) {
    enum role role = 0;
    while (role < NAMED_ROLES && rank_in(layer, names[role]) == MOST_LAYER_NAMES) {
        role++;
    }
    return role;
}

static bool needs_objects(enum role role) {
    return role <= ROLE_PROPS;
}

/* The usual name of an object layer that this one is close to, or NULL. */
static const char *meant_name(const char *name) {
    for (enum role role = 0; needs_objects(role); role++) {
        for (const char *const *usual = usual_names[role]; *usual; usual++) {
            if (pf_name_is_near(name, *usual)) {
                return *usual;
            }
        }
    }
    return NULL;
}

static bool has_shapes(const struct pf_map_layer *layer) {
    bool has = false;
    for (uint32_t index = 0; index < layer->object_count; index++) {
        const enum pf_map_shape shape = layer->objects[index].shape;
        has |= shape != PF_MAP_TILE && shape != PF_MAP_TEXT;
    }
    return has;
}

/* Beside a layer of the right name, it is taken for a spare copy. */
static void check_unknown_layer(const struct survey *survey, const struct pf_map_layer *layer) {
    const char *meant =
        meant_name(layer->name) ? meant_name(layer->name) : meant_name(layer->group);
    if (meant && has_shapes(layer) && !has_layer(survey->track->map, meant)) {
        pf_mistakes_add(survey->doubts, 0,
                        "layer \"%.80s\": its shapes do nothing; to make them act, name the "
                        "layer itself \"%s\"",
                        layer->name, meant);
    }
}

static bool is_closed(const struct pf_map_object *object) {
    return object->shape != PF_MAP_POLYLINE && object->shape != PF_MAP_POINT;
}

static void check_areas(const struct survey *survey, const struct pf_map_layer *layer) {
    for (uint32_t index = 0; index < layer->object_count; index++) {
        if (!is_closed(&layer->objects[index])) {
            pf_mistakes_add(survey->doubts, 0,
                            "layer \"%.80s\", object %u: a line or a point has no inside, so it "
                            "does nothing; draw a rectangle, or close the polygon",
                            layer->name, layer->objects[index].id);
        }
    }
}

static enum role role_of(const struct survey *survey, const struct pf_map_layer *layer) {
    const enum role wished = role_in(layer, survey->wishes->layer_names);
    const enum role role = wished < NAMED_ROLES ? wished : role_in(layer, usual_names);
    if (needs_objects(role) && layer->kind != PF_MAP_OBJECT_LAYER) {
        pf_mistakes_add(wished < NAMED_ROLES ? survey->mistakes : survey->doubts, 0,
                        "layer \"%.80s\" is no object layer, so it is only drawn; to make it act, "
                        "draw its shapes on an object layer of that name",
                        layer->name);
        return ROLE_PICTURE;
    }
    if (role == ROLE_PICTURE) {
        check_unknown_layer(survey, layer);
    } else if (role == ROLE_SPACE || role == ROLE_JUMP) {
        check_areas(survey, layer);
    }
    return role;
}

/* The profile's names come first, and then the usual ones in their order. */
static uint32_t node_rank(const struct survey *survey, const struct pf_map_layer *layer) {
    const bool wished = rank_in(layer, survey->wishes->layer_names[ROLE_NODES]) < MOST_LAYER_NAMES;
    return wished ? 0 : 1 + rank_in(layer, usual_names[ROLE_NODES]);
}

static void keep_best_nodes(const struct survey *survey) {
    const struct track *track = survey->track;
    uint32_t best = UINT32_MAX;
    for (uint32_t index = 0; index < track->map->layer_count; index++) {
        const struct pf_map_layer *layer = &track->map->layers[index];
        if (track->roles[index] == ROLE_NODES && layer->object_count > 0 &&
            node_rank(survey, layer) < best) {
            best = node_rank(survey, layer);
        }
    }
    for (uint32_t index = 0; index < track->map->layer_count; index++) {
        if (track->roles[index] == ROLE_NODES &&
            node_rank(survey, &track->map->layers[index]) != best) {
            track->roles[index] = ROLE_PICTURE;
        }
    }
}

static void check_wished_name(const struct survey *survey, const char *name) {
    if (!has_layer(survey->track->map, name)) {
        pf_mistakes_add(survey->mistakes, 0,
                        "the profile names a layer \"%.80s\", but the map has none; "
                        "give the name that Tiled shows",
                        name);
    }
}

bool layers_sort(struct survey *survey) {
    struct track *track = survey->track;
    track->roles = calloc(track->map->layer_count + 1, sizeof *track->roles);
    if (!track->roles) {
        return survey_out_of_memory(survey);
    }
    for (uint32_t index = 0; index < track->map->layer_count; index++) {
        track->roles[index] = role_of(survey, &track->map->layers[index]);
    }
    keep_best_nodes(survey);
    if (track->map->image_count > MOST_TRACK_IMAGES) {
        pf_mistakes_add(survey->mistakes, 0,
                        "the map has %u images, and a track may have %d; join them into sheets",
                        track->map->image_count, MOST_TRACK_IMAGES);
    }
    for (enum role role = 0; role < NAMED_ROLES; role++) {
        const char *const *names = survey->wishes->layer_names[role];
        for (uint32_t index = 0; index < MOST_LAYER_NAMES && names[index]; index++) {
            check_wished_name(survey, names[index]);
        }
    }
    return survey->mistakes->count == 0;
}

struct pf_vector *track_outline(const struct track *track, const struct pf_map_object *object) {
    struct pf_vector *outline = calloc(object->outline_count, sizeof *outline);
    for (uint32_t index = 0; outline && index < object->outline_count; index++) {
        outline[index] = track_place(track, object->outline[index]);
    }
    return outline;
}

bool layers_add_zone(const struct track *track, struct zones *zones,
                     const struct pf_map_object *object) {
    if (object->shape == PF_MAP_TEXT) {
        return true;
    }
    struct pf_vector *outline = track_outline(track, object);
    const bool added =
        outline && zones_add(zones, outline, object->outline_count, is_closed(object));
    free(outline);
    return added;
}

bool layers_index_zones(struct survey *survey) {
    struct track *track = survey->track;
    bool made = true;
    for (enum role role = 0; role < ZONE_ROLES; role++) {
        struct zones *zones = &track->zones[role];
        zones_finish(zones);
        for (uint32_t index = 0; index < track->map->layer_count; index++) {
            const struct pf_map_layer *layer = &track->map->layers[index];
            const uint32_t count = track->roles[index] == role ? layer->object_count : 0;
            for (uint32_t object = 0; made && object < count; object++) {
                made = layers_add_zone(track, zones, &layer->objects[object]);
            }
        }
        made = made && zones_index(zones, track->size);
    }
    return made || survey_out_of_memory(survey);
}
