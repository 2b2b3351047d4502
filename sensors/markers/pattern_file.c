#include "pattern_file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "tuning.h"
#include "words.h"

enum { TURNS = 4, PICTURES = TURNS * PLANES, USUAL_SIDE = 16, WHITE = 255 };
enum { MOST_LEVELS = PICTURES * MOST_PATTERN_SIDE * MOST_PATTERN_SIDE };

/* Old tools sampled each turn afresh from a camera's frame, so the four need not be equal. */
static const double least_turn_correlation = 0.7;
static const double luma[PLANES] = {
    [PLANE_BLUE] = 0.114, [PLANE_GREEN] = 0.587, [PLANE_RED] = 0.299};

static size_t level_count(const struct pattern *pattern) {
    return (size_t)PLANES * pattern->side * pattern->side;
}

/* A level of the picture after that many quarter turns counter-clockwise. */
static uint8_t turned_level(const struct pattern *pattern, size_t index, size_t turns) {
    const size_t side = pattern->side;
    size_t row = index / side % side;
    size_t column = index % side;
    for (size_t turn = 0; turn < turns; turn++) {
        const size_t old_row = row;
        row = column;
        column = side - 1 - old_row;
    }
    return pattern->levels[index - index % (side * side) + row * side + column];
}

static bool block_is_turned(const struct pattern *pattern, size_t block, size_t turns) {
    const size_t count = level_count(pattern);
    double sums[2] = {0};
    double squares[2] = {0};
    double products = 0;
    for (size_t index = 0; index < count; index++) {
        const double pair[2] = {turned_level(pattern, index, turns),
                                pattern->levels[block * count + index]};
        for (size_t which = 0; which < 2; which++) {
            sums[which] += pair[which];
            squares[which] += pair[which] * pair[which];
        }
        products += pair[0] * pair[1];
    }
    const double spreads = (squares[0] - sums[0] * sums[0] / (double)count) *
                           (squares[1] - sums[1] * sums[1] / (double)count);
    const double shared = products - sums[0] * sums[1] / (double)count;
    return shared >= least_turn_correlation * sqrt(pf_max(spreads, 0));
}

/* Only this tells a small pattern from the first part of a large one. */
static bool holds_four_turns(const struct pattern *pattern) {
    for (size_t block = 1; block < TURNS; block++) {
        if (!block_is_turned(pattern, block, block) &&
            !block_is_turned(pattern, block, TURNS - block)) {
            return false;
        }
    }
    return true;
}

static bool read_levels(struct pf_text *text, uint8_t *levels, size_t *count,
                        struct pf_mistakes *mistakes) {
    struct pf_line line;
    struct pf_line word;
    while (next_statement(text, &line)) {
        while (next_word(&line, &word)) {
            uint32_t level = 0;
            if (!word_to_whole(&word, &level) || level > WHITE) {
                pf_mistakes_add(mistakes, line.number,
                                "\"%s\" is not a whole number from 0 to 255, and a pattern file "
                                "holds nothing else. Name a .patt file",
                                word_excerpt(&word).text);
                return false;
            }
            if (*count == MOST_LEVELS) {
                pf_mistakes_add(mistakes, line.number,
                                "the pattern is more than %d cells wide. Make a smaller one",
                                MOST_PATTERN_SIDE);
                return false;
            }
            levels[(*count)++] = (uint8_t)level;
        }
    }
    return true;
}

static bool find_side(struct pattern *pattern, size_t count, uint32_t last_line,
                      struct pf_mistakes *mistakes) {
    pattern->side = (uint32_t)lround(sqrt((double)count / PICTURES));
    if (pattern->side < LEAST_PATTERN_SIDE || count != TURNS * level_count(pattern)) {
        pf_mistakes_add(mistakes, last_line,
                        "it ends after %zu numbers, but a pattern of N by N cells has 12 x N x N "
                        "(%d for the usual %d). It is cut off or damaged; copy it again",
                        count, PICTURES * USUAL_SIDE * USUAL_SIDE, USUAL_SIDE);
        return false;
    }
    if (!holds_four_turns(pattern)) {
        pf_mistakes_add(mistakes, last_line,
                        "its %zu numbers are not one picture in four turns. It is cut off or "
                        "damaged; copy it again",
                        count);
        return false;
    }
    return true;
}

