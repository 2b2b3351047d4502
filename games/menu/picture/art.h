/*
 * The cards' illustrations. Each is a painted scene, up to four painted props, and a function that
 * moves things over the scene. All three work in a square from -1 to 1, y down.
 */
#ifndef MENU_ART_H
#define MENU_ART_H

#include <playfield/kit/host.h>
#include <playfield/kit/paint.h>

struct stage {
    struct pf_brush brush;
    struct pf_sheet props;
    double seconds;
};

struct illustration {
    uint32_t accent; /* 0xRRGGBB; 0 if it is painted in grey, and takes any */
    pf_frame_painter *paint_scene;
    pf_frame_painter *paint_prop;
    void (*animate)(const struct stage *stage);
};

extern const struct illustration racer_illustration;
extern const struct illustration cannons_illustration;
extern const struct illustration climber_illustration;
extern const struct illustration kart_illustration;
extern const struct illustration generic_illustration;

/* What lies behind the cards. */
void paint_hall(struct pf_cell *cell, uint32_t frame);

/* Paints a polygon or a line through the points that follow. */
#define PAINT(cell, paint, ...)                                                                    \
    pf_paint_shape((cell), (paint), (const struct pf_point[]){__VA_ARGS__},                        \
                   PF_COUNT(((const struct pf_point[]){__VA_ARGS__})))

struct pf_paint flat(uint32_t rgb, float grow);
struct pf_paint sheer(uint32_t rgb, float alpha, float grow);
/* From the one colour at the height `top` to the other at `bottom`. */
struct pf_paint shaded(uint32_t top_rgb, float top, uint32_t bottom_rgb, float bottom, float grow);
/* A line of light. */
struct pf_paint neon(uint32_t rgb, float width, float grow);

void paint_oval(struct pf_cell *cell, struct pf_paint paint, struct pf_point center,
                struct pf_point radii);
void paint_cloud(struct pf_cell *cell, uint32_t top_rgb, uint32_t bottom_rgb);

/* For painting pixel by pixel. */
float ramp(float start, float end, float value);
struct pf_color wash(struct pf_color under, uint32_t rgb, float amount);
/* 1 at the centre, and 0 from `radius` on. */
float spot(struct pf_point place, struct pf_point center, float radius);
/* How much of a pixel is within an edge that lies `depth` away. */
float within(float depth);
/* The same number in 0..1 for the same seed. */
float scatter(uint32_t seed);

/* For animating. The pose's size is the prop's width; a negative one mirrors it. */
void draw_prop(const struct stage *stage, uint32_t frame, struct pf_placing pose,
               struct pf_color tint);
struct pf_pen ink(uint32_t rgb, double alpha, double width);
void draw_sparkle(const struct pf_brush *brush, struct pf_placing pose, struct pf_color color);
/* From 0 to 1, once in each `period`. */
double cycle(double seconds, double period);
/* From -1 to 1 and back, once in each `period`. */
double sway(double seconds, double period);

#endif
