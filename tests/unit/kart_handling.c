/* Springs, grip and drifts, on level ground. */
#include "tests/unit/kart_rig.h"

static double heading(const struct kart *kart) {
    return pf_angle(flat(kart_forward(kart)));
}

/* One kart at -150, 0, facing east. */
static void set_off(struct rig *rig, double speed) {
    if (!rig->track) {
        rig_lay_plaza(rig, "");
    }
    rig->settings.staging.position_count = 0;
    rig_stage(rig, -150, 0, 0);
    rig->settings.staging.speed = speed;
    rig_join(rig);
}

static void begin_drift(struct rig *rig, double steer) {
    rig_drive(rig, THROTTLE | BRAKE, steer, 0.25);
    rig_hold(rig, 0, THROTTLE, steer);
}

static void a_kart_at_rest_stays_there(void **state) {
    struct rig *rig = *state;
    set_off(rig, 0);
    rig_tick(rig);
    rig_drive(rig, 0, 0, 5);
    assert_near(kart_position(rig->kart).z, PLAZA_HEIGHT + RIDE_HEIGHT, 0.005);
    assert_near(kart_position(rig->kart).x, -150, 0.01);
    assert_near(pf_length3(rig->kart->velocity), 0, 1e-3);
    assert_int_equal(rig->kart->grounded, WHEELS);
}

/* Of the lowest wheel's rim, over the ground. */
static double wheel_clearance(const struct kart *kart) {
    double least = INFINITY;
    for (uint32_t index = 0; index < WHEELS; index++) {
        const struct pf_vector3 hub = raised(flat(wheel_mount(index)), -kart->wheels[index].hang);
        least = pf_min(least, pf_pose_apply(&kart->pose, hub).z - WHEEL_RADIUS - PLAZA_HEIGHT);
    }
    return least;
}

static void a_drop_from_ten_metres_keeps_its_speed_and_never_sinks(void **state) {
    struct rig *rig = *state;
    const double top_speed = conditions[CONDITION_ROAD].top_speed * (1 + tuning.tank_speed);
    rig->settings.staging.height = 10;
    rig->settings.staging.tank = 1;
    for (uint32_t rate = 60; rate <= 240; rate *= 2) {
        rig->settings.tick_rate = rate;
        set_off(rig, top_speed);
        double slowest = top_speed;
        double hardest_fall = 0;
        while (rig_seconds(rig) < 3) {
            rig_tick(rig);
            slowest = pf_min(slowest, rig->kart->velocity.x);
            hardest_fall = pf_min(hardest_fall, rig->kart->velocity.z);
            assert_true(kart_position(rig->kart).z > PLAZA_HEIGHT + SPRING_STOP - 0.001);
            assert_true(wheel_clearance(rig->kart) > -0.1);
        }
        print_message("at %u Hz it keeps %.1f%%\n", rate, 100 * slowest / top_speed);
        assert_near(hardest_fall, -sqrt(2 * tuning.gravity * 10), 1);
        assert_true(slowest > 0.9 * top_speed);
        assert_int_equal(rig->kart->grounded, WHEELS);
    }
}

struct figures {
    double values[7];
};

/* From the curvature of the path over half a second. */
static double turning_radius(struct rig *rig) {
    const double bearing = pf_angle(flat(rig->kart->velocity));
    const struct pf_vector from = flat(kart_position(rig->kart));
    rig_run(rig, 0.5);
    const double turn = pf_wrap_angle(pf_angle(flat(rig->kart->velocity)) - bearing);
    return pf_distance(from, flat(kart_position(rig->kart))) / (2 * sin(turn / 2));
}

static struct figures drive_the_script(struct rig *rig, double tick_rate) {
    struct figures figures;
    rig->settings.tick_rate = tick_rate;
    set_off(rig, 0);
    rig_run(rig, 1);
    figures.values[0] = kart_speed(rig->kart);
    rig_run(rig, 3);
    figures.values[1] = kart_position(rig->kart).x + 150;
    rig_drive(rig, THROTTLE, 1, 3);
    figures.values[2] = turning_radius(rig);
    begin_drift(rig, 1);
    rig_run(rig, 1.25);
    assert_true(rig->kart->drift_seconds > 0);
    figures.values[3] = rig->kart->slip;
    figures.values[4] = turning_radius(rig);
    figures.values[5] = kart_speed(rig->kart);
    figures.values[6] = pf_distance(flat(kart_position(rig->kart)), pf_xy(-150, 0));
    return figures;
}

