/* Turns keys, pads and the mouse into the few things that an installer can mean. */
#ifndef CALIBRATE_CONTROLS_H
#define CALIBRATE_CONTROLS_H

#include <playfield/kit/pads.h>

enum intent {
    INTENT_PRESS = 1 << 0,
    INTENT_BACK = 1 << 1,
    INTENT_LEFT = 1 << 2,
    INTENT_RIGHT = 1 << 3,
    INTENT_POINT = 1 << 4,
    INTENT_CLICK = 1 << 5,
    INTENT_QUIT = 1 << 6,
};

/* Starts as zeros, and has no padding. */
struct controls {
    struct pf_pads pads;
    struct pf_vector pointer; /* in 0..1 of the table */
    uint32_t pointer_buttons;
    uint32_t keys;    /* the intents of those that are held */
    uint32_t sticks;  /* likewise */
    uint32_t pending; /* since the last tick */
};

void controls_receive_keys(struct controls *controls, const struct pf_message *message);
void controls_receive_pointer(struct controls *controls, const struct pf_message *message);

/* Once in each tick: what has been meant since the last. */
uint32_t controls_take(struct controls *controls);

#endif
