/* Which monitor a profile means, and what to tell people about them. */
#ifndef VULKAN_MONITORS_H
#define VULKAN_MONITORS_H

#include <playfield/plugin.h>

#include "display.h"

/* With no name, the primary one, or else the first that has a picture. NULL if there is none. */
const struct monitor *monitors_choose(const struct monitors *monitors, const char *name);

bool monitors_same(const struct monitor *a, const struct monitor *b);

/* Why there is no picture on the one that `name` chooses, and the remedy. */
void monitors_explain(const struct monitors *monitors, const char *name, char *text, size_t bytes);

/* The plugin's list_devices. */
void monitors_list_devices(pf_device_found *found, void *context);

#endif
