#include "sheet.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum column { DATE, SITE, GAME, PLAYS, PLAYERS, COLUMNS };
enum { ABSENT = -1 };

static const char *const titles[COLUMNS] = {"date", "site", "game", "plays", "players"};
static const char NEW_SHEET[] = "date,site,game,plays,players\r\n";

struct sheet {
    const char *site;
    struct entry *entries;
    size_t count;
    char separator;
    const char *line_end;
    int places[COLUMNS]; /* from 0, or ABSENT */
    int width;
    struct span body; /* all that follows the titles */
};

static enum column column_at(const struct sheet *sheet, int place) {
    enum column column = 0;
    while (column < COLUMNS && sheet->places[column] != place) {
        column++;
    }
    return column;
}

static bool read_titles(struct sheet *sheet, struct span row) {
    for (enum column column = 0; column < COLUMNS; column++) {
        sheet->places[column] = ABSENT;
    }
    struct span cell;
    for (sheet->width = 0; csv_next_cell(&row, sheet->separator, &cell); sheet->width++) {
        const struct cell title = csv_read(cell);
        for (enum column column = 0; column < COLUMNS; column++) {
            if (sheet->places[column] == ABSENT && strcasecmp(title.text, titles[column]) == 0) {
                sheet->places[column] = sheet->width;
            }
        }
    }
    return sheet->places[DATE] != ABSENT && sheet->places[GAME] != ABSENT &&
           sheet->places[PLAYS] != ABSENT;
}

/* The titles may have other rows above them. They show which separator the file has. */
static bool find_titles(struct sheet *sheet, struct span text) {
    for (const char *separator = ",;\t|"; *separator; separator++) {
        sheet->separator = *separator;
        sheet->body = text;
        struct span row;
        while (csv_next_row(&sheet->body, *separator, &row)) {
            if (read_titles(sheet, row)) {
                sheet->line_end = sheet->body.start - row.end == 1 ? "\n" : "\r\n";
                return true;
            }
        }
    }
    return false;
}

/* Returns whether the row reaches all the columns. */
static bool read_cells(const struct sheet *sheet, struct span row, struct cell cells[COLUMNS]) {
    int place = 0;
    for (struct span cell; csv_next_cell(&row, sheet->separator, &cell); place++) {
        if (column_at(sheet, place) < COLUMNS) {
            cells[column_at(sheet, place)] = csv_read(cell);
        }
    }
    bool is_whole = true;
    for (enum column column = 0; column < COLUMNS; column++) {
        is_whole &= sheet->places[column] < place;
        if (sheet->places[column] == ABSENT) {
            cells[column].text[0] = '\0';
        }
    }
    return is_whole;
}

static void match_row(const struct sheet *sheet, struct span row) {
    struct cell cells[COLUMNS];
    if (!read_cells(sheet, row, cells) ||
        (sheet->places[SITE] != ABSENT && !csv_holds_text(&cells[SITE], sheet->site))) {
        return;
    }
    struct score score;
    const bool has_counts = csv_holds_count(&cells[PLAYS], &score.plays) &&
                            csv_holds_count(&cells[PLAYERS], &score.players);
    for (struct entry *entry = sheet->entries; entry < sheet->entries + sheet->count; entry++) {
        if (!csv_holds_text(&cells[GAME], entry->game)) {
            continue;
        }
        const enum likeness likeness = csv_holds_day(&cells[DATE], entry->day);
        if (likeness == ALIKE && has_counts) {
            entry->row = row.start;
            entry->total = score;
        } else if (likeness != UNLIKE) {
            entry->may_have_row = true;
        }
    }
}

