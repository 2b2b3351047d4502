/* The karts and their drivers, and the ghost. */
#include "frame.h"

static const double fine_metres = 7;
static const double jointed_metres = 24;
static const double sight_metres = 300;
static const double head_room = 1; /* a camera that is nearer would be inside the driver */
/* The bonnet camera is over the nose, so its own kart is drawn this far ahead to be seen. */
static const double bonnet_lead = 0.6;

/* One kart, as one pane sees it. */
struct figure {
    const struct frame *frame;
    const struct kart *kart;
    struct pf_pose pose;
    uint32_t number;
    uint32_t pane;
    enum detail detail;
    bool is_smoothed;
};

static struct pf_model part_of(const struct figure *figure, uint32_t mesh) {
    struct pf_model model = gloss_model(mesh + figure->detail, kart_colors[figure->number]);
    model.glow = 0.25F;
    if (figure->is_smoothed) {
        model.flags &= ~(uint32_t)PF_MODEL_SOFT_EDGED;
    }
    return shown_in(model, 1U << figure->pane);
}

static struct pf_pose turned_about(struct pf_vector3 pivot, struct pf_vector3 turn) {
    return pf_pose_then(pf_pose_then(pf_pose_shift(pf_scale3(pivot, -1)), pf_pose_turn(turn)),
                        pf_pose_shift(pivot));
}

static void draw_wheel(const struct figure *figure, uint32_t index) {
    const struct wheel *wheel = &figure->kart->wheels[index];
    const struct pf_vector3 mount = wheel_mount(index);
    const struct pf_vector3 hub = raised(flat(mount), -wheel->hang);
    const double roll = wheel->roll - wheel->roll_rate * figure->frame->lag_seconds;
    const struct pf_pose steered = pf_pose_place(hub, index < 2 ? figure->kart->wheel_angle : 0, 1);
    const struct pf_pose rolled = pf_pose_then(pf_pose_scale(pf_xyz(1, index < 2 ? 0.85 : 1.15, 1)),
                                               pf_pose_turn(pf_xyz(0, roll, 0)));

    /* Fast spokes would flicker, so they fade into the hub. */
    const struct pf_color spokes = pf_color_mix(pf_color_hex(0xe08a1e), pf_color_hex(HUB_RGB),
                                                (float)pf_ease(6, 30, fabs(wheel->roll_rate)));
    struct pf_model model = part_of(figure, MESH_WHEEL);
    pf_store3(pf_xyz(spokes.red, spokes.green, spokes.blue), model.parameters);
    model.material = MATERIAL_MATTE;
    frame_add(figure->frame, model, pf_pose_then(pf_pose_then(rolled, steered), figure->pose));
    if (figure->detail == DETAIL_FINE) {
        const struct pf_vector3 root = {mount.x, 0.4 * mount.y, -0.1};
        frame_rod(figure->frame, shown_in(toon_model(MESH_ROD, 0xc3cad6), 1U << figure->pane),
                  pf_pose_apply(&figure->pose, root), pf_pose_apply(&figure->pose, hub), 0.05);
    }
}

/* The water stays level, but for what a turn throws outward. */
static void draw_tank(const struct figure *figure) {
    const struct kart *kart = figure->kart;
    const double pace = pf_ease(0, 20, kart_speed(kart));
    const double slosh =
        pace * (0.25 * kart->steer + 0.04 * pf_sin(frame_angle(figure->frame, 1.4)));
    const struct pf_vector3 up =
        pf_direction3(pf_advance3(pf_xyz(0, 0, 1), pf_pose_axis(&figure->pose, 1), slosh));
    /* A camera looks down on the barrel, and cannot see its lowest part. */
    const double level = TANK_RADIUS * pf_mix(-0.7, 1.02, kart->tank);
    struct pf_model model = part_of(figure, MESH_TANK);
    model.material = MATERIAL_TANK;
    pf_store3(up, model.parameters);
    model.parameters[3] = (float)(pf_dot3(up, pf_pose_apply(&figure->pose, tank_center)) + level);
    frame_add(figure->frame, model, figure->pose);
}

/* The driver leans into a turn, and looks through it. */
static void draw_driver(const struct figure *figure) {
    const double steer = figure->kart->steer;
    const struct pf_pose torso =
        pf_pose_then(turned_about(seat_place, pf_xyz(-0.2 * steer, 0, 0)), figure->pose);
    const struct pf_pose head =
        pf_pose_then(turned_about(neck_place, pf_xyz(-0.1 * steer, 0, 0.5 * steer)), torso);
    frame_add(figure->frame, part_of(figure, MESH_TORSO), torso);
    frame_add(figure->frame, part_of(figure, MESH_HEAD + figure->number * DETAILS), head);
}

