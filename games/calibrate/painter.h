/* Draws on the sheet of page.h: single shapes, and all that a page says. */
#ifndef CALIBRATE_PAINTER_H
#define CALIBRATE_PAINTER_H

#include "guide.h"

#include <playfield/kit/scene.h>

/* Amber and cyan stay apart for the colour-blind, and each mood also has its own words. */
enum colour {
    BLACK = 0x000000,
    PANEL = 0x0B1322,
    FAINT = 0x2A3A55,
    GRAY = 0x8494B0,
    PALE = 0xD5DEEE,
    WHITE = 0xFFFFFF,
    CYAN = 0x3AD6FF,
    GREEN = 0x52F0A0,
    AMBER = 0xFFB020,
};

struct painter {
    struct pf_canvas *canvas;
    const char *const *texts; /* by enum text */
    struct pf_rect table;
    double unit_mm;
};

/* A `stroke` of 0 fills. */
struct pen {
    uint32_t colour;
    double stroke;
    double glow;
};

struct type {
    uint32_t colour;
    double size;
    double width; /* that it shrinks to */
    uint32_t flags;
};

void paint_box(const struct painter *painter, struct pf_rect rect, double corner, struct pen pen);
void paint_circle(const struct painter *painter, struct pf_vector center, double diameter,
                  struct pen pen);
void paint_line(const struct painter *painter, struct pf_vector from, struct pf_vector to,
                struct pen pen);
void paint_text(const struct painter *painter, struct pf_vector at, const char *text,
                struct type type);
void paint_figures(const struct painter *painter, const struct figures *figures,
                   struct pf_rect rect, struct pen pen);

/* The largest rectangle of that aspect in the middle of `place`. */
struct pf_rect fit_frame(struct pf_rect place, double aspect);

/* `region` is in 0..1 of the sensor's video. */
void paint_video(const struct painter *painter, struct pf_rect rect, uint32_t tint,
                 struct pf_rect region);

struct line painter_phrase(const struct painter *painter, struct phrase phrase);

/* The whole scene. */
void paint_guide(const struct painter *painter, const struct guide *guide);

#endif
