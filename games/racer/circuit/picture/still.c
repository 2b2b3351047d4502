/*
 * A track that is shown whole never moves, so its ground is painted once, with the sky bent as
 * glass.frag bends it. The renderer then only copies it. Animated tiles are left to tiles.c.
 */
#include "scenery.h"

#include <stdlib.h>

enum { STILL_PIXELS = 1920 * 1080, MOST_SAMPLES = 4 };

/* As in glass.frag. */
static const struct {
    double bend;
    double gain;
    double full_slope;
    double gleam;
    float gleam_color[3];
} glass = {0.075, 1.7, 0.08, 0.3, {0.55F, 0.7F, 1}};

/* In 0..1, with alpha multiplied in. */
struct light {
    float channels[4];
};

struct easel {
    const struct scenery *scenery;
    const struct sky_picture *sky;
    struct sky_picture picture;
    struct pf_color tint;
    double pixels_a_mm;
    bool is_glass;
};

/* A piece, in the picture's pixels. */
struct stamp {
    const struct pf_map_image *image;
    struct pf_map_region region;
    struct pf_vector corner;
    struct pf_vector to_column; /* a step's dot product with it is in the image's columns */
    struct pf_vector to_row;
    uint32_t samples;           /* across and down each pixel */
    struct pf_vector spacing;   /* of those, in texels */
    struct pf_vector rightward; /* to_column and to_row, of length 1 */
    struct pf_vector downward;
};

static struct light sample(const struct stamp *stamp, struct pf_vector texel) {
    const struct pf_map_region region = stamp->region;
    const double across = stamp->spacing.x;
    const double down = stamp->spacing.y;
    const double first = (1.0 - stamp->samples) / 2;
    uint32_t sums[4] = {0};
    for (uint32_t y = 0; y < stamp->samples; y++) {
        const size_t row = (size_t)pf_clamp(texel.y + (first + y) * down, 0, region.height - 1);
        const uint8_t *line = &stamp->image->rgba[4 * (region.y + row) * stamp->image->width];
        for (uint32_t x = 0; x < stamp->samples; x++) {
            const size_t column =
                (size_t)pf_clamp(texel.x + (first + x) * across, 0, region.width - 1);
            const uint8_t *rgba = &line[4 * (region.x + column)];
            const uint32_t alpha = rgba[3];
            sums[0] += alpha * rgba[0];
            sums[1] += alpha * rgba[1];
            sums[2] += alpha * rgba[2];
            sums[3] += alpha * 255;
        }
    }
    const float scale = 1.0F / (float)(255 * 255 * stamp->samples * stamp->samples);
    return (struct light){{(float)sums[0] * scale, (float)sums[1] * scale, (float)sums[2] * scale,
                           (float)sums[3] * scale}};
}

static struct light bent_sky(const struct easel *easel, const struct stamp *stamp,
                             struct pf_vector pixel, struct light normal) {
    const struct sky_picture *sky = easel->sky;
    const float alpha = normal.channels[3];
    const struct pf_vector slope =
        pf_advance(pf_scale(stamp->rightward, 2 * normal.channels[0] / alpha - 1), stamp->downward,
                   1 - 2 * normal.channels[1] / alpha);
    const struct pf_vector at =
        pf_advance(pf_scale(pixel, (double)sky->width / easel->picture.width), slope,
                   -glass.bend * sky->width);
    const uint8_t *rgba = &sky->rgba[4 * ((size_t)pf_clamp(at.y, 0, sky->height - 1) * sky->width +
                                          (size_t)pf_clamp(at.x, 0, sky->width - 1))];
    const double gain = pf_mix(1, glass.gain, pf_min(pf_length(slope) / glass.full_slope, 1));
    const double gleam = glass.gleam * pf_max(pf_dot(slope, pf_xy(0.7, -0.7)), 0);
    for (size_t channel = 0; channel < 3; channel++) {
        const double light = gain * rgba[channel] / 255 + gleam * glass.gleam_color[channel];
        normal.channels[channel] = alpha * (float)pf_min(light, 1);
    }
    return normal;
}

static uint8_t level_of(float value) {
    const float raised = value + 0.5F;
    return raised < 255 ? (uint8_t)raised : 255;
}

/* The picture's own alpha is not multiplied in. */
static void cover(uint8_t *pixel, struct light light, struct pf_color tint) {
    const float tints[] = {tint.red, tint.green, tint.blue};
    const float kept = (float)pixel[3] / 255 * (1 - light.channels[3] * tint.alpha);
    const float alpha = kept + light.channels[3] * tint.alpha;
    const float scale = alpha > 0 ? 1 / alpha : 0;
    for (size_t channel = 0; channel < 3; channel++) {
        const float added = 255 * light.channels[channel] * tints[channel] * tint.alpha;
        pixel[channel] = level_of((added + kept * (float)pixel[channel]) * scale);
    }
    pixel[3] = level_of(255 * alpha);
}

