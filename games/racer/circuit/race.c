/* The order of a step on a track, and what each phase of a race brings. */
#include "circuit.h"

static const int32_t place_points[PF_SEATS] = {10, 6, 3, 1};

double race_usual_seconds(const struct race_settings *settings) {
    const double seconds = settings->laps * settings->track->length_mm / handling.slowest_speed;
    return pf_min(seconds + handling.spare_seconds, 86400);
}

static void line_up(struct game *game) {
    struct race *race = &game->race;
    const struct track *track = track_of(game);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct grid_place *place = &track->grid[seat];
        const int64_t station = (int64_t)place->station - track->station_count;
        race->drivers[seat] = (struct driver){
            .station = station,
            .safe_station = station,
            .best_station = station,
            .craft = race->drivers[seat].craft,
        };
        race->laps[seat] = (struct pf_laps){.progress = (double)station, .place = seat + 1};
        memset(&race->recordings[seat], 0, sizeof race->recordings[seat]);
        game->state.vehicles[seat] =
            (struct vehicle){.heading = place->heading, .previous_heading = place->heading};
        vehicle_put(game, seat, place->position);
    }
    race->leader = 0;
    race->squeeze_steps = 0;
    game->state.first_skid = game->state.skid_count;
    game->state.unsettled = 1;
    eyes_step(game, true);
}

void race_init(struct game *game) {
    game->arena.size = track_of(game)->size;
    game->arena.solids = &track_of(game)->zones[ROLE_SOLIDS];
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        game->race.drivers[seat].craft = game->settings.race.crafts[seat];
    }
    line_up(game);
}

void race_begin_tick(struct game *game) {
    struct race *race = &game->race;
    game->ghost_changed = false;
    race->previous_eye = race->eye;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        race->drivers[seat].previous_eye = race->drivers[seat].eye;
    }
}

/* The seat that is last on the road, or NO_SEAT. */
static uint32_t straggler(const struct game *game) {
    const struct race *race = &game->race;
    uint32_t last = NO_SEAT;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (race->drivers[seat].fate != FATE_OUT && !race->laps[seat].finish_ms &&
            (last == NO_SEAT || race->laps[seat].place > race->laps[last].place)) {
            last = seat;
        }
    }
    return last;
}

/* Whoever comes to an empty seat in mid-race starts behind the last. */
static void enter(struct game *game, uint32_t seat) {
    struct driver *driver = &game->race.drivers[seat];
    const uint32_t last = straggler(game);
    if (game->state.round.phase == PF_PHASE_PLAY && last != NO_SEAT) {
        progress_copy(game, seat, is_elimination(game) ? game->race.leader : last);
        hazards_reset(game, seat, driver->safe_station);
    } else {
        hazards_set_fate(game, seat, FATE_RACING);
    }
}

static void follow_seat(struct game *game, uint32_t seat) {
    struct driver *driver = &game->race.drivers[seat];
    struct pf_round *round = &game->state.round;
    if (!seat_is_driven(game, seat)) {
        hazards_set_fate(game, seat, FATE_OUT);
        return;
    }
    if (round->phase == PF_PHASE_RESULTS) {
        return;
    }
    const bool has_joined = game->state.seats.drivers[seat] == PF_DRIVER_PLAYER &&
                            game->state.seats.seated_ticks[seat] == 0;
    if (is_elimination(game) && (!driver->has_raced || (has_joined && round->scores[seat] == 0))) {
        round->scores[seat] = driver->has_raced ? 1 : (int32_t)game->settings.race.points;
    }
    driver->has_raced = 1;
    const bool may_race = !is_elimination(game) || round->scores[seat] > 0;
    if (driver->fate == FATE_OUT && may_race) {
        enter(game, seat);
    }
}

