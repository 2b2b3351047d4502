/* A tick: look at the desk, register, seat the players, and play the round. */
#include "game.h"
#include "tuning.h"

#include <stdlib.h>

static void reset_cannons(struct game *game) {
    for (uint32_t seat = 0; seat < CANNONS; seat++) {
        struct cannon *cannon = &game->state.cannons[seat];
        *cannon = (struct cannon){.spot = cannon->spot, .lives = game->settings.lives[seat]};
    }
}

struct game *game_create(const struct settings *settings) {
    struct game *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    game->settings = *settings;
    game->seat_rules =
        (struct pf_seat_rules){settings->bots, game_ticks(game, settings->times.idle_seconds)};
    game->round_rules =
        pf_round_rules_of(&settings->times, tuning.fresh_seconds, settings->tick_rate);
    game->round_rules.seats = CANNONS;
    struct state *state = &game->state;
    state->random.state = settings->seed;
    state->registry = settings->registry;
    state->records = settings->records;
    state->turn.path.count = 1;
    for (uint32_t role = ROLE_CANNON; role < ROLE_CANNON + settings->start_count; role++) {
        state->sight.cards[role].spot = settings->starts[role];
        state->sight.cards[role].placed = 1;
    }
    reset_cannons(game);
    layout_follow(game);
    layout_build_field(game);
    return game;
}

void game_add_effect(struct game *game, enum effect_kind kind, struct pf_vector position,
                     struct pf_vector direction) {
    struct state *state = &game->state;
    state->effects[state->effect_count++ % RECENT_EFFECTS] =
        (struct effect){state->tick, kind, state->turn.seat, position, direction};
}

/* Only a player's own turn counts as idle, and moving the marker is not idling. */
static void seat_players(struct game *game, const struct pf_controls controls[PF_SEATS]) {
    struct state *state = &game->state;
    for (uint32_t seat = 0; seat < CANNONS; seat++) {
        const struct card *card = &state->sight.cards[ROLE_CANNON + seat];
        const bool waiting = game_playing(game) && state->turn.seat != seat &&
                             state->seats.drivers[state->turn.seat] != PF_DRIVER_NOBODY;
        if (card->tracked && card->still_ticks == 0) {
            state->seats.idle_ticks[seat] = 0;
        } else if (waiting && state->seats.idle_ticks[seat] > 0) {
            state->seats.idle_ticks[seat]--;
        }
    }
    pf_seats_tick(&state->seats, &game->seat_rules, controls, &game->events);
    for (uint32_t seat = 0; seat < CANNONS; seat++) {
        /* A new player's cannon points as its marker does, wherever the bot left it. */
        if (state->seats.drivers[seat] == PF_DRIVER_PLAYER && !state->seats.seated_ticks[seat]) {
            state->cannons[seat].trim = 0;
        }
    }
}

/* A record is the fewest shots in which a player won, with no help from the bot. */
static void close_records(struct game *game) {
    struct state *state = &game->state;
    memset(state->records.places, 0, sizeof state->records.places);
    for (uint32_t seat = 0; seat < CANNONS; seat++) {
        const struct cannon *cannon = &state->cannons[seat];
        const bool won = state->cannons[1 - seat].lives == 0 && cannon->bot_shots == 0;
        if (won && cannon->shots > 0 &&
            pf_records_enter(&state->records, seat, (int32_t)cannon->shots)) {
            pf_events_add(&game->events, "record", (int32_t)seat, state->records.places[seat]);
            game->records_changed = true;
        }
    }
}

static void run_round(struct game *game) {
    struct state *state = &game->state;
    struct pf_round *round = &state->round;
    if (state->notice.holds && round->phase != PF_PHASE_RESULTS) {
        /* The clock stands still, and a countdown starts over. */
        round->ticks = round->phase == PF_PHASE_COUNTDOWN ? 0 : round->ticks;
        return;
    }
    for (uint32_t seat = 0; seat < CANNONS; seat++) {
        round->scores[seat] = (int32_t)state->cannons[seat].lives;
    }
    const uint32_t begun = pf_round_tick(round, &game->round_rules, &state->seats, &game->events);
    if (begun & 1U << PF_PHASE_RESULTS) {
        close_records(game);
    }
    if (begun & 1U << PF_PHASE_COUNTDOWN) {
        reset_cannons(game);
        layout_take_places(game);
        layout_build_field(game);
    }
    if (begun & 1U << PF_PHASE_PLAY) {
        /* A lone player goes first; otherwise the seats take it in turns. */
        const bool alone = pf_seats_players(&state->seats) == 1;
        turn_begin(game, alone ? state->seats.drivers[1] == PF_DRIVER_PLAYER
                               : (round->number - 1) % CANNONS);
    }
}

void game_tick(struct game *game) {
    struct state *state = &game->state;
    state->tick++;
    game->events.count = 0;
    game->records_changed = false;
    game->registry_changed = false;

    struct pf_controls controls[PF_SEATS];
    pf_pads_take(&state->pads, controls);
    sight_tick(game);
    if (registration_tick(game, controls)) {
        memset(controls, 0, sizeof controls);
    }
    memset(&controls[CANNONS], 0, (PF_SEATS - CANNONS) * sizeof *controls);
    layout_follow(game);
    layout_build_field(game);
    prompts_tick(game);
    seat_players(game, controls);
    run_round(game);
    if (game_playing(game)) {
        turn_tick(game, controls);
    }
}
