/* playfield devices: what is plugged in, as the plugins tell it. */
#ifndef RUNTIME_DEVICES_H
#define RUNTIME_DEVICES_H

#include "command/arguments.h"

enum exit_status command_devices(void);

#endif
