/* The vector kernels give the same bits as their scalar twins. */
#include "tests/unit/marker_score.h"
#include "tests/unit/unit.h"

#include <playfield/kit/host.h>

#include <string.h>

static const struct kernels *vector_kernels(void) {
    if (!avx2_kernels()) {
        skip();
    }
    return avx2_kernels();
}

static void fill(struct pf_random *random, uint8_t *bytes, size_t count, uint32_t low,
                 uint32_t range) {
    for (size_t at = 0; at < count; at++) {
        bytes[at] = (uint8_t)pf_min(low + pf_random_below(random, range), 255);
    }
}

static void darkness_is_the_same_at_every_level_and_size(void **state) {
    (void)state;
    const struct kernels *vector = vector_kernels();
    struct pf_random random = {1};
    for (uint32_t round = 0; round < 400; round++) {
        const uint32_t width = LEAST_FRAME_SIDE + pf_random_below(&random, 300);
        const uint32_t height = LEAST_FRAME_SIDE + pf_random_below(&random, 20);
        uint8_t *pixels = malloc((size_t)width * height);
        assert_non_null(pixels);
        fill(&random, pixels, (size_t)width * height, pf_random_below(&random, 256),
             1 + round % 130);
        const struct pf_gray picture = {pixels, width, width, height};
        const enum cut cut = round % 2 ? CUT_LOW : CUT_HALFWAY;
        struct darkness found[2] = {{0}};
        assert_true(darkness_find(&found[0], picture, cut, &scalar_kernels));
        assert_true(darkness_find(&found[1], picture, cut, vector));
        assert_memory_equal(found[0].words, found[1].words,
                            found[0].row_words * found[0].height * sizeof(uint64_t));
        darkness_finish(&found[0]);
        darkness_finish(&found[1]);
        free(pixels);
    }
}

static void rows_are_halved_and_made_gray_alike(void **state) {
    (void)state;
    const struct kernels *vector = vector_kernels();
    struct pf_random random = {2};
    uint8_t rows[4 * 100];
    uint8_t made[2][100];
    for (size_t width = 1; width <= 100; width++) {
        fill(&random, rows, sizeof rows, 0, 256);
        scalar_kernels.halve(rows, 2 * width, width, made[0]);
        vector->halve(rows, 2 * width, width, made[1]);
        assert_memory_equal(made[0], made[1], width);
        for (uint32_t format = PF_VIDEO_YUY2; format <= PF_VIDEO_RGBX; format++) {
            pf_gray_from_row(format, rows, made[0], width, true);
            pf_gray_from_row(format, rows, made[1], width, false);
            assert_memory_equal(made[0], made[1], width);
        }
    }
}

static void expect_same_contours(struct contours contours[2]) {
    struct contour found[2];
    while (contours_next(&contours[0], 0, &found[0])) {
        assert_true(contours_next(&contours[1], 0, &found[1]));
        assert_int_equal(found[0].count, found[1].count);
        assert_memory_equal(found[0].points, found[1].points,
                            found[0].count * sizeof(struct point));
    }
    assert_false(contours_next(&contours[1], 0, &found[1]));
}

static void noise_of_any_density_has_the_same_contours(void **state) {
    (void)state;
    enum { WORDS = 4, ROWS = 24 };
    const struct kernels *vector = vector_kernels();
    struct pf_random random = {4};
    struct contours contours[2] = {{0}};
    for (uint32_t round = 0; round < 400; round++) {
        uint64_t words[ROWS * WORDS] = {0};
        const struct darkness darkness = {0, 0, WORDS * 64 - 8, ROWS, WORDS, words};
        for (size_t y = 0; y < ROWS; y++) {
            for (size_t x = 0; x < darkness.width; x++) {
                /* Rows that repeat the last make long stretches with no top or foot. */
                const bool repeats = y > 0 && pf_random_below(&random, 1 + round % 7 * 9) > 0;
                const uint64_t dark = repeats ? words[(y - 1) * WORDS + x / 64] >> x % 64 & 1
                                              : pf_random_below(&random, 99) < round % 100;
                words[y * WORDS + x / 64] |= dark << x % 64;
            }
        }
        assert_true(contours_link(&contours[0], &darkness, &scalar_kernels));
        assert_true(contours_link(&contours[1], &darkness, vector));
        expect_same_contours(contours);
    }
    contours_finish(&contours[0]);
    contours_finish(&contours[1]);
}

/* Stripes of black and white give the largest sums. */
static void steps_are_measured_alike(void **state) {
    (void)state;
    enum { SIDE = 64, COUNT = 2 * STEP_BATCH };
    const struct kernels *kernels[2] = {&scalar_kernels, vector_kernels()};
    struct pf_random random = {5};
    uint8_t pixels[SIDE * SIDE];
    for (uint32_t round = 0; round < 400; round++) {
        fill(&random, pixels, sizeof pixels, 0, 256);
        const int32_t span = 1 + (int32_t)pf_random_below(&random, 2);
        for (int32_t at = 0; round % 3 == 0 && at < SIDE * SIDE; at++) {
            pixels[at] = (at % SIDE + at / SIDE) / span % 2 ? UINT8_MAX : 0;
        }
        const ptrdiff_t strides[] = {1, -1, SIDE, -SIDE};
        const int32_t reach = MOST_PROBE - (int32_t)(round % (MOST_PROBE - 1));
        const struct probe probe = {strides[round % 4], -reach, reach, span, round % 5 < 2};
        const uint8_t *starts[COUNT];
        for (size_t index = 0; index < COUNT; index++) {
            starts[index] = pixels + (MOST_PROBE + index) * (SIDE + 1) - index % 2;
        }
        float found[2][3][COUNT];
        for (size_t which = 0; which < 2; which++) {
            kernels[which]->steps(
                starts, COUNT, probe,
                (struct steps){found[which][0], found[which][1], found[which][2]});
        }
        assert_memory_equal(found[0], found[1], sizeof found[0]);
    }
}

static void whole_scenes_give_the_same_records_and_rejects(void **state) {
    (void)state;
    static struct pf_marker markers[2][MOST_MARKERS];
    const struct kernels *kernels[2] = {&scalar_kernels, vector_kernels()};
    for (enum condition condition = SHADOWS; condition <= BLUR; condition++) {
        struct scene scene;
        scene_init(&scene, condition == BLUR ? "4x4" : "apriltag-36h11", 720, condition, 3);
        scene_render(&scene);
        struct tracker *trackers[2];
        for (size_t which = 0; which < 2; which++) {
            trackers[which] = scene_tracker_create(&scene, false, kernels[which]);
            assert_int_equal(scene_track(trackers[which], &scene, 0, markers[which]),
                             SCENE_MARKERS);
        }
        assert_memory_equal(markers[0], markers[1], sizeof markers[0]);
        assert_int_equal(trackers[0]->detector->reject_count, trackers[1]->detector->reject_count);
        scene_tracker_destroy(trackers[0]);
        scene_tracker_destroy(trackers[1]);
        scene_finish(&scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(darkness_is_the_same_at_every_level_and_size),
        cmocka_unit_test(rows_are_halved_and_made_gray_alike),
        cmocka_unit_test(noise_of_any_density_has_the_same_contours),
        cmocka_unit_test(steps_are_measured_alike),
        cmocka_unit_test(whole_scenes_give_the_same_records_and_rejects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
