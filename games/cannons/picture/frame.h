/* What the parts of the picture share while one scene is built. */
#ifndef CANNONS_FRAME_H
#define CANNONS_FRAME_H

#include "../picture.h"
#include "../tuning.h"

#include <playfield/kit/brush.h>
#include <playfield/kit/space.h>

enum mesh {
    MESH_TILE = 1, /* flat, 1 by 1 */
    MESH_CUBE,     /* it and the next two are 1 across, and stand 1 high */
    MESH_CYLINDER,
    MESH_ROD,
    MESH_BALL, /* it and the next four have a radius of 1 */
    MESH_GEM,
    MESH_RING,
    MESH_PUFF, /* a disc that fades to its edge */
    MESH_ARROW,
    MESH_CARRIAGE, /* a cannon's parts are in millimetres, with x ahead */
    MESH_WHEEL,
    MESH_BARREL,
    MESH_BANDS,
    MESH_PLASTER,
    MESH_CRACKS,
    MESH_END,
};

/* Blue and red-orange, and yellow against black, stay apart for colour-blind players. */
static const struct {
    uint32_t seats[CANNONS];
    uint32_t real;
    uint32_t virtual;
    uint32_t armed;
    uint32_t iron;
    uint32_t warning;
    uint32_t white;
} palette = {{0x2f9bff, 0xff5232}, 0x4df0b4, 0xc56bff, 0xffd91a, 0x17171c, 0xffb13d, 0xffffff};

/* The screen is this many units wide, whatever the table's size. */
#define SCREEN_WIDTH 1000.0
#define AXLE_HEIGHT_MM 19.0
#define SHOT_HEIGHT_MM 26.0

/* The desk catches shadows only on tiles that lie near what casts one. */
enum { TILES_ACROSS = 64 };

struct frame {
    struct pf_canvas *canvas;
    const struct game *game;
    const struct state *state;
    const char *const *texts;
    double ticks;   /* with a fraction */
    double seconds; /* for what loops */
    struct pf_lens lens;
    struct pf_pose to_desk; /* from the camera */
    struct pf_brush screen;
    double screen_height;
    struct pf_rect video;         /* on the screen */
    uint64_t tiles[TILES_ACROSS]; /* a bit for each that is needed */
};

static inline struct pf_vector3 above(struct pf_vector point, double height) {
    return pf_xyz(point.x, point.y, height);
}

/* frame.c */
/* Since a tick; very long for tick 0, which is never. */
double frame_age(const struct frame *frame, uint64_t tick);
/* Since the count of ticks that a step or a phase keeps was 0. */
double frame_elapsed(const struct frame *frame, uint32_t ticks);
/* From 0 to 1, and always the same for one pair of numbers. */
double frame_chance(uint64_t first, uint64_t second);
/* Where a point of the desk is on the screen. False if it is behind the camera. */
bool frame_project(const struct frame *frame, struct pf_vector3 point, struct pf_vector *place);
void frame_model(const struct frame *frame, struct pf_model model, struct pf_pose pose);
/* Unlit. */
void frame_rod(const struct frame *frame, struct pf_color color, struct pf_vector3 from,
               struct pf_vector3 to, double width);
void frame_ring(const struct frame *frame, struct pf_color color, struct pf_vector3 center,
                double radius);
/* Faces the camera. `flags` is PF_MODEL_BLENDED for smoke, or PF_MODEL_ADDITIVE for light. */
void frame_puff(const struct frame *frame, struct pf_color color, uint32_t flags,
                struct pf_vector3 center, double radius);
void frame_needs_desk(struct frame *frame, struct pf_vector center, double reach);
void draw_desk(const struct frame *frame);

void draw_objects(const struct frame *frame);
void draw_cannons(struct frame *frame);
void draw_shot(struct frame *frame);
void draw_effects(const struct frame *frame);
void draw_hud(const struct frame *frame);
void draw_prompts(const struct frame *frame);
void draw_screens(const struct frame *frame);

/* hud.c. A row of hearts about (0, 0), and a cannon from the side. */
void draw_lives(const struct frame *frame, const struct pf_brush *brush, uint32_t seat);
void draw_emblem(const struct pf_brush *brush, uint32_t seat, struct pf_placing pose);
void draw_plate(const struct pf_brush *brush, struct pf_vector size, struct pf_color edge);

#endif
