/* Small pictures like stickers: flat colours within a dark outline. */
#include "hud_parts.h"

enum { CELL_PIXELS = 176, MOST_POINTS = 10 };

static const struct pf_sheet sheet = {ASSET_ICONS, 4, 4};
static const float outline = 0.075F;

/* A dot, a line or a polygon, swollen by `grow`. */
struct blob {
    uint32_t rgb;
    float grow;
    bool is_detail; /* it has no outline */
    uint32_t count;
    struct pf_point points[MOST_POINTS];
};

struct drawing {
    const struct blob *blobs;
    size_t count;
};

/* clang-format off */
#define POINTS(...) PF_COUNT(((struct pf_point[]){__VA_ARGS__})), {__VA_ARGS__}
/* All the parts of an icon share one outline. */
#define PART(rgb, grow, ...) {(rgb), (grow), false, POINTS(__VA_ARGS__)}
#define DETAIL(rgb, grow, ...) {(rgb), (grow), true, POINTS(__VA_ARGS__)}

static const struct blob crate[] = {
    PART(0xb8742e, 0.1F, {-0.62F, -0.62F}, {0.62F, -0.62F}, {0.62F, 0.62F}, {-0.62F, 0.62F}),
    DETAIL(0xf2b65a, 0.02F, {-0.5F, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}, {-0.5F, 0.5F}),
    DETAIL(0xb8742e, 0.1F, {-0.52F, -0.52F}, {0.52F, 0.52F}),
    DETAIL(0xb8742e, 0.1F, {-0.52F, 0.52F}, {0.52F, -0.52F}),
};
static const struct blob jet[] = {
    PART(WATER, 0.15F, {-0.1F, 0.1F}, {-0.62F, 0.62F}),
    PART(WATER, 0.1F, {-0.2F, 0.1F}, {-0.72F, 0.26F}),
    PART(WATER, 0.1F, {-0.1F, 0.2F}, {-0.26F, 0.72F}),
    DETAIL(WHITE, 0.06F, {-0.2F, 0.2F}, {-0.5F, 0.5F}),
    PART(RED, 0.04F, {0.1F, -0.4F}, {-0.5F, -0.22F}, {0.22F, 0.5F}, {0.4F, -0.1F}),
    DETAIL(INK, 0.33F, {0.02F, -0.02F}, {0.38F, -0.38F}),
    PART(GOLD, 0.26F, {0.02F, -0.02F}, {0.38F, -0.38F}),
    PART(GOLD, 0.04F, {0.24F, -0.6F}, {0.72F, -0.72F}, {0.6F, -0.24F}),
    DETAIL(INK, 0.17F, {0.28F, -0.28F}),
    DETAIL(WHITE, 0.11F, {0.28F, -0.28F}),
};
static const struct blob puddle[] = {
    PART(WATER, 0.24F, {-0.6F, 0.36F}, {0.58F, 0.28F}),
    PART(WATER, 0.22F, {-0.2F, 0.54F}, {0.3F, 0.54F}),
    PART(WATER, 0.2F, {-0.25F, 0.18F}, {0.2F, 0.18F}),
    PART(WATER, 0.2F, {0, -0.42F}),
    PART(WATER, 0.02F, {-0.16F, -0.52F}, {0, -0.82F}, {0.16F, -0.52F}),
    PART(WATER, 0.08F, {-0.5F, -0.16F}, {-0.58F, -0.28F}),
    PART(WATER, 0.08F, {0.5F, -0.22F}, {0.58F, -0.34F}),
    DETAIL(WHITE, 0.045F, {-0.5F, 0.3F}, {-0.1F, 0.3F}),
    DETAIL(WHITE, 0.045F, {0.05F, 0.5F}, {0.3F, 0.5F}),
};
static const struct blob balloon[] = {
    PART(0xe0407f, 0.04F, {0, -0.5F}, {-0.17F, -0.8F}, {0.17F, -0.8F}),
    PART(0xff6fa5, 0.05F, {-0.42F, -0.18F}, {0, -0.56F}, {0.42F, -0.18F}),
    PART(0xff6fa5, 0.63F, {0, 0.2F}),
    DETAIL(WHITE, 0.08F, {-0.36F, 0.08F}, {-0.22F, -0.14F}),
    DETAIL(WHITE, 0.055F, {-0.39F, 0.32F}),
};
static const struct blob drop[] = {
    PART(WATER, 0.04F, {-0.44F, -0.02F}, {0, -0.82F}, {0.44F, -0.02F}),
    PART(WATER, 0.56F, {0, 0.28F}),
    DETAIL(WHITE, 0.075F, {-0.31F, 0.24F}, {-0.2F, 0.5F}),
};
static const struct blob body[] = {
    PART(WHITE, 0.3F, {-0.12F, -0.32F}),
    PART(WHITE, 0.08F, {-0.76F, 0.02F}, {-0.3F, 0.14F}, {0.3F, 0.04F}, {0.8F, 0.26F},
         {0.8F, 0.36F}, {-0.72F, 0.36F}),
    PART(WHITE, 0.07F, {-0.8F, -0.2F}, {-0.6F, -0.14F}),
};
static const struct blob trim[] = {
    DETAIL(INK, 0.13F, {-0.06F, -0.33F}, {0.12F, -0.33F}),
    DETAIL(0xaee9ff, 0.075F, {-0.05F, -0.33F}, {0.11F, -0.33F}),
    PART(0x39415a, 0.21F, {-0.46F, 0.42F}),
    PART(0x39415a, 0.17F, {0.46F, 0.46F}),
    DETAIL(SILVER, 0.11F, {-0.46F, 0.42F}),
    DETAIL(SILVER, 0.09F, {0.46F, 0.46F}),
};
static const struct blob flag[] = {
    PART(GOLD, 0.06F, {-0.62F, -0.76F}, {-0.62F, 0.8F}),
    PART(WHITE, 0, {-0.52F, -0.7F}, {0.74F, -0.7F}, {0.74F, 0.2F}, {-0.52F, 0.2F}),
    DETAIL(INK, 0, {-0.52F, -0.7F}, {-0.1F, -0.7F}, {-0.1F, 0.2F}, {-0.52F, 0.2F}),
    DETAIL(INK, 0, {0.32F, -0.7F}, {0.74F, -0.7F}, {0.74F, 0.2F}, {0.32F, 0.2F}),
    DETAIL(WHITE, 0, {-0.52F, -0.4F}, {0.74F, -0.4F}, {0.74F, -0.1F}, {-0.52F, -0.1F}),
    DETAIL(INK, 0, {-0.1F, -0.4F}, {0.32F, -0.4F}, {0.32F, -0.1F}, {-0.1F, -0.1F}),
};
static const struct blob watch[] = {
    PART(GOLD, 0.11F, {-0.14F, -0.74F}, {0.14F, -0.74F}),
    PART(GOLD, 0.7F, {0, 0.14F}),
    DETAIL(WHITE, 0.52F, {0, 0.14F}),
    DETAIL(INK, 0.08F, {0, 0.14F}, {0, -0.22F}),
    DETAIL(INK, 0.08F, {0, 0.14F}, {0.24F, 0.28F}),
};
static const struct blob ghost[] = {
    PART(WHITE, 0.6F, {0, -0.2F}),
    PART(WHITE, 0.04F, {-0.56F, -0.2F}, {0.56F, -0.2F}, {0.56F, 0.78F}, {0.28F, 0.54F}, {0, 0.78F},
         {-0.28F, 0.54F}, {-0.56F, 0.78F}),
    DETAIL(INK, 0.11F, {-0.22F, -0.26F}, {-0.22F, -0.1F}),
    DETAIL(INK, 0.11F, {0.22F, -0.26F}, {0.22F, -0.1F}),
};
static const struct blob cup[] = {
    PART(0xf0a020, 0.22F, {-0.58F, -0.38F}, {0.58F, -0.38F}),
    PART(0xf0a020, 0.1F, {0, 0.1F}, {0, 0.6F}),
    PART(GOLD, 0.09F, {-0.36F, 0.72F}, {0.36F, 0.72F}),
    DETAIL(INK, 0.1F, {-0.58F, -0.38F}, {0.58F, -0.38F}),
    PART(GOLD, 0.47F, {0, -0.2F}),
    PART(GOLD, 0.03F, {-0.48F, -0.76F}, {0.48F, -0.76F}, {0.44F, -0.2F}, {-0.44F, -0.2F}),
    DETAIL(WHITE, 0.06F, {-0.26F, -0.58F}, {-0.22F, -0.14F}),
};
static const struct blob buoy[] = {
    PART(WHITE, 0.8F, {0, 0}),
    DETAIL(RED, 0, {-0.3F, -0.75F}, {0, -0.81F}, {0.3F, -0.75F}, {-0.3F, 0.75F}, {0, 0.81F},
           {0.3F, 0.75F}),
    DETAIL(RED, 0, {-0.75F, -0.3F}, {-0.81F, 0}, {-0.75F, 0.3F}, {0.75F, -0.3F}, {0.81F, 0},
           {0.75F, 0.3F}),
    DETAIL(INK, 0.42F, {0, 0}),
    DETAIL(WATER, 0.34F, {0, 0}),
};
static const struct blob turn[] = {
    PART(0xe8352a, 0.84F, {0, 0}),
    DETAIL(WHITE, 0.42F, {0.05F, -0.14F}),
    DETAIL(0xe8352a, 0.2F, {0.05F, -0.14F}),
    DETAIL(0xe8352a, 0, {-0.15F, -0.14F}, {0.25F, -0.14F}, {0.25F, 0.4F}, {-0.15F, 0.4F}),
    DETAIL(WHITE, 0.11F, {0.36F, -0.14F}, {0.36F, 0.42F}),
    DETAIL(WHITE, 0.03F, {-0.54F, 0.1F}, {0.02F, 0.1F}, {-0.26F, 0.52F}),
    DETAIL(WHITE, 0.11F, {-0.26F, -0.14F}, {-0.26F, 0.1F}),
};
static const struct blob skid[] = {
    PART(WHITE, 0.24F, {-0.6F, 0.46F}),
    PART(WHITE, 0.3F, {-0.36F, 0.1F}),
    PART(WHITE, 0.2F, {-0.3F, 0.56F}, {0.1F, 0.56F}),
    DETAIL(INK, 0.64F, {0.26F, 0}),
    PART(0x39415a, 0.57F, {0.26F, 0}),
    DETAIL(GOLD, 0.3F, {0.26F, 0}),
    DETAIL(INK, 0.1F, {0.26F, 0}),
};
static const struct blob arrow[] = {
    DETAIL(INK, 0.26F, {0.66F, 0}, {-0.56F, 0.54F}, {-0.3F, 0}, {-0.56F, -0.54F}),
    DETAIL(WHITE, 0.1F, {0.66F, 0}, {-0.56F, 0.54F}, {-0.3F, 0}, {-0.56F, -0.54F}),
};
static const struct blob splash[] = {
    PART(WATER, 0.46F, {0, 0}),
    PART(WATER, 0.17F, {0, 0}, {0.1F, -0.68F}),
    PART(WATER, 0.13F, {0, 0}, {0.6F, -0.44F}),
    PART(WATER, 0.18F, {0, 0}, {0.66F, 0.2F}),
    PART(WATER, 0.12F, {0, 0}, {0.26F, 0.7F}),
    PART(WATER, 0.17F, {0, 0}, {-0.4F, 0.56F}),
    PART(WATER, 0.12F, {0, 0}, {-0.74F, 0.04F}),
    PART(WATER, 0.15F, {0, 0}, {-0.48F, -0.48F}),
    DETAIL(0x9ce4ff, 0.3F, {0, 0}),
    DETAIL(WHITE, 0.05F, {0.04F, -0.68F}, {0.02F, -0.54F}),
    DETAIL(WHITE, 0.045F, {-0.52F, -0.5F}),
};

