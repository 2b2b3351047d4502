/* Puts the plan's jumps, boost pads, puddles and crates on the road. */
#include "building.h"

static struct feature feature_at(const struct track *track, struct pf_vector place, double radius) {
    const struct projection projection = track_locate(track, place);
    return (struct feature){
        .position = raised(place, track_ground(track, place).height),
        .forward = track_station(track, projection.station)->forward,
        .radius = radius,
        .distance = projection.distance,
        .lane = projection.lane,
    };
}

/* The station beside the entry, or NULL after adding a mistake. */
static const struct station *road_under(const struct track *track, const struct entry *entry,
                                        const char *what, struct pf_mistakes *mistakes) {
    const struct projection projection = track_locate(track, entry_place(entry));
    const struct station *station = track_station(track, projection.station);
    if (projection.offset > station->half_width) {
        pf_mistakes_add(mistakes, entry->line,
                        "%s must lie on the road, and this is %.1f m off it; the middle of the "
                        "road passes %.0f, %.0f",
                        what, projection.offset - station->half_width, station->position.x,
                        station->position.y);
        return NULL;
    }
    return station;
}

static void place_jump(struct track *track, const struct entry *entry,
                       struct pf_mistakes *mistakes) {
    const struct station *station = road_under(track, entry, "a jump", mistakes);
    if (!station) {
        return;
    }
    const double grid_start = track->stations[track->start_station].distance - GRID_LENGTH;
    const double into_grid = track_ahead(track, grid_start, station->distance);
    if (into_grid < GRID_LENGTH + JUMP_RUN) {
        pf_mistakes_add(mistakes, entry->line,
                        "this jump lies on the starting grid; move it along the road");
        return;
    }
    struct feature jump = feature_at(track, flat(station->position), station->half_width);
    jump.height = entry->numbers[2];
    track->jumps[track->jump_count++] = jump;
}

static void place_crates(struct track *track, const struct entry *entry,
                         struct pf_mistakes *mistakes) {
    const struct station *station = road_under(track, entry, "a row of crates", mistakes);
    for (uint32_t index = 0; station && index < MOST_ROW_CRATES; index++) {
        const double lane = station->half_width * 0.42 * (index - (MOST_ROW_CRATES - 1) / 2.0);
        track->crates[track->crate_count++] =
            feature_at(track, station_beside(station, lane), CRATE_RADIUS);
    }
}

bool features_place(struct track *track, struct pf_mistakes *mistakes) {
    const struct entries *entries = track->plan.entries;
    for (uint32_t index = 0; index < entries[ENTRY_JUMP].count; index++) {
        place_jump(track, &entries[ENTRY_JUMP].items[index], mistakes);
    }
    for (uint32_t index = 0; index < entries[ENTRY_BOOST].count; index++) {
        const struct entry *entry = &entries[ENTRY_BOOST].items[index];
        if (road_under(track, entry, "a boost pad", mistakes)) {
            track->boosts[track->boost_count++] =
                feature_at(track, entry_place(entry), BOOST_RADIUS);
        }
    }
    for (uint32_t index = 0; index < entries[ENTRY_PUDDLE].count; index++) {
        const struct entry *entry = &entries[ENTRY_PUDDLE].items[index];
        track->puddles[track->puddle_count++] =
            feature_at(track, entry_place(entry), entry->numbers[2]);
    }
    for (uint32_t index = 0; index < entries[ENTRY_CRATES].count; index++) {
        place_crates(track, &entries[ENTRY_CRATES].items[index], mistakes);
    }
    return mistakes->count == 0;
}
