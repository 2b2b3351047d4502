#include "csv.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DATE_PARTS = 3, CENTURY = 100, LONGEST_COUNT_DIGITS = 15 };

static bool is_line_end(char letter) {
    return letter == '\r' || letter == '\n';
}

/* NULL if the cell's quote is never closed. A quote counts only at a cell's start. */
static const char *end_of_cell(struct span text, char separator) {
    const char *at = text.start;
    while (at < text.end && *at == ' ') {
        at++;
    }
    while (at < text.end && *at == '"') {
        at = memchr(at + 1, '"', (size_t)(text.end - at - 1));
        if (!at) {
            return NULL;
        }
        at++;
    }
    while (at < text.end && *at != separator && !is_line_end(*at)) {
        at++;
    }
    return at;
}

bool csv_next_row(struct span *rest, char separator, struct span *row) {
    if (rest->start == rest->end) {
        return false;
    }
    const char *at = end_of_cell(*rest, separator);
    while (at && at < rest->end && *at == separator) {
        at = end_of_cell((struct span){at + 1, rest->end}, separator);
    }
    if (!at) {
        return false;
    }
    *row = (struct span){rest->start, at};
    const bool is_crlf = rest->end - at >= 2 && memcmp(at, "\r\n", 2) == 0;
    rest->start = at + (at < rest->end) + is_crlf;
    return true;
}

bool csv_next_cell(struct span *row, char separator, struct span *cell) {
    const char *end = row->start ? end_of_cell(*row, separator) : NULL;
    if (!end) {
        return false;
    }
    *cell = (struct span){row->start, end};
    row->start = end < row->end ? end + 1 : NULL;
    return true;
}

static struct span trimmed(struct span text) {
    while (text.start < text.end && isblank((unsigned char)text.start[0])) {
        text.start++;
    }
    while (text.start < text.end && isblank((unsigned char)text.end[-1])) {
        text.end--;
    }
    return text;
}

struct cell csv_read(struct span cell) {
    cell = trimmed(cell);
    const bool is_quoted =
        cell.end - cell.start >= 2 && cell.start[0] == '"' && cell.end[-1] == '"';
    if (is_quoted) {
        cell = (struct span){cell.start + 1, cell.end - 1};
    }
    struct cell read = {0};
    size_t bytes = 0;
    for (const char *at = cell.start; at < cell.end && bytes + 1 < sizeof read.text; at++) {
        read.text[bytes++] = *at;
        at += is_quoted && *at == '"';
    }
    return read;
}

bool csv_holds_text(const struct cell *cell, const char *text) {
    return strcmp(cell->text, text) == 0 ||
           (cell->text[0] == '\'' && strcmp(cell->text + 1, text) == 0);
}

/* Three zeros after a mark could be a thousand. */
bool csv_holds_count(const struct cell *cell, uint64_t *count) {
    static const char *const endings[] = {"", ".0", ".00", ",0", ",00"};
    const size_t digits = strspn(cell->text, "0123456789");
    for (size_t index = 0; index < sizeof endings / sizeof *endings; index++) {
        if (digits <= LONGEST_COUNT_DIGITS && strcmp(cell->text + digits, endings[index]) == 0) {
            *count = strtoull(cell->text, NULL, 10);
            return true;
        }
    }
    return false;
}

/* A time of day may follow. Returns the mark between the numbers, or 0 if there are not three. */
static char read_date(const char *text, long parts[DATE_PARTS]) {
    char mark = 0;
    for (int index = 0; index < DATE_PARTS; index++) {
        if (!isdigit((unsigned char)*text)) {
            return 0;
        }
        char *end = NULL;
        parts[index] = strtol(text, &end, 10);
        if (index == 0) {
            mark = *end;
        }
        text = end + strspn(end, "-/. ");
    }
    return mark;
}

enum likeness csv_holds_day(const struct cell *cell, struct day day) {
    long parts[DATE_PARTS];
    const char mark = read_date(cell->text, parts);
    if (!mark) {
        return PERHAPS;
    }
    if (parts[0] == day.year) {
        return parts[1] == day.month && parts[2] == day.day ? ALIKE : UNLIKE;
    }
    const bool is_day_first = parts[0] == day.day && parts[1] == day.month;
    const bool is_month_first = parts[0] == day.month && parts[1] == day.day && mark != '.';
    const bool has_year = parts[2] == day.year || parts[2] == day.year % CENTURY;
    if (!has_year || (!is_day_first && !is_month_first)) {
        return UNLIKE;
    }
    const bool is_certain = mark == '.' || day.day == day.month || day.day > 12;
    return is_certain ? ALIKE : PERHAPS;
}

/* Quotes do not stop a spreadsheet from working a cell out; only a mark before it does. */
static bool needs_mark(const char *text) {
    const bool is_numeric = text[strspn(text, "0123456789 .,:/-+%eE")] == '\0';
    const bool is_truth = strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0;
    const unsigned char first = (unsigned char)text[0];
    return ispunct(first) || isspace(first) || (isdigit(first) && is_numeric) || is_truth;
}

void csv_write_text(FILE *file, const char *text) {
    const bool needs_quotes = needs_mark(text) || strpbrk(text, "\",;\t\r\n ") != NULL;
    if (!needs_quotes) {
        fputs(text, file);
        return;
    }
    fputs(needs_mark(text) ? "\"'" : "\"", file);
    for (const char *at = text; *at; at++) {
        if (*at == '"') {
            fputc('"', file);
        }
        fputc(*at, file);
    }
    fputc('"', file);
}
