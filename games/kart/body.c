/* The rigid body: its pose, its motion, and the hull that keeps it out of the ground. */
#include "parts.h"

/* The bump stops under the wheels, and the roll bar and the helmet. */
static const struct pf_vector3 hull[] = {
    {WHEEL_FORWARD, WHEEL_ASIDE, -SPRING_STOP},
    {WHEEL_FORWARD, -WHEEL_ASIDE, -SPRING_STOP},
    {-WHEEL_FORWARD, WHEEL_ASIDE, -SPRING_STOP},
    {-WHEEL_FORWARD, -WHEEL_ASIDE, -SPRING_STOP},
    {0.6, 0.5, 0.5},
    {0.6, -0.5, 0.5},
    {-0.6, 0.5, 0.7},
    {-0.6, -0.5, 0.7},
};

struct pf_pose pose_facing(struct pf_vector3 position, struct pf_vector3 forward,
                           struct pf_vector3 up) {
    const struct pf_vector3 z = pf_direction3(up);
    const struct pf_vector3 x = pf_across3(z, forward);
    return pf_pose_from_axes(x, pf_cross3(z, x), z, position);
}

struct pf_pose pose_between(const struct pf_pose *from, const struct pf_pose *to, double amount) {
    return pose_facing(pf_between3(pf_pose_origin(from), pf_pose_origin(to), amount),
                       pf_between3(pf_pose_axis(from, 0), pf_pose_axis(to, 0), amount),
                       pf_between3(pf_pose_axis(from, 2), pf_pose_axis(to, 2), amount));
}

struct pf_pose pose_on_ground(const struct track *track, struct pf_vector place,
                              struct pf_vector forward, double height) {
    const struct ground ground = track_ground(track, place);
    return pose_facing(raised(place, ground.height + RIDE_HEIGHT + height), raised(forward, 0),
                       ground.normal);
}

struct pf_pose kart_pose_at(const struct kart *kart, double blend) {
    return pose_between(&kart->previous_pose, &kart->pose, blend);
}

void body_shift(struct kart *kart, struct pf_vector3 shift) {
    kart->pose.rows[0][3] += shift.x;
    kart->pose.rows[1][3] += shift.y;
    kart->pose.rows[2][3] += shift.z;
}

struct pf_vector3 body_velocity_at(const struct kart *kart, struct pf_vector3 arm) {
    return pf_add3(kart->velocity, pf_cross3(kart->spin, arm));
}

void body_push(struct kart *kart, struct pf_vector3 arm, struct pf_vector3 impulse) {
    kart->velocity = pf_add3(kart->velocity, impulse);
    kart->spin = pf_advance3(kart->spin, pf_cross3(arm, impulse), 1 / tuning.inertia);
}

static struct pf_vector3 limited(struct pf_vector3 vector, double most) {
    const double length = pf_length3(vector);
    return length > most ? pf_scale3(vector, most / length) : vector;
}

static struct pf_vector3 turned(const struct kart *kart, struct pf_vector3 axis, double seconds) {
    return pf_advance3(axis, pf_cross3(kart->spin, axis), seconds);
}

/*
 * What the springs cannot hold, the hull does. It takes away only the speed into the ground, with
 * no friction, and lifts the kart clear at once. So a hard landing costs no forward speed.
 */
static void keep_out_of_ground(const struct game *game, struct kart *kart) {
    const bool is_upright = kart_up(kart).z > 0.7;
    struct pf_vector3 arm = {0};
    struct pf_vector3 normal = {0};
    double depths = 0;
    double deepest = 0;
    for (size_t corner = 0; corner < (is_upright ? WHEELS : PF_COUNT(hull)); corner++) {
        const struct pf_vector3 point = pf_pose_apply(&kart->pose, hull[corner]);
        const struct ground ground = track_ground(game->settings.track, flat(point));
        const double depth = ground.height - point.z;
        if (depth > 0) {
            arm = pf_advance3(arm, pf_subtract3(point, kart_position(kart)), depth);
            normal = pf_advance3(normal, ground.normal, depth);
            depths += depth;
            deepest = pf_max(deepest, depth);
        }
    }
    if (depths == 0) {
        return;
    }
    arm = pf_scale3(arm, (is_upright ? tuning.bump_leverage : 1) / depths);
    normal = pf_direction3(normal);
    body_shift(kart, pf_xyz(0, 0, deepest));
    const double closing = pf_max(-pf_dot3(body_velocity_at(kart, arm), normal), 0);
    const struct pf_vector3 lever = pf_cross3(arm, normal);
    body_push(kart, arm, pf_scale3(normal, closing / (1 + pf_dot3(lever, lever) / tuning.inertia)));
    if (kart->grounded == 0 && !is_upright) {
        const double kept = 1 - follow_share(tuning.scrape, game->step_seconds);
        kart->velocity = pf_scale3(kart->velocity, kept);
        kart->spin = pf_scale3(kart->spin, kept);
    }
}

void body_step(const struct game *game, struct kart *kart) {
    const double seconds = game->step_seconds;
    kart->velocity.z -= tuning.gravity * seconds;
    kart->velocity = limited(kart->velocity, tuning.most_speed);
    kart->spin = limited(kart->spin, tuning.most_spin);
    kart->pose = pose_facing(pf_advance3(kart_position(kart), kart->velocity, seconds),
                             turned(kart, kart_forward(kart), seconds),
                             turned(kart, kart_up(kart), seconds));
    keep_out_of_ground(game, kart);
}
