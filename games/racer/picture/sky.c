/*
 * Paints the backdrop once: a nebula, stars, a planet and the force field at the table's edge. It
 * is all one texture, since a software renderer pays dearly for each layer that fills the screen.
 */
#include "art.h"

#include <stdlib.h>

enum {
    SKY_PIXELS = 1280 * 720,
    CLOUD_STEP = 4, /* the nebula is smooth, so it is worked out for one pixel in this many */
    SKY_SEED = 11,
    STAR_COUNT = 3200,
    BRIGHT_STAR_COUNT = 14,
};

static const double cloud_size_mm = 330;
static const double field_mm = 44;
static const double field_cell_mm = 17;

/* Most of it lies off the table, so that nobody takes it for an object. Lengths are its radii. */
static const struct {
    struct pf_vector place; /* in 0..1 of the table */
    double radius_mm;
    struct pf_vector axis; /* along its rings */
    double tilt;           /* the rings' breadth over their length */
    double inner_ring;
    double outer_ring;
    double air;
} planet = {{0.075, 0.09}, 128, {0.906, -0.423}, 0.27, 1.3, 2.15, 0.2};

struct light {
    float channels[3];
};

struct sky {
    struct pf_vector size_mm;
    double pixel_mm;
    uint32_t width;
    uint32_t height;
    uint8_t *rgba;
    struct pf_random random;
};

static struct light add_light(struct light light, uint32_t rgb, double amount) {
    for (int channel = 0; channel < 3; channel++) {
        light.channels[channel] += (float)(((rgb >> (16 - 8 * channel)) & 0xff) * amount);
    }
    return light;
}

static double clouds(struct pf_vector point, uint32_t octaves) {
    return pf_clouds((float)point.x, (float)point.y, octaves);
}

/* Gas along one diagonal, from teal to rose, with lit filaments and lanes of dust across it. */
static struct light nebula(const struct sky *sky, struct pf_vector place_mm) {
    const struct pf_vector point = pf_scale(place_mm, 1 / cloud_size_mm);
    const struct pf_vector swirl = {clouds(pf_add(point, pf_xy(31, 7)), 3) - 0.5,
                                    clouds(pf_add(point, pf_xy(3, 53)), 3) - 0.5};
    const struct pf_vector swirled = pf_advance(point, swirl, 0.8);
    const double gas = clouds(pf_scale(swirled, 1.5), 7);
    const double dust = clouds(pf_add(pf_scale(swirled, 2.3), pf_xy(71, 19)), 6);
    const double along = place_mm.x / sky->size_mm.x;
    const double aside = place_mm.y / sky->size_mm.y + 0.7 * along - 0.95 + 0.5 * swirl.x;
    const double band = pf_ease(0.62, 0, fabs(aside));
    const double clear = 1 - 0.8 * pf_ease(0.52, 0.78, dust);
    const double thick = pf_ease(0, 0.9, gas + 0.22 * along) * band * clear;
    const double filament = pf_ease(0.09, 0, fabs(dust - 0.48)) * thick;
    const double warm = pf_ease(0.25, 0.8, along + swirl.y);

    struct light light = add_light((struct light){{0}}, palette.night, 1);
    light = add_light(light, 0x1a1470, (0.16 + 0.45 * band) * gas * clear);
    light = add_light(light, 0x9a1a88, (0.36 * thick + 0.2 * filament) * warm);
    light = add_light(light, 0x0870b0, (0.27 * thick + 0.13 * filament) * (1 - warm));
    return add_light(light, 0xd8a0c0, 0.09 * thick * thick * (thick + filament));
}

static uint8_t *pixel_at(const struct sky *sky, uint32_t x, uint32_t y) {
    return &sky->rgba[4 * ((size_t)y * sky->width + x)];
}

static void shine(const struct sky *sky, int32_t x, int32_t y, struct light light) {
    if (x < 0 || y < 0 || x >= (int32_t)sky->width || y >= (int32_t)sky->height) {
        return;
    }
    uint8_t *pixel = pixel_at(sky, (uint32_t)x, (uint32_t)y);
    for (int channel = 0; channel < 3; channel++) {
        pixel[channel] = (uint8_t)pf_min(pixel[channel] + (double)light.channels[channel], 255);
    }
}

static struct light mix_light(struct light from, struct light to, float amount) {
    for (int channel = 0; channel < 3; channel++) {
        from.channels[channel] += (to.channels[channel] - from.channels[channel]) * amount;
    }
    return from;
}

