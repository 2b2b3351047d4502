/* A vehicle as plates of metal and glass. It points right, within a radius of 1. */
#ifndef RACER_HULL_H
#define RACER_HULL_H

#include "art.h"

enum { MOST_PLATES = 12, MOST_CORNERS = 10 };

enum finish { NO_PLATE, ENAMEL, IRON, SILVER, STRIPE, GLASS };

/* One side's, in hundredths; the other side is its mirror image. It ends at a corner of 0, 0. */
struct plate {
    enum finish finish;
    int8_t corners[MOST_CORNERS][2];
};

struct hull {
    struct pf_vector engine;          /* where the right one ends */
    struct plate plates[MOST_PLATES]; /* from the lowest up; the last is NO_PLATE */
};

/* In a seat's colours. */
void hull_paint(struct pf_cell *cell, const struct hull *hull, uint32_t seat);

#endif