static uint64_t larger(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

/*
 * A spreadsheet that was open for a while saves the numbers that it read. What this run has
 * written since is put back, unless it may be there in a row that was not recognised.
 */
static bool settle(const struct sheet *sheet, struct entry *entry) {
    const struct score found = entry->total;
    const bool restores = entry->row || !entry->may_have_row;
    const struct score least = restores ? entry->written : (struct score){0};
    entry->total.plays = larger(found.plays, least.plays) + entry->unwritten.plays;
    entry->total.players = larger(found.players, least.players) + entry->unwritten.players;
    return entry->total.plays != found.plays ||
           (entry->total.players != found.players && sheet->places[PLAYERS] != ABSENT);
}

static void copy(FILE *file, struct span text) {
    fwrite(text.start, 1, (size_t)(text.end - text.start), file);
}

static void write_cell(const struct sheet *sheet, const struct entry *entry, enum column column,
                       FILE *file) {
    if (column == DATE) {
        fprintf(file, "%04d-%02d-%02d", entry->day.year, entry->day.month, entry->day.day);
    } else if (column == SITE || column == GAME) {
        csv_write_text(file, column == SITE ? sheet->site : entry->game);
    } else if (column == PLAYS || column == PLAYERS) {
        fprintf(file, "%" PRIu64, column == PLAYS ? entry->total.plays : entry->total.players);
    }
}

static const struct entry *entry_of_row(const struct sheet *sheet, struct span row) {
    for (size_t index = 0; index < sheet->count; index++) {
        if (sheet->entries[index].row == row.start) {
            return &sheet->entries[index];
        }
    }
    return NULL;
}

/* A spreadsheet may save the site's name without its mark, so that is always written afresh. */
static void write_old_row(const struct sheet *sheet, struct span row, FILE *file) {
    const struct entry *entry = entry_of_row(sheet, row);
    struct span cell;
    for (int place = 0; csv_next_cell(&row, sheet->separator, &cell); place++) {
        const enum column column = column_at(sheet, place);
        const struct cell read = csv_read(cell);
        if (place > 0) {
            fputc(sheet->separator, file);
        }
        if (column == SITE && csv_holds_text(&read, sheet->site)) {
            csv_write_text(file, sheet->site);
        } else if (entry && column != DATE && column < COLUMNS) {
            write_cell(sheet, entry, column, file);
        } else {
            copy(file, cell);
        }
    }
    fputs(sheet->line_end, file);
}

static void write_new_row(const struct sheet *sheet, const struct entry *entry, FILE *file) {
    for (int place = 0; place < sheet->width; place++) {
        if (place > 0) {
            fputc(sheet->separator, file);
        }
        write_cell(sheet, entry, column_at(sheet, place), file);
    }
    fputs(sheet->line_end, file);
}

static void write_sheet(const struct sheet *sheet, struct span text, FILE *file) {
    copy(file, (struct span){text.start, sheet->body.start});
    if (sheet->body.start[-1] != '\n' && sheet->body.start[-1] != '\r') {
        fputs(sheet->line_end, file);
    }
    struct span rest = sheet->body;
    for (struct span row; csv_next_row(&rest, sheet->separator, &row);) {
        write_old_row(sheet, row, file);
    }
    for (size_t index = 0; index < sheet->count; index++) {
        const struct entry *entry = &sheet->entries[index];
        if (!entry->row && entry->total.plays + entry->total.players > 0) {
            write_new_row(sheet, entry, file);
        }
    }
}

enum sheet_result sheet_add(struct span text, const char *site, struct entry *entries, size_t count,
                            FILE *file) {
    bool has_changed = text.start == text.end;
    if (has_changed) {
        text = (struct span){NEW_SHEET, NEW_SHEET + strlen(NEW_SHEET)};
    }
    struct sheet sheet = {.site = site, .entries = entries, .count = count};
    if (!find_titles(&sheet, text)) {
        return SHEET_UNREADABLE;
    }
    for (struct entry *entry = entries; entry < entries + count; entry++) {
        entry->total = (struct score){0};
        entry->row = NULL;
        entry->may_have_row = false;
    }
    struct span rest = sheet.body;
    for (struct span row; csv_next_row(&rest, sheet.separator, &row);) {
        match_row(&sheet, row);
    }
    if (rest.start != rest.end) {
        return SHEET_UNREADABLE;
    }
    for (struct entry *entry = entries; entry < entries + count; entry++) {
        has_changed |= settle(&sheet, entry);
    }
    write_sheet(&sheet, text, file);
    return has_changed ? SHEET_CHANGED : SHEET_SAME;
}
