/* Draws the game. Nothing here changes it. The folder picture/ holds the parts. */
#ifndef RACER_PICTURE_H
#define RACER_PICTURE_H

#include "game.h"
#include "texts.h"

#include <playfield/kit/scene.h>

struct look {
    uint32_t particles;
    bool shows_ghost;
    const char *texts[TEXT_COUNT];
};

/* Paints and sends every texture. False if memory ran out. */
bool art_send(struct pf_canvas *canvas, struct pf_vector arena_size);

/* Begins a scene and fills it; the caller sends it. */
void draw_game(struct pf_canvas *canvas, const struct game *game, const struct look *look,
               double blend);

/*
 * The same two for a race on a track. The scenery is NULL if memory ran out. It can be made once,
 * since that frees the map's pixels.
 */
struct scenery *scenery_send(struct pf_canvas *canvas, const struct game *game);
void scenery_destroy(struct scenery *scenery);
void draw_circuit(struct pf_canvas *canvas, const struct game *game, const struct look *look,
                  const struct scenery *scenery, double blend);

#endif
