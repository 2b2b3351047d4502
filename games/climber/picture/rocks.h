/*
 * The walls' rock faces. Each takes a fifth of a second to carve, so only one that is to be seen is
 * carved at once, and the others a little in each frame.
 */
#ifndef CLIMBER_ROCKS_H
#define CLIMBER_ROCKS_H

#include "art.h"

/* Starts zeroed. */
struct rocks {
    struct rock_outline outlines[WALLS];
    bool is_sent[WALLS];
    struct quarry *quarry; /* while any is still to be carved */
    bool is_carving;
    uint32_t wall; /* that is being carved */
};

/* Sees that a wall's texture has been sent. False if memory ran out. */
bool rocks_need(struct rocks *rocks, struct pf_canvas *canvas, uint32_t wall);

/* Carves for a few milliseconds, if there is any left to do. */
void rocks_go_on(struct rocks *rocks, struct pf_canvas *canvas);

void rocks_finish(struct rocks *rocks);

#endif
