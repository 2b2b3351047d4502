#include "survey.h"

#include <math.h>
#include <stdlib.h>

enum {
    MIN_CELL_PIXELS = 8,
    PATCH_PEDESTAL = PATCH_PIXELS * PEDESTAL,
    NOISE_PATCHES = 24, /* looked at in each frame */
    NOISE_STEP = 1777,  /* a prime above the number of nodes, so that all get their turn */
    NOISE_BINS = 256,
    NOISE_BINS_PER_LEVEL = PATCH_WIDTH,
};

/* The mean deviation of eight normal samples from their own mean is 0.73 sigma, at the median. */
static const float SIGMA_PER_DEVIATION = 1.37F;
static const float NOISE_SMOOTHING = 0.25F;
/* Three sigmas of the second difference of patch means, in sigmas of one pixel. */
static const float SLACK_SIGMAS = 1.3F;

static void place_patches(uint16_t *starts, int32_t count, int32_t spacing, int32_t patch,
                          uint32_t side) {
    for (int32_t i = 0; i < count; i++) {
        starts[i] = (uint16_t)clamp_int(i * spacing - patch / 2, 0, (int32_t)side - patch);
    }
}

void survey_init(struct survey *survey, const struct kernels *kernels,
                 const struct frame_format *format, bool bright) {
    const int32_t width = (int32_t)format->width;
    const int32_t height = (int32_t)format->height;
    const int32_t cell =
        max_int((max_int(width, height) + GRID_CELLS - 1) / GRID_CELLS, MIN_CELL_PIXELS);
    *survey = (struct survey){
        .kernels = kernels,
        .format = *format,
        .cell_pixels = cell,
        .columns = (width + cell - 1) / cell + 1,
        .rows = (height + cell - 1) / cell + 1,
        .sign = bright ? -1 : 1,
    };
    place_patches(survey->patch_x, survey->columns, cell, PATCH_WIDTH, format->width);
    place_patches(survey->patch_y, survey->rows, cell, PATCH_HEIGHT, format->height);
    for (int32_t sum = 0; sum <= PATCH_MAX_SUM; sum++) {
        survey->logarithms[sum] = (int16_t)lround(LOG_ONE * log(sum + PATCH_PEDESTAL));
    }
}

static float sum_patches(const struct survey *survey, struct picture picture, uint8_t black,
                         int32_t *sums) {
    int32_t total = 0;
    for (int32_t row = 0; row < survey->rows; row++) {
        const struct picture top = {picture_row(picture, survey->patch_y[row]), picture.stride};
        int32_t *row_sums = sums + grid_node(0, row);
        survey->kernels->patch_sums(top, survey->patch_x, (size_t)survey->columns, black, row_sums);
        for (int32_t column = 0; column < survey->columns; column++) {
            total += row_sums[column];
        }
    }
    return (float)total / (float)(survey->rows * survey->columns * PATCH_PIXELS);
}

void survey_set_reference(struct survey *survey, struct picture reference) {
    survey->reference = reference;
    survey->reference_level = (int32_t)sum_patches(survey, reference, 0, survey->reference_sums);
    survey->noise_known = false;
}

static int32_t median_bin(const uint16_t *histogram, int32_t count) {
    int32_t median = 0;
    for (int32_t seen = histogram[0]; 2 * seen < count; seen += histogram[median]) {
        median++;
    }
    return median;
}

static float median_level(const struct survey *survey, const int32_t *sums) {
    uint16_t histogram[PATCH_MAX_SUM + 1] = {0};
    for (int32_t row = 0; row < survey->rows; row++) {
        for (int32_t column = 0; column < survey->columns; column++) {
            histogram[sums[grid_node(column, row)]]++;
        }
    }
    const int32_t median = median_bin(histogram, survey->rows * survey->columns);
    return (float)median / PATCH_PIXELS;
}

static float flat_part(const struct survey *survey, const int32_t *sums) {
    int32_t count = 0;
    for (int32_t row = 1; row < survey->rows; row++) {
        for (int32_t column = 1; column < survey->columns; column++) {
            const int32_t *sum = &sums[grid_node(column, row)];
            count += *sum == sum[-1] || *sum == sum[-GRID_STRIDE];
        }
    }
    return (float)count / (float)((survey->rows - 1) * (survey->columns - 1));
}

struct glance survey_glance(const struct survey *survey, struct picture frame) {
    int32_t sums[GRID_SIZE];
    const float mean_level = sum_patches(survey, frame, survey->format.black, sums);
    return (struct glance){mean_level, median_level(survey, sums), flat_part(survey, sums)};
}

static bool is_clipped(const struct survey *survey, int32_t node) {
    const int32_t clipped = (survey->format.white_level - CLIPPING_MARGIN) * PATCH_PIXELS;
    return max_int(survey->sums[node], survey->reference_sums[node]) > clipped;
}

