#include "raster.h"

#include <string.h>

struct brush {
    const struct strip *strip;
    const struct pf_map *map;
    const struct pf_map_layer *layer;
    const struct pf_map_piece *piece;
    bool is_tinted;
};

/* The pixels of the strip from `low` up to, but without, `high`. */
struct window {
    int low_x;
    int low_y;
    int high_x;
    int high_y;
};

static struct pf_color scaled(struct pf_color color, float factor) {
    return (struct pf_color){color.red * factor, color.green * factor, color.blue * factor,
                             color.alpha * factor};
}

static struct pf_color sum(struct pf_color a, struct pf_color b) {
    return (struct pf_color){a.red + b.red, a.green + b.green, a.blue + b.blue, a.alpha + b.alpha};
}

static struct pf_color mixed(struct pf_color from, struct pf_color to, double amount) {
    return sum(scaled(from, (float)(1 - amount)), scaled(to, (float)amount));
}

/* Tiled tints a pixel as if it lay on white, which lightens those that are partly clear. */
static struct pf_color tinted(struct pf_color color, struct pf_color tint) {
    const float white = 255 - color.alpha;
    const float cover = color.alpha / 255;
    return (struct pf_color){(color.red + white) * tint.red * cover,
                             (color.green + white) * tint.green * cover,
                             (color.blue + white) * tint.blue * cover, color.alpha};
}

/* `x` and `y` are within the region. */
static inline struct pf_color texel(const struct brush *brush, uint32_t x, uint32_t y) {
    const struct pf_map_region *region = &brush->piece->region;
    const struct pf_map_image *image = &brush->map->images[region->image];
    const uint8_t *rgba =
        image->rgba + 4 * ((size_t)(region->y + y) * image->width + region->x + x);
    const struct pf_color color =
        scaled((struct pf_color){rgba[0], rgba[1], rgba[2], 255}, (float)rgba[3] / 255);
    return brush->is_tinted ? tinted(color, brush->layer->tint) : color;
}

/* Bilinear, and never from outside the region. */
static struct pf_color sample(const struct brush *brush, struct pf_vector place) {
    const struct pf_map_region *region = &brush->piece->region;
    const double x = pf_clamp(place.x - 0.5, 0, region->width - 1);
    const double y = pf_clamp(place.y - 0.5, 0, region->height - 1);
    const uint32_t left = (uint32_t)x;
    const uint32_t top = (uint32_t)y;
    if (x == left && y == top) {
        return texel(brush, left, top);
    }
    const uint32_t right = left + (x > left);
    const uint32_t bottom = top + (y > top);
    return mixed(mixed(texel(brush, left, top), texel(brush, right, top), x - left),
                 mixed(texel(brush, left, bottom), texel(brush, right, bottom), x - left), y - top);
}

static inline void blend(const struct brush *brush, int x, int y, struct pf_color color) {
    struct pf_color *pixel =
        &brush->strip->pixels[(size_t)y * (size_t)brush->strip->width + (size_t)x];
    const struct pf_color over = scaled(color, brush->layer->tint.alpha * brush->piece->opacity);
    *pixel = sum(over, scaled(*pixel, 1 - over.alpha / 255));
}

static struct window window_around(const struct brush *brush, struct pf_vector corner) {
    const struct pf_vector across = brush->piece->across;
    const struct pf_vector down = brush->piece->down;
    const struct pf_vector middle = pf_advance(corner, pf_add(across, down), 0.5);
    const double half_width = (fabs(across.x) + fabs(down.x)) / 2;
    const double half_height = (fabs(across.y) + fabs(down.y)) / 2;
    return (struct window){(int)pf_clamp(floor(middle.x - half_width), 0, brush->strip->width),
                           (int)pf_clamp(floor(middle.y - half_height), 0, brush->strip->height),
                           (int)pf_clamp(ceil(middle.x + half_width), 0, brush->strip->width),
                           (int)pf_clamp(ceil(middle.y + half_height), 0, brush->strip->height)};
}

/* A picture that is only moved lands on whole pixels. */
static void copy_piece(const struct brush *brush, struct pf_vector place) {
    const struct pf_vector corner = {floor(place.x + 0.5), floor(place.y + 0.5)};
    const struct window window = window_around(brush, corner);
    for (int y = window.low_y; y < window.high_y; y++) {
        for (int x = window.low_x; x < window.high_x; x++) {
            blend(brush, x, y, texel(brush, (uint32_t)(x - corner.x), (uint32_t)(y - corner.y)));
        }
    }
}

/* Any other covers the pixels whose middle it holds. One on its right or bottom edge counts. */
static void warp_piece(const struct brush *brush, struct pf_vector corner) {
    const struct pf_map_piece *piece = brush->piece;
    const struct pf_vector size = {piece->region.width, piece->region.height};
    const struct pf_vector across = pf_scale(piece->across, 1 / size.x);
    const struct pf_vector down = pf_scale(piece->down, 1 / size.y);
    const double area = pf_cross(across, down);
    const struct pf_vector step_x = {down.y / area, -across.y / area};
    const struct pf_vector step_y = {-down.x / area, across.x / area};
    const struct pf_vector nudge = pf_scale(pf_add(step_x, step_y), -1e-6);
    const struct window window = window_around(brush, corner);
    for (int y = window.low_y; y < window.high_y; y++) {
        for (int x = window.low_x; x < window.high_x; x++) {
            const struct pf_vector place =
                pf_advance(pf_scale(step_x, x + 0.5 - corner.x), step_y, y + 0.5 - corner.y);
            const struct pf_vector probe = pf_add(place, nudge);
            if (probe.x >= 0 && probe.x < size.x && probe.y >= 0 && probe.y < size.y) {
                blend(brush, x, y, sample(brush, place));
            }
        }
    }
}

static void draw_piece(const struct pf_map_piece *piece, void *user) {
    struct brush *brush = user;
    brush->piece = piece;
    const struct pf_vector corner = pf_subtract(piece->corner, brush->strip->origin);
    if (piece->across.x == piece->region.width && piece->across.y == 0 && piece->down.x == 0 &&
        piece->down.y == piece->region.height) {
        copy_piece(brush, corner);
    } else {
        warp_piece(brush, corner);
    }
}

void strip_draw(const struct strip *strip, const struct pf_map *map) {
    memset(strip->pixels, 0, (size_t)strip->width * (size_t)strip->height * sizeof *strip->pixels);
    const struct pf_vector end = pf_add(strip->origin, pf_xy(strip->width, strip->height));
    const struct pf_map_sight sight = {.area = {strip->origin, end}};
    for (uint32_t index = 0; index < map->layer_count; index++) {
        const struct pf_map_layer *layer = &map->layers[index];
        const struct pf_color tint = layer->tint;
        struct brush brush = {strip, map, layer, NULL, tint.red + tint.green + tint.blue < 3};
        if (layer->visible) {
            pf_map_visit(map, layer, &sight, draw_piece, &brush);
        }
    }
}

static uint8_t to_byte(float value) {
    return (uint8_t)pf_min(value + 0.5, 255);
}

void strip_read_row(const struct strip *strip, int row, uint8_t *rgba) {
    const struct pf_color *pixel = strip->pixels + (size_t)row * (size_t)strip->width;
    for (int x = 0; x < strip->width; x++, pixel++, rgba += 4) {
        const float factor = pixel->alpha >= 0.5 ? 255 / pixel->alpha : 0;
        rgba[0] = to_byte(pixel->red * factor);
        rgba[1] = to_byte(pixel->green * factor);
        rgba[2] = to_byte(pixel->blue * factor);
        rgba[3] = to_byte(pixel->alpha);
    }
}
