/* Each frame by itself: what is found, and how well. */
#include "tests/unit/marker_score.h"
#include "tests/unit/unit.h"

#include <playfield/kit/host.h>

#include <string.h>

static struct score score;
static struct pf_marker markers[MOST_MARKERS];

static uint32_t find(const struct scene *scene) {
    struct tracker *tracker = scene_tracker_create(scene, false, best_kernels());
    const uint32_t count = scene_track(tracker, scene, 0, markers);
    scene_tracker_destroy(tracker);
    return count;
}

static void score_and_finish(struct scene *scene) {
    scene_render(scene);
    score_add(&score, scene, markers, find(scene));
    scene_finish(scene);
}

static int clear_score(void **state) {
    (void)state;
    score.shown = score.found = score.wrong = 0;
    return 0;
}

static double corner_error_px(void) {
    return median(score.corner_px, (size_t)CORNERS * score.found);
}

static void every_family_is_read_and_placed_exactly(void **state) {
    (void)state;
    for (size_t index = 0; pf_family_at(index); index++) {
        struct scene scene;
        scene_init(&scene, pf_family_at(index)->name, 540, PLAIN, index);
        score_and_finish(&scene);
    }
    assert_int_equal(score.found, 12 * SCENE_MARKERS);
    assert_int_equal(score.wrong, 0);
    assert_true(corner_error_px() < 0.05);
    assert_true(median(score.rotation_degrees, score.found) < 0.1);
}

static void bad_light_blur_tilt_and_fingers_lose_hardly_any(void **state) {
    (void)state;
    static const char *const families[] = {"3x3", "apriltag-36h11", "aruco-4x4-50"};
    for (enum condition condition = GRADIENT; condition < CONDITION_COUNT; condition++) {
        const uint32_t before = score.found;
        for (size_t index = 0; index < PF_COUNT(families); index++) {
            struct scene scene;
            scene_init(&scene, families[index], 720, condition, (size_t)10 * condition + index);
            score_and_finish(&scene);
        }
        assert_in_range(score.found - before, 3 * SCENE_MARKERS - 1, 3 * SCENE_MARKERS);
    }
    assert_in_range(score.found, score.shown * 98 / 100, score.shown);
    assert_int_equal(score.wrong, 0);
}

static void clutter_and_other_families_are_no_markers(void **state) {
    (void)state;
    static const char *const printed[] = {"apriltag-36h11", "aruco-4x4-50", "5x5-bch-22-12-5"};
    static const char *const sought[] = {"3x3", "3x3-hamming63", "4x4", "aruco-5x5-100"};
    for (size_t index = 0; index < 2 * PF_COUNT(printed); index++) {
        struct scene scene;
        scene_init(&scene, printed[index / 2], 540, index % 2 ? SHADOWS : PLAIN, 100 + index);
        scene_render(&scene);
        for (size_t other = 0; other < PF_COUNT(sought); other++) {
            scene.family = pf_family_named(sought[other]);
            assert_int_equal(find(&scene), 0);
        }
        scene_finish(&scene);
    }
}

static void one_id_may_be_seen_many_times_at_another_ratio(void **state) {
    (void)state;
    struct scene scene;
    scene_init(&scene, "4x4-bch-13-9-3", 540, PLAIN, 1);
    scene.ratio = 0.8;
    for (size_t index = 0; index < SCENE_MARKERS; index++) {
        scene.markers[index].id = 300;
    }
    score_and_finish(&scene);
    assert_int_equal(score.found, SCENE_MARKERS);
}

static void a_bending_lens_and_a_mirror_cost_no_accuracy(void **state) {
    (void)state;
    for (uint32_t mirrored = 0; mirrored < 2; mirrored++) {
        struct scene scene;
        scene_init(&scene, mirrored ? "3x3" : "aruco-6x6-250", 540, PLAIN, 2);
        const double terms[] = {-0.3, 0.1, 0.002, -0.001};
        memcpy(scene.lens.distortion, terms, sizeof terms);
        scene.lens.mirrored = mirrored;
        score_and_finish(&scene);
    }
    assert_int_equal(score.found, 2 * SCENE_MARKERS);
    assert_true(corner_error_px() < 0.05);
    assert_true(median(score.rotation_degrees, score.found) < 0.1);
}

static void markers_from_tiny_to_frame_filling_are_found(void **state) {
    (void)state;
    static const double widths_px[] = {16, 24, 150, 330};
    for (size_t index = 0; index < 2 * PF_COUNT(widths_px); index++) {
        struct scene scene;
        const double width_px = widths_px[index / 2];
        scene_init(&scene, "apriltag-36h11", 360, PLAIN, index);
        scene.count = 1;
        scene.blur_px = index % 2 ? 0.3 + width_px / 40 : 0.3;
        scene.markers[0].pose = scene_pose(&scene, pf_xy(320, 180), width_px, 0.03, 0.1, 1);
        score_and_finish(&scene);
    }
    assert_int_equal(score.found, score.shown);
}

