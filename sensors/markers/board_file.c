#include "board_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "words.h"

enum { ROWS = 3, COLUMNS = 4, CENTER_NUMBERS = 2 };

/* People write a rotation with as few as two decimals. */
static const double rotation_slack = 0.03;
static const double least_width_mm = 1e-3;
static const double most_length_mm = 1e6;

struct reader {
    struct pf_text text;
    struct pf_line line;
    struct pf_mistakes *mistakes;
    uint32_t done;
    uint32_t promised;
};

/* How many numbers the line is made of; 0 if it holds too many, or anything else. */
static size_t read_numbers(struct pf_line line, double numbers[COLUMNS]) {
    size_t count = 0;
    struct pf_line word;
    while (next_word(&line, &word)) {
        if (count == COLUMNS || !word_to_number(&word, &numbers[count]) ||
            fabs(numbers[count]) > most_length_mm) {
            return 0;
        }
        count++;
    }
    return count;
}

static bool advance(struct reader *reader) {
    if (next_statement(&reader->text, &reader->line)) {
        return true;
    }
    pf_mistakes_add(reader->mistakes, reader->text.read_lines,
                    "it ends after %u of its %u markers. Copy it again, or correct the count at "
                    "its top",
                    reader->done, reader->promised);
    return false;
}

static bool refuse_line(const struct reader *reader, const char *wanted) {
    const char *remedy = memchr(reader->line.data, ',', reader->line.bytes)
                             ? ". Write decimals with a point, and blanks between numbers"
                             : "";
    pf_mistakes_add(reader->mistakes, reader->line.number, "\"%s\" is not %s%s",
                    word_excerpt(&reader->line).text, wanted, remedy);
    return false;
}

