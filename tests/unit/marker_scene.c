#include "tests/unit/marker_scene.h"

#include <stdlib.h>
#include <string.h>

enum { SHAPES = 300, BLACK = 30, WHITE = 220, TABLE = 140, FINGER_LEVEL = 200, SUBSAMPLES = 8 };
enum { MOTION_PIXELS = 13, MOST_TAPS = 64 };

static const double paper_share = 0.75; /* from the middle to the paper's edge */
static const double finger_share = 0.115;

const char *const condition_names[CONDITION_COUNT] = {"plain",  "gradient", "shadows", "blur",
                                                      "motion", "tilt",     "finger"};

static double between(struct scene *scene, double low, double high) {
    return pf_random_between(&scene->random, (float)low, (float)high);
}

static size_t pixel_count(const struct scene *scene) {
    return (size_t)scene->lens.width * scene->lens.height;
}

static int within(double place, uint32_t size) {
    return (int)pf_clamp(place, 0, size - 1);
}

/* An ellipse, a rectangle or a thin line, of any grey. */
static void add_shape(struct scene *scene) {
    const struct pf_lens *lens = &scene->lens;
    const double scale = lens->height / 720.0;
    const uint32_t kind = pf_random_below(&scene->random, 3);
    const struct pf_vector middle = {between(scene, 0, lens->width),
                                     between(scene, 0, lens->height)};
    const struct pf_vector along = pf_polar(between(scene, 0, PF_PI), 1);
    const double length = scale * (kind == 2 ? between(scene, 15, 100) : between(scene, 6, 56));
    const double breadth = scale * (kind == 2 ? between(scene, 0.5, 2.5) : between(scene, 6, 50));
    const float level = (float)between(scene, 25, 225);
    const double reach = length + breadth;
    for (int y = within(middle.y - reach, lens->height);
         y <= within(middle.y + reach, lens->height); y++) {
        for (int x = within(middle.x - reach, lens->width);
             x <= within(middle.x + reach, lens->width); x++) {
            const struct pf_vector step = pf_subtract(pf_xy(x, y), middle);
            const struct pf_vector at = {pf_dot(step, along) / length,
                                         pf_cross(step, along) / breadth};
            if (kind == 0 ? pf_dot(at, at) < 1 : fabs(at.x) < 1 && fabs(at.y) < 1) {
                scene->clutter[(size_t)y * lens->width + (size_t)x] = level;
            }
        }
    }
}

struct pf_pose scene_pose(const struct scene *scene, struct pf_vector pixel, double width_px,
                          double spin, double tilt, double axis) {
    const struct pf_vector ray = pf_lens_ray(&scene->lens, pixel);
    const struct pf_vector toward = pf_scale(pf_direction(ray), atan(pf_length(ray)));
    const struct pf_vector hinge = pf_polar(axis, tilt);
    const struct pf_pose turns[] = {
        pf_pose_turn((struct pf_vector3){0, 0, spin}),
        pf_pose_turn((struct pf_vector3){hinge.x, hinge.y, 0}),
        pf_pose_turn((struct pf_vector3){-toward.y, toward.x, 0}),
    };
    struct pf_pose pose = {{{1, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, -1, 0}}};
    for (size_t index = 0; index < 3; index++) {
        pose = pf_pose_chain(&pose, &turns[index]);
    }
    const double depth = scene->lens.focal[0] * SCENE_WIDTH_MM / width_px;
    pose.rows[0][3] = ray.x * depth;
    pose.rows[1][3] = ray.y * depth;
    pose.rows[2][3] = depth;
    return pose;
}

static void place_marker(struct scene *scene, uint32_t index) {
    const double scale = scene->lens.height / 720.0;
    const double column = index % 4;
    const struct pf_vector pixel = {160 + 320 * column + between(scene, -25, 25),
                                    (index < 4 ? 190 : 530) + between(scene, -25, 25)};
    const double degrees =
        scene->condition == TILT ? between(scene, 60, 75) : between(scene, 10, 45);
    const double width_px = scale * between(scene, 75, 110);
    const double spin = between(scene, 0, PF_TURN);
    const double axis = between(scene, 0, PF_TURN);
    const int side = (int)pf_random_below(&scene->random, 4);
    const uint32_t ids = scene->family->id_count;
    scene->markers[index] = (struct scene_marker){
        .id = (scene->markers[0].id + (index > 0 ? index : pf_random_below(&scene->random, ids))) %
              ids,
        .pose =
            scene_pose(scene, pf_scale(pixel, scale), width_px, spin, degrees * PF_PI / 180, axis),
        .finger_side = scene->condition == FINGER ? side : -1,
    };
}

