/* Pictures of markers over clutter, with their true corners and poses, for tests and benchmarks. */
#ifndef TESTS_MARKER_SCENE_H
#define TESTS_MARKER_SCENE_H

#include <playfield/kit/families.h>
#include <playfield/kit/gray.h>
#include <playfield/kit/lens.h>
#include <playfield/kit/pose.h>
#include <playfield/kit/random.h>

enum { SCENE_MARKERS = 7, SCENE_WIDTH_MM = 80 };

enum condition { PLAIN, GRADIENT, SHADOWS, BLUR, MOTION, TILT, FINGER, CONDITION_COUNT };

extern const char *const condition_names[CONDITION_COUNT];

struct scene_marker {
    uint32_t id;
    int finger_side; /* a light disc lies on the middle of this side, or -1 */
    struct pf_pose pose;
};

struct scene {
    const struct pf_family *family;
    double ratio;
    struct pf_lens lens;
    struct pf_random random;
    enum condition condition;
    double blur_px;
    double noise_levels;
    struct scene_marker markers[SCENE_MARKERS];
    uint32_t count;

    float *clutter;
    float *light;
    float *spare;
    uint8_t *pixels;
};

/*
 * Seven markers, 75 to 110 pixels wide at 720p and tilted by 10 to 45 degrees, over 300 shapes. The
 * focal length is 0.8 widths, the blur 0.7 pixels and the noise 2 levels. Change what you like
 * before scene_render. It ends the program if memory runs out.
 */
void scene_init(struct scene *scene, const char *family, uint32_t height, enum condition condition,
                uint64_t seed);
void scene_finish(struct scene *scene);

/* Drawn into the clutter, a marker is in every picture but is not scored. */
void scene_draw_marker(const struct scene *scene, const struct scene_marker *marker, float *levels);

/* With new noise each time. The picture is the scene's. */
struct pf_gray scene_render(struct scene *scene);

/* Only adds new noise to the last picture. */
struct pf_gray scene_expose(struct scene *scene);

/* A pose with the marker's middle at a pixel, tilted from the line of sight about `axis`. */
struct pf_pose scene_pose(const struct scene *scene, struct pf_vector pixel, double width_px,
                          double spin, double tilt, double axis);

struct pf_vector scene_corner(const struct scene *scene, const struct pf_pose *pose, size_t corner);

#endif
