/* Reads dates. One of numbers alone must start with its year, since 01/02 is two dates. */
#include "reading.h"

#include <time.h>

enum { MONTHS = 12, FIRST_YEAR = 1970, LAST_YEAR = 2200 };

static const char date_forms[] = "write a date as 2027-12-25, 25 dec or dec 25 2027";

/* From 1; 0 if there is none. */
static int32_t scan_month(struct scanner *scanner) {
    static const char *const names[MONTHS] = {"january",   "february", "march",    "april",
                                              "may",       "june",     "july",     "august",
                                              "september", "october",  "november", "december"};
    const int32_t month = scan_name(scanner, names, MONTHS, 3) + 1;
    if (month > 0) {
        scan_mark(scanner, ".");
    }
    return month;
}

static bool scan_iso_date(struct scanner *scanner, struct date *date) {
    struct scanner ahead = *scanner;
    struct date found = {0};
    if (scan_number(&ahead, &found.year) != 4 || !scan_dash(&ahead) ||
        !scan_number(&ahead, &found.month) || !scan_dash(&ahead) ||
        !scan_number(&ahead, &found.day) || found.year == 0 || found.month == 0) {
        return false;
    }
    *date = found;
    *scanner = ahead;
    return true;
}

/* What it leaves out stays 0. */
static struct date scan_date(struct scanner *scanner) {
    static const char *const endings[] = {"st", "nd", "rd", "th"};
    struct date date = {0};
    if (scan_iso_date(scanner, &date)) {
        return date;
    }
    date.month = scan_month(scanner);
    scan_number(scanner, &date.day);
    if (scan_name(scanner, endings, PF_COUNT(endings), 2) < 0) {
        scan_mark(scanner, ".");
    }
    date.month = date.month ? date.month : scan_month(scanner);
    scan_number(scanner, &date.year);
    return date;
}

static bool check_date(struct scanner *scanner, const char *where, struct date date) {
    if (date.month == 0) {
        return scan_fail(scanner, where, "%s", date_forms);
    }
    const bool has_fair_year =
        date.year == 0 || (date.year >= FIRST_YEAR && date.year <= LAST_YEAR);
    if (!has_fair_year || date.month > MONTHS || date.day < 1 ||
        date.day > days_in_month(date.year, date.month)) {
        return scan_fail(scanner, where, "there is no such day; %s", date_forms);
    }
    return true;
}

/* As in "24-26 dec", "dec 24-26" and "24 dec - 2 jan 2028". False if that makes no sense. */
static bool share_month_and_year(struct date *first, struct date *last) {
    const bool shares_month = first->month == 0 || last->month == 0;
    first->month = first->month ? first->month : last->month;
    last->month = last->month ? last->month : first->month;
    const bool wraps = last->month < first->month;
    if (first->year == 0 && last->year != 0) {
        first->year = last->year - wraps;
    } else if (last->year == 0 && first->year != 0) {
        last->year = first->year + wraps;
    }
    return !shares_month || first->day <= last->day;
}

bool read_closure(const char *text, struct closure *closure, struct problem *problem) {
    struct scanner scanner = {text, problem};
    closure->first = scan_date(&scanner);
    closure->last = scan_dash(&scanner) ? scan_date(&scanner) : closure->first;
    if (!scan_end(&scanner)) {
        return scan_fail(&scanner, text, "%s, with commas between several", date_forms);
    }
    const bool is_in_order = share_month_and_year(&closure->first, &closure->last);
    if (!check_date(&scanner, text, closure->first) || !check_date(&scanner, text, closure->last)) {
        return false;
    }
    if (!is_in_order ||
        (closure->first.year && date_number(closure->last) < date_number(closure->first))) {
        return scan_fail(&scanner, text, "it ends before it starts; put the earlier date first");
    }
    return true;
}

bool read_local_time(const char *text, int64_t *unix_seconds, struct problem *problem) {
    struct scanner scanner = {text, problem};
    struct date date = {0};
    struct tm parts = {.tm_isdst = -1};
    bool valid = scan_iso_date(&scanner, &date);
    scan_word(&scanner, "t");
    valid = valid && scan_number(&scanner, &parts.tm_hour) && scan_mark(&scanner, ":") &&
            scan_number(&scanner, &parts.tm_min) &&
            (!scan_mark(&scanner, ":") || scan_number(&scanner, &parts.tm_sec));
    if (!valid || !scan_end(&scanner) || parts.tm_hour > 23 || parts.tm_min > 59 ||
        parts.tm_sec > 59) {
        return scan_fail(&scanner, text, "write a date and a time as 2027-12-25 09:30");
    }
    if (!check_date(&scanner, text, date)) {
        return false;
    }
    parts.tm_year = date.year - 1900;
    parts.tm_mon = date.month - 1;
    parts.tm_mday = date.day;
    *unix_seconds = mktime(&parts);
    return true;
}
