/* Paints gloves in a room, as frames of any format, and runs the tracker on them. */
#ifndef TESTS_HANDS_SCENE_H
#define TESTS_HANDS_SCENE_H

#include "sensors/hands/tracker.h"

#include <playfield/kit/random.h>

enum { MOST_THINGS = 8, SCENE_FPS = 30 };

/* A disc of radius half.x, or a box. One of no size is not there. */
struct thing {
    struct pf_vector center;
    struct pf_vector half;
    struct pf_vector blur; /* how far it moves while the shutter is open */
    struct rgb rgb;
    bool is_box;
};

struct scene {
    struct thing things[MOST_THINGS]; /* from back to front */
    struct rgb light;
    float noise_levels;
    struct pf_random random;
    struct pf_video *frame;
    struct tracker *tracker;
    int64_t time_ns;
};

static const struct rgb GLOVE_RED = {200, 32, 38};
static const struct rgb GLOVE_GREEN = {36, 165, 70};

struct scene scene_create(enum pf_video_format format, uint32_t flags, uint32_t width,
                          uint32_t height);
void scene_destroy(struct scene *scene);
size_t scene_frame_bytes(const struct scene *scene);
void scene_paint(struct scene *scene);

/* Paints one frame, and shows it to the tracker that many times. */
void scene_show(struct scene *scene, int32_t frames);

/* In pixels; infinite if the hand is not seen. */
double scene_error(const struct scene *scene, uint32_t hand, struct pf_vector truth);

static inline struct thing disc(double x, double y, double radius, struct rgb rgb) {
    return (struct thing){.center = {x, y}, .half = {radius, radius}, .rgb = rgb};
}

static inline struct thing poster(double x, double y, double width, double height, struct rgb rgb) {
    return (struct thing){
        .center = {x, y}, .half = {width / 2, height / 2}, .rgb = rgb, .is_box = true};
}

#endif