/* Fills a row of pixels from the two rows of samples round it. No sample is near white. */
static void spread_row(struct sky *sky, uint32_t y, const struct light *above, uint32_t columns) {
    const float down = (float)(y % CLOUD_STEP) / CLOUD_STEP;
    for (uint32_t x = 0; x < sky->width; x += CLOUD_STEP, above++) {
        const struct light left = mix_light(above[0], above[columns], down);
        const struct light right = mix_light(above[1], above[columns + 1], down);
        /* Noise of one level hides the bands of a dark gradient. */
        const uint64_t noise = pf_random_bits(&sky->random);
        for (uint32_t step = 0; step < CLOUD_STEP && x + step < sky->width; step++) {
            const float dither = (float)(uint8_t)(noise >> (8 * step)) / 256;
            const struct light light = mix_light(left, right, (float)step / CLOUD_STEP);
            uint8_t *pixel = pixel_at(sky, x + step, y);
            for (int channel = 0; channel < 3; channel++) {
                pixel[channel] = (uint8_t)(light.channels[channel] + dither);
            }
            pixel[3] = 255;
        }
    }
}

static bool paint_nebula(struct sky *sky) {
    const uint32_t columns = sky->width / CLOUD_STEP + 2;
    const uint32_t rows = sky->height / CLOUD_STEP + 2;
    struct light *samples = calloc((size_t)columns * rows, sizeof *samples);
    if (!samples) {
        return false;
    }
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column++) {
            samples[row * columns + column] =
                nebula(sky, pf_scale(pf_xy(column, row), CLOUD_STEP * sky->pixel_mm));
        }
    }
    for (uint32_t y = 0; y < sky->height; y++) {
        spread_row(sky, y, &samples[(size_t)(y / CLOUD_STEP) * columns], columns);
    }
    free(samples);
    return true;
}

static void cover(uint8_t *pixel, struct light light, double amount) {
    for (int channel = 0; channel < 3; channel++) {
        pixel[channel] =
            (uint8_t)pf_min(pf_mix(pixel[channel], light.channels[channel], amount) + 0.5, 255);
    }
}

/* A banded giant, lit as a crescent from the table's middle. `at` is along and across its rings. */
static void paint_globe(uint8_t *pixel, struct pf_vector at) {
    const struct light dark = {{0}};
    const double radius = pf_length(at);
    const double sunward = (0.55 * at.x + 0.83 * at.y) / pf_max(radius, 1e-6);
    const double dawn = 0.12 + 0.88 * pf_ease(-0.5, 1, sunward);
    if (radius > 1) {
        const double air = pf_max(1 - (radius - 1) / planet.air, 0);
        cover(pixel, add_light(dark, 0x4890ff, 1), 0.42 * dawn * air * air * air * air);
    }
    if (radius > 1.005) {
        return;
    }
    const double depth = sqrt(pf_max(1 - radius * radius, 0));
    const double latitude = at.y - planet.tilt * depth;
    const double storm = clouds(pf_xy(3 * at.x + 40, 7 * latitude), 3);
    const double belt = clouds(pf_xy(0.4 * at.x, 8 * latitude + 0.9 * storm), 3);
    const double day = pf_ease(-0.25, 1, sunward * radius - 0.25 * depth);
    const double limb = (1 - depth) * (1 - depth) * (1 - depth);
    struct light light = add_light(dark, 0x060518, 1);
    light = add_light(light, 0x22288c, (0.08 + 0.75 * day) * (0.3 + belt));
    light = add_light(light, 0x9058b0, 0.4 * day * pf_ease(0.45, 0.8, belt));
    light = add_light(light, 0x58a8ff, 0.5 * limb * dawn);
    cover(pixel, light, pf_ease(1.005, 0.995, radius));
}

static void paint_rings(uint8_t *pixel, struct pf_vector at) {
    const double radius = pf_length(pf_xy(at.x, at.y / planet.tilt));
    if (radius < planet.inner_ring || radius > planet.outer_ring) {
        return;
    }
    const double along = (radius - planet.inner_ring) / (planet.outer_ring - planet.inner_ring);
    const double grooves = pf_ease(0.2, 0.8, clouds(pf_xy(9 * along, 3.5), 3));
    const double gap = pf_ease(0.015, 0.05, fabs(along - 0.64));
    const double density = pf_ease(0, 0.1, along) * pf_ease(1, 0.9, along) * gap;
    const struct light light =
        add_light(add_light((struct light){{0}}, 0x3838a0, 1 - along), 0x6a3c98, along);
    cover(pixel, light, density * (0.2 + 0.45 * grooves));
}

static void paint_planet(const struct sky *sky) {
    const struct pf_vector center = {planet.place.x * sky->width, planet.place.y * sky->height};
    const double radius = planet.radius_mm / sky->pixel_mm;
    const uint32_t right = (uint32_t)pf_min(center.x + planet.outer_ring * radius, sky->width);
    const uint32_t bottom = (uint32_t)pf_min(center.y + planet.outer_ring * radius, sky->height);
    for (uint32_t y = 0; y < bottom; y++) {
        for (uint32_t x = 0; x < right; x++) {
            const struct pf_vector offset = pf_scale(pf_subtract(pf_xy(x, y), center), 1 / radius);
            const struct pf_vector at = {pf_dot(planet.axis, offset),
                                         pf_cross(planet.axis, offset)};
            if (at.y < 0) {
                paint_rings(pixel_at(sky, x, y), at);
            }
            if (pf_dot(at, at) < (1 + planet.air) * (1 + planet.air)) {
                paint_globe(pixel_at(sky, x, y), at);
            }
            if (at.y >= 0) {
                paint_rings(pixel_at(sky, x, y), at);
            }
        }
    }
}

