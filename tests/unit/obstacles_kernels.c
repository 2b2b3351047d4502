/* The vector kernels give the bits that the scalar ones do, on random input. */
#include "sensors/obstacles/kernels.h"
#include "sensors/obstacles/mask.h"
#include "unit.h"

#include <playfield/kit/random.h>

#include <string.h>

enum { ROUNDS = 400, PIXELS = 320, WORDS = PIXELS / WORD_PIXELS };

static struct pf_random generator = {1};

static const struct kernels *vector_kernels(void) {
    if (kernels_fastest() == &scalar_kernels) {
        skip();
    }
    return kernels_fastest();
}

static uint32_t below(uint32_t count) {
    return pf_random_below(&generator, count);
}

/* The extremes are where saturating arithmetic goes wrong, so they come often. */
static void fill(void *memory, size_t bytes) {
    for (size_t i = 0; i < bytes; i++) {
        ((uint8_t *)memory)[i] = (uint8_t)clamp_int((int32_t)below(320) - 32, 0, UINT8_MAX);
    }
}

static struct rule random_rule(void) {
    const bool limited = below(2);
    return (struct rule){
        .bright = below(2),
        .black = limited ? 16 : 0,
        .white_level = limited ? 219 : 255,
        .least_levels = (uint8_t)below(140),
        .hysteresis_levels = (uint8_t)below(70),
        .contrast = (uint16_t)below(UINT16_MAX),
    };
}

static void patch_sums(void **state) {
    (void)state;
    const struct kernels *vector = vector_kernels();
    for (int32_t round = 0; round < ROUNDS; round++) {
        uint8_t pixels[PATCH_HEIGHT * PIXELS];
        const struct picture picture = {pixels, PIXELS};
        const uint16_t columns[] = {0, (uint16_t)below(PIXELS - PATCH_WIDTH), PIXELS - PATCH_WIDTH};
        const uint8_t black = random_rule().black;
        int32_t expected[3];
        int32_t actual[3];
        fill(pixels, sizeof pixels);
        scalar_kernels.patch_sums(picture, columns, 3, black, expected);
        vector->patch_sums(picture, columns, 3, black, actual);
        assert_memory_equal(actual, expected, sizeof actual);
    }
}

static void limits(void **state) {
    (void)state;
    const struct kernels *vector = vector_kernels();
    for (int32_t round = 0; round < ROUNDS; round++) {
        const struct rule rule = random_rule();
        uint8_t reference[PIXELS];
        uint16_t gains[PIXELS];
        uint8_t expected[PIXELS];
        uint8_t actual[PIXELS];
        fill(reference, sizeof reference);
        for (size_t x = 0; x < PIXELS; x++) {
            gains[x] = (uint16_t)below(round % 4 ? 2 * GAIN_ONE : GAIN_MAX + 1);
        }
        scalar_kernels.limits(reference, gains, rule, expected, PIXELS);
        vector->limits(reference, gains, rule, actual, PIXELS);
        assert_memory_equal(actual, expected, sizeof actual);
    }
}

/* The ceilings of a band are worked out from its highest or lowest reference alone. */
static void limits_follow_the_reference_one_way(void **state) {
    (void)state;
    enum { LEVELS = UINT8_MAX + 1 };
    for (int32_t round = 0; round < 10 * ROUNDS; round++) {
        const struct rule rule = random_rule();
        const uint16_t gain = (uint16_t)below(round % 4 ? 2 * GAIN_ONE : GAIN_MAX + 1);
        uint8_t reference[LEVELS];
        uint16_t gains[LEVELS];
        uint8_t result[LEVELS];
        for (size_t x = 0; x < LEVELS; x++) {
            reference[x] = (uint8_t)(rule.bright ? UINT8_MAX - x : x);
            gains[x] = gain;
        }
        scalar_kernels.limits(reference, gains, rule, result, LEVELS);
        for (size_t x = 1; x < LEVELS; x++) {
            assert_true(result[x] >= result[x - 1]);
        }
    }
}

static void threshold(void **state) {
    (void)state;
    const struct kernels *vector = vector_kernels();
    for (int32_t round = 0; round < ROUNDS; round++) {
        const struct rule rule = random_rule();
        uint8_t pixels[PIXELS];
        uint8_t row_limits[PIXELS];
        uint64_t before[WORDS];
        uint64_t expected[WORDS];
        uint64_t actual[WORDS];
        fill(pixels, sizeof pixels);
        fill(row_limits, sizeof row_limits);
        fill(before, sizeof before);
        scalar_kernels.threshold(pixels, row_limits, before, rule, expected, WORDS);
        vector->threshold(pixels, row_limits, before, rule, actual, WORDS);
        assert_memory_equal(actual, expected, sizeof actual);
    }
}

/* A table on which a few pixels come near their limits, so that only some words are suspect. */
static void fill_band(struct rule rule, uint8_t *pixels, uint8_t *band_limits) {
    for (size_t i = 0; i < (size_t)BAND_ROWS * PIXELS; i++) {
        const uint32_t level = below(200) ? 200 + below(20) : 40 + below(160);
        pixels[i] = (uint8_t)(rule.bright ? UINT8_MAX - level : level);
        band_limits[i] = (uint8_t)(60 + below(50));
    }
}

static uint64_t mark_suspects(const struct kernels *kernels, const struct band *band,
                              struct rule rule) {
    uint8_t ceilings[PIXELS];
    kernels->ceilings(band->limits, band->rows, ceilings, PIXELS);
    const uint64_t suspects = kernels->suspects(band->pixels, band->rows, ceilings, rule, WORDS);
    memset(band->marks, 0, sizeof *band->marks * band->rows * WORDS);
    kernels->threshold_band(band, rule, suspects);
    return suspects;
}

