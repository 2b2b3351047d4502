#include "layout.h"

#include <playfield/kit/host.h>
#include <playfield/kit/lens_board.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* As a share of the frame: the picture is drawn a little past its edges. */
static const double overscan = 0.02;

enum { MOST_NUMBERS = 6, DISTORTION_TERMS = 5 };

static const char spaces[] = " \t";
static const double least_size_mm = 1;
static const double most_size_mm = 1000;
static const double most_degrees = 360;

static const struct shape {
    const char *name;
    enum item_kind kind;
    size_t size_count;
    struct pf_vector3 usual_size;
} shapes[] = {
    {"book", ITEM_BOOK, 3, {130, 190, 32}},
    {"carton", ITEM_CARTON, 3, {120, 90, 70}},
    {"mug", ITEM_MUG, 2, {82, 82, 95}},
    {"tin", ITEM_TIN, 2, {90, 90, 80}},
};

/* How many numbers the text is; 0 if it holds anything else, or too many. */
static size_t read_numbers(const char *text, double numbers[MOST_NUMBERS]) {
    size_t count = 0;
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        char *end = NULL;
        const double number = strtod(text, &end);
        if (count == MOST_NUMBERS || end == text || !isfinite(number) || !strchr(spaces, *end)) {
            return 0;
        }
        numbers[count++] = number;
        text = end;
    }
    return count;
}

static bool is_size(double mm) {
    return mm >= least_size_mm && mm <= most_size_mm;
}

/* `numbers` are x, y and the angle. */
static bool put(const struct pf_host *host, const char *option, struct world *world, int32_t slot,
                const double *numbers, double tilt) {
    if (slot == NO_ITEM) {
        pf_reject(host, option, "the desk holds %d cards and objects; place fewer", HAND_SLOT);
        return false;
    }
    if (pf_max(fabs(numbers[0]), fabs(numbers[1])) > DESK_REACH_MM ||
        fabs(numbers[2]) > most_degrees || fabs(tilt) > CARD_MOST_TILT) {
        pf_reject(host, option,
                  "the place %g %g %g is out of range; keep x and y within %g mm of the middle, "
                  "the angle within %g degrees and a tilt within %g",
                  numbers[0], numbers[1], numbers[2], DESK_REACH_MM, most_degrees, CARD_MOST_TILT);
        return false;
    }
    world_put(world, slot, (struct place){{numbers[0], numbers[1], 0}, numbers[2], tilt}, 0);
    return true;
}

static bool read_card(const struct pf_host *host, struct world *world, const char *text) {
    enum { ID, X, Y, ANGLE, WIDTH, TILT };
    const struct pf_family *family = world->card_print.family;
    double numbers[MOST_NUMBERS] = {[WIDTH] = world->card_print.width_mm};
    if (read_numbers(text, numbers) <= Y || !is_size(numbers[WIDTH])) {
        pf_reject(host, "cards",
                  "'%s' is not a card; write its id, x and y, and if you wish its angle, its width "
                  "from %g to %g mm and its tilt, as in '3 -120 40 15'",
                  text, least_size_mm, most_size_mm);
        return false;
    }
    if (numbers[ID] < 0 || numbers[ID] >= family->id_count || numbers[ID] != floor(numbers[ID])) {
        pf_reject(host, "cards", "%s has no id %g; choose from 0 to %u", family->name, numbers[ID],
                  family->id_count - 1);
        return false;
    }
    const int32_t slot = world_add_card(world, (uint32_t)numbers[ID], numbers[WIDTH]);
    return put(host, "cards", world, slot, &numbers[X], numbers[TILT]);
}

static bool read_shape(const struct pf_host *host, struct world *world, const struct shape *shape,
                       const char *text) {
    enum { X, Y, ANGLE, SIZE };
    double numbers[MOST_NUMBERS] = {0};
    const size_t count = read_numbers(text + strlen(shape->name), numbers);
    struct pf_vector3 size = shape->usual_size;
    if (count > SIZE) {
        const double *given = &numbers[SIZE];
        size = xyz(given[0], given[shape->size_count - 2], given[shape->size_count - 1]);
    }
    if (count <= Y || (count > SIZE && count != SIZE + shape->size_count) || !is_size(size.x) ||
        !is_size(size.y) || !is_size(size.z)) {
        pf_reject(host, "props",
                  "'%s' is not a %s; write x and y, and if you wish its angle, and then its %s "
                  "from %g to %g mm",
                  text, shape->name,
                  shape->size_count == 2 ? "diameter and height" : "width, depth and height",
                  least_size_mm, most_size_mm);
        return false;
    }
    return put(host, "props", world, world_add_object(world, shape->kind, size), numbers, 0);
}

