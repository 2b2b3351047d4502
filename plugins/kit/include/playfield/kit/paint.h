/*
 * Paints a sprite sheet in code, once, in a game's start. pf_paint_sheet calls a function of yours
 * for each frame, with a clear square that runs from -1 to 1, y down. The same function therefore
 * serves any resolution.
 */
#ifndef PLAYFIELD_KIT_PAINT_H
#define PLAYFIELD_KIT_PAINT_H

#include <playfield/kit/sprites.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One frame, while it is painted. */
struct pf_cell;

struct pf_paint {
    struct pf_color color;
    float grow;   /* the shape is this much larger all round, with round corners */
    float stroke; /* 0 fills it; more paints its edge that wide */
    float glow;   /* how far a soft halo reaches */
    /* If the two places differ, the colour changes to `far_color` from the one to the other. */
    struct pf_point near;
    struct pf_point far;
    struct pf_color far_color;
};

typedef void pf_frame_painter(struct pf_cell *cell, uint32_t frame);
typedef struct pf_color pf_pixel_painter(struct pf_point place, const void *context);

/* Paints frames of `pixels` a side, and sends the texture. False if memory ran out. */
bool pf_paint_sheet(struct pf_canvas *canvas, const struct pf_sheet *sheet, uint32_t pixels,
                    pf_frame_painter *painter);

/* Each of these paints over what is there. Two points make a line, and more a polygon. */
void pf_paint_shape(struct pf_cell *cell, struct pf_paint paint, const struct pf_point *points,
                    uint32_t count);
void pf_paint_disc(struct pf_cell *cell, struct pf_paint paint, struct pf_point center,
                   float radius);
void pf_paint_pixels(struct pf_cell *cell, pf_pixel_painter *painter, const void *context);

/* Smooth noise, about 0..1, with blobs about 1 wide. Each octave adds finer ones. */
float pf_clouds(float x, float y, uint32_t octaves);

#ifdef __cplusplus
}
#endif

#endif
