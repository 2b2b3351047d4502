/* Four pucks chase a star. Lengths are millimetres from the table's top left corner. */
#ifndef GAME_H
#define GAME_H

#include <playfield/kit/contest.h>
#include <playfield/kit/random.h>

enum { PUCK_RADIUS_MM = 20, STAR_RADIUS_MM = 22 };

/* What never changes. */
struct settings {
    struct pf_contest_rules contest;
    const char *title;
};

struct puck {
    struct pf_vector position;
    struct pf_vector last_position; /* before this tick, so that drawing can blend the two */
    struct pf_vector velocity;
    double bot_effort; /* 0..1, drawn anew for each star */
};

/* All that changes. It is saved as it is, so it must hold no pointer and no padding. */
struct state {
    struct puck pucks[PF_SEATS];
    struct pf_vector star;
    struct pf_vector last_catch;
    struct pf_random random;
    struct pf_contest contest; /* pads, seats, the round and the records */
    uint64_t catches;          /* in all rounds */
};

void rules_tick(struct state *state, const struct settings *settings, struct pf_events *events);

void draw_game(struct pf_canvas *canvas, const struct state *state, const struct settings *settings,
               double blend);

#endif
