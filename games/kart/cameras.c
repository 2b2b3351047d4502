/*
 * Each kart's cameras. They move in ticks, as the kart does, and the picture blends both by the
 * same amount between two ticks. So the kart keeps its place on screen at any frame rate.
 */
#include "parts.h"

static const struct {
    double radii[2]; /* of the inner ring and the outer */
    double heights[2];
    double fovs[2];
    double clearance; /* over the kart, the ground and the water */
    double roll;      /* the share of a slope's */
    double drift_aside;
    double drift_lower;
    double drift_roll;
    double rush_fov;
    double move_seconds; /* to the bonnet and back */
    double move_lift;    /* over the driver's head */
} rig = {{4.8, 5.6}, {2.05, 2.3}, {0.95, 1.05}, 0.6, 0.35, 1.3, 0.55, 0.09, 0.17, 0.7, 0.9};

static const struct pf_vector3 sky = {0, 0, 1};
static const struct pf_vector3 bonnet = {0.55, 0, 0.62};

/* At a crawl there is no travel to speak of, so the nose leads; also when backing off a rock. */
static double travel_bearing(const struct kart *kart) {
    const bool is_upright = kart_up(kart).z > 0.35 || kart->rescue.seconds > 0;
    const bool has_heading = is_upright && kart->spin_seconds == 0;
    /* In reverse the two views face each other, and half way between them is straight down. */
    if (has_heading && kart->cameras.closeness > 0) {
        return pf_angle(flat(kart_forward(kart)));
    }
    const double nose = has_heading ? 6 * pf_ease(14, 8, kart_speed(kart)) : 0;
    const struct pf_vector kept = pf_polar(kart->cameras.bearing, 0.5);
    return pf_angle(pf_advance(pf_add(flat(kart->velocity), kept), flat(kart_forward(kart)), nose));
}

/* In the air the rings tilt with the flight, by half. */
static struct pf_vector3 ring_normal(const struct kart *kart) {
    if (kart->grounded > 0) {
        return pf_direction3(raised(flat(kart->normal), pf_max(kart->normal.z, 0.9)));
    }
    const double climb =
        pf_clamp(0.5 * kart->velocity.z / pf_max(kart_speed(kart), 10), -0.35, 0.35);
    return pf_direction3(raised(pf_polar(kart->cameras.bearing, -climb), 1));
}

static void follow(struct kart *kart, double seconds) {
    struct cameras *cameras = &kart->cameras;
    const double turn = pf_wrap_angle(travel_bearing(kart) - cameras->bearing);
    const double swing =
        kart->drift_seconds > 0 ? pf_clamp(kart->slip / tuning.drift_angle, -1, 1) : 0;
    const double height = kart_position(kart).z;
    cameras->bearing =
        pf_wrap_angle(cameras->bearing + approach(0, turn * follow_share(9, seconds), 4 * seconds));
    cameras->normal =
        pf_direction3(pf_between3(cameras->normal, ring_normal(kart), follow_share(4, seconds)));
    cameras->height = pf_clamp(pf_mix(cameras->height, height, follow_share(9, seconds)),
                               height - 0.7, height + 0.7);
    cameras->ring =
        pf_mix(cameras->ring, pf_ease(2, 26, kart_speed(kart)), follow_share(2.5, seconds));
    cameras->swing = approach(cameras->swing, swing,
                              fabs(swing - cameras->swing) * follow_share(4, seconds) + 1e-6);
    cameras->rush = approach(cameras->rush, kart->boost_seconds > 0,
                             (kart->boost_seconds > 0 ? 4 : 1.2) * seconds);
    cameras->closeness =
        approach(cameras->closeness, cameras->view == VIEW_BONNET, seconds / rig.move_seconds);

    /* The bonnet camera is loose on its mount, but does not follow the kart onto its roof. */
    const double share = follow_share(13, seconds);
    const bool is_steady = kart_up(kart).z > 0.5 && kart->spin_seconds == 0;
    const struct pf_vector3 forward =
        is_steady ? kart_forward(kart) : raised(pf_polar(cameras->bearing, 1), 0);
    cameras->bonnet_forward = pf_direction3(pf_between3(cameras->bonnet_forward, forward, share));
    cameras->bonnet_up =
        pf_direction3(pf_between3(cameras->bonnet_up, is_steady ? kart_up(kart) : sky, share));
}

static struct pf_vector3 cleared(const struct track *track, struct pf_vector3 eye, double lowest,
                                 double clearance) {
    const double ground = pf_max(track_ground(track, flat(eye)).height, 0);
    return raised(flat(eye), pf_max(eye.z, pf_max(ground, lowest) + clearance));
}

