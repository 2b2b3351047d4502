/* Fits the vehicles to a map, and makes the track in that scale. */
#include "survey.h"

#include <playfield/kit/random.h>
#include <playfield/kit/sides.h>

#include <stdio.h>
#include <stdlib.h>

/* The first look takes the road to be as wide as the nodes are long, and the vehicles as small. */
static const double first_look_zoom = 1.25;
/* Nodes may also be far longer than that, so a second look takes the road to be this much less. */
static const double second_look_zoom = 4;
static const double narrowest_road = 1.0 / 16; /* of the nodes' length */

static int by_size(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double survey_median(double *values, size_t count) {
    qsort(values, count, sizeof *values, by_size);
    return values[count / 2];
}

bool survey_number(const struct survey *survey, const struct pf_map_layer *layer,
                   const struct pf_map_object *object, const char *name, double *number) {
    const struct pf_map_properties properties =
        object ? object->properties : survey->track->map->properties;
    const char *text = pf_map_property(properties, name);
    const bool is_number = pf_map_number(properties, name, number);
    if (!is_number && text && text[0]) {
        char owner[128] = "the map";
        if (object) {
            snprintf(owner, sizeof owner, "layer \"%.80s\", object %u", layer->name, object->id);
        }
        pf_mistakes_add(survey->doubts, 0,
                        "%s: its property %s is \"%.40s\", so it is ignored; "
                        "give a plain number, such as 2.5",
                        owner, name, text);
    }
    return is_number;
}

static bool has_space(const struct track *track) {
    for (uint32_t index = 0; index < track->map->layer_count; index++) {
        if (track->roles[index] == ROLE_SPACE && track->map->layers[index].object_count > 0) {
            return true;
        }
    }
    return false;
}

/* In the units of the table's size. */
static double margin_at(const struct track_wishes *wishes, enum pf_side side) {
    const double breadth = pf_min(wishes->table_size.x, wishes->table_size.y);
    return (wishes->plate_sides >> side) & 1 ? surveying.plate_margin * breadth : 0;
}

static void frame_world(const struct survey *survey, double scale) {
    struct track *track = survey->track;
    const struct track_wishes *wishes = survey->wishes;
    const struct pf_box bounds = track->map->bounds;
    const struct pf_vector map_mm = pf_scale(pf_subtract(bounds.high, bounds.low), scale);
    const struct pf_vector before = {margin_at(wishes, PF_SIDE_LEFT),
                                     margin_at(wishes, PF_SIDE_TOP)};
    const struct pf_vector after = {margin_at(wishes, PF_SIDE_RIGHT),
                                    margin_at(wishes, PF_SIDE_BOTTOM)};
    const struct pf_vector room = pf_subtract(wishes->table_size, pf_add(before, after));
    const double zoom = pf_max(map_mm.x / room.x, map_mm.y / room.y);
    const struct pf_vector whole = pf_scale(wishes->table_size, zoom);
    const bool fits = pf_max(whole.x, whole.y) <= surveying.widest_whole_mm;
    track->is_whole = wishes->framing == FRAMING_AUTO ? fits : wishes->framing == FRAMING_WHOLE;

    const double margin = has_space(track) ? 2 * surveying.space_margin_mm : 0;
    const struct pf_vector shift = pf_scale(pf_subtract(before, after), track->is_whole ? zoom : 0);
    track->scale = scale;
    track->size = track->is_whole ? whole : pf_add(map_mm, pf_xy(margin, margin));
    const struct pf_vector corner = pf_scale(pf_add(pf_subtract(track->size, map_mm), shift), 0.5);
    track->origin = pf_advance(bounds.low, corner, -1 / scale);
    track->map_box = (struct pf_box){corner, pf_add(corner, map_mm)};
}

static bool find_way_at(struct survey *survey, double scale) {
    frame_world(survey, scale);
    return layers_index_zones(survey) && gates_place(survey) && terrain_map(survey) &&
           search_way(survey);
}

/* Returns the road's usual width in pixels, or 0 if memory ran out. */
static double measure_road(const struct survey *survey) {
    const struct way *way = &survey->way;
    double *widths = calloc(way->count, sizeof *widths);
    if (!widths) {
        return 0;
    }
    for (size_t index = 0; index < way->count; index++) {
        widths[index] = 2 * terrain_clearance(&survey->terrain, way->points[index].position);
    }
    const double width_mm = survey_median(widths, way->count) + VEHICLE_MM / 2;
    free(widths);
    const double span = gates_span(survey->track);
    return pf_clamp(width_mm / survey->track->scale, narrowest_road * span, span);
}

static double wished_vehicle_pixels(const struct survey *survey) {
    double pixels = survey->wishes->vehicle_pixels;
    if (pixels == 0) {
        survey_number(survey, NULL, NULL, "vehicle-size", &pixels);
    }
    return pixels;
}

/* If neither look finds a way, the mistakes are those of the first. */
static bool look_for_road(struct survey *survey) {
    const double scale = first_look_zoom * surveying.road_mm / gates_span(survey->track);
    if (find_way_at(survey, scale)) {
        return true;
    }
    const struct pf_mistakes first = *survey->mistakes;
    const bool found = find_way_at(survey, second_look_zoom * scale);
    *survey->mistakes = found ? (struct pf_mistakes){0} : first;
    return found;
}

/* Far from its usual size, the vehicle is the likely cause of a mistake. */
static bool find_way_for(struct survey *survey, double vehicle_pixels) {
    const bool found = find_way_at(survey, VEHICLE_MM / vehicle_pixels);
    const double usual = gates_span(survey->track) * VEHICLE_MM / surveying.road_mm;
    if (!found && (vehicle_pixels > 2 * usual || vehicle_pixels < usual / 4)) {
        pf_mistakes_add(survey->mistakes, 0,
                        "vehicle-size is %g pixels, and these nodes suit about %.0f; "
                        "change it, or leave it out",
                        vehicle_pixels, usual);
    }
    return found;
}

static bool fit_and_find_way(struct survey *survey, double pixels) {
    if (pixels >= 1) {
        return find_way_for(survey, pixels);
    }
    if (!look_for_road(survey)) {
        return false;
    }
    const double road = measure_road(survey);
    return road > 0 ? find_way_at(survey, surveying.road_mm / road) : survey_out_of_memory(survey);
}

static uint64_t mixed(uint64_t sum, double pixels) {
    struct pf_random random = {sum + (uint64_t)(int64_t)pf_clamp(pixels, -1e15, 1e15)};
    return pf_random_bits(&random);
}

/* From the map as it was drawn, so that no later change to the survey orphans a record. */
static uint64_t fingerprint_of(const struct track *track, double vehicle_pixels) {
    uint64_t sum = mixed(0, vehicle_pixels);
    for (uint32_t index = 0; index < track->map->layer_count; index++) {
        const struct pf_map_layer *layer = &track->map->layers[index];
        const uint32_t count = track->roles[index] <= ROLE_NODES ? layer->object_count : 0;
        for (uint32_t number = 0; number < count; number++) {
            const struct pf_map_object *object = &layer->objects[number];
            uint64_t own = track->roles[index];
            for (uint32_t point = 0; point < object->outline_count; point++) {
                own = mixed(mixed(own, object->outline[point].x), object->outline[point].y);
            }
            sum += own;
        }
    }
    return sum;
}

struct track *track_create(struct pf_map *map, const struct track_wishes *wishes,
                           struct pf_mistakes *mistakes, struct pf_mistakes *doubts) {
    struct survey survey = {calloc(1, sizeof *survey.track), wishes, mistakes, doubts};
    if (!survey.track) {
        pf_map_destroy(map);
        survey_out_of_memory(&survey);
        return NULL;
    }
    survey.track->map = map;
    const double pixels = wished_vehicle_pixels(&survey);
    const bool made = layers_sort(&survey) && gates_read(&survey) && ground_read(&survey) &&
                      fit_and_find_way(&survey, pixels) && line_lay(&survey) &&
                      sense_check(&survey) && grid_lay(&survey) && props_read(&survey);
    terrain_finish(&survey.terrain);
    free(survey.way.points);
    if (!made) {
        track_destroy(survey.track);
        return NULL;
    }
    survey.track->fingerprint = fingerprint_of(survey.track, pixels);
    return survey.track;
}

void track_destroy(struct track *track) {
    if (!track) {
        return;
    }
    for (enum role role = 0; role < ZONE_ROLES; role++) {
        zones_finish(&track->zones[role]);
    }
    zones_finish(&track->fences);
    for (uint32_t index = 0; index < track->gate_count; index++) {
        free(track->gates[index].outline);
    }
    free(track->gates);
    free(track->stations);
    free(track->grounds);
    free(track->roles);
    pf_map_destroy(track->map);
    free(track);
}
