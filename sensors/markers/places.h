/* Where markers lie, filed by height, so that a crowd of them is not compared pair by pair. */
#ifndef MARKERS_PLACES_H
#define MARKERS_PLACES_H

#include "view.h"

enum { MOST_MARKERS = 512, PLACE_BANDS = 128 };

/* Starts zeroed. Links count from 1, and 0 ends a band's list. */
struct places {
    uint16_t first[PLACE_BANDS];
    uint16_t next[MOST_MARKERS];
    struct pf_vector middles[MOST_MARKERS];
    uint16_t count;
};

void places_clear(struct places *places);

/* There must be fewer than MOST_MARKERS. */
void places_add(struct places *places, const struct quad *quad);

/* Whether one of them lies where the quad does. */
bool places_hold(const struct places *places, const struct quad *quad);

#endif