static struct shot chase_shot(const struct track *track, const struct kart *kart) {
    const struct cameras *cameras = &kart->cameras;
    const struct pf_vector3 center = raised(flat(kart_position(kart)), cameras->height);
    const struct pf_vector3 ahead =
        pf_across3(cameras->normal, raised(pf_polar(cameras->bearing, 1), 0));
    const struct pf_vector3 left = pf_cross3(cameras->normal, ahead);
    const double radius = pf_mix(rig.radii[0], rig.radii[1], cameras->ring);
    const double height = pf_mix(rig.heights[0], rig.heights[1], cameras->ring) -
                          rig.drift_lower * fabs(cameras->swing);
    struct pf_vector3 eye =
        pf_advance3(pf_advance3(center, ahead, -radius), cameras->normal, height);
    /* In a drift it hangs out wide and low, and looks across the kart into the bend. */
    eye = pf_advance3(eye, left, -rig.drift_aside * cameras->swing);
    const struct pf_vector3 target =
        pf_advance3(pf_advance3(center, ahead, 4), cameras->normal, 0.75);
    return (struct shot){
        .eye = cleared(track, eye, kart_position(kart).z, rig.clearance),
        .target = pf_advance3(target, left, 1.6 * cameras->swing),
        .up = pf_advance3(pf_between3(sky, cameras->normal, rig.roll), left,
                          rig.drift_roll * cameras->swing),
        .fov = pf_mix(rig.fovs[0], rig.fovs[1], cameras->ring) +
               rig.rush_fov * pf_ease(0, 1, cameras->rush),
    };
}

static struct shot bonnet_shot(const struct track *track, const struct kart *kart) {
    const struct cameras *cameras = &kart->cameras;
    const struct pf_pose mount =
        pose_facing(kart_position(kart), cameras->bonnet_forward, cameras->bonnet_up);
    const struct pf_vector3 eye =
        cleared(track, pf_pose_apply(&mount, bonnet), kart_position(kart).z, 0.3);
    return (struct shot){
        .eye = eye,
        .target = pf_add3(eye, pf_pose_apply_direction(&mount, pf_xyz(9, 0, -1))),
        .up = cameras->bonnet_up,
        .fov = rig.fovs[1] + 0.08 + rig.rush_fov * pf_ease(0, 1, cameras->rush),
    };
}

static struct shot rear_shot(const struct track *track, const struct kart *kart) {
    const struct pf_vector nose = pf_direction(flat(kart->cameras.bonnet_forward));
    const struct pf_vector3 center = raised(flat(kart_position(kart)), kart->cameras.height);
    const struct pf_vector3 eye = pf_add3(center, raised(pf_scale(nose, 4.2), 1.8));
    return (struct shot){
        .eye = cleared(track, eye, kart_position(kart).z, rig.clearance),
        .target = pf_add3(center, raised(pf_scale(nose, -4), 0.6)),
        .up = sky,
        .fov = rig.fovs[1],
    };
}

static struct shot shot_between(const struct shot *from, const struct shot *to, double amount) {
    return (struct shot){
        .eye = pf_between3(from->eye, to->eye, amount),
        .target = pf_between3(from->target, to->target, amount),
        .up = pf_between3(from->up, to->up, amount),
        .fov = pf_mix(from->fov, to->fov, amount),
    };
}

static void place(const struct track *track, struct kart *kart) {
    struct cameras *cameras = &kart->cameras;
    cameras->ahead = chase_shot(track, kart);
    if (cameras->closeness > 0) {
        const double share = pf_ease(0, 1, cameras->closeness);
        const struct shot close = bonnet_shot(track, kart);
        cameras->ahead = shot_between(&cameras->ahead, &close, share);
        cameras->ahead.eye.z += rig.move_lift * pf_sin(PF_PI * share * share * share);
        cameras->ahead.eye = cleared(track, cameras->ahead.eye, kart_position(kart).z, 0.3);
    }
    cameras->behind = rear_shot(track, kart);
}

void cameras_cut(const struct track *track, struct kart *kart) {
    kart->cameras = (struct cameras){
        .normal = ring_normal(kart),
        .bonnet_forward = kart_forward(kart),
        .bonnet_up = kart_up(kart),
        .bearing = pf_angle(flat(kart_forward(kart))),
        .height = kart_position(kart).z,
        .closeness = kart->cameras.view == VIEW_BONNET,
        .view = kart->cameras.view,
    };
    place(track, kart);
    kart->cameras.previous_ahead = kart->cameras.ahead;
    kart->cameras.previous_behind = kart->cameras.behind;
}

void cameras_tick(const struct track *track, struct kart *kart, double seconds) {
    struct cameras *cameras = &kart->cameras;
    cameras->previous_ahead = cameras->ahead;
    cameras->previous_behind = cameras->behind;
    cameras->looks_back = kart->input.look_back || cameras->view == VIEW_REAR;
    follow(kart, seconds);
    place(track, kart);
}

struct shot kart_shot_at(const struct kart *kart, double blend) {
    const struct cameras *cameras = &kart->cameras;
    return cameras->looks_back ? shot_between(&cameras->previous_behind, &cameras->behind, blend)
                               : shot_between(&cameras->previous_ahead, &cameras->ahead, blend);
}
