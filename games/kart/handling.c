/* What the driver's input does: engine, brake, grip, and steering in the air. */
#include "parts.h"

double grip_curvature(const struct kart *kart, double speed) {
    return pf_min(1 / tuning.tightest_radius, kart->handling.cornering / pf_max(speed * speed, 1));
}

void turn_toward(struct kart *kart, double rate, double share) {
    const double present = pf_dot3(kart->spin, kart->normal);
    kart->spin = pf_advance3(kart->spin, kart->normal, (rate - present) * share);
}

static struct pf_vector3 along_ground(const struct kart *kart, struct pf_vector3 vector) {
    return pf_advance3(vector, kart->normal, -pf_dot3(vector, kart->normal));
}

/* The acceleration along the travel, for a kart that goes forward at `speed`. */
static double drive(const struct game *game, const struct kart *kart, double speed) {
    const struct handling *handling = &kart->handling;
    const double to_rest = -speed / game->step_seconds;
    const bool is_tap = kart->drift_seconds > 0 && kart->brake_seconds < tuning.tap_seconds;
    if (kart->input.brake && !is_tap) {
        const double backward = pf_max(-speed, 0) / tuning.reverse_speed;
        return speed > 0.5 ? -tuning.braking : -handling->acceleration * (1 - backward * backward);
    }
    const bool pulls = kart->input.throttle || kart->boost_seconds > 0;
    const double excess = pf_max(speed - handling->top_speed, 0) * tuning.overspeed_rate;
    if (!pulls) {
        return pf_clamp(to_rest, -tuning.coasting, tuning.coasting) - excess;
    }
    const double share = pf_clamp(speed / handling->top_speed, 0, 1);
    return speed < -0.5 ? tuning.braking : handling->acceleration * (1 - share * share) - excess;
}

/* Each tyre rolls along its own direction, and resists sliding across it as far as it can. */
static void grip(const struct game *game, struct kart *kart, struct pf_vector3 forward) {
    const struct pf_vector3 left = pf_cross3(kart->normal, forward);
    const double speed = pf_dot3(kart->velocity, forward);
    const double tangent = kart->steer * 2 * WHEEL_FORWARD * grip_curvature(kart, speed);
    const struct pf_vector3 steered = pf_direction3(pf_advance3(left, forward, -tangent));
    struct pf_vector3 arms[WHEELS];
    struct pf_vector3 impulses[WHEELS];
    double sideways = 0;
    for (uint32_t index = 0; index < WHEELS; index++) {
        const bool is_front = index < 2;
        const struct pf_vector3 across = is_front ? steered : left;
        const struct pf_vector3 arm = pf_scale3(forward, wheel_mount(index).x);
        const double sliding = pf_dot3(body_velocity_at(kart, arm), across);
        const double most = kart->wheels[index].grounded * kart->handling.grip / WHEELS *
                            (is_front ? 1 : tuning.rear_grip);
        const double force = pf_clamp(-sliding * tuning.tyre_stiffness, -most, most);
        arms[index] = pf_advance3(arm, kart->normal, -tuning.lean);
        impulses[index] = pf_scale3(across, force * game->step_seconds);
        sideways += force;
    }
    for (uint32_t index = 0; index < WHEELS; index++) {
        body_push(kart, arms[index], impulses[index]);
    }
    const double scrub = tuning.scrub * fabs(sideways) * pf_clamp(speed / 10, -1, 1);
    kart->velocity = pf_advance3(kart->velocity, forward, -scrub * game->step_seconds);
}

static void drive_on_ground(const struct game *game, struct kart *kart) {
    const double traction = pf_min(kart->grounded / 2.0, 1);
    const struct pf_vector3 forward = pf_across3(kart->normal, kart_forward(kart));
    const bool drifts = kart->drift_seconds > 0;
    const struct pf_vector3 travel =
        drifts ? pf_direction3(along_ground(kart, kart->velocity)) : forward;
    const double push = drive(game, kart, pf_dot3(kart->velocity, travel)) * traction;
    body_push(kart, pf_scale3(kart->normal, -tuning.lean / 2),
              pf_scale3(travel, push * game->step_seconds));
    if (drifts) {
        drift_step(game, kart, traction);
    } else {
        grip(game, kart, forward);
    }
}

/* A kart that is the right way up levels itself, so that a jump ends on its wheels. */
static void fly(const struct game *game, struct kart *kart) {
    const struct pf_vector3 up = kart_up(kart);
    if (up.z < 0.3) {
        return;
    }
    const struct pf_vector3 righting = pf_cross3(up, pf_xyz(0, 0, 1));
    const struct pf_vector3 wished = pf_xyz(0, 0, kart->steer * tuning.air_turn);
    kart->spin = pf_advance3(kart->spin, righting, tuning.air_righting * game->step_seconds);
    kart->spin =
        pf_between3(kart->spin, wished, follow_share(tuning.air_damping, game->step_seconds));
}

/* One whole turn, so that the driver faces the same way afterward. */
static void spin_out(const struct game *game, struct kart *kart) {
    kart->spin_seconds = pf_max(kart->spin_seconds - game->step_seconds, 0);
    turn_toward(kart, kart->spin_seconds > 0 ? PF_TURN / SPIN_SECONDS : 0, 1);
    kart->velocity = pf_advance3(kart->velocity, along_ground(kart, kart->velocity),
                                 -follow_share(0.9, game->step_seconds));
}

static double slip_of(const struct kart *kart) {
    const struct pf_vector3 travel = along_ground(kart, kart->velocity);
    if (pf_length3(travel) < 1) {
        return 0;
    }
    const struct pf_vector3 forward = kart_forward(kart);
    return pf_atan2(pf_dot3(pf_cross3(travel, forward), kart->normal), pf_dot3(travel, forward));
}

void handling_step(struct game *game, struct kart *kart) {
    const double seconds = game->step_seconds;
    const bool has_landed = kart->grounded > 0 && kart->air_seconds > tuning.least_flight_seconds;
    if (has_landed) {
        game_add_effect(game, EFFECT_LANDING, kart, kart_position(kart),
                        -pf_dot3(kart->velocity, kart->normal) / 12);
    }
    kart->air_seconds = kart->grounded > 0 ? 0 : kart->air_seconds + seconds;
    kart->brake_seconds = kart->input.brake ? kart->brake_seconds + seconds : 0;
    kart->boost_seconds = pf_max(kart->boost_seconds - seconds, 0);
    kart->steer = approach(kart->steer, kart->input.steer, tuning.steering_rate * seconds);
    kart->slip = slip_of(kart);
    drift_watch(game, kart, has_landed);
    if (game->state.round.phase == PF_PHASE_COUNTDOWN) {
        kart->velocity = pf_xyz(0, 0, kart->velocity.z);
        turn_toward(kart, 0, 1);
    } else if (kart->spin_seconds > 0) {
        spin_out(game, kart);
    } else if (kart->grounded > 0) {
        drive_on_ground(game, kart);
    } else {
        fly(game, kart);
    }
}
