/*
 * Merges the `pads` of any number of sources into one set of controls for each seat. Pass each
 * message to pf_pads_receive, and call pf_pads_take once in each tick.
 *
 * `struct pf_pads` starts as all zero. It has no pointers or padding, so a game can save it as is.
 */
#ifndef PLAYFIELD_KIT_PADS_H
#define PLAYFIELD_KIT_PADS_H

#include <playfield/kit/vector.h>
#include <playfield/streams.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Pads for later seats are passed over. */
#define PF_SEATS 4
/* How many pads can be off their rest at once, over all sources. */
#define PF_BUSY_PADS 16

/* A trigger that is pulled past half way counts as one of these buttons. */
enum { PF_BUTTON_LEFT_TRIGGER = 30, PF_BUTTON_RIGHT_TRIGGER = 31 };

struct pf_controls {
    struct pf_vector stick; /* the left stick past its dead zone, or the d-pad; at most 1 long */
    uint32_t held;          /* buttons that are down, or were at any time since the last tick */
    uint32_t pressed;       /* buttons that went down since the last tick */
    uint32_t unplugged;     /* 1 for one tick, when the pad that was last used here has gone */
    uint32_t padding;
};

struct pf_busy_pad {
    uint16_t source;
    uint16_t seat;
    uint32_t buttons;
    float stick[2];
};

struct pf_pads {
    struct pf_busy_pad busy[PF_BUSY_PADS]; /* by source; all zero past the last */
    struct pf_controls latched[PF_SEATS];  /* the most that messages held since the last tick */
    uint32_t last_used[PF_SEATS];          /* 1 + the source that last moved there, or 0 */
};

/* A message replaces all that its source said before. */
void pf_pads_receive(struct pf_pads *pads, const struct pf_message *message);

/*
 * Of several pads on one seat, the buttons add up and the stick that is pushed farthest steers.
 * A press or a flick that was over before the tick counts for this one tick.
 */
void pf_pads_take(struct pf_pads *pads, struct pf_controls controls[PF_SEATS]);

/* For restore: whether these bytes could have come from the calls above. */
bool pf_pads_valid(const struct pf_pads *pads);

#ifdef __cplusplus
}
#endif

#endif