void scene_init(struct scene *scene, const char *family, uint32_t height, enum condition condition,
                uint64_t seed) {
    const uint32_t width = height * 16 / 9;
    *scene = (struct scene){
        .family = pf_family_named(family),
        .ratio = 0.5,
        .lens = {width,
                 height,
                 {0.8 * width, 0.8 * width},
                 {(width - 1) / 2.0, (height - 1) / 2.0}},
        .random = {seed},
        .condition = condition,
        .blur_px = condition == BLUR ? 3 : 0.7,
        .noise_levels = 2,
        .count = SCENE_MARKERS,
        .clutter = calloc((size_t)3 * width * height, sizeof(float)),
        .pixels = malloc((size_t)width * height),
    };
    if (!scene->family || !scene->clutter || !scene->pixels) {
        abort();
    }
    scene->light = scene->clutter + pixel_count(scene);
    scene->spare = scene->light + pixel_count(scene);
    for (size_t index = 0; index < pixel_count(scene); index++) {
        scene->clutter[index] = TABLE;
    }
    for (int shape = 0; shape < SHAPES; shape++) {
        add_shape(scene);
    }
    for (uint32_t index = 0; index < SCENE_MARKERS; index++) {
        place_marker(scene, index);
    }
}

void scene_finish(struct scene *scene) {
    free(scene->clutter);
    free(scene->pixels);
}

static struct pf_vector pixel_of(const struct scene *scene, const struct pf_pose *pose,
                                 size_t corner, double reach_mm) {
    const struct pf_vector3 point = {corner == 1 || corner == 2 ? reach_mm : -reach_mm,
                                     corner < 2 ? reach_mm : -reach_mm, 0};
    return pf_lens_pixel(&scene->lens, pf_pose_ray(pose, point));
}

struct pf_vector scene_corner(const struct scene *scene, const struct pf_pose *pose,
                              size_t corner) {
    return pixel_of(scene, pose, corner, SCENE_WIDTH_MM / 2.0);
}

struct print {
    const struct scene *scene;
    const struct scene_marker *marker;
    struct pf_pose to_marker;
    uint64_t cells;
};

/* In widths from the middle, y down. */
static struct pf_vector place_on(const struct print *print, double x, double y) {
    const struct pf_vector ray = pf_lens_ray(&print->scene->lens, pf_xy(x, y));
    const struct pf_vector3 eye = pf_pose_apply(&print->to_marker, (struct pf_vector3){0, 0, 0});
    const struct pf_vector3 far =
        pf_pose_apply(&print->to_marker, (struct pf_vector3){ray.x, ray.y, 1});
    const double along = eye.z / (eye.z - far.z);
    return pf_scale(pf_xy(pf_mix(eye.x, far.x, along), -pf_mix(eye.y, far.y, along)),
                    1.0 / SCENE_WIDTH_MM);
}

static float level_at(const struct print *print, struct pf_vector at, float behind) {
    static const struct pf_vector middles[4] = {{0, -0.5}, {0.5, 0}, {0, 0.5}, {-0.5, 0}};
    const int finger = print->marker->finger_side;
    const double out = pf_max(fabs(at.x), fabs(at.y));
    const double ratio = pf_family_ratio(print->scene->family, print->scene->ratio);
    if (finger >= 0 && pf_distance(at, middles[finger]) < finger_share) {
        return FINGER_LEVEL;
    }
    if (out >= ratio / 2) {
        return out < 0.5 ? BLACK : out < paper_share ? WHITE : behind;
    }
    const uint32_t side = print->scene->family->side;
    const uint32_t cell =
        (uint32_t)((at.y / ratio + 0.5) * side) * side + (uint32_t)((at.x / ratio + 0.5) * side);
    return print->cells >> cell & 1 ? BLACK : WHITE;
}

/* The subsamples all differ in x and in y, so that an upright edge is placed as finely as any. */
static float shade_pixel(const struct print *print, int x, int y, float behind) {
    const struct pf_vector first = place_on(print, x - 0.5, y - 0.5);
    const struct pf_vector right = pf_subtract(place_on(print, x + 0.5, y - 0.5), first);
    const struct pf_vector down = pf_subtract(place_on(print, x - 0.5, y + 0.5), first);
    const float level = level_at(print, first, behind);
    if (level == level_at(print, pf_add(first, right), behind) &&
        level == level_at(print, pf_add(first, down), behind) &&
        level == level_at(print, pf_add(first, pf_add(right, down)), behind)) {
        return level;
    }
    float sum = 0;
    for (int row = 0; row < SUBSAMPLES; row++) {
        for (int column = 0; column < SUBSAMPLES; column++) {
            const double across = (column + (row + 0.5) / SUBSAMPLES) / SUBSAMPLES;
            const double along = (row + (column + 0.5) / SUBSAMPLES) / SUBSAMPLES;
            sum +=
                level_at(print, pf_advance(pf_advance(first, right, across), down, along), behind);
        }
    }
    return sum / (SUBSAMPLES * SUBSAMPLES);
}

