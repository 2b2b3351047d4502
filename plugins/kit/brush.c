#include <playfield/kit/brush.h>

#include <stdio.h>
#include <string.h>

struct pf_color pf_tint(uint32_t rgb, double alpha) {
    return pf_color_fade(pf_color_hex(rgb), (float)pf_clamp(alpha, 0, 1));
}

struct pf_color pf_whiten(struct pf_color color, double amount) {
    return pf_color_mix(color, (struct pf_color){1, 1, 1, color.alpha}, (float)amount);
}

struct pf_color pf_darken(struct pf_color color, double amount) {
    return pf_color_mix(color, (struct pf_color){0.01F, 0.01F, 0.05F, color.alpha}, (float)amount);
}

struct pf_brush pf_brush_on(struct pf_canvas *canvas, enum pf_layer layer) {
    return (struct pf_brush){.canvas = canvas, .layer = layer, .pose.size = 1, .alpha = 1};
}

static struct pf_vector in_view(const struct pf_brush *brush, struct pf_vector point) {
    const struct pf_placing *pose = &brush->pose;
    const struct pf_vector turned = pose->angle == 0 ? point : pf_rotate(point, pose->angle);
    return pf_advance(pose->position, turned, pose->size);
}

struct pf_brush pf_brush_at(const struct pf_brush *brush, struct pf_placing pose) {
    struct pf_brush moved = *brush;
    moved.pose.position = in_view(brush, pose.position);
    moved.pose.angle += pose.angle;
    moved.pose.size *= pose.size;
    return moved;
}

struct pf_brush pf_brush_faded(const struct pf_brush *brush, double alpha) {
    struct pf_brush faded = *brush;
    faded.alpha *= pf_clamp(alpha, 0, 1);
    return faded;
}

/* An angle that grows with a game's clock would be too coarse as a float within days. */
static float narrow_angle(double radians) {
    return (float)(fabs(radians) > 2 * PF_TURN ? pf_wrap_angle(radians) : radians);
}

/* False if nothing of it would show. */
static bool place(const struct pf_brush *brush, struct pf_shape *shape) {
    const struct pf_vector position = in_view(brush, pf_xy(shape->position.x, shape->position.y));
    const float scale = (float)brush->pose.size;
    shape->layer = brush->layer;
    shape->view = brush->view;
    shape->color.alpha *= (float)brush->alpha;
    shape->position = (struct pf_point){(float)position.x, (float)position.y};
    shape->angle += narrow_angle(brush->pose.angle);
    shape->width *= scale;
    shape->height *= scale;
    shape->stroke *= scale;
    shape->glow *= scale;
    shape->corner_radius *= scale;
    return shape->color.alpha > 0 && scale > 0;
}

void pf_draw_shape(const struct pf_brush *brush, const struct pf_shape *shape) {
    struct pf_shape placed = *shape;
    if (place(brush, &placed)) {
        pf_canvas_shape(brush->canvas, &placed);
    }
}

static struct pf_shape shape_at(struct pf_pen pen, enum pf_shape_kind kind,
                                struct pf_vector position) {
    return (struct pf_shape){
        .kind = kind,
        .flags = pen.opaque ? 0 : PF_SHAPE_ADDITIVE,
        .color = pen.color,
        .position = {(float)position.x, (float)position.y},
        .stroke = (float)pen.width,
        .glow = (float)pen.glow,
    };
}

static void draw_round(const struct pf_brush *brush, struct pf_pen pen, struct pf_placing pose,
                       double sweep) {
    struct pf_shape shape = shape_at(pen, PF_SHAPE_CIRCLE, pose.position);
    shape.width = (float)(2 * pose.size);
    shape.angle = narrow_angle(pose.angle);
    shape.sweep = (float)sweep;
    pf_draw_shape(brush, &shape);
}

void pf_draw_arc(const struct pf_brush *brush, struct pf_pen pen, struct pf_placing pose,
                 double sweep) {
    /* To a scene, no sweep means the whole circle. */
    if ((float)sweep != 0) {
        draw_round(brush, pen, pose, sweep);
    }
}

void pf_draw_circle(const struct pf_brush *brush, struct pf_pen pen, struct pf_vector center,
                    double radius) {
    draw_round(brush, pen, (struct pf_placing){center, 0, radius}, 0);
}

void pf_draw_box(const struct pf_brush *brush, struct pf_pen pen, struct pf_vector center,
                 struct pf_vector size, double corner_radius) {
    struct pf_shape shape = shape_at(pen, PF_SHAPE_BOX, center);
    shape.width = (float)size.x;
    shape.height = (float)size.y;
    shape.corner_radius = (float)corner_radius;
    pf_draw_shape(brush, &shape);
}

void pf_draw_line(const struct pf_brush *brush, struct pf_pen pen, struct pf_vector from,
                  struct pf_vector to) {
    const struct pf_point ends[] = {{(float)from.x, (float)from.y}, {(float)to.x, (float)to.y}};
    pf_draw_path(brush, pen, PF_SHAPE_LINE, (struct pf_placing){.size = 1}, ends, 2);
}

void pf_draw_path(const struct pf_brush *brush, struct pf_pen pen, enum pf_shape_kind kind,
                  struct pf_placing pose, const struct pf_point *points, uint32_t count) {
    struct pf_shape shape = shape_at(pen, kind, pose.position);
    shape.angle = narrow_angle(pose.angle);
    if (!place(brush, &shape)) {
        return;
    }
    const float scale = (float)(pose.size * brush->pose.size);
    struct pf_point scaled[PF_PATH_POINTS];
    count = count < PF_PATH_POINTS ? count : PF_PATH_POINTS;
    for (uint32_t index = 0; index < count; index++) {
        scaled[index] = (struct pf_point){points[index].x * scale, points[index].y * scale};
    }
    pf_canvas_path(brush->canvas, &shape, scaled, count);
}

void pf_draw_text(const struct pf_brush *brush, struct pf_label label, const char *text) {
    const uint32_t side = label.align == PF_ALIGN_LEFT ? PF_SHAPE_ALIGN_LEFT : PF_SHAPE_ALIGN_RIGHT;
    struct pf_shape shape = {
        .flags = label.align == PF_ALIGN_CENTER ? 0 : side,
        .color = label.color,
        .position = {(float)label.position.x, (float)label.position.y},
        .width = (float)label.most_width,
        .height = (float)label.height,
    };
    struct pf_shape shadow = shape;
    shadow.color = pf_darken(label.color, 1);
    shadow.position.x += shape.height / 12;
    shadow.position.y += shape.height / 12;
    if (text[0] && place(brush, &shadow) && place(brush, &shape)) {
        pf_canvas_text(brush->canvas, &shadow, text);
        pf_canvas_text(brush->canvas, &shape, text);
    }
}

double pf_guess_text_ems(const char *text) {
    double ems = 0;
    for (const unsigned char *next = (const unsigned char *)text; *next; next++) {
        const bool wide = *next >= 0xe0;
        const bool follows = *next >= 0x80 && *next < 0xc0;
        const bool capital = *next >= 'A' && *next <= 'Z';
        ems += wide ? 1 : follows ? 0 : capital ? 0.66 : *next == ' ' ? 0.28 : 0.54;
    }
    return ems;
}

void pf_fill_slot(char *line, size_t capacity, const char *text, const char *slot,
                  const char *value) {
    const char *place = strstr(text, slot);
    if (place) {
        snprintf(line, capacity, "%.*s%s%s", (int)(place - text), text, value,
                 place + strlen(slot));
    } else {
        snprintf(line, capacity, "%s", text);
    }
}
