/* A climber reaches for the next hold, high over a mountain range at sunset. */
#include "art.h"

enum { PROP_BODY, PROP_GLOVE, PROP_CLOUD };

static const struct pf_point sun = {-0.52F, 0.02F};
static const struct pf_vector goal = {0.66, -0.62};
static const struct pf_vector left_hold = {0.1, -0.4};
static const struct pf_vector footholds[] = {{0.14, 0.74}, {0.62, 0.56}};

static const struct {
    float height;
    float roughness;
    uint32_t top;
    uint32_t foot;
} ridges[] = {
    {0.2F, 0.62F, 0xa8508f, 0xffa585},
    {0.46F, 0.5F, 0x66388a, 0xd9708c},
    {0.72F, 0.36F, 0x35276b, 0x7d4486},
    {0.95F, 0.22F, 0x171a45, 0x252055},
};

static struct pf_color sky_color(struct pf_point place) {
    struct pf_color color = wash(pf_color_hex(0x2c2a7e), 0xd6578f, ramp(-1.2F, -0.25F, place.y));
    color = wash(color, 0xffb85c, ramp(-0.5F, 0.15F, place.y));
    color = wash(color, 0xffeeb0, 0.9F * spot(place, sun, 0.75F));
    color = wash(color, 0xfffbe6, within(0.17F - hypotf(place.x - sun.x, place.y - sun.y)));
    for (uint32_t index = 0; index < PF_COUNT(ridges) && place.y > -0.1F; index++) {
        const float noise = pf_clouds(1.5F * place.x + 11 * (float)index + 3, 2.5F, 3);
        const float crest =
            ridges[index].height + ridges[index].roughness * (1.4F * fabsf(noise - 0.5F) - 0.22F);
        const struct pf_color ridge = wash(pf_color_hex(ridges[index].top), ridges[index].foot,
                                           ramp(-0.15F, 0.35F, place.y - ridges[index].height));
        color = pf_color_mix(color, ridge, within(place.y - crest));
    }
    return color;
}

