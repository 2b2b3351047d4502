/* Two toy cannons on printed markers lob a ball over the things on a desk. */
#include "art.h"

enum { PROP_BLUE, PROP_RED, PROP_WHEEL, PROP_SMOKE };

static const float desk_edge = -0.12F;
static const double shot_seconds = 2.6;
static const double flight_share = 0.7;

/* The size is the barrel's; the red one is mirrored. */
static const struct pf_placing cannons[] = {
    {{-0.55, 0.43}, -1.1, 0.98},
    {{0.66, 0.1}, 1.05, -0.7},
};

static struct pf_color desk_color(struct pf_point place) {
    const float depth = 1 / (place.y + 1.1F);
    const float along = 4.4F * depth;
    const float plank = floorf(along * 1.6F);
    const float grain = pf_clouds(2.2F * place.x * depth + 7 * plank, 17 * along, 3);
    struct pf_color color = wash(pf_color_hex(0xa8652e), 0xeeb872, 0.15F + grain * 0.9F);
    color = wash(color, 0x5a2f14, 0.45F * ramp(0.05F, 0, along * 1.6F - plank));
    color = wash(color, 0xffe2a8, 0.5F * spot(place, (struct pf_point){0, 0.2F}, 1.1F));
    return wash(color, 0x40200f, 0.5F * ramp(0.7F, 1.6F, hypotf(place.x, place.y - 0.1F)));
}

static struct pf_color room_pixel(struct pf_point place, const void *user) {
    (void)user;
    if (place.y > desk_edge) {
        return desk_color(place);
    }
    struct pf_color color = wash(pf_color_hex(0x0b3444), 0x17707a, ramp(-1.1F, 0, place.y));
    color = wash(color, 0x7fe0c4, 0.55F * spot(place, (struct pf_point){0.1F, -0.2F}, 1.1F));
    return wash(color, 0x06222c, 0.5F * ramp(desk_edge - 0.07F, desk_edge, place.y));
}

static void paint_fairy_lights(struct pf_cell *cell) {
    struct pf_point last = {-1.1F, -0.93F};
    for (uint32_t bulb = 1; bulb <= 9; bulb++) {
        const float x = -1.1F + 0.245F * (float)bulb;
        const struct pf_point next = {x, -0.74F - 0.16F * x * x};
        struct pf_paint light = flat(bulb % 2 ? 0xffe08a : 0xffb37a, 0);
        light.glow = 0.13F;
        PAINT(cell, flat(0x06222c, 0.004F), last, next);
        pf_paint_disc(cell, light, (struct pf_point){next.x, next.y + 0.025F}, 0.02F);
        last = next;
    }
}

static struct pf_point on_marker(struct pf_point center, float size, float across, float down) {
    return (struct pf_point){center.x + size * (across + 0.25F * down),
                             center.y + size * (0.42F * down - 0.09F * across)};
}

static void paint_square(struct pf_cell *cell, struct pf_paint paint, struct pf_point center,
                         float size) {
    PAINT(cell, paint, on_marker(center, size, -1, -1), on_marker(center, size, 1, -1),
          on_marker(center, size, 1, 1), on_marker(center, size, -1, 1));
}

static void paint_marker(struct pf_cell *cell, struct pf_point center, float size, uint32_t bits) {
    struct pf_paint shadow = sheer(0x3a1c0a, 0.4F, 0);
    shadow.glow = 0.05F;
    paint_square(cell, shadow, (struct pf_point){center.x, center.y + 0.012F}, size);
    paint_square(cell, flat(0xfffaf0, 0), center, size);
    paint_square(cell, flat(0x1c1a24, 0), center, 0.78F * size);
    for (uint32_t bit = 0; bit < 16; bit++) {
        const uint32_t row = bit / 4;
        const float across = 0.26F * ((float)(bit % 4) - 1.5F);
        const float down = 0.26F * ((float)row - 1.5F);
        if (bits >> bit & 1) {
            paint_square(cell, flat(0xfffaf0, 0.001F), on_marker(center, size, across, down),
                         0.13F * size);
        }
    }
}

static void paint_carton(struct pf_cell *cell) {
    struct pf_paint shadow = sheer(0x3a1c0a, 0.4F, 0);
    shadow.glow = 0.08F;
    PAINT(cell, shadow, {-0.17F, 0.17F}, {0.17F, 0.25F}, {0.36F, 0.15F}, {0.2F, 0.05F});
    PAINT(cell, shaded(0xd9a566, -0.2F, 0xb57d42, 0.2F, 0.004F), {-0.17F, -0.2F}, {0.13F, -0.16F},
          {0.13F, 0.21F}, {-0.17F, 0.16F});
    PAINT(cell, shaded(0x9c6834, -0.2F, 0x7a4c24, 0.2F, 0.004F), {0.13F, -0.16F}, {0.27F, -0.24F},
          {0.27F, 0.1F}, {0.13F, 0.21F});
    PAINT(cell, flat(0xf2cb8f, 0.004F), {-0.17F, -0.2F}, {-0.01F, -0.275F}, {0.27F, -0.24F},
          {0.13F, -0.16F});
    PAINT(cell, sheer(0xfff0cf, 0.7F, 0), {-0.05F, -0.185F}, {0.1F, -0.265F}, {0.16F, -0.257F},
          {0.01F, -0.177F}, {0.01F, -0.07F}, {-0.05F, -0.08F});
    PAINT(cell, flat(0xfffaf0, 0.003F), {-0.12F, 0}, {0.07F, 0.028F}, {0.07F, 0.135F},
          {-0.12F, 0.105F});
    for (uint32_t bar = 0; bar < 8; bar++) {
        const float x = -0.095F + 0.02F * (float)bar;
        PAINT(cell, flat(0x2a2230, 0.002F + 0.004F * scatter(bar)), {x, 0.04F + 0.15F * x},
              {x, 0.1F + 0.15F * x});
    }
}

