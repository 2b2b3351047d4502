#include "room.h"

#include "tuning.h"

#include <string.h>

enum { LEAST_BLOB_CELLS = 2, MOST_PRESENCE_MS = 600 };

/* Of a new sample in a remembered shade. */
static const float SHADE_WEIGHT = 0.2F;

static int32_t within(int32_t value, int32_t least, int32_t most) {
    return value < least ? least : value > most ? most : value;
}

struct grid grid_of(int32_t width, int32_t height) {
    const int32_t shorter = width < height ? width : height;
    const int32_t least_step = (width + height - shorter + GRID_SIDE - 1) / GRID_SIDE;
    const int32_t wanted = (int32_t)lround(sqrt((double)width * height) / TUNING.cells_a_side);
    const int32_t step = wanted > least_step ? wanted : least_step;
    const int32_t origin = (step < shorter ? step : shorter) / 2;
    return (struct grid){step, origin, (width - origin + step - 1) / step,
                         (height - origin + step - 1) / step};
}

void survey_take(struct survey *survey, const struct sampler *sampler, struct grid grid) {
    survey->light = sampler->light;
    for (int32_t x = 0; x < grid.columns; x += STRIP_SAMPLES) {
        sampler_read_rows(sampler, grid.origin + x * grid.step, grid.origin, grid.step,
                          within(grid.columns - x, 0, STRIP_SAMPLES), grid.rows,
                          survey->strips[x / STRIP_SAMPLES]);
    }
}

static bool bit_at(const struct cell_bits *bits, int32_t x, int32_t y) {
    return bits->words[y][(uint32_t)x / STRIP_SAMPLES] >> (uint32_t)x % STRIP_SAMPLES & 1;
}

static void set_bit(struct cell_bits *bits, int32_t x, int32_t y, bool value) {
    uint64_t *word = &bits->words[y][(uint32_t)x / STRIP_SAMPLES];
    const uint32_t shift = (uint32_t)x % STRIP_SAMPLES;
    *word = (*word & ~(UINT64_C(1) << shift)) | (uint64_t)value << shift;
}

/* The cells whose pixels lie in the box. */
static struct box cells_in(struct grid grid, struct box box) {
    const int32_t ahead = grid.step - grid.origin;
    return (struct box){within((box.left + ahead - 1) / grid.step, 0, grid.columns),
                        within((box.top + ahead - 1) / grid.step, 0, grid.rows),
                        within((box.right + ahead) / grid.step, 0, grid.columns) - 1,
                        within((box.bottom + ahead) / grid.step, 0, grid.rows) - 1};
}

void room_reset(struct room *room, struct grid grid) {
    memset(room, 0, sizeof *room);
    room->grid = grid;
}

void room_look(struct room *room, const struct survey *survey, const struct sieve *sieve) {
    for (int32_t y = 0; y < room->grid.rows; y++) {
        for (int32_t word = 0; word * STRIP_SAMPLES < room->grid.columns; word++) {
            const struct matches matches = sieve_strip(sieve, &survey->strips[word][y]);
            room->coloured.words[y][word] = matches.full;
            room->newly_faint.words[y][word] = matches.faint & ~room->faint.words[y][word];
            room->faint.words[y][word] = matches.faint;
        }
    }
}

