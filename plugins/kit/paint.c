#include <playfield/kit/paint.h>

#include <stdlib.h>
#include <string.h>

struct pf_cell {
    uint32_t pixels;
    struct pf_color *colors; /* with alpha multiplied in */
};

static const float halo_strength = 0.6F;

static float least(float a, float b) {
    return a < b ? a : b;
}

static float most(float a, float b) {
    return a > b ? a : b;
}

static float unit(float value) {
    return least(most(value, 0), 1);
}

static void cover(struct pf_color *under, struct pf_color color, float coverage) {
    const float alpha = unit(color.alpha * coverage);
    under->red += (color.red - under->red) * alpha;
    under->green += (color.green - under->green) * alpha;
    under->blue += (color.blue - under->blue) * alpha;
    under->alpha += (1 - under->alpha) * alpha;
}

static float middle_of(const struct pf_cell *cell, uint32_t pixel) {
    return (float)(2 * pixel + 1) / (float)cell->pixels - 1;
}

static uint32_t pixel_at(const struct pf_cell *cell, float place) {
    return (uint32_t)(unit((place + 1) / 2) * (float)cell->pixels);
}

/* How far along the way from `from` to `to` the nearest point to `place` lies, in 0..1. */
static float along_way(struct pf_point from, struct pf_point to, struct pf_point place) {
    const struct pf_point way = {to.x - from.x, to.y - from.y};
    const float ahead = (place.x - from.x) * way.x + (place.y - from.y) * way.y;
    return unit(ahead / (way.x * way.x + way.y * way.y + 1e-12F));
}

/* Negative inside a polygon. */
static float distance_to(const struct pf_point *points, uint32_t count, struct pf_point place) {
    float nearest = INFINITY;
    bool inside = false;
    struct pf_point from = points[count - 1];
    for (uint32_t index = 0; index < count; index++) {
        const struct pf_point to = points[index];
        const float along = along_way(from, to, place);
        const float x = from.x + (to.x - from.x) * along - place.x;
        const float y = from.y + (to.y - from.y) * along - place.y;
        nearest = least(nearest, x * x + y * y);
        if (count > 2 && (from.y > place.y) != (to.y > place.y)) {
            inside ^= place.x < from.x + (place.y - from.y) / (to.y - from.y) * (to.x - from.x);
        }
        from = to;
    }
    return inside ? -sqrtf(nearest) : sqrtf(nearest);
}

/* From the distance to the points' shape, the distance to what is painted. */
static float past_edge(const struct pf_paint *paint, float distance) {
    distance -= paint->grow;
    return paint->stroke > 0 ? fabsf(distance) - paint->stroke / 2 : distance;
}

/* How far one can go, well within the shape or well clear of it, before the coverage changes. */
static float leeway_at(const struct pf_paint *paint, float distance, float pixel_size) {
    return most(most(distance - most(paint->glow, 0), -distance) - pixel_size, 0);
}

static float coverage_at(const struct pf_paint *paint, float distance, float pixel_size) {
    const float body = unit(0.5F - distance / pixel_size);
    const float nearness = paint->glow > 0 ? unit(1 - distance / paint->glow) : 0;
    return body + (1 - body) * halo_strength * nearness * nearness * nearness;
}

void pf_paint_shape(struct pf_cell *cell, struct pf_paint paint, const struct pf_point *points,
                    uint32_t count) {
    const float pixel_size = 2 / (float)cell->pixels;
    const float reach = most(paint.grow, 0) + paint.stroke / 2 + paint.glow + 2 * pixel_size;
    struct pf_point low = {INFINITY, INFINITY};
    struct pf_point high = {-INFINITY, -INFINITY};
    for (uint32_t index = 0; index < count; index++) {
        low = (struct pf_point){least(low.x, points[index].x), least(low.y, points[index].y)};
        high = (struct pf_point){most(high.x, points[index].x), most(high.y, points[index].y)};
    }
    const bool has_gradient = paint.near.x != paint.far.x || paint.near.y != paint.far.y;
    const uint32_t right = pixel_at(cell, high.x + reach);
    const uint32_t bottom = pixel_at(cell, high.y + reach);
    for (uint32_t row = pixel_at(cell, low.y - reach); row < bottom; row++) {
        float coverage = 0;
        uint32_t same_pixels = 0;
        for (uint32_t column = pixel_at(cell, low.x - reach); column < right; column++) {
            const struct pf_point place = {middle_of(cell, column), middle_of(cell, row)};
            if (same_pixels > 0) {
                same_pixels--;
            } else {
                const float distance = past_edge(&paint, distance_to(points, count, place));
                coverage = coverage_at(&paint, distance, pixel_size);
                same_pixels = (uint32_t)least(leeway_at(&paint, distance, pixel_size) / pixel_size,
                                              (float)cell->pixels);
            }
            if (coverage > 0) {
                const float along = has_gradient ? along_way(paint.near, paint.far, place) : 0;
                cover(&cell->colors[row * cell->pixels + column],
                      pf_color_mix(paint.color, paint.far_color, along), coverage);
            }
        }
    }
}

