/* Pulls the way taut, as far as it stays clear of the edges, and sets stations along it. */
#include "survey.h"

#include <stdlib.h>

enum { SMOOTHING_PASSES = 150, BEND_STATIONS = 3, FUNNEL_STATIONS = 12, LEAST_STATIONS = 24 };

static struct waypoint *point_at(const struct way *way, size_t index) {
    return &way->points[index % way->count];
}

/* What is on the road is never moved onto slow ground, however much room there is. */
static bool is_as_good(const struct terrain *terrain, struct pf_vector place,
                       struct pf_vector other) {
    const uint8_t cell = terrain->cells[terrain_cell(terrain, place)];
    return cell <= CELL_JUMP ||
           (cell == CELL_SLOW && terrain->cells[terrain_cell(terrain, other)] == CELL_SLOW);
}

static bool may_move(const struct survey *survey, const struct waypoint *point,
                     struct pf_vector place) {
    const struct terrain *terrain = &survey->terrain;
    const double before = terrain_clearance(terrain, point->position);
    if (!is_as_good(terrain, place, point->position) ||
        terrain_clearance(terrain, place) < pf_min(before, surveying.comfort_mm)) {
        return false;
    }
    if (!point->gate) {
        return true;
    }
    const struct gate *gate = &survey->track->gates[point->gate - 1];
    return gate_is_touched(gate, place, surveying.cell_mm) &&
           gate_offness(gate, place) <= gate_offness(gate, point->position);
}

static void smooth(const struct survey *survey) {
    const struct way *way = &survey->way;
    for (size_t turn = 0; turn < SMOOTHING_PASSES * way->count; turn++) {
        const struct waypoint *before = point_at(way, turn);
        struct waypoint *point = point_at(way, turn + 1);
        const struct pf_vector middle =
            pf_between(before->position, point_at(way, turn + 2)->position, 0.5);
        const struct pf_vector place = pf_between(point->position, middle, 0.5);
        if (!before->is_leap && !point->is_leap && may_move(survey, point, place)) {
            point->position = place;
        }
    }
}

static double step_length(const struct way *way, size_t index) {
    return pf_distance(way->points[index].position, point_at(way, index + 1)->position);
}

static void space_stations(const struct way *way, const struct track *track) {
    const double spacing = track->length_mm / track->station_count;
    double passed = 0;
    uint32_t next = 0;
    for (size_t index = 0; index < way->count; index++) {
        const struct waypoint *point = &way->points[index];
        const double length = step_length(way, index);
        if (point->gate) {
            track->gates[point->gate - 1].station = next - (next == track->station_count);
        }
        for (; next < track->station_count && next * spacing < passed + length; next++) {
            track->stations[next] = (struct station){
                .position = pf_between(point->position, point_at(way, index + 1)->position,
                                       (next * spacing - passed) / length),
                .in_flight = point->is_leap,
            };
        }
        passed += length;
    }
}

/* The way may be held anywhere in a long gate, but a vehicle passes it on the first touch. */
static void move_gates_up(const struct track *track) {
    for (uint32_t index = 1; index < track->gate_count; index++) {
        struct gate *gate = &track->gates[index];
        while (gate->station > gate[-1].station &&
               gate_is_touched(gate, track->stations[gate->station - 1].position, 0)) {
            gate->station--;
        }
    }
}

static double room_toward(const struct terrain *terrain, struct pf_vector place,
                          struct pf_vector direction) {
    double room = 0;
    while (room < surveying.road_mm / 2) {
        const struct pf_vector next = pf_advance(place, direction, room + surveying.cell_mm / 2);
        if (!is_as_good(terrain, next, place) ||
            terrain_clearance(terrain, next) < surveying.margin_mm) {
            break;
        }
        room += surveying.cell_mm / 2;
    }
    return room;
}

