#include "haptics.h"

uint32_t haptics_list(const struct game *game, struct pf_haptic haptics[CANNONS]) {
    const struct state *state = &game->state;
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < CANNONS; seat++) {
        if (state->seats.drivers[seat] != PF_DRIVER_PLAYER) {
            continue;
        }
        if (state->cannons[seat].hit_tick == state->tick) {
            haptics[count++] = (struct pf_haptic){seat, {1, 1}, 0.5F};
        } else if (state->cannons[seat].fired_tick == state->tick) {
            haptics[count++] = (struct pf_haptic){seat, {0.7F, 0.2F}, 0.12F};
        }
    }
    return count;
}
