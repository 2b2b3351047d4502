/* What the parts of the picture share. Lengths are the arena's millimetres. */
#ifndef RACER_FRAME_H
#define RACER_FRAME_H

#include "../picture.h"
#include "../tuning.h"
#include "art.h"

#include <playfield/kit/screens.h>

enum { PLATE_DEPTH_MM = 52 }; /* from the table's edge to the far side of a seat's plate */

/* One frame in the making. Bloom washes out fine detail, so that goes in the overlay. */
struct frame {
    const struct game *game;
    const struct state *state;
    const struct look *look;
    double blend;
    struct pf_theme theme;
    struct pf_brush world;
    struct pf_brush overlay;
    uint32_t particle_view;
};

/* draw.c: begins a scene, with the table as its first view. */
struct frame frame_begin(struct pf_canvas *canvas, const struct game *game, const struct look *look,
                         const struct pf_scene *scene, double blend);

/* frame.c: time, as this frame sees it. It is taken from whole steps, so it never grows coarse. */
double frame_seconds(const struct frame *frame, uint64_t steps_ago);
double frame_cycle(const struct frame *frame, double period_seconds); /* 0..1, again and again */
double frame_pulse(const struct frame *frame, double period_seconds); /* 0..1 and back, smoothly */
double frame_since(const struct frame *frame, uint64_t step);         /* INFINITY for step 0 */
double frame_phase_left(const struct frame *frame);
/* The size is the vehicle's radius. */
struct pf_placing frame_vehicle(const struct frame *frame, uint32_t seat);
/* The turn that makes something upright for a seat, and for onlookers at a place. */
double frame_seat_angle(const struct frame *frame, uint32_t seat);
double frame_upright(const struct frame *frame, struct pf_vector place);
/* As near to `place` as lets a seat's caption of `size` be on the table and clear of the plates. */
struct pf_vector frame_caption_place(const struct frame *frame, uint32_t seat,
                                     struct pf_vector place, struct pf_vector size);
/* An overlay brush there, upright for the seat. */
struct pf_brush frame_caption(const struct frame *frame, uint32_t seat, struct pf_vector place,
                              struct pf_vector size);

static inline const char *frame_text(const struct frame *frame, uint32_t text) {
    return frame->look->texts[text];
}

static inline bool frame_has_player(const struct frame *frame, uint32_t seat) {
    return frame->state->seats.drivers[seat] == PF_DRIVER_PLAYER;
}

/* frame.c: sprites. A pose's size is the width. */
struct pf_sprite still(const struct pf_sheet *sheet, uint32_t frame, struct pf_placing pose,
                       struct pf_color color);
/* All of a sheet's frames, in the time that `cycle` takes from 0 to 1. */
struct pf_sprite looping(const struct pf_sheet *sheet, double cycle, struct pf_placing pose,
                         struct pf_color color);
void draw_light(const struct pf_brush *brush, enum light_frame light, struct pf_placing pose,
                struct pf_color color);
void draw_icon(const struct pf_brush *brush, uint32_t item, struct pf_placing pose);

/* table.c */
void draw_floor(const struct frame *frame);
void draw_objects(const struct frame *frame);

/* items.c. These two draw about (0, 0), for the legend too. */
void draw_gate(const struct pf_brush *glowing, const struct pf_brush *sharp, double seconds);
void draw_item(const struct pf_brush *brush, uint32_t item, double seconds);
void draw_items(const struct frame *frame);
void draw_shots(const struct frame *frame);
struct pf_vector shot_position(const struct frame *frame, const struct shot *shot);
const char *item_name(const struct frame *frame, uint32_t item);

/* ships.c */
void draw_hull(const struct pf_brush *brush, uint32_t seat, struct pf_placing pose);
void draw_vehicle(const struct frame *frame, uint32_t seat);
struct pf_vector engine_position(uint32_t seat, struct pf_placing pose, double side);
double turbo_power(const struct frame *frame, uint32_t seat); /* 0..1 */

/* particles.c. An emitter keeps that share of all particles alive. */
void emit_particles(const struct frame *frame, uint32_t id, struct pf_vector position, double share,
                    const struct pf_particle_style *style);
void draw_bursts(const struct frame *frame);
void draw_particles(const struct frame *frame);

void draw_effects(const struct frame *frame);
void draw_cards(const struct frame *frame);
void draw_screens(const struct frame *frame);

/* guidance.c: what shows at a player's plate, and at their vehicle. */
double marker_light(const struct frame *frame, uint32_t seat); /* 0..1 */
void draw_advice(const struct frame *frame, uint32_t seat);
void draw_guidance(const struct frame *frame, uint32_t seat);

/* hud.c. A seat's (0, 0) is the middle of its stretch of the table's edge. */
void draw_hud(const struct frame *frame);
void draw_clocks(const struct frame *frame);
struct pf_brush seat_brush(const struct frame *frame, uint32_t seat);

/* circuit/picture/standings.c: what the screens show on a track. */
struct pf_standings race_standings(const struct frame *frame);
void draw_garage(const struct frame *frame, const struct pf_brush *brush, double width_mm);

static inline bool frame_has_track(const struct frame *frame) {
    return frame->game->settings.race.track != NULL;
}

#endif
