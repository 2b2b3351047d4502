/* The serial ports that are plugged in, by their stable names. It opens none of them. */
#ifndef GLOVES_PORTS_H
#define GLOVES_PORTS_H

#include <playfield/plugin.h>

void ports_list(pf_device_found *found, void *context);

#endif
