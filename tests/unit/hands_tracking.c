#include "hands_scene.h"
#include "unit.h"

#include <playfield/kit/host.h>

#include <stdio.h>

enum { POSTER, EXTRA, ARM, LEFT, RIGHT };

#define assert_below(value, limit)                                                                 \
    do {                                                                                           \
        const double measured = (value);                                                           \
        if (!(measured < (limit))) {                                                               \
            fail_msg("%s is %g, not below %g", #value, measured, (double)(limit));                 \
        }                                                                                          \
    } while (0)

/* Small, to be quick: a pixel here is 2.7 at 720p. */
static struct scene room(void) {
    struct scene scene = scene_create(PF_VIDEO_RGBX, 0, 480, 270);
    scene.noise_levels = 4;
    scene.things[POSTER] = poster(240, 80, 90, 110, GLOVE_RED);
    scene.things[LEFT] = disc(100, 200, 13, GLOVE_RED);
    scene.things[RIGHT] = disc(380, 200, 13, GLOVE_GREEN);
    return scene;
}

static double error_of(const struct scene *scene, uint32_t hand) {
    return scene_error(scene, hand, scene->things[LEFT + hand].center);
}

/* Moves a thing in a line, and returns the left hand's worst error on the way. */
static double glide(struct scene *scene, size_t thing, struct pf_vector to, int32_t frames) {
    const struct pf_vector from = scene->things[thing].center;
    double worst = 0;
    for (int32_t frame = 1; frame <= frames; frame++) {
        scene->things[thing].center = pf_between(from, to, (double)frame / frames);
        scene_show(scene, 1);
        worst = pf_max(worst, error_of(scene, 0));
    }
    return worst;
}

static void is_within_2_px_at_720p_with_noise_poster_and_half_light(void **state) {
    (void)state;
    static const uint32_t FORMATS[][2] = {{PF_VIDEO_RGBX, 0},
                                          {PF_VIDEO_YUY2, PF_VIDEO_LIMITED_RANGE},
                                          {PF_VIDEO_I420, PF_VIDEO_LIMITED_RANGE | PF_VIDEO_BT709},
                                          {PF_VIDEO_NV12, 0}};
    for (size_t i = 0; i < PF_COUNT(FORMATS); i++) {
        struct scene scene = scene_create(FORMATS[i][0], FORMATS[i][1], 1280, 720);
        scene.noise_levels = 8;
        scene.light = (struct rgb){0.5F, 0.5F, 0.5F};
        scene.things[POSTER] = poster(300, 200, 240, 300, GLOVE_RED);
        scene.things[LEFT] = disc(511.3, 402.6, 30, GLOVE_RED);
        scene.things[RIGHT] = disc(903.8, 333.1, 22, GLOVE_GREEN);
        double worst = 0;
        for (int32_t frame = 0; frame < 6; frame++) {
            scene_show(&scene, 1);
            worst = pf_max(worst, pf_max(error_of(&scene, 0), error_of(&scene, 1)));
        }
        printf("# format %u: %.2f px at worst\n", FORMATS[i][0], worst);
        assert_below(worst, 2);
        scene_destroy(&scene);
    }
}

static void reads_frames_of_any_size(void **state) {
    (void)state;
    static const uint32_t SIZES[][2] = {{1, 1}, {8192, 3}, {2, 4001}, {161, 121}, {333, 777}};
    for (uint32_t format = PF_VIDEO_I420; format <= PF_VIDEO_RGBX; format++) {
        for (size_t i = 0; i < PF_COUNT(SIZES); i++) {
            struct scene scene = scene_create(format, 0, SIZES[i][0], SIZES[i][1]);
            scene.things[LEFT] = disc(SIZES[i][0] - 11.0, SIZES[i][1] - 11.0, 11, GLOVE_RED);
            scene_show(&scene, 3);
            assert_false(scene.tracker->hands[1].seen);
            assert_true(pf_min(SIZES[i][0], SIZES[i][1]) < 100 || error_of(&scene, 0) < 1.5);
            scene_destroy(&scene);
        }
    }
}

static void passes_before_a_poster(void **state) {
    (void)state;
    /* Of another shade, the glove is measured there; of the same, its course is guessed. */
    const struct rgb shades[] = {{140, 20, 26}, GLOVE_RED};
    const double limits[] = {3, 13};
    for (size_t i = 0; i < PF_COUNT(shades); i++) {
        struct scene scene = room();
        scene.things[POSTER].rgb = shades[i];
        scene_show(&scene, 1);
        assert_below(glide(&scene, LEFT, pf_xy(140, 80), 8), 1.5);
        assert_below(glide(&scene, LEFT, pf_xy(340, 80), 40), limits[i]);
        assert_below(error_of(&scene, 0), 1);
        assert_below(glide(&scene, LEFT, pf_xy(290, 80), 12), 3);
        scene_show(&scene, 5 * SCENE_FPS);
        assert_below(error_of(&scene, 0), 2.5);
        scene_destroy(&scene);
    }
}

static void loses_a_glove_that_looks_just_like_the_poster_until_it_comes_out(void **state) {
    (void)state;
    struct scene scene = room();
    scene_show(&scene, 1);
    glide(&scene, LEFT, pf_xy(170, 80), 8);
    /* It is wholly inside from 208 on. */
    assert_below(glide(&scene, LEFT, pf_xy(210, 80), 20), 4);
    scene_show(&scene, SCENE_FPS / 3);
    for (int32_t second = 0; second < 8; second++) {
        assert_false(scene.tracker->hands[0].seen);
        scene_show(&scene, SCENE_FPS);
    }
    glide(&scene, LEFT, pf_xy(282, 80), 12);
    assert_below(error_of(&scene, 0), 4);
    scene_show(&scene, 5 * SCENE_FPS);
    assert_below(error_of(&scene, 0), 4);
    scene_destroy(&scene);
}

static void keeps_a_glove_that_rests_for_minutes(void **state) {
    (void)state;
    for (int32_t moves = 0; moves <= 5; moves += 5) {
        struct scene scene = room();
        scene_show(&scene, 1);
        glide(&scene, LEFT, pf_xy(150, 180), moves);
        scene_paint(&scene);
        for (int32_t frame = 0; frame < 5 * 60 * 5; frame++) {
            scene.time_ns += PF_SECOND / 5;
            tracker_process(scene.tracker, scene.frame, scene.time_ns);
            assert_below(error_of(&scene, 0) + error_of(&scene, 1), 1.5);
        }
        scene_destroy(&scene);
    }
}

static void gives_up_what_never_moves(void **state) {
    (void)state;
    const struct thing things[] = {poster(90, 90, 90, 110, GLOVE_RED),
                                   poster(90, 90, 24, 30, GLOVE_RED), disc(90, 90, 12, GLOVE_RED)};
    const int32_t frames[] = {1, 4 * SCENE_FPS, 16 * SCENE_FPS};
    for (size_t i = 0; i < PF_COUNT(things); i++) {
        struct scene scene = scene_create(PF_VIDEO_RGBX, 0, 480, 270);
        scene.things[POSTER] = things[i];
        scene_show(&scene, frames[i]);
        assert_false(scene.tracker->hands[0].seen);
        scene.things[LEFT] = disc(200, 200, 13, GLOVE_RED);
        scene_show(&scene, 1);
        assert_below(error_of(&scene, 0), 1);
        scene.things[LEFT] = (struct thing){0};
        for (int32_t frame = 0; frame < 5; frame++) {
            scene_show(&scene, 1);
            assert_false(scene.tracker->hands[0].seen);
        }
        scene_destroy(&scene);
    }
}

static void corrects_a_wrong_first_guess_when_the_glove_moves(void **state) {
    (void)state;
    struct scene scene = room();
    scene.things[EXTRA] = disc(40, 40, 13, GLOVE_RED);
    scene.things[LEFT] = disc(100, 200, 18, GLOVE_RED);
    scene_show(&scene, SCENE_FPS);
    assert_below(scene_error(&scene, 0, pf_xy(40, 40)), 1);
    glide(&scene, LEFT, pf_xy(160, 200), 10);
    assert_below(glide(&scene, LEFT, pf_xy(100, 200), 10), 2);
    scene_destroy(&scene);
}

static void is_not_fooled_by_skin_wood_or_the_light(void **state) {
    (void)state;
    const struct rgb lights[] = {{1, 1, 1},         {1, 0.8F, 0.55F},   {0.4F, 0.4F, 0.4F},
                                 {1, 0.75F, 0.75F}, {0.7F, 0.9F, 1.2F}, {1.25F, 1.25F, 1.25F}};
    const struct rgb skins[] = {{230, 180, 150}, {200, 130, 115}, {141, 85, 36}, {100, 58, 42}};
    struct scene scene = room();
    scene.things[EXTRA] = poster(240, 255, 480, 30, (struct rgb){150, 88, 45});
    for (size_t skin = 0; skin < PF_COUNT(skins); skin++) {
        for (size_t light = 0; light < PF_COUNT(lights); light++) {
            scene.light = lights[light];
            scene.things[ARM] = disc(100, 222, 16, skins[skin]);
            scene.things[LEFT].half = pf_xy(13, 13);
            scene_show(&scene, 2);
            assert_below(pf_max(error_of(&scene, 0), error_of(&scene, 1)), 1.5);
            scene.things[LEFT].half = pf_xy(0, 0);
            scene.things[ARM].center.y = 190;
            scene_show(&scene, 2);
            assert_false(scene.tracker->hands[0].seen);
        }
    }
    scene_destroy(&scene);
}

static void follows_a_fist_a_flick_and_crossed_hands(void **state) {
    (void)state;
    struct scene scene = room();
    scene_show(&scene, 1);
    for (int32_t frame = 0; frame < 4; frame++) {
        scene.things[LEFT] = disc(100, 200, frame % 2 ? 15 : 9, GLOVE_RED);
        scene_show(&scene, 3);
        assert_below(error_of(&scene, 0), 1);
    }
    scene.things[LEFT] = disc(100, 200, 13, GLOVE_RED);
    scene.things[LEFT].blur = pf_xy(60, 0);
    assert_below(glide(&scene, LEFT, pf_xy(320, 200), 3), 8);
    scene.things[LEFT].blur = pf_xy(0, 0);
    scene.things[RIGHT].center.y = 210;
    scene_show(&scene, 10);
    assert_below(glide(&scene, RIGHT, pf_xy(270, 210), 22), 3);
    assert_below(error_of(&scene, 1), 1);
    scene_destroy(&scene);
}

/* The RMS errors of the smoother and of the mean of four frames, at 720p. */
static struct pf_vector race(double amplitude, double hertz, double noise) {
    struct pf_random random = {1};
    struct smoother smoother = {0};
    double last[4] = {0};
    struct pf_vector squares = {0};
    for (int32_t frame = 0; frame < 3000; frame++) {
        const double truth = amplitude * sin(2 * M_PI * hertz * frame / SCENE_FPS);
        last[frame % 4] = truth + noise * sqrt(3) * pf_random_between(&random, -1, 1);
        smoother_take(&smoother, pf_xy(last[frame % 4], 0), 1.0 / SCENE_FPS, 960);
        squares.x += pow(smoother.position.x - truth, 2) / 3000;
        squares.y += pow((last[0] + last[1] + last[2] + last[3]) / 4 - truth, 2) / 3000;
    }
    printf("# %g px at %g Hz, noise %g: %.2f px against %.2f\n", amplitude, hertz, noise,
           sqrt(squares.x), sqrt(squares.y));
    return pf_xy(sqrt(squares.x), sqrt(squares.y));
}

static void lags_and_jitters_less_than_the_mean_of_four(void **state) {
    (void)state;
    const double cases[][4] = {{0, 0, 0.3, 1},
                               {0, 0, 0.7, 1},
                               {20, 0.2, 0.3, 0.75},
                               {200, 0.5, 0.3, 0.25},
                               {200, 2, 0.3, 0.25}};
    for (size_t i = 0; i < PF_COUNT(cases); i++) {
        const struct pf_vector errors = race(cases[i][0], cases[i][1], cases[i][2]);
        assert_below(errors.x, cases[i][3] * errors.y);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(is_within_2_px_at_720p_with_noise_poster_and_half_light),
        cmocka_unit_test(reads_frames_of_any_size),
        cmocka_unit_test(passes_before_a_poster),
        cmocka_unit_test(loses_a_glove_that_looks_just_like_the_poster_until_it_comes_out),
        cmocka_unit_test(keeps_a_glove_that_rests_for_minutes),
        cmocka_unit_test(gives_up_what_never_moves),
        cmocka_unit_test(corrects_a_wrong_first_guess_when_the_glove_moves),
        cmocka_unit_test(is_not_fooled_by_skin_wood_or_the_light),
        cmocka_unit_test(follows_a_fist_a_flick_and_crossed_hands),
        cmocka_unit_test(lags_and_jitters_less_than_the_mean_of_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
