/* Which keys work which controls of a pad. */
#ifndef KEYBOARD_BINDINGS_H
#define KEYBOARD_BINDINGS_H

#include <playfield/streams.h>

enum { SEAT_COUNT = 2, KEY_CAPACITY = 128, NO_KEY = -1 };

enum control {
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_A,
    CONTROL_B,
    CONTROL_X,
    CONTROL_Y,
    CONTROL_SHOULDER,
    CONTROL_START,
    CONTROL_COUNT,
};

/* A set of controls: bit CONTROL_COUNT * seat + control. */
typedef uint32_t control_set;

/* The number of a key, below KEY_CAPACITY, or NO_KEY. Letter case does not matter. */
int key_number(const char *name);

/* The names that key_number knows, as a phrase. */
void describe_keys(char *text, size_t capacity);

struct pf_pad pad_of(control_set held, uint32_t seat);

#endif
