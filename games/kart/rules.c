/* The order of a tick. */
#include "parts.h"

#include <stdlib.h>

static const double thoughts_a_second = 60;

uint32_t game_steps(const struct game *game, double seconds) {
    return pf_ticks(seconds, game->step_rate);
}

static double round_seconds(const struct settings *settings) {
    if (settings->times.round_seconds > 0) {
        return settings->times.round_seconds;
    }
    return pf_min(settings->laps * settings->track->lap_length / tuning.slowest_speed + 60, 86400);
}

struct game *game_create(const struct settings *settings) {
    struct game *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    game->settings = *settings;
    game->settings.laps = settings->track->plan.is_open ? 1 : settings->laps;
    game->steps_per_tick = (uint32_t)ceil(tuning.least_step_rate / settings->tick_rate);
    game->step_rate = settings->tick_rate * game->steps_per_tick;
    game->step_seconds = 1 / game->step_rate;
    game->seat_rules.idle_ticks = game_steps(game, settings->times.idle_seconds);
    game->settings.times.round_seconds = round_seconds(&game->settings);
    game->round_rules =
        pf_round_rules_of(&game->settings.times, tuning.fresh_round_seconds, game->step_rate);
    game->state.records.order = PF_LOWEST_FIRST;
    game->state.random.state = settings->seed;
    /* A scene may be drawn before the first tick. */
    race_line_up(game);
    return game;
}

void game_destroy(struct game *game) {
    free(game);
}

void game_add_effect(struct game *game, enum effect_kind kind, const struct kart *kart,
                     struct pf_vector3 position, double strength) {
    struct state *state = &game->state;
    state->effects[state->effect_count++ % RECENT_EFFECTS] = (struct effect){
        .position = position,
        .strength = pf_clamp(strength, 0, 1),
        .step = state->step,
        .kind = kind,
        .kart = kart_number(game, kart),
    };
}

/* After the finish, a bot drives for the player. Bots think in turn, which spreads the cost. */
static void take_input(struct game *game, uint32_t number,
                       const struct pf_controls controls[PF_SEATS]) {
    struct state *state = &game->state;
    struct kart *kart = &state->karts[number];
    const uint32_t gap = game_steps(game, 1 / thoughts_a_second);
    if (number < PF_SEATS && kart->driver == PF_DRIVER_PLAYER &&
        state->laps[number].finish_ms == 0) {
        controls_apply(game, number, &controls[number]);
    } else if (state->round.phase == PF_PHASE_COUNTDOWN) {
        kart->input = (struct input){0};
    } else if (kart_is_driving(kart) && (state->step + number) % gap == 0) {
        bot_think(game, kart, gap * game->step_seconds);
    }
}

static void move_kart(struct game *game, struct kart *kart) {
    if (kart->rescue.seconds > 0) {
        rescue_carry(game, kart);
        return;
    }
    springs_cast(game->settings.track, kart);
    water_step(game, kart);
    items_kart_step(game, kart);
    handling_step(game, kart);
    springs_step(game, kart);
    body_step(game, kart);
    progress_step(game, kart);
    rescue_watch(game, kart);
}

static void step(struct game *game, const struct pf_controls controls[PF_SEATS]) {
    struct state *state = &game->state;
    state->step++;
    pf_seats_tick(&state->seats, &game->seat_rules, controls, &game->events);
    race_begin_step(game);
    collisions_step(game);
    for (uint32_t number = 0; number < KARTS; number++) {
        struct kart *kart = &state->karts[number];
        if (kart_is_there(kart)) {
            take_input(game, number, controls);
            move_kart(game, kart);
            wheels_step(game, kart);
        }
    }
    items_step(game);
    race_end_step(game);
}

void game_tick(struct game *game) {
    struct state *state = &game->state;
    game->events.count = 0;
    game->first_new_effect = state->effect_count;
    game->records_changed = game->ghost_changed = false;
    for (uint32_t number = 0; number < KARTS; number++) {
        state->karts[number].previous_pose = state->karts[number].pose;
        state->balloons[number].previous_position = state->balloons[number].position;
    }
    struct pf_controls controls[PF_SEATS];
    pf_pads_take(&state->pads, controls);
    for (uint32_t count = 0; count < game->steps_per_tick; count++) {
        step(game, controls);
        /* A press counts once, however many steps a tick has. */
        for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
            controls[seat].pressed = 0;
        }
    }
    for (uint32_t number = 0; number < KARTS; number++) {
        if (kart_is_there(&state->karts[number])) {
            cameras_tick(game->settings.track, &state->karts[number], 1 / game->settings.tick_rate);
        }
    }
}
