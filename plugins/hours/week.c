/* Reads a week's opening hours: groups of days, each followed by its spans of time. */
#include "reading.h"

#include <string.h>

enum { EVERY_DAY = 0x7f, WORKING_DAYS = 0x1f, WEEKEND = 0x60, NOON = 12 * 60 };

struct clock_time {
    int32_t minutes;
    bool is_certain; /* it cannot be the same hour of the other half of the day */
    bool says_pm;
};

static int32_t scan_day(struct scanner *scanner) {
    static const char *const names[WEEK_DAYS] = {"mondays", "tuesdays",  "wednesdays", "thursdays",
                                                 "fridays", "saturdays", "sundays"};
    const int32_t day = scan_name(scanner, names, WEEK_DAYS, 2);
    if (day >= 0) {
        scan_mark(scanner, ".");
    }
    return day;
}

static uint32_t scan_named_days(struct scanner *scanner) {
    static const char *const names[] = {"weekdays", "weekends"};
    struct scanner ahead = *scanner;
    if (scan_word(&ahead, "daily") || scan_word(&ahead, "everyday") ||
        (scan_word(&ahead, "every") && scan_word(&ahead, "day"))) {
        *scanner = ahead;
        return EVERY_DAY;
    }
    const int32_t which = scan_name(scanner, names, 2, strlen("weekday"));
    if (which < 0) {
        return 0;
    }
    return which == 0 ? WORKING_DAYS : WEEKEND;
}

static void skip_separators(struct scanner *scanner) {
    while (scan_mark(scanner, ",") || scan_mark(scanner, ";") || scan_mark(scanner, "&") ||
           scan_mark(scanner, "+") || scan_mark(scanner, "/") || scan_mark(scanner, ":") ||
           scan_word(scanner, "and") || scan_word(scanner, "from")) {
    }
}

/* Adds a bit for each day, if any come next. */
static bool read_days(struct scanner *scanner, uint32_t *days) {
    for (;;) {
        skip_separators(scanner);
        const uint32_t named = scan_named_days(scanner);
        if (named) {
            *days |= named;
            continue;
        }
        int32_t day = scan_day(scanner);
        if (day < 0) {
            return true;
        }
        const int32_t last = scan_dash(scanner) ? scan_day(scanner) : day;
        if (last < 0) {
            return scan_fail(scanner, scanner->next, "a day must follow the dash, as in mon-fri");
        }
        for (; day != last; day = (day + 1) % WEEK_DAYS) {
            *days |= 1U << day;
        }
        *days |= 1U << last;
    }
}

static bool scan_half_of_day(struct scanner *scanner, const char *letter, const char *word) {
    struct scanner ahead = *scanner;
    if (scan_word(&ahead, letter) && scan_mark(&ahead, ".") && scan_word(&ahead, "m")) {
        scan_mark(&ahead, ".");
        *scanner = ahead;
        return true;
    }
    return scan_word(scanner, word);
}

/* False if they are not two digits. */
static bool scan_minutes(struct scanner *scanner, int32_t *minutes) {
    const bool has_mark = scan_mark(scanner, ":") || scan_mark(scanner, ".");
    const bool has_letter = !has_mark && scan_word(scanner, "h");
    const bool has_digit = *scanner->next >= '0' && *scanner->next <= '9';
    if (has_mark || (has_letter && has_digit)) {
        return scan_number(scanner, minutes) == 2;
    }
    return true;
}

static bool read_time(struct scanner *scanner, struct clock_time *time) {
    const char *start = scanner->next;
    const bool is_noon = scan_word(scanner, "noon");
    if (is_noon || scan_word(scanner, "midnight")) {
        *time = (struct clock_time){is_noon ? NOON : 0, true};
        return true;
    }
    int32_t hours = 0;
    int32_t minutes = 0;
    const uint32_t digits = scan_number(scanner, &hours);
    if (digits == 0) {
        return scan_fail(scanner, start,
                         "a day in English or a time must come here, as in mon-fri 10:00-17:00");
    }
    const bool has_minutes = scan_minutes(scanner, &minutes);
    const bool says_am = scan_half_of_day(scanner, "a", "am");
    time->says_pm = !says_am && scan_half_of_day(scanner, "p", "pm");
    const bool has_half = says_am || time->says_pm;
    if (!has_minutes || digits > 2 || minutes > 59 || hours * 60 + minutes > DAY_MINUTES ||
        (has_half && (hours < 1 || hours > 12))) {
        return scan_fail(scanner, start, "that is no time of day; write it as 9, 17:30 or 5:30pm");
    }
    time->is_certain = has_half || hours > 12 || hours == 0 || (digits == 2 && hours < 10);
    time->minutes = (has_half ? hours % 12 : hours) * 60 + minutes + (time->says_pm ? NOON : 0);
    return true;
}

