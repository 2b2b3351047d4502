/* A week's opening hours and the closed dates, in the time of a clock on the wall. */
#ifndef HOURS_CALENDAR_H
#define HOURS_CALENDAR_H

#include <stdbool.h>
#include <stdint.h>

enum { DAY_MINUTES = 24 * 60, WEEK_DAYS = 7, MOST_SPANS = 8, MOST_CLOSURES = 256 };

/* Minutes from the day's midnight. The end may lie in the next day. */
struct span {
    int32_t start;
    int32_t end;
};

struct day {
    uint32_t count;
    struct span spans[MOST_SPANS];
};

/* A year of 0 means every year. */
struct date {
    int32_t year;
    int32_t month;
    int32_t day;
};

struct closure {
    struct date first;
    struct date last;
};

struct calendar {
    struct day days[WEEK_DAYS]; /* from Monday */
    uint32_t closure_count;
    struct closure closures[MOST_CLOSURES];
};

/* A moment is the minutes that a wall clock shows since 1970 began. */
#define NO_MOMENT INT64_MAX

/* The moment at a Unix time, in the system's time zone. It never runs backward in autumn. */
int64_t moment_at(int64_t unix_seconds);

/* A closed date cancels the spans that start on it. */
bool calendar_is_open(const struct calendar *calendar, int64_t moment);

/* When it next opens, or closes if it is open; NO_MOMENT if not within two years. */
int64_t calendar_next_change(const struct calendar *calendar, int64_t moment);

/* Of a year that is not 0, or else of a leap year. */
int32_t days_in_month(int32_t year, int32_t month);

/* Orders dates. */
int32_t date_number(struct date date);

#endif
