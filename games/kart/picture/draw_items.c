/* Crates, the items in use, and the rescue. */
#include "frame.h"

static const double crate_detail_metres = 30;
static const double crate_sight_metres = 200;
static const double regrowth_seconds = 0.35;

/* A taken crate grows back just before it can be taken again. */
static void draw_crate(const struct frame *frame, uint32_t index) {
    const double wait = frame->state->crate_seconds[index];
    const double size = wait > 0 ? pf_ease(regrowth_seconds, 0, wait + frame->lag_seconds) : 1;
    if (size == 0) {
        return;
    }
    struct pf_vector3 place = frame->track->crates[index].position;
    place.z = pf_max(place.z, 0) + 1 + 0.12 * pf_sin(frame_angle(frame, 0.5) + index);
    struct pf_model model = toon_model(MESH_CRATE, 0);
    model.glow = 0.6F;
    const struct pf_pose pose = pf_pose_place(place, frame_angle(frame, 0.2) + index, 1.1 * size);
    frame_add_detailed(frame, model, pf_pose_then(pf_pose_turn(pf_xyz(0.22, 0.15, 0)), pose),
                       crate_detail_metres, crate_sight_metres);
    draw_round_shadow(frame, place, 0.75 * size);
}

static void draw_drop(const struct frame *frame, const struct drop *drop) {
    const struct pf_vector3 up = track_ground(frame->track, flat(drop->position)).normal;
    const struct pf_vector3 east = pf_scale3(pf_across3(up, pf_xyz(1, 0, 0)), drop->radius);
    frame_add(
        frame, frame_surface(frame, MESH_DROP, MATERIAL_PUDDLE),
        pf_pose_from_axes(east, pf_cross3(up, east), up, pf_advance3(drop->position, up, 0.07)));
}

/* It flies knot last, and wobbles. */
static void draw_balloon(const struct frame *frame, uint32_t thrower) {
    const struct balloon *balloon = &frame->state->balloons[thrower];
    const struct pf_vector3 place =
        pf_between3(balloon->previous_position, balloon->position, frame->blend);
    const double stretch = 1 + 0.15 * pf_sin(frame_angle(frame, 2.5));
    const struct pf_vector3 nose =
        pf_advance3(place, pf_direction3(balloon->velocity), BALLOON_RADIUS * stretch);
    struct pf_model model = gloss_model(MESH_BALLOON, 0xff4f9a);

    model.glow = 0.4F;
    frame_rod(frame, model, place, nose, BALLOON_RADIUS / sqrt(stretch));
    draw_round_shadow(frame, place, BALLOON_RADIUS);
}

static void draw_jets(const struct frame *frame, uint32_t number) {
    const struct pf_pose *pose = &frame->poses[number];
    const double strength = frame->state->karts[number].shares[CONDITION_BOOST];
    for (int32_t side = -1; side <= 1 && strength > 0.05; side += 2) {
        const double length = strength * (1.3 + 0.15 * side * pf_sin(frame_angle(frame, 2.5)));
        const struct pf_vector3 nozzle = {left_nozzle.x, side * left_nozzle.y, left_nozzle.z};
        const struct pf_vector3 end = pf_advance3(nozzle, pf_xyz(-1, 0.1 * side, 0.1), length);
        frame_rod(frame, glass_model(MESH_JET, 0x35c4ff, 0.8), pf_pose_apply(pose, nozzle),
                  pf_pose_apply(pose, end), 0.22 * strength);
    }
}

/* Stars circle the head of a driver who was hit. */
static void draw_stars(const struct frame *frame, uint32_t number) {
    const double left = frame->state->karts[number].spin_seconds + frame->lag_seconds;
    const struct pf_vector3 head = pf_pose_apply(&frame->poses[number], pf_xyz(-0.15, 0, 1.25));
    struct pf_model model = toon_model(MESH_STAR, 0xffdc2e);
    model.glow = 0.8F;
    for (uint32_t star = 0; star < 5; star++) {
        const double angle = frame_angle(frame, 1) + PF_TURN * star / 5;
        frame_add(frame, model,
                  pf_pose_place(pf_add3(head, raised(pf_polar(angle, 0.7), 0)), angle,
                                0.2 * pf_ease(0, 0.2, left)));
    }
}

/* A bubble carries the kart, under a bunch of balloons. */
static void draw_rescue(const struct frame *frame, uint32_t number) {
    static const uint32_t colors[] = {0xf2543f, 0xffcf33, 0x19a7f0};
    const double left = frame->state->karts[number].rescue.seconds + frame->lag_seconds;
    const double size = pf_ease(RESCUE_SECONDS + 0.02, RESCUE_SECONDS - 0.2, left);
    const struct pf_vector3 center = pf_pose_apply(&frame->poses[number], pf_xyz(0, 0, 0.25));
    frame_add(frame, glass_model(MESH_BALL + DETAIL_FINE, 0x8fdcff, 0.14),
              pf_pose_place(center, 0, 1.5 * size));
    for (uint32_t index = 0; index < PF_COUNT(colors); index++) {
        const struct pf_vector out = pf_polar(frame_angle(frame, 0.2) + 2.1 * index, 0.5);
        const struct pf_vector3 place = pf_advance3(center, raised(out, 2.4), size);
        struct pf_model model = gloss_model(MESH_BALLOON, colors[index]);

        frame_add(frame, model, pf_pose_place(place, 0, 0.42 * size));
        frame_rod(frame, toon_model(MESH_ROD, 0xffffff),
                  pf_advance3(center, pf_xyz(0, 0, 1.5), size),
                  pf_advance3(place, pf_xyz(0, 0, -0.6), size), 0.012);
    }
}

static void draw_kart_items(const struct frame *frame, uint32_t number) {
    const struct kart *kart = &frame->state->karts[number];
    if (kart->rescue.seconds > 0) {
        draw_rescue(frame, number);
        return;
    }
    draw_jets(frame, number);
    if (kart->spin_seconds > 0) {
        draw_stars(frame, number);
    }
}

void draw_items(const struct frame *frame) {
    const struct state *state = frame->state;
    const bool has_crates = frame->game->settings.mode == MODE_RACE;
    for (uint32_t index = 0; has_crates && index < frame->track->crate_count; index++) {
        draw_crate(frame, index);
    }
    for (uint32_t index = 0; index < MOST_DROPS; index++) {
        if (state->drops[index].radius > 0) {
            draw_drop(frame, &state->drops[index]);
        }
    }
    for (uint32_t number = 0; number < KARTS; number++) {
        if (state->balloons[number].seconds > 0) {
            draw_balloon(frame, number);
        }
        if (kart_is_there(&state->karts[number])) {
            draw_kart_items(frame, number);
        }
    }
}
