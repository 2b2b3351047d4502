/* Who races, where they start, and what each phase of a round brings. */
#include "parts.h"

static const int32_t place_points[KARTS] = {15, 12, 10, 8, 6, 4, 2, 1};

static void put(const struct game *game, struct kart *kart, struct pf_pose pose, int32_t station) {
    const struct track *track = game->settings.track;
    kart->pose = kart->previous_pose = pose;
    kart->normal = kart_up(kart);
    progress_locate(track, kart, station);
    kart->rescue = (struct rescue){.safe_station = kart->station, .stuck_distance = kart->distance};
    kart->bot.lane = kart->lane;
    springs_cast(track, kart);
    cameras_cut(track, kart);
}

/* The seats start behind the other bots, since overtaking is the fun. */
static void put_on_grid(const struct game *game, struct kart *kart) {
    const struct settings *settings = &game->settings;
    const struct track *track = settings->track;
    const uint32_t number = kart_number(game, kart);
    if (number < settings->staging.position_count) {
        const struct pf_vector place = settings->staging.positions[number];
        const struct pf_vector forward = pf_polar(settings->staging.headings[number], 1);
        put(game, kart, pose_on_ground(track, place, forward, 0),
            track_locate(track, place).station);
        return;
    }
    const bool is_crowded = settings->mode == MODE_RACE && settings->bots > PF_SEATS;
    const struct projection slot =
        track_grid_slot(track, is_crowded ? (number + PF_SEATS) % KARTS : number);
    const struct station *station = track_station(track, slot.station);
    put(game, kart, pose_on_ground(track, station_beside(station, slot.lane), station->forward, 0),
        slot.station);
}

static void reset_kart(struct game *game, struct kart *kart) {
    const uint32_t number = kart_number(game, kart);
    *kart = (struct kart){
        .handling = conditions[CONDITION_ROAD],
        .shares = {[CONDITION_ROAD] = 1},
        .tank = game->settings.staging.tank,
        .bot.pace = pf_random_between(&game->state.random, 0.97F, 1.03F),
        .cameras.view = kart->cameras.view,
        .driver = kart->driver,
        .item = game->settings.staging.item,
    };
    kart->bot.wished_lane = pf_random_between(&game->state.random, -0.7F, 0.7F);
    for (uint32_t index = 0; index < WHEELS; index++) {
        kart->wheels[index].hang = RIDE_HEIGHT - WHEEL_RADIUS;
    }
    put_on_grid(game, kart);
    game->state.laps[number] = (struct pf_laps){.progress = kart->distance};
}

static void rank(struct game *game) {
    struct state *state = &game->state;
    for (uint32_t number = 0; number < KARTS; number++) {
        const struct kart *kart = &state->karts[number];
        if (state->laps[number].finish_ms == 0) {
            state->laps[number].progress = kart_is_there(kart) ? kart->distance : -1e9;
        }
    }
    pf_laps_rank(state->laps, KARTS);
}

void race_line_up(struct game *game) {
    struct state *state = &game->state;
    for (uint32_t number = 0; number < KARTS; number++) {
        reset_kart(game, &state->karts[number]);
    }
    memset(state->drops, 0, sizeof state->drops);
    memset(state->balloons, 0, sizeof state->balloons);
    memset(state->crate_seconds, 0, sizeof state->crate_seconds);
    memset(state->recordings, 0, sizeof state->recordings);
    state->skid_count = 0;
    rank(game);
}

static void launch(const struct game *game, struct kart *kart) {
    const struct staging *staging = &game->settings.staging;
    kart->velocity = pf_advance3(kart->velocity, kart_forward(kart), staging->speed);
    body_shift(kart, pf_xyz(0, 0, staging->height));
    kart->owns_lap = kart->driver == PF_DRIVER_PLAYER;
}

/* The last of the others that are still racing, or NULL. */
static const struct kart *straggler(const struct game *game, const struct kart *newcomer) {
    const struct kart *last = NULL;
    for (uint32_t number = 0; number < KARTS; number++) {
        const struct kart *kart = &game->state.karts[number];
        if (kart != newcomer && kart_is_there(kart) && game->state.laps[number].finish_ms == 0 &&
            (!last || kart->distance < last->distance)) {
            last = kart;
        }
    }
    return last;
}

static void enter_late(struct game *game, struct kart *kart) {
    const uint32_t number = kart_number(game, kart);
    const struct kart *last = straggler(game, kart);
    if (!last || game->state.laps[number].finish_ms || last->distance < kart->distance) {
        return;
    }
    const struct pf_laps *laps = &game->state.laps[kart_number(game, last)];
    game->state.laps[number] = (struct pf_laps){.done = laps->done, .start_ms = laps->start_ms};
    kart->rescue.safe_station = last->rescue.safe_station;
    /* It may have left this race at speed, and in another direction. */
    rescue_halt(kart);
    put(game, kart, rescue_place(game, kart), kart->rescue.safe_station);
    kart->velocity = pf_scale3(kart_forward(kart), tuning.rescue_speed);
}