static void passing_over_what_is_not_suspect_loses_no_mark(void **state) {
    (void)state;
    int32_t suspect_words = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        const struct rule rule = random_rule();
        const uint32_t rows = round % 2 ? BAND_ROWS : 1 + below(BAND_ROWS);
        uint8_t pixels[BAND_ROWS * PIXELS];
        uint8_t band_limits[BAND_ROWS * PIXELS];
        uint64_t before[BAND_ROWS * WORDS];
        uint64_t expected[BAND_ROWS * WORDS];
        uint64_t actual[BAND_ROWS * WORDS];
        fill_band(rule, pixels, band_limits);
        fill(before, sizeof before);
        scalar_kernels.threshold(pixels, band_limits, before, rule, expected, (size_t)rows * WORDS);
        const struct band band = {
            {pixels, PIXELS}, {band_limits, PIXELS}, before, actual, WORDS, rows};
        const uint64_t suspects = mark_suspects(&scalar_kernels, &band, rule);
        assert_memory_equal(actual, expected, sizeof *actual * rows * WORDS);
        assert_int_equal(mark_suspects(kernels_fastest(), &band, rule), suspects);
        assert_memory_equal(actual, expected, sizeof *actual * rows * WORDS);
        suspect_words += __builtin_popcountll(suspects);
    }
    assert_in_range(suspect_words, ROUNDS * WORDS / 5, ROUNDS * WORDS * 4 / 5);
}

static void random_mask(struct mask *mask, uint32_t words, uint32_t rows) {
    assert_true(mask_init(mask, words * WORD_PIXELS, rows));
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t word = 0; word < words; word++) {
            const uint64_t choices[] = {0, UINT64_MAX, pf_random_bits(&generator)};
            mask_row(mask, row)[word] = choices[below(3)];
        }
    }
}

static uint32_t bit_at(const struct mask *mask, int32_t x, int32_t y) {
    const uint64_t *row = mask->words + y * (ptrdiff_t)mask->stride;
    return x >= 0 && (row[x / WORD_PIXELS] >> x % WORD_PIXELS & 1) != 0;
}

static void expect_majority(const struct kernels *kernels, uint32_t words, uint32_t rows) {
    struct mask marks;
    struct mask result;
    random_mask(&marks, words, rows);
    random_mask(&result, words, rows);
    kernels->majority(marks.words, marks.stride, result.words, marks.stride * rows);
    for (int32_t y = 0; y < (int32_t)rows; y++) {
        for (int32_t x = 0; x <= (int32_t)words * WORD_PIXELS; x++) {
            uint32_t count = 0;
            for (int32_t i = 0; i < 9; i++) {
                count += bit_at(&marks, x + i % 3 - 1, y + i / 3 - 1);
            }
            assert_int_equal(bit_at(&result, x, y), count >= 5);
        }
    }
    mask_finish(&marks);
    mask_finish(&result);
}

static void majority_is_five_of_nine(void **state) {
    (void)state;
    for (uint32_t words = 1; words <= 9; words++) {
        expect_majority(&scalar_kernels, words, 20 + words);
        expect_majority(kernels_fastest(), words, 20 + words);
    }
}

static void changes(void **state) {
    (void)state;
    enum { MAX_WORDS = 128 };
    const struct kernels *vector = vector_kernels();
    for (uint32_t words = 1; words <= MAX_WORDS; words++) {
        uint16_t expected[MAX_WORDS * WORD_PIXELS];
        uint16_t actual[MAX_WORDS * WORD_PIXELS];
        struct mask mask;
        random_mask(&mask, words, 3);
        const size_t count = scalar_kernels.changes(mask_row(&mask, 1), mask.stride, expected);
        assert_int_equal(vector->changes(mask_row(&mask, 1), mask.stride, actual), count);
        assert_memory_equal(actual, expected, count * sizeof *actual);
        mask_finish(&mask);
    }
}

static void farthest(void **state) {
    (void)state;
    enum { POINTS = 50 };
    const struct kernels *vector = vector_kernels();
    for (int32_t round = 0; round < 10 * ROUNDS; round++) {
        /* A small range makes ties, and the largest frame's makes the largest products. */
        const uint32_t range = round % 2 ? 4 : 2 * 8192 + 1;
        struct point points[POINTS + SPARE_POINTS];
        for (size_t i = 0; i < POINTS + SPARE_POINTS; i++) {
            points[i] = (struct point){(int16_t)below(range), (int16_t)below(range)};
        }
        const uint32_t last = 1 + below(POINTS - 1);
        const struct farthest expected = scalar_kernels.farthest(points, last);
        const struct farthest actual = vector->farthest(points, last);
        assert_int_equal(actual.index, expected.index);
        assert_int_equal(actual.distance, expected.distance);
        const struct farthest remotest = scalar_kernels.remotest(points, last);
        assert_int_equal(vector->remotest(points, last).index, remotest.index);
        assert_int_equal(vector->remotest(points, last).distance, remotest.distance);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patch_sums),
        cmocka_unit_test(limits),
        cmocka_unit_test(limits_follow_the_reference_one_way),
        cmocka_unit_test(threshold),
        cmocka_unit_test(majority_is_five_of_nine),
        cmocka_unit_test(changes),
        cmocka_unit_test(farthest),
        cmocka_unit_test(passing_over_what_is_not_suspect_loses_no_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
