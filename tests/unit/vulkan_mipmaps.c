#include "tests/unit/unit.h"

#include <math.h>
#include <stdlib.h>

#include "plugins/vulkan/mipmaps.h"

static void alpha_is_multiplied_in_to_the_nearest_level(void **state) {
    (void)state;
    for (uint32_t pair = 0; pair < 1 << 16; pair++) {
        const uint8_t rgba[4] = {(uint8_t)pair, (uint8_t)~pair, (uint8_t)(7 * pair),
                                 (uint8_t)(pair >> 8)};
        uint32_t texel = 0;
        mipmaps_make(&texel, rgba, 1, 1);
        const uint8_t *made = (const uint8_t *)&texel;
        for (size_t channel = 0; channel < 3; channel++) {
            assert_int_equal(made[channel], (rgba[channel] * rgba[3] + 127) / 255);
        }
        assert_int_equal(made[3], rgba[3]);
    }
}

/* Red rises to the right and green downward, each from 0 at one edge to 255 at the other. */
static double ramp(size_t index, uint32_t side) {
    return 255 * ((double)index + 0.5) / side;
}

static void check_levels_of(uint32_t width, uint32_t height) {
    const size_t count = mipmaps_texel_count(width, height);
    uint8_t *rgba = test_calloc((size_t)width * height, 4);
    uint32_t *levels = test_calloc(count, sizeof *levels);
    for (size_t index = 0; index < (size_t)width * height; index++) {
        rgba[4 * index] = (uint8_t)lround(ramp(index % width, width));
        rgba[4 * index + 1] = (uint8_t)lround(ramp(index / width, height));
        rgba[4 * index + 3] = 255;
    }
    mipmaps_make(levels, rgba, width, height);
    for (size_t first = 0; first < count;
         width = halved_side(width), height = halved_side(height)) {
        for (size_t index = 0; index < (size_t)width * height; index++) {
            const uint8_t *texel = (const uint8_t *)&levels[first + index];
            assert_true(fabs(texel[0] - ramp(index % width, width)) < 3);
            assert_true(fabs(texel[1] - ramp(index / width, height)) < 3);
            assert_true(texel[2] == 0 && texel[3] == 255);
        }
        first += (size_t)width * height;
    }
    test_free(rgba);
    test_free(levels);
}

static void no_level_is_shifted_whatever_the_sides(void **state) {
    (void)state;
    static const uint32_t sides[] = {1, 2, 3, 7, 64, 90, 255};
    for (size_t across = 0; across < sizeof sides / sizeof *sides; across++) {
        for (size_t down = 0; down < sizeof sides / sizeof *sides; down++) {
            check_levels_of(sides[across], sides[down]);
        }
    }
    check_levels_of(8191, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alpha_is_multiplied_in_to_the_nearest_level),
        cmocka_unit_test(no_level_is_shifted_whatever_the_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
