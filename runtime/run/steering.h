/* Which of the profile's games is to be active. Any thread may ask; the main thread follows. */
#ifndef RUNTIME_STEERING_H
#define RUNTIME_STEERING_H

#include <playfield/control.h>

#include "profile/profile.h"
#include "run/clock.h"

enum { STEERING_RETRY_SECONDS = 5 };

struct listed_game {
    char name[PF_NAME_BYTES];
    int64_t aside_until_ns;
    bool is_left_out;
};

/* In the profile's order. */
struct game_list {
    struct listed_game games[PROFILE_MAX_INSTANCES];
    size_t count;
};

struct steering {
    struct run_clock *clock;
    atomic_bool has_news;
    int bell;                     /* rung with it */
    atomic_int_fast64_t retry_ns; /* PF_NEVER, unless it is stuck */
    pthread_mutex_t lock;
    struct game_list list;
    char chosen[PF_NAME_BYTES];
};

void steering_init(struct steering *steering, struct run_clock *clock);
void steering_finish(struct steering *steering);

void steering_ring(struct steering *steering);

/* Whether it was rung since the last time, or it is time to try again. */
bool steering_take_news(struct steering *steering);

/* It is stuck while the chosen game cannot be made, and no other can stand in. */
void steering_set_stuck(struct steering *steering, bool is_stuck);

static inline bool steering_is_stuck(const struct steering *steering) {
    return atomic_load(&steering->retry_ns) != PF_NEVER;
}

/* Games that were set aside stay so. If the chosen one is not among them, the first is chosen. */
void steering_set_games(struct steering *steering, const struct game_list *list);
struct game_list steering_get_games(struct steering *steering);
size_t steering_count_games(struct steering *steering);

/* That game, or the next that can run. False if the list has games, but not this one. */
bool steering_choose(struct steering *steering, const char *name);
void steering_get_chosen(struct steering *steering, char name[PF_NAME_BYTES]);

/* Passes over a game for a while, and logs that. False if there is no other to take its place. */
bool steering_set_aside(struct steering *steering, const char *name);

/* Gives that game another chance, or with NULL, all. */
void steering_pardon(struct steering *steering, const char *name);

static inline bool steering_is_aside(struct steering *steering, const struct listed_game *game) {
    return game->aside_until_ns > clock_now(steering->clock);
}

#endif
