#include "hands_scene.h"

#include <playfield/kit/video.h>

#include <stdlib.h>

enum { HEADER_BYTES = 64, ROW_PADDING = 5, EXPOSURES = 16 };

static const struct rgb WALL = {172, 168, 160};

size_t scene_frame_bytes(const struct scene *scene) {
    const uint32_t last = pf_video_plane_count(scene->frame) - 1;
    const struct pf_video_plane *plane = &scene->frame->planes[last];
    return plane->offset + (size_t)plane->stride * pf_video_plane_rows(scene->frame, last);
}

struct scene scene_create(enum pf_video_format format, uint32_t flags, uint32_t width,
                          uint32_t height) {
    struct pf_video header = {sizeof header, format, flags, width, height};
    uint32_t end = HEADER_BYTES;
    for (uint32_t plane = 0; plane < pf_video_plane_count(&header); plane++) {
        header.planes[plane] =
            (struct pf_video_plane){end, pf_video_row_bytes(&header, plane) + ROW_PADDING};
        end += header.planes[plane].stride * pf_video_plane_rows(&header, plane);
    }
    struct colour colours[HAND_COUNT];
    colour_parse("red", &colours[0]);
    colour_parse("green", &colours[1]);
    const struct scene scene = {
        .light = {1, 1, 1}, .frame = calloc(1, end), .tracker = tracker_create(colours, false)};
    if (!scene.frame || !scene.tracker) {
        abort();
    }
    *scene.frame = header;
    return scene;
}

void scene_destroy(struct scene *scene) {
    free(scene->frame);
    tracker_destroy(scene->tracker);
}

static float coverage(const struct thing *thing, struct pf_vector at) {
    const struct pf_vector from = pf_subtract(at, thing->center);
    if (fabs(from.x) >= thing->half.x + fabs(thing->blur.x) ||
        fabs(from.y) >= thing->half.y + fabs(thing->blur.y)) {
        return 0;
    }
    float covered = 0;
    for (int32_t i = 0; i < EXPOSURES && !thing->is_box; i++) {
        const struct pf_vector then = pf_advance(from, thing->blur, (i + 0.5) / EXPOSURES - 0.5);
        covered += pf_dot(then, then) < thing->half.x * thing->half.x ? 1.0F / EXPOSURES : 0;
    }
    return thing->is_box ? 1 : covered;
}

static uint8_t level(float value) {
    return (uint8_t)(value < 0 ? 0 : value > 255 ? 255 : value + 0.5F);
}

/* Two bytes of `bits` make noise of deviation 1. */
static float noise_of(uint64_t bits) {
    return ((float)(bits & 255) - (float)(bits >> 8 & 255)) / 104.5F;
}

static void put(struct pf_video *frame, uint32_t x, uint32_t y, struct rgb rgb) {
    uint8_t *row = pf_video_writable_row(frame, 0, y);
    const size_t at = x;
    if (frame->format == PF_VIDEO_RGBX) {
        row[4 * at] = level(rgb.red);
        row[4 * at + 1] = level(rgb.green);
        row[4 * at + 2] = level(rgb.blue);
        return;
    }
    const bool is_limited = frame->flags & PF_VIDEO_LIMITED_RANGE;
    const float red = frame->flags & PF_VIDEO_BT709 ? 0.2126F : 0.299F;
    const float blue = frame->flags & PF_VIDEO_BT709 ? 0.0722F : 0.114F;
    const float luma = red * rgb.red + (1 - red - blue) * rgb.green + blue * rgb.blue;
    const float scale = is_limited ? 112.0F / 255 : 0.5F;
    const uint8_t u = level(128 + scale / (1 - blue) * (rgb.blue - luma));
    const uint8_t v = level(128 + scale / (1 - red) * (rgb.red - luma));
    row[frame->format == PF_VIDEO_YUY2 ? 2 * at : at] =
        level(is_limited ? 16 + luma * (219.0F / 255) : luma);
    if (frame->format == PF_VIDEO_YUY2) {
        row[at / 2 * 4 + 1] = u;
        row[at / 2 * 4 + 3] = v;
    } else if (frame->format == PF_VIDEO_NV12) {
        pf_video_writable_row(frame, 1, y / 2)[at / 2 * 2] = u;
        pf_video_writable_row(frame, 1, y / 2)[at / 2 * 2 + 1] = v;
    } else {
        pf_video_writable_row(frame, 1, y / 2)[at / 2] = u;
        pf_video_writable_row(frame, 2, y / 2)[at / 2] = v;
    }
}

void scene_paint(struct scene *scene) {
    for (uint32_t y = 0; y < scene->frame->height; y++) {
        const struct thing *near[MOST_THINGS];
        size_t count = 0;
        for (const struct thing *thing = scene->things; thing < scene->things + MOST_THINGS;
             thing++) {
            if (fabs(y + 0.5 - thing->center.y) < thing->half.y + fabs(thing->blur.y)) {
                near[count++] = thing;
            }
        }
        for (uint32_t x = 0; x < scene->frame->width; x++) {
            struct rgb rgb = WALL;
            for (size_t i = 0; i < count; i++) {
                const float share = coverage(near[i], pf_xy(x + 0.5, y + 0.5));
                if (share > 0) {
                    rgb = rgb_add(rgb_scale(rgb, 1 - share), rgb_scale(near[i]->rgb, share));
                }
            }
            const uint64_t bits = pf_random_bits(&scene->random);
            const float noise = scene->noise_levels;
            put(scene->frame, x, y,
                (struct rgb){rgb.red * scene->light.red + noise * noise_of(bits),
                             rgb.green * scene->light.green + noise * noise_of(bits >> 16),
                             rgb.blue * scene->light.blue + noise * noise_of(bits >> 32)});
        }
    }
}

void scene_show(struct scene *scene, int32_t frames) {
    scene_paint(scene);
    for (int32_t frame = 0; frame < frames; frame++) {
        tracker_process(scene->tracker, scene->frame, scene->time_ns);
        scene->time_ns += PF_SECOND / SCENE_FPS;
    }
}

double scene_error(const struct scene *scene, uint32_t hand, struct pf_vector truth) {
    const struct pf_hand *found = &scene->tracker->hands[hand];
    const struct pf_vector at = {(double)found->x * scene->frame->width,
                                 (double)found->y * scene->frame->height};
    return found->seen ? pf_distance(at, truth) : INFINITY;
}
