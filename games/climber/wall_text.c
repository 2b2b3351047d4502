/* A wall as text: `height MM`, and `hold X Y [RADIUS]` for each hold. */
#include "wall.h"

#include <playfield/kit/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_HEIGHT, KEY_HOLD, KEY_EDITS, KEYS };

static const char *const keys[KEYS] = {"height", "hold", "edits"};
static const char saved_state_mark[] = "PFSTATE\n";

struct reader {
    struct wall *wall;
    struct pf_mistakes *mistakes;
    uint32_t line;
    uint32_t height_line;
    uint32_t hold_lines[MOST_HOLDS];
};

static bool read_number(struct reader *reader, const char *word, const char *what, int32_t least,
                        int32_t most, int32_t *number) {
    char *end = NULL;
    const long value = strtol(word, &end, 10);
    if (*end) {
        pf_mistakes_add(reader->mistakes, reader->line,
                        "%s is \"%s\"; write whole millimetres, as in 1900", what, word);
        return false;
    }
    if (value < least || value > most) {
        pf_mistakes_add(reader->mistakes, reader->line,
                        "%s is %s; it must be from %d to %d millimetres", what, word, least, most);
        return false;
    }
    *number = (int32_t)value;
    return true;
}

static void read_hold(struct reader *reader, const struct pf_words *words) {
    if (words->count < 3 || words->count > 4) {
        pf_mistakes_add(reader->mistakes, reader->line,
                        "a hold has an x, a y and perhaps a radius, in whole millimetres, as in "
                        "\"hold -300 1900 110\"");
        return;
    }
    struct hold hold = {.radius_mm = USUAL_RADIUS_MM};
    bool valid = read_number(reader, words->items[1], "the hold's x", -HALF_WIDTH_MM, HALF_WIDTH_MM,
                             &hold.x_mm);
    valid &= read_number(reader, words->items[2], "the hold's y", LOWEST_HOLD_MM,
                         MOST_HEIGHT_MM - HEADROOM_MM, &hold.y_mm);
    if (words->count == 4) {
        valid &= read_number(reader, words->items[3], "the hold's radius", LEAST_RADIUS_MM,
                             MOST_RADIUS_MM, &hold.radius_mm);
    }
    if (!valid) {
        return;
    }
    if (wall_add(reader->wall, hold.x_mm, hold.y_mm, hold.radius_mm)) {
        reader->hold_lines[reader->wall->count - 1] = reader->line;
    } else {
        pf_mistakes_add(reader->mistakes, reader->line,
                        "this hold is past the limit of %d; take some away", MOST_HOLDS);
    }
}

static void read_height(struct reader *reader, const struct pf_words *words) {
    if (reader->height_line) {
        pf_mistakes_add(reader->mistakes, reader->line,
                        "the height is already given in line %u; keep one", reader->height_line);
    } else if (words->count != 2) {
        pf_mistakes_add(reader->mistakes, reader->line,
                        "the height is one number of whole millimetres, as in \"height 6500\"");
    } else {
        read_number(reader, words->items[1], "the height", LEAST_HEIGHT_MM, MOST_HEIGHT_MM,
                    &reader->wall->height_mm);
    }
    reader->height_line = reader->line;
}

static void read_edits(struct reader *reader, const struct pf_words *words) {
    char *end = NULL;
    const long long edits = strtoll(words->items[1], &end, 10);
    if (words->count != 2 || *end || edits < 0 || edits > UINT32_MAX) {
        pf_mistakes_add(reader->mistakes, reader->line,
                        "edits is the editor's count of its saves; take this line away");
        return;
    }
    reader->wall->edits = (uint32_t)edits;
}

static void read_line(struct reader *reader, const struct pf_line *line) {
    const struct pf_words words = pf_line_words(line);
    const char *key = words.items[0];
    reader->line = line->number;
    if (strcmp(key, keys[KEY_HOLD]) == 0 && pf_line_has_empty_cell(line)) {
        pf_mistakes_add(reader->mistakes, line->number,
                        "a cell is empty; fill it in, since only the radius may be left out");
    } else if (strcmp(key, keys[KEY_HOLD]) == 0) {
        read_hold(reader, &words);
    } else if (strcmp(key, keys[KEY_HEIGHT]) == 0) {
        read_height(reader, &words);
    } else if (strcmp(key, keys[KEY_EDITS]) == 0) {
        read_edits(reader, &words);
    } else if (words.count > 0) {
        pf_mistakes_add(reader->mistakes, line->number, "a wall has no \"%s\"; %s", key,
                        pf_names_suggest(key, keys, KEY_EDITS).text);
    }
}

static void check_height(const struct reader *reader) {
    const struct wall *wall = reader->wall;
    if (!reader->height_line) {
        pf_mistakes_add(reader->mistakes, 0,
                        "the wall has no height; add a line such as \"height 6500\"");
    }
    for (uint32_t index = 0; wall->height_mm > 0 && index < wall->count; index++) {
        if (!hold_valid(&wall->holds[index], wall->height_mm)) {
            pf_mistakes_add(reader->mistakes, reader->hold_lines[index],
                            "the hold is not %d millimetres below the top, which is at %d; lower "
                            "it, or raise the height",
                            HEADROOM_MM, wall->height_mm);
        }
    }
}

bool wall_read(struct wall *wall, const void *bytes, size_t count, struct pf_mistakes *mistakes) {
    *wall = (struct wall){0};
    struct reader reader = {.wall = wall, .mistakes = mistakes};
    if (count >= strlen(saved_state_mark) &&
        memcmp(bytes, saved_state_mark, strlen(saved_state_mark)) == 0) {
        pf_mistakes_add(mistakes, 0, "this is saved state; \"tail -c +33\" of it gives its wall");
        return false;
    }
    struct pf_text text;
    if (pf_text_init(&text, bytes, count)) {
        struct pf_line line;
        while (!mistakes->has_more && pf_text_next_line(&text, &line)) {
            read_line(&reader, &line);
        }
        check_height(&reader);
    } else {
        pf_mistakes_add(mistakes, 0, "this is not a text file; a wall is plain text");
    }
    pf_text_finish(&text);
    return mistakes->count == 0;
}

size_t wall_write(const struct wall *wall, char text[MOST_WALL_TEXT_BYTES]) {
    size_t used = (size_t)snprintf(text, MOST_WALL_TEXT_BYTES, "height %d\nedits %u\n",
                                   wall->height_mm, wall->edits);
    for (uint32_t index = 0; index < wall->count; index++) {
        const struct hold *hold = &wall->holds[index];
        used += (size_t)snprintf(text + used, MOST_WALL_TEXT_BYTES - used, "hold %d %d %d\n",
                                 hold->x_mm, hold->y_mm, hold->radius_mm);
    }
    return used;
}
