/*
 * Short ways to draw shapes, text and neon lettering on a canvas. A brush says where: its layer,
 * and a place, turn, scale and fade that apply to all that it draws. So whatever is drawn about
 * (0, 0) can face any side of a table:
 *
 *     const struct pf_brush table = pf_brush_on(canvas, PF_LAYER_OVERLAY);
 *     const struct pf_placing turned = {{500, 40}, PF_PI, 1};
 *     const struct pf_brush far_side = pf_brush_at(&table, turned);
 *     pf_draw_neon(&far_side, (struct pf_label){.height = 24, .color = amber}, "READY");
 */
#ifndef PLAYFIELD_KIT_BRUSH_H
#define PLAYFIELD_KIT_BRUSH_H

#include <playfield/kit/scene.h>
#include <playfield/kit/vector.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Points past this many are left out of a path. */
#define PF_PATH_POINTS 256

/* A pose in the plane. Each function says what its size measures. */
struct pf_placing {
    struct pf_vector position;
    double angle;
    double size;
};

struct pf_brush {
    struct pf_canvas *canvas;
    uint32_t layer; /* enum pf_layer */
    uint32_t view;
    struct pf_placing pose; /* of its (0, 0), in the view; the size is a factor */
    double alpha;
};

/* A pen draws light, with a halo as wide as `glow`. With no `width` it fills. */
struct pf_pen {
    struct pf_color color;
    double width;
    double glow;
    bool opaque; /* covers what is behind it, in place of adding light */
};

enum pf_align { PF_ALIGN_LEFT = -1, PF_ALIGN_CENTER = 0, PF_ALIGN_RIGHT = 1 };

struct pf_label {
    struct pf_vector position;
    double height;
    double most_width; /* it shrinks to fit; 0: any */
    enum pf_align align;
    struct pf_color color;
};

/* From 0xRRGGBB. */
struct pf_color pf_tint(uint32_t rgb, double alpha);
/* These move a colour toward white or the night, by 0..1, and keep its alpha. */
struct pf_color pf_whiten(struct pf_color color, double amount);
struct pf_color pf_darken(struct pf_color color, double amount);

struct pf_brush pf_brush_on(struct pf_canvas *canvas, enum pf_layer layer);
/* A brush whose (0, 0) is at `pose`, as this brush sees it. */
struct pf_brush pf_brush_at(const struct pf_brush *brush, struct pf_placing pose);
struct pf_brush pf_brush_faded(const struct pf_brush *brush, double alpha);

/* A circle, a box or a sprite, with its place and lengths as the brush sees them. */
void pf_draw_shape(const struct pf_brush *brush, const struct pf_shape *shape);

void pf_draw_circle(const struct pf_brush *brush, struct pf_pen pen, struct pf_vector center,
                    double radius);
/* Clockwise from the pose's angle. Its size is the radius. */
void pf_draw_arc(const struct pf_brush *brush, struct pf_pen pen, struct pf_placing pose,
                 double sweep);
void pf_draw_box(const struct pf_brush *brush, struct pf_pen pen, struct pf_vector center,
                 struct pf_vector size, double corner_radius);
void pf_draw_line(const struct pf_brush *brush, struct pf_pen pen, struct pf_vector from,
                  struct pf_vector to);
/* A PF_SHAPE_LINE or a PF_SHAPE_POLYGON. The pose's size scales the points, but not the pen. */
void pf_draw_path(const struct pf_brush *brush, struct pf_pen pen, enum pf_shape_kind kind,
                  struct pf_placing pose, const struct pf_point *points, uint32_t count);

/* In the renderer's font, over a shadow. The height is the em's. */
void pf_draw_text(const struct pf_brush *brush, struct pf_label label, const char *text);
/* A game cannot measure that font. Give this guess as `most_width`, and the text keeps to it. */
double pf_guess_text_ems(const char *text);
/* Copies a text, with `value` in place of its first `slot`, such as "{name}", if it has one. */
void pf_fill_slot(char *line, size_t capacity, const char *text, const char *slot,
                  const char *value);

/*
 * Slanted neon tubes, for A to Z, 0 to 9, spaces and : ! ? . ' - + /. A text with any other
 * character is set in the renderer's font. The height is the capitals'.
 */
void pf_draw_neon(const struct pf_brush *brush, struct pf_label label, const char *text);
/* The same letters for a headline: broad, with a tube round each, and a second colour behind. */
void pf_draw_sign(const struct pf_brush *brush, struct pf_label label, struct pf_color behind,
                  const char *text);

#ifdef __cplusplus
}
#endif

#endif
