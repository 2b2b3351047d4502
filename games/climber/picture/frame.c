#include "frame.h"

double frame_age(const struct frame *frame, uint64_t tick) {
    return pf_max(frame->ticks - (double)tick, 0) * frame->game->settings.tick_seconds;
}

double frame_phase_seconds(const struct frame *frame) {
    return frame_age(frame, frame->state->tick - frame->state->round.ticks);
}

struct pf_vector frame_place(const struct frame *frame, struct pf_vector screen_point) {
    return pf_xy(screen_point.x * frame->size.x, screen_point.y * frame->size.y);
}

struct pf_brush frame_brush(const struct frame *frame, double x, double y) {
    return pf_brush_at(&frame->screen, (struct pf_placing){frame_place(frame, pf_xy(x, y)), 0, 1});
}

uint32_t frame_clip(const struct frame *frame, struct box box) {
    const struct pf_rect part = {(float)box.left, (float)box.top, (float)(box.right - box.left),
                                 (float)(box.bottom - box.top)};
    const float width = (float)frame->size.x;
    const float height = (float)frame->size.y;
    const struct pf_view view = {
        part, {part.x * width, part.y * height, part.width * width, part.height * height}};
    return pf_canvas_view(frame->canvas, &view);
}

struct pf_color lit(struct pf_color color, struct pf_color light) {
    return (struct pf_color){color.red * light.red, color.green * light.green,
                             color.blue * light.blue, color.alpha};
}

void draw_cell(const struct pf_brush *brush, const struct pf_sheet *sheet, uint32_t cell,
               struct pf_placing pose, double aspect, struct pf_color color) {
    pf_draw_sprite(brush, &(struct pf_sprite){.sheet = sheet,
                                              .animation.first = cell,
                                              .pose = pose,
                                              .aspect = aspect,
                                              .color = color});
}

void draw_glow(const struct pf_brush *brush, struct pf_vector center, double radius,
               struct pf_color color) {
    pf_draw_sprite(brush, &(struct pf_sprite){.sheet = &prop_sheet,
                                              .animation.first = PROP_GLOW,
                                              .pose = {center, 0, 2 * radius},
                                              .color = color,
                                              .additive = true});
}

void draw_region(const struct pf_brush *brush, uint32_t texture, struct pf_rect region,
                 struct box box, struct pf_color color) {
    pf_draw_shape(brush, &(struct pf_shape){
                             .kind = PF_SHAPE_SPRITE,
                             .color = color,
                             .position = {(float)((box.left + box.right) / 2),
                                          (float)((box.top + box.bottom) / 2)},
                             .width = (float)(box.right - box.left),
                             .height = (float)(box.bottom - box.top),
                             .texture = texture,
                             .region = region,
                         });
}
