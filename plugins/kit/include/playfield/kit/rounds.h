/*
 * Timed rounds without end: countdown, play, results, and again. They count whole ticks, so they
 * last as long after months as on the first day.
 *
 * With no player the rounds go on, to attract one. The first visitor drives at once. If that round
 * is well under way, it ends after a short warm-up, shows no results, and a whole one follows.
 *
 * `struct pf_round` starts as all zero. It has no pointers or padding, so a game can save it as is.
 */
#ifndef PLAYFIELD_KIT_ROUNDS_H
#define PLAYFIELD_KIT_ROUNDS_H

#include <playfield/kit/seats.h>

#ifdef __cplusplus
extern "C" {
#endif

enum pf_phase { PF_PHASE_COUNTDOWN, PF_PHASE_PLAY, PF_PHASE_RESULTS, PF_PHASE_COUNT };

struct pf_round_rules {
    uint32_t ticks[PF_PHASE_COUNT]; /* a phase of 0 is passed through; play lasts at least 1 */
    uint32_t fresh_ticks;           /* of play, within which the first visitor keeps the round */
    uint32_t warm_up_ticks;         /* 0: the first visitor always keeps it */
    uint32_t seats;                 /* how many get a `score` event; 0 for all */
};

/* As the options of these names give them. */
struct pf_round_times {
    double countdown_seconds;
    double round_seconds;
    double results_seconds;
    double idle_seconds; /* for struct pf_seat_rules */
    double warm_up_seconds;
};

struct pf_round {
    uint32_t number;              /* from 1 */
    uint32_t phase;               /* enum pf_phase */
    uint32_t ticks;               /* of this phase, with the present one */
    int32_t scores[PF_SEATS];     /* the game adds to them; each countdown clears them */
    int32_t bot_scores[PF_SEATS]; /* the part of each that its present player did not make */
    int32_t own_scores[PF_SEATS]; /* the other part, as the last round ended */
    uint32_t last_tick;           /* of this phase, if it has been cut short; or else 0 */
    uint32_t attract;             /* 1 while there is no player */
    uint32_t warming_up;          /* 1 while the first visitor tries the controls */
};

/* The nearest whole number of ticks, and at least 1 for any time over 0. */
uint32_t pf_ticks(double seconds, double tick_rate);

/* Reads countdown-seconds, round-seconds, results-seconds, idle-seconds and warm-up-seconds. */
struct pf_round_times pf_option_round_times(const struct pf_host *host);

/* The same in ticks, for all seats. `fresh_seconds` gives `fresh_ticks`. */
struct pf_round_rules pf_round_rules_of(const struct pf_round_times *times, double fresh_seconds,
                                        double tick_rate);

/*
 * Call it in each tick, after pf_seats_tick. Returns a bit, 1 << phase, for each phase that began.
 * When play begins it adds `round-start`, with the round's number. When play ends it adds a `score`
 * for each seat, then `round-end` with the winner and the highest score.
 */
uint32_t pf_round_tick(struct pf_round *round, const struct pf_round_rules *rules,
                       const struct pf_seats *seats, struct pf_events *events);

/* How many ticks of this phase follow the present one. */
uint32_t pf_round_ticks_left(const struct pf_round *round, const struct pf_round_rules *rules);

/* Lets no more than `ticks` of this phase follow, as when a race has its winner. */
void pf_round_cut(struct pf_round *round, const struct pf_round_rules *rules, uint32_t ticks);

/* The seat with the highest score, or PF_NO_PLAYER if that is shared. */
int32_t pf_round_leader(const struct pf_round *round);

/* How many seats have a higher score than this one. */
uint32_t pf_round_rank(const struct pf_round *round, uint32_t seat);

/* For restore: whether it is safe to go on from these bytes. */
bool pf_round_valid(const struct pf_round *round);

#ifdef __cplusplus
}
#endif

#endif
