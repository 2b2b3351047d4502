/*
 * Where one colour is in the whole frame, on a sparse grid of cells, and where it has long been:
 * the scenery. Boxes are in pixels.
 */
#ifndef HANDS_ROOM_H
#define HANDS_ROOM_H

#include "patch.h"
#include "sampler.h"

enum { GRID_WORDS = 2, GRID_SIDE = GRID_WORDS * STRIP_SAMPLES, MOST_BLOBS = 16 };

/* Cell x, y is the pixel at origin + step * (x, y). */
struct grid {
    int32_t step;
    int32_t origin;
    int32_t columns;
    int32_t rows;
};

struct cell_bits {
    uint64_t words[GRID_SIDE][GRID_WORDS];
};

struct cell {
    struct rgb shade; /* of the scenery, as a multiple of the frame's light */
    uint16_t presence_ms;
    uint16_t memory_ms;
};

struct room {
    struct grid grid;
    struct cell_bits coloured;
    struct cell_bits faint;
    struct cell_bits newly_faint;
    struct cell_bits remembered; /* the cells that are not all zero */
    struct cell_bits scenery;
    struct cell cells[GRID_SIDE][GRID_SIDE];
    uint16_t stack[GRID_SIDE * GRID_SIDE];
};

/* Connected cells that are coloured and are not scenery. */
struct blob {
    struct pf_vector center;
    struct box box;
    double area; /* in pixels */
    double young_area;
};

/* The largest ones. */
struct blobs {
    struct blob items[MOST_BLOBS];
    int32_t count;
};

/* A frame's samples at the cells. */
struct survey {
    struct strip strips[GRID_WORDS][GRID_SIDE];
    float light;
};

static const struct box NO_BOX = {0, 0, -1, -1};

struct grid grid_of(int32_t width, int32_t height);
void survey_take(struct survey *survey, const struct sampler *sampler, struct grid grid);

/* Forgets everything. */
void room_reset(struct room *room, struct grid grid);
void room_look(struct room *room, const struct survey *survey, const struct sieve *sieve);
void room_find_blobs(struct room *room, struct blobs *blobs);

/* The same among the cells that have only just taken on a tint of the colour. */
void room_find_smears(struct room *room, struct blobs *blobs);

/* The same among the cells of scenery that are coloured, but not in their remembered shade. */
void room_find_changes(struct room *room, const struct survey *survey, struct blobs *blobs);

/* Ages the cells. Nothing in `claimed` becomes scenery. */
void room_learn(struct room *room, const struct survey *survey, struct box claimed,
                int32_t elapsed_ms);

/* What is coloured in the box becomes scenery at once; or nothing in it is scenery any more. */
void room_settle(struct room *room, const struct survey *survey, struct box box);
void room_unsettle(struct room *room, struct box box);

/* Whether the box holds a coloured cell; or one that is also scenery. */
bool room_shows_colour(const struct room *room, struct box box);
bool room_shows_scenery(const struct room *room, struct box box);

/* A cell of scenery among the four around a pixel, or NULL. */
const struct cell *room_scenery_at(const struct room *room, int32_t x, int32_t y);

#endif
