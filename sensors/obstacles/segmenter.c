#include "segmenter.h"

#include "shake.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Compression and fixed patterns reach this far, even in a picture with no noise. */
    LEAST_LEVELS = 7,
    /* The limits follow the light once it is off by this part of the threshold. */
    LIGHT_STEPS_PER_CONTRAST = 8,
    LINE_BYTES = 64,
};

static const float LEAST_SIGMAS = 2.5F;
/* A pixel of bare table must still leave an object readily, or the object leaves a trail. */
static const float HYSTERESIS_PER_LEAST = 0.45F;
static const float NOISE_DEAD_BAND = 0.2F;

bool segmenter_init(struct segmenter *segmenter, const struct kernels *kernels,
                    const struct frame_format *format, const struct segmenter_settings *settings) {
    segmenter->kernels = kernels;
    segmenter->format = *format;
    segmenter->settings = *settings;
    const struct rule rule = {
        .bright = settings->bright,
        .black = format->black,
        .white_level = format->white_level,
        .contrast = (uint16_t)(settings->contrast * UINT16_MAX),
    };
    survey_init(&segmenter->survey, kernels, format, settings->bright);
    segmenter->gains = calloc((size_t)segmenter->survey.rows * padded_width(format->width),
                              sizeof *segmenter->gains);
    return segmenter->gains && limits_init(&segmenter->limits, kernels, format, rule) &&
           mask_init(&segmenter->marks, format->width, format->height) &&
           mask_init(&segmenter->mask, format->width, format->height) &&
           (settings->highpass_pixels <= 0 ||
            highpass_init(&segmenter->highpass, format, settings->highpass_pixels));
}

void segmenter_finish(struct segmenter *segmenter) {
    highpass_finish(&segmenter->highpass);
    mask_finish(&segmenter->mask);
    mask_finish(&segmenter->marks);
    free(segmenter->gains);
    limits_finish(&segmenter->limits);
}

void segmenter_set_reference(struct segmenter *segmenter, const uint8_t *levels) {
    const struct picture reference = {levels, padded_width(segmenter->format.width)};
    survey_set_reference(&segmenter->survey, reference);
    shake_allow(&segmenter->format, segmenter->settings.bright, segmenter->settings.contrast,
                levels, segmenter->limits.expected);
    limits_find_peaks(&segmenter->limits);
    lighting_init(&segmenter->lighting, &segmenter->survey, segmenter->settings.contrast);
    if (segmenter->settings.highpass_pixels > 0) {
        highpass_set_reference(&segmenter->highpass, reference);
    }
    segmenter->limits_stale = true;
}

void segmenter_confine(struct segmenter *segmenter, const struct mask *table) {
    struct survey *survey = &segmenter->survey;
    segmenter->table = table;
    for (int32_t row = 0; row < survey->rows; row++) {
        const uint64_t *words = mask_row(table, survey->patch_y[row]);
        for (int32_t column = 0; column < survey->columns; column++) {
            survey->off_table[grid_node(column, row)] = !mask_bit(words, survey->patch_x[column]);
        }
    }
}

static void follow_noise(struct segmenter *segmenter) {
    struct rule *rule = &segmenter->limits.rule;
    const float least = fmaxf(LEAST_SIGMAS * segmenter->survey.noise_levels, LEAST_LEVELS);
    if (segmenter->limits_stale ||
        fabsf(least - (float)rule->least_levels) > NOISE_DEAD_BAND * least) {
        rule->least_levels = (uint8_t)lroundf(least);
        rule->hysteresis_levels = (uint8_t)lroundf(HYSTERESIS_PER_LEAST * least);
        segmenter->limits_stale = true;
    }
}

/* The cell's corner that is most like an object, so that no patch of light casts a false rim. */
static int32_t cell_light(const struct lighting *lighting, int32_t node) {
    const int16_t *light = &lighting->light[node];
    return min_int(min_int(light[0], light[1]),
                   min_int(light[GRID_STRIDE], light[GRID_STRIDE + 1]));
}

