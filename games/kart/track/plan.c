#include "plan.h"

#include <playfield/kit/random.h>
#include <playfield/kit/text.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_TITLE = ENTRY_KINDS, KEY_COURSE, KEYS };

static const char *const keys[KEYS] = {"road",   "hill",   "river", "jump",  "boost",
                                       "puddle", "crates", "palm",  "rock",  "width",
                                       "palms",  "rocks",  "title", "course"};

struct number {
    const char *name;
    double least;
    double most;
    double fallback;
};

struct form {
    const char *example;
    uint32_t most_lines;
    uint32_t required; /* of its numbers; the others may be left out */
    struct number numbers[MOST_NUMBERS];
};

#define PLACE                                                                                      \
    {"x", -500, 500, 0}, {                                                                         \
        "y", -500, 500, 0                                                                          \
    }

static const struct form forms[ENTRY_KINDS] = {
    [ENTRY_ROAD] = {"40 -25 2",
                    MOST_ENTRIES,
                    2,
                    {PLACE, {"height", 0.5, 25, 1.5}, {"width", 8, 30, 0}}},
    [ENTRY_HILL] = {"0 60 45 18", 32, 4, {PLACE, {"radius", 10, 150, 0}, {"height", 1, 80, 0}}},
    [ENTRY_RIVER] = {"10 -60 20 40 12", 32, 4, {PLACE, PLACE, {"width", 4, 40, 12}}},
    [ENTRY_JUMP] = {"40 -25 1.6", MOST_JUMPS, 2, {PLACE, {"height", 0.5, 3, 1.6}}},
    [ENTRY_BOOST] = {"40 -25", MOST_BOOSTS, 2, {PLACE}},
    [ENTRY_PUDDLE] = {"40 -25 3", MOST_PUDDLES, 2, {PLACE, {"radius", 1, 8, 2.8}}},
    [ENTRY_CRATES] = {"40 -25", MOST_CRATE_ROWS, 2, {PLACE}},
    [ENTRY_PALM] = {"40 -25", MOST_ENTRIES, 2, {PLACE}},
    [ENTRY_ROCK] = {"40 -25 1.5", MOST_ENTRIES, 2, {PLACE, {"radius", 0.5, 5, 1.4}}},
    [ENTRY_WIDTH] = {"14", 1, 1, {{"value", 8, 30, 14}}},
    [ENTRY_PALMS] = {"150", 1, 1, {{"count", 0, MOST_SCATTERED, 150}}},
    [ENTRY_ROCKS] = {"50", 1, 1, {{"count", 0, MOST_SCATTERED, 50}}},
};

struct reader {
    struct plan *plan;
    struct pf_mistakes *mistakes;
    uint32_t first_lines[KEYS];
};

static uint32_t number_count(const struct form *form) {
    uint32_t count = 0;
    while (count < MOST_NUMBERS && form->numbers[count].name) {
        count++;
    }
    return count;
}

/* As in "12,5 30": commas also part numbers, but then nothing else does. */
static bool has_decimal_comma(const struct pf_line *line) {
    const struct pf_line rest = pf_line_rest(line);
    bool tight_comma = false;
    bool other_gap = false;
    for (size_t at = 1; at + 1 < rest.bytes; at++) {
        const char letter = rest.data[at];
        tight_comma |= letter == ',' && isdigit((unsigned char)rest.data[at - 1]) &&
                       isdigit((unsigned char)rest.data[at + 1]);
        other_gap |= letter == ' ' || letter == '\t' || letter == ';' || letter == '"';
    }
    return tight_comma && other_gap;
}

static bool read_number(struct reader *reader, uint32_t line, const char *key, const char *word,
                        const struct number *number, double *value) {
    char *end = NULL;
    *value = strtod(word, &end);
    if (*end || isnan(*value)) {
        pf_mistakes_add(reader->mistakes, line,
                        "%s: the %s is \"%s\"; write a plain number, as in 12.5", key, number->name,
                        word);
        return false;
    }
    if (*value < number->least || *value > number->most) {
        pf_mistakes_add(reader->mistakes, line, "%s: the %s is %s; it must be from %g to %g", key,
                        number->name, word, number->least, number->most);
        return false;
    }
    return true;
}

static bool fits_form(struct reader *reader, enum entry_kind kind, const struct pf_line *line,
                      uint32_t given) {
    const struct form *form = &forms[kind];
    const uint32_t most = number_count(form);
    if (has_decimal_comma(line)) {
        pf_mistakes_add(reader->mistakes, line->number,
                        "%s: a number has a comma in it; write decimals with a point, as in 12.5",
                        keys[kind]);
        return false;
    }
    if (pf_line_has_empty_cell(line)) {
        pf_mistakes_add(reader->mistakes, line->number,
                        "%s: a cell is empty; fill it in, since only the last numbers may be left "
                        "out",
                        keys[kind]);
        return false;
    }
    if (given < form->required || given > most) {
        const char *names[MOST_NUMBERS];
        for (uint32_t index = 0; index < most; index++) {
            names[index] = form->numbers[index].name;
        }
        pf_mistakes_add(reader->mistakes, line->number,
                        "%s has too %s numbers; it takes %s, as in \"%s %s\"", keys[kind],
                        given > most ? "many" : "few", pf_names_join(names, most).text, keys[kind],
                        form->example);
        return false;
    }
    return true;
}

