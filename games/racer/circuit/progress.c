/* How far each vehicle has come. Only the gates, in their order, make a lap. */
#include "circuit.h"

enum { NEAR_STATIONS = 10 };

/* It looks only near the last, so that another stretch of the road is never taken for this one. */
static int64_t nearest_station(const struct track *track, int64_t last, struct pf_vector place) {
    int64_t nearest = last;
    double least = INFINITY;
    uint32_t index = track_index(track, last - NEAR_STATIONS);
    for (int64_t station = last - NEAR_STATIONS; station <= last + NEAR_STATIONS; station++) {
        const struct pf_vector offset = pf_subtract(track->stations[index].position, place);
        if (pf_dot(offset, offset) < least) {
            least = pf_dot(offset, offset);
            nearest = station;
        }
        index = index + 1 < track->station_count ? index + 1 : 0;
    }
    return nearest;
}

static void keep_own_lap(struct game *game, uint32_t seat, int32_t lap_ms) {
    struct race *race = &game->race;
    struct driver *driver = &race->drivers[seat];
    if (driver->own_best_ms == 0 || lap_ms < driver->own_best_ms) {
        driver->own_best_ms = lap_ms;
    }
    if (race->ghost.lap_ms == 0 || lap_ms < race->ghost.lap_ms) {
        race->ghost = race->recordings[seat];
        race->ghost.lap_ms = lap_ms;
        race->ghost.look = driver->craft;
        game->ghost_changed = true;
    }
}

static void complete_lap(struct game *game, uint32_t seat) {
    struct race *race = &game->race;
    const struct pf_vector position = game->state.bodies[seat].position;
    const uint32_t total = is_elimination(game) ? 0 : game->settings.race.laps;
    const bool finished = pf_laps_complete(&race->laps[seat], (int32_t)seat,
                                           race_milliseconds(game), total, &game->events);
    game->state.vehicles[seat].score_step = game->state.step;
    game_add_effect(game, finished ? EFFECT_FIREWORK : EFFECT_CHECKPOINT, seat, position, 0, 1);
    if (race->drivers[seat].owns_lap) {
        keep_own_lap(game, seat, race->laps[seat].last_ms);
    }
    race->drivers[seat].owns_lap = 1;
    memset(&race->recordings[seat], 0, sizeof race->recordings[seat]);
}

static bool is_timed(const struct game *game, uint32_t seat) {
    return game->state.round.phase == PF_PHASE_PLAY && game->race.laps[seat].finish_ms == 0;
}

static void pass_gate(struct game *game, uint32_t seat) {
    const struct track *track = track_of(game);
    struct driver *driver = &game->race.drivers[seat];
    const struct pf_vector position = game->state.bodies[seat].position;
    const uint32_t next = driver->gates % track->gate_count;
    if (!gate_is_touched(&track->gates[next], position, tuning.vehicle_radius_mm)) {
        return;
    }
    const int64_t there = gate_station(track, driver->gates);
    if (pf_distance(track_station(track, there)->position, position) <
        pf_distance(track_station(track, driver->station)->position, position)) {
        driver->station = there;
    }
    if (next == 0 && driver->gates > 0 && is_timed(game, seat)) {
        complete_lap(game, seat);
    }
    driver->gates++;
}

static bool touches_later_gate(const struct track *track, uint32_t passed, struct pf_vector place) {
    for (uint32_t later = 1; later + 1 < track->gate_count; later++) {
        const struct gate *gate = &track->gates[(passed + later) % track->gate_count];
        if (gate_is_touched(gate, place, tuning.vehicle_radius_mm)) {
            return true;
        }
    }
    return false;
}

/* To be far from the racing line is no fault by itself: the road may be wide, or fork. */
static bool is_astray(const struct game *game, uint32_t seat) {
    const struct track *track = track_of(game);
    const struct driver *driver = &game->race.drivers[seat];
    const struct pf_vector position = game->state.bodies[seat].position;
    const struct gate *next = &track->gates[driver->gates % track->gate_count];
    if (driver->station > gate_station(track, driver->gates) + NEAR_STATIONS &&
        gate_distance(next, position) > handling.missed_mm) {
        return true;
    }
    const struct pf_vector line = track_station(track, driver->station)->position;
    return pf_distance(line, position) > handling.astray_mm &&
           (driver->astray_steps > 0 || track_is_space(track, position) ||
            touches_later_gate(track, driver->gates, position));
}

static void watch_course(struct game *game, uint32_t seat) {
    const struct track *track = track_of(game);
    struct driver *driver = &game->race.drivers[seat];
    const struct body *body = &game->state.bodies[seat];
    const struct station *station = track_station(track, driver->station);
    const int64_t gate = gate_station(track, driver->gates);
    const double along = pf_dot(pf_subtract(body->position, station->position), station->forward);
    game->race.laps[seat].progress =
        pf_min((double)driver->station + pf_clamp(along / STATION_MM, -1, 1), (double)gate + 1);

    const double speed = pf_dot(body->velocity, station->forward);
    if (speed < -handling.wrong_way_speed) {
        driver->wrong_steps++;
    } else if (speed > handling.wrong_way_speed || !progress_is_wrong_way(game, seat)) {
        driver->wrong_steps = 0;
    }
    driver->astray_steps = is_astray(game, seat) ? driver->astray_steps + 1 : 0;
    if (driver->astray_steps == 0 && !track_is_space(track, body->position)) {
        driver->safe_station = driver->station < gate ? driver->station : gate - 1;
    }
}

bool progress_is_wrong_way(const struct game *game, uint32_t seat) {
    return game->race.drivers[seat].wrong_steps >= game_steps(game, handling.wrong_way_seconds);
}

/* A visitor who joins just after the start still owns the first lap. */
static void record(struct game *game, uint32_t seat) {
    struct race *race = &game->race;
    const struct state *state = &game->state;
    struct driver *driver = &race->drivers[seat];
    const bool is_player = state->seats.drivers[seat] == PF_DRIVER_PLAYER;
    driver->owns_lap = is_player && (driver->owns_lap || driver->gates == 0);
    if (is_timed(game, seat) && (driver->owns_lap || driver->gates == 0)) {
        const struct pf_vector pixel = track_pixel(track_of(game), state->bodies[seat].position);
        pf_ghost_note(&race->recordings[seat], race_milliseconds(game) - race->laps[seat].start_ms,
                      pf_xyz(pixel.x, pixel.y, driver->height), state->vehicles[seat].heading);
    }
}

void progress_step(struct game *game, uint32_t seat) {
    struct driver *driver = &game->race.drivers[seat];
    record(game, seat);
    if (!is_on_track(game, seat)) {
        return;
    }
    driver->station =
        nearest_station(track_of(game), driver->station, game->state.bodies[seat].position);
    pass_gate(game, seat);
    watch_course(game, seat);
    if (driver->astray_steps > game_steps(game, handling.astray_seconds) ||
        driver->stuck_steps > game_steps(game, handling.stuck_seconds)) {
        hazards_reset(game, seat,
                      driver->safe_station - (int64_t)(handling.reset_back_mm / STATION_MM));
    }
}

void progress_copy(struct game *game, uint32_t seat, uint32_t from) {
    struct race *race = &game->race;
    struct driver *driver = &race->drivers[seat];
    driver->gates = race->drivers[from].gates;
    driver->safe_station = race->drivers[from].safe_station;
    driver->station = driver->safe_station;
    driver->owns_lap = 0;
    race->laps[seat].done = race->laps[from].done;
    race->laps[seat].start_ms = race->laps[from].start_ms;
    race->laps[seat].progress = (double)driver->station;
}
