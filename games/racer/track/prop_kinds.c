/* What each object of a props layer is. */
#include "survey.h"

#include <playfield/kit/text.h>

#include <strings.h>

static const char *const prop_names[PROP_NONE] = {
    [PROP_BOLLARD] = "bollard", [PROP_BARRIER] = "barrier",   [PROP_CHEVRON] = "chevron",
    [PROP_FENCE] = "fence",     [PROP_BUILDING] = "building",
};

/* With no class, its shape decides. */
enum prop track_prop(const struct pf_map_object *object) {
    if (object->shape == PF_MAP_TILE || object->shape == PF_MAP_TEXT) {
        return PROP_NONE;
    }
    if (!object->class_name[0] && object->shape != PF_MAP_POINT) {
        return object->shape == PF_MAP_POLYLINE ? PROP_BARRIER : PROP_BUILDING;
    }
    enum prop prop = PROP_BOLLARD;
    while (object->class_name[0] && prop < PROP_NONE &&
           strcasecmp(object->class_name, prop_names[prop]) != 0) {
        prop++;
    }
    return prop;
}

static bool read_prop(struct survey *survey, const struct pf_map_layer *layer,
                      const struct pf_map_object *object) {
    const enum prop prop = track_prop(object);
    if (prop == PROP_NONE && object->shape != PF_MAP_TILE && object->shape != PF_MAP_TEXT) {
        pf_mistakes_add(survey->doubts, 0,
                        "layer \"%.80s\", object %u: there is no prop \"%.40s\", so it is not "
                        "drawn; %s",
                        layer->name, object->id, object->class_name,
                        pf_names_suggest(object->class_name, prop_names, PROP_NONE).text);
    }
    if (prop == PROP_BUILDING) {
        survey_number(survey, layer, object, "height", &(double){0});
    }
    return prop != PROP_FENCE || layers_add_zone(survey->track, &survey->track->fences, object);
}

bool props_read(struct survey *survey) {
    struct track *track = survey->track;
    bool read = true;
    for (uint32_t index = 0; index < track->map->layer_count; index++) {
        const struct pf_map_layer *layer = &track->map->layers[index];
        const uint32_t count = track->roles[index] == ROLE_PROPS ? layer->object_count : 0;
        for (uint32_t object = 0; read && object < count; object++) {
            read = read_prop(survey, layer, &layer->objects[object]);
        }
    }
    return (read && zones_index(&track->fences, track->size)) || survey_out_of_memory(survey);
}
