/* Opening hours: how they are written, and what they mean at each moment. */
#include "plugins/hours/reading.h"
#include "unit.h"

#include <playfield/kit/random.h>

#include <stdio.h>
#include <string.h>
#include <time.h>

static struct calendar calendar;
static struct problem problem;

static void set_zone(const char *zone) {
    setenv("TZ", zone, 1);
    tzset();
}

static void set_hours(const char *open, const char *closed) {
    set_zone("UTC0");
    calendar.closure_count = closed != NULL;
    if (!read_week(open, calendar.days, &problem) ||
        (closed && !read_closure(closed, calendar.closures, &problem))) {
        fail_msg("%s, %s: %s", open, closed ? closed : "", problem.text);
    }
}

static int64_t unix_time(const char *text) {
    int64_t seconds = 0;
    assert_true(read_local_time(text, &seconds, &problem));
    return seconds;
}

static int64_t moment(const char *text) {
    return moment_at(unix_time(text));
}

static bool is_open(const char *text) {
    return calendar_is_open(&calendar, moment(text));
}

static void assert_week(const char *written, const char *meant) {
    set_hours(written, NULL);
    char text[400] = "";
    for (const struct day *day = calendar.days; day < calendar.days + WEEK_DAYS; day++) {
        for (const struct span *span = day->spans; span < day->spans + day->count; span++) {
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s%g-%g",
                     span == day->spans ? "" : " ", span->start / 60.0, span->end / 60.0);
        }
        snprintf(text + strlen(text), sizeof text - strlen(text), "|");
    }
    if (strcmp(text, meant) != 0) {
        fail_msg("'%s' was read as %s, not %s", written, text, meant);
    }
}

static void hours_are_read_as_people_write_them(void **unused) {
    (void)unused;
    static const char *const spellings[] = {
        "mon-fri 10:00-17:00, sat sun 9-18:30",
        "Monday to Friday: 10am \u2013 5pm; Saturday & Sunday: 9 a.m. until 6:30 p.m.",
        "Mo-Fr 10.00-17.00 Sa,Su 09.00\u201418.30",
        "weekdays 10h-17h, weekends 9h-18h30",
        "10-17, sat-sun 9-6.30PM",
        "every day from 10:00\u202fAM\u2009\u2013\u20095:00\u202fPM, Sat. and Sundays 9-18:30,",
        "daily 9-18:30, mon, tues, wed, thurs, fri 10-17",
    };
    for (size_t index = 0; index < PF_COUNT(spellings); index++) {
        assert_week(spellings[index], "10-17|10-17|10-17|10-17|10-17|9-18.5|9-18.5|");
    }
    assert_week("sat-mon noon-midnight", "12-24|||||12-24|12-24|");
    assert_week("tue 9-12, 1-5pm", "|9-12 13-17||||||");
    assert_week("fri 20-2, sat 9:00-05:00, sun 9pm-12am", "||||20-26|9-29|21-24|");
    assert_week("mon-wed 10-17, tue closed, wed 19-22", "10-17||10-17 19-22|||||");
}

static void mistakes_in_hours_name_the_place_and_the_remedy(void **unused) {
    (void)unused;
    static const char *const mistakes[][2] = {
        {"mon-fri 9-5", "at '9-5': it could close in the afternoon or after midnight; write 17:00"},
        {"mon-fry 10-17", "at 'fry 10-17': a day must follow"},
        {"montag 10-17", "at 'montag 10-17': a day in English"},
        {"mon 10-25", "at '25': that is no time of day"},
        {"mon 10:5-17", "no time of day"},
        {"mon 10:60-17", "no time of day"},
        {"mon 1000-1700", "no time of day"},
        {"mon 10-17pm", "no time of day"},
        {"mon 10", "the closing time must follow"},
        {"mon 10-10", "for a whole day, write 0-24"},
        {"10-17 mon-fri", "at its end"},
        {"mon 10-17 closed tue", "the days must come first"},
        {"1-2 2-3 3-4 4-5 5-6 6-7 7-8 8-9 9-10", "over 8 spans"},
    };
    for (size_t index = 0; index < PF_COUNT(mistakes); index++) {
        assert_false(read_week(mistakes[index][0], calendar.days, &problem));
        if (!strstr(problem.text, mistakes[index][1])) {
            fail_msg("'%s' gave: %s", mistakes[index][0], problem.text);
        }
    }
}

static void closed_dates_are_read_and_doubtful_ones_refused(void **unused) {
    (void)unused;
    static const char *const holidays[] = {
        "24-26 dec", "Dec 24 - 26", "December 24th to December 26th",
        "24. Dec. \u2013 26. Dec. 2027", "2027-12-24 - 2027-12-26"};
    for (size_t index = 0; index < PF_COUNT(holidays); index++) {
        set_hours("0-24", holidays[index]);
        assert_true(is_open("2027-12-23 23:59") && is_open("2027-12-27 00:00"));
        assert_false(is_open("2027-12-24 00:00") || is_open("2027-12-26 23:59"));
        assert_int_equal(is_open("2028-12-25 12:00"), strstr(holidays[index], "2027") != NULL);
    }
    static const char *const wrong[] = {"01/02/2027",
                                        "12-25",
                                        "25.12.",
                                        "30 feb",
                                        "29 feb 2027",
                                        "2027-13-01",
                                        "26-24 dec",
                                        "25 dec 27",
                                        "christmas",
                                        "dec",
                                        "2027-02-02 to 2027-01-01"};
    for (size_t index = 0; index < PF_COUNT(wrong); index++) {
        if (read_closure(wrong[index], calendar.closures, &problem)) {
            fail_msg("'%s' was taken for a date", wrong[index]);
        }
    }
}

