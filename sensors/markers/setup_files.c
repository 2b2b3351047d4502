#include "setup_files.h"

#include <stdlib.h>
#include <string.h>

#include "board_file.h"
#include "pattern_file.h"
#include "words.h"

enum { MOST_WARNINGS = 12 };

static const double least_width_mm = 0.1;
static const double most_width_mm = 100000;

/* A file that is being read, and what is wrong with it. */
struct source {
    const struct pf_host *host;
    const char *option;
    const char *path;
    const struct pf_blob *blob;
    struct pf_mistakes mistakes;
};

static bool source_open(struct source *source) {
    source->blob = pf_option_file_at(source->host, source->option, source->path);
    return source->blob != NULL;
}

/* Rejects its mistakes, and returns whether all went well. */
static bool source_close(struct source *source) {
    pf_mistakes_reject_file(&source->mistakes, source->host, source->option, source->path);
    source->host->free_blob(source->host, source->blob);
    return source->blob && source->mistakes.count == 0;
}

static int32_t pattern_named(const struct setup *setup, const char *name) {
    for (uint32_t index = 0; index < setup->sought.pattern_count; index++) {
        if (strcmp(setup->pattern_names[index], name) == 0) {
            return (int32_t)index;
        }
    }
    return NO_PATTERN;
}

static int32_t pattern_equal_to(const struct setup *setup, const struct template *template) {
    for (uint32_t index = 0; index < setup->sought.pattern_count; index++) {
        const float *known = setup->patterns[index].turned[0].cells;
        size_t cell = 0;
        while (cell < TEMPLATE_CELLS && known[cell] == template->turned[0].cells[cell]) {
            cell++;
        }
        if (cell == TEMPLATE_CELLS) {
            return (int32_t)index;
        }
    }
    return NO_PATTERN;
}

static int32_t append_pattern(struct setup *setup, const struct template *template,
                              struct source *source) {
    char name[MARKER_NAME_BYTES];
    name_after_file(name, source->path);
    if (pattern_named(setup, name) != NO_PATTERN) {
        pf_mistakes_add(&source->mistakes, 0,
                        "there is a pattern named \"%s\" already. List each once, with names "
                        "that differ in their first %d bytes",
                        name, MARKER_NAME_BYTES - 1);
        return NO_PATTERN;
    }
    if (setup->sought.pattern_count == MOST_PATTERNS) {
        pf_mistakes_add(&source->mistakes, 0,
                        "there are more than %d patterns. For so many markers, use a `family`",
                        MOST_PATTERNS);
        return NO_PATTERN;
    }
    const uint32_t index = setup->sought.pattern_count++;
    setup->patterns[index] = *template;
    memcpy(setup->pattern_names[index], name, sizeof name);
    return (int32_t)index;
}

/* Returns its index, or NO_PATTERN. A board shares a picture that is known, by whatever name. */
static int32_t load_pattern(struct setup *setup, const struct pf_host *host, const char *path,
                            bool for_board) {
    struct source source = {host, for_board ? "board" : "patterns", path};
    struct pattern pattern = {0};
    struct template template;
    int32_t index = NO_PATTERN;
    if (source_open(&source) &&
        pattern_read(&pattern, source.blob->data, source.blob->bytes, &source.mistakes) &&
        pattern_to_template(&pattern, &template, &source.mistakes)) {
        index = for_board ? pattern_equal_to(setup, &template) : NO_PATTERN;
        if (index == NO_PATTERN) {
            index = append_pattern(setup, &template, &source);
        }
    }
    pattern_finish(&pattern);
    source_close(&source);
    return index;
}

/* Returns why it cannot be set, or NULL. */
static const char *set_width(struct setup *setup, struct own_width wanted) {
    for (uint32_t index = 0; index < setup->width_count; index++) {
        const struct own_width *own = &setup->widths[index];
        if (own->id == wanted.id && own->pattern == wanted.pattern) {
            return own->width_mm == wanted.width_mm
                       ? NULL
                       : "the marker has another width already, from a board or from `widths`. "
                         "Give each marker one width";
        }
    }
    if (setup->width_count == MOST_WIDTHS) {
        return "too many markers have a width of their own. Give the most common one as `width`";
    }
    setup->widths[setup->width_count++] = wanted;
    return NULL;
}

static bool add_member(struct setup *setup, struct board *board, const struct board_entry *entry,
                       struct source *source) {
    struct member member = {(int32_t)entry->id, NO_PATTERN, entry->width_mm, entry->pose};
    if (entry->pattern[0] != '\0') {
        char path[PATH_MAX];
        if (!board_entry_find(entry, source->path, path, &source->mistakes)) {
            return false;
        }
        member.id = member.pattern = load_pattern(setup, source->host, path, true);
        if (member.pattern == NO_PATTERN) {
            return false;
        }
    }
    const char *trouble =
        set_width(setup, (struct own_width){member.id, member.pattern, member.width_mm});
    for (uint32_t index = 0; index < board->count; index++) {
        if (member.pattern != NO_PATTERN && board->members[index].pattern == member.pattern) {
            trouble = "an earlier marker has the same picture. Use each once on a board";
        }
    }
    if (trouble) {
        pf_mistakes_add(&source->mistakes, entry->line, "%s", trouble);
        return false;
    }
    board->members[board->count++] = member;
    return true;
}

static bool add_board(struct setup *setup, const struct board_file *file, struct source *source) {
    if (setup->board_count == MOST_BOARDS) {
        pf_mistakes_add(&source->mistakes, 0,
                        "there are more than %d boards. Give the rest to a second tracker",
                        MOST_BOARDS);
        return false;
    }
    struct board *board = &setup->boards[setup->board_count++];
    name_after_file(board->name, source->path);
    board->members = calloc(file->count, sizeof *board->members);
    if (!board->members) {
        pf_mistakes_add(&source->mistakes, 0, "out of memory; close other programs");
        return false;
    }
    bool is_whole = true;
    for (uint32_t index = 0; index < file->count; index++) {
        is_whole &= add_member(setup, board, &file->entries[index], source);
    }
    return is_whole;
}