static bool read_identity(const struct reader *reader, struct board_entry *entry) {
    const struct pf_line *line = &reader->line;
    double numbers[COLUMNS];
    entry->line = line->number;
    if (word_to_whole(line, &entry->id)) {
        return true;
    }
    if (read_numbers(*line, numbers) > 0 || line->bytes >= sizeof entry->pattern) {
        return refuse_line(reader, "a marker's id or the name of a pattern file, as in a "
                                   "multi-marker file");
    }
    memcpy(entry->pattern, line->data, line->bytes);
    for (char *at = strchr(entry->pattern, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    return true;
}

/* ARToolKit's lists of single markers have a type or a file's name where a board has the width. */
static bool is_marker_list(const struct reader *reader) {
    struct pf_text ahead = reader->text;
    struct pf_line next;
    double numbers[COLUMNS];
    return reader->done == 0 && read_numbers(reader->line, numbers) == 0 &&
           next_statement(&ahead, &next) && read_numbers(next, numbers) == 1;
}

static bool read_width(const struct reader *reader, struct board_entry *entry) {
    if (is_marker_list(reader)) {
        pf_mistakes_add(reader->mistakes, reader->line.number,
                        "\"%s\" is no width: this is a list of single markers, which does not say "
                        "where they are on a board. Name its pattern files under `patterns`",
                        word_excerpt(&reader->line).text);
        return false;
    }
    if (!word_to_number(&reader->line, &entry->width_mm) || entry->width_mm < least_width_mm ||
        entry->width_mm > most_length_mm) {
        return refuse_line(reader, "a marker's width, which is one number above 0");
    }
    return true;
}

static double row_product(const double *a, const double *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* Makes it an exact rotation. False if it was not nearly one. */
static bool straighten(struct pf_pose *pose) {
    const struct pf_pose written = *pose;
    double *x = pose->rows[0];
    double *y = pose->rows[1];
    const double x_length = sqrt(row_product(x, x));
    for (size_t axis = 0; axis < ROWS; axis++) {
        x[axis] /= x_length;
    }
    const double shared = row_product(x, y);
    const double y_length = sqrt(row_product(y, y) - shared * shared);
    for (size_t axis = 0; axis < ROWS; axis++) {
        y[axis] = (y[axis] - shared * x[axis]) / y_length;
    }
    for (size_t axis = 0; axis < ROWS; axis++) {
        const size_t next = (axis + 1) % ROWS;
        const size_t last = (axis + 2) % ROWS;
        pose->rows[2][axis] = x[next] * y[last] - x[last] * y[next];
        for (size_t row = 0; row < ROWS; row++) {
            if (!(fabs(pose->rows[row][axis] - written.rows[row][axis]) <= rotation_slack)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_pose(struct reader *reader, struct pf_pose *pose) {
    /* The centre only moved the origin of a single marker's own pose. */
    if (read_numbers(reader->line, pose->rows[0]) == CENTER_NUMBERS && !advance(reader)) {
        return false;
    }
    const uint32_t first_line = reader->line.number;
    for (size_t row = 0; row < ROWS; row++) {
        if (row > 0 && !advance(reader)) {
            return false;
        }
        if (read_numbers(reader->line, pose->rows[row]) != COLUMNS) {
            return refuse_line(reader, "a row of a marker's place, which is four numbers");
        }
    }
    if (!straighten(pose)) {
        pf_mistakes_add(reader->mistakes, first_line,
                        "the first three columns of these three rows are not a rotation: they "
                        "stretch or mirror the marker. Check each number and sign");
        return false;
    }
    return true;
}

static bool is_new(const struct board_file *board, const struct board_entry *entry,
                   struct pf_mistakes *mistakes) {
    for (const struct board_entry *old = board->entries; old < entry; old++) {
        if (old->id == entry->id && strcmp(old->pattern, entry->pattern) == 0) {
            pf_mistakes_add(mistakes, entry->line,
                            "this marker is also on line %u. Use each once on a board", old->line);
            return false;
        }
    }
    return true;
}

static bool read_entries(struct reader *reader, struct board_file *board) {
    if (!next_statement(&reader->text, &reader->line)) {
        pf_mistakes_add(reader->mistakes, 0, "it is empty. Name a multi-marker file");
        return false;
    }
    if (!word_to_whole(&reader->line, &reader->promised) || reader->promised == 0 ||
        reader->promised > MOST_BOARD_ENTRIES) {
        return refuse_line(reader, "the count of markers, from 1 to 1024, that a multi-marker "
                                   "file starts with");
    }
    board->entries = calloc(reader->promised, sizeof *board->entries);
    if (!board->entries) {
        pf_mistakes_add(reader->mistakes, 0, "out of memory; close other programs");
        return false;
    }
    for (; reader->done < reader->promised; reader->done++) {
        struct board_entry *entry = &board->entries[reader->done];
        if (!(advance(reader) && read_identity(reader, entry) && advance(reader) &&
              read_width(reader, entry) && advance(reader) && read_pose(reader, &entry->pose) &&
              is_new(board, entry, reader->mistakes))) {
            return false;
        }
    }
    if (next_statement(&reader->text, &reader->line)) {
        pf_mistakes_add(reader->mistakes, reader->line.number,
                        "more follows the last of its %u markers. Correct the count at its top, "
                        "or remove the rest",
                        reader->promised);
        return false;
    }
    board->count = reader->done;
    return true;
}

bool board_file_read(struct board_file *board, const void *bytes, size_t count,
                     struct pf_mistakes *mistakes) {
    *board = (struct board_file){0};
    struct reader reader = {.mistakes = mistakes};
    const bool is_text = plain_text_init(&reader.text, bytes, count);
    if (!is_text) {
        pf_mistakes_add(mistakes, 0,
                        "it is not text, so it is no multi-marker file. A camera_para.dat goes "
                        "under `lens`");
    }
    const bool is_read = is_text && read_entries(&reader, board);
    pf_text_finish(&reader.text);
    return is_read;
}

void board_file_finish(struct board_file *board) {
    free(board->entries);
    *board = (struct board_file){0};
}

void board_file_write(const struct board_file *board, FILE *file) {
    fprintf(file, "%u\n", board->count);
    for (uint32_t index = 0; index < board->count; index++) {
        const struct board_entry *entry = &board->entries[index];
        if (entry->pattern[0] != '\0') {
            fprintf(file, "\n%s\n", entry->pattern);
        } else {
            fprintf(file, "\n%u\n", entry->id);
        }
        fprintf(file, "%.9g\n", entry->width_mm);
        for (size_t row = 0; row < ROWS; row++) {
            const double *numbers = entry->pose.rows[row];
            fprintf(file, "%.9g %.9g %.9g %.9g\n", numbers[0], numbers[1], numbers[2], numbers[3]);
        }
    }
}

bool board_file_suits(const struct board_file *board, const struct pf_family *family,
                      struct pf_mistakes *mistakes) {
    for (uint32_t index = 0; index < board->count; index++) {
        const struct board_entry *entry = &board->entries[index];
        if (entry->pattern[0] != '\0') {
            continue;
        }
        if (!family) {
            pf_mistakes_add(mistakes, entry->line,
                            "the file does not say which kind of marker its id %u is. Set `family`",
                            entry->id);
            return false;
        }
        if (entry->id >= family->id_count) {
            pf_mistakes_add(mistakes, entry->line,
                            "the family %s has no id %u; its last is %u. Set the `family` that "
                            "the board was printed with",
                            family->name, entry->id, family->id_count - 1);
            return false;
        }
    }
    return true;
}

bool board_entry_find(const struct board_entry *entry, const char *board_path, char path[PATH_MAX],
                      struct pf_mistakes *mistakes) {
    const char *slash = strrchr(board_path, '/');
    const int folder_bytes = slash ? (int)(slash + 1 - board_path) : 0;
    for (size_t skipped = 0; skipped <= strlen(entry->pattern);) {
        const char *tail = entry->pattern + skipped;
        snprintf(path, PATH_MAX, "%.*s%s", tail[0] == '/' ? 0 : folder_bytes, board_path, tail);
        if (access(path, F_OK) == 0 || errno == EACCES) {
            return true;
        }
        skipped += strcspn(tail, "/") + 1;
    }
    pf_mistakes_add(mistakes, entry->line,
                    "the pattern file %s is missing. Put it in the board file's folder",
                    entry->pattern);
    return false;
}
