/* The cameras. They are part of the state, since in an elimination the shared one has a say. */
#include "circuit.h"

struct pf_vector eye_reach(struct eye eye, struct pf_vector pane) {
    return pf_scale(pane, eye.breadth_mm / 2 / pf_min(pane.x, pane.y));
}

static struct pf_vector ahead_of(const struct game *game, uint32_t seat) {
    const struct body *body = &game->state.bodies[seat];
    return pf_advance(body->position, body->velocity,
                      is_on_track(game, seat) ? handling.look_ahead_seconds : 0);
}

/* The first on the road. Among those that have finished it stays with the one that it has. */
static uint32_t leader_of(const struct game *game) {
    const struct race *race = &game->race;
    uint32_t leader = race->leader;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const bool is_ahead = race->laps[seat].progress > race->laps[leader].progress + 1;
        const bool is_needed = race->drivers[leader].fate == FATE_OUT ||
                               (is_elimination(game) && !is_on_track(game, leader));
        if (is_on_track(game, seat) && (is_ahead || is_needed)) {
            leader = seat;
        }
    }
    return leader;
}

/* It leans toward the pack, as far as it can with the road ahead of the leader in sight. */
static struct eye shared_eye(const struct game *game) {
    const struct race *race = &game->race;
    const double squeeze = race->squeeze_steps / game->step_rate / handling.squeeze_seconds;
    struct eye eye = {ahead_of(game, race->leader),
                      pf_mix(handling.view_mm, handling.tightest_view_mm, pf_min(squeeze, 1))};
    struct pf_box pack = {eye.center, eye.center};
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        pack = is_on_track(game, seat) ? pf_box_with(pack, ahead_of(game, seat)) : pack;
    }
    const struct pf_vector most =
        pf_scale(eye_reach(eye, game->settings.table_mm), handling.leader_reach);
    const struct pf_vector lean = pf_subtract(pf_between(pack.low, pack.high, 0.5), eye.center);
    eye.center.x += pf_clamp(lean.x, -most.x, most.x);
    eye.center.y += pf_clamp(lean.y, -most.y, most.y);
    return eye;
}

static void move_eye(struct eye *eye, struct eye wanted, double share) {
    eye->center = pf_between(eye->center, wanted.center, share);
    eye->breadth_mm = pf_mix(eye->breadth_mm, wanted.breadth_mm, share);
}

void eyes_step(struct game *game, bool at_once) {
    struct race *race = &game->race;
    const double share = at_once ? 1 : 1 - pf_exp(-handling.eye_rate / game->step_rate);
    race->leader = leader_of(game);
    move_eye(&race->eye, shared_eye(game), share);
    race->previous_eye = at_once ? race->eye : race->previous_eye;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        struct driver *driver = &race->drivers[seat];
        move_eye(&driver->eye, (struct eye){ahead_of(game, seat), handling.view_mm}, share);
        driver->previous_eye = at_once ? driver->eye : driver->previous_eye;
    }
}
