/* A saved menu is its state as it is, after a word that names the format. */
#include "menu.h"

#include <playfield/kit/state.h>

static const char format[] = "pfmenu01";

uint64_t menu_save(const struct menu *menu, void *data, uint64_t capacity) {
    return pf_state_write(format, &menu->state, sizeof menu->state, data, capacity);
}

static bool is_card_or_none(uint32_t card, uint32_t count) {
    return card < count || card == NO_CARD;
}

/* So that no bytes, however they came about, index an array wrongly or spoil a scene. */
static bool state_valid(const struct state *state, uint32_t count) {
    bool valid = state->focus < count && is_card_or_none(state->pointed_card, count) &&
                 is_card_or_none(state->clicked_card, count) && state->dwelling_hand <= NO_HAND &&
                 state->focus_tick <= state->tick && state->chosen_tick <= state->tick &&
                 isfinite(state->dwell_seconds) && pf_pads_valid(&state->pads);
    for (uint32_t card = 0; card < MOST_CARDS; card++) {
        valid = valid && state->glows[card] >= 0 && state->glows[card] <= 1;
    }
    for (uint32_t hand = 0; hand < MOST_HANDS; hand++) {
        valid = valid && pf_length(state->hands[hand].place) < 3;
    }
    return valid;
}

bool menu_restore(struct menu *menu, const void *data, uint64_t bytes) {
    struct state state;
    if (!pf_state_read(format, &state, sizeof state, data, bytes) ||
        !state_valid(&state, menu->settings.layout.count)) {
        return false;
    }
    menu->state = state;
    return true;
}