bool pattern_read(struct pattern *pattern, const void *bytes, size_t count,
                  struct pf_mistakes *mistakes) {
    *pattern = (struct pattern){.levels = calloc(count < MOST_LEVELS ? count + 1 : MOST_LEVELS, 1)};
    struct pf_text text;
    size_t found = 0;
    bool is_read = false;
    if (!plain_text_init(&text, bytes, count)) {
        pf_mistakes_add(mistakes, 0,
                        "it is not text, so it is no pattern file. To make one from a picture, "
                        "use `playfield-marker pattern`");
    } else if (!pattern->levels) {
        pf_mistakes_add(mistakes, 0, "out of memory; close other programs");
    } else {
        is_read = read_levels(&text, pattern->levels, &found, mistakes) &&
                  find_side(pattern, found, text.read_lines, mistakes);
    }
    pf_text_finish(&text);
    return is_read;
}

void pattern_finish(struct pattern *pattern) {
    free(pattern->levels);
    *pattern = (struct pattern){0};
}

void pattern_write(const struct pattern *pattern, FILE *file) {
    for (size_t turns = 0; turns < TURNS; turns++) {
        for (size_t index = 0; index < level_count(pattern); index++) {
            const bool ends_row = (index + 1) % pattern->side == 0;
            fprintf(file, "%4d%s", turned_level(pattern, index, turns), ends_row ? "\n" : "");
        }
        fputc('\n', file);
    }
}

bool pattern_to_template(const struct pattern *pattern, struct template *template,
                         struct pf_mistakes *mistakes) {
    const size_t cells = (size_t)pattern->side * pattern->side;
    uint8_t *gray = malloc(cells);
    if (!gray) {
        pf_mistakes_add(mistakes, 0, "out of memory; close other programs");
        return false;
    }
    for (size_t cell = 0; cell < cells; cell++) {
        double level = 0;
        for (size_t plane = 0; plane < PLANES; plane++) {
            level += luma[plane] * pattern->levels[plane * cells + cell];
        }
        gray[cell] = (uint8_t)lround(level);
    }
    const bool has_contrast = template_init(template, gray, pattern->side);
    free(gray);
    if (!has_contrast) {
        pf_mistakes_add(mistakes, 0,
                        "the picture is one flat grey to a camera, so it cannot be recognised. "
                        "Use one with large dark and light parts");
    }
    return has_contrast;
}

bool patterns_look_alike(const struct template *a, const struct template *b) {
    return template_likeness(a, b) >= tuning.least_correlation;
}

void name_after_file(char name[MARKER_NAME_BYTES], const char *path) {
    static const char prefix[] = "patt.";
    const char *slash = strrchr(path, '/');
    const char *start = slash ? slash + 1 : path;
    const char *dot = strrchr(start, '.');
    size_t bytes = dot && dot != start ? (size_t)(dot - start) : strlen(start);
    if (strncasecmp(start, prefix, strlen(prefix)) == 0 && start[strlen(prefix)] != '\0') {
        start += strlen(prefix);
        bytes = dot > start ? (size_t)(dot - start) : strlen(start);
    }
    if (bytes >= MARKER_NAME_BYTES) {
        bytes = MARKER_NAME_BYTES - 1;
        while (bytes > 0 && (start[bytes] & 0xc0) == 0x80) { /* within a UTF-8 character */
            bytes--;
        }
    }
    memset(name, 0, MARKER_NAME_BYTES);
    snprintf(name, MARKER_NAME_BYTES, "%.*s", (int)bytes, start);
    pf_text_make_printable(name);
}
