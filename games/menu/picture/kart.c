/* A kart, seen from behind, on a road that runs along a beach to an island's peak. */
#include "art.h"

enum { PROP_KART, PROP_PALM, PROP_CLOUD, PROP_BALLOON };

static const float horizon = -0.12F;

/* `nearness` is the height below the horizon. */
static float road_middle(float nearness) {
    const float far = 1 - nearness / 1.12F;
    return 0.42F * far * far * far - 0.12F * sinf(3.1F * far);
}

static float road_half_width(float nearness) {
    return 0.015F + 0.66F * nearness;
}

static struct pf_color sky_color(struct pf_point place) {
    struct pf_color color = wash(pf_color_hex(0x1479e8), 0xbdf2ff, ramp(-1.25F, 0, place.y));
    color = wash(color, 0xfffbd6, 1.3F * spot(place, (struct pf_point){-0.62F, -0.66F}, 0.55F));
    const float from_peak = place.x - 0.42F;
    const float crest = -0.66F + 0.52F * ramp(-0.12F, 0.72F, fabsf(from_peak)) +
                        0.1F * fabsf(from_peak) +
                        0.09F * (pf_clouds(7 * place.x + 9, 1.5F, 3) - 0.5F);
    if (within(place.y - crest) == 0) {
        return color;
    }
    const float folds = pf_clouds(3.5F * from_peak / (place.y + 0.85F) + 9, 3 * place.y + 5, 3);
    struct pf_color hill = wash(pf_color_hex(0x8a7a86), 0x4fc24a,
                                ramp(-0.56F, -0.36F, place.y + 0.3F * (folds - 0.5F)));
    hill = wash(hill, 0x14605e, 0.6F * ramp(0.4F, 0.62F, folds + 0.5F * from_peak));
    return pf_color_mix(color, wash(hill, 0xbdf2ff, 0.15F), within(place.y - crest));
}

static struct pf_color ground_color(struct pf_point place) {
    const float nearness = place.y - horizon;
    const float across = place.x - road_middle(nearness);
    const float half = road_half_width(nearness);
    const float depth = 1 / (nearness + 0.12F);
    const float mottle = pf_clouds(3 * place.x * depth + 40, 7 * depth, 2);
    const float to_sea = -across - 1.3F * half - 0.1F + 0.1F * nearness * (mottle - 0.5F);
    struct pf_color sea = wash(pf_color_hex(0x52f0dc), 0x0a78d6, ramp(0, 0.7F, to_sea));
    sea = wash(sea, 0xffffff, 0.4F * ramp(0.62F, 0.72F, mottle) + ramp(0.05F, 0.015F, to_sea));
    struct pf_color color = wash(pf_color_hex(0xffe9ad), 0xefc878, mottle);
    color = pf_color_mix(color, wash(pf_color_hex(0x7ad648), 0x2a9c48, mottle),
                         within(across - 1.22F * half));
    color = pf_color_mix(color, sea, within(to_sea));
    color = wash(color, 0xffffff, within(1.12F * half - fabsf(across)));
    const struct pf_color tarmac =
        wash(pf_color_hex(0x8e96b4), 0x454a68, ramp(-0.1F, 0.9F, nearness));
    return pf_color_mix(color, tarmac, within(half - fabsf(across)));
}

static struct pf_color island_pixel(struct pf_point place, const void *user) {
    (void)user;
    return place.y < horizon ? sky_color(place) : ground_color(place);
}

static void paint_scene(struct pf_cell *cell, uint32_t frame) {
    (void)frame;
    pf_paint_pixels(cell, island_pixel, NULL);
    pf_paint_disc(cell, flat(0xfffef0, 0), (struct pf_point){-0.62F, -0.66F}, 0.12F);
}

static void paint_driver(struct pf_cell *cell) {
    PAINT(cell, shaded(0x3d8bff, -0.3F, 0x1c48b0, 0.2F, 0.13F), {-0.2F, -0.16F}, {0.2F, -0.16F},
          {0, 0.1F});
    pf_paint_disc(cell, shaded(0xffffff, -0.7F, 0xb9c4e0, -0.2F, 0), (struct pf_point){0, -0.52F},
                  0.28F);
    PAINT(cell, flat(0xff4a3d, 0.06F), {0, -0.74F}, {0, -0.3F});
    PAINT(cell, sheer(0xffffff, 0.9F, 0.025F), {-0.19F, -0.6F}, {-0.13F, -0.69F});
}