static void read_entry(struct reader *reader, enum entry_kind kind, const struct pf_line *line,
                       const struct pf_words *words) {
    const struct form *form = &forms[kind];
    const uint32_t given = words->count - 1;
    if (!fits_form(reader, kind, line, given)) {
        return;
    }
    struct entry entry = {.line = line->number};
    bool valid = true;
    for (uint32_t index = 0; index < MOST_NUMBERS; index++) {
        entry.numbers[index] = form->numbers[index].fallback;
        if (index < given) {
            valid &= read_number(reader, line->number, keys[kind], words->items[index + 1],
                                 &form->numbers[index], &entry.numbers[index]);
        }
    }
    struct entries *entries = &reader->plan->entries[kind];
    if (entries->count == form->most_lines) {
        pf_mistakes_add(reader->mistakes, line->number,
                        "this %s line is past the limit of %u; take some away", keys[kind],
                        form->most_lines);
    } else if (valid) {
        entries->items[entries->count++] = entry;
    }
}

static void read_title(struct reader *reader, const struct pf_line *line) {
    const struct pf_line title = pf_line_rest(line);
    if (title.bytes > MOST_TITLE_BYTES) {
        pf_mistakes_add(reader->mistakes, line->number,
                        "the title takes %zu bytes; shorten it to %d", title.bytes,
                        MOST_TITLE_BYTES);
        return;
    }
    memcpy(reader->plan->title, title.data, title.bytes);
    pf_text_make_printable(reader->plan->title);
}

static void read_course(struct reader *reader, uint32_t line, const struct pf_words *words) {
    reader->plan->is_open = strcmp(words->items[1], "open") == 0;
    if (words->count != 2 || (!reader->plan->is_open && strcmp(words->items[1], "loop") != 0)) {
        pf_mistakes_add(reader->mistakes, line, "write \"course loop\" or \"course open\"");
    }
}

static void read_line(struct reader *reader, const struct pf_line *line) {
    const struct pf_words words = pf_line_words(line);
    if (words.count == 0) {
        return;
    }
    uint32_t key = 0;
    while (key < KEYS && strcmp(words.items[0], keys[key]) != 0) {
        key++;
    }
    if (key == KEYS) {
        pf_mistakes_add(reader->mistakes, line->number, "a track has no \"%s\"; %s", words.items[0],
                        pf_names_suggest(words.items[0], keys, KEYS).text);
        return;
    }
    if (reader->first_lines[key] && (key >= ENTRY_KINDS || forms[key].most_lines == 1)) {
        pf_mistakes_add(reader->mistakes, line->number, "%s is already given in line %u; keep one",
                        keys[key], reader->first_lines[key]);
        return;
    }
    reader->first_lines[key] = line->number;
    if (key == KEY_TITLE) {
        read_title(reader, line);
    } else if (key == KEY_COURSE) {
        read_course(reader, line->number, &words);
    } else {
        read_entry(reader, key, line, &words);
    }
}

static void finish_road(struct plan *plan, struct pf_mistakes *mistakes) {
    struct entries *road = &plan->entries[ENTRY_ROAD];
    for (uint32_t index = 0; index < road->count; index++) {
        double *width = &road->items[index].numbers[3];
        *width = *width > 0 ? *width : plan_setting(plan, ENTRY_WIDTH);
    }
    /* People close a loop by giving its first point again. */
    if (!plan->is_open && road->count > 1 &&
        pf_distance(entry_place(&road->items[0]), entry_place(&road->items[road->count - 1])) < 1) {
        road->count--;
    }
    const uint32_t least = plan->is_open ? 2 : 3;
    if (road->count < least && mistakes->count == 0) {
        pf_mistakes_add(mistakes, 0,
                        "the road has %u of the %u points that it needs at least; add lines such "
                        "as \"road %s\"",
                        road->count, least, forms[ENTRY_ROAD].example);
    }
}

bool plan_read(struct plan *plan, const void *bytes, size_t count, struct pf_mistakes *mistakes) {
    memset(plan, 0, sizeof *plan);
    struct reader reader = {.plan = plan, .mistakes = mistakes};
    struct pf_text text;
    if (pf_text_init(&text, bytes, count)) {
        struct pf_line line;
        while (!mistakes->has_more && pf_text_next_line(&text, &line)) {
            read_line(&reader, &line);
        }
        finish_road(plan, mistakes);
    } else {
        pf_mistakes_add(mistakes, 0, "this is not a text file; a track is plain text");
    }
    pf_text_finish(&text);
    return mistakes->count == 0;
}

double plan_setting(const struct plan *plan, enum entry_kind kind) {
    const struct entries *entries = &plan->entries[kind];
    return entries->count > 0 ? entries->items[0].numbers[0] : forms[kind].numbers[0].fallback;
}

static uint64_t stir(uint64_t digest, int64_t value) {
    struct pf_random random = {digest ^ (uint64_t)value};
    return pf_random_bits(&random);
}

uint64_t plan_fingerprint(const struct plan *plan) {
    uint64_t digest = plan->is_open;
    for (enum entry_kind kind = 0; kind < ENTRY_WIDTH; kind++) {
        const struct entries *entries = &plan->entries[kind];
        digest = stir(digest, entries->count);
        for (uint32_t index = 0; index < entries->count; index++) {
            for (uint32_t number = 0; number < MOST_NUMBERS; number++) {
                digest = stir(digest, (int64_t)(entries->items[index].numbers[number] * 1000));
            }
        }
    }
    return digest;
}
