/* Where the cameras are, and how steadily they hold the kart. */
#include "tests/unit/kart_rig.h"

/* From the middle of a picture 1080 high. */
static struct pf_vector pixel_of(const struct shot *shot, struct pf_vector3 point) {
    const struct pf_vector3 ahead = pf_direction3(pf_subtract3(shot->target, shot->eye));
    const struct pf_vector3 up = pf_across3(ahead, shot->up);
    const struct pf_vector3 ray = pf_subtract3(point, shot->eye);
    const double scale = 540 / tan(shot->fov / 2) / pf_dot3(ray, ahead);
    return pf_scale(pf_xy(pf_dot3(ray, pf_cross3(ahead, up)), pf_dot3(ray, up)), scale);
}

static void set_off(struct rig *rig, double speed) {
    rig_lay_plaza(rig, "");
    rig_stage(rig, -150, 0, 0);
    rig->settings.staging.speed = speed;
    rig_join(rig);
}

/* The most that the kart moves between two frames, over a second at 144 frames. */
static double jitter(struct rig *rig, bool blends_the_camera) {
    struct pf_vector last = {0};
    double most = 0;
    for (uint32_t frame = 0, ticks = 0; frame <= 144; frame++) {
        const double time = frame * 60.0 / 144;
        for (; ticks <= time; ticks++) {
            rig_tick(rig);
        }
        const double blend = time - floor(time);
        const struct shot shot = kart_shot_at(rig->kart, blends_the_camera ? blend : 1);
        const struct pf_pose pose = kart_pose_at(rig->kart, blend);
        const struct pf_vector pixel = pixel_of(&shot, pf_pose_origin(&pose));
        most = frame > 0 ? pf_max(most, pf_distance(pixel, last)) : 0;
        last = pixel;
    }
    return most;
}

static void the_kart_is_steady_at_144_frames_over_60_ticks(void **state) {
    struct rig *rig = *state;
    rig->settings.tick_rate = 60;
    rig_lay(rig, "course open\nroad -400 -300\nroad 400 300\n");
    rig_join(rig);
    rig_run(rig, 10);
    assert_true(kart_speed(rig->kart) > 23);
    const double blended = jitter(rig, true);
    const double stepped = jitter(rig, false);
    print_message("%.4f pixels; with a camera that moves in ticks, %.1f\n", blended, stepped);
    assert_true(blended < 0.5 && stepped > 5);
}

static struct pf_vector3 eye_from_kart(const struct kart *kart) {
    return pf_subtract3(kart_shot_at(kart, 1).eye, kart_position(kart));
}

static void the_chase_view_falls_back_with_speed(void **state) {
    struct rig *rig = *state;
    set_off(rig, 0);
    rig_tick(rig);
    const struct pf_vector3 inner = eye_from_kart(rig->kart);
    rig_run(rig, 6);
    const struct pf_vector3 outer = eye_from_kart(rig->kart);
    assert_true(inner.x < -2 && outer.x < inner.x - 0.5 && outer.z > inner.z);
}

static void a_drift_is_seen_from_the_side_and_from_lower(void **state) {
    struct rig *rig = *state;
    set_off(rig, 22);
    rig_drive(rig, THROTTLE, 1, 2);
    const struct pf_vector3 gripping = eye_from_kart(rig->kart);
    assert_true(pf_dot(pf_direction(flat(gripping)), flat(kart_forward(rig->kart))) < -0.98);
    rig_drive(rig, THROTTLE | BRAKE, 1, 0.1);
    rig_drive(rig, THROTTLE, 1, 2);
    const struct pf_vector3 drifting = eye_from_kart(rig->kart);
    assert_true(pf_dot(pf_direction(flat(drifting)), flat(kart_forward(rig->kart))) > -0.88);
    assert_true(drifting.z < gripping.z - 0.25);
}