static void a_span_past_midnight_belongs_to_the_day_on_which_it_starts(void **unused) {
    (void)unused;
    set_hours("fri sat 20:00-02:00", "2027-01-09");
    assert_false(is_open("2027-01-08 01:00") || is_open("2027-01-08 19:59"));
    assert_true(is_open("2027-01-08 20:00") && is_open("2027-01-09 01:59"));
    assert_false(is_open("2027-01-09 02:00") || is_open("2027-01-09 21:00"));
    assert_false(is_open("2027-01-10 01:00"));
    assert_true(is_open("2027-01-17 01:00"));
}

static void the_next_change_passes_over_closed_dates_and_joined_spans(void **unused) {
    (void)unused;
    set_hours("mon-fri 10-17", "24 dec - 3 jan");
    assert_int_equal(calendar_next_change(&calendar, moment("2027-12-23 17:00")),
                     moment("2028-01-04 10:00"));
    set_hours("fri 18-24, sat 0-3", NULL);
    assert_int_equal(calendar_next_change(&calendar, moment("2027-01-08 18:00")),
                     moment("2027-01-09 03:00"));
    set_hours("daily 0-24", NULL);
    assert_int_equal(calendar_next_change(&calendar, moment("2027-01-08 18:00")), NO_MOMENT);
    set_hours("daily closed", NULL);
    assert_int_equal(calendar_next_change(&calendar, moment("2027-01-08 18:00")), NO_MOMENT);
}

/* In Berlin, over the day that follows `start`. It must open once and close once. */
static int open_minutes(const char *hours, const char *start) {
    set_hours(hours, NULL);
    set_zone("CET-1CEST,M3.5.0,M10.5.0/3");
    const int64_t first = unix_time(start);
    int minutes = 0;
    int changes = 0;
    bool was_open = false;
    for (int64_t minute = 0; minute < DAY_MINUTES; minute++) {
        const bool open = calendar_is_open(&calendar, moment_at(first + 60 * minute));
        minutes += open;
        changes += open != was_open;
        was_open = open;
    }
    assert_int_equal(changes, 2);
    return minutes;
}

static void daylight_saving_opens_and_closes_once(void **unused) {
    (void)unused;
    assert_int_equal(open_minutes("sat 22-04:00", "2027-03-27 12:00"), 5 * 60);
    assert_int_equal(open_minutes("sat 22-02:30", "2027-03-27 12:00"), 4 * 60);
    assert_int_equal(open_minutes("sun 02:30-05:00", "2027-03-27 12:00"), 2 * 60);
    assert_int_equal(open_minutes("sat 22-04:00", "2027-10-30 12:00"), 7 * 60);
    assert_int_equal(open_minutes("sat 22-02:30", "2027-10-30 12:00"), 4 * 60 + 30);
    assert_int_equal(open_minutes("sun 02:30-05:00", "2027-10-30 12:00"), 3 * 60 + 30);
}

static void any_text_is_refused_or_gives_spans_within_two_days(void **unused) {
    (void)unused;
    static const char *const pieces[] = {"mon", "-",   "-",      " ",    " ",   ",",   "9",
                                         "17",  ":30", "24",     "0",    "pm",  "dec", "2027",
                                         ".",   "h",   "closed", "\xe2", "noon"};
    struct pf_random random = {1};
    int accepted = 0;
    for (int round = 0; round < 30000; round++) {
        char text[80] = "";
        for (uint32_t count = pf_random_below(&random, 9); count > 0; count--) {
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s",
                     pieces[pf_random_below(&random, PF_COUNT(pieces))]);
        }
        read_closure(text, calendar.closures, &problem);
        if (read_week(text, calendar.days, &problem) && calendar.days[0].count > 0) {
            const struct span span = calendar.days[0].spans[0];
            assert_true(span.start >= 0 && span.start < span.end && span.start < DAY_MINUTES);
            assert_true(span.end - span.start <= DAY_MINUTES);
            accepted++;
        }
    }
    assert_true(accepted > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hours_are_read_as_people_write_them),
        cmocka_unit_test(mistakes_in_hours_name_the_place_and_the_remedy),
        cmocka_unit_test(closed_dates_are_read_and_doubtful_ones_refused),
        cmocka_unit_test(a_span_past_midnight_belongs_to_the_day_on_which_it_starts),
        cmocka_unit_test(the_next_change_passes_over_closed_dates_and_joined_spans),
        cmocka_unit_test(daylight_saving_opens_and_closes_once),
        cmocka_unit_test(any_text_is_refused_or_gives_spans_within_two_days),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
