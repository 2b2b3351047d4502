#include "sheet.h"

#include <string.h>

#include <glib.h>

#include "picture.h"
#include "sensors/markers/board_file.h"
#include "sensors/markers/words.h"

enum { MOST_PRINTS = 8192 };

/* How far a marker may tilt, or stand off as a share of its width, on a board that is flat. */
static const double flat_slack = 0.01;

static struct print *add_print(struct sheet *sheet, double width_mm) {
    if (sheet->count == MOST_PRINTS) {
        complain("that is more than %d markers. Print them in parts", MOST_PRINTS);
        return NULL;
    }
    struct print *print = &sheet->prints[sheet->count++];
    print->width_mm = width_mm;
    return print;
}

static void set_id(struct print *print, uint32_t id) {
    print->id = id;
    snprintf(print->label.text, sizeof print->label.text, "id %u", id);
}

/* A pattern that was taught by camera is dim, and would be dimmer still to the next camera. */
static void stretch_contrast(struct pattern *pattern) {
    const size_t count = (size_t)PLANES * pattern->side * pattern->side;
    int darkest = UINT8_MAX;
    int lightest = 0;
    for (size_t index = 0; index < count; index++) {
        darkest = MIN(darkest, pattern->levels[index]);
        lightest = MAX(lightest, pattern->levels[index]);
    }
    for (size_t index = 0; index < count && lightest > darkest; index++) {
        pattern->levels[index] =
            (uint8_t)((pattern->levels[index] - darkest) * UINT8_MAX / (lightest - darkest));
    }
}

static bool set_pattern(struct print *print, const char *path) {
    size_t count = 0;
    char *bytes = read_input(path, &count);
    if (!bytes) {
        return false;
    }
    struct pf_mistakes mistakes = {0};
    struct template template;
    const bool is_read =
        is_picture(bytes, count)
            ? picture_to_pattern(&print->pattern, bytes, count, MOST_PATTERN_SIDE, 0, &mistakes)
            : pattern_read(&print->pattern, bytes, count, &mistakes);
    if (is_read && pattern_to_template(&print->pattern, &template, &mistakes)) {
        stretch_contrast(&print->pattern);
    }
    if (is_read && is_picture(bytes, count) && pattern_has_border(&print->pattern)) {
        complain("warning: %s seems to have a black border already, and gets a second one. Crop "
                 "it to the inside, or print its pattern file",
                 path);
    }
    g_free(bytes);
    name_after_file(print->label.text, path);
    return complain_of_mistakes(path, &mistakes);
}

static bool add_ids(struct sheet *sheet, struct id_range ids) {
    const struct pf_family *family = sheet->request->family;
    if (!family) {
        complain("an id needs --family, one of %s", PF_FAMILY_CHOICES);
        return false;
    }
    if (ids.last >= family->id_count) {
        complain("the family %s has no id %u; its last is %u", family->name, ids.last,
                 family->id_count - 1);
        return false;
    }
    for (uint32_t id = ids.first; id <= ids.last; id++) {
        struct print *print = add_print(sheet, sheet->request->width_mm);
        if (!print) {
            return false;
        }
        set_id(print, id);
    }
    return true;
}

/* Takes MARKER or MARKER=CAPTION. */
static bool add_operand(struct sheet *sheet, const char *operand) {
    const size_t bytes =
        g_file_test(operand, G_FILE_TEST_EXISTS) ? strlen(operand) : strcspn(operand, "=");
    char marker[PATH_MAX];
    snprintf(marker, sizeof marker, "%.*s", (int)bytes, operand);
    const uint32_t first = sheet->count;
    struct id_range ids;
    bool is_added = false;
    if (text_to_ids(marker, &ids)) {
        is_added = add_ids(sheet, ids);
    } else {
        struct print *print = add_print(sheet, sheet->request->width_mm);
        is_added = print && set_pattern(print, marker);
    }
    for (uint32_t index = first; index < sheet->count && operand[bytes] == '='; index++) {
        struct pf_phrase *caption = &sheet->prints[index].caption;
        snprintf(caption->text, sizeof caption->text, "%s", operand + bytes + 1);
    }
    return is_added;
}

static bool add_members(struct sheet *sheet, const struct board_file *board,
                        struct pf_mistakes *mistakes) {
    const struct pf_pose *first = &board->entries[0].pose;
    sheet->is_rigid = true;
    for (uint32_t index = 0; index < board->count; index++) {
        const struct board_entry *entry = &board->entries[index];
        const double(*rows)[4] = entry->pose.rows;
        struct print *print = add_print(sheet, entry->width_mm);
        char path[PATH_MAX];
        if (!print) {
            return false;
        }
        if (entry->pattern[0] == '\0') {
            set_id(print, entry->id);
        } else if (!board_entry_find(entry, sheet->request->board, path, mistakes) ||
                   !set_pattern(print, path)) {
            return false;
        }
        print->center = pf_xy(rows[0][3], -rows[1][3]);
        print->angle = -atan2(rows[1][0], rows[0][0]);
        sheet->is_rigid &= rows[2][2] > 0 && hypot(rows[2][0], rows[2][1]) <= flat_slack &&
                           fabs(rows[2][3] - first->rows[2][3]) <= flat_slack * entry->width_mm;
    }
    if (!sheet->is_rigid) {
        complain("%s does not lie flat, so its markers are printed as cards to cut out",
                 sheet->request->board);
    }
    return true;
}

static bool add_board(struct sheet *sheet, const char *path) {
    size_t count = 0;
    char *bytes = read_input(path, &count);
    struct board_file board = {0};
    struct pf_mistakes mistakes = {0};
    const bool is_added = bytes && board_file_read(&board, bytes, count, &mistakes) &&
                          board_file_suits(&board, sheet->request->family, &mistakes) &&
                          add_members(sheet, &board, &mistakes);
    name_after_file(sheet->board_name, path);
    board_file_finish(&board);
    g_free(bytes);
    return complain_of_mistakes(path, &mistakes) && is_added;
}

bool sheet_gather(struct sheet *sheet, const struct request *request) {
    *sheet = (struct sheet){.request = request, .prints = g_new0(struct print, MOST_PRINTS)};
    if (request->board && (request->operand_count > 0 || request->has_width)) {
        complain("a board file names its own markers and widths. Leave the others out");
        return false;
    }
    if (request->board) {
        return add_board(sheet, request->board);
    }
    if (request->operand_count == 0) {
        complain("name what to print: ids such as 0-6, pattern files, pictures, or --board FILE");
        return false;
    }
    bool is_whole = true;
    for (size_t index = 0; index < request->operand_count; index++) {
        is_whole &= add_operand(sheet, request->operands[index]);
    }
    return is_whole;
}

void sheet_finish(struct sheet *sheet) {
    for (uint32_t index = 0; index < sheet->count; index++) {
        pattern_finish(&sheet->prints[index].pattern);
    }
    g_free(sheet->prints);
}
