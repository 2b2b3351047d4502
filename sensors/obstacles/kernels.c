/* The scalar kernels, which define the results. */
#include "kernels.h"

#include <stdlib.h>
#include <string.h>

static void patch_sums(struct picture top, const uint16_t *columns, size_t count, uint8_t black,
                       int32_t *sums) {
    for (size_t i = 0; i < count; i++) {
        int32_t sum = 0;
        for (uint32_t y = 0; y < PATCH_HEIGHT; y++) {
            const uint8_t *pixels = picture_row(top, y) + columns[i];
            for (size_t x = 0; x < PATCH_WIDTH; x++) {
                sum += max_int(pixels[x] - black, 0);
            }
        }
        sums[i] = sum;
    }
}

static int32_t bright_limit(int32_t reference, int32_t table, int32_t difference,
                            struct rule rule) {
    /* Where the empty table was clipped, nobody knows how bright it is in less light. */
    if (reference > rule.white_level - CLIPPING_MARGIN) {
        return 0;
    }
    /* Near white, an object has no room to show its whole contrast. */
    const int32_t possible = clamp_int((rule.white_level - table) / 2, difference / 4, difference);
    return UINT8_MAX - table - max_int(possible, rule.least_levels);
}

static void limits(const uint8_t *reference, const uint16_t *gains, struct rule rule,
                   uint8_t *result, size_t pixels) {
    for (size_t x = 0; x < pixels; x++) {
        const int32_t lit = ((reference[x] + PEDESTAL) * gains[x] >> GAIN_SHIFT) - PEDESTAL;
        const int32_t table = clamp_int(lit, 0, rule.white_level);
        const int32_t difference = table * rule.contrast >> 16;
        const int32_t limit = rule.bright ? bright_limit(reference[x], table, difference, rule)
                                          : table - max_int(difference, rule.least_levels);
        result[x] = (uint8_t)max_int(limit, 0);
    }
}

static void ceilings(struct picture top, uint32_t rows, uint8_t *restrict result, size_t pixels) {
    memset(result, 0, pixels);
    for (uint32_t y = 0; y < rows; y++) {
        const uint8_t *row = picture_row(top, y);
        for (size_t first = 0; first < pixels; first += LIMITS_STEP) {
            for (size_t x = 0; x < LIMITS_STEP; x++) {
                result[first + x] = (uint8_t)max_int(result[first + x], row[first + x]);
            }
        }
    }
}

static uint8_t less_by(uint8_t level, uint8_t amount) {
    return (uint8_t)((level > amount ? level : amount) - amount);
}

/* The innermost loop keeps to bytes and has a fixed length, so compilers vectorise it. */
static uint64_t suspects(struct picture top, uint32_t rows, const uint8_t *row_ceilings,
                         struct rule rule, size_t words) {
    const uint8_t flip = rule.bright ? UINT8_MAX : 0;
    uint64_t found = 0;
    for (size_t word = 0; word < words; word++) {
        const uint8_t *word_ceilings = row_ceilings + word * WORD_PIXELS;
        uint8_t below = 0;
        for (uint32_t y = 0; y < rows; y++) {
            const uint8_t *pixels = picture_row(top, y) + word * WORD_PIXELS;
            for (size_t x = 0; x < WORD_PIXELS; x++) {
                const uint8_t level = less_by(pixels[x], rule.black) ^ flip;
                below |= less_by(word_ceilings[x], less_by(level, rule.hysteresis_levels));
            }
        }
        found |= (uint64_t)(below != 0) << word;
    }
    return found;
}

static void threshold(const uint8_t *pixels, const uint8_t *row_limits, const uint64_t *before,
                      struct rule rule, uint64_t *marks, size_t words) {
    const int32_t flip = rule.bright ? UINT8_MAX : 0;
    for (size_t word = 0; word < words; word++) {
        uint64_t below = 0;
        uint64_t near = 0;
        for (size_t bit = 0; bit < WORD_PIXELS; bit++) {
            const size_t x = word * WORD_PIXELS + bit;
            const int32_t level = max_int(pixels[x] - rule.black, 0) ^ flip;
            below |= (uint64_t)(level < row_limits[x]) << bit;
            near |= (uint64_t)(max_int(level - rule.hysteresis_levels, 0) < row_limits[x]) << bit;
        }
        marks[word] = below | (near & before[word]);
    }
}