/* Returns a bit for each cell of the row that has taken on new light. */
static uint64_t take_on_light(struct segmenter *segmenter, int32_t row) {
    const struct survey *survey = &segmenter->survey;
    const int32_t step =
        (int32_t)(segmenter->settings.contrast * LOG_ONE) / LIGHT_STEPS_PER_CONTRAST;
    uint64_t changed = 0;
    for (int32_t column = 0; column < survey->columns - 1; column++) {
        const int32_t node = grid_node(column, row);
        const int32_t light = cell_light(&segmenter->lighting, node);
        const int32_t dead_band = step + min_int(survey->slack[node] / 2, 2 * step);
        if (segmenter->limits_stale || abs(light - segmenter->applied_light[node]) > dead_band) {
            segmenter->applied_light[node] = (int16_t)light;
            changed |= UINT64_C(1) << column;
        }
    }
    return changed;
}

static void light_cells(struct segmenter *segmenter, int32_t row, int32_t first, int32_t end) {
    const int32_t cell = segmenter->survey.cell_pixels;
    const int32_t width = (int32_t)segmenter->format.width;
    uint16_t *gains = segmenter->gains + (size_t)row * padded_width(segmenter->format.width);
    for (int32_t column = first; column < end; column++) {
        const int32_t light = segmenter->applied_light[grid_node(column, row)];
        const float gain = GAIN_ONE * lighting_gain(&segmenter->lighting, light);
        const uint16_t rounded = (uint16_t)min_int((int32_t)gain, GAIN_MAX);
        const int32_t cell_right = min_int((column + 1) * cell, width);
        for (int32_t x = column * cell; x < cell_right; x++) {
            gains[x] = rounded;
        }
    }
    const struct area area = {
        .left = (uint32_t)(first * cell) / LIMITS_STEP * LIMITS_STEP,
        .top = (uint32_t)(row * cell),
        .right =
            (uint32_t)(min_int(end * cell, width) + LIMITS_STEP - 1) / LIMITS_STEP * LIMITS_STEP,
        .bottom = (uint32_t)min_int((row + 1) * cell, (int32_t)segmenter->format.height),
    };
    limits_light_area(&segmenter->limits, area, gains);
}

static void follow_light(struct segmenter *segmenter) {
    for (int32_t row = 0; row < segmenter->survey.rows - 1; row++) {
        uint64_t changed = take_on_light(segmenter, row);
        while (changed) {
            const int32_t first = __builtin_ctzll(changed);
            const int32_t end = first + __builtin_ctzll(~(changed >> first));
            light_cells(segmenter, row, first, end);
            changed = changed >> end << end;
        }
    }
}

static void follow_highpass(struct segmenter *segmenter, struct picture frame) {
    highpass_measure(&segmenter->highpass, frame);
    for (uint32_t row = 0; row < segmenter->format.height; row++) {
        highpass_gains(&segmenter->highpass, row, segmenter->gains);
        limits_light_row(&segmenter->limits, row, segmenter->gains);
    }
}

/* The words of a band in which there may be an object. Also asks for the memory that comes next. */
static struct word_set find_suspects(const struct segmenter *segmenter, struct picture frame,
                                     uint32_t top) {
    const uint32_t rows = band_rows(&segmenter->format, top);
    const size_t words = segmenter->format.width / WORD_PIXELS;
    const size_t stride = padded_width(segmenter->format.width);
    const uint8_t *ceilings = segmenter->limits.ceilings + top / BAND_ROWS * stride;
    for (size_t at = 0; at < stride; at += LINE_BYTES) {
        __builtin_prefetch(ceilings + stride + at);
    }
    struct word_set suspects = {0};
    for (size_t first = 0; first < words; first += SPAN_WORDS) {
        const size_t x = first * WORD_PIXELS;
        suspects.spans[first / SPAN_WORDS] = segmenter->kernels->suspects(
            (struct picture){picture_row(frame, top) + x, frame.stride}, rows, ceilings + x,
            segmenter->limits.rule, words - first < SPAN_WORDS ? words - first : SPAN_WORDS);
    }
    limits_fetch(&segmenter->limits, top, &suspects);
    for (size_t at = 0; at < rows * segmenter->mask.stride; at += LINE_BYTES / sizeof(uint64_t)) {
        __builtin_prefetch(mask_row(&segmenter->mask, top) + at);
    }
    return suspects;
}

