/* A saved menu is its state as it is, after a word that names the format. */
#include "menu.h"

static const uint64_t format = UINT64_C(0x3130756e656d6670);

uint64_t menu_save(const struct menu *menu, void *bytes, uint64_t capacity) {
    const uint64_t count = sizeof format + sizeof menu->state;
    if (count <= capacity) {
        memcpy(mempcpy(bytes, &format, sizeof format), &menu->state, sizeof menu->state);
    }
    return count;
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

bool menu_restore(struct menu *menu, const void *bytes, uint64_t count) {
    if (count != sizeof format + sizeof menu->state || memcmp(bytes, &format, sizeof format) != 0) {
        return false;
    }
    struct state state;
    memcpy(&state, (const uint8_t *)bytes + sizeof format, sizeof state);
    if (!state_valid(&state, menu->settings.layout.count)) {
        return false;
    }
    menu->state = state;
    return true;
}
