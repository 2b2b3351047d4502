/* The debug view: springs, a drift's vectors and the bots' rays. */
#include "frame.h"

static const double sight_metres = 25;
static const double arrow_metres = 11;
static const double arrow_height = 0.3;
static const double gauge_aside = 1.6; /* times a mount's place, so that the wheel hides nothing */

static struct pf_model pen(uint32_t mesh, uint32_t rgb) {
    struct pf_model model = toon_model(mesh, rgb);
    model.glow = 1;
    return model;
}

static void draw_line(const struct frame *frame, uint32_t rgb, struct pf_vector3 from,
                      struct pf_vector3 to, double radius) {
    frame_rod(frame, pen(MESH_ROD, rgb), from, to, radius);
    frame_add(frame, pen(MESH_BALL + DETAIL_COARSE, rgb), pf_pose_place(to, 0, 2.4 * radius));
}

/* Its ray, and over that a bar that grows with the load. */
static void draw_spring(const struct frame *frame, const struct pf_pose *pose,
                        const struct wheel *wheel, struct pf_vector3 mount) {
    const struct pf_vector beside = {mount.x, mount.y * gauge_aside};
    const struct pf_vector3 top = pf_pose_apply(pose, raised(beside, 0));
    const double length = pf_mix(SPRING_REACH, SPRING_STOP, wheel->compression);
    draw_line(frame, wheel->grounded ? 0x00ff40 : 0xffffff, top,
              pf_pose_apply(pose, raised(beside, -length)), 0.03);
    frame_rod(frame, pen(MESH_ROD, 0xff7a00), top,
              pf_pose_apply(pose, raised(beside, wheel->compression)), 0.06);
}

static void draw_vectors(const struct frame *frame, const struct kart *kart,
                         const struct pf_pose *pose) {
    const struct pf_vector3 from = pf_pose_apply(pose, pf_xyz(0, 0, arrow_height));
    draw_line(frame, 0x0030ff, from, pf_advance3(from, pf_pose_axis(pose, 0), arrow_metres), 0.04);
    draw_line(frame, 0xffff00, from, pf_advance3(from, kart->velocity, 0.6), 0.04);
    if (kart->drift_seconds > 0) {
        const double wished = pf_angle(flat(kart->velocity)) + kart_wished_slip(kart);
        draw_line(frame, 0xff00ff, from, pf_add3(from, raised(pf_polar(wished, arrow_metres), 0)),
                  0.04);
    }
}

static struct pf_vector3 over_ground(const struct frame *frame, struct pf_vector place) {
    return raised(place, pf_max(track_ground(frame->track, place).height, 0) + RIDE_HEIGHT);
}

static void draw_rays(const struct frame *frame, const struct bot *bot, struct pf_vector3 from) {
    for (uint32_t index = 0; index < FEELERS; index++) {
        const struct feeler *feeler = &bot->feelers[index];
        const struct pf_vector end = pf_advance(flat(from), feeler->direction, feeler->length);
        draw_line(frame, feeler->length < feeler->reach ? 0xff0000 : 0x00ffff, from,
                  over_ground(frame, end), 0.018);
    }
    draw_line(frame, 0xffffff, from, over_ground(frame, bot->aim), 0.018);
}

static bool is_followed(const struct frame *frame, uint32_t number) {
    bool found = false;
    for (uint32_t pane = 0; pane < frame->viewer_count; pane++) {
        found |= frame->viewers[pane].kart == number;
    }
    return found;
}

void draw_debug(const struct frame *frame) {
    for (uint32_t number = 0; number < KARTS; number++) {
        const struct kart *kart = &frame->state->karts[number];
        const struct pf_pose *pose = &frame->poses[number];
        if (!kart_is_driving(kart) ||
            !frame_panes_near(frame, pf_pose_origin(pose), sight_metres)) {
            continue;
        }
        if (is_followed(frame, number)) {
            for (uint32_t index = 0; index < WHEELS; index++) {
                draw_spring(frame, pose, &kart->wheels[index], wheel_mount(index));
            }
            draw_vectors(frame, kart, pose);
        }
        if (kart->driver == PF_DRIVER_BOT && frame->state->round.phase != PF_PHASE_COUNTDOWN) {
            draw_rays(frame, &kart->bot, pf_pose_origin(pose));
        }
    }
}
