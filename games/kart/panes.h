/* How the screen is split between the players. */
#ifndef KART_PANES_H
#define KART_PANES_H

#include "game.h"

#include <playfield/scene.h>

struct pane {
    struct pf_rect viewport; /* in 0..1 of the table */
    uint32_t kart;
    bool is_for_onlookers; /* with no player, and in the spare quarter beside three */
};

struct panes {
    struct pane items[PF_SEATS];
    uint32_t count; /* 1, 2 or 4 */
};

struct panes panes_of(const struct game *game, struct pf_vector table_mm);

#endif
