/*
 * Who drives each seat. Any button or a firm push of the stick joins at once, a player who does
 * nothing for a while or whose pad is unplugged leaves, and bots fill the empty seats.
 *
 * `struct pf_seats` starts as all zero. It has no pointers or padding, so a game can save it as is.
 */
#ifndef PLAYFIELD_KIT_SEATS_H
#define PLAYFIELD_KIT_SEATS_H

#include <playfield/kit/events.h>
#include <playfield/kit/pads.h>

#ifdef __cplusplus
extern "C" {
#endif

enum pf_driver { PF_DRIVER_NOBODY, PF_DRIVER_BOT, PF_DRIVER_PLAYER };

struct pf_seat_rules {
    uint32_t bots;       /* the most at once; they take the lowest empty seats */
    uint32_t idle_ticks; /* after which a player leaves; 0: never */
};

struct pf_seats {
    uint32_t drivers[PF_SEATS];      /* enum pf_driver */
    uint32_t seated_ticks[PF_SEATS]; /* since the player joined; it stops at UINT32_MAX */
    uint32_t idle_ticks[PF_SEATS];
    struct pf_vector sticks[PF_SEATS]; /* where each was when it last moved */
};

/* Call it once in each tick. It adds the events `join` and `leave`. */
void pf_seats_tick(struct pf_seats *seats, const struct pf_seat_rules *rules,
                   const struct pf_controls controls[PF_SEATS], struct pf_events *events);

uint32_t pf_seats_players(const struct pf_seats *seats);

/* Reads a list of choices or ints: one for all seats, or one for each. False after rejecting it. */
bool pf_option_seats(const struct pf_host *host, const char *name, uint32_t values[PF_SEATS]);

#ifdef __cplusplus
}
#endif

#endif
