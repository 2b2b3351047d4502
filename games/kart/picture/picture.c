#include "../picture.h"

#include <stdlib.h>

struct scenery {
    const struct track *track;
};

struct scenery *scenery_send(struct pf_canvas *canvas, const struct track *track) {
    (void)canvas;
    (void)track;
    return calloc(1, sizeof(struct scenery));
}

void scenery_destroy(struct scenery *scenery) {
    free(scenery);
}

void picture_draw(struct pf_canvas *canvas, const struct game *game, const struct look *look,
                  const struct scenery *scenery, const struct panes *panes, double blend) {
    (void)game, (void)look, (void)scenery, (void)panes, (void)blend;
    pf_canvas_begin(canvas, &(struct pf_scene){0});
}
