/* The order of a step, and what each phase of a round brings. */
#include "circuit/circuit.h"

#include <stdlib.h>

static struct pf_vector arena_size(struct pf_vector table_mm) {
    const double scale = pf_max(tuning.table_length_mm / pf_max(table_mm.x, table_mm.y),
                                tuning.least_table_breadth_mm / pf_min(table_mm.x, table_mm.y));
    return pf_scale(table_mm, scale);
}

struct game *game_create(const struct settings *settings) {
    struct game *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    game->settings = *settings;
    game->steps_per_tick = (uint32_t)ceil(tuning.least_step_rate / settings->tick_rate);
    game->step_rate = settings->tick_rate * game->steps_per_tick;
    game->seat_rules.bots = settings->bots;
    game->seat_rules.idle_ticks = game_steps(game, settings->times.idle_seconds);
    game->round_rules =
        pf_round_rules_of(&settings->times, tuning.fresh_round_seconds, game->step_rate);
    game->state.records = settings->records;
    game->state.random.state = settings->seed;
    game->table_size = arena_size(settings->table_mm);
    if (settings->race.track) {
        race_init(game);
        return game;
    }
    game->arena.size = game->table_size;
    routes_init(&game->routes, &game->arena);
    /* A scene may be drawn before the first tick. */
    vehicles_line_up(game);
    return game;
}

void game_destroy(struct game *game) {
    free(game);
}

void game_receive_pads(struct game *game, const struct pf_message *message) {
    pf_pads_receive(&game->state.pads, message);
}

void game_receive_outlines(struct game *game, const struct pf_message *message) {
    const bool is_on_table = !track_of(game) || track_of(game)->is_whole;
    if (is_on_table && arena_receive(&game->arena, message)) {
        game->state.unsettled = 1;
    }
}

struct effect *game_add_effect(struct game *game, enum effect_kind kind, uint32_t seat,
                               struct pf_vector position, double angle, double strength) {
    struct state *state = &game->state;
    struct effect *effect = &state->effects[state->effect_count++ % RECENT_EFFECTS];
    *effect = (struct effect){
        .step = state->step,
        .kind = kind,
        .seat = seat,
        .position = {(float)position.x, (float)position.y},
        .angle = (float)angle,
        .strength = (float)strength,
    };
    return effect;
}

void game_add_skid(struct game *game, uint32_t seat, double strength) {
    struct state *state = &game->state;
    struct vehicle *vehicle = &state->vehicles[seat];
    const struct pf_vector position = state->bodies[seat].position;
    state->skids[state->skid_count++ % RECENT_SKIDS] = (struct skid){
        .from = {(float)vehicle->skid_start.x, (float)vehicle->skid_start.y},
        .to = {(float)position.x, (float)position.y},
        .seat = seat,
        .strength = (float)strength,
    };
    vehicle->skid_start = position;
}

static void welcome(struct game *game, uint32_t seat, bool from_a_bot) {
    struct vehicle *vehicle = &game->state.vehicles[seat];
    game_add_effect(game, EFFECT_JOIN, seat, game->state.bodies[seat].position, 0, 1);
    /* The press that joins must not spend what the bot was holding. */
    vehicle->reload_steps = game_steps(game, tuning.reload_seconds);
    vehicle->fired = 0;
    if (from_a_bot && !track_of(game)) {
        damage_repair(game, seat);
    }
}

static void step_seats(struct game *game, const struct pf_controls controls[PF_SEATS]) {
    struct pf_seats *seats = &game->state.seats;
    const struct pf_seats before = *seats;
    pf_seats_tick(seats, &game->seat_rules, controls, &game->events);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (seats->drivers[seat] == PF_DRIVER_PLAYER && before.drivers[seat] != PF_DRIVER_PLAYER) {
            welcome(game, seat, before.drivers[seat] == PF_DRIVER_BOT);
        }
    }
}

