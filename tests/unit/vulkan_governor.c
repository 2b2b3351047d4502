#include "tests/unit/unit.h"

#include <playfield/plugin.h>

#include "plugins/vulkan/durations.h"
#include "plugins/vulkan/governor.h"

enum { FRAME_RATE = 50, BUDGET_MS = 20 };

/* A machine on which a frame at each level costs a fixed time. */
struct machine {
    struct governor governor;
    int64_t now_ns;
    uint32_t changes;
};

static struct machine new_machine(void) {
    struct machine machine = {.now_ns = PF_SECOND * 180 * 24 * 3600};
    governor_init(&machine.governor, FRAME_RATE);
    return machine;
}

static void draw_frame(struct machine *machine, int64_t cost_ms) {
    machine->now_ns += (cost_ms > BUDGET_MS ? cost_ms : BUDGET_MS) * PF_MILLISECOND;
    machine->changes +=
        governor_observe(&machine->governor, machine->now_ns, cost_ms * PF_MILLISECOND);
}

static void run_for(struct machine *machine, int64_t seconds, const int64_t costs_ms[LEVEL_COUNT]) {
    const int64_t end_ns = machine->now_ns + seconds * PF_SECOND;
    while (machine->now_ns < end_ns) {
        draw_frame(machine, costs_ms[machine->governor.level]);
    }
}

static const int64_t light[LEVEL_COUNT] = {8, 7, 6, 5, 4, 3, 3, 3};
static const int64_t heavy[LEVEL_COUNT] = {60, 45, 35, 25, 18, 14, 13, 12};

static void effects_go_before_resolution_which_stops_at_half(void **state) {
    (void)state;
    assert_true(quality_at(0)->scale == 1 && quality_at(0)->particle_share == 1);
    assert_true(quality_at(LEVEL_COUNT - 1)->scale == 0.5F);
    for (uint32_t level = 1; level < LEVEL_COUNT; level++) {
        const struct quality *before = quality_at(level - 1);
        const struct quality *quality = quality_at(level);
        assert_true(quality->scale <= before->scale);
        assert_true(quality->particle_share <= before->particle_share);
        assert_true(quality->scale == 1 || !quality->bloom);
    }
}

static void a_load_that_just_fits_changes_nothing(void **state) {
    (void)state;
    struct machine machine = new_machine();
    run_for(&machine, 60, (const int64_t[LEVEL_COUNT]){19});
    assert_int_equal(machine.changes, 0);
}

static void a_stall_now_and_then_changes_nothing(void **state) {
    (void)state;
    struct machine machine = new_machine();
    for (int frame = 0; frame < 5000; frame++) {
        draw_frame(&machine, frame % 97 == 0 ? 900 : 10);
    }
    assert_int_equal(machine.changes, 0);
}

static void it_settles_on_the_best_level_that_fits_and_climbs_back(void **state) {
    (void)state;
    struct machine machine = new_machine();
    run_for(&machine, 3, heavy);
    assert_int_equal(machine.governor.level, 4);
    run_for(&machine, 600, heavy);
    assert_int_equal(machine.changes, 4);
    run_for(&machine, 12, light);
    assert_int_equal(machine.governor.level, LEVEL_FULL);
}

static void it_climbs_back_on_a_machine_with_little_to_spare(void **state) {
    (void)state;
    static const int64_t tight[LEVEL_COUNT] = {19, 17, 16, 14, 15, 14, 14, 14};
    struct machine machine = new_machine();
    run_for(&machine, 3, heavy);
    assert_int_equal(machine.governor.level, 4);
    run_for(&machine, 60, tight);
    assert_int_equal(machine.governor.level, LEVEL_FULL);
    assert_int_equal(machine.changes, 8);
}

static void a_hopeless_load_ends_at_the_last_level(void **state) {
    (void)state;
    struct machine machine = new_machine();
    run_for(&machine, 60, (const int64_t[LEVEL_COUNT]){900, 900, 900, 900, 900, 900, 900, 900});
    assert_int_equal(machine.governor.level, LEVEL_COUNT - 1);
    assert_int_equal(machine.changes, LEVEL_COUNT - 1);
}

static void climbs_that_fail_get_ever_rarer(void **state) {
    (void)state;
    static const int64_t cliff[LEVEL_COUNT] = {30, 5};
    struct machine machine = new_machine();
    run_for(&machine, 600, cliff);
    machine.changes = 0;
    run_for(&machine, 3600, cliff);
    assert_in_range(machine.changes, 2, 2 * 15);
    run_for(&machine, 300, light);
    assert_int_equal(machine.governor.level, LEVEL_FULL);
}

