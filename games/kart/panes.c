#include "panes.h"

static struct pf_rect viewport_of(uint32_t index, uint32_t count, struct pf_vector table_mm) {
    if (count == 1) {
        return (struct pf_rect){0, 0, 1, 1};
    }
    const float across = (float)(index % 2) / 2;
    if (count == 4) {
        return (struct pf_rect){across, index < 2 ? 0 : 0.5F, 0.5F, 0.5F};
    }
    /* A driver needs breadth more than height. */
    return table_mm.x > 2.2 * table_mm.y ? (struct pf_rect){across, 0, 0.5F, 1}
                                         : (struct pf_rect){0, across, 1, 0.5F};
}

struct panes panes_of(const struct game *game, struct pf_vector table_mm) {
    struct panes panes = {0};
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (game->state.karts[seat].driver == PF_DRIVER_PLAYER) {
            panes.items[panes.count++].kart = seat;
        }
    }
    if (panes.count == 0 || panes.count == 3) {
        panes.items[panes.count++] =
            (struct pane){.kart = game->state.featured, .is_for_onlookers = true};
    }
    for (uint32_t index = 0; index < panes.count; index++) {
        panes.items[index].viewport = viewport_of(index, panes.count, table_mm);
    }
    return panes;
}