static void paint_scene(struct pf_cell *cell, uint32_t frame) {
    (void)frame;
    pf_paint_pixels(cell, room_pixel, NULL);
    PAINT(cell, flat(0xffd9a0, 0.005F), {-1, desk_edge}, {1, desk_edge});
    paint_fairy_lights(cell);
    paint_carton(cell);
    paint_marker(cell, (struct pf_point){-0.5F, 0.73F}, 0.36F, 0xb6a5);
    paint_marker(cell, (struct pf_point){0.62F, 0.31F}, 0.25F, 0x5d39);
    paint_marker(cell, (struct pf_point){0.42F, 0.8F}, 0.24F, 0x93c6);
}

static void paint_barrel(struct pf_cell *cell, uint32_t light, uint32_t dark) {
    const struct pf_paint body = shaded(light, -0.25F, dark, 0.33F, 0);
    pf_paint_disc(cell, shaded(0xffe58a, -0.1F, 0xb9741a, 0.1F, 0), (struct pf_point){-0.6F, 0},
                  0.1F);
    pf_paint_disc(cell, body, (struct pf_point){-0.18F, 0}, 0.37F);
    PAINT(cell, body, {-0.16F, -0.37F}, {0.7F, -0.24F}, {0.7F, 0.24F}, {-0.16F, 0.37F});
    PAINT(cell, sheer(0xffffff, 0.45F, 0.03F), {0.2F, -0.2F}, {0.56F, -0.155F});
    const struct pf_paint brass = shaded(0xfff0a0, -0.25F, 0xb9741a, 0.3F, 0.07F);
    PAINT(cell, brass, {0.7F, -0.24F}, {0.74F, -0.24F}, {0.74F, 0.24F}, {0.7F, 0.24F});
    PAINT(cell, shaded(0xfff0a0, -0.25F, 0xb9741a, 0.3F, 0.028F), {0.36F, -0.28F}, {0.36F, 0.28F});
    for (int eye = 0; eye < 2; eye++) {
        const struct pf_point center = {0.07F - 0.23F * (float)eye, -0.33F + 0.03F * (float)eye};
        pf_paint_disc(cell, flat(dark, 0), center, 0.165F);
        pf_paint_disc(cell, shaded(0xffffff, -0.35F, 0xcfd8ea, -0.15F, 0), center, 0.145F);
        pf_paint_disc(cell, flat(0x15121f, 0),
                      (struct pf_point){center.x + 0.05F, center.y + 0.02F}, 0.075F);
        pf_paint_disc(cell, flat(0xffffff, 0),
                      (struct pf_point){center.x + 0.06F, center.y - 0.015F}, 0.024F);
    }
}

static void paint_wheel(struct pf_cell *cell) {
    const struct pf_point hub = {0, 0};
    struct pf_paint rim = shaded(0xb9773a, -0.7F, 0x6b3a17, 0.7F, 0);
    pf_paint_disc(cell, flat(0x2b1c18, 0), hub, 0.92F);
    for (int spoke = 0; spoke < 8; spoke++) {
        const struct pf_vector end = pf_polar(PF_TURN * spoke / 8, 0.7);
        PAINT(cell, flat(0xd39650, 0.075F), hub, {(float)end.x, (float)end.y});
    }
    rim.stroke = 0.2F;
    pf_paint_disc(cell, rim, hub, 0.72F);
    pf_paint_disc(cell, shaded(0xfff0a0, -0.2F, 0xb9741a, 0.25F, 0), hub, 0.24F);
}

static void paint_prop(struct pf_cell *cell, uint32_t frame) {
    if (frame == PROP_BLUE) {
        paint_barrel(cell, 0x58b8ff, 0x123f9e);
    } else if (frame == PROP_RED) {
        paint_barrel(cell, 0xff7d52, 0xa01a1c);
    } else if (frame == PROP_WHEEL) {
        paint_wheel(cell);
    } else {
        paint_cloud(cell, 0xffffff, 0xcfe0e6);
    }
}

static struct pf_vector muzzle_of(uint32_t side) {
    return pf_add(cannons[side].position, pf_polar(cannons[side].angle, 0.42 * cannons[side].size));
}