static void paint_kart(struct pf_cell *cell) {
    struct pf_paint shadow = sheer(0x10142e, 0.45F, 0.06F);
    shadow.glow = 0.1F;
    PAINT(cell, shadow, {-0.78F, 0.76F}, {0.78F, 0.76F}, {0.5F, 0.45F}, {-0.5F, 0.45F});
    for (int side = -1; side <= 1; side += 2) {
        const float out = (float)side;
        PAINT(cell, flat(0x22243a, 0.1F), {0.5F * out, 0.08F}, {0.5F * out, 0.3F});
        PAINT(cell, shaded(0x555a78, 0.2F, 0x12131f, 0.6F, 0.1F), {0.6F * out, 0.32F},
              {0.76F * out, 0.32F}, {0.76F * out, 0.68F}, {0.6F * out, 0.68F});
        PAINT(cell, sheer(0x000000, 0.45F, 0.012F), {0.68F * out, 0.25F}, {0.68F * out, 0.75F});
    }
    paint_driver(cell);
    PAINT(cell, shaded(0xff6a45, 0.1F, 0xb8162a, 0.65F, 0.09F), {-0.3F, 0.08F}, {0.3F, 0.08F},
          {0.44F, 0.54F}, {-0.44F, 0.54F});
    PAINT(cell, flat(0xeafcff, 0.16F), {-0.14F, 0.25F}, {0.14F, 0.25F});
    PAINT(cell, shaded(0x7df0ff, 0.12F, 0x0a84e0, 0.38F, 0.13F), {-0.14F, 0.25F}, {0.14F, 0.25F});
    PAINT(cell, sheer(0xffffff, 0.8F, 0.018F), {-0.17F, 0.18F}, {0.05F, 0.18F});
    PAINT(cell, shaded(0xffe76b, -0.06F, 0xf29a1d, 0.06F, 0.05F), {-0.56F, 0}, {0.56F, 0});
    for (int side = -1; side <= 1; side += 2) {
        const float out = (float)side;
        const struct pf_point pipe = {0.24F * out, 0.56F};
        PAINT(cell, flat(0xd9262e, 0.035F), {0.6F * out, -0.09F}, {0.6F * out, 0.07F});
        pf_paint_disc(cell, shaded(0xffffff, 0.46F, 0x7d86a8, 0.66F, 0), pipe, 0.1F);
        pf_paint_disc(cell, flat(0x1a2b52, 0), pipe, 0.06F);
    }
}

static void paint_frond(struct pf_cell *cell, struct pf_point crown, double angle) {
    enum { STEPS = 7 };
    struct pf_point points[2 * STEPS];
    for (int step = 0; step < STEPS; step++) {
        const double along = (double)step / (STEPS - 1);
        const struct pf_vector out = pf_polar(angle, 0.62 * along);
        const double x = crown.x + out.x;
        const double y = crown.y + out.y + 0.3 * along * along;
        const struct pf_vector side = pf_polar(angle + PF_PI / 2, 0.075 * pf_sin(PF_PI * along));
        points[step] = (struct pf_point){(float)(x + side.x), (float)(y + side.y)};
        points[2 * STEPS - 1 - step] = (struct pf_point){(float)(x - side.x), (float)(y - side.y)};
    }
    pf_paint_shape(cell, shaded(0x8be84a, -0.85F, 0x0e7a45, -0.15F, 0.004F), points,
                   PF_COUNT(points));
}

static void paint_palm(struct pf_cell *cell) {
    const struct pf_point crown = {-0.16F, -0.48F};
    for (int ring = 0; ring < 12; ring++) {
        const float up = (float)ring / 12;
        const float next = up + 0.07F;
        PAINT(cell, flat(ring % 2 ? 0xb9814a : 0x96622f, 0.06F - 0.025F * up),
              {crown.x * up * up, 0.9F - 1.38F * up}, {crown.x * next * next, 0.9F - 1.38F * next});
    }
    for (int frond = 0; frond < 7; frond++) {
        paint_frond(cell, crown, 0.25 - frond * (PF_PI + 0.5) / 6);
    }
    pf_paint_disc(cell, flat(0x5e3a1c, 0), (struct pf_point){-0.21F, -0.41F}, 0.052F);
    pf_paint_disc(cell, flat(0x744a24, 0), (struct pf_point){-0.11F, -0.4F}, 0.052F);
}

static void paint_prop(struct pf_cell *cell, uint32_t frame) {
    if (frame == PROP_KART) {
        paint_kart(cell);
    } else if (frame == PROP_PALM) {
        paint_palm(cell);
    } else if (frame == PROP_CLOUD) {
        paint_cloud(cell, 0xffffff, 0xcfe8ff);
    } else {
        PAINT(cell, flat(0xffffff, 0.015F), {0, 0.3F}, {0.03F, 0.92F});
        paint_oval(cell, shaded(0xffffff, -0.6F, 0xb0b0b0, 0.4F, 0), (struct pf_point){0, -0.28F},
                   (struct pf_point){0.5F, 0.6F});
    }
}

