/* What a whole game takes from the kit: its contest, real objects, saved state and fields. */
#include "unit.h"

#include <playfield/kit/contest.h>
#include <playfield/kit/fields.h>
#include <playfield/kit/objects.h>
#include <playfield/kit/state.h>

static const struct pf_vector table_mm = {1000, 500};

static struct pf_outline square(uint32_t id, float left) {
    const float right = left + 0.25F;
    return (struct pf_outline){id, 8, {left, 0.25F, right, 0.25F, right, 0.75F, left, 0.75F}};
}

static bool say(struct pf_objects *objects, uint32_t source, const struct pf_outline *outlines,
                uint32_t count) {
    const struct pf_message message = {
        .source = source, .data = outlines, .count = count, .stride = sizeof *outlines};
    const bool all_taken = pf_objects_receive(objects, &message, table_mm);
    assert_true(pf_objects_valid(objects));
    return all_taken;
}

static void each_source_replaces_its_own_objects(void **unused) {
    (void)unused;
    static struct pf_objects objects;
    static struct pf_objects fresh;
    const struct pf_outline left = square(7, 0);
    const struct pf_outline right = square(8, 0.5F);
    say(&objects, 0, &left, 1);
    say(&objects, 1, &right, 1);
    assert_int_equal(pf_object_at(&objects, pf_xy(100, 250))->id, 7);
    assert_null(pf_object_at(&objects, pf_xy(400, 250)));

    say(&objects, 0, NULL, 0);
    assert_null(pf_object_at(&objects, pf_xy(100, 250)));
    assert_int_equal(pf_object_at(&objects, pf_xy(600, 250))->id, 8);
    say(&fresh, 1, &right, 1);
    assert_memory_equal(&objects, &fresh, sizeof fresh);

    objects.items[0].first = PF_MOST_OBJECT_POINTS;
    assert_false(pf_objects_valid(&objects));
}

static void objects_stop_a_circle_but_let_a_covered_one_out(void **unused) {
    (void)unused;
    static struct pf_objects objects;
    const struct pf_outline book = square(1, 0.5F);
    say(&objects, 0, &book, 1);
    struct pf_hit hit = {.fraction = 1};
    assert_false(pf_sweep_objects(&(struct pf_sweep){{600, 250}, {-400, 0}, 10}, &objects, &hit));
    assert_false(pf_sweep_objects(&(struct pf_sweep){{390, 110}, {400, 0}, 10}, &objects, &hit));
    assert_true(pf_sweep_objects(&(struct pf_sweep){{390, 250}, {400, 0}, 10}, &objects, &hit));
    assert_true(fabs(hit.fraction - 0.25) < 1e-6 && hit.normal.x == -1);
}

static void odd_outlines_and_too_many_do_no_harm(void **unused) {
    (void)unused;
    static struct pf_objects objects;
    static struct pf_outline outlines[PF_MOST_OBJECTS + 1] = {
        {1, 0, {0}}, {2, 1, {0}}, {3, 3, {3e38F, -3e38F}}};
    assert_true(say(&objects, 0, outlines, 3));
    assert_true(objects.count == 1 && isfinite(objects.points[0].x) &&
                isfinite(objects.points[0].y));

    for (uint32_t index = 0; index <= PF_MOST_OBJECTS; index++) {
        outlines[index] = square(index, 0);
    }
    assert_false(say(&objects, 0, outlines, PF_MOST_OBJECTS + 1));
    assert_int_equal(objects.count, PF_MOST_OBJECTS);

    for (uint32_t index = 0; index <= PF_MOST_OBJECTS; index++) {
        outlines[index].points_count = 2 * PF_OUTLINE_VERTICES;
    }
    assert_false(say(&objects, 0, outlines, PF_MOST_OBJECTS));
    assert_int_equal(objects.point_count, PF_MOST_OBJECT_POINTS);
}

static void a_state_comes_back_only_in_its_format_and_length(void **unused) {
    (void)unused;
    const uint32_t state = 77;
    char data[16] = {0};
    assert_int_equal(pf_state_write("one", &state, sizeof state, data, 6), 7);
    assert_int_equal(data[0], 0);
    assert_int_equal(pf_state_write("one", &state, sizeof state, data, 7), 7);
    uint32_t copy = 0;
    assert_false(pf_state_read("two", &copy, sizeof copy, data, 7));
    assert_false(pf_state_read("one", &copy, sizeof copy, data, 6));
    assert_false(pf_state_read("one", &copy, sizeof copy, data, 8));
    assert_int_equal(copy, 0);
    assert_true(pf_state_read("one", &copy, sizeof copy, data, 7));
    assert_int_equal(copy, state);
}

static void a_contest_turns_sticks_and_enters_a_record_once(void **unused) {
    (void)unused;
    const struct pf_round_times times = {.round_seconds = 1};
    const struct pf_contest_rules rules = {.round = pf_round_rules_of(&times, 0, 10),
                                           .sides = {PF_SIDE_TOP}};
    const struct pf_pad pad = {.connected = 1, .axes = {1, 0}};
    struct pf_contest contest = {0};
    pf_pads_receive(&contest.pads,
                    &(struct pf_message){.data = &pad, .count = 1, .stride = sizeof pad});
    for (uint32_t tick = 0; tick < 15; tick++) {
        struct pf_controls controls[PF_SEATS];
        struct pf_events events = {0};
        pf_contest_tick(&contest, &rules, controls, &events);
        contest.round.scores[0]++;
        assert_true(controls[0].stick.x == -1);
        assert_int_equal(contest.records_changed, tick == 10);
    }
    assert_true(contest.records.count == 1 && contest.records.best[0].value == 10);
    assert_true(pf_contest_valid(&contest));
    contest.round.phase = PF_PHASE_COUNT;
    assert_false(pf_contest_valid(&contest));
}

static void a_field_of_a_later_scalar_reads_as_zero(void **unused) {
    (void)unused;
    const int64_t record = -1;
    struct pf_field field = {"value", PF_INT64, 1, 0, PF_UNCOUNTED};
    assert_true(pf_field_is_integer(&field) && pf_field_integer(&field, &record, 0) == -1);
    field.scalar = PF_TEXT + 1;
    assert_false(pf_field_is_integer(&field));
    assert_true(pf_field_integer(&field, &record, 0) == 0);
    assert_true(pf_field_real(&field, &record, 0) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_source_replaces_its_own_objects),
        cmocka_unit_test(objects_stop_a_circle_but_let_a_covered_one_out),
        cmocka_unit_test(odd_outlines_and_too_many_do_no_harm),
        cmocka_unit_test(a_state_comes_back_only_in_its_format_and_length),
        cmocka_unit_test(a_contest_turns_sticks_and_enters_a_record_once),
        cmocka_unit_test(a_field_of_a_later_scalar_reads_as_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
