/* SDL's list of joysticks: starting it, and saying what is on it. */
#ifndef GAMEPAD_JOYSTICKS_H
#define GAMEPAD_JOYSTICKS_H

#include <playfield/plugin.h>

bool joysticks_start(void);
void joysticks_stop(void);

const char *joysticks_label(int index);

/* The remedy for a joystick that SDL has no mapping for. */
void joysticks_advise_mapping(int index, char *text, size_t size);

/* For `playfield devices`. */
void joysticks_list(pf_device_found *found, void *context);

#endif
