/* Tells visitors' play from the bots', by one game's events. */
#ifndef METRICS_VISITS_H
#define METRICS_VISITS_H

#include <playfield/streams.h>

struct score {
    uint64_t plays;   /* rounds that visitors played */
    uint64_t players; /* times that somebody joined */
};

/* All zero is a game that nobody has joined. */
struct visits {
    uint64_t seated; /* a bit for each seat */
    uint64_t fresh;  /* those taken since the last round ended, before the next */
    int64_t joined_ns;
    int64_t arrived_ns; /* when the first of those present joined */
    bool is_paid;       /* the round that ends next is counted already */
    bool may_warm_up;   /* the first visitor came in the middle of this round */
    bool is_in_round;
};

/* Returns what the event adds. */
struct score visits_hear(struct visits *visits, const struct pf_event *event, int64_t time_ns);

#endif
