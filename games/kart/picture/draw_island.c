/* The land, the road, and what stands on them. */
#include "frame.h"

static const double prop_detail_metres = 38;
static const double palm_outline_metres = 90;
static const double prop_sight_metres = 420;
static const double bush_sight_metres = 130;
static const double tuft_sight_metres = 42;
static const double parasol_sight_metres = 220;

static struct pf_model two_sided(struct pf_model model) {
    model.flags |= PF_MODEL_TWO_SIDED;
    return model;
}

static void draw_palm(const struct frame *frame, const struct prop *palm) {
    const double heading = prop_heading(palm);
    struct pf_pose pose = pf_pose_place(palm->position, heading, palm->height / PALM_HEIGHT);
    /* The wind shears it. */
    pose.rows[0][2] += 0.025 * pf_sin(frame_angle(frame, 0.3) + heading);
    pose.rows[1][2] += 0.015 * pf_sin(frame_angle(frame, 0.23) + 2 * heading);
    frame_add_detailed(frame, two_sided(toon_model(MESH_PALM, 0)), pose, prop_detail_metres,
                       palm_outline_metres);
    const uint32_t far = frame_panes_near(frame, palm->position, prop_sight_metres) &
                         ~frame_panes_near(frame, palm->position, palm_outline_metres);
    frame_add(frame, shown_in(two_sided(toon_model(MESH_FAR_PALM, 0)), far), pose);
}

static void draw_rock(const struct frame *frame, const struct prop *rock) {
    const uint32_t mesh = MESH_ROCK + rock->look % ROCK_SHAPES * DETAILS;
    frame_add_detailed(frame, toon_model(mesh, 0),
                       pf_pose_place(rock->position, prop_heading(rock), rock->radius),
                       prop_detail_metres, prop_sight_metres);
}

/* Rocks a boat, and lifts a balloon. */
static struct pf_pose afloat(const struct frame *frame, const struct ornament *ornament,
                             struct pf_pose pose) {
    const bool is_boat = ornament->mesh == MESH_BOAT;
    const double swing = pf_sin(frame_angle(frame, is_boat ? 0.25 : 0.05) + ornament->heading);
    pose.rows[2][3] += swing * (is_boat ? 0.1 : 2);
    return pf_pose_then(pf_pose_turn(pf_xyz(is_boat ? 0.08 * swing : 0, 0, 0)), pose);
}

static void draw_ornament(const struct frame *frame, const struct ornament *ornament) {
    const struct pf_vector3 place = ornament->position;
    const struct pf_model model = toon_model(ornament->mesh, ornament->rgb);
    const struct pf_pose pose = pf_pose_place(place, ornament->heading, ornament->size);
    switch (ornament->mesh) {
    case MESH_BUSH:
        frame_add_detailed(frame, model, pose, prop_detail_metres, bush_sight_metres);
        break;
    case MESH_FLOWERS:
    case MESH_TUFT:
        frame_add(frame,
                  shown_in(two_sided(model), frame_panes_near(frame, place, tuft_sight_metres)),
                  pose);
        break;
    case MESH_PARASOL:
        frame_add(frame,
                  shown_in(two_sided(model), frame_panes_near(frame, place, parasol_sight_metres)),
                  pose);
        break;
    case MESH_LIGHTHOUSE:
        frame_add(frame, model, pose);
        break;
    default:
        frame_add(frame, two_sided(model), afloat(frame, ornament, pose));
    }
}

void draw_island(const struct frame *frame) {
    const struct scenery *scenery = frame->scenery;
    for (uint32_t index = 0; index < scenery->piece_count; index++) {
        frame_add(frame,
                  frame_surface(frame, MESH_FIRST_PIECE + index, scenery->piece_materials[index]),
                  pf_pose_identity());
    }
    for (uint32_t index = 0; index < frame->track->prop_count; index++) {
        const struct prop *prop = &frame->track->props[index];
        if (prop->kind == PROP_PALM) {
            draw_palm(frame, prop);
        } else if (prop->kind == PROP_ROCK) {
            draw_rock(frame, prop);
        }
    }
    for (uint32_t index = 0; index < scenery->ornament_count; index++) {
        draw_ornament(frame, &scenery->ornaments[index]);
    }
}
