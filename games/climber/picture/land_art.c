/* The sky, the land behind the cliff, and the grass at its foot and on its top. */
#include "art.h"

#include <stdlib.h>
#include <string.h>

enum { LAND_COLUMNS = 1280, LAND_ROWS = 256, RANGE_STEPS = 320, PINES = 380, SKY_STOPS = 4 };

struct land {
    uint8_t rgba[LAND_ROWS][LAND_COLUMNS][4];
};

/* From the zenith down, at even times from morning to night. */
static const uint32_t skies[][SKY_STOPS] = {
    {0x74aede, 0xa9d0ea, 0xe4e6df, 0xffe6bd}, {0x3d8bdc, 0x74b7ee, 0xb3dcf5, 0xe2f1f7},
    {0x123f9e, 0x2a6fd0, 0x62aaea, 0xbcdff5}, {0x22418f, 0x5875bd, 0xd6a9a0, 0xffdc96},
    {0x26276b, 0x83478f, 0xf2766b, 0xffc462}, {0x070b2b, 0x171c52, 0x4a3478, 0xd9706b},
};

struct range {
    uint32_t rock_rgb;
    uint32_t shade_rgb;
    uint32_t haze_rgb;
    double snow_line; /* as a share of the texture's height */
    double peaks;     /* across the texture */
    double height;
};

/* `place` runs from 0 to 1 each way. */
typedef struct pf_color strip_painter(struct pf_vector place);

static bool send_land(struct pf_canvas *canvas, uint32_t id, struct land *land) {
    const struct pf_texture texture = {.version = 1, .width = LAND_COLUMNS, .height = LAND_ROWS};
    const bool sent = pf_canvas_texture(canvas, id, &texture, (const uint8_t *)land->rgba);
    memset(land, 0, sizeof *land);
    return sent;
}

static bool send_strip(struct pf_canvas *canvas, uint32_t id, struct pf_texture texture,
                       strip_painter *painter, struct land *room) {
    uint8_t *rgba = (uint8_t *)room->rgba;
    for (size_t row = 0; row < texture.height; row++) {
        for (size_t column = 0; column < texture.width; column++) {
            const struct pf_vector place = {(double)column / (texture.width - 1),
                                            (double)row / (texture.height - 1)};
            store_pixel(rgba + 4 * (row * texture.width + column), painter(place));
        }
    }
    texture.version = 1;
    return pf_canvas_texture(canvas, id, &texture, rgba);
}

static struct pf_color sky_stop(const uint32_t stops[SKY_STOPS], double down) {
    const double along = down * (SKY_STOPS - 1.001);
    const size_t stop = (size_t)along;
    return pf_color_mix(pf_color_hex(stops[stop]), pf_color_hex(stops[stop + 1]),
                        (float)(along - (double)stop));
}

static struct pf_color sky_pixel(struct pf_vector place) {
    const size_t count = PF_COUNT(skies);
    const double along = place.x * ((double)count - 1.001);
    const size_t time = (size_t)along;
    return pf_color_mix(sky_stop(skies[time], place.y), sky_stop(skies[time + 1], place.y),
                        (float)(along - (double)time));
}

/* Sharp crests, each scale on the flanks of the last. */
static double crests(double x, double y) {
    double sum = 0;
    double weight = 0.62;
    for (int octave = 0; octave < 4; octave++) {
        const double crest = 1 - fabs(clouds(x, y, 1) - 0.5) * 3.6;
        sum += weight * crest * crest;
        weight *= 0.24 + 0.2 * crest;
        const double turned = 1.7 * x - 1.2 * y + 9;
        y = 1.2 * x + 1.7 * y + 3;
        x = turned;
    }
    return sum;
}

static struct pf_color slope_color(const struct range *range, double height, struct pf_vector slope,
                                   double depth) {
    const double sun = pf_ease(-0.55, 0.55, slope.x);
    const double snow =
        pf_ease(-0.03, 0.03, height - range->snow_line - 0.09 * pf_length(slope) + 0.1);
    const struct pf_color lit =
        pf_color_mix(pf_color_hex(range->rock_rgb), pf_color_hex(0xfffaf0), (float)snow);
    const struct pf_color shade =
        pf_color_mix(pf_color_hex(range->shade_rgb), pf_color_hex(0x9db4dc), (float)snow);
    return pf_color_mix(pf_color_mix(shade, lit, (float)sun), pf_color_hex(range->haze_rgb),
                        (float)(0.1 + 0.3 * depth));
}

/* The finest crests are twenty steps deep, so every other step is enough. */
static void survey_slice(double x, double heights[RANGE_STEPS + 1]) {
    for (size_t step = 0; step <= RANGE_STEPS; step += 2) {
        const double depth = (double)step / RANGE_STEPS;
        heights[step] = crests(x, 1.7 * depth) * pf_ease(-0.25, 0.6, depth);
    }
    for (size_t step = 1; step < RANGE_STEPS; step += 2) {
        heights[step] = (heights[step - 1] + heights[step + 1]) / 2;
    }
}