/* Takes the blob that holds a cell out of `open`. */
static struct blob take_blob(struct room *room, struct cell_bits *open, int32_t x, int32_t y) {
    static const int32_t STEPS[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const struct grid grid = room->grid;
    const struct box all = {0, 0, GRID_SIDE - 1, GRID_SIDE - 1};
    struct blob blob = {.box = {INT32_MAX, INT32_MAX, -1, -1}};
    size_t depth = 0;
    room->stack[depth++] = (uint16_t)(y * GRID_SIDE + x);
    set_bit(open, x, y, false);
    while (depth > 0) {
        depth--;
        x = room->stack[depth] % GRID_SIDE;
        y = room->stack[depth] / GRID_SIDE;
        blob.area++;
        blob.young_area += room->cells[y][x].presence_ms < TUNING.young_ms;
        blob.center = pf_add(blob.center, pf_xy(x, y));
        blob.box =
            box_including(blob.box, grid.origin + x * grid.step, grid.origin + y * grid.step);
        for (size_t i = 0; i < 4; i++) {
            const int32_t next_x = x + STEPS[i][0];
            const int32_t next_y = y + STEPS[i][1];
            if (box_holds(all, next_x, next_y) && bit_at(open, next_x, next_y)) {
                set_bit(open, next_x, next_y, false);
                room->stack[depth++] = (uint16_t)(next_y * GRID_SIDE + next_x);
            }
        }
    }
    blob.center = pf_advance(pf_xy(grid.origin, grid.origin), blob.center, grid.step / blob.area);
    blob.area *= grid.step * grid.step;
    blob.young_area *= grid.step * grid.step;
    return blob;
}

static void keep_if_large(struct blobs *blobs, const struct blob *blob) {
    if (blobs->count == MOST_BLOBS && blob->area <= blobs->items[MOST_BLOBS - 1].area) {
        return;
    }
    blobs->count += blobs->count < MOST_BLOBS;
    int32_t at = blobs->count - 1;
    for (; at > 0 && blobs->items[at - 1].area < blob->area; at--) {
        blobs->items[at] = blobs->items[at - 1];
    }
    blobs->items[at] = *blob;
}

/* Empties `open`. */
static void take_blobs(struct room *room, struct cell_bits *open, struct blobs *blobs) {
    const double least_area = LEAST_BLOB_CELLS * room->grid.step * room->grid.step;
    blobs->count = 0;
    for (int32_t y = 0; y < room->grid.rows; y++) {
        for (int32_t word = 0; word < GRID_WORDS; word++) {
            while (open->words[y][word]) {
                const int32_t x = word * STRIP_SAMPLES + __builtin_ctzll(open->words[y][word]);
                const struct blob blob = take_blob(room, open, x, y);
                if (blob.area >= least_area) {
                    keep_if_large(blobs, &blob);
                }
            }
        }
    }
}

static void find(struct room *room, const struct cell_bits *marked, struct blobs *blobs) {
    struct cell_bits open;
    for (int32_t y = 0; y < GRID_SIDE; y++) {
        for (int32_t word = 0; word < GRID_WORDS; word++) {
            open.words[y][word] = marked->words[y][word] & ~room->scenery.words[y][word];
        }
    }
    take_blobs(room, &open, blobs);
}

void room_find_blobs(struct room *room, struct blobs *blobs) {
    find(room, &room->coloured, blobs);
}

void room_find_smears(struct room *room, struct blobs *blobs) {
    find(room, &room->newly_faint, blobs);
}

static bool has_changed(const struct room *room, const struct survey *survey, int32_t x,
                        int32_t y) {
    const struct rgb now = strip_rgb(&survey->strips[x / STRIP_SAMPLES][y], x % STRIP_SAMPLES);
    const struct rgb before = rgb_scale(room->cells[y][x].shade, survey->light);
    const float size = before.red + before.green + before.blue;
    return rgb_distance(now, before) > TUNING.shade_change * size;
}

void room_find_changes(struct room *room, const struct survey *survey, struct blobs *blobs) {
    struct cell_bits open = {0};
    for (int32_t y = 0; y < room->grid.rows; y++) {
        for (int32_t word = 0; word < GRID_WORDS; word++) {
            uint64_t bits = room->coloured.words[y][word] & room->scenery.words[y][word];
            for (; bits; bits &= bits - 1) {
                const int32_t x = word * STRIP_SAMPLES + __builtin_ctzll(bits);
                set_bit(&open, x, y, has_changed(room, survey, x, y));
            }
        }
    }
    take_blobs(room, &open, blobs);
}

static inline void take_shade(struct cell *cell, struct rgb rgb, float light, float weight) {
    cell->shade = rgb_add(rgb_scale(cell->shade, 1 - weight), rgb_scale(rgb, weight / light));
}

static bool is_remembered(const struct cell *cell) {
    return (cell->presence_ms | cell->memory_ms) != 0;
}

static bool is_scenery(const struct cell *cell) {
    return cell->memory_ms >= TUNING.scenery_ms;
}

static void note_cell(struct room *room, int32_t x, int32_t y) {
    const struct cell *cell = &room->cells[y][x];
    set_bit(&room->remembered, x, y, is_remembered(cell));
    set_bit(&room->scenery, x, y, is_scenery(cell));
}

static inline void age_cell(struct cell *cell, bool is_coloured, bool is_learnt,
                            int32_t elapsed_ms) {
    const int32_t presence_ms = cell->presence_ms + (is_coloured ? elapsed_ms : -elapsed_ms);
    cell->presence_ms = (uint16_t)within(presence_ms, 0, MOST_PRESENCE_MS);
    int32_t memory_ms = cell->memory_ms;
    if (is_learnt) {
        memory_ms += elapsed_ms;
    } else if (is_scenery(cell)) {
        memory_ms -= 1 + elapsed_ms / TUNING.forgetting_slowness;
    } else {
        memory_ms -= 1 + elapsed_ms / 2;
    }
    cell->memory_ms = (uint16_t)within(memory_ms, 0, TUNING.most_memory_ms);
}

/* Scenery that is claimed stays as it is. */
static void age_word(struct room *room, const struct survey *survey, int32_t word, int32_t y,
                     uint64_t claimed, int32_t elapsed_ms) {
    const uint64_t coloured = room->coloured.words[y][word];
    const uint64_t aged =
        (coloured | room->remembered.words[y][word]) & ~(claimed & room->scenery.words[y][word]);
    uint64_t remembered = room->remembered.words[y][word] & ~aged;
    uint64_t scenery = room->scenery.words[y][word] & ~aged;
    struct cell *cells = room->cells[y] + (ptrdiff_t)word * STRIP_SAMPLES;
    for (uint64_t bits = aged; bits; bits &= bits - 1) {
        const uint64_t bit = bits & -bits;
        const int32_t index = __builtin_ctzll(bits);
        struct cell *cell = &cells[index];
        if (bit & coloured & ~claimed) {
            take_shade(cell, strip_rgb(&survey->strips[word][y], index), survey->light,
                       cell->memory_ms > 0 ? SHADE_WEIGHT : 1);
            age_cell(cell, true, true, elapsed_ms);
        } else {
            age_cell(cell, bit & coloured, false, elapsed_ms);
        }
        remembered |= is_remembered(cell) ? bit : 0;
        scenery |= is_scenery(cell) ? bit : 0;
    }
    room->remembered.words[y][word] = remembered;
    room->scenery.words[y][word] = scenery;
}

void room_learn(struct room *room, const struct survey *survey, struct box claimed,
                int32_t elapsed_ms) {
    const struct box cells = cells_in(room->grid, claimed);
    for (int32_t word = 0; word < GRID_WORDS; word++) {
        const int32_t first = word * STRIP_SAMPLES;
        const uint64_t columns = patch_span(cells.left - first, cells.right - first);
        for (int32_t y = 0; y < room->grid.rows; y++) {
            if (room->coloured.words[y][word] | room->remembered.words[y][word]) {
                age_word(room, survey, word, y, y >= cells.top && y <= cells.bottom ? columns : 0,
                         elapsed_ms);
            }
        }
    }
}

void room_settle(struct room *room, const struct survey *survey, struct box box) {
    const struct box cells = cells_in(room->grid, box);
    for (int32_t y = cells.top; y <= cells.bottom; y++) {
        for (int32_t x = cells.left; x <= cells.right; x++) {
            struct cell *cell = &room->cells[y][x];
            if (bit_at(&room->coloured, x, y) && cell->memory_ms < TUNING.founding_ms) {
                take_shade(cell,
                           strip_rgb(&survey->strips[x / STRIP_SAMPLES][y], x % STRIP_SAMPLES),
                           survey->light, 1);
                cell->memory_ms = (uint16_t)TUNING.founding_ms;
                cell->presence_ms = MOST_PRESENCE_MS;
                note_cell(room, x, y);
            }
        }
    }
}

void room_unsettle(struct room *room, struct box box) {
    const struct box cells = cells_in(room->grid, box);
    for (int32_t y = cells.top; y <= cells.bottom; y++) {
        for (int32_t x = cells.left; x <= cells.right; x++) {
            if (bit_at(&room->coloured, x, y)) {
                room->cells[y][x].memory_ms = 0;
                note_cell(room, x, y);
            }
        }
    }
}

static bool shows(const struct room *room, const struct cell_bits *among, struct box box) {
    const struct box cells = cells_in(room->grid, box);
    uint64_t found = 0;
    for (int32_t word = 0; word < GRID_WORDS; word++) {
        const int32_t first = word * STRIP_SAMPLES;
        const uint64_t columns = patch_span(cells.left - first, cells.right - first);
        for (int32_t y = cells.top; y <= cells.bottom; y++) {
            found |= columns & among->words[y][word] & room->coloured.words[y][word];
        }
    }
    return found != 0;
}

bool room_shows_colour(const struct room *room, struct box box) {
    return shows(room, &room->coloured, box);
}

bool room_shows_scenery(const struct room *room, struct box box) {
    return shows(room, &room->scenery, box);
}

const struct cell *room_scenery_at(const struct room *room, int32_t x, int32_t y) {
    const struct grid grid = room->grid;
    const int32_t left = (x - grid.origin) / grid.step;
    const int32_t top = (y - grid.origin) / grid.step;
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t column = within(left + corner % 2, 0, grid.columns - 1);
        const int32_t row = within(top + corner / 2, 0, grid.rows - 1);
        if (bit_at(&room->scenery, column, row) && bit_at(&room->coloured, column, row)) {
            return &room->cells[row][column];
        }
    }
    return NULL;
}