static bool read_object(const struct pf_host *host, struct world *world, const char *text) {
    const size_t length = strcspn(text, spaces);
    for (const struct shape *shape = shapes; shape < shapes + PF_COUNT(shapes); shape++) {
        if (strlen(shape->name) == length && strncasecmp(text, shape->name, length) == 0) {
            return read_shape(host, world, shape, text);
        }
    }
    pf_reject(host, "props", "there is no object '%.*s'; choose from book, carton, mug and tin",
              (int)length, text);
    return false;
}

static bool read_list(const struct pf_host *host, struct world *world, const char *option,
                      bool (*read)(const struct pf_host *, struct world *, const char *)) {
    bool valid = true;
    const uint32_t count = pf_option_count(host, option);
    for (uint32_t index = 0; index < count && (valid || world->count < HAND_SLOT); index++) {
        const char *text = host->option(host, option, index)->text;
        if (text[0] != '\0' && strcasecmp(text, "none") != 0) {
            valid = read(host, world, text) && valid;
        }
    }
    return valid;
}

static bool read_eye(const struct pf_host *host, struct eye *eye) {
    const struct pf_value *size = host->option(host, "size", 0);
    struct pf_lens lens = pf_lens_from_fov((uint32_t)size->number, (uint32_t)size->height,
                                           pf_option_number(host, "fov"));
    const double half_diagonal = pf_length(pf_xy(size->number, size->height)) / 2;
    lens.center[0] += pf_option_number(host, "lens-x") * half_diagonal;
    lens.center[1] += pf_option_number(host, "lens-y") * half_diagonal;
    lens.mirrored = pf_option_bool(host, "mirror");
    const uint32_t terms = pf_option_count(host, "distortion");
    for (uint32_t term = 0; term < terms && term < DISTORTION_TERMS; term++) {
        lens.distortion[term] = host->option(host, "distortion", term)->number;
    }
    *eye = eye_over_desk(&lens, pf_option_number(host, "height"), pf_option_number(host, "pitch"));
    if (terms > DISTORTION_TERMS) {
        pf_reject(host, "distortion", "there are %u terms; give at most k1, k2, p1, p2 and k3",
                  terms);
        return false;
    }
    if (pf_lens_folds(&lens, overscan)) {
        pf_reject(host, "distortion",
                  "this distortion folds the picture over before its corners; bring k1 nearer to "
                  "0, raise k2, or narrow fov");
        return false;
    }
    return true;
}

/* The standard grid, unless the profile asks for one of the cards' own kind. */
static bool read_board(const struct pf_host *host, const struct print *card, struct print *board) {
    const struct pf_family *family = pf_family_named(PF_BOARD_FAMILY);
    *board = (struct print){family,
                            pf_family_ratio(family, card->ratio),
                            0,
                            PF_BOARD_COLUMNS,
                            PF_BOARD_ROWS,
                            PF_BOARD_WIDTH_MM,
                            PF_BOARD_GAP * PF_BOARD_WIDTH_MM};
    const struct pf_value *size = host->option(host, "board", 0);
    if (!size) {
        return true;
    }
    if (size->number != floor(size->number) || size->height != floor(size->height) ||
        size->number * size->height > card->family->id_count) {
        pf_reject(host, "board",
                  "%s cannot fill a grid of %s; give whole numbers, for at most %u markers",
                  card->family->name, size->text, card->family->id_count);
        return false;
    }
    *board = *card;
    board->columns = (uint32_t)size->number;
    board->rows = (uint32_t)size->height;
    board->gap_mm = PF_BOARD_GAP * card->width_mm;
    return true;
}

bool layout_read(const struct pf_host *host, struct world *world) {
    const struct pf_family *family = pf_family_at((size_t)pf_option_int(host, "family"));
    const struct print card = {
        .family = family,
        .ratio = pf_family_ratio(family, pf_option_number(host, "ratio")),
        .columns = 1,
        .rows = 1,
        .width_mm = pf_option_number(host, "width"),
    };
    struct print board;
    const bool has_board = read_board(host, &card, &board);
    struct eye eye;
    const bool has_eye = read_eye(host, &eye);
    world_init(world, &eye, &card, &board);
    /* Objects first, so that cards come to lie on them. */
    const bool has_objects = read_list(host, world, "props", read_object);
    return read_list(host, world, "cards", read_card) && has_objects && has_eye && has_board;
}