void scene_draw_marker(const struct scene *scene, const struct scene_marker *marker,
                       float *levels) {
    const struct print print = {scene, marker, pf_pose_invert(&marker->pose),
                                pf_family_cells(scene->family, marker->id)};
    struct pf_vector low = {INFINITY, INFINITY};
    struct pf_vector high = {-INFINITY, -INFINITY};
    for (size_t corner = 0; corner < 4; corner++) {
        const struct pf_vector at =
            pixel_of(scene, &marker->pose, corner, SCENE_WIDTH_MM * paper_share);
        low = pf_xy(pf_min(low.x, at.x), pf_min(low.y, at.y));
        high = pf_xy(pf_max(high.x, at.x + 1), pf_max(high.y, at.y + 1));
    }
    const uint32_t width = scene->lens.width;
    for (int y = within(low.y, scene->lens.height); y <= within(high.y, scene->lens.height); y++) {
        for (int x = within(low.x, width); x <= within(high.x, width); x++) {
            float *pixel = &levels[(size_t)y * width + (size_t)x];
            *pixel = shade_pixel(&print, x, y, *pixel);
        }
    }
}

static void light_unevenly(struct scene *scene) {
    const uint32_t width = scene->lens.width;
    const double period = between(scene, 0.12, 0.25) * width;
    for (uint32_t y = 0; y < scene->lens.height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            const double shadow = fmod(x + y, period) < period / 2 ? 0.35 : 1;
            const double gain =
                scene->condition == SHADOWS ? shadow : pf_mix(0.15, 1.1, (double)x / width);
            scene->light[(size_t)y * width + x] *= (float)gain;
        }
    }
}

/* Adds a share of the light, shifted; what lies past the rim repeats it. */
static void add_shifted(struct scene *scene, int right, int down, float share) {
    const int width = (int)scene->lens.width;
    for (int y = 0; y < (int)scene->lens.height; y++) {
        const float *from =
            scene->light + (size_t)within(y + down, scene->lens.height) * (size_t)width;
        float *to = scene->spare + (size_t)y * (size_t)width;
        for (int x = 0; x < width; x++) {
            const int source = x + right < 0 ? 0 : x + right;
            to[x] += share * from[source < width ? source : width - 1];
        }
    }
}

static void smear(struct scene *scene, struct pf_vector step, const float *weights, int reach) {
    float total = 0;
    for (int tap = -reach; tap <= reach; tap++) {
        total += weights[abs(tap)];
    }
    memset(scene->spare, 0, pixel_count(scene) * sizeof(float));
    for (int tap = -reach; tap <= reach; tap++) {
        add_shifted(scene, (int)lround(tap * step.x), (int)lround(tap * step.y),
                    weights[abs(tap)] / total);
    }
    memcpy(scene->light, scene->spare, pixel_count(scene) * sizeof(float));
}

static void blur(struct scene *scene) {
    float weights[MOST_TAPS];
    const int reach = (int)ceil(2.8 * scene->blur_px);
    for (int tap = 0; tap < MOST_TAPS; tap++) {
        weights[tap] = (float)exp(-tap * tap / (2 * scene->blur_px * scene->blur_px));
    }
    smear(scene, pf_xy(1, 0), weights, reach);
    smear(scene, pf_xy(0, 1), weights, reach);
    if (scene->condition == MOTION) {
        for (int tap = 0; tap < MOST_TAPS; tap++) {
            weights[tap] = 1;
        }
        smear(scene, pf_polar(between(scene, 0, PF_PI), 1), weights, MOTION_PIXELS / 2);
    }
}

struct pf_gray scene_render(struct scene *scene) {
    memcpy(scene->light, scene->clutter, pixel_count(scene) * sizeof(float));
    for (uint32_t index = 0; index < scene->count; index++) {
        scene_draw_marker(scene, &scene->markers[index], scene->light);
    }
    if (scene->condition == GRADIENT || scene->condition == SHADOWS) {
        light_unevenly(scene);
    }
    blur(scene);
    return scene_expose(scene);
}

/* The sum of four bytes is near enough to normal, with a deviation of 147.8. */
struct pf_gray scene_expose(struct scene *scene) {
    const float scale = (float)(scene->noise_levels / 147.8);
    for (size_t index = 0; index < pixel_count(scene); index++) {
        const uint32_t bits = (uint32_t)pf_random_bits(&scene->random);
        const uint32_t sum = (bits & 255) + (bits >> 8 & 255) + (bits >> 16 & 255) + (bits >> 24);
        const float level = scene->light[index] + scale * ((float)sum - 510) + 0.5F;
        scene->pixels[index] = (uint8_t)pf_clamp(level, 0, 255);
    }
    return (struct pf_gray){scene->pixels, scene->lens.width, scene->lens.width,
                            scene->lens.height};
}