static void tick_rates_agree(void **state) {
    static const double rates[] = {60, 240, 100, 144, 1000};
    const struct figures usual = drive_the_script(*state, 120);
    for (size_t rate = 0; rate < PF_COUNT(rates); rate++) {
        const struct figures other = drive_the_script(*state, rates[rate]);
        double worst = 0;
        for (size_t index = 0; index < PF_COUNT(usual.values); index++) {
            assert_true(usual.values[index] > 0.1);
            worst = pf_max(worst, fabs(other.values[index] / usual.values[index] - 1));
        }
        print_message("%g Hz differs from 120 by %.2f%% at most\n", rates[rate], 100 * worst);
        assert_true(worst < 0.02);
    }
}

static void steering_is_tighter_at_low_speed(void **state) {
    struct rig *rig = *state;
    set_off(rig, 8);
    rig_tick(rig);
    rig_drive(rig, 0, 1, 0.5);
    const double slow = turning_radius(rig);
    set_off(rig, 24);
    rig_drive(rig, THROTTLE, 1, 0.5);
    assert_true(slow > 0 && turning_radius(rig) > 4 * slow);
    assert_int_equal(rig_count(rig, "drift"), 0);
}

static void the_brake_stops_and_then_reverses(void **state) {
    struct rig *rig = *state;
    set_off(rig, 20);
    rig_drive(rig, BRAKE, 0, 1);
    assert_near(rig->kart->velocity.x, 0, 2);
    rig_run(rig, 3);
    assert_near(rig->kart->velocity.x, -tuning.reverse_speed, 0.2);
}

static void a_drift_needs_a_tap_a_turn_and_speed(void **state) {
    struct rig *rig = *state;
    set_off(rig, 22);
    begin_drift(rig, 0);
    assert_int_equal(rig_count(rig, "drift"), 0);
    set_off(rig, 8);
    begin_drift(rig, 1);
    assert_int_equal(rig_count(rig, "drift"), 0);
    set_off(rig, 22);
    begin_drift(rig, 1);
    assert_int_equal(rig_count(rig, "drift"), 1);
}

static void the_stick_sets_the_angle_and_swaps_the_side(void **state) {
    struct rig *rig = *state;
    set_off(rig, 22);
    begin_drift(rig, 1);
    rig_run(rig, 1);
    assert_near(rig->kart->slip, tuning.drift_angle, 0.05);
    assert_true(rig->kart->wheel_angle < 0);
    rig_drive(rig, THROTTLE, 0.5, 1);
    assert_near(rig->kart->slip, tuning.drift_angle / 2, 0.05);
    rig_drive(rig, THROTTLE, -1, 1.2);
    assert_near(rig->kart->slip, -tuning.drift_angle, 0.05);
    assert_true(rig->kart->drift_seconds > 3);
    assert_int_equal(rig_count(rig, "drift"), 1);
    assert_true(rig->game->state.skid_count > 50);
}

static void a_drift_ends_when_aligned_or_slow(void **state) {
    struct rig *rig = *state;
    set_off(rig, 22);
    begin_drift(rig, 1);
    rig_run(rig, 1);
    rig_drive(rig, THROTTLE, 0, 0.8);
    assert_true(rig->kart->drift_seconds == 0 && kart_speed(rig->kart) > 20);
    begin_drift(rig, 1);
    rig_hold(rig, 0, 0, 1);
    while (rig->kart->drift_seconds > 0 && rig_seconds(rig) < 20) {
        rig_tick(rig);
    }
    assert_near(kart_speed(rig->kart), tuning.drift_end_speed, 0.2);
}

static void a_sideways_landing_begins_a_drift(void **state) {
    struct rig *rig = *state;
    rig->settings.staging.height = 4;
    set_off(rig, 22);
    rig_run(rig, 1);
    assert_int_equal(rig_count(rig, "drift"), 0);
    set_off(rig, 22);
    rig_drive(rig, THROTTLE, 1, 1);
    assert_int_equal(rig_count(rig, "drift"), 1);
}

/* Turns about, at full stick. Returns the speed at which it leaves. */
static double hairpin(struct rig *rig, double speed, bool drifts, double *width) {
    set_off(rig, speed);
    rig_drive(rig, drifts ? THROTTLE | BRAKE : THROTTLE, 1, 0.1);
    rig_hold(rig, 0, THROTTLE, 1);
    while (rig->kart->velocity.y > 0) {
        rig_tick(rig);
    }
    *width = kart_position(rig->kart).y;
    return kart_speed(rig->kart);
}

