/* What the ground does to a vehicle: hops, falls, kill zones, and the way back. */
#include "circuit.h"

enum { POINTS = 4, POINTS_TO_FALL = 3, RESET_STATIONS = 40 };

/* How many of a vehicle's four points lie in each kind of zone. */
struct footing {
    uint32_t in_space;
    uint32_t in_kill;
    uint32_t in_jump;
};

static struct footing footing_of(const struct game *game, uint32_t seat) {
    const struct track *track = track_of(game);
    const struct pf_vector forward = pf_polar(game->state.vehicles[seat].heading, 1);
    const struct pf_vector ahead = pf_scale(forward, handling.half_length_mm);
    const struct pf_vector right =
        pf_scale(pf_xy(-forward.y, forward.x), craft_of(game, seat)->half_width_mm);
    struct footing footing = {0};
    for (uint32_t index = 0; index < POINTS; index++) {
        const struct pf_vector end =
            pf_advance(game->state.bodies[seat].position, ahead, index < 2 ? 1 : -1);
        const struct pf_vector point = pf_advance(end, right, index % 2 ? 1 : -1);
        footing.in_space += track_is_space(track, point);
        footing.in_kill += zones_contain(&track->zones[ROLE_KILL], point);
        footing.in_jump += zones_contain(&track->zones[ROLE_JUMP], point);
    }
    return footing;
}

void hazards_set_fate(struct game *game, uint32_t seat, enum fate fate) {
    struct driver *driver = &game->race.drivers[seat];
    if (driver->fate == fate) {
        return;
    }
    driver->fate = fate;
    driver->fate_steps = 0;
    driver->hop_steps = 0;
    driver->height = 0;
    driver->wrong_steps = 0;
    driver->astray_steps = 0;
    game->state.vehicles[seat].turbo_steps = 0;
    game->state.bodies[seat].buried = fate == FATE_RACING ? 0 : BODY_AWAY;
    game->state.unsettled |= fate == FATE_RACING;
}

static bool is_free(const struct game *game, uint32_t seat, struct pf_vector place) {
    const double radius = tuning.vehicle_radius_mm;
    bool free = arena_overlap(&game->arena, place, radius).depth == 0 &&
                !track_is_space(track_of(game), place);
    for (uint32_t other = 0; other < PF_SEATS; other++) {
        const struct body *body = &game->state.bodies[other];
        free = free &&
               (other == seat || body->buried || pf_distance(body->position, place) > 2.5 * radius);
    }
    return free;
}

/* Moves `*station` back to where a vehicle can start from rest. */
static struct pf_vector free_place(const struct game *game, uint32_t seat, int64_t *station) {
    static const double lanes_mm[] = {0, -52, 52};
    for (int64_t back = 0; back < RESET_STATIONS; back++) {
        const struct station *tried = track_station(track_of(game), *station - back);
        for (size_t lane = 0; lane < PF_COUNT(lanes_mm) && !tried->in_flight; lane++) {
            if (is_free(game, seat, station_lane(tried, lanes_mm[lane]))) {
                *station -= back;
                return station_lane(tried, lanes_mm[lane]);
            }
        }
    }
    return track_station(track_of(game), *station)->position;
}

void hazards_reset(struct game *game, uint32_t seat, int64_t station) {
    struct driver *driver = &game->race.drivers[seat];
    struct vehicle *vehicle = &game->state.vehicles[seat];
    const struct pf_vector place = free_place(game, seat, &station);
    hazards_set_fate(game, seat, FATE_WRECKED);
    hazards_set_fate(game, seat, FATE_RACING);
    vehicle_put(game, seat, place);
    vehicle->heading = pf_angle(track_station(track_of(game), station)->forward);
    vehicle->previous_heading = vehicle->heading;
    vehicle->safe_steps = game_steps(game, handling.safe_seconds);
    driver->station = station;
    driver->best_station = station;
    driver->stuck_steps = 0;
    game_add_effect(game, EFFECT_RESPAWN, seat, place, vehicle->heading, 1);
    pf_events_add(&game->events, "respawn", (int32_t)seat, 0);
}

