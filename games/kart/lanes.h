/* Where on the road a bot wants to be. */
#ifndef KART_LANES_H
#define KART_LANES_H

#include "game.h"

/* In metres left of the middle. It looks for pads, water and crates up to `sight` metres ahead. */
double lane_to_take(const struct game *game, const struct kart *kart, double sight);

#endif
