#include "landmarks.h"

#include <math.h>

enum {
    STEPS_ACROSS = 320,
    SEARCH_STEPS = 40,
    /* A rise is measured over this many steps each way, and its sharpness over the next. */
    RISE_STEPS = 2,
    WIDE_STEPS = 6,
    /* The levels across an edge are means of so many samples to each side, along it. */
    ALONG_STEPS = 2,
    LEAST_LANDMARKS = 8,
};

static const struct {
    float least_rise_levels;
    float least_contrast;
    float sharp_part; /* of the wide rise, which a hot spot's gentle flank does not reach */
    float faded_part; /* of its rise or its contrast, down to which an edge is still itself */
    float noise_levels;
    float least_span; /* of the frame; what is smaller may be an object that was learnt */
    double rim_part;  /* of the screen, on each side */
} TUNING = {
    .least_rise_levels = 8,
    .least_contrast = 0.12F,
    .sharp_part = 0.6F,
    .faded_part = 0.45F,
    .noise_levels = 3,
    .least_span = 0.5F,
    .rim_part = 0.02,
};

/* The levels along a landmark's normal, a step apart. The landmark is at MIDDLE. */
enum { MIDDLE = SEARCH_STEPS + RISE_STEPS + 1, PROFILE_LENGTH = 2 * MIDDLE + 1 };

struct slope {
    float x;
    float y;
};

float landmark_step_pixels(const struct frame_format *format) {
    return fmaxf((float)format->width / STEPS_ACROSS, 1);
}

/* Beyond the frame, its border goes on. */
static float level_at(const struct landmark_image *image, float x, float y) {
    const int32_t column = clamp_int((int32_t)x, 0, (int32_t)image->format.width - 1);
    const int32_t row = clamp_int((int32_t)y, 0, (int32_t)image->format.height - 1);
    const uint8_t value = picture_row(image->picture, (uint32_t)row)[column];
    return (float)max_int(value - image->format.black, 0);
}

static void read_profile(const struct landmark *landmark, const struct landmark_image *image,
                         int32_t reach, float *profile) {
    const float step = landmark_step_pixels(&image->format);
    const float x = landmark->x * (float)image->format.width;
    const float y = landmark->y * (float)image->format.height;
    const struct slope normal = {landmark->normal_x * step, landmark->normal_y * step};
    const float samples = 2 * ALONG_STEPS + 1;
    for (int32_t at = -reach; at <= reach; at++) {
        float sum = 0;
        for (int32_t side = -ALONG_STEPS; side <= ALONG_STEPS; side++) {
            /* Staggered, so that an edge which lies between two steps shows where. */
            const float along = (float)side;
            const float across = (float)at + along / samples;
            sum += level_at(image, x + across * normal.x - along * normal.y,
                            y + across * normal.y + along * normal.x);
        }
        profile[MIDDLE + at] = sum / samples;
    }
}

/* The nearer pair counts too, which gives the rise one peak and not a flat top. */
static float rise_at(const float *level) {
    return (level[1] + level[RISE_STEPS] - level[-1] - level[-RISE_STEPS]) / 2;
}

static float contrast_at(const float *level) {
    return rise_at(level) / ((level[RISE_STEPS] + level[-RISE_STEPS]) / 2 + PEDESTAL);
}

/* Dimmer lamps keep an edge's contrast, and added daylight keeps its rise. */
static bool is_edge(const struct landmark *landmark, const float *level) {
    const float rise = rise_at(level);
    if (rise < TUNING.noise_levels || rise < rise_at(level - 1) || rise < rise_at(level + 1)) {
        return false;
    }
    return rise >= TUNING.faded_part * landmark->rise_levels ||
           contrast_at(level) >= TUNING.faded_part * landmark->contrast;
}

/* The top of the parabola through three rises, in steps from the middle one. */
static float peak_of(const float *level) {
    const float before = rise_at(level - 1);
    const float after = rise_at(level + 1);
    const float bend = 2 * rise_at(level) - before - after;
    return bend > 0 ? (after - before) / (2 * bend) : 0;
}

static float search(const struct landmark *landmark, const struct landmark_image *image,
                    int32_t reach) {
    float profile[PROFILE_LENGTH] = {0};
    read_profile(landmark, image, reach + RISE_STEPS + 1, profile);
    for (int32_t turn = 0; turn <= 2 * reach; turn++) {
        const int32_t at = turn % 2 ? -(turn + 1) / 2 : turn / 2;
        if (is_edge(landmark, &profile[MIDDLE + at])) {
            return (float)at + peak_of(&profile[MIDDLE + at]);
        }
    }
    return NAN;
}

float landmark_offset(const struct landmark *landmark, const struct landmark_image *image) {
    const float nearby = search(landmark, image, RISE_STEPS);
    return isnan(nearby) ? search(landmark, image, SEARCH_STEPS) : nearby;
}

static struct slope slope_at(const struct landmark_image *image, float x, float y, float step) {
    return (struct slope){level_at(image, x + step, y) - level_at(image, x - step, y),
                          level_at(image, x, y + step) - level_at(image, x, y - step)};
}