static void describe(const struct survey *survey, int64_t index) {
    const struct track *track = survey->track;
    struct station *station = &track->stations[index];
    const struct pf_vector behind =
        pf_subtract(station->position, track_station(track, index - BEND_STATIONS)->position);
    const struct pf_vector ahead =
        pf_subtract(track_station(track, index + BEND_STATIONS)->position, station->position);
    station->forward = pf_direction(pf_add(behind, ahead));
    station->bend =
        pf_atan2(pf_cross(behind, ahead), pf_dot(behind, ahead)) / (BEND_STATIONS * STATION_MM);
    const struct pf_vector right = station_right(station);
    station->right_mm = room_toward(&survey->terrain, station->position, right);
    station->left_mm = room_toward(&survey->terrain, station->position, pf_scale(right, -1));
    station->ground = track_ground(track, station->position);
}

static bool lane_passes(const struct track *track, const struct gate *gate, double aside_mm) {
    for (int64_t step = -FUNNEL_STATIONS / 2; step <= FUNNEL_STATIONS; step++) {
        const struct station *station = track_station(track, gate->station + step);
        if (gate_is_touched(gate, station_lane(station, aside_mm), STATION_MM / 2)) {
            return true;
        }
    }
    return false;
}

/* Narrows the lanes on one side of the line, so that none of them leads past the gate. */
static void funnel(const struct survey *survey, const struct gate *gate, double side) {
    const struct track *track = survey->track;
    double room = surveying.road_mm / 2;
    while (room > 0 && !lane_passes(track, gate, side * room)) {
        room -= surveying.cell_mm;
    }
    for (int64_t step = -FUNNEL_STATIONS; room < surveying.road_mm / 2 && step <= FUNNEL_STATIONS;
         step++) {
        struct station *station = &track->stations[track_index(track, gate->station + step)];
        double *own = side < 0 ? &station->left_mm : &station->right_mm;
        *own = pf_clamp(room - surveying.margin_mm, 0, *own);
    }
}

static bool can_be_missed(const struct track *track, const struct gate *gate, double side) {
    for (int64_t step = -FUNNEL_STATIONS / 2; step <= FUNNEL_STATIONS; step++) {
        const struct station *station = track_station(track, gate->station + step);
        if (gate_is_touched(gate, station_lane(station, side * surveying.road_mm), VEHICLE_MM)) {
            return false;
        }
    }
    return true;
}

static void lead_through_gates(const struct survey *survey) {
    const struct track *track = survey->track;
    for (const struct gate *gate = track->gates; gate < track->gates + track->gate_count; gate++) {
        if (can_be_missed(track, gate, -1) || can_be_missed(track, gate, 1)) {
            pf_mistakes_add(survey->doubts, 0,
                            "layer \"%.80s\", object %u: node %.40s does not span the road, and "
                            "whoever misses it is sent back; make it longer",
                            gate->layer->name, gate->node->id, gate->node->name);
        }
        funnel(survey, gate, -1);
        funnel(survey, gate, 1);
    }
}

/* A vehicle needs a run at a gap, so none is reset just before one. */
static void mark_run_ups(const struct track *track) {
    const int64_t count = track->station_count;
    int64_t left = 0;
    for (int64_t index = count - 1; index >= -count; index--) {
        struct station *station = &track->stations[track_index(track, index)];
        const bool over_gap = station->in_flight && track_is_space(track, station->position);
        left = over_gap ? (int64_t)(surveying.run_up_mm / STATION_MM) : left - 1;
        station->in_flight |= left > 0;
    }
}

bool line_lay(struct survey *survey) {
    struct track *track = survey->track;
    smooth(survey);
    track->length_mm = 0;
    for (size_t index = 0; index < survey->way.count; index++) {
        track->length_mm += step_length(&survey->way, index);
    }
    track->station_count = (uint32_t)(track->length_mm / STATION_MM);
    if (track->station_count < LEAST_STATIONS) {
        pf_mistakes_add(survey->mistakes, 0,
                        "layer \"%.80s\": the nodes lie so close together that they make no lap; "
                        "draw each as a thin rectangle across the road, and spread them round it",
                        track->gates[0].layer->name);
        return false;
    }
    track->stations = calloc(track->station_count, sizeof *track->stations);
    if (!track->stations) {
        return survey_out_of_memory(survey);
    }
    space_stations(&survey->way, track);
    move_gates_up(track);
    for (int64_t index = 0; index < track->station_count; index++) {
        describe(survey, index);
    }
    lead_through_gates(survey);
    mark_run_ups(track);
    return true;
}
