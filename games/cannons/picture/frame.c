#include "frame.h"

#include <playfield/kit/lens.h>

static const double tile_mm = 40;

double frame_age(const struct frame *frame, uint64_t tick) {
    return tick ? pf_max(frame->ticks - (double)tick, 0) / frame->game->settings.tick_rate : 1e6;
}

double frame_elapsed(const struct frame *frame, uint32_t ticks) {
    const double behind = (double)frame->state->tick - frame->ticks;
    return pf_max(ticks - behind, 0) / frame->game->settings.tick_rate;
}

double frame_chance(uint64_t first, uint64_t second) {
    struct pf_random random = {first * 1009 + second};
    return pf_random_between(&random, 0, 1);
}

bool frame_project(const struct frame *frame, struct pf_vector3 point, struct pf_vector *place) {
    const struct ground *ground = &frame->state->sight.ground;
    const struct pf_vector3 seen = pf_pose_apply(&ground->pose, point);
    if (ground->support == 0 || seen.z < 1) {
        return false;
    }
    const struct pf_vector pixel = pf_lens_pixel(&frame->lens, pf_pose_ray(&ground->pose, point));
    const struct pf_rect *video = &frame->video;
    place->x = video->x + video->width * pf_clamp((pixel.x + 0.5) / frame->lens.width, -1, 2);
    place->y = video->y + video->height * pf_clamp((pixel.y + 0.5) / frame->lens.height, -1, 2);
    return true;
}

void frame_model(const struct frame *frame, struct pf_model model, struct pf_pose pose) {
    pf_pose_store(&pose, model.transform);
    pf_canvas_model(frame->canvas, &model);
}

void frame_rod(const struct frame *frame, struct pf_color color, struct pf_vector3 from,
               struct pf_vector3 to, double width) {
    frame_model(frame, (struct pf_model){MESH_ROD, .flags = PF_MODEL_UNLIT, .color = color},
                pf_pose_stretch(from, to, width));
}

void frame_ring(const struct frame *frame, struct pf_color color, struct pf_vector3 center,
                double radius) {
    frame_model(frame, (struct pf_model){MESH_RING, .flags = PF_MODEL_UNLIT, .color = color},
                pf_pose_place(center, 0, radius));
}

void frame_puff(const struct frame *frame, struct pf_color color, uint32_t flags,
                struct pf_vector3 center, double radius) {
    const struct pf_pose *camera = &frame->to_desk;
    const struct pf_pose pose = pf_pose_from_axes(
        pf_scale3(pf_pose_axis(camera, 0), radius), pf_scale3(pf_pose_axis(camera, 1), -radius),
        pf_scale3(pf_pose_axis(camera, 2), -radius), center);
    frame_model(
        frame, (struct pf_model){MESH_PUFF, .flags = PF_MODEL_UNLIT | flags, .color = color}, pose);
}

static uint32_t tile_at(double place_mm) {
    return (uint32_t)pf_clamp(place_mm / tile_mm + TILES_ACROSS / 2.0, 0, TILES_ACROSS - 1);
}

void frame_needs_desk(struct frame *frame, struct pf_vector center, double reach) {
    for (uint32_t row = tile_at(center.y - reach); row <= tile_at(center.y + reach); row++) {
        for (uint32_t column = tile_at(center.x - reach); column <= tile_at(center.x + reach);
             column++) {
            frame->tiles[row] |= UINT64_C(1) << column;
        }
    }
}

void draw_desk(const struct frame *frame) {
    const struct pf_model tile = {MESH_TILE, .flags = PF_MODEL_REAL | PF_MODEL_NO_SHADOW,
                                  .color = pf_tint(palette.white, 1)};
    const double middle = (TILES_ACROSS - 1) / 2.0;
    for (uint32_t row = 0; row < TILES_ACROSS; row++) {
        for (uint32_t column = 0; column < TILES_ACROSS; column++) {
            if (frame->tiles[row] >> column & 1) {
                const struct pf_vector place =
                    pf_scale(pf_xy(column - middle, row - middle), tile_mm);
                frame_model(frame, tile, pf_pose_place(above(place, 0), 0, tile_mm));
            }
        }
    }
}
