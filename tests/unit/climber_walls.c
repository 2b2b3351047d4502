/* The proof that a wall can be climbed, and walls as text. */
#include "climber_gym.h"
#include "mutate.h"

static bool bot_wins(const struct wall *wall) {
    struct settings settings = gym_settings();
    settings.walls[WALL_EASY] = *wall;
    settings.seat_rules.bots = 1;
    struct gym *gym = gym_open(&settings);
    while (gym_count(gym, "round-end") == 0) {
        gym_run(gym, 1);
    }
    return gym_count(gym, "win") == 1;
}

static void the_three_walls_rise_in_difficulty(void **state) {
    (void)state;
    uint32_t last_count = 0;
    for (uint32_t which = 0; which < KEPT_WALLS; which++) {
        struct wall wall;
        struct route route;
        wall_design(&wall, which);
        assert_true(wall_valid(&wall));
        assert_true(route_find(&route, &wall));
        assert_true(route.count > last_count);
        last_count = route.count;
        uint32_t leaps = 0;
        for (uint32_t index = 0; index < route.count; index++) {
            leaps += route.moves[index].leap;
        }
        assert_int_equal(leaps, which == WALL_HARD ? 2 : 0);
    }
}

static void the_bot_climbs_every_new_wall(void **state) {
    (void)state;
    uint32_t last_digest = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct pf_random random = {seed};
        struct wall wall;
        wall_generate(&wall, &random);
        assert_true(wall_valid(&wall));
        assert_int_not_equal(wall_digest(&wall), last_digest);
        last_digest = wall_digest(&wall);
        assert_true(bot_wins(&wall));
    }
}

/* As staff might make them: holds anywhere, of any size, also on top of one another. */
static void the_bot_climbs_whatever_is_proved(void **state) {
    (void)state;
    uint32_t proved = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        struct pf_random random = {seed};
        struct wall wall = {.height_mm = 6000};
        for (uint32_t count = 6 + pf_random_below(&random, 20); count > 0; count--) {
            const int32_t x_mm = (int32_t)pf_random_between(&random, -1200, 1200);
            const int32_t y_mm = (int32_t)pf_random_between(&random, 1000, 5900);
            wall_add(&wall, x_mm, y_mm, (int32_t)pf_random_between(&random, 40, 250));
        }
        struct route route;
        if (route_find(&route, &wall)) {
            proved++;
            assert_true(bot_wins(&wall));
        }
    }
    assert_in_range(proved, 200, 1300);
}

static void a_wall_reads_alike_however_it_was_saved(void **state) {
    (void)state;
    static const char *const texts[] = {
        "height 4000\nhold -300 1800\nhold 300 2600 90\n",
        "\xef\xbb\xbf# ours\r\n  HOLD\t-300\t1800 # first\r\n\r\nHold 300 2600 90\r\nheight = 4000",
        "height;4000;;\n;;;\n\"hold\",-300,1800,\nhold\xc2\xa0+300 2600 90\n",
    };
    struct wall walls[PF_COUNT(texts)];
    for (size_t index = 0; index < PF_COUNT(texts); index++) {
        struct pf_mistakes mistakes = {0};
        assert_true(wall_read(&walls[index], texts[index], strlen(texts[index]), &mistakes));
        assert_memory_equal(&walls[index], &walls[0], sizeof walls[0]);
    }
    assert_int_equal(walls[0].holds[1].radius_mm, 90);
    /* Saved records are found by it. */
    assert_int_equal(wall_digest(&walls[0]), 0x70966340);
}

static void each_mistake_has_its_line_and_cause(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint32_t line;
        const char *cause;
    } cases[] = {
        {"", 0, "no height"},
        {"height 4000\nhodl 0 1800", 2, "hold"},
        {"height 4000\nhold 0 1.8", 2, "whole millimetres"},
        {"height 4000\nhold 0,3 1,8", 2, "whole millimetres"},
        {"height 4000\nhold 0 1,800", 2, "y is 1;"},
        {"height 4000\n\nhold 2000 1800", 3, "from -1800 to 1800"},
        {"hold 0 3950\nheight 4000", 1, "below the top"},
        {"height 4000\nheight 5000", 2, "line 1"},
        {"height 99999999999999999999", 1, "to 40000"},
        {"height,4000\nhold,,1800,1900", 2, "a cell is empty"},
        {"height 4000\nhold 0", 2, "an x, a y"},
    };
    for (size_t index = 0; index < PF_COUNT(cases); index++) {
        struct wall wall;
        struct pf_mistakes mistakes = {0};
        assert_false(wall_read(&wall, cases[index].text, strlen(cases[index].text), &mistakes));
        assert_int_equal(mistakes.kept[0].line, cases[index].line);
        assert_non_null(strstr(mistakes.kept[0].text, cases[index].cause));
    }
}

static void mutated_walls_are_refused_or_usable(void **state) {
    (void)state;
    run_mutants(FUZZ_SEEDS "/wall/small.txt");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_walls_rise_in_difficulty),
        cmocka_unit_test(the_bot_climbs_every_new_wall),
        cmocka_unit_test(the_bot_climbs_whatever_is_proved),
        cmocka_unit_test(a_wall_reads_alike_however_it_was_saved),
        cmocka_unit_test(each_mistake_has_its_line_and_cause),
        cmocka_unit_test(mutated_walls_are_refused_or_usable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