#define DRAWING(blobs) {(blobs), PF_COUNT(blobs)}

static const struct drawing drawings[ICONS] = {
    [ICON_CRATE] = DRAWING(crate),   [ICON_JET] = DRAWING(jet),
    [ICON_PUDDLE] = DRAWING(puddle), [ICON_BALLOON] = DRAWING(balloon),
    [ICON_DROP] = DRAWING(drop),     [ICON_BODY] = DRAWING(body),
    [ICON_TRIM] = DRAWING(trim),     [ICON_FLAG] = DRAWING(flag),
    [ICON_WATCH] = DRAWING(watch),   [ICON_GHOST] = DRAWING(ghost),
    [ICON_CUP] = DRAWING(cup),       [ICON_BUOY] = DRAWING(buoy),
    [ICON_TURN] = DRAWING(turn),     [ICON_SKID] = DRAWING(skid),
    [ICON_ARROW] = DRAWING(arrow),   [ICON_SPLASH] = DRAWING(splash),
};
/* clang-format on */

static void paint_blob(struct pf_cell *cell, const struct blob *blob, uint32_t rgb, float more) {
    const struct pf_paint paint = {.color = pf_color_hex(rgb), .grow = blob->grow + more};
    pf_paint_shape(cell, paint, blob->points, blob->count);
}

static void paint_icon(struct pf_cell *cell, uint32_t icon) {
    const struct drawing *drawing = &drawings[icon];
    const struct blob *end = drawing->blobs + drawing->count;
    for (const struct blob *blob = drawing->blobs; blob < end; blob++) {
        if (!blob->is_detail) {
            paint_blob(cell, blob, INK, outline);
        }
    }
    for (const struct blob *blob = drawing->blobs; blob < end; blob++) {
        paint_blob(cell, blob, blob->rgb, 0);
    }
}

bool icons_send(struct pf_canvas *canvas) {
    return pf_paint_sheet(canvas, &sheet, CELL_PIXELS, paint_icon);
}

void draw_tinted_icon(const struct pf_brush *brush, enum icon icon, struct pf_placing pose,
                      uint32_t rgb) {
    const struct pf_sprite sprite = {
        .sheet = &sheet, .animation.first = icon, .pose = pose, .color = pf_color_hex(rgb)};
    pf_draw_sprite(brush, &sprite);
}

void draw_icon(const struct pf_brush *brush, enum icon icon, struct pf_vector place, double size) {
    draw_tinted_icon(brush, icon, (struct pf_placing){place, 0, size}, WHITE);
}
