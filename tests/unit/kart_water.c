/* The tank, the five conditions, puddles and items. */
#include "tests/unit/kart_rig.h"

static const char straight[] = "course open\nwidth 20\nroad -300 0\nroad 300 0\npalms 0\nrocks 0\n"
                               "river 0 -60 0 60 30\nboost -200 0\ncrates 150 0\n";

static void set_off(struct rig *rig, double x, double y, double speed) {
    rig->settings.staging.position_count = 0;
    rig_stage(rig, x, y, 0);
    rig->settings.staging.speed = speed;
    rig_join(rig);
}

static void a_full_tank_is_faster_than_an_empty_one(void **state) {
    struct rig *rig = *state;
    rig_lay_plaza(rig, "");
    set_off(rig, -150, 0, 0);
    rig_run(rig, 7);
    const double empty = kart_speed(rig->kart);
    rig->settings.staging.tank = 1;
    set_off(rig, -150, 0, 0);
    rig_run(rig, 7);
    print_message("after 7 s: %.1f m/s from full, %.1f empty\n", kart_speed(rig->kart), empty);
    assert_true(kart_speed(rig->kart) > 1.1 * empty);
}

static void the_tank_drains_only_under_throttle_on_the_ground(void **state) {
    struct rig *rig = *state;
    rig_lay_plaza(rig, "");
    rig->settings.staging.tank = 1;
    rig->settings.staging.height = 20;
    set_off(rig, -150, 0, 10);
    rig_run(rig, 1.2);
    rig_drive(rig, 0, 0, 3);
    assert_near(rig->kart->tank, 1, 1e-3);
    rig_drive(rig, THROTTLE, 0, 5);
    assert_near(rig->kart->tank, 1 - 5 * tuning.drain_rate, 2e-3);
}

static void one_wet_wheel_fills_it_and_a_lasting_puddle_stays(void **state) {
    struct rig *rig = *state;
    rig_lay_plaza(rig, "puddle 1.3 1.2 1");
    set_off(rig, 0, 0, 0);
    rig_tick(rig);
    rig_drive(rig, 0, 0, 0.5);
    assert_int_equal(rig->kart->wet, 1);
    assert_near(rig->kart->tank, tuning.fill_rate / 2, 0.02);
    assert_near(rig->kart->shares[CONDITION_PUDDLE], 0.25, 0.01);
    assert_near(rig->kart->handling.grip,
                0.75 * conditions[CONDITION_ROAD].grip + 0.25 * conditions[CONDITION_PUDDLE].grip,
                0.1);
    rig_run(rig, 10);
    assert_true(rig->kart->tank == 1 && rig->kart->wet == 1);
}

static void the_river_fills_and_slows(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, straight);
    set_off(rig, -60, 0, 24);
    double slowest = 24;
    while (kart_position(rig->kart).x < 30 && rig_seconds(rig) < 10) {
        rig_tick(rig);
        slowest = pf_min(slowest, kart_speed(rig->kart));
    }
    assert_true(rig->kart->tank > 0.9 && slowest < 20);
    assert_int_equal(rig_count(rig, "rescue"), 0);
}

static void grass_is_slow(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, straight);
    set_off(rig, 60, 13, 24);
    rig_run(rig, 2.5);
    assert_true(rig->kart->shares[CONDITION_OFF_ROAD] > 0.99 && kart_speed(rig->kart) < 15);
}

static void a_pad_boosts_for_a_while(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, straight);
    set_off(rig, -210, 0, 24);
    rig_run(rig, 1.3);
    assert_true(kart_speed(rig->kart) > 30);
    rig_run(rig, 3.5);
    assert_near(kart_speed(rig->kart), 24, 0.2);
}

static double speed_lost_in_a_puddle(struct rig *rig, bool drifts) {
    set_off(rig, -150, 0, 22);
    rig_drive(rig, drifts ? THROTTLE | BRAKE : THROTTLE, 0.5, 0.15);
    rig_drive(rig, THROTTLE, 0.5, 1);
    const double before = kart_speed(rig->kart);
    rig->track->puddle_count = 1;
    rig->track->puddles[0] = (struct feature){.position = kart_position(rig->kart), .radius = 8};
    rig_run(rig, 0.35);
    rig->track->puddle_count = 0;
    assert_true((rig->kart->drift_seconds > 0) == drifts);
    return before - kart_speed(rig->kart);
}