static void paint_pixel(const struct easel *easel, const struct stamp *stamp, size_t x, size_t y,
                        struct pf_color tint) {
    const struct pf_vector pixel = {(double)x + 0.5, (double)y + 0.5};
    const struct pf_vector step = pf_subtract(pixel, stamp->corner);
    const struct pf_vector texel = {pf_dot(step, stamp->to_column), pf_dot(step, stamp->to_row)};
    if (!(texel.x >= 0 && texel.x < stamp->region.width && texel.y >= 0 &&
          texel.y < stamp->region.height)) {
        return;
    }
    const struct light light = sample(stamp, texel);
    if (light.channels[3] > 0) {
        cover(&easel->picture.rgba[4 * (y * easel->picture.width + x)],
              easel->is_glass ? bent_sky(easel, stamp, pixel, light) : light, tint);
    }
}

static struct pf_box box_of_trim(struct pf_rect trim, struct pf_vector corner,
                                 struct pf_vector across, struct pf_vector down) {
    const struct pf_vector start = pf_advance(pf_advance(corner, across, trim.x), down, trim.y);
    const struct pf_vector right = pf_advance(start, across, trim.width);
    const struct pf_box box = pf_box_around(start, pf_advance(right, down, trim.height), 0);
    return pf_box_with(pf_box_with(box, right), pf_advance(start, down, trim.height));
}

static void paint_piece(const struct pf_map_piece *piece, void *user) {
    const struct easel *easel = user;
    const struct track *track = easel->scenery->track;
    const struct pf_vector across = pf_scale(piece->across, track->scale * easel->pixels_a_mm);
    const struct pf_vector down = pf_scale(piece->down, track->scale * easel->pixels_a_mm);
    const double area = pf_cross(across, down);
    if (area == 0 || (!easel->is_glass && piece_moves(easel->scenery, piece))) {
        return;
    }
    struct stamp stamp = {
        .image = &track->map->images[piece->region.image],
        .region = piece->region,
        /* A hair off, so that a pixel on the seam of two tiles belongs to one of them. */
        .corner =
            pf_advance(pf_xy(1e-4, 1e-4), track_place(track, piece->corner), easel->pixels_a_mm),
        .to_column = pf_scale(pf_xy(down.y, -down.x), piece->region.width / area),
        .to_row = pf_scale(pf_xy(-across.y, across.x), piece->region.height / area),
    };
    stamp.samples = (uint32_t)pf_clamp(ceil(pf_length(stamp.to_column)), 1, MOST_SAMPLES);
    stamp.spacing =
        pf_xy(pf_length(stamp.to_column) / stamp.samples, pf_length(stamp.to_row) / stamp.samples);
    stamp.rightward = pf_direction(stamp.to_column);
    stamp.downward = pf_direction(stamp.to_row);
    const struct pf_box box =
        box_of_trim(piece_trim(easel->scenery, piece), stamp.corner, across, down);
    const struct pf_color tint = pf_color_fade(easel->tint, piece->opacity);
    const size_t right = (size_t)pf_clamp(box.high.x + 1, 0, easel->picture.width);
    const size_t bottom = (size_t)pf_clamp(box.high.y + 1, 0, easel->picture.height);
    for (size_t y = (size_t)pf_clamp(box.low.y, 0, easel->picture.height); y < bottom; y++) {
        for (size_t x = (size_t)pf_clamp(box.low.x, 0, easel->picture.width); x < right; x++) {
            paint_pixel(easel, &stamp, x, y, tint);
        }
    }
}

static void paint_layers(struct easel *easel, bool glass_layers) {
    const struct track *track = easel->scenery->track;
    const struct pf_map_sight sight = {.area = {track->origin, track_pixel(track, track->size)},
                                       .has_parallax = true};
    easel->is_glass = glass_layers;
    for (uint32_t index = 0; index < track->map->layer_count; index++) {
        const struct pf_map_layer *layer = &track->map->layers[index];
        const bool is_glass = track->roles[index] == ROLE_NORMAL;
        const bool is_ground = layer->visible && !is_glass && track->roles[index] != ROLE_ABOVE;
        easel->tint = is_glass ? pf_tint(palette.white, 1) : layer->tint;
        if (glass_layers ? is_glass : is_ground) {
            pf_map_visit(track->map, layer, &sight, paint_piece, easel);
        }
    }
}

bool still_send(const struct scenery *scenery, struct pf_canvas *canvas,
                const struct sky_picture *sky) {
    const struct pf_vector size = scenery->track->size;
    struct easel easel = {.scenery = scenery, .sky = sky};
    easel.pixels_a_mm = sqrt(STILL_PIXELS / (size.x * size.y));
    easel.picture.width = (uint32_t)lround(size.x * easel.pixels_a_mm);
    easel.picture.height = (uint32_t)lround(size.y * easel.pixels_a_mm);
    easel.picture.rgba = calloc((size_t)easel.picture.width * easel.picture.height, 4);
    if (!easel.picture.rgba) {
        return false;
    }
    if (sky) {
        paint_layers(&easel, true);
    }
    paint_layers(&easel, false);
    const struct pf_texture texture = {
        .version = 1, .width = easel.picture.width, .height = easel.picture.height};
    const bool sent = pf_canvas_texture(canvas, ASSET_STILL, &texture, easel.picture.rgba);
    free(easel.picture.rgba);
    return sent;
}