static void frames_above_thirty_go_first_and_come_back_last(void **state) {
    (void)state;
    static const int64_t middling[LEVEL_COUNT] = {25, 22, 20, 16, 14, 9, 9, 9};
    struct machine machine = new_machine();
    governor_init(&machine.governor, 60);
    run_for(&machine, 600, middling);
    assert_int_equal(machine.changes, 1);
    assert_int_equal(machine.governor.level, LEVEL_FULL);
    assert_int_equal(machine.governor.budget_ns / PF_MILLISECOND, 33);
    run_for(&machine, 5, heavy);
    assert_int_equal(machine.governor.level, 3);
    run_for(&machine, 30, middling);
    assert_int_equal(machine.governor.level, LEVEL_FULL);
    assert_int_equal(machine.governor.budget_ns / PF_MILLISECOND, 33);
    run_for(&machine, 5, light);
    assert_int_equal(machine.governor.budget_ns / PF_MILLISECOND, 16);
}

static void the_lower_rate_divides_the_full_one(void **state) {
    (void)state;
    static const struct {
        double frame_rate;
        int64_t stride;
    } cases[] = {{1, 1}, {30, 1}, {50, 1}, {59.94, 2}, {75, 2}, {144, 4}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        struct governor governor;
        governor_init(&governor, cases[index].frame_rate);
        assert_int_equal(governor.slow_period_ns, cases[index].stride * governor.period_ns);
    }
}

/* A game sends a scene every 16 ms, unless its last is still waiting for a busy renderer. */
static void check_pace(int64_t cost, int64_t stall) {
    struct governor governor = {.period_ns = 16, .budget_ns = 32};
    int64_t waiting = -1;
    int64_t held = -1;
    int64_t shown = 0;
    int frames = 0;
    for (int64_t now = 0, busy_until = 0; now < 3000; now++) {
        waiting = waiting < 0 && now % 16 == 0 ? now : waiting;
        if (now >= busy_until && waiting >= 0) {
            held = waiting;
            waiting = -1;
        }
        int64_t due = 0;
        governor_hold_back(&governor, held, &due);
        if (now >= busy_until && held >= 0 && now >= due) {
            assert_true(now < 2000 || (held == now && held - shown == 32));
            governor_begin_frame(&governor, held, now);
            busy_until = now + (++frames == 5 ? stall : cost);
            shown = held;
            held = -1;
        }
    }
    assert_true(frames > 85);
}

static void at_the_lower_rate_frames_are_even_and_fresh_again_after_a_stall(void **state) {
    (void)state;
    for (int64_t cost = 15; cost < 32; cost++) {
        for (int64_t stall = 30; stall < 100; stall++) {
            check_pace(cost, stall);
        }
    }
}

static void a_summary_is_of_the_latest_frames(void **state) {
    (void)state;
    static struct durations durations;
    for (int ms = 200; ms > 0; ms--) {
        durations_add(&durations, ms);
    }
    const struct summary summary = durations_summarize(&durations);
    assert_true(summary.mean_ms == 100.5 && summary.median_ms == 101 && summary.p99_ms == 198);
    for (int frame = 0; frame < RECENT_DURATIONS; frame++) {
        durations_add(&durations, 7);
    }
    assert_true(durations_summarize(&durations).mean_ms == 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_go_before_resolution_which_stops_at_half),
        cmocka_unit_test(a_load_that_just_fits_changes_nothing),
        cmocka_unit_test(a_stall_now_and_then_changes_nothing),
        cmocka_unit_test(it_settles_on_the_best_level_that_fits_and_climbs_back),
        cmocka_unit_test(it_climbs_back_on_a_machine_with_little_to_spare),
        cmocka_unit_test(a_hopeless_load_ends_at_the_last_level),
        cmocka_unit_test(climbs_that_fail_get_ever_rarer),
        cmocka_unit_test(frames_above_thirty_go_first_and_come_back_last),
        cmocka_unit_test(the_lower_rate_divides_the_full_one),
        cmocka_unit_test(at_the_lower_rate_frames_are_even_and_fresh_again_after_a_stall),
        cmocka_unit_test(a_summary_is_of_the_latest_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
