#include "painter.h"

static struct pf_point point_of(struct pf_vector vector) {
    return (struct pf_point){(float)vector.x, (float)vector.y};
}

/* In the overlay, which a slow renderer keeps sharp: a blurred mark is a poor one. */
static struct pf_shape shape_of(enum pf_shape_kind kind, struct pf_vector at, struct pen pen) {
    return (struct pf_shape){
        .kind = kind,
        .layer = PF_LAYER_OVERLAY,
        .color = pf_color_hex(pen.colour),
        .position = point_of(at),
        .stroke = (float)pen.stroke,
        .glow = (float)pen.glow,
    };
}

void paint_box(const struct painter *painter, struct pf_rect rect, double corner, struct pen pen) {
    struct pf_shape shape = shape_of(PF_SHAPE_BOX, sheet_place(rect, pf_xy(0.5, 0.5)), pen);
    shape.width = rect.width;
    shape.height = rect.height;
    shape.corner_radius = (float)corner;
    pf_canvas_shape(painter->canvas, &shape);
}

void paint_circle(const struct painter *painter, struct pf_vector center, double diameter,
                  struct pen pen) {
    struct pf_shape shape = shape_of(PF_SHAPE_CIRCLE, center, pen);
    shape.width = (float)diameter;
    pf_canvas_shape(painter->canvas, &shape);
}

void paint_line(const struct painter *painter, struct pf_vector from, struct pf_vector to,
                struct pen pen) {
    const struct pf_shape shape = shape_of(PF_SHAPE_LINE, pf_xy(0, 0), pen);
    pf_canvas_path(painter->canvas, &shape, (struct pf_point[]){point_of(from), point_of(to)}, 2);
}

void paint_text(const struct painter *painter, struct pf_vector at, const char *text,
                struct type type) {
    struct pf_shape shape = shape_of(PF_SHAPE_TEXT, at, (struct pen){type.colour});
    shape.flags = type.flags;
    shape.height = (float)type.size;
    shape.width = (float)type.width;
    pf_canvas_text(painter->canvas, &shape, text);
}

void paint_figures(const struct painter *painter, const struct figures *figures,
                   struct pf_rect rect, struct pen pen) {
    const struct pf_shape shape = shape_of(PF_SHAPE_POLYGON, pf_xy(0, 0), pen);
    uint32_t next = 0;
    for (uint32_t figure = 0; figure < figures->count; figure++) {
        struct pf_point points[PF_OUTLINE_VERTICES];
        uint32_t count = 0;
        for (; next < figures->ends[figure]; next++) {
            const struct pf_point point = figures->points[next];
            points[count++] = point_of(sheet_place(rect, pf_xy(point.x, point.y)));
        }
        pf_canvas_path(painter->canvas, &shape, points, count);
    }
}

struct pf_rect fit_frame(struct pf_rect place, double aspect) {
    const float width = (float)pf_min(place.width, place.height * aspect);
    const float height = (float)(width / aspect);
    return (struct pf_rect){place.x + (place.width - width) / 2,
                            place.y + (place.height - height) / 2, width, height};
}

void paint_video(const struct painter *painter, struct pf_rect rect, uint32_t tint,
                 struct pf_rect region) {
    struct pf_shape shape =
        shape_of(PF_SHAPE_VIDEO, sheet_place(rect, pf_xy(0.5, 0.5)), (struct pen){tint});
    shape.width = rect.width;
    shape.height = rect.height;
    shape.region = region;
    pf_canvas_shape(painter->canvas, &shape);
}

struct line painter_phrase(const struct painter *painter, struct phrase phrase) {
    return text_fill(painter->texts[phrase.text], phrase.number, phrase.decimals);
}
