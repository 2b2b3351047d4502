#include "frame.h"

uint32_t frame_panes_near(const struct frame *frame, struct pf_vector3 place, double metres) {
    uint32_t panes = 0;
    for (uint32_t index = 0; index < frame->viewer_count; index++) {
        const struct viewer *viewer = &frame->viewers[index];
        panes |= (uint32_t)(pf_distance3(viewer->eye, place) < metres * viewer->zoom) << index;
    }
    return panes;
}

double frame_angle(const struct frame *frame, double rate) {
    return PF_TURN * frame->phase * round(rate * LOOP_SECONDS);
}

double frame_chance(uint64_t number, uint64_t salt) {
    struct pf_random random = {number << 20 ^ salt};
    return pf_random_between(&random, 0, 1);
}

struct pf_model toon_model(uint32_t mesh, uint32_t paint_rgb) {
    const struct pf_color paint = pf_color_hex(paint_rgb);
    return (struct pf_model){
        .mesh = mesh,
        .material = MATERIAL_MATTE,
        .flags = PF_MODEL_SOFT_EDGED,
        .color = {1, 1, 1, 1},
        .parameters = {paint.red, paint.green, paint.blue},
    };
}

struct pf_model gloss_model(uint32_t mesh, uint32_t paint_rgb) {
    struct pf_model model = toon_model(mesh, paint_rgb);
    model.material = MATERIAL_GLOSS;
    model.shine = 1;
    return model;
}

struct pf_model glass_model(uint32_t mesh, uint32_t rgb, double opacity) {
    struct pf_model model = toon_model(mesh, rgb);
    model.material = MATERIAL_GLASS;
    model.flags |= PF_MODEL_BLENDED;
    model.parameters[3] = (float)opacity;
    return model;
}

struct pf_model frame_surface(const struct frame *frame, uint32_t mesh, uint32_t material) {
    const uint32_t blending = material >= MATERIAL_PAD ? PF_MODEL_DECAL : PF_MODEL_BLENDED;
    return (struct pf_model){
        .mesh = mesh,
        .material = material,
        .flags = PF_MODEL_SOFT_EDGED | (material >= MATERIAL_GLASS ? blending : 0),
        .color = {1, 1, 1, 1},
        .parameters = {(float)frame->phase},
    };
}

struct pf_model shown_in(struct pf_model model, uint32_t panes) {
    model.hidden_from = ~panes;
    return model;
}

void frame_add(const struct frame *frame, struct pf_model model, struct pf_pose pose) {
    if (~model.hidden_from & ((1U << frame->viewer_count) - 1)) {
        pf_pose_store(&pose, model.transform);
        pf_canvas_model(frame->canvas, &model);
    }
}

void frame_add_detailed(const struct frame *frame, struct pf_model model, struct pf_pose pose,
                        double near, double far) {
    const uint32_t close = frame_panes_near(frame, pf_pose_origin(&pose), near);
    frame_add(frame, shown_in(model, close), pose);
    model.mesh += DETAIL_COARSE;

    frame_add(frame, shown_in(model, frame_panes_near(frame, pf_pose_origin(&pose), far) & ~close),
              pose);
}

void frame_rod(const struct frame *frame, struct pf_model model, struct pf_vector3 from,
               struct pf_vector3 to, double radius) {
    if (pf_distance3(from, to) > 1e-3) {
        frame_add(frame, model, pf_pose_stretch(from, to, radius));
    }
}
