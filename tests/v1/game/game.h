/* Dogs drive sheep into their pens. Lengths are millimetres from the table's top left corner. */
#ifndef GAME_H
#define GAME_H

#include <playfield/kit/contest.h>
#include <playfield/kit/objects.h>
#include <playfield/kit/random.h>
#include <playfield/kit/sound.h>

enum { DOG_RADIUS_MM = 16, SHEEP_RADIUS_MM = 13, PEN_RADIUS_MM = 120, BARK_REACH_MM = 190 };
enum { MOST_SHEEP = 16, RECENT_PENNINGS = 4 };

/* What never changes. */
struct settings {
    struct pf_contest_rules contest;
    uint32_t sheep_count;
    const char *title;
    const char *goal;
};

struct animal {
    struct pf_vector position;
    struct pf_vector last_position; /* before this tick, so that drawing can blend the two */
    struct pf_vector velocity;
};

/* All that changes. It is saved as it is, so it must hold no pointer and no padding. */
struct state {
    struct animal dogs[PF_SEATS];
    struct animal sheep[MOST_SHEEP];
    struct pf_objects objects;
    struct pf_random random;
    struct pf_contest contest;
    uint32_t bark_ticks[PF_SEATS];    /* that are left of each dog's bark */
    uint32_t penned[RECENT_PENNINGS]; /* the seat of each, by its number */
    uint32_t pennings;                /* in all rounds */
    uint32_t padding;
};

struct pf_vector pen_center(const struct settings *settings, uint32_t seat);
void rules_tick(struct state *state, const struct settings *settings, struct pf_events *events);

void draw_game(struct pf_canvas *canvas, const struct state *state, const struct settings *settings,
               double blend);
void sound_events(struct pf_sounds *sounds, const struct pf_events *events);

#endif