static void seat_driver(struct game *game, struct kart *kart, enum pf_driver driver) {
    const struct pf_round *round = &game->state.round;
    if (driver == kart->driver) {
        return;
    }
    const bool is_late =
        round->phase == PF_PHASE_PLAY && round->ticks > game->round_rules.fresh_ticks;
    if (is_late && !kart_is_there(kart)) {
        enter_late(game, kart);
    }
    kart->driver = driver;
    kart->owns_lap = driver == PF_DRIVER_PLAYER && !is_late;
    kart->cameras.view = VIEW_CHASE;
    if (driver == PF_DRIVER_PLAYER) {
        kart->cameras.view = game->settings.views[kart_number(game, kart)];
        game_add_effect(game, EFFECT_JOIN, kart, kart_position(kart), 1);
    }
}

/* A time trial has one bot, to show the way while there is no player. */
static void seat_drivers(struct game *game) {
    struct state *state = &game->state;
    uint32_t bots = game->settings.bots;
    if (game->settings.mode == MODE_TIME_TRIAL) {
        bots = bots > 0 && pf_seats_players(&state->seats) == 0;
    }
    for (uint32_t number = 0; number < KARTS; number++) {
        enum pf_driver driver = bots > 0 ? PF_DRIVER_BOT : PF_DRIVER_NOBODY;
        if (number < PF_SEATS && state->seats.drivers[number] == PF_DRIVER_PLAYER) {
            driver = PF_DRIVER_PLAYER;
        }
        bots -= driver == PF_DRIVER_BOT;
        seat_driver(game, &state->karts[number], driver);
    }
}

static void announce_results(struct game *game) {
    const struct state *state = &game->state;
    int32_t winner = PF_NO_PLAYER;
    for (int32_t number = 0; number < KARTS; number++) {
        const struct pf_laps *laps = &state->laps[number];
        const bool has_raced = kart_is_there(&state->karts[number]) || laps->finish_ms > 0;
        if (has_raced || number < PF_SEATS) {
            pf_events_add(&game->events, "score", number,
                          has_raced ? place_points[laps->place - 1] : 0);
        }
        winner = has_raced && laps->place == 1 ? number : winner;
    }
    pf_events_add(&game->events, "round-end", winner, winner == PF_NO_PLAYER ? 0 : place_points[0]);
}

static void enter_records(struct game *game) {
    int32_t best_ms[PF_SEATS];
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        best_ms[seat] = game->state.karts[seat].own_best_ms;
    }
    game->records_changed |= pf_records_enter_all(&game->state.records, best_ms, &game->events);
}

void race_begin_step(struct game *game) {
    struct state *state = &game->state;
    seat_drivers(game);
    const bool was_playing = state->round.phase == PF_PHASE_PLAY;
    /* The kit would score the four seats alone. */
    struct pf_events unsent;
    unsent.count = 0;
    const uint32_t begun = pf_round_tick(&state->round, &game->round_rules, &state->seats, &unsent);
    if (begun && was_playing) {
        announce_results(game);
        enter_records(game);
    }
    if (begun & 1U << PF_PHASE_COUNTDOWN) {
        race_line_up(game);
    }
    if (begun & 1U << PF_PHASE_PLAY) {
        pf_events_add(&game->events, "round-start", PF_NO_PLAYER, state->round.number);
        for (uint32_t number = 0; number < KARTS; number++) {
            launch(game, &state->karts[number]);
        }
    }
}

static void watch_finish(struct game *game) {
    bool all_finished = true;
    bool any_finished = false;
    for (uint32_t number = 0; number < KARTS; number++) {
        const bool has_finished = game->state.laps[number].finish_ms > 0;
        all_finished &= has_finished || !kart_is_there(&game->state.karts[number]);
        any_finished |= has_finished;
    }
    if (any_finished) {
        const double seconds = all_finished ? tuning.closing_seconds : PF_FINISH_SECONDS;
        pf_round_cut(&game->state.round, &game->round_rules, game_steps(game, seconds) - 1);
    }
}

/* A player who has finished can only wait for the others, which is not being idle. */
static void hold_finished_seats(struct state *state) {
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (state->laps[seat].finish_ms > 0) {
            state->seats.idle_ticks[seat] = 0;
        }
    }
}

static void feature_a_kart(struct game *game) {
    struct state *state = &game->state;
    const bool is_due = state->round.phase == PF_PHASE_PLAY &&
                        state->round.ticks % game_steps(game, tuning.feature_seconds) == 0;
    if (!is_due && kart_is_there(&state->karts[state->featured])) {
        return;
    }
    for (uint32_t later = 1; later <= KARTS; later++) {
        if (kart_is_there(&state->karts[(state->featured + later) % KARTS])) {
            state->featured = (state->featured + later) % KARTS;
            return;
        }
    }
}

void race_end_step(struct game *game) {
    if (game->state.round.phase != PF_PHASE_RESULTS) {
        rank(game);
    }
    if (game->state.round.phase == PF_PHASE_PLAY) {
        watch_finish(game);
        hold_finished_seats(&game->state);
    }
    feature_a_kart(game);
}
