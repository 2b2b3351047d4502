/* How the vehicles start, fly and take a knock. */
#include "game.h"

static const uint32_t fire_buttons = 1U << PF_BUTTON_A | 1U << PF_BUTTON_B | 1U << PF_BUTTON_X |
                                     1U << PF_BUTTON_Y | 1U << PF_BUTTON_LEFT_SHOULDER |
                                     1U << PF_BUTTON_RIGHT_SHOULDER | 1U << PF_BUTTON_LEFT_TRIGGER;
/* It fires too, unless it is the throttle. */
static const uint32_t right_trigger = 1U << PF_BUTTON_RIGHT_TRIGGER;

static bool each_has_a_side(const struct settings *settings) {
    for (uint32_t side = 0; side < PF_SIDE_COUNT; side++) {
        if (pf_side_seats(settings->sides, side) != 1) {
            return false;
        }
    }
    return true;
}

/* Vehicles start in the corners: with a side for each, in the one at its player's left hand. */
static struct pf_vector start_of(const struct game *game, uint32_t seat) {
    static const struct pf_vector corners[PF_SEATS] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const struct settings *settings = &game->settings;
    if (seat < settings->start_position_count) {
        return game_millimetres(game, settings->start_positions[seat]);
    }
    const bool seated = each_has_a_side(settings);
    const struct pf_vector corner =
        seated ? pf_side_turn(settings->sides[seat], pf_xy(-1, 1)) : corners[seat];
    const double across = seated ? tuning.start_across_seated : tuning.start_across;
    const bool upright = game->arena.size.y > game->arena.size.x;
    const double x = upright ? across : tuning.start_along;
    const double y = upright ? tuning.start_along : across;
    return game_millimetres(game, pf_xy(0.5 + corner.x * x, 0.5 + corner.y * y));
}

void vehicle_put(struct game *game, uint32_t seat, struct pf_vector place) {
    struct state *state = &game->state;
    state->bodies[seat] = (struct body){.position = place};
    state->bots[seat] = (struct bot){.aim = place, .anchor = place};
    state->vehicles[seat].previous_position = place;
    state->vehicles[seat].skid_start = place;
    state->vehicles[seat].turbo_steps = 0;
}

void vehicles_line_up(struct game *game) {
    struct state *state = &game->state;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct pf_vector place = start_of(game, seat);
        const double heading = pf_angle(pf_subtract(pf_scale(game->arena.size, 0.5), place));
        state->vehicles[seat] = (struct vehicle){
            .heading = heading,
            .previous_heading = heading,
            .health = 1 - game->settings.start_damage[seat],
            .shield = 1,
        };
        vehicle_put(game, seat, place);
    }
    state->first_skid = state->skid_count;
    state->unsettled = 1;
}

void vehicles_launch(struct game *game) {
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        game->state.bodies[seat].velocity =
            game_millimetres(game, game->settings.start_velocities[seat]);
    }
}

static void feel(struct game *game, const struct contacts *contacts) {
    const uint64_t step = game->state.step;
    for (uint32_t index = 0; index < contacts->count; index++) {
        const struct contact *contact = &contacts->list[index];
        const uint32_t seat = contact->seat;
        struct vehicle *vehicle = &game->state.vehicles[seat];
        vehicle->touch_step = step;
        if (contact->speed < tuning.least_bounce_speed) {
            continue;
        }
        game->bounce_speeds[seat] = pf_max(game->bounce_speeds[seat], contact->speed);
        if (vehicle->flash_step &&
            step - vehicle->flash_step < game_steps(game, tuning.flash_gap_seconds)) {
            continue;
        }
        vehicle->flash_step = step;
        const struct pf_vector touch =
            pf_advance(contact->position, contact->normal, -tuning.vehicle_radius_mm);
        const double strength = pf_min(contact->speed / tuning.hard_bounce_speed, 1);
        game_add_effect(game, EFFECT_BOUNCE, seat, touch, pf_angle(contact->normal), strength)
            ->surface = contact->surface;
    }
}

void vehicles_settle(struct game *game) {
    physics_push_out(game->state.bodies, &game->arena, &game->pushes);
    feel(game, &game->pushes);
    /* So that no frame shows a vehicle, or its skid, on its way through the object. */
    for (uint32_t index = 0; index < game->pushes.count; index++) {
        const struct contact *push = &game->pushes.list[index];
        game->state.vehicles[push->seat].previous_position = push->position;
        game->state.vehicles[push->seat].skid_start = push->position;
    }
}

/* Grip takes away the speed across the push, so that a vehicle goes where it is sent. */
static struct pf_vector gripped(struct pf_vector velocity, struct pf_vector push, double amount) {
    const struct pf_vector way = pf_direction(push);
    const struct pf_vector along = pf_scale(way, pf_dot(velocity, way));
    return pf_between(velocity, along, 1 - pf_exp(-amount * pf_length(push)));
}

