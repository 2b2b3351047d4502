/* The pieces that the screens are made of. */
#include "frame.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void draw_plate(const struct pf_brush *brush, struct pf_vector center, struct pf_vector size) {
    const double corner = pf_min(size.y / 2, 16);
    pf_draw_box(brush, solid(palette.ink, 0.84, 0), center, size, corner);
    pf_draw_box(brush, solid(palette.white, 0.22, 1.2), center, size, corner);
}

void draw_words(const struct pf_brush *brush, struct pf_vector place, double height, double width,
                uint32_t rgb, const char *text) {
    pf_draw_text(brush, (struct pf_label){place, height, width, PF_ALIGN_CENTER, pf_tint(rgb, 1)},
                 text);
}

/* With a dark edge, so that it reads on snow, sky and rock alike. */
void draw_headline(const struct pf_brush *brush, double height, double width, uint32_t rgb,
                   const char *text) {
    enum { COPIES = 8 };
    const float scale = (float)brush->pose.size;
    for (int copy = 0; text[0] && copy < COPIES; copy++) {
        const struct pf_vector aside = pf_polar(PF_TURN * copy / COPIES, 0.035 * height);
        const struct pf_vector at = pf_advance(brush->pose.position, aside, brush->pose.size);
        pf_canvas_text(brush->canvas,
                       &(struct pf_shape){.color = pf_tint(palette.ink, brush->alpha),
                                          .position = {(float)at.x, (float)at.y},
                                          .width = (float)width * scale,
                                          .height = (float)height * scale},
                       text);
    }
    draw_words(brush, pf_xy(0, 0), height, width, rgb, text);
}

void draw_banner(const struct pf_brush *brush, uint32_t rgb, const char *text) {
    if (text[0]) {
        /* A game cannot measure the font. The text shrinks to keep to this guess. */
        const double width = pf_clamp(12.0 * (double)strlen(text), 60, 600);
        draw_plate(brush, pf_xy(0, 0), pf_xy(width + 36, 42));
        draw_words(brush, pf_xy(0, 0), 23, width, rgb, text);
    }
}

void draw_ring(const struct pf_brush *brush, struct pf_vector center, double radius, double share) {
    if (share > 0) {
        pf_draw_circle(brush, solid(palette.ink, 0.7, 0.3 * radius), center, radius);
        pf_draw_arc(brush, solid(palette.gold, 1, 0.19 * radius),
                    (struct pf_placing){center, -PF_PI / 2, radius}, PF_TURN * pf_min(share, 1));
    }
}

void draw_glove(const struct pf_brush *brush, uint32_t hand, struct pf_placing pose, double fist,
                struct pf_color color) {
    const uint32_t closing = (uint32_t)(pf_clamp(fist, 0, 1) * (GLOVE_FRAMES - 1) + 0.5);
    /* Upside down and half a turn make a mirror image. */
    pose.angle += hand == HAND_LEFT ? 0 : PF_PI;
    draw_cell(brush, &figure_sheet, PART_GLOVE + hand * GLOVE_FRAMES + closing, pose,
              hand == HAND_LEFT ? 1 : -1, color);
}

void draw_cursor(const struct frame *frame, uint32_t hand, struct pf_vector screen_point,
                 bool closed, double rest) {
    const struct pf_brush brush =
        frame_brush(frame, pf_clamp(screen_point.x, 0, 1), pf_clamp(screen_point.y, 0, 1));
    draw_glove(&brush, hand, (struct pf_placing){{3, 4}, 0, 54}, closed, pf_tint(0, 0.4));
    draw_glove(&brush, hand, (struct pf_placing){.size = 54}, closed, pf_tint(palette.white, 1));
    draw_ring(&brush, pf_xy(0, 0), 36, rest);
}

void write_time(char text[LINE_BYTES], int64_t hundredths) {
    const int64_t time = hundredths > 0 ? hundredths : 0;
    snprintf(text, LINE_BYTES, "%" PRId64 ":%02" PRId64 ".%02" PRId64, time / 6000, time / 100 % 60,
             time % 100);
}

void write_height(const struct frame *frame, char text[LINE_BYTES], double height) {
    const int tenths = (int)(pf_clamp(height, 0, 999) * 10 + 0.5);
    snprintf(text, LINE_BYTES, "%d.%d %s", tenths / 10, tenths % 10, frame->texts[TEXT_METRES]);
}
