#include "controls.h"

#include <playfield/kit/host.h>

#include <string.h>

static const double PUSHED = 0.6;

static const struct {
    const char *key;
    enum intent intent;
} KEYS[] = {
    {"enter", INTENT_PRESS}, {"space", INTENT_PRESS}, {"backspace", INTENT_BACK},
    {"left", INTENT_LEFT},   {"right", INTENT_RIGHT}, {"tab", INTENT_RIGHT},
    {"escape", INTENT_QUIT},
};

void controls_receive_keys(struct controls *controls, const struct pf_message *message) {
    uint32_t held = 0;
    for (uint32_t i = 0; i < message->count; i++) {
        const struct pf_key *key = pf_record(message, i);
        for (size_t known = 0; known < PF_COUNT(KEYS); known++) {
            held |= strcmp(key->key, KEYS[known].key) == 0 ? KEYS[known].intent : 0;
        }
    }
    controls->pending |= held & ~controls->keys;
    controls->keys = held;
}

void controls_receive_pointer(struct controls *controls, const struct pf_message *message) {
    if (message->count == 0) {
        controls->pointer_buttons = 0;
        return;
    }
    const struct pf_pointer *pointer = pf_record(message, 0);
    /* A click counts where it was made, also if the mouse moves on within the tick. */
    if (!(controls->pending & INTENT_CLICK)) {
        controls->pointer = pf_xy(pointer->x, pointer->y);
    }
    const bool is_click = pointer->buttons & ~controls->pointer_buttons & PF_POINTER_LEFT;
    controls->pending |= is_click ? INTENT_POINT | INTENT_CLICK : INTENT_POINT;
    controls->pointer_buttons = pointer->buttons;
}

uint32_t controls_take(struct controls *controls) {
    struct pf_controls seats[PF_SEATS];
    pf_pads_take(&controls->pads, seats);
    uint32_t intents = controls->pending;
    uint32_t sticks = 0;
    for (const struct pf_controls *seat = seats; seat < seats + PF_SEATS; seat++) {
        intents |= seat->pressed & (1U << PF_BUTTON_A | 1U << PF_BUTTON_START) ? INTENT_PRESS : 0;
        intents |= seat->pressed & (1U << PF_BUTTON_B | 1U << PF_BUTTON_BACK) ? INTENT_BACK : 0;
        sticks |= seat->stick.x < -PUSHED ? INTENT_LEFT : 0;
        sticks |= seat->stick.x > PUSHED ? INTENT_RIGHT : 0;
    }
    intents |= sticks & ~controls->sticks;
    controls->sticks = sticks;
    controls->pending = 0;
    return intents;
}
