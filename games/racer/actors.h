/* The game as the stream `actors` tells it. */
#ifndef RACER_ACTORS_H
#define RACER_ACTORS_H

#include "game.h"

enum {
    MOST_ACTORS = PF_SEATS + MOST_CHECKPOINTS + MOST_PICKUPS + MOST_TURBO_FIELDS + MOST_TORPEDOES +
                  MOST_SHEEP,
};

/* Returns how many there are. */
uint32_t actors_list(const struct game *game, struct pf_actor actors[MOST_ACTORS]);

#endif
