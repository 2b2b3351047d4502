/* Plants palms and rocks, and finds those near a place. */
#include "building.h"

#include <playfield/kit/random.h>

#include <stdlib.h>
#include <string.h>

enum { TRIES_EACH = 60 };

static const double cell_size = 16;
static const double largest_radius = 5;
static const double palm_radius = 0.35;
static const double post_radius = 0.45;
static const double clear_verge = 4; /* nothing is scattered nearer to the road */

static void add(struct track *track, enum prop_kind kind, struct pf_vector place, double radius,
                struct pf_random *random) {
    const double heights[] = {
        [PROP_PALM] = pf_random_between(random, 6, 9.5F),
        [PROP_ROCK] = 1.3 * radius,
        [PROP_POST] = 7,
    };
    track->props[track->prop_count++] = (struct prop){
        .position = raised(place, track_ground(track, place).height),
        .radius = radius,
        .height = heights[kind],
        .kind = kind,
        .look = (uint32_t)pf_random_bits(random),
    };
}

static bool blocks_grid(const struct track *track, struct pf_vector place, double radius) {
    for (uint32_t slot = 0; slot < KARTS; slot++) {
        const struct projection start = track_grid_slot(track, slot);
        if (pf_distance(place, station_beside(track_station(track, start.station), start.lane)) <
            radius + 2.5) {
            return true;
        }
    }
    return false;
}

static void plant_listed(struct track *track, enum prop_kind kind, struct pf_random *random,
                         struct pf_mistakes *mistakes) {
    const struct entries *entries =
        &track->plan.entries[kind == PROP_PALM ? ENTRY_PALM : ENTRY_ROCK];
    for (uint32_t index = 0; index < entries->count; index++) {
        const struct entry *entry = &entries->items[index];
        const double radius = kind == PROP_PALM ? palm_radius : entry->numbers[2];
        if (blocks_grid(track, entry_place(entry), radius)) {
            pf_mistakes_add(mistakes, entry->line, "this stands on the starting grid; move it");
        }
        add(track, kind, entry_place(entry), radius, random);
    }
}

static void plant_posts(struct track *track, uint32_t number, struct pf_random *random) {
    const struct station *station = &track->stations[number];
    add(track, PROP_POST, station_beside(station, station->half_width + 2), post_radius, random);
    add(track, PROP_POST, station_beside(station, -station->half_width - 2), post_radius, random);
}

/* A kart fits between any two that are scattered. */
static bool has_room(const struct track *track, struct pf_vector place, double radius) {
    for (uint32_t index = 0; index < track->prop_count; index++) {
        const struct prop *prop = &track->props[index];
        if (pf_distance(place, flat(prop->position)) < radius + prop->radius + 3) {
            return false;
        }
    }
    return true;
}

/* Most stand near the road, where they are seen. */
static void scatter(struct track *track, enum prop_kind kind, uint32_t count,
                    struct pf_random *random) {
    const uint32_t goal = track->prop_count + count;
    for (uint32_t tries = count * TRIES_EACH; tries > 0 && track->prop_count < goal; tries--) {
        const struct station *station =
            &track->stations[pf_random_below(random, track->station_count)];
        const double out = pf_random_between(random, -1, 1);
        const double lane =
            (station->half_width + clear_verge + 45 * out * out) * (out < 0 ? -1 : 1);
        const struct pf_vector place = station_beside(station, lane);
        const double radius =
            kind == PROP_PALM ? palm_radius : pf_random_between(random, 0.7F, 2.6F);
        const struct ground ground = track_land(track, place);
        const bool suits =
            ground.height > (kind == PROP_PALM ? 0.35 : -0.7) && ground.normal.z > 0.85;
        if (suits && ground.verge > clear_verge + radius && has_room(track, place, radius)) {
            add(track, kind, place, radius, random);
        }
    }
}

static uint32_t cell_along(double metres, uint32_t count) {
    return (uint32_t)pf_clamp(metres / cell_size, 0, count - 1);
}

static size_t cell_of(const struct track *track, const struct prop *prop) {
    const struct prop_index *index = &track->prop_index;
    const struct pf_vector place = pf_subtract(flat(prop->position), track->island.origin);
    return (size_t)cell_along(place.y, index->rows) * index->columns +
           cell_along(place.x, index->columns);
}

/* A counting sort, which unlike qsort gives one order everywhere. */
static bool sort_into_cells(struct track *track) {
    struct prop_index *index = &track->prop_index;
    index->columns = (uint32_t)(track->island.columns / cell_size) + 1;
    index->rows = (uint32_t)(track->island.rows / cell_size) + 1;
    const size_t cells = (size_t)index->columns * index->rows;
    index->starts = calloc(cells + 1, sizeof *index->starts);
    struct prop *unsorted = malloc(sizeof track->props);
    if (!index->starts || !unsorted) {
        free(unsorted);
        return false;
    }
    memcpy(unsorted, track->props, sizeof track->props);
    for (uint32_t prop = 0; prop < track->prop_count; prop++) {
        index->starts[cell_of(track, &unsorted[prop])]++;
    }
    for (size_t cell = 1; cell <= cells; cell++) {
        index->starts[cell] += index->starts[cell - 1];
    }
    for (uint32_t prop = 0; prop < track->prop_count; prop++) {
        track->props[--index->starts[cell_of(track, &unsorted[prop])]] = unsorted[prop];
    }
    free(unsorted);
    return true;
}

bool props_plant(struct track *track, struct pf_mistakes *mistakes) {
    struct pf_random random = {track->fingerprint};
    plant_posts(track, track->start_station, &random);
    if (track->plan.is_open) {
        plant_posts(track, track->finish_station, &random);
    }
    plant_listed(track, PROP_PALM, &random, mistakes);
    plant_listed(track, PROP_ROCK, &random, mistakes);
    scatter(track, PROP_ROCK, (uint32_t)plan_setting(&track->plan, ENTRY_ROCKS), &random);
    scatter(track, PROP_PALM, (uint32_t)plan_setting(&track->plan, ENTRY_PALMS), &random);
    if (!sort_into_cells(track)) {
        return out_of_memory(mistakes);
    }
    return mistakes->count == 0;
}

uint32_t track_props_near(const struct track *track, struct pf_box box, const struct prop **found,
                          uint32_t capacity) {
    const struct prop_index *index = &track->prop_index;
    const struct pf_box wide =
        pf_box_around(pf_subtract(box.low, track->island.origin),
                      pf_subtract(box.high, track->island.origin), largest_radius);
    const uint32_t first_column = cell_along(wide.low.x, index->columns);
    const uint32_t last_column = cell_along(wide.high.x, index->columns);
    const uint32_t last_row = cell_along(wide.high.y, index->rows);
    uint32_t count = 0;
    for (uint32_t row = cell_along(wide.low.y, index->rows); row <= last_row; row++) {
        const uint32_t *starts = &index->starts[(size_t)row * index->columns];
        for (uint32_t at = starts[first_column]; at < starts[last_column + 1] && count < capacity;
             at++) {
            const struct prop *prop = &track->props[at];
            const struct pf_vector place = flat(prop->position);
            if (pf_boxes_meet(box, pf_box_around(place, place, prop->radius))) {
                found[count++] = prop;
            }
        }
    }
    return count;
}
