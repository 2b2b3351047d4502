#ifndef MENU_PHOTO_H
#define MENU_PHOTO_H

#include "look.h"

/* Gives a card the middle square of an image file. False after rejecting the option `pictures`. */
bool photo_read(const struct pf_host *host, const char *path, struct card *card);

#endif
