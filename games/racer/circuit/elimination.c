/* Whoever drops off the shared screen loses a point. The view tightens until somebody does. */
#include "circuit.h"

static bool is_off_screen(const struct game *game, uint32_t seat) {
    const struct eye eye = game->race.eye;
    const struct pf_vector reach = eye_reach(eye, game->settings.table_mm);
    const struct pf_vector offset = pf_subtract(game->state.bodies[seat].position, eye.center);
    return pf_max(fabs(offset.x) - reach.x, fabs(offset.y) - reach.y) > tuning.vehicle_radius_mm;
}

static void drop(struct game *game, uint32_t seat) {
    const int32_t left = --game->state.round.scores[seat];
    hazards_set_fate(game, seat, left > 0 ? FATE_DROPPED : FATE_OUT);
    game_add_effect(game, EFFECT_WRECK, seat, game->state.bodies[seat].position, 0, 1);
    pf_events_add(&game->events, "drop", (int32_t)seat, left);
    game->state.vehicles[seat].hit_step = game->state.step;
    game->blows[seat] = 1;
    game->race.squeeze_steps = 0;
}

/* It comes back just behind the leader, and as fast. */
static void rejoin(struct game *game, uint32_t seat) {
    const uint32_t leader = game->race.leader;
    progress_copy(game, seat, leader);
    hazards_reset(game, seat, game->race.drivers[seat].safe_station);
    const double speed = pf_length(game->state.bodies[leader].velocity);
    game->state.bodies[seat].velocity = pf_polar(game->state.vehicles[seat].heading, 0.8 * speed);
}

void elimination_step(struct game *game) {
    struct race *race = &game->race;
    uint32_t raced = 0;
    uint32_t left = 0;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        raced += race->drivers[seat].has_raced;
        left += race->drivers[seat].fate != FATE_OUT;
    }
    if (raced > 1 && left <= 1) {
        pf_round_cut(&game->state.round, &game->round_rules,
                     game_steps(game, handling.closing_seconds));
    }
    race->squeeze_steps += left > 1;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        struct driver *driver = &race->drivers[seat];
        if (driver->fate == FATE_DROPPED &&
            ++driver->fate_steps >= game_steps(game, handling.wreck_seconds)) {
            rejoin(game, seat);
        } else if (seat != race->leader && is_on_track(game, seat) && is_off_screen(game, seat) &&
                   game->state.vehicles[seat].safe_steps == 0) {
            drop(game, seat);
        }
    }
}
