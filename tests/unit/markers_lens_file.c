#include "sensors/markers/lens_file.h"
#include "tests/unit/mutate.h"

#define MATRIX "camera_matrix: [600, 0, 322, 0, 604, 236, 0, 0, 1]\n"
#define STRAIGHT "distortion_coefficients: []\n"

static struct lens_file read_text(const char *text) {
    struct lens_file file;
    struct pf_mistakes mistakes = {0};
    assert_true(lens_file_read(&file, text, strlen(text), &mistakes));
    return file;
}

static void test_each_program_s_yaml_means_the_same(void **state) {
    (void)state;
    static const char *const texts[] = {
        "%YAML:1.0\r\ncameraMatrix: !!opencv-matrix\r\n  rows: 3\r\n  cols: 3\r\n  dt: d\r\n"
        "  data: [6.e+02, 0., 322., 0.,\r\n    604, 236, 0., 0., 1.]\r\n"
        "distCoeffs: {rows: 4, cols: 1, data: [0.1, -0.2, 0, 0.5]}\r\n",
        "camera_matrix:\n- [600, 0, 322]\n- [0, 604, 236]\n- [0, 0, 1]\n"
        "dist_coeff:\n- - 0.1\n  - -0.2\n  - 0\n  - 0.5\n  - 0\n",
        "header: {width: 3}\ndistortion_model: \"plumb_bob\"\nD: [0.1, -0.2, 0, 0.5, 0]\n"
        "K: [600, 0, 322, 0, 604, 236, 0, 0, 1]\nroi: {width: 0, height: 0}\n---\n",
        "K:\n\tdata: [600, 0, 322, 0, 604, 236, 0, 0, 1]\nD:\xc2\xa0[0.1, -0.2, 0, 0.5]\n",
        "{\"mtx\": [[600, 0, 322], [0, 604, 236], [0, 0, 1]], \"dist\": [[0.1, -0.2, 0, 0.5]]}",
    };
    for (size_t index = 0; index < PF_COUNT(texts); index++) {
        const struct pf_lens lens = read_text(texts[index]).lenses[0];
        assert_true(lens.width == 0 && lens.focal[0] == 600 && lens.focal[1] == 604);
        assert_true(lens.center[0] == 322 && lens.center[1] == 236);
        assert_true(lens.distortion[1] == -0.2 && lens.distortion[3] == 0.5);
    }
}

static void test_each_mistake_has_its_line_and_cause(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint32_t line;
        const char *cause;
    } cases[] = {
        {"", 0, "empty"},
        {"name: left\n", 0, "no camera_matrix"},
        {MATRIX, 0, "no distortion_coefficients"},
        {MATRIX "D: [0.1, 0.2", 3, "cut off"},
        {MATRIX "D: [0.1, 0.2, 0.3]\n", 2, "3 distortion coefficients"},
        {MATRIX "D: [0.1, .Nan, 0, 0]\n", 2, "not a number"},
        {MATRIX "D: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.1, 0]\n", 2, "tilted"},
        {MATRIX STRAIGHT "distortion_model: equidistant\n", 3, "equidistant"},
        {MATRIX STRAIGHT "fisheye_model: 1\n", 3, "fisheye"},
        {MATRIX STRAIGHT "image_width: 640\n", 3, "image_height"},
        {MATRIX STRAIGHT "image_width: 640\nimage_height: 4.5\n", 4, "whole numbers"},
        {MATRIX STRAIGHT "image_width: 64\nimage_height: 48\n", 1, "outside the frame"},
        {MATRIX STRAIGHT MATRIX, 3, "repeats"},
        {STRAIGHT "K: [600, 0, 0, 0, 604, 0, 322, 236, 1]\n", 2, "nine numbers"},
        {STRAIGHT "K: [0, 0, 0, 0, 0, 0, 0, 0, 1]\n", 2, "focal lengths"},
        {"K: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", 1, "nested"},
        {"<?xml version=\"1.0\"?>\n", 1, "XML"},
        {"# oST version 5.0\n\n[image]\n", 3, "INI"},
    };
    for (size_t index = 0; index < PF_COUNT(cases); index++) {
        struct lens_file file;
        struct pf_mistakes mistakes = {0};
        const char *text = cases[index].text;
        assert_false(lens_file_read(&file, text, strlen(text), &mistakes));
        assert_int_equal(mistakes.kept[0].line, cases[index].line);
        assert_non_null(strstr(mistakes.kept[0].text, cases[index].cause));
    }
}

static void test_a_missing_size_is_guessed_from_the_center(void **state) {
    (void)state;
    const struct lens_file file = read_text(MATRIX STRAIGHT);
    const struct lens_fit same = lens_file_fit(&file, 656, 488);
    assert_true(same.is_size_guessed && same.lens.focal[0] == 600 && same.lens.center[0] == 322);
    const struct lens_fit larger = lens_file_fit(&file, 1280, 960);
    assert_true(larger.file_width == 640 && larger.file_height == 480 && !larger.is_cropped);
    assert_true(larger.lens.focal[0] == 1200 && larger.lens.center[0] == 644.5);
}

static void test_the_record_for_the_frame_is_chosen(void **state) {
    (void)state;
    const struct lens_file file = {{pf_lens_from_fov(640, 480, 60), pf_lens_from_fov(640, 360, 70),
                                    pf_lens_from_fov(1280, 720, 80)},
                                   3};
    assert_int_equal(lens_file_fit(&file, 1280, 720).file_height, 720);
    assert_int_equal(lens_file_fit(&file, 1920, 1080).file_height, 360);
    assert_int_equal(lens_file_fit(&file, 320, 240).file_height, 480);
    assert_true(lens_file_fit(&file, 500, 500).is_cropped);
}

static void test_mutated_lenses_are_refused_or_usable(void **state) {
    (void)state;
    run_mutants(FUZZ_SEEDS "/lens/opencv.yml");
    run_mutants(FUZZ_SEEDS "/lens/version1.dat");
    run_mutants(FUZZ_SEEDS "/lens/version4-twice.dat");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_program_s_yaml_means_the_same),
        cmocka_unit_test(test_each_mistake_has_its_line_and_cause),
        cmocka_unit_test(test_a_missing_size_is_guessed_from_the_center),
        cmocka_unit_test(test_the_record_for_the_frame_is_chosen),
        cmocka_unit_test(test_mutated_lenses_are_refused_or_usable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
