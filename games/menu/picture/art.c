/* What the illustrations share. */
#include "art.h"

#include <playfield/kit/random.h>

enum { OVAL_POINTS = 28 };

/* About a pixel of a scene. */
static const float edge_width = 0.005F;

struct pf_paint flat(uint32_t rgb, float grow) {
    return sheer(rgb, 1, grow);
}

struct pf_paint sheer(uint32_t rgb, float alpha, float grow) {
    return (struct pf_paint){.color = pf_tint(rgb, alpha), .grow = grow};
}

struct pf_paint shaded(uint32_t top_rgb, float top, uint32_t bottom_rgb, float bottom, float grow) {
    return (struct pf_paint){.color = pf_color_hex(top_rgb),
                             .grow = grow,
                             .near = {0, top},
                             .far = {0, bottom},
                             .far_color = pf_color_hex(bottom_rgb)};
}

struct pf_paint neon(uint32_t rgb, float width, float grow) {
    return (struct pf_paint){
        .color = pf_color_hex(rgb), .grow = grow, .stroke = width, .glow = 7 * width};
}

void paint_oval(struct pf_cell *cell, struct pf_paint paint, struct pf_point center,
                struct pf_point radii) {
    struct pf_point points[OVAL_POINTS];
    for (uint32_t index = 0; index < OVAL_POINTS; index++) {
        const struct pf_vector way = pf_polar(PF_TURN * index / OVAL_POINTS, 1);
        points[index] =
            (struct pf_point){center.x + radii.x * (float)way.x, center.y + radii.y * (float)way.y};
    }
    pf_paint_shape(cell, paint, points, OVAL_POINTS);
}

void paint_cloud(struct pf_cell *cell, uint32_t top_rgb, uint32_t bottom_rgb) {
    const struct pf_paint paint = shaded(top_rgb, -0.2F, bottom_rgb, 0.3F, 0);
    pf_paint_disc(cell, paint, (struct pf_point){-0.1F, -0.08F}, 0.34F);
    pf_paint_disc(cell, paint, (struct pf_point){0.32F, 0.02F}, 0.25F);
    pf_paint_disc(cell, paint, (struct pf_point){-0.5F, 0.07F}, 0.2F);
    PAINT(cell, shaded(top_rgb, -0.2F, bottom_rgb, 0.3F, 0.11F), {-0.76F, 0.18F}, {0.72F, 0.18F});
}

float ramp(float start, float end, float value) {
    return (float)pf_ease(start, end, value);
}

struct pf_color wash(struct pf_color under, uint32_t rgb, float amount) {
    if (amount <= 0) {
        return under;
    }
    return pf_color_mix(under, pf_color_hex(rgb), amount < 1 ? amount : 1);
}

float spot(struct pf_point place, struct pf_point center, float radius) {
    const float x = place.x - center.x;
    const float y = place.y - center.y;
    const float nearness = 1 - sqrtf(x * x + y * y) / radius;
    return nearness > 0 ? nearness * nearness : 0;
}

float within(float depth) {
    return (float)pf_clamp(0.5F + depth / edge_width, 0, 1);
}

float scatter(uint32_t seed) {
    struct pf_random random = {seed};
    return pf_random_between(&random, 0, 1);
}

void draw_prop(const struct stage *stage, uint32_t frame, struct pf_placing pose,
               struct pf_color tint) {
    /* A sprite can be mirrored only upside down, so it is turned as well. */
    const bool is_mirrored = pose.size < 0;
    pf_draw_sprite(&stage->brush,
                   &(struct pf_sprite){
                       .sheet = &stage->props,
                       .animation = {.first = frame},
                       .pose = {pose.position, pose.angle + is_mirrored * PF_PI, fabs(pose.size)},
                       .aspect = is_mirrored ? -1 : 1,
                       .color = tint,
                   });
}

struct pf_pen ink(uint32_t rgb, double alpha, double width) {
    return (struct pf_pen){pf_tint(rgb, alpha), width, .opaque = true};
}

void draw_sparkle(const struct pf_brush *brush, struct pf_placing pose, struct pf_color color) {
    static const struct pf_point star[] = {{0, -1}, {0.2F, -0.2F}, {1, 0},  {0.2F, 0.2F},
                                           {0, 1},  {-0.2F, 0.2F}, {-1, 0}, {-0.2F, -0.2F}};
    if (pose.size > 0) {
        pf_draw_path(brush, (struct pf_pen){color, .opaque = true}, PF_SHAPE_POLYGON, pose, star,
                     PF_COUNT(star));
    }
}

double cycle(double seconds, double period) {
    return seconds / period - floor(seconds / period);
}

double sway(double seconds, double period) {
    return pf_sin(PF_TURN * cycle(seconds, period));
}
