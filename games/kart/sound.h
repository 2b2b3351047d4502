/* Engines, skids, splashes and music. */
#ifndef KART_SOUND_H
#define KART_SOUND_H

#include "game.h"

#include <playfield/kit/sound.h>

struct volumes {
    double music;
    double effects;
    double attract; /* scales both while nobody plays */
};

/* After each tick. */
void sound_tick(struct pf_sounds *sounds, const struct game *game, const struct volumes *volumes);

#endif
