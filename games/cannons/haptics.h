#ifndef CANNONS_HAPTICS_H
#define CANNONS_HAPTICS_H

#include "game.h"

/* For the players who felt something in the last tick. Returns how many there are. */
uint32_t haptics_list(const struct game *game, struct pf_haptic haptics[CANNONS]);

#endif
