/* Small pieces that all the screens are made of. */
#include "hud_parts.h"

#include <stdio.h>
#include <string.h>

static const double outline_width = 2.2;
static const double least_edged_size = 50;

struct caption caption_of_number(uint32_t number) {
    struct caption caption;
    snprintf(caption.text, sizeof caption.text, "%u", number);
    return caption;
}

struct caption caption_of_time(int32_t milliseconds) {
    struct caption caption;
    pf_write_lap_time(milliseconds, caption.text, sizeof caption.text);
    return caption;
}

struct caption caption_with_name(const struct frame *frame, enum text text, uint32_t kart) {
    struct caption caption;
    pf_fill_slot(caption.text, sizeof caption.text, frame->texts[text], "{name}",
                 frame->texts[TEXT_NAME_0 + kart]);
    return caption;
}

struct pf_brush brush_at(const struct pf_brush *brush, double x, double y, double scale) {
    return pf_brush_at(brush, (struct pf_placing){{x, y}, 0, scale});
}

struct pf_brush brush_popped(const struct pf_brush *brush, double seconds, double seconds_left) {
    const struct pf_brush faded = pf_brush_faded(brush, pf_ease(0, 0.2, seconds_left));
    return brush_at(&faded, 0, 0, seconds > 0 ? pf_eased(PF_EASE_SPRING, seconds / 0.3) : 0);
}

struct pf_pen solid(uint32_t rgb) {
    return (struct pf_pen){.color = pf_color_hex(rgb), .opaque = true};
}

struct pf_label label_at(double x, double y, double height, double most_width, uint32_t rgb) {
    return (struct pf_label){{x, y}, height, most_width, PF_ALIGN_CENTER, pf_color_hex(rgb)};
}

struct pf_label aligned(enum pf_align align, struct pf_label label) {
    label.align = align;
    return label;
}

static uint32_t legible_on(struct pf_color color) {
    const float lightness = 0.3F * color.red + 0.6F * color.green + 0.1F * color.blue;
    return lightness > 0.55F ? INK : WHITE;
}

uint32_t color_over(uint32_t rgb) {
    return legible_on(pf_color_hex(rgb));
}

uint32_t color_of_place(uint32_t place) {
    static const uint32_t medals[] = {GOLD, SILVER, BRONZE};
    return place >= 1 && place <= PF_COUNT(medals) ? medals[place - 1] : WATER;
}

void draw_plain(const struct pf_brush *brush, struct pf_label label, const char *text) {
    const uint32_t side = label.align == PF_ALIGN_LEFT ? PF_SHAPE_ALIGN_LEFT : PF_SHAPE_ALIGN_RIGHT;
    const struct pf_brush placed = brush_at(brush, label.position.x, label.position.y, 1);
    const struct pf_shape shape = {
        .flags = label.align == PF_ALIGN_CENTER ? 0 : side,
        .view = placed.view,
        .color = pf_color_fade(label.color, (float)placed.alpha),
        .position = {(float)placed.pose.position.x, (float)placed.pose.position.y},
        .angle = (float)placed.pose.angle,
        .width = (float)(label.most_width * placed.pose.size),
        .height = (float)(label.height * placed.pose.size),
    };
    if (text[0] && shape.color.alpha > 0 && shape.height > 0) {
        pf_canvas_text(brush->canvas, &shape, text);
    }
}

double plain_width(struct pf_label label, const char *text) {
    const double width = pf_guess_text_ems(text) * label.height;
    return label.most_width > 0 ? pf_min(width, label.most_width) : width;
}

/* Lavapipe fills a small box twice in less time than it takes to draw its edge. */
static void draw_outlined(const struct pf_brush *brush, struct pf_vector center,
                          struct pf_vector size, double corner_radius, struct pf_color color) {
    const struct pf_pen fill = {color, .opaque = true};
    const struct pf_vector outline = {outline_width, outline_width};
    if (pf_min(size.x, size.y) < least_edged_size) {
        pf_draw_box(brush, solid(INK), center, pf_advance(size, outline, 2),
                    corner_radius + outline_width);
        pf_draw_box(brush, fill, center, size, corner_radius);
        return;
    }
    const struct pf_pen edge = {pf_color_hex(INK), outline_width + 0.6, .opaque = true};
    pf_draw_box(brush, fill, center, size, corner_radius);
    pf_draw_box(brush, edge, center, pf_add(size, outline), corner_radius + outline_width / 2);
}

void draw_plate(const struct pf_brush *brush, struct pf_vector center, struct pf_vector size,
                double corner_radius, uint32_t rgb) {
    draw_outlined(brush, center, size, corner_radius, pf_color_hex(rgb));
}

void draw_disc(const struct pf_brush *brush, struct pf_vector center, double radius, uint32_t rgb) {
    pf_draw_circle(brush, solid(INK), center, radius + outline_width);
    pf_draw_circle(brush, solid(rgb), center, radius);
}

void draw_tag(const struct pf_brush *brush, struct pf_label label, const char *text) {
    if (!text[strspn(text, " ")]) {
        return;
    }
    label.most_width = plain_width(label, text);
    const struct pf_vector size = {label.most_width + label.height, 1.45 * label.height};
    label.position.x -= label.align * size.x / 2;
    label.align = PF_ALIGN_CENTER;
    draw_outlined(brush, label.position, size, size.y / 2, label.color);
    label.color = pf_color_hex(legible_on(label.color));
    draw_plain(brush, label, text);
}

void draw_kart_icon(const struct pf_brush *brush, uint32_t kart, struct pf_placing pose) {
    draw_tinted_icon(brush, ICON_BODY, pose, kart_colors[kart]);
    draw_tinted_icon(brush, ICON_TRIM, pose, WHITE);
}

void draw_player_tag(const struct frame *frame, const struct pf_brush *brush, uint32_t seat,
                     struct pf_vector center) {
    struct caption caption;
    pf_fill_slot(caption.text, sizeof caption.text, frame->texts[TEXT_PLAYER], "{number}",
                 caption_of_number(seat + 1).text);
    draw_tag(brush, label_at(center.x, center.y, 17, 36, kart_colors[seat]), caption.text);
}
