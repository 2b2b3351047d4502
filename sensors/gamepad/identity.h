/* What names a pad from one start to the next, as the kernel tells it. */
#ifndef GAMEPAD_IDENTITY_H
#define GAMEPAD_IDENTITY_H

#include <stdbool.h>

enum { PAD_NAME_BYTES = 128 };

/* Each is empty if the pad has none. */
struct identity {
    char port[PAD_NAME_BYTES];   /* usb-0000:00:14.0-2.3: the controller, then each hub's socket */
    char part[PAD_NAME_BYTES];   /* input1: tells apart the sticks of one USB device */
    char serial[PAD_NAME_BYTES]; /* or the Bluetooth address */
};

/* `node` is as /dev/input/event5 or /dev/hidraw2, or NULL. */
struct identity identity_of(const char *node);

/* Whether `name` is its port or its serial number, whatever the case. */
bool identity_has_name(const struct identity *identity, const char *name);

/* The port comes first, since cheap pads of one make often share a serial number. */
const char *identity_name(const struct identity *identity);

/* In the order of the ports, 2 before 10. Those with no port come last. */
int identity_compare(const struct identity *one, const struct identity *other);

#endif
