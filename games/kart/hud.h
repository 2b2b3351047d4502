/* What lies over the picture: gauges, the minimap, notices and results. */
#ifndef KART_HUD_H
#define KART_HUD_H

#include "look.h"
#include "panes.h"

#include <playfield/kit/scene.h>

/* The picture's assets have lower ids. */
enum { FIRST_HUD_ASSET = 900 };

/* Sends its textures. False if memory ran out. */
bool hud_send(struct pf_canvas *canvas, const struct track *track);

/* After picture_draw. */
void hud_draw(struct pf_canvas *canvas, const struct game *game, const struct look *look,
              const struct panes *panes, double blend);

#endif