/* The frame's row may end within its last word, so the kernel gets a copy. True if it marks any. */
static bool threshold_rest(struct segmenter *segmenter, struct picture frame, uint32_t row) {
    const size_t word = segmenter->format.width / WORD_PIXELS;
    const size_t rest = segmenter->format.width % WORD_PIXELS;
    const uint8_t *limits = segmenter->limits.levels + row * padded_width(segmenter->format.width);
    uint64_t *marks = mask_row(&segmenter->marks, row) + word;
    uint8_t last[WORD_PIXELS] = {0};
    memcpy(last, picture_row(frame, row) + word * WORD_PIXELS, rest);
    segmenter->kernels->threshold(last, limits + word * WORD_PIXELS,
                                  mask_row(&segmenter->mask, row) + word, segmenter->limits.rule,
                                  marks, 1);
    *marks &= (UINT64_C(1) << rest) - 1;
    return *marks != 0;
}

/* False if the band surely has no mark. */
static bool threshold_band(struct segmenter *segmenter, struct picture frame, uint32_t top,
                           struct word_set suspects) {
    const uint32_t rows = band_rows(&segmenter->format, top);
    struct word_set needed = suspects;
    if (segmenter->format.width % WORD_PIXELS > 0) {
        word_set_add(&needed, segmenter->format.width / WORD_PIXELS);
    }
    limits_catch_up(&segmenter->limits, top, &needed);
    memset(mask_row(&segmenter->marks, top), 0, rows * segmenter->marks.stride * sizeof(uint64_t));
    const size_t stride = padded_width(segmenter->format.width);
    bool has_marks = false;
    for (size_t first = 0; first < segmenter->format.width / WORD_PIXELS; first += SPAN_WORDS) {
        const struct band band = {
            .pixels = {picture_row(frame, top) + first * WORD_PIXELS, frame.stride},
            .limits = {segmenter->limits.levels + top * stride + first * WORD_PIXELS, stride},
            .before = mask_row(&segmenter->mask, top) + first,
            .marks = mask_row(&segmenter->marks, top) + first,
            .mask_stride = segmenter->mask.stride,
            .rows = rows,
        };
        has_marks |= suspects.spans[first / SPAN_WORDS] != 0;
        segmenter->kernels->threshold_band(&band, segmenter->limits.rule,
                                           suspects.spans[first / SPAN_WORDS]);
    }
    for (uint32_t row = top; segmenter->format.width % WORD_PIXELS > 0 && row < top + rows; row++) {
        has_marks |= threshold_rest(segmenter, frame, row);
    }
    if (segmenter->table) {
        mask_intersect(&segmenter->marks, segmenter->table, top, rows);
    }
    return has_marks;
}

/* The marks of the band below must be ready. Those beside a clear band make no majority in it. */
static void clean_band(struct segmenter *segmenter, uint32_t top, bool has_marks) {
    const struct mask *marks = &segmenter->marks;
    const size_t words = band_rows(&segmenter->format, top) * marks->stride;
    uint64_t *result = mask_row(&segmenter->mask, top);
    if (has_marks) {
        segmenter->kernels->majority(mask_row(marks, top), marks->stride, result, words);
    } else {
        memset(result, 0, words * sizeof *result);
    }
}

/* Three stages follow each other down the frame, a band apart, so that none waits for memory. */
static void make_mask(struct segmenter *segmenter, struct picture frame) {
    struct word_set suspects = find_suspects(segmenter, frame, 0);
    bool had_marks = false;
    uint32_t top = 0;
    for (; top < segmenter->format.height; top += BAND_ROWS) {
        const bool is_last = top + BAND_ROWS >= segmenter->format.height;
        const struct word_set next =
            is_last ? suspects : find_suspects(segmenter, frame, top + BAND_ROWS);
        const bool has_marks = threshold_band(segmenter, frame, top, suspects);
        if (top > 0) {
            clean_band(segmenter, top - BAND_ROWS, had_marks);
        }
        suspects = next;
        had_marks = has_marks;
    }
    clean_band(segmenter, top - BAND_ROWS, had_marks);
}

void segmenter_run(struct segmenter *segmenter, struct picture frame) {
    survey_measure(&segmenter->survey, frame);
    const bool relit = lighting_update(&segmenter->lighting);
    follow_noise(segmenter);
    if (segmenter->settings.highpass_pixels > 0) {
        follow_highpass(segmenter, frame);
    } else if (relit || segmenter->limits_stale) {
        follow_light(segmenter);
    }
    segmenter->limits_stale = false;
    make_mask(segmenter, frame);
}
