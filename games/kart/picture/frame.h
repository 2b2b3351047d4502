/* What the parts of the picture share while one frame is drawn. */
#ifndef KART_PICTURE_FRAME_H
#define KART_PICTURE_FRAME_H

#include "assets.h"

/* All that moves by itself repeats after this long, so that time stays exact as a float. */
#define LOOP_SECONDS 120

/* One pane's camera. */
struct viewer {
    struct pf_vector3 eye;
    struct pf_vector3 forward;

    double zoom; /* how large things look, beside a picture that fills the screen */
    uint32_t kart;
};

struct frame {
    struct pf_canvas *canvas;
    const struct game *game;
    const struct state *state;
    const struct track *track;
    const struct look *look;
    const struct scenery *scenery;
    struct viewer viewers[PF_SEATS];
    uint32_t viewer_count;
    struct pf_pose poses[KARTS];
    double blend;
    double lag_seconds; /* by which the picture is behind the state */
    double phase;       /* 0..1 of LOOP_SECONDS */
};

/* Sets of panes have a bit for each. These are the panes in which a thing is near enough. */
uint32_t frame_panes_near(const struct frame *frame, struct pf_vector3 place, double metres);

/* Turns at an even pace, about `rate` times a second. */
double frame_angle(const struct frame *frame, double rate);

/* 0..1, and always the same for the same two numbers. */
double frame_chance(uint64_t number, uint64_t salt);

/* Lit in two tones. */
struct pf_model toon_model(uint32_t mesh, uint32_t paint_rgb);
struct pf_model gloss_model(uint32_t mesh, uint32_t paint_rgb);
struct pf_model glass_model(uint32_t mesh, uint32_t rgb, double opacity);
/* White, with the phase as its parameter. */
struct pf_model frame_surface(const struct frame *frame, uint32_t mesh, uint32_t material);

struct pf_model shown_in(struct pf_model model, uint32_t panes);

void frame_add(const struct frame *frame, struct pf_model model, struct pf_pose pose);
/* The fine mesh within `near` metres, and the coarse one up to `far`.  */
void frame_add_detailed(const struct frame *frame, struct pf_model model, struct pf_pose pose,
                        double near, double far);
void frame_rod(const struct frame *frame, struct pf_model model, struct pf_vector3 from,
               struct pf_vector3 to, double radius);

void draw_round_shadow(const struct frame *frame, struct pf_vector3 center, double radius);
void draw_kart_shadow(const struct frame *frame, const struct pf_pose *pose);

void draw_sky(const struct frame *frame);
void draw_island(const struct frame *frame);
void draw_course(const struct frame *frame);
void draw_karts(const struct frame *frame);
void draw_items(const struct frame *frame);
void draw_trails(const struct frame *frame);
void draw_effects(const struct frame *frame);
void draw_debug(const struct frame *frame);

#endif