static bool read_span(struct scanner *scanner, struct span *span) {
    const char *where = scanner->next;
    struct clock_time start = {0};
    struct clock_time end = {0};
    if (!read_time(scanner, &start)) {
        return false;
    }
    if (!scan_dash(scanner)) {
        return scan_fail(scanner, where, "a dash and the closing time must follow, as in 10-17");
    }
    if (!read_time(scanner, &end)) {
        return false;
    }
    /* As in 1-5pm. */
    if (end.says_pm && !start.is_certain && start.minutes + NOON < end.minutes) {
        start.minutes += NOON;
    }
    if (start.minutes == end.minutes || start.minutes == DAY_MINUTES) {
        return scan_fail(scanner, where, "that span is empty; for a whole day, write 0-24");
    }
    if (end.minutes < start.minutes && !end.is_certain && end.minutes + NOON > start.minutes) {
        return scan_fail(scanner, where,
                         "it could close in the afternoon or after midnight; write %d:%02d or "
                         "%02d:%02d",
                         end.minutes / 60 + 12, end.minutes % 60, end.minutes / 60,
                         end.minutes % 60);
    }
    const int32_t next_day = end.minutes < start.minutes ? DAY_MINUTES : 0;
    *span = (struct span){start.minutes, end.minutes + next_day};
    return true;
}

static bool time_comes_next(const struct scanner *scanner) {
    struct scanner ahead = *scanner;
    int32_t number = 0;
    return scan_number(&ahead, &number) > 0 || scan_word(&ahead, "noon") ||
           scan_word(&ahead, "midnight");
}

static bool add_span(struct scanner *scanner, struct day *day, struct span span) {
    if (day->count == MOST_SPANS) {
        return scan_fail(scanner, scanner->next, "a day has over %d spans; join some", MOST_SPANS);
    }
    day->spans[day->count++] = span;
    return true;
}

/* Leaves `hours` empty for "closed". */
static bool read_spans(struct scanner *scanner, struct day *hours) {
    if (scan_word(scanner, "closed") || scan_word(scanner, "off")) {
        return true;
    }
    do {
        struct span span = {0};
        if (!read_span(scanner, &span) || !add_span(scanner, hours, span)) {
            return false;
        }
        skip_separators(scanner);
    } while (time_comes_next(scanner));
    return true;
}

static bool overlap(const struct day *one, const struct day *other) {
    for (const struct span *a = one->spans; a < one->spans + one->count; a++) {
        for (const struct span *b = other->spans; b < other->spans + other->count; b++) {
            if (a->start < b->end && b->start < a->end) {
                return true;
            }
        }
    }
    return false;
}

/* Later hours that overlap a day's earlier ones are an exception, as in "10-17, sun 12-16". */
static bool merge(struct scanner *scanner, struct day *day, const struct day *hours) {
    if (hours->count == 0 || overlap(day, hours)) {
        day->count = 0;
    }
    for (uint32_t index = 0; index < hours->count; index++) {
        if (!add_span(scanner, day, hours->spans[index])) {
            return false;
        }
    }
    return true;
}

static bool read_group(struct scanner *scanner, struct day days[WEEK_DAYS], bool is_first) {
    uint32_t chosen = 0;
    struct day hours = {0};
    if (!read_days(scanner, &chosen)) {
        return false;
    }
    const char *where = scanner->next;
    if (!read_spans(scanner, &hours)) {
        return false;
    }
    if (chosen == 0 && (!is_first || hours.count == 0)) {
        return scan_fail(scanner, where, "the days must come first, as in mon closed");
    }
    for (uint32_t day = 0; day < WEEK_DAYS; day++) {
        if ((chosen == 0 || chosen >> day & 1) && !merge(scanner, &days[day], &hours)) {
            return false;
        }
    }
    skip_separators(scanner);
    return true;
}

bool read_week(const char *text, struct day days[WEEK_DAYS], struct problem *problem) {
    struct scanner scanner = {text, problem};
    memset(days, 0, WEEK_DAYS * sizeof *days);
    bool valid = read_group(&scanner, days, true);
    while (valid && !scan_end(&scanner)) {
        valid = read_group(&scanner, days, false);
    }
    return valid;
}
