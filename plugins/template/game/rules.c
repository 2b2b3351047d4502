/* The same seed and inputs must give the same game: use no clock, rand() or sin() here. */
#include "game.h"

static const struct {
    double top_speed_mm; /* a second */
    double grip;         /* how fast a puck takes up the speed that is asked of it, a second */
    double bump;         /* the speed that overlapping pucks gain, for each mm and second */
    float least_bot_effort;
    float most_bot_effort;
} tuning = {
    .top_speed_mm = 520,
    .grip = 4,
    .bump = 400,
    .least_bot_effort = 0.3F,
    .most_bot_effort = 0.8F,
};

static void place_star(struct state *state, struct pf_vector position) {
    state->star = position;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        state->pucks[seat].bot_effort =
            pf_random_between(&state->random, tuning.least_bot_effort, tuning.most_bot_effort);
    }
}

/* In a ring about the first star, with seat 0 on the left. */
static void line_up(struct state *state, const struct settings *settings) {
    const struct pf_vector center = pf_scale(settings->contest.table_mm, 0.5);
    const double radius_mm = 0.6 * pf_min(center.x, center.y);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct pf_vector start =
            pf_subtract(center, pf_polar(PF_TURN * seat / PF_SEATS, radius_mm));
        state->pucks[seat] = (struct puck){.position = start, .last_position = start};
    }
    place_star(state, center);
}

static void bump(struct state *state, uint32_t seat, double seconds) {
    struct puck *puck = &state->pucks[seat];
    for (uint32_t other = 0; other < PF_SEATS; other++) {
        const struct pf_vector away =
            pf_subtract(puck->last_position, state->pucks[other].last_position);
        const double overlap_mm = 2 * PUCK_RADIUS_MM - pf_length(away);
        if (other != seat && state->contest.seats.drivers[other] != PF_DRIVER_NOBODY &&
            overlap_mm > 0) {
            puck->velocity =
                pf_advance(puck->velocity, pf_direction(away), overlap_mm * tuning.bump * seconds);
        }
    }
}

static void move(struct puck *puck, const struct settings *settings, struct pf_vector stick) {
    const double seconds = 1 / settings->contest.tick_rate;
    const struct pf_vector wanted = pf_scale(stick, tuning.top_speed_mm);
    puck->velocity = pf_between(puck->velocity, wanted, tuning.grip * seconds);
    const struct pf_vector table = settings->contest.table_mm;
    const struct pf_vector next = pf_advance(puck->position, puck->velocity, seconds);
    puck->position.x = pf_clamp(next.x, PUCK_RADIUS_MM, table.x - PUCK_RADIUS_MM);
    puck->position.y = pf_clamp(next.y, PUCK_RADIUS_MM, table.y - PUCK_RADIUS_MM);
}

static void catch_star(struct state *state, const struct settings *settings, uint32_t seat,
                       struct pf_events *events) {
    state->contest.round.scores[seat]++;
    state->catches++;
    state->last_catch = state->star;
    pf_events_add(events, "catch", (int32_t)seat, state->contest.round.scores[seat]);
    /* Two statements, since C does not say in which order it works out arguments. */
    const double across = pf_random_between(&state->random, 0.1F, 0.9F);
    const double down = pf_random_between(&state->random, 0.2F, 0.85F);
    place_star(state,
               pf_xy(across * settings->contest.table_mm.x, down * settings->contest.table_mm.y));
}

static void play(struct state *state, const struct settings *settings, uint32_t seat,
                 struct pf_vector stick, struct pf_events *events) {
    struct puck *puck = &state->pucks[seat];
    if (state->contest.seats.drivers[seat] == PF_DRIVER_BOT) {
        stick = pf_scale(pf_direction(pf_subtract(state->star, puck->position)), puck->bot_effort);
    }
    bump(state, seat, 1 / settings->contest.tick_rate);
    move(puck, settings, stick);
    if (pf_distance(puck->position, state->star) < PUCK_RADIUS_MM + STAR_RADIUS_MM) {
        catch_star(state, settings, seat, events);
    }
}

void rules_tick(struct state *state, const struct settings *settings, struct pf_events *events) {
    struct pf_controls controls[PF_SEATS];
    const uint32_t begun = pf_contest_tick(&state->contest, &settings->contest, controls, events);
    if (begun & 1U << PF_PHASE_COUNTDOWN) {
        line_up(state, settings);
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        state->pucks[seat].last_position = state->pucks[seat].position;
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (state->contest.round.phase == PF_PHASE_PLAY &&
            state->contest.seats.drivers[seat] != PF_DRIVER_NOBODY) {
            play(state, settings, seat, controls[seat].stick, events);
        }
    }
}
