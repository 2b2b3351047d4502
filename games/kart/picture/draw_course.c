/* The arches, and what lies on the road. */
#include "frame.h"

static const uint32_t chequer_rgb = 0x232838;
static const uint32_t arrow_rgb = 0xfff3d6;
static const double skid_sight_metres = 50;
static const double skid_half_width = 0.15;
static const double mark_lift = 0.035;

static struct pf_model chequered(uint32_t mesh, uint32_t second_rgb) {
    struct pf_model model = toon_model(mesh, second_rgb);
    model.material = MATERIAL_CHEQUER;
    return model;
}

/* One more turns red in each of the last three seconds, and then all are green. */
static uint32_t light_rgb(const struct frame *frame, uint32_t light) {
    const struct pf_round *round = &frame->state->round;
    if (round->phase != PF_PHASE_COUNTDOWN) {
        return 0x3df06a;
    }
    const double seconds =
        pf_round_ticks_left(round, &frame->game->round_rules) / frame->game->step_rate;
    return seconds < 3 - light ? 0xff3524 : 0x4a4f60;
}

static void draw_arch(const struct frame *frame, uint32_t index, uint32_t station) {
    const struct pf_pose pose = arch_pose(&frame->track->stations[station]);
    struct pf_model arch = toon_model(MESH_ARCH + index, 0);
    arch.flags |= PF_MODEL_TWO_SIDED;
    arch.glow = 0.45F;
    frame_add(frame, arch, pose);
    frame_add(frame, chequered(MESH_BANNER + index, chequer_rgb), pose);
    for (uint32_t light = 0; light < 3; light++) {
        struct pf_model lamp = toon_model(MESH_LAMP, light_rgb(frame, light));
        lamp.glow = 1;
        frame_add(frame, lamp,
                  pf_pose_then(pf_pose_shift(pf_xyz(0, 1.0 - light, LIGHTS_HEIGHT)), pose));
    }
}

/* `age` runs from 0 to 1, where the ring of skids forgets it. */
static void draw_skid(const struct frame *frame, const struct skid *skid, double age) {
    const struct pf_vector3 from = pf_load3(skid->from);
    const struct pf_vector3 to = pf_load3(skid->to);
    const uint32_t panes = frame_panes_near(frame, from, skid_sight_metres);
    if (!panes || skid->condition == CONDITION_RIVER) {
        return;
    }
    struct pf_model model = shown_in(frame_surface(frame, MESH_CARD, MATERIAL_MARK), panes);
    model.color =
        pf_color_fade(pf_color_hex(skid->condition == CONDITION_ROAD ? 0x14141f : 0x6b4a22),
                      (float)(0.3 * pf_ease(1, 0.3, age)));
    const struct pf_vector3 up = track_ground(frame->track, flat(from)).normal;
    const struct pf_vector3 along = pf_scale3(pf_subtract3(to, from), 0.5);
    const struct pf_vector3 right = pf_scale3(pf_direction3(pf_cross3(along, up)), skid_half_width);
    frame_add(
        frame, model,
        pf_pose_from_axes(right, along, up, pf_advance3(pf_add3(from, along), up, mark_lift)));
}

static void draw_skids(const struct frame *frame) {
    const uint64_t count = frame->state->skid_count;
    for (uint64_t back = 1; back <= count && back <= RECENT_SKIDS; back++) {
        draw_skid(frame, &frame->state->skids[(count - back) % RECENT_SKIDS],
                  (double)back / RECENT_SKIDS);
    }
}

void draw_course(const struct frame *frame) {
    const struct track *track = frame->track;
    const struct pf_pose in_place = pf_pose_identity();
    draw_arch(frame, 0, track->start_station);
    if (track->plan.is_open) {
        draw_arch(frame, 1, track->finish_station);
    }
    frame_add(frame, chequered(MESH_LINES, chequer_rgb), in_place);
    frame_add(frame, frame_surface(frame, MESH_GRID, MATERIAL_MARK), in_place);
    draw_skids(frame);
    frame_add(frame, frame_surface(frame, MESH_PADS, MATERIAL_PAD), in_place);
    frame_add(frame, frame_surface(frame, MESH_PUDDLES, MATERIAL_PUDDLE), in_place);
    for (uint32_t index = 0; index < track->jump_count; index++) {
        frame_add(frame, chequered(MESH_JUMP + index, arrow_rgb), in_place);
    }
}
