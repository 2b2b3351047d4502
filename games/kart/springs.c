/* The four rays that hold a kart over the ground. */
#include "parts.h"

/* A ray that meets the ground more obliquely than this cosine finds none. */
static const double least_facing = 0.35;

/* How far down `-up` the ground is, were it the plane that lies under `point`. */
static double drop_to(const struct ground *ground, struct pf_vector3 point, struct pf_vector3 up) {
    return (point.z - ground->height) * ground->normal.z /
           pf_max(pf_dot3(up, ground->normal), least_facing);
}

static void cast(const struct track *track, struct pf_vector3 mount, struct pf_vector3 up,
                 struct wheel *wheel) {
    const struct pf_vector3 end = pf_advance3(mount, up, -RIDE_HEIGHT);
    const struct ground ground = track_ground(track, flat(end));
    const double length = pf_max(RIDE_HEIGHT + drop_to(&ground, end, up), SPRING_STOP);
    wheel->grounded = length < SPRING_REACH && pf_dot3(up, ground.normal) > least_facing;
    wheel->compression =
        wheel->grounded ? (SPRING_REACH - length) / (SPRING_REACH - SPRING_STOP) : 0;
    wheel->contact = pf_advance3(mount, up, wheel->grounded ? -length : -SPRING_REACH);
    wheel->normal = ground.normal;
    if (ground.height < 0) {
        wheel->condition = CONDITION_RIVER;
    } else {
        wheel->condition = ground.verge > 0.3 ? CONDITION_OFF_ROAD : CONDITION_ROAD;
    }
}

void springs_cast(const struct track *track, struct kart *kart) {
    struct pf_vector3 normals = {0};
    kart->grounded = 0;
    for (uint32_t index = 0; index < WHEELS; index++) {
        struct wheel *wheel = &kart->wheels[index];
        cast(track, pf_pose_apply(&kart->pose, wheel_mount(index)), kart_up(kart), wheel);
        normals = pf_advance3(normals, wheel->normal, wheel->grounded);
        kart->grounded += wheel->grounded;
    }
    if (kart->grounded > 0) {
        kart->normal = pf_direction3(normals);
    }
}

/* Each pushes along the ground's normal. Along the kart's own axis, a tilted landing would brake.
 */
void springs_step(const struct game *game, struct kart *kart) {
    struct pf_vector3 arms[WHEELS];
    double forces[WHEELS];
    for (uint32_t index = 0; index < WHEELS; index++) {
        const struct wheel *wheel = &kart->wheels[index];
        arms[index] = pf_pose_apply_direction(&kart->pose, wheel_mount(index));
        const double rising = pf_clamp(pf_dot3(body_velocity_at(kart, arms[index]), wheel->normal),
                                       -tuning.most_damped_speed, tuning.most_damped_speed);
        const double squeeze = wheel->compression * (SPRING_REACH - SPRING_STOP);
        forces[index] =
            wheel->grounded * pf_max(tuning.stiffness * squeeze - tuning.damping * rising, 0);
    }
    for (uint32_t index = 0; index < WHEELS; index++) {
        body_push(kart, arms[index],
                  pf_scale3(kart->wheels[index].normal, forces[index] * game->step_seconds));
    }
}
