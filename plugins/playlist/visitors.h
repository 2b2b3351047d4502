/* Watches pads and keys for signs of a visitor, and for a request for the menu. */
#ifndef PLAYLIST_VISITORS_H
#define PLAYLIST_VISITORS_H

#include <playfield/kit/pads.h>

enum { MOST_SOURCES = 64, HOLDER_KEY = PF_SEATS, HOLDERS };

/* Of a seat's Back button, or of the menu's key. */
struct hold {
    enum { HOLD_UP, HOLD_NEW, HOLD_TIMED, HOLD_ANSWERED } stage;
    int64_t since_ns;
};

/* All zero at first. */
struct visitors {
    struct pf_pads pads;
    struct pf_vector sticks[PF_SEATS]; /* where each last counted as moved */
    uint64_t key_sources;              /* a bit for each source on which the menu's key is down */
    struct hold holds[HOLDERS];
};

/* Each says whether the message shows that somebody is there. */
bool visitors_receive_pads(struct visitors *visitors, const struct pf_message *message);
bool visitors_receive_keys(struct visitors *visitors, const struct pf_message *message,
                           const char *menu_key);

/* True once for each hold that lasts `hold_ns`. `seats` gets a bit for each pad that so asks. */
bool visitors_ask_for_menu(struct visitors *visitors, int64_t hold_ns, int64_t now_ns,
                           uint32_t *seats);

#endif