static struct slope slope_around(const struct landmark_image *image, float x, float y, float step) {
    struct slope sum = {0, 0};
    for (int32_t row = -ALONG_STEPS; row <= ALONG_STEPS; row++) {
        for (int32_t column = -ALONG_STEPS; column <= ALONG_STEPS; column++) {
            const struct slope slope =
                slope_at(image, x + (float)column * step, y + (float)row * step, step);
            sum.x += slope.x;
            sum.y += slope.y;
        }
    }
    return sum;
}

/* The steepest place in one cell of the grid. Its normal is zero if the cell is flat. */
static struct landmark steepest_in(const struct landmark_image *image, int32_t cell) {
    const float step = landmark_step_pixels(&image->format);
    const float width = (float)image->format.width / LANDMARK_COLUMNS;
    const float height = (float)image->format.height / LANDMARK_ROWS;
    const int32_t cell_row = cell / LANDMARK_COLUMNS;
    const float left = (float)(cell % LANDMARK_COLUMNS) * width;
    const float top = (float)cell_row * height;
    struct slope best = {left, top};
    float best_steepness = 0;
    for (int32_t row = 0; (float)row * step < height; row++) {
        for (int32_t column = 0; (float)column * step < width; column++) {
            const struct slope at = {left + (float)column * step, top + (float)row * step};
            const struct slope slope = slope_at(image, at.x, at.y, step);
            const float steepness = slope.x * slope.x + slope.y * slope.y;
            if (steepness > best_steepness) {
                best_steepness = steepness;
                best = at;
            }
        }
    }
    const struct slope slope = slope_around(image, best.x, best.y, step);
    const float length = fmaxf(hypotf(slope.x, slope.y), 1);
    return (struct landmark){best.x / (float)image->format.width,
                             best.y / (float)image->format.height, slope.x / length,
                             slope.y / length};
}

/* Moves a candidate onto its edge and measures that. False if it is no good landmark. */
static bool settle(struct landmark *landmark, const struct landmark_image *image) {
    landmark->rise_levels = TUNING.least_rise_levels;
    landmark->contrast = 1;
    const float pixels = search(landmark, image, RISE_STEPS) * landmark_step_pixels(&image->format);
    if (isnan(pixels)) {
        return false;
    }
    landmark->x += pixels * landmark->normal_x / (float)image->format.width;
    landmark->y += pixels * landmark->normal_y / (float)image->format.height;
    float profile[PROFILE_LENGTH] = {0};
    read_profile(landmark, image, WIDE_STEPS, profile);
    const float *level = &profile[MIDDLE];
    landmark->rise_levels = rise_at(level);
    landmark->contrast = contrast_at(level);
    return landmark->rise_levels >= TUNING.least_rise_levels &&
           landmark->contrast >= TUNING.least_contrast &&
           landmark->rise_levels >= TUNING.sharp_part * (level[WIDE_STEPS] - level[-WIDE_STEPS]);
}

static bool is_on_screen(const struct landmark *landmark, const struct calibration *calibration) {
    const struct pf_vector place = mapping_place(calibration, pf_xy(landmark->x, landmark->y));
    return fmax(fabs(place.x - 0.5), fabs(place.y - 0.5)) < 0.5 - TUNING.rim_part;
}

static bool are_enough(const struct landmarks *landmarks) {
    float span = 0;
    for (uint32_t i = 0; i < landmarks->count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            span = fmaxf(span, fabsf(landmarks->items[i].x - landmarks->items[j].x));
            span = fmaxf(span, fabsf(landmarks->items[i].y - landmarks->items[j].y));
        }
    }
    return landmarks->count >= LEAST_LANDMARKS && span >= TUNING.least_span;
}

void landmarks_choose(struct landmarks *landmarks, const struct landmark_image *empty_table,
                      const struct calibration *calibration) {
    struct landmarks all = {0};
    struct landmarks rim = {.is_rim = true};
    for (int32_t cell = 0; cell < LANDMARK_COLUMNS * LANDMARK_ROWS; cell++) {
        struct landmark landmark = steepest_in(empty_table, cell);
        if (!settle(&landmark, empty_table)) {
            continue;
        }
        all.items[all.count++] = landmark;
        if (calibration->coins > 0 && !is_on_screen(&landmark, calibration)) {
            rim.items[rim.count++] = landmark;
        }
    }
    *landmarks = are_enough(&rim) ? rim : all;
    if (!are_enough(landmarks)) {
        *landmarks = (struct landmarks){0};
    }
}

bool landmarks_are_sound(const struct landmarks *landmarks) {
    bool is_sound = landmarks->count <= MOST_LANDMARKS;
    for (uint32_t i = 0; is_sound && i < landmarks->count; i++) {
        const struct landmark *each = &landmarks->items[i];
        is_sound = hypotf(each->x, each->y) < 2 && hypotf(each->normal_x, each->normal_y) < 2;
    }
    return is_sound;
}