static void accelerate(struct game *game, uint32_t seat, struct pf_vector push) {
    const struct vehicle *vehicle = &game->state.vehicles[seat];
    const struct model *model = &models[seat];
    struct body *body = &game->state.bodies[seat];
    const double seconds = 1 / game->step_rate;
    const double gain = vehicle->turbo_steps > 0 ? tuning.turbo_gain : 1;
    const double usual = seat_is_driven(game, seat) ? tuning.driven_drag : tuning.drifting_drag;
    const double drag = vehicle->wreck_steps > 0 ? tuning.wreck_drag : usual;
    const double kept = pf_exp(-drag * seconds);
    const double top_speed = tuning.top_speed * model->speed * gain;
    const double most_speed = pf_max(top_speed, pf_length(body->velocity) * kept);
    const bool scraping = vehicle->touch_step && game->state.step - vehicle->touch_step <
                                                     game_steps(game, tuning.scrape_seconds);
    const double grip = scraping ? 0 : model->grip * gain;
    const struct pf_vector coasting = gripped(body->velocity, push, grip * seconds);
    const struct pf_vector velocity =
        pf_advance(pf_scale(coasting, kept), push, model->thrust * gain * gain * (1 - kept) / drag);
    /* Left to shrink for ever, a velocity would reach numbers that processors are slow at. */
    const bool at_rest = pf_length(velocity) < tuning.rest_speed && pf_length(push) == 0;
    body->velocity = at_rest ? pf_xy(0, 0) : pf_limit(velocity, most_speed);
}

/* The push follows the stick at once. The hull swings round after it, and aims the shots. */
static struct pf_vector steer_directly(struct game *game, uint32_t seat, struct pf_vector stick) {
    struct vehicle *vehicle = &game->state.vehicles[seat];
    if (pf_length(stick) > 0) {
        const double error = pf_wrap_angle(pf_angle(stick) - vehicle->heading);
        const double share = pf_min(tuning.swing_rate * pf_length(stick) / game->step_rate, 1);
        vehicle->heading = pf_wrap_angle(vehicle->heading + error * share);
    }
    return stick;
}

/* Each axis is full at a diagonal, so that turning costs no thrust. Down brakes. */
static struct pf_vector steer_classically(struct game *game, uint32_t seat,
                                          const struct pf_controls *controls) {
    struct vehicle *vehicle = &game->state.vehicles[seat];
    const double turn = pf_clamp(controls->stick.x * sqrt(2), -1, 1);
    const double ahead =
        controls->held & right_trigger ? 1 : pf_clamp(-controls->stick.y * sqrt(2), -1, 1);
    vehicle->heading =
        pf_wrap_angle(vehicle->heading + turn * models[seat].turn_rate / game->step_rate);
    if (ahead < 0) {
        const struct pf_vector velocity = game->state.bodies[seat].velocity;
        return pf_scale(pf_limit(pf_scale(velocity, 1 / tuning.full_brake_speed), 1), ahead);
    }
    return pf_polar(vehicle->heading, ahead);
}

static struct command player_command(struct game *game, uint32_t seat,
                                     const struct pf_controls *controls) {
    if (game->settings.steering == STEERING_CLASSIC) {
        return (struct command){steer_classically(game, seat, controls),
                                (controls->held & fire_buttons) != 0};
    }
    const struct pf_vector stick = pf_side_turn(game->settings.sides[seat], controls->stick);
    return (struct command){steer_directly(game, seat, stick),
                            (controls->held & (fire_buttons | right_trigger)) != 0};
}

static struct command command_of(struct game *game, uint32_t seat,
                                 const struct pf_controls *controls) {
    const struct state *state = &game->state;
    const uint32_t driver = state->seats.drivers[seat];
    struct command command = {0};
    if (!vehicle_is_racing(game, seat)) {
        return command;
    }
    if (driver == PF_DRIVER_PLAYER) {
        command = player_command(game, seat, controls);
    } else if (driver == PF_DRIVER_BOT && state->round.phase != PF_PHASE_COUNTDOWN) {
        command = bot_command(game, seat);
        steer_directly(game, seat, command.push);
    }
    return command;
}

static void drive(struct game *game, uint32_t seat, const struct pf_controls *controls) {
    struct state *state = &game->state;
    struct vehicle *vehicle = &state->vehicles[seat];
    const struct command command = command_of(game, seat, controls);
    const double most_change = tuning.throttle_rate / game->step_rate;
    vehicle->throttle +=
        pf_clamp(pf_length(command.push) - vehicle->throttle, -most_change, most_change);
    if (state->round.phase == PF_PHASE_COUNTDOWN || state->bodies[seat].buried) {
        state->bodies[seat].velocity = pf_xy(0, 0);
    } else {
        accelerate(game, seat, command.push);
    }
    vehicle->reload_steps -= vehicle->reload_steps > 0;
    if (command.fire && state->round.phase == PF_PHASE_PLAY) {
        weapons_fire(game, seat);
    }
}

/* A skid also ends at a bounce, so that it cuts no corner. */
static void burn_turbo(struct game *game, uint32_t seat) {
    struct state *state = &game->state;
    struct vehicle *vehicle = &state->vehicles[seat];
    const bool due = --vehicle->turbo_steps % game_steps(game, tuning.skid_seconds) == 0;
    if (!due && vehicle->flash_step != state->step) {
        return;
    }
    const double left = vehicle->turbo_steps / game->step_rate;
    game_add_skid(game, seat, pf_min(left / tuning.skid_fade_seconds, 1));
}

void vehicles_move(struct game *game, const struct physics *physics) {
    physics_move(game->state.bodies, &game->arena, physics, 1 / game->step_rate, &game->contacts);
    feel(game, &game->contacts);
}

void vehicles_step(struct game *game, const struct pf_controls controls[PF_SEATS]) {
    struct state *state = &game->state;
    struct physics physics = {.wall_restitution = tuning.wall_restitution,
                              .vehicle_restitution = tuning.vehicle_restitution};
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        physics.masses[seat] = models[seat].mass;
        game->starts[seat] = state->bodies[seat].position;
        drive(game, seat, &controls[seat]);
    }
    vehicles_move(game, &physics);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (state->vehicles[seat].turbo_steps > 0) {
            burn_turbo(game, seat);
        }
    }
}
