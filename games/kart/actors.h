/* The game's `actors`. */
#ifndef KART_ACTORS_H
#define KART_ACTORS_H

#include "game.h"

enum { MOST_ACTORS = 2 * KARTS + MOST_DROPS + MOST_PUDDLES + MOST_BOOSTS + MOST_CRATES };

/* Returns how many records it wrote. */
uint32_t actors_list(const struct game *game, struct pf_actor actors[MOST_ACTORS]);

#endif