static void threshold_band(const struct band *band, struct rule rule, uint64_t words) {
    for (; words; words &= words - 1) {
        const size_t word = (size_t)__builtin_ctzll(words);
        for (uint32_t y = 0; y < band->rows; y++) {
            const size_t at = y * band->mask_stride + word;
            threshold(picture_row(band->pixels, y) + word * WORD_PIXELS,
                      picture_row(band->limits, y) + word * WORD_PIXELS, band->before + at, rule,
                      band->marks + at, 1);
        }
    }
}

/* 64 numbers from 0 to 3, one in each bit position. */
struct counts {
    uint64_t ones;
    uint64_t twos;
};

static struct counts add_bits(uint64_t a, uint64_t b, uint64_t c) {
    return (struct counts){.ones = a ^ b ^ c, .twos = (a & b) | (c & (a ^ b))};
}

static struct counts add_column(const uint64_t *word, size_t stride) {
    return add_bits(*(word - stride), *word, word[stride]);
}

static struct counts add_across(uint64_t left, uint64_t middle, uint64_t right) {
    return add_bits(middle << 1 | left >> 63, middle, middle >> 1 | right << 63);
}

static void majority(const uint64_t *marks, size_t stride, uint64_t *result, size_t words) {
    for (size_t word = 0; word < words; word++) {
        const struct counts left = add_column(marks + word - 1, stride);
        const struct counts middle = add_column(marks + word, stride);
        const struct counts right = add_column(marks + word + 1, stride);
        /* The count is low + 2 * high, and must reach five. */
        const struct counts low = add_across(left.ones, middle.ones, right.ones);
        const struct counts high = add_across(left.twos, middle.twos, right.twos);
        result[word] =
            (high.twos & (high.ones | low.twos | low.ones)) | (high.ones & low.twos & low.ones);
    }
}

static size_t changes(const uint64_t *row, size_t words, uint16_t *result) {
    size_t count = 0;
    uint64_t carry = 0;
    for (size_t word = 0; word < words; word++) {
        for (uint64_t bits = row[word] ^ (row[word] << 1 | carry); bits; bits &= bits - 1) {
            result[count++] = (uint16_t)(word * WORD_PIXELS + (size_t)__builtin_ctzll(bits));
        }
        carry = row[word] >> 63;
    }
    return count;
}

static struct farthest farthest(const struct point *points, uint32_t last) {
    const int32_t chord_x = points[last].x - points[0].x;
    const int32_t chord_y = points[last].y - points[0].y;
    const int32_t chord_squared = chord_x * chord_x + chord_y * chord_y;
    struct farthest best = {0, 0};
    for (uint32_t i = 0; i < last; i++) {
        const int32_t x = points[i].x - points[0].x;
        const int32_t y = points[i].y - points[0].y;
        const int32_t along = x * chord_x + y * chord_y;
        const int32_t beyond = max_int(-along, along - chord_squared);
        const int32_t distance = max_int(abs(x * chord_y - y * chord_x), beyond);
        if (distance > best.distance) {
            best = (struct farthest){i, distance};
        }
    }
    return best;
}

static struct farthest remotest(const struct point *points, uint32_t last) {
    struct farthest best = {0, 0};
    for (uint32_t i = 0; i < last; i++) {
        const int32_t x = points[i].x - points[0].x;
        const int32_t y = points[i].y - points[0].y;
        if (x * x + y * y > best.distance) {
            best = (struct farthest){i, x * x + y * y};
        }
    }
    return best;
}

const struct kernels scalar_kernels = {
    .name = "scalar",
    .patch_sums = patch_sums,
    .limits = limits,
    .ceilings = ceilings,
    .suspects = suspects,
    .threshold = threshold,
    .threshold_band = threshold_band,
    .majority = majority,
    .changes = changes,
    .farthest = farthest,
    .remotest = remotest,
};

const struct kernels *kernels_fastest(void) {
    const struct kernels *vector = avx2_kernels();
    return vector ? vector : &scalar_kernels;
}