static void draw_jointed(const struct frame *frame, uint32_t number, uint32_t pane) {
    const struct viewer *viewer = &frame->viewers[pane];
    struct figure figure = {frame, &frame->state->karts[number], frame->poses[number], number,
                            pane};
    const struct pf_vector3 origin = pf_pose_origin(&figure.pose);
    const bool is_own = viewer->kart == number;
    const bool is_fine = is_own || frame_panes_near(frame, origin, fine_metres) >> pane & 1;
    const double closeness = pf_ease(3, head_room, pf_distance3(viewer->eye, origin));
    figure.detail = is_fine ? DETAIL_FINE : DETAIL_COARSE;
    /* The filter is dear, and would cover the whole pane for a kart that touches the camera. */
    figure.is_smoothed = is_own && closeness == 0;
    if (is_own) {
        figure.pose =
            pf_pose_then(pf_pose_shift(pf_xyz(bonnet_lead * closeness, 0, 0)), figure.pose);
    }
    frame_add(frame, part_of(&figure, MESH_CHASSIS), figure.pose);
    for (uint32_t index = 0; index < WHEELS; index++) {
        draw_wheel(&figure, index);
    }
    draw_tank(&figure);
    if (pf_distance3(viewer->eye, pf_pose_apply(&figure.pose, neck_place)) > head_room) {
        draw_driver(&figure);
    }
}

static void draw_kart(const struct frame *frame, uint32_t number) {
    const struct pf_vector3 origin = pf_pose_origin(&frame->poses[number]);
    const uint32_t near = frame_panes_near(frame, origin, jointed_metres);
    draw_kart_shadow(frame, &frame->poses[number]);
    const struct pf_model whole = toon_model(MESH_WHOLE_KART + DETAIL_COARSE, kart_colors[number]);
    frame_add(frame, shown_in(whole, frame_panes_near(frame, origin, sight_metres) & ~near),
              frame->poses[number]);
    for (uint32_t pane = 0; pane < frame->viewer_count; pane++) {
        if (near >> pane & 1) {
            draw_jointed(frame, number, pane);
        }
    }
}

/* Each pane has its own, since each player's lap began at its own time. */
static void draw_ghost(const struct frame *frame, uint32_t pane) {
    const struct viewer *viewer = &frame->viewers[pane];
    const struct pf_laps *laps = &frame->state->laps[viewer->kart];
    const double now_ms = 1000 * (game_phase_seconds(frame->game) - frame->lag_seconds);
    struct pf_vector3 position;
    double heading = 0;
    if (laps->finish_ms > 0 ||
        !pf_ghost_at(&frame->state->ghost, pf_max(now_ms - laps->start_ms, 0), &position,
                     &heading)) {
        return;
    }
    /* Only its heading was noted, so near the ground it takes the slope's tilt. */
    const struct ground ground = track_ground(frame->track, flat(position));
    const double airborne = pf_ease(RIDE_HEIGHT, 2, position.z - ground.height);
    const struct pf_vector3 up =
        pf_direction3(pf_between3(ground.normal, pf_xyz(0, 0, 1), airborne));
    const struct pf_vector3 forward = pf_across3(up, raised(pf_polar(heading, 1), 0));
    struct pf_model model = glass_model(MESH_WHOLE_KART + DETAIL_FINE, 0xb8f0ff, 0.22);
    model.color.alpha = (float)(0.8 * pf_ease(1.5, 5, pf_distance3(viewer->eye, position)));
    frame_add(frame, shown_in(model, 1U << pane),
              pf_pose_from_axes(forward, pf_cross3(up, forward), up, position));
}

void draw_karts(const struct frame *frame) {
    for (uint32_t number = 0; number < KARTS; number++) {
        if (kart_is_there(&frame->state->karts[number])) {
            draw_kart(frame, number);
        }
    }
    const bool has_ghost = frame->look->shows_ghost &&
                           frame->game->settings.mode == MODE_TIME_TRIAL &&
                           frame->state->round.phase == PF_PHASE_PLAY;
    for (uint32_t pane = 0; has_ghost && pane < frame->viewer_count; pane++) {
        draw_ghost(frame, pane);
    }
}
