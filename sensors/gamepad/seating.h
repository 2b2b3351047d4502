/* Which pad gets which seat. It knows nothing of SDL. */
#ifndef GAMEPAD_SEATING_H
#define GAMEPAD_SEATING_H

#include "identity.h"

#include <stddef.h>

enum { SEAT_COUNT = 16, NO_SEAT = -1 };

/* The port or serial number that each seat is bound to, or an empty text. */
struct seat_names {
    char of[SEAT_COUNT][PAD_NAME_BYTES];
};

/* It starts as all zero. */
struct seating {
    struct seat_names names;
    struct identity last[SEAT_COUNT]; /* of the pad that has each seat, or last had it */
};

struct guest {
    struct identity identity;
    int index; /* the caller's; it orders those that nothing else does */
    int seat;  /* now, or NO_SEAT */
    int next_seat;
};

/*
 * Sorts all the pads that are plugged in by port, and sets each one's next_seat. A pad gets the
 * first of these that is free: the seat that names it, the seat that it has, the seat that it last
 * had, the lowest. So a spare pad stands in for a named one until that returns.
 */
void seating_arrange(struct seating *seating, struct guest *guests, size_t count);

#endif