static bool load_board(struct setup *setup, const struct pf_host *host, const char *path) {
    struct source source = {host, "board", path};
    struct board_file file = {0};
    const bool is_added =
        source_open(&source) &&
        board_file_read(&file, source.blob->data, source.blob->bytes, &source.mistakes) &&
        board_file_suits(&file, setup->sought.family, &source.mistakes) &&
        add_board(setup, &file, &source);
    board_file_finish(&file);
    return source_close(&source) && is_added;
}

static const char *set_widths_of(struct setup *setup, const char *markers, double width_mm) {
    const int32_t pattern = pattern_named(setup, markers);
    if (pattern != NO_PATTERN) {
        return set_width(setup, (struct own_width){pattern, pattern, width_mm});
    }
    const struct pf_family *family = setup->sought.family;
    struct id_range ids;
    if (!text_to_ids(markers, &ids)) {
        return "no pattern has that name, and it is no id or range of ids. A pattern's name is "
               "its file's, without .patt";
    }
    if (!family || ids.last >= family->id_count) {
        return "the `family` has no such id. Give a pattern by its name";
    }
    const char *trouble = NULL;
    for (uint32_t id = ids.first; id <= ids.last && !trouble; id++) {
        trouble = set_width(setup, (struct own_width){(int32_t)id, NO_PATTERN, width_mm});
    }
    return trouble;
}

/* Takes "hiro: 40", "7: 120" or "10-19: 25". */
static const char *read_width(struct setup *setup, const char *text) {
    static const char form[] = "write a marker, a colon and a width from 0.1 to 100000 "
                               "millimetres, as in `hiro: 40, 7: 120, 10-19: 25`";
    const char *colon = strrchr(text, ':');
    if (!colon) {
        return form;
    }
    const struct pf_line number = word_of(colon + 1 + strspn(colon + 1, " \t"));
    double width_mm = 0;
    if (!word_to_number(&number, &width_mm) || width_mm < least_width_mm ||
        width_mm > most_width_mm) {
        return form;
    }
    while (colon > text && colon[-1] == ' ') {
        colon--;
    }
    struct pf_phrase markers;
    snprintf(markers.text, sizeof markers.text, "%.*s", (int)(colon - text), text);
    return set_widths_of(setup, markers.text, width_mm);
}

static bool read_widths(struct setup *setup, const struct pf_host *host) {
    bool is_good = true;
    const struct pf_value *value;
    for (uint32_t index = 0; (value = host->option(host, "widths", index)); index++) {
        const char *trouble = read_width(setup, value->text);
        if (trouble) {
            pf_reject(host, "widths", "\"%s\": %s", value->text, trouble);
            is_good = false;
        }
    }
    return is_good;
}

static void warn_of_likeness(const struct setup *setup, const struct pf_host *host) {
    const struct template *patterns = setup->patterns;
    uint32_t count = 0;
    for (uint32_t one = 0; one < setup->sought.pattern_count; one++) {
        for (uint32_t other = 0; other <= one; other++) {
            if (!patterns_look_alike(&patterns[other], &patterns[one]) || ++count > MOST_WARNINGS) {
                continue;
            }
            const double percent = 100.0 * template_likeness(&patterns[other], &patterns[one]);
            if (other == one) {
                pf_log(host, PF_LOG_WARNING,
                       "the pattern %s looks the same when turned (%.0f%% alike), so its pose may "
                       "spin. Add a bold mark in one corner",
                       setup->pattern_names[one], percent);
            } else {
                pf_log(host, PF_LOG_WARNING,
                       "the patterns %s and %s look alike (%.0f%%), so one may be taken for the "
                       "other. Replace one of them",
                       setup->pattern_names[other], setup->pattern_names[one], percent);
            }
        }
    }
    if (count > MOST_WARNINGS) {
        pf_log(host, PF_LOG_WARNING, "%u more pairs of patterns look alike", count - MOST_WARNINGS);
    }
}

bool setup_read_markers(struct setup *setup, const struct pf_host *host) {
    setup->sought.patterns = setup->patterns = calloc(MOST_PATTERNS, sizeof *setup->patterns);
    setup->pattern_names = calloc(MOST_PATTERNS, sizeof *setup->pattern_names);
    if (!setup->patterns || !setup->pattern_names) {
        pf_reject_memory(host);
        return false;
    }
    bool is_good = true;
    const struct pf_value *value;
    for (uint32_t index = 0; (value = host->option(host, "patterns", index)); index++) {
        is_good &= load_pattern(setup, host, value->text, false) != NO_PATTERN;
    }
    for (uint32_t index = 0; (value = host->option(host, "board", index)); index++) {
        is_good &= load_board(setup, host, value->text);
    }
    if (is_good && !setup->sought.family && setup->sought.pattern_count == 0) {
        pf_reject(host, NULL, "there is nothing to look for. Set `family`, `patterns` or `board`");
        return false;
    }
    warn_of_likeness(setup, host);
    return is_good && read_widths(setup, host);
}

bool setup_read_lens(struct setup *setup, const struct pf_host *host) {
    struct source source = {host, "lens", pf_option_text(host, "lens")};
    if (!source.path) {
        return true;
    }
    if (source_open(&source)) {
        lens_file_read(&setup->lens_file, source.blob->data, source.blob->bytes, &source.mistakes);
    }
    return source_close(&source);
}
