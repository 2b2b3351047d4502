/* How the three vehicles answer their drivers. */
#include "circuit.h"

static const uint32_t throttle_buttons = 1U << PF_BUTTON_A | 1U << PF_BUTTON_RIGHT_TRIGGER;
static const uint32_t brake_buttons = 1U << PF_BUTTON_B | 1U << PF_BUTTON_LEFT_TRIGGER;

double driving_turn_to(const struct game *game, uint32_t seat, double angle) {
    const double error = pf_wrap_angle(angle - game->state.vehicles[seat].heading);
    return pf_clamp(error * handling.steer_gain, -1, 1);
}

/* It turns to where the stick points, and lifts off by itself for a sharp turn. */
static struct pedals direct_pedals(const struct game *game, uint32_t seat, struct pf_vector stick) {
    if (pf_length(stick) == 0) {
        return (struct pedals){0};
    }
    const double angle = pf_angle(stick);
    const double error = fabs(pf_wrap_angle(angle - game->state.vehicles[seat].heading));
    return (struct pedals){.turn = driving_turn_to(game, seat, angle),
                           .throttle = pf_length(stick) * pf_ease(2.4, 0.5, error)};
}

/* Each axis is full at a diagonal, so that turning costs no speed. */
static struct pedals classic_pedals(const struct pf_controls *controls) {
    const double ahead = pf_clamp(-controls->stick.y * sqrt(2), -1, 1);
    return (struct pedals){
        .turn = pf_clamp(controls->stick.x * sqrt(2), -1, 1),
        .throttle = controls->held & throttle_buttons ? 1 : pf_max(ahead, 0),
        .brake = controls->held & brake_buttons ? 1 : pf_max(-ahead, 0),
    };
}

/* After the finish a bot takes a player's vehicle on. */
static struct pedals pedals_of(struct game *game, uint32_t seat,
                               const struct pf_controls *controls) {
    const struct state *state = &game->state;
    if (state->round.phase == PF_PHASE_COUNTDOWN) {
        return (struct pedals){0};
    }
    if (state->seats.drivers[seat] != PF_DRIVER_PLAYER || game->race.laps[seat].finish_ms ||
        state->round.phase == PF_PHASE_RESULTS) {
        return pilot_pedals(game, seat);
    }
    game->race.drivers[seat].stuck_steps = 0;
    if (game->settings.steering == STEERING_CLASSIC) {
        return classic_pedals(controls);
    }
    return direct_pedals(game, seat, pf_side_turn(game->settings.sides[seat], controls->stick));
}

static double toward(double value, double target, double rate, const struct game *game) {
    return pf_mix(target, value, pf_exp(-rate / game->step_rate));
}

static struct ground_model ground_of(const struct game *game, uint32_t seat) {
    const struct driver *driver = &game->race.drivers[seat];
    if (driver->hop_steps > 0) {
        return (struct ground_model){1, handling.air_grip};
    }
    if (craft_of(game, seat)->hovers &&
        track_is_space(track_of(game), game->state.bodies[seat].position)) {
        return (struct ground_model){handling.space_speed, 1};
    }
    return ground_models[driver->ground];
}

static double next_speed(const struct game *game, uint32_t seat, double speed, double top_speed,
                         struct pedals pedals) {
    if (pedals.brake > 0) {
        return toward(speed, -handling.reverse_speed, handling.braking * pedals.brake / 2, game);
    }
    const double boost = game->state.vehicles[seat].turbo_steps > 0 ? handling.turbo_gain : 1;
    const double wanted = pedals.throttle * top_speed * boost;
    const double pickup = craft_of(game, seat)->pickup * boost * boost;
    return toward(speed, wanted, wanted > speed ? pickup : handling.coasting, game);
}

static void accelerate(struct game *game, uint32_t seat, struct pedals pedals) {
    const struct craft_model *craft = craft_of(game, seat);
    const struct ground_model ground = ground_of(game, seat);
    struct body *body = &game->state.bodies[seat];
    const struct pf_vector forward = pf_polar(game->state.vehicles[seat].heading, 1);
    const double slide =
        toward(pf_cross(forward, body->velocity), 0, craft->grip * ground.grip, game);
    double speed = pf_dot(forward, body->velocity);
    if (speed > 0) {
        const double whole =
            sqrt(pf_max(pf_dot(body->velocity, body->velocity) - slide * slide, 0));
        speed = pf_mix(speed, whole, handling.kept_slide);
    }
    speed = next_speed(game, seat, speed, craft->top_speed * ground.speed, pedals);
    body->velocity = pf_advance(pf_scale(forward, speed), pf_xy(-forward.y, forward.x), slide);
    /* Left to shrink for ever, a velocity would reach numbers that processors are slow at. */
    if (pf_length(body->velocity) < tuning.rest_speed && pedals.throttle + pedals.brake == 0) {
        body->velocity = pf_xy(0, 0);
    }
}

static void drive(struct game *game, uint32_t seat, const struct pf_controls *controls) {
    struct vehicle *vehicle = &game->state.vehicles[seat];
    struct driver *driver = &game->race.drivers[seat];
    const struct pedals pedals = pedals_of(game, seat, controls);
    const double most_change = handling.steer_rate / game->step_rate;
    driver->steer += pf_clamp(pedals.turn - driver->steer, -most_change, most_change);
    vehicle->throttle += pf_clamp(pedals.throttle - vehicle->throttle, -most_change, most_change);
    const double turn = pedals.turn * craft_of(game, seat)->turn_rate / game->step_rate;
    vehicle->heading = pf_wrap_angle(vehicle->heading + turn);
    accelerate(game, seat, pedals);
    vehicle->turbo_steps -= vehicle->turbo_steps > 0;
}

static void lay_skid(struct game *game, uint32_t seat) {
    struct state *state = &game->state;
    struct vehicle *vehicle = &state->vehicles[seat];
    const struct body *body = &state->bodies[seat];
    const double slide = fabs(pf_cross(pf_polar(vehicle->heading, 1), body->velocity));
    if (slide > handling.skid_speed && is_on_track(game, seat) && !craft_of(game, seat)->hovers &&
        game->race.drivers[seat].hop_steps == 0) {
        game_add_skid(game, seat, pf_min(slide / handling.skid_speed - 1, 1));
    }
    vehicle->skid_start = body->position;
}

void driving_step(struct game *game, const struct pf_controls controls[PF_SEATS]) {
    struct physics physics = {.wall_restitution = handling.wall_restitution,
                              .vehicle_restitution = handling.vehicle_restitution};
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        physics.masses[seat] = craft_of(game, seat)->mass;
        if (is_on_track(game, seat)) {
            drive(game, seat, &controls[seat]);
        }
    }
    vehicles_move(game, &physics);
    const bool is_due = game->state.step % game_steps(game, handling.skid_seconds) == 0;
    for (uint32_t seat = 0; is_due && seat < PF_SEATS; seat++) {
        lay_skid(game, seat);
    }
}