/* Grip gets every advantage: any entry speed, and the throttle lifted just enough to fit. */
static double best_grip_through(struct rig *rig, double width) {
    double best = 0;
    for (uint32_t speed = 10; speed <= 24; speed++) {
        set_off(rig, speed);
        rig_drive(rig, THROTTLE, 1, 0.1);
        while (rig->kart->velocity.y > 0) {
            const bool leaves = rig->kart->velocity.x < -0.7 * kart_speed(rig->kart);
            rig_hold(rig, 0, leaves || kart_speed(rig->kart) < speed ? THROTTLE : 0, 1);
            rig_tick(rig);
        }
        best = kart_position(rig->kart).y <= width ? pf_max(best, kart_speed(rig->kart)) : best;
    }
    return best;
}

static void a_drift_leaves_a_hairpin_faster_than_grip(void **state) {
    double drift_width = 0;
    double grip_width = 0;
    const double drifting = hairpin(*state, 24, true, &drift_width);
    const double flat_out = hairpin(*state, 24, false, &grip_width);
    const double gripping = best_grip_through(*state, drift_width);
    print_message("%.0f m across: drift %.1f m/s, grip %.1f; flat out, grip %.1f in %.0f m\n",
                  drift_width, drifting, gripping, flat_out, grip_width);
    assert_true(gripping > 10 && drifting > 1.1 * gripping);
    assert_true(drifting > flat_out && drift_width < grip_width);
}

static void wheels_steer_spin_and_hang_by_themselves(void **state) {
    struct rig *rig = *state;
    rig->settings.staging.height = 20;
    set_off(rig, 0);
    rig_drive(rig, THROTTLE, 1, 0.6);
    const struct wheel *wheels = rig->kart->wheels;
    assert_near(wheels[0].hang, SPRING_REACH - WHEEL_RADIUS, 1e-6);
    assert_true(wheels[2].roll_rate > 40 && fabs(wheels[0].roll_rate) < 1);
    assert_true(rig->kart->wheel_angle > 0.3);
    rig_drive(rig, 0, 0, 0.3);
    assert_true(wheels[2].roll_rate > 40);
    rig_drive(rig, BRAKE, 0, 0.3);
    assert_near(wheels[2].roll_rate, 0, 1e-9);
}

static void karts_bounce_off_each_other(void **state) {
    struct rig *rig = *state;
    rig_lay_plaza(rig, "");
    rig_stage(rig, -20, 0, 0);
    rig_stage(rig, 20, 0, PF_PI);
    rig->settings.staging.speed = 24;
    rig_join(rig);
    rig_hold(rig, 1, THROTTLE, 0);
    const struct kart *other = &rig->game->state.karts[1];
    rig_tick(rig);
    while (rig->kart->velocity.x > 0) {
        rig_tick(rig);
        assert_true(kart_position(other).x - kart_position(rig->kart).x > 1.7 * KART_RADIUS);
    }
    assert_near(rig->kart->velocity.x, -24 * tuning.bounce, 1);
    assert_near(other->velocity.x, -rig->kart->velocity.x, 0.01);
}

static void a_rock_stops_the_fastest_kart(void **state) {
    struct rig *rig = *state;
    rig->settings.tick_rate = 30;
    rig_lay_plaza(rig, "rock -120 0 0.5");
    set_off(rig, 60);
    while (rig_seconds(rig) < 0.8) {
        rig_tick(rig);
        assert_true(kart_position(rig->kart).x < -121);
    }
    assert_true(rig->kart->velocity.x < 0 && heading(rig->kart) != 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_kart_at_rest_stays_there),
        RIG_TEST(a_drop_from_ten_metres_keeps_its_speed_and_never_sinks),
        RIG_TEST(tick_rates_agree),
        RIG_TEST(steering_is_tighter_at_low_speed),
        RIG_TEST(the_brake_stops_and_then_reverses),
        RIG_TEST(a_drift_needs_a_tap_a_turn_and_speed),
        RIG_TEST(the_stick_sets_the_angle_and_swaps_the_side),
        RIG_TEST(a_drift_ends_when_aligned_or_slow),
        RIG_TEST(a_sideways_landing_begins_a_drift),
        RIG_TEST(a_drift_leaves_a_hairpin_faster_than_grip),
        RIG_TEST(wheels_steer_spin_and_hang_by_themselves),
        RIG_TEST(karts_bounce_off_each_other),
        RIG_TEST(a_rock_stops_the_fastest_kart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