static void the_bonnet_is_reached_by_a_smooth_move(void **state) {
    struct rig *rig = *state;
    set_off(rig, 24);
    rig_run(rig, 2);
    rig_hold(rig, 0, THROTTLE | CAMERA, 0);
    while (rig_seconds(rig) < 3.5) {
        const struct pf_vector3 before = eye_from_kart(rig->kart);
        rig_tick(rig);
        assert_true(pf_distance3(before, eye_from_kart(rig->kart)) < 0.2);
    }
    assert_true(eye_from_kart(rig->kart).x > 0 && pf_length3(eye_from_kart(rig->kart)) < 1.5);
}

static void the_move_to_the_bonnet_stays_level_in_reverse(void **state) {
    struct rig *rig = *state;
    set_off(rig, 0);
    rig_drive(rig, BRAKE, 0.2, 6);
    assert_true(pf_dot3(eye_from_kart(rig->kart), kart_forward(rig->kart)) > 3);
    for (uint32_t move = 0; move < 2; move++) {
        rig_drive(rig, BRAKE, 0.2, 0.1);
        rig_hold(rig, 0, BRAKE | CAMERA, 0.2);
        for (uint32_t tick = 0; tick < 240; tick++) {
            rig_tick(rig);
            const struct shot shot = kart_shot_at(rig->kart, 1);
            assert_true(pf_direction3(pf_subtract3(shot.target, shot.eye)).z > -0.5);
        }
    }
}

static void the_rear_view_is_instant_and_the_others_run_on(void **state) {
    struct rig *rig = *state;
    set_off(rig, 10);
    rig_drive(rig, THROTTLE, 1, 2);
    const struct shot undisturbed = kart_shot_at(rig->kart, 1);
    rig_join(rig);
    rig_drive(rig, THROTTLE, 1, 0.5);
    rig_hold(rig, 0, THROTTLE | LOOK_BACK, 1);
    rig_tick(rig);
    const struct shot rear = kart_shot_at(rig->kart, 0);
    assert_true(pf_dot3(pf_subtract3(rear.target, rear.eye), kart_forward(rig->kart)) < -5);
    rig_run(rig, 1 - 1 / rig->settings.tick_rate);
    rig_drive(rig, THROTTLE, 1, 0.5);
    assert_near(pf_distance3(kart_shot_at(rig->kart, 1).eye, undisturbed.eye), 0, 1e-9);
}

static void it_rolls_less_than_the_slope(void **state) {
    struct rig *rig = *state;
    set_off(rig, 0);
    struct island *island = &rig->track->island;
    for (uint32_t index = 0; index < island->columns * island->rows; index++) {
        const uint32_t row = index / island->columns;
        island->heights[index] = 5 + 0.25F * (float)row;
    }
    rig_join(rig);
    rig_run(rig, 3);
    const double share = pf_direction3(kart_shot_at(rig->kart, 1).up).y / rig->kart->normal.y;
    assert_true(share > 0.1 && share < 0.6);
}

static void in_the_air_it_looks_along_the_fall(void **state) {
    struct rig *rig = *state;
    rig->settings.staging.height = 30;
    set_off(rig, 20);
    rig_tick(rig);
    const struct shot level = kart_shot_at(rig->kart, 1);
    rig_run(rig, 1.5);
    const struct shot falling = kart_shot_at(rig->kart, 1);
    assert_true(falling.target.z - falling.eye.z < level.target.z - level.eye.z - 1.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_kart_is_steady_at_144_frames_over_60_ticks),
        RIG_TEST(the_chase_view_falls_back_with_speed),
        RIG_TEST(a_drift_is_seen_from_the_side_and_from_lower),
        RIG_TEST(the_bonnet_is_reached_by_a_smooth_move),
        RIG_TEST(the_move_to_the_bonnet_stays_level_in_reverse),
        RIG_TEST(the_rear_view_is_instant_and_the_others_run_on),
        RIG_TEST(it_rolls_less_than_the_slope),
        RIG_TEST(in_the_air_it_looks_along_the_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