/* On the grid any button but the one that joined picks the next vehicle. */
static void choose_craft(struct game *game, uint32_t seat, const struct pf_controls *controls) {
    static const uint32_t steering = 1U << PF_BUTTON_UP | 1U << PF_BUTTON_DOWN |
                                     1U << PF_BUTTON_LEFT | 1U << PF_BUTTON_RIGHT |
                                     1U << PF_BUTTON_RIGHT_TRIGGER;
    const struct state *state = &game->state;
    struct driver *driver = &game->race.drivers[seat];
    if (state->seats.drivers[seat] != PF_DRIVER_PLAYER) {
        driver->craft = game->settings.race.crafts[seat];
    } else if (controls->pressed & ~steering && state->seats.seated_ticks[seat] > 0) {
        driver->craft = (driver->craft + 1) % CRAFTS;
        game_add_effect(game, EFFECT_PICKUP, seat, state->bodies[seat].position, 0, 1);
    }
}

static void enter_records(struct game *game) {
    int32_t best_ms[PF_SEATS];
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        best_ms[seat] = game->race.drivers[seat].own_best_ms;
    }
    game->records_changed |= pf_records_enter_all(&game->state.records, best_ms, &game->events);
}

static void step_round(struct game *game) {
    struct state *state = &game->state;
    const bool was_playing = state->round.phase == PF_PHASE_PLAY;
    const uint32_t begun =
        pf_round_tick(&state->round, &game->round_rules, &state->seats, &game->events);
    if (begun && was_playing) {
        enter_records(game);
    }
    if (begun & 1U << PF_PHASE_COUNTDOWN) {
        line_up(game);
    }
}

static void rank(struct game *game) {
    struct race *race = &game->race;
    bool all_finished = true;
    bool any_finished = false;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const bool out = race->drivers[seat].fate == FATE_OUT;
        race->laps[seat].progress = out ? -1e9 : race->laps[seat].progress;
        all_finished &= out || race->laps[seat].finish_ms > 0;
        any_finished |= race->laps[seat].finish_ms > 0;
    }
    pf_laps_rank(race->laps, PF_SEATS);
    for (uint32_t seat = 0; seat < PF_SEATS && !is_elimination(game); seat++) {
        const bool counts = race->drivers[seat].fate != FATE_OUT || race->laps[seat].finish_ms > 0;
        game->state.round.scores[seat] = counts ? place_points[race->laps[seat].place - 1] : 0;
    }
    if (any_finished) {
        const double seconds = all_finished ? handling.closing_seconds : PF_FINISH_SECONDS;
        pf_round_cut(&game->state.round, &game->round_rules, game_steps(game, seconds));
    }
}

void race_step(struct game *game, const struct pf_controls controls[PF_SEATS]) {
    step_round(game);
    const uint32_t phase = game->state.round.phase;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        follow_seat(game, seat);
        if (phase == PF_PHASE_COUNTDOWN) {
            choose_craft(game, seat, &controls[seat]);
        }
    }
    game_settle(game);
    driving_step(game, controls);
    for (uint32_t seat = 0; seat < PF_SEATS && phase != PF_PHASE_COUNTDOWN; seat++) {
        hazards_step(game, seat);
        progress_step(game, seat);
    }
    if (phase == PF_PHASE_PLAY) {
        rank(game);
    }
    eyes_step(game, false);
    if (phase == PF_PHASE_PLAY && is_elimination(game)) {
        elimination_step(game);
    }
}

static bool is_station(int64_t station) {
    return station > INT32_MIN && station < INT32_MAX;
}

bool race_valid(const struct race *race) {
    bool valid = race->leader < PF_SEATS && pf_ghost_valid(&race->ghost);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct driver *driver = &race->drivers[seat];
        valid = valid && driver->craft < CRAFTS && driver->fate < FATES &&
                driver->ground < GROUNDS && is_station(driver->station) &&
                is_station(driver->safe_station) && pf_ghost_valid(&race->recordings[seat]) &&
                race->laps[seat].place >= 1 && race->laps[seat].place <= PF_SEATS;
    }
    return valid;
}
