#include "calendar.h"

#include <time.h>

enum {
    EPOCH_WEEKDAY = 3, /* 1970 began on a Thursday */
    SEARCHED_DAYS = 2 * 366,
    LONGEST_SETBACK_SECONDS = 3 * 3600,
};

static int64_t zone_offset(int64_t unix_seconds) {
    const time_t time = (time_t)unix_seconds;
    struct tm local;
    return localtime_r(&time, &local) ? local.tm_gmtoff : 0;
}

/* While an hour repeats, the clock stands at its end, so that nothing closes and opens twice. */
int64_t moment_at(int64_t unix_seconds) {
    const int64_t wall = unix_seconds + zone_offset(unix_seconds);
    int64_t before = unix_seconds - LONGEST_SETBACK_SECONDS;
    const int64_t old_offset = zone_offset(before);
    if (unix_seconds + old_offset <= wall) {
        return wall / 60;
    }
    int64_t after = unix_seconds;
    while (after - before > 1) {
        const int64_t middle = before + (after - before) / 2;
        if (zone_offset(middle) == old_offset) {
            before = middle;
        } else {
            after = middle;
        }
    }
    return (before + old_offset > wall ? before + old_offset : wall) / 60;
}

int32_t days_in_month(int32_t year, int32_t month) {
    static const int32_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return lengths[month - 1] + (month == 2 && is_leap);
}

int32_t date_number(struct date date) {
    return (date.year * 100 + date.month) * 100 + date.day;
}

static bool closure_holds(const struct closure *closure, struct date date) {
    date.year = closure->first.year ? date.year : 0;
    const int32_t first = date_number(closure->first);
    const int32_t last = date_number(closure->last);
    const int32_t number = date_number(date);
    const bool spans_new_year = last < first;
    return spans_new_year ? number >= first || number <= last : number >= first && number <= last;
}

static bool is_closed_on(const struct calendar *calendar, int64_t day) {
    const time_t midnight = (time_t)(day * DAY_MINUTES * 60);
    struct tm parts = {0};
    gmtime_r(&midnight, &parts);
    const struct date date = {parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday};
    for (uint32_t index = 0; index < calendar->closure_count; index++) {
        if (closure_holds(&calendar->closures[index], date)) {
            return true;
        }
    }
    return false;
}

static const struct day *hours_on(const struct calendar *calendar, int64_t day) {
    return &calendar->days[(day % WEEK_DAYS + WEEK_DAYS + EPOCH_WEEKDAY) % WEEK_DAYS];
}

bool calendar_is_open(const struct calendar *calendar, int64_t moment) {
    const int64_t today = moment / DAY_MINUTES;
    for (int64_t day = today - 1; day <= today; day++) {
        const struct day *hours = hours_on(calendar, day);
        const int64_t minute = moment - day * DAY_MINUTES;
        for (uint32_t index = 0; index < hours->count; index++) {
            const struct span *span = &hours->spans[index];
            if (minute >= span->start && minute < span->end && !is_closed_on(calendar, day)) {
                return true;
            }
        }
    }
    return false;
}

int64_t calendar_next_change(const struct calendar *calendar, int64_t moment) {
    const bool is_open = calendar_is_open(calendar, moment);
    const int64_t today = moment / DAY_MINUTES;
    int64_t soonest = NO_MOMENT;
    for (int64_t day = today - 1; day <= today + SEARCHED_DAYS && day * DAY_MINUTES < soonest;
         day++) {
        const struct day *hours = hours_on(calendar, day);
        for (uint32_t index = 0; index < hours->count; index++) {
            const struct span *span = &hours->spans[index];
            const int64_t edge = day * DAY_MINUTES + (is_open ? span->end : span->start);
            if (edge > moment && edge < soonest && calendar_is_open(calendar, edge) != is_open) {
                soonest = edge;
            }
        }
    }
    return soonest;
}