static struct pf_vector ball_at(uint32_t side, double along) {
    struct pf_vector place = pf_between(muzzle_of(side), muzzle_of(1 - side), along);
    place.y -= 2 * along * (1 - along);
    return place;
}

static void draw_shot(const struct stage *stage, uint32_t side, double along) {
    const struct pf_brush *brush = &stage->brush;
    for (int dot = 1; dot < 16; dot++) {
        const double behind = along - dot / 16.0;
        const double alpha = behind > 0 ? 1 - 0.8 * behind : 0;
        pf_draw_circle(brush, ink(0xffe9a0, pf_max(alpha, 0.4), 0), ball_at(side, dot / 16.0),
                       0.015);
    }
    if (along < 1) {
        const struct pf_vector ball = ball_at(side, along);
        pf_draw_circle(brush, (struct pf_pen){pf_color_hex(0xffb81f), 0, 0.17, true}, ball, 0.07);
        pf_draw_circle(brush, ink(0xfff6c8, 1, 0), pf_add(ball, pf_xy(-0.015, -0.018)), 0.036);
    }
}

/* The game's own obstacle: a box of light. */
static void draw_hologram(const struct stage *stage) {
    const struct pf_vector center = {0.42, 0.6 + 0.02 * sway(stage->seconds, 3)};
    const struct pf_pen edge = {pf_color_hex(0xf0d9ff), 0.012, .opaque = true};
    struct pf_vector corners[4];
    for (int corner = 0; corner < 4; corner++) {
        const double angle = PF_TURN * (cycle(stage->seconds, 14) + corner / 4.0);
        corners[corner] = pf_add(center, pf_xy(0.19 * pf_cos(angle), 0.07 * pf_sin(angle)));
    }
    for (int corner = 0; corner < 4; corner++) {
        const struct pf_vector a = corners[corner];
        const struct pf_vector b = corners[(corner + 1) % 4];
        const struct pf_point face[] = {{(float)a.x, (float)a.y - 0.12F},
                                        {(float)b.x, (float)b.y - 0.12F},
                                        {(float)b.x, (float)b.y + 0.12F},
                                        {(float)a.x, (float)a.y + 0.12F}};
        const struct pf_placing as_it_is = {.size = 1};
        pf_draw_path(&stage->brush, ink(0x8a35ff, 0.42, 0), PF_SHAPE_POLYGON, as_it_is, face, 4);
        pf_draw_path(&stage->brush, edge, PF_SHAPE_LINE, as_it_is, face, 4);
    }
}

static void draw_cannon(const struct stage *stage, uint32_t side, double kick) {
    const struct pf_color white = pf_color_hex(0xffffff);
    struct pf_placing barrel = cannons[side];
    const double size = fabs(barrel.size);
    barrel.position.x -= 0.07 * kick * barrel.size;
    barrel.angle += 0.03 * sway(stage->seconds + side, 2.3) - 0.2 * kick * barrel.size;
    const struct pf_vector axle = pf_add(barrel.position, pf_xy(-0.03 * barrel.size, 0.17 * size));
    const double roll = -0.5 * kick * barrel.size;
    draw_prop(stage, PROP_WHEEL,
              (struct pf_placing){pf_add(axle, pf_xy(0.13 * barrel.size, -0.04 * size)), roll,
                                  0.34 * size},
              pf_darken(white, 0.35));
    draw_prop(stage, PROP_BLUE + side, barrel, white);
    draw_prop(stage, PROP_WHEEL, (struct pf_placing){axle, roll, 0.38 * size}, white);
}

static void animate(const struct stage *stage) {
    const double seconds = stage->seconds + 1.2;
    const uint32_t side = cycle(seconds, 2 * shot_seconds) >= 0.5;
    const double age = cycle(seconds, shot_seconds);
    const double kick = pf_ease(0, 0.04, age) * pf_ease(0.4, 0.04, age);
    const double landed = pf_clamp((age - flight_share) / (1 - flight_share), 0, 1);
    draw_hologram(stage);
    draw_shot(stage, side, age / flight_share);
    draw_cannon(stage, side, kick);
    draw_cannon(stage, 1 - side, 0.5 * pf_sin(PF_PI * landed));
    const struct pf_placing puff = {pf_add(muzzle_of(side), pf_xy(0, -0.25 * age)), 0,
                                    0.55 * pf_eased(PF_EASE_OUT, 2.5 * age)};
    draw_prop(stage, PROP_SMOKE, puff, pf_tint(0xffffff, 0.9 - 1.8 * age));
    for (int star = 0; star < 6; star++) {
        const struct pf_vector away =
            pf_polar(PF_TURN * star / 6, 0.25 * pf_eased(PF_EASE_OUT, landed));
        draw_sparkle(&stage->brush,
                     (struct pf_placing){pf_add(muzzle_of(1 - side), away), 0,
                                         0.07 * pf_sin(PF_PI * landed)},
                     pf_color_hex(0xffe36b));
    }
}

const struct illustration cannons_illustration = {0x35e0c2, paint_scene, paint_prop, animate};
