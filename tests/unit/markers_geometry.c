/* The kit's families, lenses and poses, and boards of markers. */
#include "sensors/markers/boards.h"
#include "tests/unit/marker_score.h"
#include "tests/unit/unit.h"

#include <playfield/kit/host.h>

#include <string.h>

static uint64_t cells_of(const char *rows) {
    uint64_t cells = 0;
    for (size_t index = 0; rows[index]; index++) {
        cells |= (uint64_t)(rows[index] == '1') << index;
    }
    return cells;
}

static void families_have_the_published_codes_and_their_stated_distances(void **state) {
    (void)state;
    assert_int_equal(pf_family_cells(pf_family_named("3x3"), 5), cells_of("100010110"));
    assert_int_equal(pf_family_cells(pf_family_named("3x3-hamming63"), 5), cells_of("110110110"));
    assert_int_equal(pf_family_cells(pf_family_named("4x4-bch-13-5-5"), 5),
                     cells_of("1001010011011110"));
    const char *choices = PF_FAMILY_CHOICES;
    for (size_t index = 0; pf_family_at(index); index++) {
        const struct pf_family *family = pf_family_at(index);
        assert_memory_equal(choices, family->name, strlen(family->name));
        choices += strlen(family->name) + 1;
        int fewest = 64;
        for (uint32_t a = 0; a < family->id_count; a += 1 + family->id_count / 600 * 50) {
            for (uint32_t b = a + 1; b < family->id_count; b++) {
                const int differing =
                    __builtin_popcountll(pf_family_cells(family, a) ^ pf_family_cells(family, b));
                fewest = differing < fewest ? differing : fewest;
            }
        }
        assert_int_equal(fewest, family->distance);
    }
}

static void a_lens_is_inverted_and_scaled(void **state) {
    (void)state;
    struct pf_lens lens = {
        640,           480,   {500, 510}, {315, 245}, {-0.3, 0.12, 0.002, -0.001, -0.01},
        {0.02, -0.01}, 0.003, 0.02,       1};
    const struct pf_vector ray = pf_lens_ray(&lens, pf_xy(3, 470));
    assert_true(pf_distance(pf_lens_pixel(&lens, ray), pf_xy(3, 470)) < 1e-6);
    assert_true(ray.x > 0);
    assert_true(pf_lens_resize(&lens, 1280, 960));
    assert_true(pf_distance(pf_lens_pixel(&lens, ray), pf_xy(6.5, 940.5)) < 1e-6);
    assert_false(pf_lens_resize(&lens, 1280, 720));
    assert_true(pf_distance(pf_lens_pixel(&lens, ray), pf_xy(6.5, 820.5)) < 1e-6);
}

/* With k1 alone, no ray lands further out than 2 / sqrt(-27 k1); the corner is at 0.8. */
static void a_lens_folds_where_its_polynomial_turns_back(void **state) {
    (void)state;
    struct pf_lens lens = {640, 480, {500, 500}, {319.5, 239.5}, {-0.225}};
    assert_false(pf_lens_folds(&lens, 0));
    assert_true(pf_lens_folds(&lens, 0.02));
    lens.distortion[0] = -0.235;
    assert_true(pf_lens_folds(&lens, 0));
    lens.distortion[0] = NAN;
    assert_true(pf_lens_folds(&lens, 0));
}

static void exact_corners_give_the_exact_pose_and_its_mirror_image(void **state) {
    (void)state;
    const struct scene scene = {.lens = pf_lens_from_fov(1280, 720, 70)};
    const struct view view = view_of((struct pf_gray){0}, &scene.lens);
    struct pf_random random = {1};
    for (int round = 0; round < 1000; round++) {
        const struct pf_vector pixel = {pf_random_between(&random, 0, 1280),
                                        pf_random_between(&random, 0, 720)};
        const double tilt = pf_random_between(&random, 0.3F, 1.4F);
        const struct pf_pose truth = scene_pose(&scene, pixel, 40, round, tilt, 0.37 * round);
        struct quad quad;
        for (size_t corner = 0; corner < CORNERS; corner++) {
            quad.corners[corner] = scene_corner(&scene, &truth, corner);
        }
        const struct sighted sighted = sight(&view, &quad, SCENE_WIDTH_MM);
        struct pf_pose poses[2];
        double errors[2];
        assert_true(find_poses(&sighted, poses, errors));
        assert_true(pf_pose_angle(&poses[0], &truth) < 1e-6);
        assert_true(fabs(poses[0].rows[2][3] - truth.rows[2][3]) < 1e-3);
        assert_true(fabs(pf_pose_angle(&poses[1], &truth) - 2 * tilt) < 0.1);
    }
}

static void a_board_is_placed_from_any_part_and_passes_over_a_stray_print(void **state) {
    (void)state;
    static struct pf_marker markers[MOST_MARKERS];
    static struct board_work work;
    struct scene scene;
    scene_init(&scene, "aruco-4x4-50", 720, PLAIN, 1);
    const struct pf_pose truth = scene_pose(&scene, pf_xy(500, 360), 70, 0.3, 0.5, 1);
    struct member members[SCENE_MARKERS - 1];
    struct scene_marker printed[SCENE_MARKERS] = {
        {0, -1, scene_pose(&scene, pf_xy(1100, 300), 120, 0, 0.4, 0)}};
    for (uint32_t id = 0; id < PF_COUNT(members); id++) {
        members[id] = (struct member){(int32_t)id, NO_PATTERN, SCENE_WIDTH_MM,
                                      pf_pose_turn((struct pf_vector3){0, id == 5 ? 0.4 : 0, id})};
        members[id].pose.rows[0][3] = 170.0 * (id % 3) - 170;
        members[id].pose.rows[1][3] = id < 3 ? 85 : -85;
        printed[id + 1] = (struct scene_marker){id, -1, pf_pose_chain(&members[id].pose, &truth)};
    }
    const struct board board = {"board", members, PF_COUNT(members)};
    struct tracker *tracker = scene_tracker_create(&scene, false, best_kernels());
    static const uint32_t parts[][3] = {
        {0, 7, 6}, {0, 3, 2}, {6, 1, 1}, {0, 0, 0}}; /* first, count, agreeing */
    for (size_t part = 0; part < PF_COUNT(parts); part++) {
        scene.count = parts[part][1];
        memcpy(scene.markers, printed + parts[part][0], scene.count * sizeof *printed);
        const struct view view = view_of(scene_render(&scene), &scene.lens);
        assert_int_equal(scene_track(tracker, &scene, 0, markers), scene.count);
        assert_int_equal(board_locate(&board, tracker, &view, &work, markers), scene.count > 0);
        const struct pf_pose pose = pose_of(markers);
        if (scene.count > 0) {
            assert_float_equal(markers[0].confidence, (float)parts[part][2] / 6, 1e-6);
            assert_true(pf_pose_angle(&pose, &truth) < 0.004);
            assert_true(fabs(pose.rows[0][3] - truth.rows[0][3]) +
                            fabs(pose.rows[2][3] - truth.rows[2][3]) <
                        1.5);
        }
    }
    scene_tracker_destroy(tracker);
    scene_finish(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(families_have_the_published_codes_and_their_stated_distances),
        cmocka_unit_test(a_lens_is_inverted_and_scaled),
        cmocka_unit_test(a_lens_folds_where_its_polynomial_turns_back),
        cmocka_unit_test(exact_corners_give_the_exact_pose_and_its_mirror_image),
        cmocka_unit_test(a_board_is_placed_from_any_part_and_passes_over_a_stray_print),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
