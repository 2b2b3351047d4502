/* Takes in the messages of pointers and tracked hands. */
#include "menu.h"

static struct pf_vector place_of(float x, float y) {
    return pf_xy(pf_clamp(x, -1, 2), pf_clamp(y, -1, 2));
}

/* Of several fingers, the first that touches counts. */
static struct pointer read_pointer(const struct pf_message *message) {
    struct pointer pointer = {0};
    for (uint32_t index = 0; index < message->count && pointer.buttons == 0; index++) {
        const struct pf_pointer *record = pf_record(message, index);
        if (index == 0 || record->buttons != 0) {
            pointer = (struct pointer){place_of(record->x, record->y), record->buttons, true};
        }
    }
    return pointer;
}

void menu_receive_pointer(struct menu *menu, const struct pf_message *message) {
    if (message->source >= MOST_WIRES) {
        return;
    }
    struct state *state = &menu->state;
    const struct pointer old = state->pointers[message->source];
    const struct pointer pointer = read_pointer(message);
    state->pointers[message->source] = pointer;
    const uint32_t card =
        pointer.is_over ? layout_card_at(&menu->settings.layout, pointer.place) : NO_CARD;
    if (card == NO_CARD) {
        return;
    }
    if (pointer.buttons & ~old.buttons) {
        state->clicked_card = card;
    } else if (pf_distance(pointer.place, old.place) > 0) {
        state->pointed_card = card;
    }
}

/* A hand counts once it has moved, so that a red coat on a hook chooses nothing. */
static void move_hand(struct hand *hand, struct pf_vector place) {
    hand->first_place = hand->is_known ? hand->first_place : place;
    hand->is_known = true;
    hand->place = place;
    hand->is_seen = true;
    if (pf_distance(place, hand->first_place) >= tuning.least_hand_move) {
        hand->has_moved = true;
    }
}

void menu_receive_hands(struct menu *menu, const struct pf_message *message) {
    if (message->source >= MOST_WIRES) {
        return;
    }
    struct hand *hands = &menu->state.hands[(size_t)2 * message->source];
    hands[0].is_seen = false;
    hands[1].is_seen = false;
    for (uint32_t index = 0; index < message->count; index++) {
        const struct pf_hand *record = pf_record(message, index);
        if (record->seen && record->hand < 2) {
            move_hand(&hands[record->hand], place_of(record->x, record->y));
        }
    }
}
