/* The menu's state and rules. They know the streams, but not the host. */
#ifndef MENU_MENU_H
#define MENU_MENU_H

#include "layout.h"

#include <playfield/kit/events.h>
#include <playfield/kit/pads.h>

/* Later wires of `pointer` and `hands` are passed over. */
enum { MOST_WIRES = 4, MOST_HANDS = 2 * MOST_WIRES, NO_HAND = MOST_HANDS };

static const struct {
    double deaf_seconds;   /* at first, for what is still held from the game before */
    double launch_seconds; /* from the choice to the switch */
    double return_seconds; /* from the choice to the menu again, if no other game came */
    double glow_seconds;   /* for a card to light up */
    double first_repeat_seconds;
    double repeat_seconds;
    double idle_seconds; /* then the light wanders by itself */
    double wander_seconds;
    double firm_push;
    double loose_push;
    double least_hand_move; /* of the screen; what moves less is no hand */
} tuning = {0.25, 0.9, 4, 0.09, 0.5, 0.4, 10, 4, 0.45, 0.25, 0.03};

struct settings {
    struct layout layout;
    uint32_t sides[PF_SEATS];
    double tick_seconds;
    double dwell_seconds;
};

struct stick {
    double wait_seconds; /* until it repeats */
    uint32_t is_pushed;
    uint32_t repeats_left;
};

struct pointer {
    struct pf_vector place;
    uint32_t buttons;
    uint32_t is_over; /* the screen */
};

struct hand {
    struct pf_vector place;
    struct pf_vector first_place;
    uint32_t is_seen;
    uint16_t is_known; /* it has a first place */
    uint16_t has_moved;
};

static inline bool hand_counts(const struct hand *hand) {
    return hand->is_seen && hand->has_moved;
}

/* It has no padding, so that it is saved as it is. */
struct state {
    uint64_t tick;
    uint64_t touched_tick; /* by a visitor; 0: never */
    uint64_t focus_tick;
    uint64_t chosen_tick; /* 0 while the choice is open */
    uint32_t focus;
    uint32_t pointed_card; /* since the last tick, or NO_CARD */
    uint32_t clicked_card;
    uint32_t dwelling_hand; /* or NO_HAND */
    double dwell_seconds;
    double glows[MOST_CARDS]; /* 0..1: how far each card is lit */
    struct pf_pads pads;
    struct stick sticks[PF_SEATS];
    struct pointer pointers[MOST_WIRES];
    struct hand hands[MOST_HANDS];
};

struct menu {
    struct settings settings;
    struct state state;
    struct pf_events events; /* of the last tick */
    bool launches;           /* in the last tick: switch to the focus's game */
};

void menu_init(struct menu *menu, const struct settings *settings);
void menu_receive_pointer(struct menu *menu, const struct pf_message *message);
void menu_receive_hands(struct menu *menu, const struct pf_message *message);
void menu_tick(struct menu *menu);

double menu_seconds_since(const struct menu *menu, uint64_t tick);

uint64_t menu_save(const struct menu *menu, void *data, uint64_t capacity);
bool menu_restore(struct menu *menu, const void *data, uint64_t bytes);

#endif
