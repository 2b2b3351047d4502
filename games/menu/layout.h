/* Where the menu's parts lie on a screen of any shape. */
#ifndef MENU_LAYOUT_H
#define MENU_LAYOUT_H

#include <playfield/kit/vector.h>

#include <stdbool.h>
#include <stdint.h>

enum { MOST_CARDS = 24, NO_CARD = MOST_CARDS };

/* A card at size 1: a square picture over its title. */
#define CARD_WIDTH 200.0
#define CARD_HEIGHT 252.0

/* Its units make the screen's shorter side 562.5 long. */
struct layout {
    struct pf_vector screen;
    uint32_t count;
    uint32_t columns;
    double card_size; /* a factor */
    struct pf_vector centers[MOST_CARDS];
    double text_size; /* a factor, for the title and the description */
    double title_y;
    double description_y;
    double hint_y;
};

struct layout layout_of(uint32_t count, struct pf_vector table_mm);

/* The card at a place in 0..1 of the screen, or NO_CARD. */
uint32_t layout_card_at(const struct layout *layout, struct pf_vector place);

/* The next card in the stronger direction of `push`, round the edge; `card` if there is none. */
uint32_t layout_step(const struct layout *layout, uint32_t card, struct pf_vector push);

#endif