/* Left and right of the results in turn, in the colours of all who came first. */
static void let_off_fireworks(struct game *game) {
    struct state *state = &game->state;
    const uint32_t gap = game_steps(game, tuning.firework_gap_seconds);
    if (state->round.ticks % gap != 1) {
        return;
    }
    uint32_t seat = pf_random_below(&state->random, PF_SEATS);
    while (pf_round_rank(&state->round, seat) > 0) {
        seat = (seat + 1) % PF_SEATS;
    }
    const double inset = pf_random_between(&state->random, 0.08F, 0.2F);
    const double y = pf_random_between(&state->random, 0.2F, 0.8F);
    const struct pf_vector place = {state->round.ticks / gap % 2 ? inset : 1 - inset, y};
    game_add_effect(game, EFFECT_FIREWORK, seat, game_millimetres(game, place), 0, 1);
}

static void step_round(struct game *game) {
    struct state *state = &game->state;
    const uint32_t begun =
        pf_round_tick(&state->round, &game->round_rules, &state->seats, &game->events);
    if (begun) {
        checkpoints_clear(game);
        items_clear(game);
        weapons_clear(game);
    }
    if (begun & 1U << PF_PHASE_RESULTS) {
        game->records_changed |=
            pf_records_close_round(&state->records, &state->round, &game->events);
    }
    if (begun & 1U << PF_PHASE_COUNTDOWN) {
        vehicles_line_up(game);
    }
    if (begun & 1U << PF_PHASE_PLAY) {
        vehicles_launch(game);
        checkpoints_lay_out(game);
        items_lay_out(game);
        state->unsettled = 1;
    }
    if (state->round.phase == PF_PHASE_RESULTS) {
        let_off_fireworks(game);
    }
}

void game_settle(struct game *game) {
    struct state *state = &game->state;
    /* A buried body may find room where another has moved away. */
    if (state->step % game_steps(game, tuning.buried_retry_seconds) == 0) {
        for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
            state->unsettled |= state->bodies[seat].buried == 1;
        }
    }
    game->pushes.count = 0;
    if (state->unsettled) {
        vehicles_settle(game);
        checkpoints_settle(game);
        items_settle(game);
        weapons_settle(game);
        state->unsettled = 0;
    }
}

static void step(struct game *game, const struct pf_controls controls[PF_SEATS]) {
    game->state.step++;
    step_seats(game, controls);
    if (track_of(game)) {
        race_step(game, controls);
        return;
    }
    step_round(game);
    const bool playing = game->state.round.phase == PF_PHASE_PLAY;
    if (playing) {
        pens_step(game);
    }
    game_settle(game);
    vehicles_step(game, controls);
    damage_step(game);
    if (playing) {
        weapons_step(game);
        checkpoints_step(game);
        items_step(game);
    }
}

static void remember_shots(struct shot *shots, uint32_t count) {
    for (uint32_t index = 0; index < count; index++) {
        shots[index].previous_position = shots[index].position;
    }
}

static void begin_tick(struct game *game) {
    struct state *state = &game->state;
    game->events.count = 0;
    game->records_changed = false;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        state->vehicles[seat].previous_position = state->bodies[seat].position;
        state->vehicles[seat].previous_heading = state->vehicles[seat].heading;
        game->bounce_speeds[seat] = 0;
        game->blows[seat] = 0;
        game->lifted[seat] = false;
    }
    remember_shots(state->torpedoes, MOST_TORPEDOES);
    remember_shots(state->sheep, MOST_SHEEP);
    race_begin_tick(game);
}

void game_tick(struct game *game) {
    begin_tick(game);
    struct pf_controls controls[PF_SEATS];
    pf_pads_take(&game->state.pads, controls);
    for (uint32_t count = 0; count < game->steps_per_tick; count++) {
        step(game, controls);
        /* A press counts once, however many steps a tick has. */
        for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
            controls[seat].pressed = 0;
        }
    }
    for (int32_t seat = 0; seat < PF_SEATS; seat++) {
        if (game->bounce_speeds[seat] > 0) {
            pf_events_add(&game->events, "bounce", seat,
                          game->bounce_speeds[seat] / game->arena.size.x);
        }
    }
}
