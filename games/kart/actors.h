/* The game's `actors` and `haptics`. */
#ifndef KART_ACTORS_H
#define KART_ACTORS_H

#include "game.h"

enum { MOST_ACTORS = 2 * KARTS + MOST_DROPS + MOST_PUDDLES + MOST_BOOSTS + MOST_CRATES };

/* Each returns how many records it wrote. */
uint32_t actors_list(const struct game *game, struct pf_actor actors[MOST_ACTORS]);
uint32_t haptics_list(const struct game *game, struct pf_haptic haptics[PF_SEATS]);

#endif