/* The summed deviation of one row of a patch from the reference, in the light that it has. */
static float patch_deviation(const struct survey *survey, struct picture frame, int32_t column,
                             int32_t row) {
    const uint8_t *pixels = picture_row(frame, survey->patch_y[row]) + survey->patch_x[column];
    const uint8_t *reference =
        picture_row(survey->reference, survey->patch_y[row]) + survey->patch_x[column];
    const int32_t pedestal = PEDESTAL - survey->format.black;
    int32_t sum = 0;
    int32_t reference_sum = 0;
    for (int32_t x = 0; x < PATCH_WIDTH; x++) {
        sum += pixels[x] + pedestal;
        reference_sum += reference[x] + PEDESTAL;
    }
    int32_t deviation = 0;
    for (int32_t x = 0; x < PATCH_WIDTH; x++) {
        deviation += abs((pixels[x] + pedestal) * reference_sum - (reference[x] + PEDESTAL) * sum);
    }
    return (float)deviation / (float)reference_sum;
}

/* The median over a few patches, so that those on an object's edge do not count. */
static void measure_noise(struct survey *survey, struct picture frame) {
    const int32_t nodes = survey->columns * survey->rows;
    uint16_t histogram[NOISE_BINS] = {0};
    int32_t count = 0;
    /* Nothing else reads the reference, so it is never in the cache. */
    for (int32_t i = 1; i <= NOISE_PATCHES; i++) {
        const int32_t node = (survey->noise_cursor + i * NOISE_STEP) % nodes;
        const uint8_t *row =
            picture_row(survey->reference, survey->patch_y[node / survey->columns]);
        __builtin_prefetch(row + survey->patch_x[node % survey->columns]);
    }
    for (int32_t i = 0; i < (survey->noise_known ? NOISE_PATCHES : nodes); i++) {
        survey->noise_cursor = (survey->noise_cursor + NOISE_STEP) % nodes;
        const int32_t column = survey->noise_cursor % survey->columns;
        const int32_t row = survey->noise_cursor / survey->columns;
        if (!is_clipped(survey, grid_node(column, row))) {
            const int32_t deviation = (int32_t)patch_deviation(survey, frame, column, row);
            histogram[min_int(deviation, NOISE_BINS - 1)]++;
            count++;
        }
    }
    const int32_t median = median_bin(histogram, count);
    const float noise = SIGMA_PER_DEVIATION * (float)median / NOISE_BINS_PER_LEVEL;
    const float weight = survey->noise_known ? NOISE_SMOOTHING : 1.0F;
    survey->noise_levels += weight * (noise - survey->noise_levels);
    survey->noise_known = true;
}

static void continue_ratio(int16_t *edge, ptrdiff_t outwards) {
    edge[outwards] = (int16_t)(2 * edge[0] - edge[-outwards]);
}

static void fill_border(struct survey *survey) {
    for (int32_t row = 0; row < survey->rows; row++) {
        continue_ratio(&survey->ratios[grid_node(0, row)], -1);
        continue_ratio(&survey->ratios[grid_node(survey->columns - 1, row)], 1);
    }
    for (int32_t column = 0; column < survey->columns; column++) {
        continue_ratio(&survey->ratios[grid_node(column, 0)], -GRID_STRIDE);
        continue_ratio(&survey->ratios[grid_node(column, survey->rows - 1)], GRID_STRIDE);
    }
}

void survey_measure(struct survey *survey, struct picture frame) {
    sum_patches(survey, frame, survey->format.black, survey->sums);
    measure_noise(survey, frame);
    const int32_t slack = (int32_t)(SLACK_SIGMAS * survey->noise_levels * PATCH_PIXELS * LOG_ONE);
    const int32_t dim_sum = survey->reference_level / 2 * PATCH_PIXELS;
    for (int32_t row = 0; row < survey->rows; row++) {
        const int32_t end = grid_node(survey->columns, row);
        for (int32_t node = grid_node(0, row); node < end; node++) {
            const int32_t sum = survey->sums[node];
            const int32_t reference_sum = survey->reference_sums[node];
            const int32_t ratio = survey->logarithms[sum] - survey->logarithms[reference_sum];
            survey->ratios[node] = (int16_t)(survey->sign * ratio);
            survey->slack[node] = (int16_t)((float)slack / (float)(sum + PATCH_PEDESTAL));
            survey->telling[node] =
                reference_sum >= dim_sum && !is_clipped(survey, node) && !survey->off_table[node];
        }
    }
    fill_border(survey);
}

float survey_part_above(const struct survey *survey, int32_t level) {
    int32_t count = 0;
    for (int32_t node = 0; node < survey_nodes_end(survey); node++) {
        count += survey->sums[node] > level * PATCH_PIXELS;
    }
    return (float)count / (float)(survey->columns * survey->rows);
}