/* A honeycomb of light that thickens toward the edge, to show that the edge is a wall. */
static void paint_force_field(const struct sky *sky) {
    const struct light light = add_light((struct light){{0}}, palette.edge, 1);
    for (uint32_t y = 0; y < sky->height; y++) {
        for (uint32_t x = 0; x < sky->width; x++) {
            const struct pf_vector at = pf_scale(pf_xy(x + 0.5, y + 0.5), sky->pixel_mm);
            const double inside =
                pf_min(pf_min(at.x, sky->size_mm.x - at.x), pf_min(at.y, sky->size_mm.y - at.y));
            if (inside >= field_mm) {
                continue;
            }
            const double near = 1 - inside / field_mm;
            const double halo = near * near * near * near;
            const struct pf_vector cell =
                pf_scale(pf_advance(at, sky->size_mm, -0.5), 1 / field_cell_mm);
            const double seam = pf_ease(0.05, 0, hexagon_seam(cell));
            cover(pixel_at(sky, x, y), light, 0.36 * near * near * seam + 0.34 * halo * halo);
        }
    }
}

static void paint_star(struct sky *sky, double brightness, double spike_pixels) {
    static const uint32_t colors[] = {0xffffff, 0xbcd0ff, 0x9db4ff, 0xffe2c4};
    const uint32_t rgb = colors[pf_random_below(&sky->random, 4)];
    const double center_x = pf_random_between(&sky->random, 0, (float)sky->width);
    const double center_y = pf_random_between(&sky->random, 0, (float)sky->height);
    const int32_t reach = 2 + (int32_t)(4 * spike_pixels);
    for (int32_t y = (int32_t)center_y - reach; y <= (int32_t)center_y + reach; y++) {
        for (int32_t x = (int32_t)center_x - reach; x <= (int32_t)center_x + reach; x++) {
            const struct pf_vector offset = {x - center_x, y - center_y};
            double amount = pf_exp(-pf_dot(offset, offset) / (0.4 + 0.5 * brightness));
            if (spike_pixels > 0) {
                const double aside = pf_min(fabs(offset.x), fabs(offset.y));
                const double spike = 0.2 + 0.6 * pf_exp(-aside * aside * 2);
                amount += spike * pf_exp(-pf_length(offset) / spike_pixels);
            }
            shine(sky, x, y, add_light((struct light){{0}}, rgb, amount * brightness));
        }
    }
}

static struct sky sky_of(struct pf_vector size_mm) {
    struct sky sky = {.size_mm = size_mm, .random = {SKY_SEED}};
    sky.pixel_mm = sqrt(size_mm.x * size_mm.y / SKY_PIXELS);
    sky.width = (uint32_t)lround(size_mm.x / sky.pixel_mm);
    sky.height = (uint32_t)lround(size_mm.y / sky.pixel_mm);
    return sky;
}

bool sky_paint(struct sky_picture *picture, struct pf_vector table_size) {
    struct sky sky = sky_of(table_size);
    sky.rgba = calloc((size_t)sky.width * sky.height, 4);
    if (!sky.rgba || !paint_nebula(&sky)) {
        free(sky.rgba);
        return false;
    }
    for (uint32_t star = 0; star < STAR_COUNT; star++) {
        const double rank = pf_random_between(&sky.random, 0, 1);
        paint_star(&sky, 0.14 + 0.7 * pf_exp(-12 * rank), 0);
    }
    for (uint32_t star = 0; star < BRIGHT_STAR_COUNT; star++) {
        paint_star(&sky, 0.8, pf_random_between(&sky.random, 2, 5));
    }
    *picture = (struct sky_picture){sky.rgba, sky.width, sky.height};
    return true;
}

bool sky_send(struct pf_canvas *canvas, struct pf_vector arena_size) {
    struct sky_picture picture;
    if (!sky_paint(&picture, arena_size)) {
        return false;
    }
    struct sky sky = sky_of(arena_size);
    sky.rgba = picture.rgba;
    paint_planet(&sky);
    paint_force_field(&sky);
    const struct pf_texture texture = {.version = 1, .width = sky.width, .height = sky.height};
    const bool sent = pf_canvas_texture(canvas, sheets.sky.texture, &texture, sky.rgba);
    free(sky.rgba);
    return sent;
}
