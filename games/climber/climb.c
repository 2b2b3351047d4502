/* One attempt at a wall: whose hands move the body, and what comes of it. */
#include "game.h"

/* The bot falls once in one of so many climbs, no higher than this move. */
enum { CLIMBS_FOR_A_SLIP = 3, HIGHEST_SLIP_MOVE = 5 };

void game_add_effect(struct game *game, enum effect_kind kind, uint32_t hand) {
    struct state *state = &game->state;
    const bool of_hand = kind <= EFFECT_SLIP;
    state->effects[state->effect_count++ % RECENT_EFFECTS] = (struct effect){
        .position = of_hand ? state->body.hands[hand].position : state->body.position,
        .tick = state->tick,
        .kind = kind,
        .hand = hand,
    };
}

static struct view view_of(const struct game *game) {
    const struct pf_vector body = game->state.body.position;
    const double least_width = 2 * (tuning.arm_length + tuning.shoulder_offset) + 0.6;
    const double height = pf_max(tuning.view_height, least_width / game->settings.aspect);
    /* A wide screen shows the whole wall's width, and need hardly follow. */
    const double follow = game->settings.aspect * height > 2 * metres(HALF_WIDTH_MM) ? 0.6 : 1;
    return (struct view){pf_xy(body.x * follow, body.y + tuning.view_lead), height};
}

void climb_begin(struct game *game) {
    struct state *state = &game->state;
    route_find(&state->route, game_wall(game));
    body_start(&state->body);
    figure_start(&state->figure, &state->body);
    const bool slips = pf_random_below(&state->random, CLIMBS_FOR_A_SLIP) == 0;
    const uint32_t slip_move = HIGHEST_SLIP_MOVE - pf_random_below(&state->random, 2);
    bot_start(&state->bot, &state->body, slips ? slip_move : 0);
    memset(state->resting, 0, sizeof state->resting);
    state->climb = (struct climb){.by_player = game_has_player(game)};
    state->view = state->last_view = view_of(game);
}

static struct intent intent_of(struct game *game, uint32_t hand) {
    struct state *state = &game->state;
    if (state->seats.drivers[0] == PF_DRIVER_BOT) {
        return bot_intent(&state->bot, hand);
    }
    if (!game_has_player(game)) {
        return (struct intent){pf_xy(1.5 * shoulder_of(hand).x, -tuning.arm_length), true, false};
    }
    struct intent intent = player_intent(&state->player, hand, game->settings.frame_aspect);
    if (!game_uses_glove(game, hand)) {
        intent.closed =
            game_playing(game) && resting_closed(&state->resting[hand], &state->body, hand,
                                                 game_wall(game), game->settings.tick_seconds);
    }
    return intent;
}

static void report_hands(struct game *game, const struct outcome *outcome) {
    for (uint32_t hand = 0; hand < HANDS; hand++) {
        if (outcome->grabbed & 1U << hand) {
            game->state.climb.grabs++;
            pf_events_add(&game->events, "grab", 0, hand);
            game_add_effect(game, EFFECT_GRAB, hand);
        }
    }
    for (uint32_t hand = 0; hand < HANDS; hand++) {
        if (outcome->released & 1U << hand) {
            pf_events_add(&game->events, "release", 0, hand);
            game_add_effect(game, outcome->slipped & 1U << hand ? EFFECT_SLIP : EFFECT_RELEASE,
                            hand);
        }
    }
}

static void report_body(struct game *game, const struct outcome *outcome) {
    struct state *state = &game->state;
    if (outcome->leapt) {
        pf_events_add(&game->events, "leap", 0, state->body.velocity.y);
        game_add_effect(game, EFFECT_LEAP, 0);
    }
    if (outcome->fell) {
        state->climb.falls++;
        pf_events_add(&game->events, "fall", 0, state->body.let_go_height - tuning.standing_height);
        game_add_effect(game, EFFECT_FALL, 0);
    }
    if (outcome->landed) {
        game_add_effect(game, EFFECT_LAND, 0);
    }
}

/* The score is the whole seconds that were left, and one for the top. */
static void win(struct game *game) {
    struct state *state = &game->state;
    const struct pf_round_rules *rules = &game->settings.round_rules;
    const double seconds = state->climb.ticks * game->settings.tick_seconds;
    const double left = pf_round_ticks_left(&state->round, rules) * game->settings.tick_seconds;
    state->climb.topped_tick = state->tick;
    state->round.scores[0] = 1 + (int32_t)left;
    pf_round_cut(&state->round, rules, 0);
    pf_events_add(&game->events, "win", 0, seconds);
    game_add_effect(game, EFFECT_WIN, 0);
    if (!state->climb.by_player || state->wall >= KEPT_WALLS) {
        return;
    }
    struct pf_records *records = &state->records[state->wall];
    if (pf_records_enter(records, 0, (int32_t)(seconds * 100 + 0.5))) {
        pf_events_add(&game->events, "record", 0, records->places[0]);
        game->records_to_save |= 1U << state->wall;
    }
}

static void play(struct game *game, const struct intent intents[HANDS]) {
    struct state *state = &game->state;
    const struct outcome outcome =
        body_step(&state->body, game_wall(game), intents, game->settings.tick_seconds);
    state->climb.ticks++;
    state->climb.highest =
        pf_max(state->climb.highest, state->body.position.y - tuning.standing_height);
    report_hands(game, &outcome);
    report_body(game, &outcome);
    if (outcome.topped) {
        win(game);
    }
}

/* Once the time is up, the climber lets go and comes down. */
static void give_up(struct game *game, struct intent intents[HANDS]) {
    intents[HAND_LEFT].closed = intents[HAND_RIGHT].closed = false;
    if (body_step(&game->state.body, game_wall(game), intents, game->settings.tick_seconds)
            .landed) {
        game_add_effect(game, EFFECT_LAND, 0);
    }
}

void climb_tick(struct game *game) {
    struct state *state = &game->state;
    const double seconds = game->settings.tick_seconds;
    if (game_playing(game) && state->seats.drivers[0] == PF_DRIVER_BOT) {
        bot_step(&state->bot, &state->body, game_wall(game), &state->route, seconds);
    }
    struct intent intents[HANDS];
    for (uint32_t hand = 0; hand < HANDS; hand++) {
        intents[hand] = intent_of(game, hand);
    }
    if (game_playing(game)) {
        play(game, intents);
    } else if (state->body.footing != FOOTING_GROUND && !state->climb.topped_tick) {
        give_up(game, intents);
    } else {
        body_wait(&state->body, intents, seconds);
    }
    const uint64_t topped = state->climb.topped_tick;
    figure_step(&state->figure, &state->body, game_wall(game),
                topped ? game_seconds_since(game, topped) : -1, seconds);
    state->last_view = state->view;
    state->view.center = pf_between(state->view.center, view_of(game).center,
                                    1 - pf_exp(-seconds / tuning.view_seconds));
}
