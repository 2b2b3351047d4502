/* The game's picture. */
#ifndef CLIMBER_PICTURE_H
#define CLIMBER_PICTURE_H

#include "game.h"
#include "texts.h"

#include <playfield/kit/scene.h>

/* Holds what is painted once. It is no part of the game's state. */
struct picture;

struct picture *picture_create(void);
void picture_destroy(struct picture *picture);

/*
 * Paints and sends the textures that the game needs now; false if memory ran out. The first time
 * is slow, so call it in start if anything listens. Otherwise the first draw does.
 */
bool picture_paint(struct picture *picture, struct pf_canvas *canvas, const struct game *game);

void picture_draw(struct picture *picture, struct pf_canvas *canvas, const struct game *game,
                  const char *const texts[TEXT_COUNT], double blend);

#endif