void pf_paint_disc(struct pf_cell *cell, struct pf_paint paint, struct pf_point center,
                   float radius) {
    paint.grow += radius;
    pf_paint_shape(cell, paint, &center, 1);
}

void pf_paint_pixels(struct pf_cell *cell, pf_pixel_painter *painter, const void *context) {
    for (uint32_t row = 0; row < cell->pixels; row++) {
        for (uint32_t column = 0; column < cell->pixels; column++) {
            const struct pf_point place = {middle_of(cell, column), middle_of(cell, row)};
            cover(&cell->colors[row * cell->pixels + column], painter(place, context), 1);
        }
    }
}

static uint8_t level(float value) {
    return (uint8_t)(255 * unit(value) + 0.499F);
}

static void store(const struct pf_cell *cell, uint8_t *corner, size_t stride) {
    for (size_t row = 0; row < cell->pixels; row++) {
        for (size_t column = 0; column < cell->pixels; column++) {
            const struct pf_color color = cell->colors[row * cell->pixels + column];
            if (color.alpha > 0) {
                uint8_t *pixel = corner + row * stride + 4 * column;
                pixel[0] = level(color.red / color.alpha);
                pixel[1] = level(color.green / color.alpha);
                pixel[2] = level(color.blue / color.alpha);
                pixel[3] = level(color.alpha);
            }
        }
    }
}

bool pf_paint_sheet(struct pf_canvas *canvas, const struct pf_sheet *sheet, uint32_t pixels,
                    pf_frame_painter *painter) {
    const struct pf_texture texture = {
        .version = 1,
        .width = sheet->columns * pixels,
        .height = sheet->rows * pixels,
    };
    const size_t stride = 4 * (size_t)texture.width;
    const size_t cell_bytes = sizeof(struct pf_color) * pixels * pixels;
    struct pf_cell cell = {pixels, malloc(cell_bytes)};
    uint8_t *rgba = calloc(texture.height, stride);
    bool sent = cell.colors && rgba;
    for (uint32_t frame = 0; sent && frame < sheet->columns * sheet->rows; frame++) {
        const size_t row = frame / sheet->columns;
        const size_t column = frame % sheet->columns;
        memset(cell.colors, 0, cell_bytes);
        painter(&cell, frame);
        store(&cell, rgba + (row * stride + 4 * column) * pixels, stride);
    }
    sent = sent && pf_canvas_texture(canvas, sheet->texture, &texture, rgba);
    free(cell.colors);
    free(rgba);
    return sent;
}

static float lattice(uint32_t column, uint32_t row) {
    uint32_t bits = column * 0x9e3779b1U + row * 0x85ebca6bU;
    bits = (bits ^ (bits >> 15)) * 0xc2b2ae35U;
    return (float)(int32_t)((bits ^ (bits >> 13)) & 0xffff) / 0xffff;
}

static float noise(float x, float y) {
    const int32_t left = (int32_t)x - (x < 0);
    const int32_t top = (int32_t)y - (y < 0);
    const uint32_t column = (uint32_t)left;
    const uint32_t row = (uint32_t)top;
    float across = x - (float)left;
    float down = y - (float)top;
    across *= across * (3 - 2 * across);
    down *= down * (3 - 2 * down);
    const float upper = lattice(column, row) * (1 - across) + lattice(column + 1, row) * across;
    const float lower =
        lattice(column, row + 1) * (1 - across) + lattice(column + 1, row + 1) * across;
    return upper + (lower - upper) * down;
}

float pf_clouds(float x, float y, uint32_t octaves) {
    float sum = 0.5F;
    float weight = 0.55F;
    for (uint32_t octave = 0; octave < octaves; octave++) {
        sum += weight * (noise(x, y) - 0.5F);
        weight *= 0.58F;
        /* Each octave is turned against the last, which hides the lattice. */
        const float turned_x = 1.6F * x - 1.2F * y + 17;
        y = 1.2F * x + 1.6F * y + 5;
        x = turned_x;
    }
    return sum;
}
