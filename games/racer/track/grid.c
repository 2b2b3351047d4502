/* Where the vehicles start: on the tiles with the property `start`, or in pairs behind the line. */
#include "survey.h"

#include <string.h>

struct lineup {
    const struct survey *survey;
    struct grid_place *places; /* the nearest to the line first */
    uint32_t count;
};

static bool has_room(const struct lineup *lineup, struct pf_vector place) {
    const struct terrain *terrain = &lineup->survey->terrain;
    const struct zones *solids = &lineup->survey->track->zones[ROLE_SOLIDS];
    bool has = terrain->cells[terrain_cell(terrain, place)] <= CELL_SLOW &&
               !zones_touch(solids, place, VEHICLE_MM / 2);
    for (uint32_t index = 0; index < lineup->count; index++) {
        has = has && pf_distance(place, lineup->places[index].position) > VEHICLE_MM;
    }
    return has;
}

static void add(struct lineup *lineup, struct pf_vector position, uint32_t station) {
    if (!has_room(lineup, position)) {
        return;
    }
    const double heading = pf_angle(lineup->survey->track->stations[station].forward);
    uint32_t slot = lineup->count;
    for (; slot > 0 && lineup->places[slot - 1].station < station; slot--) {
        if (slot < PF_SEATS) {
            lineup->places[slot] = lineup->places[slot - 1];
        }
    }
    if (slot < PF_SEATS) {
        lineup->places[slot] = (struct grid_place){position, heading, station};
        lineup->count += lineup->count < PF_SEATS;
    }
}

/* It counts if it lies on the last quarter of the lap. */
static void add_start_tile(const struct pf_map_piece *piece, void *user) {
    struct lineup *lineup = user;
    const struct track *track = lineup->survey->track;
    const char *start =
        piece->tile ? pf_map_property(track->map->tiles[piece->tile - 1].properties, "start")
                    : NULL;
    if (!start || strcmp(start, "false") == 0) {
        return;
    }
    const struct pf_vector place =
        track_place(track, pf_advance(piece->corner, pf_add(piece->across, piece->down), 0.5));
    uint32_t nearest = 0;
    for (uint32_t index = 1; index < track->station_count; index++) {
        if (pf_distance(place, track->stations[index].position) <
            pf_distance(place, track->stations[nearest].position)) {
            nearest = index;
        }
    }
    if (nearest > track->station_count / 4 * 3) {
        add(lineup, place, nearest);
    }
}

static void add_start_tiles(struct lineup *lineup) {
    const struct track *track = lineup->survey->track;
    const struct pf_box line = track->gates[0].box;
    const struct pf_box near = pf_box_around(line.low, line.high, 4 * surveying.road_mm);
    const struct pf_map_sight sight = {
        .area = {track_pixel(track, near.low), track_pixel(track, near.high)}};
    for (uint32_t index = 0; index < track->map->layer_count; index++) {
        if (track->map->layers[index].kind != PF_MAP_IMAGE_LAYER) {
            pf_map_visit(track->map, &track->map->layers[index], &sight, add_start_tile, lineup);
        }
    }
}

static void add_rows(struct lineup *lineup) {
    const struct track *track = lineup->survey->track;
    const uint32_t row_stations = (uint32_t)(surveying.grid_row_mm / STATION_MM);
    uint32_t index = track->station_count - 1;
    while (index > 0 && lineup->count < PF_SEATS) {
        const struct station *station = &track->stations[index];
        const double side = lineup->count % 2 ? 1 : -1;
        const uint32_t before = lineup->count;
        if (!gate_is_touched(&track->gates[0], station->position, 0.6 * VEHICLE_MM)) {
            add(lineup, station_lane(station, side * surveying.grid_lane_mm), index);
        }
        index -= lineup->count > before && index > row_stations ? row_stations : 1;
    }
}

bool grid_lay(struct survey *survey) {
    struct lineup lineup = {survey, survey->track->grid, 0};
    add_start_tiles(&lineup);
    add_rows(&lineup);
    if (lineup.count < PF_SEATS) {
        const struct gate *gate = &survey->track->gates[0];
        pf_mistakes_add(survey->mistakes, 0,
                        "layer \"%.80s\", object %u: there is no room for the vehicles behind node "
                        "%.40s; make it a thin start line with some road before it",
                        gate->layer->name, gate->node->id, gate->node->name);
    }
    return lineup.count == PF_SEATS;
}
