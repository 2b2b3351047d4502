#ifndef MENU_PICTURE_H
#define MENU_PICTURE_H

#include "look.h"
#include "menu.h"

#include <playfield/kit/scene.h>

/* Paints and sends the textures that these cards need. False if memory ran out. */
bool picture_paint(struct pf_canvas *canvas, const struct look *look);

void picture_draw(struct pf_canvas *canvas, const struct menu *menu, const struct look *look,
                  double blend);

#endif