/* Each column is a slice of terrain, drawn from the front to the back. */
static void paint_range(struct land *land, const struct range *range) {
    const struct pf_color haze = pf_color_hex(range->haze_rgb);
    double before[RANGE_STEPS] = {0};
    for (int column = -1; column < LAND_COLUMNS; column++) {
        const double x = range->peaks * column / LAND_COLUMNS + 3 * range->peaks;
        double heights[RANGE_STEPS + 1];
        survey_slice(x, heights);
        double covered = 0;
        double last = 0;
        for (size_t step = 0; step < RANGE_STEPS; step++) {
            const double depth = (double)step / RANGE_STEPS;
            const double height = range->height * heights[step];
            const struct pf_vector slope = {(height - before[step]) * LAND_ROWS,
                                            (height - last) * RANGE_STEPS / 3};
            before[step] = height;
            last = height;
            const double top = pf_min(height + 0.27 * depth, 0.99) * LAND_ROWS;
            if (column < 0 || top <= covered) {
                continue;
            }
            const struct pf_color color = slope_color(range, height, slope, depth);
            for (size_t up = (size_t)covered; (double)up < top; up++) {
                struct pf_color hazy =
                    pf_color_mix(color, haze, (float)pf_ease(0.62, 0.02, (double)up / LAND_ROWS));
                hazy.alpha = (float)(top - (double)up);
                store_pixel(land->rgba[LAND_ROWS - 1 - up][column], hazy);
            }
            covered = top;
        }
    }
}

static void cover_pixel(uint8_t *pixel, struct pf_color color, double coverage) {
    const struct pf_color under = {(float)pixel[0] / 255, (float)pixel[1] / 255,
                                   (float)pixel[2] / 255, (float)pixel[3] / 255};
    const double alpha = pf_mix(under.alpha, 1, coverage);
    struct pf_color mixed = pf_color_mix(under, color, (float)(coverage / (alpha + 1e-6)));
    mixed.alpha = (float)alpha;
    store_pixel(pixel, mixed);
}

static void paint_pine(struct land *land, struct pf_vector tip, double height,
                       struct pf_color color) {
    for (size_t row = (size_t)tip.y + 1; row < LAND_ROWS && (double)row < tip.y + height; row++) {
        const double down = (double)row - tip.y;
        const double tier = fmod(down * 9 / height + tip.x, 1);
        const double half = down * (0.15 + 0.1 * tier) + 1.6 * chance(row, (uint64_t)tip.x);
        const struct pf_color foot = pf_color_hex(palette.forest_foot);
        const float mist = (float)pf_ease(0.5, 0.98, (double)row / LAND_ROWS);
        const size_t end = (size_t)pf_clamp(tip.x + half + 1, 0, LAND_COLUMNS);
        for (size_t column = (size_t)pf_max(tip.x - half, 0); column < end; column++) {
            const double aside = (double)column - tip.x;
            const double light = 0.8 + 0.3 * tier - 0.3 * aside / half + 0.15 * chance(row, column);
            const struct pf_color misty = pf_color_mix(scale_color(color, light), foot, mist);
            cover_pixel(land->rgba[row][column], misty, pf_clamp(half - fabs(aside), 0, 1));
        }
    }
}

static void paint_forest(struct land *land) {
    for (size_t row = LAND_ROWS * 5 / 8; row < LAND_ROWS; row++) {
        for (size_t column = 0; column < LAND_COLUMNS; column++) {
            store_pixel(land->rgba[row][column], pf_color_hex(palette.forest_foot));
        }
    }
    for (uint32_t pine = 0; pine < PINES; pine++) {
        const double near = (double)pine / PINES;
        const double x = LAND_COLUMNS * chance(pine, 1);
        const double y = 75 * clouds(x / 190, 4, 2) + 85 * near + 26 * chance(pine, 2) - 12;
        const struct pf_color green =
            pf_color_mix(pf_color_hex(0x2c6350), pf_color_hex(0x5c8f45), (float)chance(pine, 3));
        paint_pine(land, pf_xy(x, pf_max(y, 1)), 105 + 45 * chance(pine, 4),
                   pf_color_mix(pf_color_hex(0x7fa9a5), green, (float)pf_ease(-0.3, 0.6, near)));
    }
}

static double cloud_density(struct pf_vector place, double seed) {
    const double lumps = clouds(3.2 * place.x + seed, 2 * place.y, 5) - 0.5;
    const double flat = place.y > 0.3 ? 2.2 * (place.y - 0.3) : 0.85 * (place.y - 0.3);
    return 0.66 - pf_length(pf_xy(place.x, flat)) + 0.62 * lumps;
}