static void render_one(struct scene *scene, uint64_t seed) {
    scene_init(scene, "aruco-6x6-250", 360, PLAIN, seed);
    scene->count = 1;
    scene->markers[0].pose = scene_pose(scene, pf_xy(320, 180), 200, 0.1, 0.05 * (double)seed, 1);
    scene_render(scene);
}

static void assert_found_and_finish(struct scene *scene) {
    assert_int_equal(find(scene), 1);
    assert_int_equal(markers[0].id, scene->markers[0].id);
    scene_finish(scene);
}

static void a_marker_on_wavy_paper_is_found(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct scene scene;
        render_one(&scene, seed);
        for (size_t y = 0; y < scene.lens.height; y++) {
            uint8_t *row = scene.pixels + y * scene.lens.width;
            const size_t shift = (size_t)lround(2 + 2 * sin((double)y / (double)(7 + seed)));
            memmove(row, row + shift, scene.lens.width - shift);
        }
        assert_found_and_finish(&scene);
    }
}

static void a_marker_under_glare_is_found(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct scene scene;
        render_one(&scene, seed);
        for (size_t at = 0; at < (size_t)scene.lens.width * scene.lens.height; at++) {
            scene.pixels[at] = (uint8_t)(160 + scene.pixels[at] * 0.29);
        }
        assert_found_and_finish(&scene);
    }
}

static void a_marker_two_pixels_from_any_rim_is_found(void **state) {
    (void)state;
    for (uint32_t corner = 0; corner < 2 * CORNERS; corner++) {
        struct scene scene;
        scene_init(&scene, "apriltag-36h11", corner < CORNERS ? 180 : 209, PLAIN, corner);
        scene.count = 1;
        scene.lens.focal[0] = scene.lens.focal[1] = 1e5;
        const double in = 2 + 40 / 2.0 - 0.5;
        const struct pf_vector at = {corner & 1 ? in : scene.lens.width - 1 - in,
                                     corner & 2 ? in : scene.lens.height - 1 - in};
        scene.markers[0].pose = scene_pose(&scene, at, 40, 0, 0, 0);
        score_and_finish(&scene);
    }
    assert_int_equal(score.found, score.shown);
    assert_true(corner_error_px() < 0.1);
}

/* Sizes round the limits of tiles and vectors, in buffers with no byte to spare. */
static void noise_and_checkerboards_of_any_size_give_nothing(void **state) {
    (void)state;
    struct pf_random random = {1};
    struct detector *detector =
        detector_create(&(struct sought){pf_family_named("3x3"), 0.5}, best_kernels());
    assert_non_null(detector);
    for (uint32_t round = 0; round < 300; round++) {
        const uint32_t width = 1 + pf_random_below(&random, 200);
        const uint32_t height = 1 + pf_random_below(&random, 200);
        const uint32_t cell = round % 20;
        uint8_t *pixels = malloc((size_t)width * height);
        assert_non_null(pixels);
        for (uint32_t at = 0; at < width * height; at++) {
            pixels[at] =
                (uint8_t)(cell ? (uint64_t)((at % width / cell + at / width / cell) % 2) * 255
                               : pf_random_bits(&random));
        }
        const struct pf_lens lens = pf_lens_from_fov(width, height, 60);
        const struct view view = view_of((struct pf_gray){pixels, width, width, height}, &lens);
        assert_true(detector_search(detector, &view));
        assert_int_equal(detector->found_count, 0);
        free(pixels);
    }
    detector_destroy(detector);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_family_is_read_and_placed_exactly, clear_score),
        cmocka_unit_test_setup(bad_light_blur_tilt_and_fingers_lose_hardly_any, clear_score),
        cmocka_unit_test(clutter_and_other_families_are_no_markers),
        cmocka_unit_test_setup(one_id_may_be_seen_many_times_at_another_ratio, clear_score),
        cmocka_unit_test_setup(a_bending_lens_and_a_mirror_cost_no_accuracy, clear_score),
        cmocka_unit_test_setup(markers_from_tiny_to_frame_filling_are_found, clear_score),
        cmocka_unit_test_setup(a_marker_on_wavy_paper_is_found, clear_score),
        cmocka_unit_test_setup(a_marker_under_glare_is_found, clear_score),
        cmocka_unit_test_setup(a_marker_two_pixels_from_any_rim_is_found, clear_score),
        cmocka_unit_test(noise_and_checkerboards_of_any_size_give_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
