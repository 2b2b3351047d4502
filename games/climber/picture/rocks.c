#include "rocks.h"

enum { ROWS_IN_A_FRAME = 48 };

void rocks_finish(struct rocks *rocks) {
    quarry_destroy(rocks->quarry);
    rocks->quarry = NULL;
}

/* WALLS if all are sent. */
static uint32_t first_unsent(const struct rocks *rocks) {
    uint32_t wall = 0;
    while (wall < WALLS && rocks->is_sent[wall]) {
        wall++;
    }
    return wall;
}

/* Works on the wall in hand, or else begins `next`. */
static bool carve(struct rocks *rocks, struct pf_canvas *canvas, uint32_t next, uint32_t rows) {
    rocks->quarry = rocks->quarry ? rocks->quarry : quarry_create();
    if (!rocks->quarry) {
        return false;
    }
    if (!rocks->is_carving) {
        rocks->wall = next;
        rocks->is_carving = true;
        quarry_begin(rocks->quarry, next);
    }
    if (!quarry_work(rocks->quarry, &rocks->outlines[rocks->wall], rows)) {
        return true;
    }
    if (!quarry_send(rocks->quarry, canvas)) {
        return false;
    }
    rocks->is_sent[rocks->wall] = true;
    rocks->is_carving = false;
    if (first_unsent(rocks) == WALLS) {
        rocks_finish(rocks);
    }
    return true;
}

bool rocks_need(struct rocks *rocks, struct pf_canvas *canvas, uint32_t wall) {
    while (!rocks->is_sent[wall]) {
        if (!carve(rocks, canvas, wall, UINT32_MAX)) {
            return false;
        }
    }
    return true;
}

void rocks_go_on(struct rocks *rocks, struct pf_canvas *canvas) {
    const uint32_t wall = first_unsent(rocks);
    if (wall < WALLS) {
        carve(rocks, canvas, wall, ROWS_IN_A_FRAME);
    }
}