static struct pf_color cloud_pixel(struct pf_point point, const void *user) {
    const double seed = 11.0 * *(const uint32_t *)user;
    const struct pf_vector place = {point.x, point.y};
    const double density = cloud_density(place, seed);
    if (density <= 0) {
        return (struct pf_color){0};
    }
    const double toward_sun = cloud_density(pf_add(place, pf_xy(-0.05, -0.13)), seed);
    const double shade = pf_ease(-0.12, 0.3, toward_sun - density + 0.14 * place.y);
    struct pf_color color =
        pf_color_mix(pf_color_hex(palette.white), pf_color_hex(0xb1c1df), (float)shade);
    color.alpha = (float)(pf_ease(0, 0.17, density) * pf_ease(1, 0.85, pf_length(place)));
    return color;
}

static void paint_cloud(struct pf_cell *cell, uint32_t frame) {
    pf_paint_pixels(cell, cloud_pixel, &frame);
}

static struct pf_color grass(struct pf_vector metres_in) {
    const double blades = clouds(70 * metres_in.x + 9 * metres_in.y, 11 * metres_in.y, 2);
    const double patches = clouds(1.6 * metres_in.x, 5 * metres_in.y, 3);
    return pf_color_mix(pf_color_hex(0x35682a), pf_color_hex(0xa6c653),
                        (float)pf_clamp(0.8 * blades + patches - 0.4, 0, 1));
}

static double blade_tips(double x) {
    return 0.1 * clouds(60 * x, 0.5, 2) + 0.07 * clouds(3 * x, 7, 2);
}

/* 6 m by 1.2. */
static struct pf_color meadow_pixel(struct pf_vector place) {
    const struct pf_vector at = {6 * place.x, 1.2 * place.y};
    struct pf_color color =
        pf_color_mix(grass(at), pf_color_hex(palette.meadow_foot), (float)pf_ease(0.2, 1, place.y));
    color.alpha = (float)pf_ease(0, 0.02, at.y - blade_tips(at.x + 0.2 * at.y));
    return color;
}

/* 4.8 m by 0.5: grass that hangs over earth, and the shadow of both. */
static struct pf_color turf_pixel(struct pf_vector place) {
    const struct pf_vector at = {4.8 * place.x, 0.5 * place.y};
    const double end = pf_ease(0.16, 0, pf_min(at.x, 4.8 - at.x));
    const double top = blade_tips(at.x + 0.2 * at.y) + 0.13 * end * end;
    const double fringe = 0.12 + 1.2 * blade_tips(at.x + 20) - 0.03 * end;
    const double earth = fringe + (0.09 * clouds(9 * at.x, 3, 3) - 0.01) * (1 - end);
    struct pf_color color = scale_color(grass(at), 1.2 - 1.6 * at.y);
    color = pf_color_mix(color, pf_color_hex(0x3d2c1e), (float)pf_ease(-0.01, 0.01, at.y - fringe));
    const double shadow =
        0.55 * pf_ease(0.5, 0.25, at.y) * pf_ease(0.1, 0.4, pf_min(at.x, 4.8 - at.x));
    color =
        pf_color_mix(color, pf_tint(palette.ink, shadow), (float)pf_ease(0, 0.015, at.y - earth));
    color.alpha *= (float)pf_ease(0, 0.02, at.y - top);
    return color;
}

bool paint_land(struct pf_canvas *canvas) {
    const struct range peaks = {0xa9a2ad, 0x5d6f9e, palette.peaks_foot, 0.4, 4.4, 0.8};
    const struct range hills = {0x7ba374, 0x3f6a78, palette.hills_foot, 9, 3.7, 0.62};
    struct land *land = calloc(1, sizeof *land);
    if (!land) {
        return false;
    }
    paint_range(land, &peaks);
    bool sent = send_land(canvas, TEXTURE_PEAKS, land);
    paint_range(land, &hills);
    sent &= send_land(canvas, TEXTURE_HILLS, land);
    paint_forest(land);
    sent &= send_land(canvas, TEXTURE_FOREST, land);
    sent &= send_strip(canvas, TEXTURE_SKY,
                       (struct pf_texture){.width = SKY_COLUMNS, .height = 128}, sky_pixel, land);
    sent &= send_strip(canvas, TEXTURE_MEADOW, (struct pf_texture){.width = 960, .height = 192},
                       meadow_pixel, land);
    sent &= send_strip(canvas, TEXTURE_TURF, (struct pf_texture){.width = 864, .height = 90},
                       turf_pixel, land);
    free(land);
    return sent && pf_paint_sheet(canvas, &cloud_sheet, 192, paint_cloud);
}
