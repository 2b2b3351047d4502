/* The sheep, the items' icons and the turbo field. */
#include "art.h"

enum { SHEEP_PIXELS = 96, ICON_PIXELS = 60, TURBO_PIXELS = 104 };

static struct pf_paint plain(uint32_t rgb, float grow) {
    return (struct pf_paint){.color = pf_tint(rgb, 1), .grow = grow};
}

/* From `top` at one height to `bottom` at another. */
static struct pf_paint shaded(uint32_t top, uint32_t bottom, float from, float to) {
    return (struct pf_paint){
        .color = pf_tint(top, 1),
        .far_color = pf_tint(bottom, 1),
        .near = {0, from},
        .far = {0, to},
    };
}

static void paint_line(struct pf_cell *cell, struct pf_paint paint, struct pf_point from,
                       struct pf_point to) {
    pf_paint_shape(cell, paint, (struct pf_point[]){from, to}, 2);
}

static struct pf_point point_near(struct pf_point center, double angle, double x, double y) {
    return (struct pf_point){center.x + (float)(x * pf_cos(angle)),
                             center.y + (float)(y * pf_sin(angle))};
}

static void paint_fleece(struct pf_cell *cell, struct pf_point center, double x, double y,
                         float curl) {
    enum { CURLS = 10 };
    for (int index = 0; index < CURLS; index++) {
        pf_paint_disc(cell, plain(0x241a50, 0.035F),
                      point_near(center, PF_TURN * index / CURLS, x, y), curl);
    }
    for (int index = 0; index < CURLS; index++) {
        const struct pf_point at = point_near(center, PF_TURN * index / CURLS, x, y);
        pf_paint_disc(cell, shaded(0xffffff, 0xb4a8e8, at.y - curl / 2, at.y + curl), at, curl);
    }
    for (int index = 0; index < 5; index++) {
        const struct pf_point at = point_near(center, PF_TURN * index / 5 + 0.8, x / 2, y / 2);
        pf_paint_disc(cell, shaded(0xffffff, 0xd8d0f8, at.y, at.y + curl), at, 1.15F * curl);
    }
}

static void paint_eye(struct pf_cell *cell, struct pf_point center, float radius) {
    pf_paint_disc(cell, plain(0xffffff, 0), center, radius);
    pf_paint_disc(cell, plain(0x080418, 0), point_near(center, 0.4, 0.3 * radius, 0.3 * radius),
                  0.5F * radius);
}

static void paint_sheep_head(struct pf_cell *cell, struct pf_point at) {
    const struct pf_paint glass = {.color = pf_tint(0x9fd8ff, 0.75)};
    const struct pf_paint rim = {.color = pf_tint(0xe8f8ff, 1), .stroke = 0.035F};
    pf_paint_disc(cell, glass, at, 0.37F);
    paint_line(cell, plain(0x2a2444, 0.17F), (struct pf_point){at.x - 0.04F, at.y - 0.03F},
               (struct pf_point){at.x + 0.12F, at.y + 0.1F});
    paint_line(cell, plain(0x2a2444, 0.06F), (struct pf_point){at.x - 0.14F, at.y - 0.08F},
               (struct pf_point){at.x - 0.28F, at.y + 0.06F});
    pf_paint_disc(cell, plain(0xffffff, 0), (struct pf_point){at.x - 0.1F, at.y - 0.2F}, 0.1F);
    pf_paint_disc(cell, plain(0xff8fb0, 0), (struct pf_point){at.x + 0.23F, at.y + 0.11F}, 0.05F);
    paint_eye(cell, (struct pf_point){at.x + 0.14F, at.y - 0.07F}, 0.07F);
    paint_eye(cell, (struct pf_point){at.x + 0.01F, at.y - 0.04F}, 0.085F);
    pf_paint_disc(cell, rim, at, 0.37F);
}

