#include "../hud.h"
#include "../sound.h"

bool hud_send(struct pf_canvas *canvas, const struct track *track) {
    (void)canvas, (void)track;
    return true;
}

void hud_draw(struct pf_canvas *canvas, const struct game *game, const struct look *look,
              const struct panes *panes, double blend) {
    (void)canvas, (void)game, (void)look, (void)panes, (void)blend;
}

void sound_tick(struct pf_sounds *sounds, const struct game *game, const struct volumes *volumes) {
    (void)sounds, (void)game, (void)volumes;
}
