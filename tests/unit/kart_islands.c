/* Reading a track's text. */
#include "tests/unit/kart_rig.h"

#include <string.h>

#define RING "road 0 0\nroad 60 60\nroad 0 120\nroad -60 60\n"

static uint64_t fingerprint_of(struct rig *rig, const char *text) {
    rig_lay(rig, text);
    return rig->track->fingerprint;
}

static void a_track_reads_alike_however_it_was_saved(void **state) {
    static const char *const alike[] = {
        "\xef\xbb\xbfroad 0 0\r\nroad 60 60\r\nroad 0 120\r\nroad -60 60",
        "Road\t0\t0\n\n  ROAD 60, 60 # east\nroad = 0.0 120\nroad: \xe2\x88\x92"
        "60\xc2\xa0+60\n",
        "road;0;0;;\nroad;60;60;;\n\"road\";\"0\";\"120\";;\n,,road,-60,60,,\n",
        "title Another name\ncourse loop\nwidth 14\n" RING "road 0 0\n",
    };
    const uint64_t clean = fingerprint_of(*state, RING);
    for (size_t index = 0; index < PF_COUNT(alike); index++) {
        assert_int_equal(fingerprint_of(*state, alike[index]), clean);
    }
    assert_int_not_equal(fingerprint_of(*state, RING "boost 60 60"), clean);
    assert_int_not_equal(fingerprint_of(*state, RING "width 15"), clean);
}

static void each_slip_has_its_line_and_cause(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint32_t line;
        const char *cause;
    } cases[] = {
        {"", 0, "0 of the 3 points"},
        {RING "bost 60 60", 5, "did you mean 'boost'"},
        {RING "boost 60", 5, "too few numbers; it takes x"},
        {RING "palm 1 2 3", 5, "too many numbers"},
        {RING "palm 1 2O", 5, "the y is \"2o\""},
        {RING "palm 1 nan", 5, "the y is \"nan\""},
        {RING "rock 1,5 20", 5, "write decimals with a point"},
        {RING "road,-70,30,,16", 5, "a cell is empty"},
        {RING "\"rock\"; \"\";20;2", 5, "a cell is empty"},
        {RING "\nwidth 80", 6, "from 8 to 30"},
        {"width 10\n" RING "width 12", 6, "already given in line 1"},
        {"course round\n" RING, 1, "course loop"},
        {RING "boost 0 60", 5, "must lie on the road"},
        {RING "jump -10 1", 5, "starting grid"},
        {RING "rock -10 1", 5, "starting grid"},
        {RING "road -62 58", 5, "from the one in line 4"},
        {"road 0 0\nroad 60 60\nroad 20 110 1\nroad 0 120 25\nroad -60 60", 3, "steeper"},
        {"road 0 0\nroad 100 0\nroad 0 10\nroad -50 80", 2, "more tightly"},
        {"road 0 0\nroad 80 -60\nroad 160 0\nroad 80 60\nroad -80 -60\nroad -160 0\nroad -80 60", 4,
         "runs into itself"},
        {"road 0 0\nroad 20 0\nroad 0 20", 0, "from 150 to 4000 m"},
    };
    for (size_t index = 0; index < PF_COUNT(cases); index++) {
        struct pf_mistakes mistakes = {0};
        assert_null(track_create(cases[index].text, strlen(cases[index].text), &mistakes));
        if (mistakes.kept[0].line != cases[index].line ||
            !strstr(mistakes.kept[0].text, cases[index].cause)) {
            fail_msg("case %zu, line %u: %s", index, mistakes.kept[0].line, mistakes.kept[0].text);
        }
    }
}

static void all_slips_are_listed_at_once(void **state) {
    (void)state;
    static const char text[] = "hil 0 0 20 5\n" RING "width 3\npalms many\n";
    struct pf_mistakes mistakes = {0};
    assert_null(track_create(text, sizeof text - 1, &mistakes));
    assert_int_equal(mistakes.count, 3);
}

static void each_shipped_track_has_a_ford_a_jump_and_a_clear_road(void **state) {
    static const char *const names[] = {"palm-bay.txt", "high-head.txt"};
    struct rig *rig = *state;
    for (size_t index = 0; index < PF_COUNT(names); index++) {
        rig_lay_shipped(rig, names[index]);
        const struct track *track = rig->track;
        double deepest = 0;
        for (uint32_t number = 0; number < track->station_count; number++) {
            const struct pf_vector middle = flat(track->stations[number].position);
            deepest = pf_min(deepest, track_ground(track, middle).height);
        }
        assert_true(deepest < -0.1 && deepest > -tuning.drowning_depth && track->jump_count > 0);
        uint32_t on_the_road = 0;
        for (uint32_t number = 0; number < track->prop_count; number++) {
            const struct prop *prop = &track->props[number];
            on_the_road += track_land(track, flat(prop->position)).verge < prop->radius;
        }
        assert_true(on_the_road <= track->plan.entries[ENTRY_ROCK].count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_track_reads_alike_however_it_was_saved),
        cmocka_unit_test(each_slip_has_its_line_and_cause),
        cmocka_unit_test(all_slips_are_listed_at_once),
        RIG_TEST(each_shipped_track_has_a_ford_a_jump_and_a_clear_road),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
