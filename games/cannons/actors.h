/* The game as the stream `actors` tells it. */
#ifndef CANNONS_ACTORS_H
#define CANNONS_ACTORS_H

#include "game.h"

enum { MOST_ACTORS = MOST_BODIES + 2 };

/* Returns how many there are. */
uint32_t actors_list(const struct game *game, struct pf_actor actors[MOST_ACTORS]);

#endif
