/* What counts as a play, and how it is added to a file that a spreadsheet has saved. */
#include "plugins/metrics/sheet.h"
#include "tests/unit/unit.h"

#include <string.h>

#define TITLES "date,site,game,plays,players\n"

/* Each word is a letter and a time in seconds: Start, First start, End, join, Other join, leave. */
static void assert_plays(const char *story, uint64_t plays, uint64_t players) {
    static const char letters[] = "SFEjOl";
    static const struct pf_event events[] = {
        {"round-start", PF_NO_PLAYER, 2},
        {"round-start", PF_NO_PLAYER, 1},
        {"round-end", 0, 9},
        {"join", 0, 0},
        {"join", 1, 0},
        {"leave", 0, 0},
    };
    struct visits visits = {0};
    struct score sum = {0};
    while (*story) {
        char *end = NULL;
        const int64_t time_ns = strtol(story + 1, &end, 10) * PF_SECOND;
        const struct score score =
            visits_hear(&visits, &events[strchr(letters, *story) - letters], time_ns);
        sum.plays += score.plays;
        sum.players += score.players;
        story = end + (*end == ' ');
    }
    assert_int_equal(sum.plays, plays);
    assert_int_equal(sum.players, players);
}

static void test_a_play_is_a_round_with_a_visitor(void **state) {
    (void)state;
    assert_plays("F0 E90 S100 E190", 0, 0);
    assert_plays("j0 F3 E93", 1, 1);
    assert_plays("F0 j2 O30 E90 S100 E190", 2, 2);
    assert_plays("F0 j2 E90 S100 l120 E190 S200 E290", 1, 1);
    assert_plays("F0 E90 j92 S95 E185", 1, 1);
}

static void test_a_warm_up_is_part_of_the_round_after_it(void **state) {
    (void)state;
    assert_plays("F0 j50 E55 S58 E148", 1, 1);
    assert_plays("F0 j50 E55 S58 E148 S160 E250", 2, 1);
}

static void test_a_game_that_is_made_anew_has_empty_seats(void **state) {
    (void)state;
    assert_plays("j0 F3 F30 E120 S130 E220", 1, 1);
    assert_plays("j0 F300 E390 S400 E490", 1, 1);
    assert_plays("F0 j2 F20 E110 S120 E210", 1, 1);
    assert_plays("F0 j2 j20 F23 E113", 2, 2);
}

/* Adds one play of the racer. A NULL `expected` is a file that cannot be read. */
static void assert_added(struct entry entry, const char *old, const char *expected) {
    strcpy(entry.game, "racer");
    entry.unwritten = (struct score){1, 1};
    char text[512] = "";
    FILE *file = fmemopen(text, sizeof text, "w");
    assert_non_null(file);
    const enum sheet_result result =
        sheet_add((struct span){old, old + strlen(old)}, "=A", &entry, 1, file);
    fclose(file);
    assert_int_equal(result, expected ? SHEET_CHANGED : SHEET_UNREADABLE);
    assert_string_equal(text, expected ? expected : "");
}

static void assert_date(struct day day, const char *written, enum likeness expected) {
    const struct cell cell = csv_read((struct span){written, written + strlen(written)});
    assert_int_equal(csv_holds_day(&cell, day), expected);
}

static void test_dates_as_spreadsheets_write_them(void **state) {
    (void)state;
    static const char *const spellings[] = {
        "2027-03-25", "2027/3/25", "25.03.2027",     "25. 3. 2027",
        "3/25/27",    "25-03-27",  "\"25/03/2027\"", " 2027-03-25 00:00:00",
    };
    for (size_t index = 0; index < sizeof spellings / sizeof *spellings; index++) {
        assert_date((struct day){2027, 3, 25}, spellings[index], ALIKE);
        assert_date((struct day){2027, 3, 24}, spellings[index], UNLIKE);
        assert_date((struct day){2028, 3, 25}, spellings[index], UNLIKE);
    }
    assert_date((struct day){2027, 2, 1}, "01/02/2027", PERHAPS);
    assert_date((struct day){2027, 1, 2}, "01/02/2027", PERHAPS);
    assert_date((struct day){2027, 1, 2}, "01.02.2027", UNLIKE);
    assert_date((struct day){2027, 1, 2}, "2 Jan 2027", PERHAPS);
}

static void test_only_the_cells_that_must_change_do(void **state) {
    (void)state;
    const struct entry entry = {.day = {2027, 2, 1}};
    assert_added(entry, "", "date,site,game,plays,players\r\n2027-02-01,\"'=A\",racer,1,1\r\n");
    assert_added(
        entry, TITLES "2027-01-01,=A,racer,7,7\n2027-02-01,'=A,\"racer\",2.00,3\n,,,=SUM(D2)",
        TITLES "2027-01-01,\"'=A\",racer,7,7\n2027-02-01,\"'=A\",racer,3,4\n,,,=SUM(D2)\n");
    assert_added(entry, "note\tplays\tgame\tdate\n\"a\nb\"\t2\tracer\t1.2.27\n",
                 "note\tplays\tgame\tdate\n\"a\nb\"\t3\tracer\t1.2.27\n");
    assert_added(entry, "plays;x;game;date", "plays;x;game;date\r\n1;;racer;2027-02-01\r\n");
    assert_added(entry, "day,game,plays\n", NULL);
    assert_added(entry, TITLES "\"2027", NULL);
}

static void test_a_row_that_may_be_another_days_is_left_and_not_counted_twice(void **state) {
    (void)state;
    const struct entry entry = {.day = {2027, 2, 1}, .written = {5, 5}};
    assert_added(entry, "date,game,plays\n01/02/2027,racer,5\n",
                 "date,game,plays\n01/02/2027,racer,5\n2027-02-01,racer,1\n");
    assert_added(entry, "date,game,plays\n", "date,game,plays\n2027-02-01,racer,6\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_play_is_a_round_with_a_visitor),
        cmocka_unit_test(test_a_warm_up_is_part_of_the_round_after_it),
        cmocka_unit_test(test_a_game_that_is_made_anew_has_empty_seats),
        cmocka_unit_test(test_dates_as_spreadsheets_write_them),
        cmocka_unit_test(test_only_the_cells_that_must_change_do),
        cmocka_unit_test(test_a_row_that_may_be_another_days_is_left_and_not_counted_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