static void a_drift_weakens_a_puddle(void **state) {
    rig_lay_plaza(*state, "");
    const double gripping = speed_lost_in_a_puddle(*state, false);
    assert_true(gripping > 2 && speed_lost_in_a_puddle(*state, true) < gripping / 2);
}

static void use(struct rig *rig, enum item item, double tank) {
    rig->settings.staging.item = item;
    rig->settings.staging.tank = tank;
    rig_join(rig);
    rig_tick(rig);
    rig_drive(rig, USE_ITEM, 0, 0.05);
}

static void each_item_spends_water_and_needs_it(void **state) {
    struct rig *rig = *state;
    rig_lay_plaza(rig, "");
    rig_stage(rig, 0, 0, 0);
    for (enum item item = ITEM_JET; item < ITEMS; item++) {
        use(rig, item, 0.1);
        assert_true(rig->kart->item == item && !rig_find(rig, "item"));
        use(rig, item, 0.5);
        assert_true(rig->kart->item == ITEM_NONE && rig_count(rig, "item") == 1);
        assert_near(rig->kart->tank, 0.5 - item_costs[item], 0.01);
        assert_int_equal(rig->kart->boost_seconds > 0, item == ITEM_JET);
        assert_int_equal(rig->game->state.drops[0].radius > 0, item == ITEM_PUDDLE);
        assert_int_equal(rig->game->state.balloons[0].seconds > 0, item == ITEM_BALLOON);
    }
}

static void a_dropped_puddle_shrinks_only_as_it_is_drunk(void **state) {
    struct rig *rig = *state;
    rig_lay_plaza(rig, "");
    rig_stage(rig, 0, 0, 0);
    use(rig, ITEM_PUDDLE, item_costs[ITEM_PUDDLE] + 0.01);
    const struct drop *drop = &rig->game->state.drops[0];
    rig_drive(rig, 0, 0, 20);
    assert_near(drop->radius, tuning.puddle_radius, 1e-9);
    rig_drive(rig, BRAKE, 0, 2);
    assert_true(drop->radius < 0.6 * tuning.puddle_radius);
    assert_near(rig->kart->tank, tuning.puddle_volume - drop->volume, 0.05);
}

static void a_balloon_finds_the_kart_ahead_and_spins_it(void **state) {
    struct rig *rig = *state;
    rig_lay_plaza(rig, "");
    rig_stage(rig, 0, 0, 0);
    rig_stage(rig, 25, 4, 0);
    use(rig, ITEM_BALLOON, 1);
    rig_hold(rig, 1, THROTTLE, 0);
    const struct pf_event *hit = &rig_await(rig, "hit", 2)->event;
    assert_true(hit->player == 1 && hit->value == 0);
    const struct kart *victim = &rig->game->state.karts[1];
    rig_run(rig, SPIN_SECONDS / 2 - 0.05);
    assert_true(kart_forward(victim).x < -0.8);
    rig_run(rig, SPIN_SECONDS);
    assert_true(kart_forward(victim).x > 0.9);
}

static void a_crate_gives_an_item_in_a_race_only(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, straight);
    for (enum mode mode = MODE_RACE; mode <= MODE_TIME_TRIAL; mode++) {
        rig->settings.mode = mode;
        set_off(rig, 140, rig->track->crates[1].position.y, 20);
        rig_run(rig, 1);
        assert_int_equal(rig->kart->item != ITEM_NONE, mode == MODE_RACE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_full_tank_is_faster_than_an_empty_one),
        RIG_TEST(the_tank_drains_only_under_throttle_on_the_ground),
        RIG_TEST(one_wet_wheel_fills_it_and_a_lasting_puddle_stays),
        RIG_TEST(the_river_fills_and_slows),
        RIG_TEST(grass_is_slow),
        RIG_TEST(a_pad_boosts_for_a_while),
        RIG_TEST(a_drift_weakens_a_puddle),
        RIG_TEST(each_item_spends_water_and_needs_it),
        RIG_TEST(a_dropped_puddle_shrinks_only_as_it_is_drunk),
        RIG_TEST(a_balloon_finds_the_kart_ahead_and_spins_it),
        RIG_TEST(a_crate_gives_an_item_in_a_race_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
