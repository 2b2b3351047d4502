/* The wheels that are seen, and the marks that they leave. Nothing here moves the kart. */
#include "parts.h"

static const double most_angle = 0.5;
static const double falling_speed = 1.5; /* of a wheel that has lost the ground */
static const double air_drive = 90;      /* radians a second, each second */
static const double air_brake = 300;
static const double air_drag = 6;
static const double skid_length = 1.4;

static double roll_rate_in_air(const struct kart *kart, uint32_t index, double seconds) {
    const double rate = kart->wheels[index].roll_rate;
    if (kart->input.brake) {
        return approach(rate, 0, air_brake * seconds);
    }
    if (kart->input.throttle && index >= 2) {
        return approach(rate, 1.3 * kart->handling.top_speed / WHEEL_RADIUS, air_drive * seconds);
    }
    return approach(rate, 0, air_drag * seconds);
}

static void move_wheel(struct kart *kart, uint32_t index, double seconds) {
    struct wheel *wheel = &kart->wheels[index];
    const double length = pf_mix(SPRING_REACH, SPRING_STOP, wheel->compression);
    wheel->hang = pf_min(length - WHEEL_RADIUS, wheel->hang + falling_speed * seconds);
    if (wheel->grounded) {
        const struct pf_vector3 arm = pf_pose_apply_direction(&kart->pose, wheel_mount(index));
        wheel->roll_rate = pf_dot3(body_velocity_at(kart, arm), kart_forward(kart)) / WHEEL_RADIUS;
    } else {
        wheel->roll_rate = roll_rate_in_air(kart, index, seconds);
    }
    wheel->roll = pf_wrap_angle(wheel->roll + wheel->roll_rate * seconds);
}

static void leave_marks(struct game *game, struct kart *kart) {
    const bool skids = kart->grounded > 2 && (kart->drift_seconds > 0 || kart->spin_seconds > 0 ||
                                              (kart->input.brake && kart_speed(kart) > 9));
    for (uint32_t side = 0; side < 2 && skids; side++) {
        const struct wheel *wheel = &kart->wheels[2 + side];
        if (!kart->skidding) {
            kart->skid_starts[side] = wheel->contact;
        } else if (pf_distance3(kart->skid_starts[side], wheel->contact) > skid_length) {
            struct skid *skid = &game->state.skids[game->state.skid_count++ % RECENT_SKIDS];
            pf_store3(kart->skid_starts[side], skid->from);
            pf_store3(wheel->contact, skid->to);
            skid->condition = wheel->condition;
            kart->skid_starts[side] = wheel->contact;
        }
    }
    kart->skidding = skids;
}

void wheels_step(struct game *game, struct kart *kart) {
    for (uint32_t index = 0; index < WHEELS; index++) {
        move_wheel(kart, index, game->step_seconds);
    }
    /* In a drift the driver steers into the slide. */
    const double angle =
        kart->drift_seconds > 0
            ? pf_clamp(-0.8 * kart->slip, -most_angle, most_angle)
            : kart->steer * most_angle * (1 - 0.4 * pf_ease(5, 25, kart_speed(kart)));
    kart->wheel_angle = approach(kart->wheel_angle, angle, 5 * game->step_seconds);
    leave_marks(game, kart);
}