/* It gallops to the right in a space helmet, with dynamite on its back. */
static void paint_sheep(struct pf_cell *cell, uint32_t frame) {
    const double stride = PF_TURN * frame / sheet_frames(&sheets.sheep);
    const float bob = (float)(0.04 * pf_sin(stride));
    for (int leg = 0; leg < 4; leg++) {
        const struct pf_point hip = {leg < 2 ? -0.38F : 0.14F, 0.3F + bob};
        const double swing = 0.75 * pf_sin(stride + (leg < 2 ? 0 : 2.6) + 0.9 * (leg % 2));
        const struct pf_point hoof = point_near(hip, PF_PI / 2 + swing, 0.42, 0.42);
        paint_line(cell, plain(0xc4b8f8, 0.08F), hip, hoof);
        paint_line(cell, plain(0x2a2444, 0.05F), hip, hoof);
    }
    pf_paint_disc(cell, plain(0xf0ecff, 0), (struct pf_point){-0.78F, -0.06F - bob}, 0.12F);
    paint_fleece(cell, (struct pf_point){-0.14F, 0.06F + bob}, 0.42, 0.24, 0.19F);

    const struct pf_point cap = {-0.46F, -0.46F + bob};
    const struct pf_point spark = {-0.68F, -0.68F - bob};
    struct pf_paint stick = shaded(0xff7060, 0xb01020, cap.y - 0.08F, cap.y + 0.12F);
    stick.grow = 0.11F;
    paint_line(cell, plain(0xffe0b0, 0.022F), cap, spark);
    paint_line(cell, stick, cap, (struct pf_point){0, -0.42F + bob});
    paint_line(cell, plain(0x2a2444, 0.035F), (struct pf_point){-0.22F, -0.53F + bob},
               (struct pf_point){-0.24F, -0.3F + bob});
    const struct pf_paint fizz = {.color = pf_tint(0xffd860, 1), .grow = 0.015F, .glow = 0.16F};
    for (int ray = 0; ray < 5; ray++) {
        paint_line(cell, fizz, spark, point_near(spark, (PF_TURN * ray + stride) / 5, 0.15, 0.15));
    }
    paint_sheep_head(cell, (struct pf_point){0.55F, -0.1F - bob});
}

static void paint_sheep_icon(struct pf_cell *cell) {
    const uint32_t skin = 0x2a2444;
    paint_fleece(cell, (struct pf_point){0, 0}, 0.56, 0.54, 0.27F);
    for (int side = -1; side <= 1; side += 2) {
        paint_line(cell, plain(skin, 0.11F), (struct pf_point){0.3F * (float)side, -0.16F},
                   (struct pf_point){0.62F * (float)side, 0.02F});
    }
    paint_line(cell, plain(skin, 0.33F), (struct pf_point){0, -0.06F}, (struct pf_point){0, 0.26F});
    for (int side = -1; side <= 1; side++) {
        pf_paint_disc(cell, plain(0xffffff, 0), (struct pf_point){0.2F * (float)side, -0.42F},
                      0.17F);
    }
    paint_eye(cell, (struct pf_point){-0.15F, -0.02F}, 0.125F);
    paint_eye(cell, (struct pf_point){0.15F, -0.02F}, 0.125F);
    paint_line(cell, plain(0xff8fb0, 0.06F), (struct pf_point){-0.05F, 0.36F},
               (struct pf_point){0.05F, 0.36F});
}

static void paint_torpedo_icon(struct pf_cell *cell) {
    static const struct pf_point flame[] = {{-0.46F, 0.22F}, {-0.22F, 0.46F}, {-0.82F, 0.82F}};
    static const struct pf_point fins[] = {{0.06F, -0.06F}, {-0.3F, -0.2F},  {-0.72F, 0.12F},
                                           {-0.3F, 0.3F},   {-0.12F, 0.72F}, {0.2F, 0.3F}};
    static const struct pf_point nose[] = {{0.2F, -0.5F}, {0.74F, -0.74F}, {0.5F, -0.2F}};
    const struct pf_color own = pf_tint(palette.items[ITEM_TORPEDO], 1);
    struct pf_paint hull = shaded(0xffffff, 0xb0a8d8, -0.3F, 0.5F);
    hull.grow = 0.24F;
    pf_paint_shape(cell, (struct pf_paint){.color = pf_whiten(own, 0.6), .glow = 0.2F}, flame, 3);
    pf_paint_shape(cell, plain(0xff7020, 0.03F), fins, PF_COUNT(fins));
    paint_line(cell, hull, (struct pf_point){-0.18F, 0.18F}, (struct pf_point){0.3F, -0.3F});
    pf_paint_shape(cell, (struct pf_paint){.color = own, .grow = 0.04F, .glow = 0.2F}, nose, 3);
    pf_paint_disc(cell, plain(0x2a2444, 0), (struct pf_point){0.1F, -0.1F}, 0.11F);
}

