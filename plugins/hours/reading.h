/* Reads opening hours and dates as people write them. On false, `problem` says why. */
#ifndef HOURS_READING_H
#define HOURS_READING_H

#include "calendar.h"
#include "scanner.h"

/* "mon-fri 10:00-17:00, sat sun 9-18:30" */
bool read_week(const char *text, struct day days[WEEK_DAYS], struct problem *problem);

/* "25 dec", "24 dec - 2 jan" or "2027-08-01 to 2027-08-14" */
bool read_closure(const char *text, struct closure *closure, struct problem *problem);

/* "2027-03-28 01:59" or "2027-03-28 01:59:50", in the system's time zone. */
bool read_local_time(const char *text, int64_t *unix_seconds, struct problem *problem);

#endif
