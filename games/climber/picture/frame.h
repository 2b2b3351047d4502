/* What the parts of the picture share while one scene is built. */
#ifndef CLIMBER_FRAME_H
#define CLIMBER_FRAME_H

#include "../picture.h"
#include "art.h"

enum { LINE_BYTES = 2 * MOST_TEXT_BYTES + 32 };

struct frame {
    struct pf_canvas *canvas;
    const struct game *game;
    const struct state *state;
    const char *const *texts;
    const struct rock_outline *outlines;
    double ticks;          /* with a fraction */
    double seconds;        /* for what loops */
    struct pf_vector size; /* of the screen: at least 1000 by 562.5, whatever its shape */
    struct pf_brush screen;
    struct pose pose;
};

/* A look at a wall: the whole screen, or a card. */
struct outlook {
    const struct frame *frame;
    const struct wall *wall;
    uint32_t rock;
    struct box box; /* in 0..1 of the screen */
    struct view view;
    double day;            /* 0 is morning, 0.8 sunset and 1 night */
    double wind;           /* 0..1 */
    struct pf_color light; /* on the rock and the climber */
    struct pf_brush brush; /* in metres, y down: see `flipped` */
    struct box seen;       /* of the wall's plane, y up: `top` is the greater */
};

static inline struct pf_vector flipped(struct pf_vector point) {
    return pf_xy(point.x, -point.y);
}

static inline struct pf_pen solid(uint32_t rgb, double alpha, double width) {
    return (struct pf_pen){pf_tint(rgb, alpha), width, 0, true};
}

static inline double fraction(double value) {
    return value - floor(value);
}

/* frame.c */
double frame_age(const struct frame *frame, uint64_t tick);
double frame_phase_seconds(const struct frame *frame);
struct pf_vector frame_place(const struct frame *frame, struct pf_vector screen_point);
/* A brush about a point of the screen, given in 0..1. */
struct pf_brush frame_brush(const struct frame *frame, double x, double y);
/* A view that shows only this part of the screen. */
uint32_t frame_clip(const struct frame *frame, struct box box);
struct pf_color lit(struct pf_color color, struct pf_color light);
void draw_cell(const struct pf_brush *brush, const struct pf_sheet *sheet, uint32_t cell,
               struct pf_placing pose, double aspect, struct pf_color color);
void draw_glow(const struct pf_brush *brush, struct pf_vector center, double radius,
               struct pf_color color);
/* Upright, from one corner to the other. */
void draw_region(const struct pf_brush *brush, uint32_t texture, struct pf_rect region,
                 struct box box, struct pf_color color);

/* widgets.c */
void draw_plate(const struct pf_brush *brush, struct pf_vector center, struct pf_vector size);
void draw_words(const struct pf_brush *brush, struct pf_vector place, double height, double width,
                uint32_t rgb, const char *text);
void draw_headline(const struct pf_brush *brush, double height, double width, uint32_t rgb,
                   const char *text);
/* A line on a plate. */
void draw_banner(const struct pf_brush *brush, uint32_t rgb, const char *text);
void draw_ring(const struct pf_brush *brush, struct pf_vector center, double radius, double share);
void draw_glove(const struct pf_brush *brush, uint32_t hand, struct pf_placing pose, double fist,
                struct pf_color color);
void draw_cursor(const struct frame *frame, uint32_t hand, struct pf_vector screen_point,
                 bool closed, double rest);
void write_time(char text[LINE_BYTES], int64_t hundredths);
void write_height(const struct frame *frame, char text[LINE_BYTES], double height);

/* sky.c */
struct outlook outlook_on(const struct frame *frame, const struct wall *wall, uint32_t rock,
                          struct box box, struct view view);
/* Only within `part`, which is in 0..1 of the screen. */
void draw_backdrop(const struct outlook *outlook, struct box part);

/* cliff.c */
void draw_cliff(const struct outlook *outlook);
void draw_holds(const struct outlook *outlook);
void draw_hold(const struct pf_brush *brush, const struct hold *hold, double brightness);
void draw_hold_light(const struct outlook *outlook, const struct hold *hold, uint32_t rgb);

void draw_climber(const struct outlook *outlook);
void draw_weather(const struct outlook *outlook);
void draw_dust(const struct outlook *outlook);
/* hud.c: marks on the wall, under the climber; and the rest, over all. */
void draw_guides(const struct outlook *outlook);
void draw_hud(const struct outlook *outlook);
void draw_screens(const struct frame *frame);
void draw_cards(const struct frame *frame);
void draw_workshop(const struct frame *frame);

#endif
