#ifndef MENU_SOUND_H
#define MENU_SOUND_H

#include "menu.h"

#include <playfield/kit/sound.h>

/* Adds the last tick's sounds. A menu that nobody touches is silent. */
void sound_tick(struct pf_sounds *sounds, const struct menu *menu, double volume);

#endif
