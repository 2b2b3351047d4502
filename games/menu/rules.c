/* Moves the light from card to card, and starts the chosen game. */
#include "menu.h"

#include <playfield/kit/sides.h>

/* The d-pad steers, and Back is what brought the visitor here. */
static const uint32_t idle_buttons = 1U << PF_BUTTON_UP | 1U << PF_BUTTON_DOWN |
                                     1U << PF_BUTTON_LEFT | 1U << PF_BUTTON_RIGHT |
                                     1U << PF_BUTTON_BACK;
/* Of the screen's height, by which a hand must be the higher to take over the pointing. */
static const double higher_by = 0.08;

void menu_init(struct menu *menu, const struct settings *settings) {
    memset(menu, 0, sizeof *menu);
    menu->settings = *settings;
    menu->state.pointed_card = NO_CARD;
    menu->state.clicked_card = NO_CARD;
    menu->state.dwelling_hand = NO_HAND;
}

double menu_seconds_since(const struct menu *menu, uint64_t tick) {
    return (double)(menu->state.tick - tick) * menu->settings.tick_seconds;
}

static void set_focus(struct menu *menu, uint32_t card) {
    if (card != menu->state.focus) {
        menu->state.focus = card;
        menu->state.focus_tick = menu->state.tick;
        menu->state.dwell_seconds = 0;
    }
}

static void browse(struct menu *menu, uint32_t card, int32_t player) {
    if (menu->state.chosen_tick) {
        return;
    }
    if (card != menu->state.focus) {
        pf_events_add(&menu->events, "browse", player, card + 1);
    }
    set_focus(menu, card);
    menu->state.touched_tick = menu->state.tick;
}

static void choose(struct menu *menu, uint32_t card, int32_t player) {
    if (menu->state.chosen_tick) {
        return;
    }
    set_focus(menu, card);
    menu->state.touched_tick = menu->state.tick;
    menu->state.chosen_tick = menu->state.tick;
    pf_events_add(&menu->events, "choose", player, card + 1);
}

/* A held stick repeats only once round, since a pad that lies on its face holds it for ever. */
static bool stick_steps(const struct menu *menu, struct stick *stick, double push) {
    if (push < tuning.loose_push) {
        *stick = (struct stick){0};
        return false;
    }
    if (!stick->is_pushed && push >= tuning.firm_push) {
        *stick = (struct stick){tuning.first_repeat_seconds, true, menu->settings.layout.count - 1};
        return true;
    }
    if (stick->repeats_left == 0) {
        return false;
    }
    stick->wait_seconds -= menu->settings.tick_seconds;
    if (stick->wait_seconds > 0) {
        return false;
    }
    stick->wait_seconds = tuning.repeat_seconds;
    stick->repeats_left--;
    return true;
}

static void follow_pads(struct menu *menu, const struct pf_controls controls[PF_SEATS]) {
    struct state *state = &menu->state;
    for (int32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct pf_vector push =
            pf_side_turn(menu->settings.sides[seat], controls[seat].stick);
        if (stick_steps(menu, &state->sticks[seat], pf_length(push))) {
            browse(menu, layout_step(&menu->settings.layout, state->focus, push), seat);
        }
        if (controls[seat].pressed & ~idle_buttons) {
            choose(menu, state->focus, seat);
        }
    }
}

static uint32_t card_under(const struct menu *menu, uint32_t index) {
    if (index == NO_HAND || !hand_counts(&menu->state.hands[index])) {
        return NO_CARD;
    }
    return layout_card_at(&menu->settings.layout, menu->state.hands[index].place);
}

static uint32_t pointing_hand(const struct menu *menu) {
    const struct state *state = &menu->state;
    uint32_t best =
        card_under(menu, state->dwelling_hand) == NO_CARD ? NO_HAND : state->dwelling_hand;
    for (uint32_t index = 0; index < MOST_HANDS; index++) {
        if (card_under(menu, index) != NO_CARD &&
            (best == NO_HAND ||
             state->hands[index].place.y < state->hands[best].place.y - higher_by)) {
            best = index;
        }
    }
    return best;
}

static void follow_hands(struct menu *menu) {
    struct state *state = &menu->state;
    state->dwelling_hand = pointing_hand(menu);
    if (state->dwelling_hand == NO_HAND) {
        /* It drains, so that a tracker's short dropout does not start the wait over. */
        state->dwell_seconds = pf_max(state->dwell_seconds - 2 * menu->settings.tick_seconds, 0);
        return;
    }
    browse(menu, card_under(menu, state->dwelling_hand), PF_NO_PLAYER);
    state->dwell_seconds += menu->settings.tick_seconds;
    if (state->dwell_seconds >= menu->settings.dwell_seconds) {
        choose(menu, state->focus, PF_NO_PLAYER);
    }
}

static void follow_pointers(struct menu *menu) {
    if (menu->state.clicked_card != NO_CARD) {
        choose(menu, menu->state.clicked_card, PF_NO_PLAYER);
    } else if (menu->state.pointed_card != NO_CARD) {
        browse(menu, menu->state.pointed_card, PF_NO_PLAYER);
    }
}

static void wander(struct menu *menu) {
    const struct state *state = &menu->state;
    const bool is_idle = state->touched_tick == 0 ||
                         menu_seconds_since(menu, state->touched_tick) >= tuning.idle_seconds;
    if (is_idle && menu_seconds_since(menu, state->focus_tick) >= tuning.wander_seconds) {
        set_focus(menu, (state->focus + 1) % menu->settings.layout.count);
    }
}

/* Nothing follows the switch if no other game can run. Then the choice opens again. */
static void run_launch(struct menu *menu) {
    struct state *state = &menu->state;
    const double seconds = menu_seconds_since(menu, state->chosen_tick);
    const double before = menu_seconds_since(menu, state->chosen_tick + 1);
    menu->launches = seconds >= tuning.launch_seconds && before < tuning.launch_seconds;
    if (before >= tuning.return_seconds) {
        state->chosen_tick = 0;
        state->dwell_seconds = 0;
        state->dwelling_hand = NO_HAND;
        memset(state->hands, 0, sizeof state->hands);
    }
}

static void ease_glows(struct menu *menu) {
    const double share = 1 - pf_exp(-menu->settings.tick_seconds / tuning.glow_seconds);
    for (uint32_t card = 0; card < menu->settings.layout.count; card++) {
        const double goal = card == menu->state.focus;
        const double glow = pf_mix(menu->state.glows[card], goal, share);
        menu->state.glows[card] = fabs(glow - goal) < 0.002 ? goal : glow;
    }
}

void menu_tick(struct menu *menu) {
    struct state *state = &menu->state;
    const bool is_deaf = menu_seconds_since(menu, 0) < tuning.deaf_seconds;
    state->tick++;
    menu->events.count = 0;
    menu->launches = false;
    struct pf_controls controls[PF_SEATS];
    pf_pads_take(&state->pads, controls);
    if (state->chosen_tick) {
        run_launch(menu);
    } else if (is_deaf) {
        for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
            state->sticks[seat].is_pushed = pf_length(controls[seat].stick) >= tuning.loose_push;
        }
    } else {
        follow_pads(menu, controls);
        follow_pointers(menu);
        follow_hands(menu);
        wander(menu);
    }
    state->pointed_card = NO_CARD;
    state->clicked_card = NO_CARD;
    ease_glows(menu);
}