/* `across` is in halves of the road's width, and `distance` is 1 at the bottom of the picture. */
static struct pf_point on_road(double across, double distance) {
    const float nearness = (float)(1.14 / distance);
    return (struct pf_point){road_middle(nearness) + (float)across * road_half_width(nearness),
                             horizon + nearness};
}

static void draw_stripe(const struct stage *stage, struct pf_pen pen, double left, double right,
                        double distance) {
    const double near = pf_max(distance, 1);
    const double far = pf_max(distance + 0.4, 1.001);
    const struct pf_point corners[] = {on_road(left, near), on_road(right, near),
                                       on_road(right, far), on_road(left, far)};
    pf_draw_path(&stage->brush, pen, PF_SHAPE_POLYGON, (struct pf_placing){.size = 1}, corners, 4);
}

static void draw_roadside(const struct stage *stage) {
    const double travelled = cycle(stage->seconds, 0.9);
    for (int stripe = 0; stripe < 12; stripe++) {
        const double distance = 0.8 * (stripe + 1.5 - travelled);
        const double alpha = pf_ease(10, 7, distance);
        draw_stripe(stage, ink(0xf03a3a, alpha, 0), -1.12, -1, distance);
        draw_stripe(stage, ink(0xf03a3a, alpha, 0), 1, 1.12, distance);
        draw_stripe(stage, ink(0xffe98a, alpha, 0), -0.03, 0.03, distance);
    }
    for (int palm = 3; palm >= 0; palm--) {
        const double distance = 1.3 + 2.4 * (palm + 1 - cycle(stage->seconds + 1, 2.7));
        const struct pf_point foot = on_road(1.75, distance);
        const double size = 2.9 / distance;
        const double arrived = pf_ease(10.9, 9, distance) * pf_ease(1.3, 1.45, distance);
        draw_prop(stage, PROP_PALM, (struct pf_placing){{foot.x, foot.y - 0.45 * size}, 0, size},
                  pf_tint(0xffffff, arrived));
    }
}

static void draw_spray(const struct stage *stage, struct pf_vector kart) {
    for (uint32_t drop = 0; drop < 28; drop++) {
        const double out = drop % 2 ? 1 : -1;
        const double age = cycle(stage->seconds + 0.9 * scatter(drop), 0.9);
        const struct pf_vector place = {
            kart.x + out * (0.36 + (0.12 + 0.4 * scatter(drop + 50)) * age),
            kart.y + 0.36 - (0.5 + 0.8 * scatter(drop + 99)) * age + 0.9 * age * age};
        pf_draw_circle(&stage->brush, ink(drop % 3 ? 0x9df0ff : 0xffffff, 1.6 - 1.6 * age, 0),
                       place, 0.014 + 0.02 * age);
    }
}

static void animate(const struct stage *stage) {
    static const uint32_t balloon_colors[] = {0xff5a8a, 0xffd23c, 0xb07cff};
    const double seconds = stage->seconds;
    const struct pf_color white = pf_color_hex(0xffffff);
    draw_prop(stage, PROP_CLOUD,
              (struct pf_placing){{-0.12 + 0.1 * sway(seconds, 19), -0.74}, 0, 0.6}, white);
    draw_prop(stage, PROP_CLOUD,
              (struct pf_placing){{0.82 - 0.06 * sway(seconds, 15), -0.8}, 0, -0.45}, white);
    for (uint32_t balloon = 0; balloon < PF_COUNT(balloon_colors); balloon++) {
        const double bob = sway(seconds + balloon, 3.1);
        const struct pf_vector place = {-0.8 + 0.2 * balloon, -0.2 - 0.05 * balloon + 0.03 * bob};
        draw_prop(stage, PROP_BALLOON, (struct pf_placing){place, 0.08 * bob, 0.3 - 0.05 * balloon},
                  pf_color_hex(balloon_colors[balloon]));
    }
    draw_roadside(stage);
    const struct pf_vector kart = {-0.04 + 0.13 * sway(seconds, 4.6),
                                   0.47 + 0.008 * sway(seconds, 0.7)};
    draw_prop(stage, PROP_KART, (struct pf_placing){kart, 0.07 * sway(seconds + 1.15, 4.6), 1.02},
              white);
    draw_spray(stage, kart);
}

const struct illustration kart_illustration = {0x4db8ff, paint_scene, paint_prop, animate};
