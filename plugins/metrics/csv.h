/* The rows and cells of a CSV file, as spreadsheets write and read them. */
#ifndef METRICS_CSV_H
#define METRICS_CSV_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { CELL_BYTES = 256 };

struct span {
    const char *start;
    const char *end;
};

/* A cell without its quotes and the blanks around it, cut to fit. */
struct cell {
    char text[CELL_BYTES];
};

struct day {
    int year;
    int month;
    int day;
};

enum likeness { UNLIKE, PERHAPS, ALIKE };

/*
 * Takes a row off the start of `rest`, without its line end. False at the end; if `rest` is not
 * empty then, a quote was never closed.
 */
bool csv_next_row(struct span *rest, char separator, struct span *row);

/* Takes a cell, as it is written, off the start of `row`. False after the last. */
bool csv_next_cell(struct span *row, char separator, struct span *cell);

struct cell csv_read(struct span cell);

/* Whether it holds `text`, with or without the mark that csv_write_text may have put before it. */
bool csv_holds_text(const struct cell *cell, const char *text);
bool csv_holds_count(const struct cell *cell, uint64_t *count);

/* PERHAPS for a date in words, and for 01/02/2027, which is two days in two countries. */
enum likeness csv_holds_day(const struct cell *cell, struct day day);

/* Writes a cell that no spreadsheet takes for a formula, a number or a date. */
void csv_write_text(FILE *file, const char *text);

#endif
