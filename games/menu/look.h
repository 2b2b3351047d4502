/* What the menu shows, as the profile gave it. */
#ifndef MENU_LOOK_H
#define MENU_LOOK_H

#include "layout.h"

#include <playfield/control.h>

/* In the order of the option's choices. */
enum art { ART_RACER, ART_CANNONS, ART_CLIMBER, ART_KART, ART_GENERIC, ART_PICTURE, ART_COUNT };

struct card {
    char game[PF_NAME_BYTES];
    char name_as_title[PF_NAME_BYTES];
    const char *title;
    const char *description;
    enum art art;
    uint8_t *picture; /* for ART_PICTURE: a square of RGBA, which the card owns */
    uint32_t picture_side;
};

struct look {
    uint32_t count;
    struct card cards[MOST_CARDS];
    const char *title;
    const char *move_hint;
    const char *start_hint;
    const char *hand_hint;
    double volume;
};

#endif
