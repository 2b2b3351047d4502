#include "raster.h"

#include <string.h>

struct brush {
    const struct strip *strip;
    const struct pf_map *map;
    const struct pf_map_layer *layer;
    const struct pf_map_piece *piece;
};

/* Pixels from `first` up to, but without, `end`. */
struct span {
    int first;
    int end;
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
    return brush->layer->is_tinted ? tinted(color, brush->layer->tint) : color;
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

static struct span span_between(double low, double high, int limit) {
    return (struct span){(int)pf_clamp(floor(low + 0.5), 0, limit),
                         (int)pf_clamp(floor(high + 0.5), 0, limit)};
}

/* A picture that is only moved lands on whole pixels. */
static void copy_piece(const struct brush *brush, struct pf_vector place) {
    const struct pf_map_region *region = &brush->piece->region;
    const struct pf_vector corner = {floor(place.x + 0.5), floor(place.y + 0.5)};
    const struct span columns =
        span_between(corner.x, corner.x + region->width, brush->strip->width);
    const struct span rows =
        span_between(corner.y, corner.y + region->height, brush->strip->height);
    for (int y = rows.first; y < rows.end; y++) {
        for (int x = columns.first; x < columns.end; x++) {
            blend(brush, x, y, texel(brush, (uint32_t)(x - corner.x), (uint32_t)(y - corner.y)));
        }
    }
}

/* Qt takes the corners of a slanted picture down to a 64th of a pixel. */
static void find_corners(const struct pf_map_piece *piece, struct pf_vector corner,
                         struct pf_vector corners[4]) {
    corners[0] = corner;
    corners[1] = pf_add(corner, piece->across);
    corners[2] = pf_add(corners[1], piece->down);
    corners[3] = pf_add(corner, piece->down);
    for (int index = 0; index < 4 && piece->across.x * piece->across.y != 0; index++) {
        corners[index] =
            pf_xy(floor(corners[index].x * 64) / 64, floor(corners[index].y * 64) / 64);
    }
}

/* The pixels of a row whose middle it holds. One on its right or bottom edge counts. */
static struct span covered(const struct pf_vector corners[4], int y, int width) {
    const double middle = y + 0.5;
    double left = INFINITY;
    double right = -INFINITY;
    for (int index = 0; index < 4; index++) {
        const struct pf_vector from = corners[index];
        const struct pf_vector to = corners[(index + 1) % 4];
        if ((from.y < middle) != (to.y < middle)) {
            const double x = from.x + (middle - from.y) * (to.x - from.x) / (to.y - from.y);
            left = pf_min(left, x);
            right = pf_max(right, x);
        }
    }
    return span_between(left, right, width);
}

static void warp_piece(const struct brush *brush, struct pf_vector corner) {
    const struct pf_map_piece *piece = brush->piece;
    const struct pf_vector across = pf_scale(piece->across, 1.0 / piece->region.width);
    const struct pf_vector down = pf_scale(piece->down, 1.0 / piece->region.height);
    const double area = pf_cross(across, down);
    const struct pf_vector step_x = {down.y / area, -across.y / area};
    const struct pf_vector step_y = {-down.x / area, across.x / area};
    struct pf_vector corners[4];
    find_corners(piece, corner, corners);
    for (int y = 0; y < brush->strip->height; y++) {
        const struct span row = covered(corners, y, brush->strip->width);
        const struct pf_vector start = pf_scale(step_y, y + 0.5 - corner.y);
        for (int x = row.first; x < row.end; x++) {
            blend(brush, x, y, sample(brush, pf_advance(start, step_x, x + 0.5 - corner.x)));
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
        struct brush brush = {strip, map, layer};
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