static void paint_health_icon(struct pf_cell *cell) {
    static const struct pf_point tip[] = {{-0.4F, 0.03F}, {0.4F, 0.03F}, {0, 0.52F}};
    struct pf_paint heart = shaded(0xff86a6, 0xf01850, -0.6F, 0.5F);
    for (int side = -1; side <= 1; side += 2) {
        pf_paint_disc(cell, heart, (struct pf_point){0.37F * (float)side, -0.26F}, 0.46F);
    }
    heart.grow = 0.26F;
    pf_paint_shape(cell, heart, tip, PF_COUNT(tip));
    const struct pf_paint cross = plain(0xffffff, 0.1F);
    paint_line(cell, cross, (struct pf_point){-0.26F, 0.02F}, (struct pf_point){0.26F, 0.02F});
    paint_line(cell, cross, (struct pf_point){0, -0.24F}, (struct pf_point){0, 0.28F});
}

static void paint_bolt(struct pf_cell *cell, float size) {
    struct pf_point bolt[] = {{0.3F, -1}, {-0.55F, 0.14F}, {-0.06F, 0.14F},
                              {-0.3F, 1}, {0.55F, -0.14F}, {0.06F, -0.14F}};
    for (size_t index = 0; index < PF_COUNT(bolt); index++) {
        bolt[index] = (struct pf_point){bolt[index].x * size, bolt[index].y * size};
    }
    const struct pf_paint halo = {
        .color = pf_tint(palette.items[ITEM_TURBO], 1), .grow = 0.08F * size, .glow = 0.2F};
    pf_paint_shape(cell, halo, bolt, PF_COUNT(bolt));
    pf_paint_shape(cell, shaded(0xffffff, 0xa8d8ff, -size, size), bolt, PF_COUNT(bolt));
}

static void paint_icon(struct pf_cell *cell, uint32_t item) {
    if (item == ITEM_TORPEDO) {
        paint_torpedo_icon(cell);
    } else if (item == ITEM_SHEEP) {
        paint_sheep_icon(cell);
    } else if (item == ITEM_HEALTH) {
        paint_health_icon(cell);
    } else if (item == ITEM_TURBO) {
        paint_bolt(cell, 0.75F);
    }
}

/* Chevrons stream out from a bolt in every direction, since the field works any way round. */
static void paint_turbo(struct pf_cell *cell, uint32_t frame) {
    enum { SPOKES = 6, WAVES = 3 };
    const struct pf_point middle = {0, 0};
    const struct pf_color own = pf_tint(palette.items[ITEM_TURBO], 1);
    pf_paint_disc(cell, (struct pf_paint){.color = pf_tint(0x0c2890, 0.75)}, middle, 0.86F);
    pf_paint_disc(cell,
                  (struct pf_paint){.color = pf_whiten(own, 0.35), .stroke = 0.04F, .glow = 0.11F},
                  middle, 0.86F);
    for (int wave = 0; wave < WAVES; wave++) {
        const double along = (wave + (double)frame / sheet_frames(&sheets.turbo)) / WAVES;
        const double out = 0.4 + 0.46 * along;
        const double back = out - 0.07 - 0.04 * along;
        const struct pf_paint paint = {
            .color = pf_color_fade(pf_tint(0xc8f0ff, 1), (float)pf_sin(PF_PI * along)),
            .grow = 0.032F,
        };
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            const double angle = PF_TURN * spoke / SPOKES;
            const struct pf_point tip = point_near(middle, angle, out, out);
            paint_line(cell, paint, tip, point_near(middle, angle - 0.27, back, back));
            paint_line(cell, paint, tip, point_near(middle, angle + 0.27, back, back));
        }
    }
    paint_bolt(cell, 0.34F);
}

bool item_art_send(struct pf_canvas *canvas) {
    return pf_paint_sheet(canvas, &sheets.sheep, SHEEP_PIXELS, paint_sheep) &&
           pf_paint_sheet(canvas, &sheets.icons, ICON_PIXELS, paint_icon) &&
           pf_paint_sheet(canvas, &sheets.turbo, TURBO_PIXELS, paint_turbo);
}