/* The rock is made of slabs, each round a scattered point. */
static struct pf_color rock_color(struct pf_point place, float depth) {
    const struct pf_point at = {3.6F * place.x + 0.6F * place.y + 20, 2.1F * place.y + 20};
    float nearest = 9;
    float second = 9;
    float light = 0;
    for (uint32_t around = 0; around < 9; around++) {
        const uint32_t column = (uint32_t)at.x + around % 3 - 1;
        const uint32_t row = (uint32_t)at.y + around / 3 - 1;
        const float chance = scatter(column * 64 + row);
        const float x = at.x - (float)column - chance;
        const float y = at.y - (float)row - (37 * chance - floorf(37 * chance));
        const float distance = sqrtf(x * x + y * y);
        second = fminf(second, fmaxf(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            light = 0.25F + 0.4F * chance - 0.3F * x - 0.25F * y;
        }
    }
    light += 0.3F * (pf_clouds(22 * place.x, 14 * place.y, 2) - 0.5F);
    struct pf_color color = wash(pf_color_hex(0x3d2f52), 0xa57f88, light);
    color = wash(color, 0xffb070, 0.6F * ramp(0.14F, 0, depth));
    color = wash(color, 0x1e1633, 0.75F * ramp(0.05F, 0.01F, second - nearest));
    return wash(color, 0x1e1633, 0.45F * ramp(0.3F, 1.3F, depth));
}

static struct pf_color land_pixel(struct pf_point place, const void *user) {
    (void)user;
    const float edge =
        -0.12F + 0.06F * place.y + 0.3F * (pf_clouds(5.5F, 2.6F * place.y + 3, 3) - 0.5F);
    const float depth = place.x - edge;
    if (within(depth) == 0) {
        return sky_color(place);
    }
    const struct pf_color rock = rock_color(place, depth);
    return within(depth) < 1 ? pf_color_mix(sky_color(place), rock, within(depth)) : rock;
}

static void paint_hold(struct pf_cell *cell, struct pf_vector center, uint32_t rgb) {
    const float x = (float)center.x;
    const float y = (float)center.y;
    PAINT(cell, sheer(0x120c24, 0.5F, 0.04F), {x - 0.015F, y + 0.03F}, {x + 0.045F, y + 0.03F});
    PAINT(cell, flat(rgb, 0.035F), {x - 0.03F, y}, {x + 0.03F, y - 0.012F},
          {x + 0.008F, y + 0.022F});
    PAINT(cell, sheer(0xffffff, 0.55F, 0.009F), {x - 0.033F, y - 0.014F}, {x + 0.015F, y - 0.026F});
}

static void paint_scene(struct pf_cell *cell, uint32_t frame) {
    (void)frame;
    pf_paint_pixels(cell, land_pixel, NULL);
    paint_hold(cell, goal, 0xffd84a);
    paint_hold(cell, left_hold, 0x38d6e0);
    paint_hold(cell, pf_add(footholds[0], pf_xy(-0.02, 0.07)), 0xff7ab8);
    paint_hold(cell, pf_add(footholds[1], pf_xy(0.03, 0.07)), 0x38d6e0);
    paint_hold(cell, pf_xy(0.25, -0.83), 0xff7ab8);
    paint_hold(cell, pf_xy(0.86, -0.05), 0xb08cff);
    paint_hold(cell, pf_xy(0.82, 0.86), 0xffd84a);
}

/* From behind: helmet, jacket, harness and chalk bag. */
static void paint_body(struct pf_cell *cell) {
    PAINT(cell, shaded(0x3563c4, 0.5F, 0x24408f, 0.9F, 0.12F), {-0.17F, 0.55F}, {0.17F, 0.55F},
          {0.17F, 0.74F}, {-0.17F, 0.74F});
    PAINT(cell, flat(0xc9805a, 0.09F), {0, -0.4F}, {0, -0.2F});
    PAINT(cell, shaded(0xffd23c, -0.2F, 0xf2921d, 0.6F, 0.13F), {-0.24F, -0.13F}, {0.24F, -0.13F},
          {0.15F, 0.42F}, {-0.15F, 0.42F});
    PAINT(cell, flat(0x25306b, 0.015F), {-0.16F, 0.2F}, {-0.04F, -0.02F}, {0.04F, 0.1F},
          {0.08F, 0.05F}, {0.16F, 0.2F});
    PAINT(cell, flat(0xff5a36, 0.04F), {-0.27F, 0.53F}, {0.27F, 0.53F});
    PAINT(cell, shaded(0xb08cff, 0.55F, 0x6a3fc4, 0.85F, 0.09F), {0.02F, 0.64F}, {0.02F, 0.76F});
    PAINT(cell, flat(0xffffff, 0.025F), {-0.04F, 0.58F}, {0.08F, 0.58F});
    pf_paint_disc(cell, flat(0x4a2618, 0), (struct pf_point){0.01F, -0.5F}, 0.19F);
    paint_oval(cell, shaded(0xffffff, -0.75F, 0xc3c6e0, -0.4F, 0), (struct pf_point){0.01F, -0.62F},
               (struct pf_point){0.235F, 0.2F});
    PAINT(cell, flat(0xff5a36, 0.035F), {0.03F, -0.79F}, {0, -0.46F});
}

static void paint_glove(struct pf_cell *cell) {
    const struct pf_paint cloth = shaded(0xffffff, -0.6F, 0xb4b4b4, 0.7F, 0.13F);
    for (int finger = 0; finger < 4; finger++) {
        const float across = (float)finger - 1.5F;
        PAINT(cell, cloth, {0.2F * across, 0}, {0.3F * across, -0.72F + 0.1F * across * across});
    }
    PAINT(cell, cloth, {-0.25F, 0.35F}, {-0.68F, 0.02F});
    pf_paint_disc(cell, cloth, (struct pf_point){0, 0.2F}, 0.33F);
}

static void paint_prop(struct pf_cell *cell, uint32_t frame) {
    if (frame == PROP_BODY) {
        paint_body(cell);
    } else if (frame == PROP_GLOVE) {
        paint_glove(cell);
    } else if (frame == PROP_CLOUD) {
        paint_cloud(cell, 0xffe3d6, 0xf08ca0);
    }
}

struct limb {
    double bone; /* the length of each half; the sign is the side to which it bends */
    double width;
    uint32_t upper;
    uint32_t lower;
};

static void draw_limb(const struct pf_brush *brush, struct limb limb, struct pf_vector root,
                      struct pf_vector end) {
    const struct pf_vector way = pf_direction(pf_subtract(end, root));
    const double half = pf_distance(root, end) / 2;
    const double bend = copysign(sqrt(pf_max(limb.bone * limb.bone - half * half, 0)), limb.bone);
    const struct pf_vector joint =
        pf_advance(pf_between(root, end, 0.5), pf_xy(-way.y, way.x), bend);
    pf_draw_line(brush, ink(0x1e1633, 1, limb.width + 0.02), root, joint);
    pf_draw_line(brush, ink(0x1e1633, 1, 0.8 * limb.width + 0.02), joint, end);
    pf_draw_line(brush, ink(limb.lower, 1, 0.8 * limb.width), joint, end);
    pf_draw_line(brush, ink(limb.upper, 1, limb.width), root, joint);
}

static void draw_climber(const struct stage *stage, double reach) {
    const struct pf_brush *brush = &stage->brush;
    const struct pf_vector chest = pf_between(pf_xy(0.32, 0.07), pf_xy(0.39, -0.08), reach);
    const struct pf_vector hand =
        pf_between(pf_xy(0.7, -0.22), pf_add(goal, pf_xy(-0.02, 0.08)), reach);
    const struct pf_vector grip = pf_add(left_hold, pf_xy(0.01, 0.08));
    for (int side = 0; side < 2; side++) {
        const double out = side ? 1 : -1;
        draw_limb(brush, (struct limb){-0.27 * out, 0.125, 0x3057b3, 0x28489c},
                  pf_add(chest, pf_xy(0.055 * out - 0.01, 0.29)), footholds[side]);
        pf_draw_line(brush, ink(0x3df0c4, 1, 0.075), footholds[side],
                     pf_add(footholds[side], pf_xy(0.07 * out, 0.02)));
        draw_limb(brush, (struct limb){0.2 * out, 0.088, 0xffc533, 0xe09a6c},
                  pf_add(chest, pf_xy(0.11 * out, -0.05)), side ? hand : grip);
    }
    draw_prop(stage, PROP_BODY, (struct pf_placing){chest, 0.08 * reach, 0.84},
              pf_color_hex(0xffffff));
    draw_prop(stage, PROP_GLOVE, (struct pf_placing){pf_add(grip, pf_xy(0, -0.04)), -0.1, -0.19},
              pf_color_hex(0xff4040));
    draw_prop(stage, PROP_GLOVE, (struct pf_placing){pf_add(hand, pf_xy(0.01, -0.04)), 0.25, 0.19},
              pf_color_hex(0x3de06a));
}

static void draw_bird(const struct stage *stage, uint32_t bird) {
    const double seconds = stage->seconds + 1.9 * bird;
    const float flap = (float)(0.45 * sway(seconds, 1.1));
    const struct pf_point wings[] = {
        {-1, flap}, {-0.45F, -0.3F}, {0, 0.1F}, {0.45F, -0.3F}, {1, flap}};
    const struct pf_vector place = {-0.6 + 0.22 * sway(seconds, 13),
                                    -0.5 + 0.12 * bird + 0.04 * sway(seconds, 5)};
    pf_draw_path(&stage->brush, ink(0x3a1f52, 1, 0.012), PF_SHAPE_LINE,
                 (struct pf_placing){place, 0, 0.06 - 0.01 * bird}, wings, PF_COUNT(wings));
}

static void animate(const struct stage *stage) {
    const double seconds = stage->seconds;
    draw_prop(stage, PROP_CLOUD,
              (struct pf_placing){{-0.62 + 0.08 * sway(seconds, 17), -0.7}, 0, 0.6},
              pf_tint(0xffffff, 0.85));
    draw_prop(stage, PROP_CLOUD,
              (struct pf_placing){{-0.85 - 0.08 * sway(seconds, 13), -0.14}, 0, -0.45},
              pf_tint(0xffffff, 0.7));
    for (uint32_t bird = 0; bird < 3; bird++) {
        draw_bird(stage, bird);
    }
    const double ripple = cycle(seconds, 2.2);
    pf_draw_circle(&stage->brush, ink(0xfff3c4, pf_sin(PF_PI * ripple), 0.014), goal,
                   0.09 + 0.11 * ripple);
    draw_climber(stage, pf_ease(-0.85, 0.7, sway(seconds, 4.4)));
}

const struct illustration climber_illustration = {0xffa63d, paint_scene, paint_prop, animate};
