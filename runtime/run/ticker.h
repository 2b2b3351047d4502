/* Drives the active game in ticks and frames, for either clock. With no game it only counts. */
#ifndef RUNTIME_TICKER_H
#define RUNTIME_TICKER_H

#include "plugin/saving.h"
#include "run/instance.h"

struct ticker {
    struct commons *commons;
    struct instance *game;
    struct replay *replay; /* or NULL */
    int64_t start_ns;
    int64_t end_ns; /* ticks and frames come before it */
    double tick_rate;
    double frame_rate;
    uint64_t earlier_hash; /* of the games before this one */
    int64_t next_tick;
    int64_t next_frame;
    atomic_uint_fast64_t ticks;
    atomic_uint_fast64_t ticks_lost;
    atomic_uint_fast64_t hash; /* of the game's events, and of its state after each tick */
    struct game_state state;
};

void ticker_init(struct ticker *ticker, struct commons *commons, int64_t end_ns);
void ticker_finish(struct ticker *ticker);

/* On the main thread, while no tick runs: takes the graph's game, or none, and the rates. */
void ticker_take(struct ticker *ticker, struct instance *game);

/* After that: the next tick is the first after `time_ns`, and none before it counts as lost. */
void ticker_resume(struct ticker *ticker, int64_t time_ns);

/* When the next tick or frame is due. */
int64_t ticker_next_ns(const struct ticker *ticker);

/* Runs the ticks that are due, but none that is over 250 ms late; then draws, if that is due. */
void ticker_advance(struct ticker *ticker, int64_t now_ns);

#endif
