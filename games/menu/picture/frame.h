/* What the parts of one picture share. */
#ifndef MENU_FRAME_H
#define MENU_FRAME_H

#include "../picture.h"
#include "art.h"

enum {
    TEXTURE_HALL = 1,
    TEXTURE_SCENES,                              /* one for each art */
    TEXTURE_PROPS = TEXTURE_SCENES + ART_COUNT,  /* likewise */
    TEXTURE_PICTURES = TEXTURE_PROPS + ART_COUNT /* one for each card */
};

struct frame {
    const struct menu *menu;
    const struct look *look;
    const struct layout *layout;
    struct pf_brush screen;
    double seconds;
    double launch; /* from 0 at the choice to 1 at the switch */
};

bool paint_cards(struct pf_canvas *canvas, const struct look *look);
struct pf_color card_accent(const struct frame *frame, uint32_t card);
void draw_card(const struct frame *frame, uint32_t card);

#endif
