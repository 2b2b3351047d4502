/* The island and all that is on it, in 3D. */
#ifndef KART_PICTURE_H
#define KART_PICTURE_H

#include "look.h"
#include "panes.h"

#include <playfield/kit/scene.h>

/* What was built from the track for drawing it. */
struct scenery;

/* Sends the meshes, textures and shaders. NULL if memory ran out. */
struct scenery *scenery_send(struct pf_canvas *canvas, const struct track *track);
void scenery_destroy(struct scenery *scenery);

/* Begins the scene, and adds a camera for each pane. */
void picture_draw(struct pf_canvas *canvas, const struct game *game, const struct look *look,
                  const struct scenery *scenery, const struct panes *panes, double blend);

#endif