static void lose(struct game *game, uint32_t seat, enum fate fate) {
    const struct body *body = &game->state.bodies[seat];
    const bool wrecked = fate == FATE_WRECKED;
    hazards_set_fate(game, seat, fate);
    game_add_effect(game, wrecked ? EFFECT_WRECK : EFFECT_FALL, seat, body->position, 0, 1);
    pf_events_add(&game->events, "fall", (int32_t)seat, wrecked);
    game->blows[seat] = wrecked ? 1 : 0.4;
}

/* A hop is renewed while the vehicle is over the zone, so a gap is measured from the zone's end. */
static void hop(struct game *game, uint32_t seat, bool on_jump) {
    struct driver *driver = &game->race.drivers[seat];
    const struct body *body = &game->state.bodies[seat];
    const uint32_t whole = game_steps(game, handling.hop_seconds);
    if (on_jump && pf_length(body->velocity) > handling.least_hop_speed) {
        if (driver->hop_steps == 0) {
            game_add_effect(game, EFFECT_HOP, seat, body->position, 0, 1);
        }
        driver->hop_steps = whole;
    } else {
        driver->hop_steps -= driver->hop_steps > 0;
    }
    const double left = (double)driver->hop_steps / whole;
    const double risen = driver->height + 12 * (1.1 - driver->height) / game->step_rate;
    driver->height = pf_min(risen, left * (2 - left));
}

static void feel_ground(struct game *game, uint32_t seat) {
    struct driver *driver = &game->race.drivers[seat];
    struct vehicle *vehicle = &game->state.vehicles[seat];
    const struct pf_vector position = game->state.bodies[seat].position;
    driver->ground = track_ground(track_of(game), position);
    if (driver->ground == GROUND_ICE && craft_of(game, seat)->hovers) {
        driver->ground = GROUND_ROAD;
    }
    if (driver->ground == GROUND_TURBO) {
        if (vehicle->turbo_steps == 0) {
            game_add_effect(game, EFFECT_TURBO, seat, position, vehicle->heading, 1);
        }
        vehicle->turbo_steps = game_steps(game, handling.turbo_seconds);
    }
}

static void race_on(struct game *game, uint32_t seat) {
    const struct craft_model *craft = craft_of(game, seat);
    const struct footing footing = footing_of(game, seat);
    struct vehicle *vehicle = &game->state.vehicles[seat];
    vehicle->safe_steps -= vehicle->safe_steps > 0;
    hop(game, seat, footing.in_jump > 0);
    feel_ground(game, seat);
    /* A fence may be thin enough to lie between the points. */
    if (footing.in_kill > 0 ||
        zones_touch(&track_of(game)->zones[ROLE_KILL], game->state.bodies[seat].position,
                    craft->half_width_mm)) {
        lose(game, seat, FATE_WRECKED);
    } else if (footing.in_space >= POINTS_TO_FALL && !craft->hovers &&
               game->race.drivers[seat].hop_steps == 0) {
        lose(game, seat, FATE_FALLING);
    }
}

static void wait_for_reset(struct game *game, uint32_t seat) {
    struct driver *driver = &game->race.drivers[seat];
    struct body *body = &game->state.bodies[seat];
    const bool falls = driver->fate == FATE_FALLING;
    body->velocity =
        pf_scale(body->velocity, falls ? pf_exp(-handling.coasting / game->step_rate) : 0);
    body->position = pf_advance(body->position, body->velocity, 1 / game->step_rate);
    if (++driver->fate_steps >=
        game_steps(game, falls ? handling.fall_seconds : handling.wreck_seconds)) {
        hazards_reset(game, seat,
                      driver->safe_station - (int64_t)(handling.reset_back_mm / STATION_MM));
    }
}

void hazards_step(struct game *game, uint32_t seat) {
    const uint32_t fate = game->race.drivers[seat].fate;
    if (is_on_track(game, seat)) {
        race_on(game, seat);
    } else if (fate == FATE_FALLING || fate == FATE_WRECKED) {
        wait_for_reset(game, seat);
    }
}
