/* The vector kernels give the bits that the scalar ones do, on random frames of every format. */
#include "hands_scene.h"
#include "sensors/hands/kernels.h"
#include "unit.h"

#include <playfield/kit/host.h>

#include <string.h>

enum { FRAMES = 200, STRIPS = 200, MOST_ROWS = 24 };

static const enum pf_video_format FORMATS[] = {PF_VIDEO_RGBX, PF_VIDEO_YUY2, PF_VIDEO_I420,
                                               PF_VIDEO_NV12};

static struct pf_random generator = {1};

static int32_t below(int32_t count) {
    return (int32_t)pf_random_below(&generator, (uint32_t)count);
}

/* The extremes are where 16 bits run out, so they come often. */
static struct scene random_scene(enum pf_video_format format) {
    const uint32_t flags =
        (below(2) ? PF_VIDEO_LIMITED_RANGE : 0) | (below(2) ? PF_VIDEO_BT709 : 0);
    const struct scene scene =
        scene_create(format, flags, 1 + (uint32_t)below(1500), 1 + (uint32_t)below(MOST_ROWS));
    uint8_t *bytes = (uint8_t *)scene.frame;
    for (size_t at = scene.frame->planes[0].offset; at < scene_frame_bytes(&scene); at++) {
        bytes[at] = (uint8_t)pf_clamp(below(320) - 32, 0, UINT8_MAX);
    }
    return scene;
}

static void expect_same_strip(const struct sampler *sampler) {
    const int32_t x = below(sampler->width);
    const int32_t y = below(sampler->height);
    const int32_t step = 1 + below(below(2) ? 12 : 70);
    const int32_t room = (sampler->width - 1 - x) / step + 1;
    const int32_t count = (int32_t)pf_min(below(80), pf_min(room, STRIP_SAMPLES));
    const int32_t rows = 1 + below((sampler->height - 1 - y) / step + 1);
    struct strip expected[MOST_ROWS];
    struct strip actual[MOST_ROWS];
    memset(actual, 1, sizeof actual);
    scalar_kernels.read(sampler, x, y, step, count, rows, expected);
    avx2_kernels()->read(sampler, x, y, step, count, rows, actual);
    assert_memory_equal(actual, expected, (size_t)rows * sizeof *actual);

    const struct colour colour = {(float)below(360), (float)(1 + below(89)), (float)(1 + below(89)),
                                  (float)(1 + below(99)) / 100};
    const struct sieve sieve = sieve_of(colour, &scalar_kernels);
    const struct matches wanted = scalar_kernels.sift(&sieve, expected);
    const struct matches found = avx2_kernels()->sift(&sieve, expected);
    assert_int_equal(found.full, wanted.full);
    assert_int_equal(found.faint, wanted.faint);
}

static void strips_are_read_and_sifted_alike(void **state) {
    (void)state;
    if (!avx2_kernels()) {
        skip();
    }
    for (size_t frame = 0; frame < FRAMES; frame++) {
        struct scene scene = random_scene(FORMATS[frame % PF_COUNT(FORMATS)]);
        struct sampler sampler = sampler_of(scene.frame, &scalar_kernels);
        sampler.red_gain = (int16_t)(40 + below(30));
        sampler.blue_gain = (int16_t)(56 + below(42));
        for (size_t strip = 0; strip < STRIPS; strip++) {
            expect_same_strip(&sampler);
        }
        scene_destroy(&scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(strips_are_read_and_sifted_alike)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
