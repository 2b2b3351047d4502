/*
 * One instance from create to destroy, in a check's child. It has the runtime's own host, made-up
 * input and a reader on each output. A breach of the ABI concludes the trial on the spot.
 */
#ifndef VALIDATE_LIFE_H
#define VALIDATE_LIFE_H

#include "feed.h"
#include "plugin/saving.h"
#include "trial.h"

enum { TICK_RATE = 120, TICKS_A_FRAME = 4 };

/* All zero is an ordinary life on the virtual clock. */
struct life_plan {
    size_t lane;
    uint64_t seed;
    bool is_on_real_clock;
    bool is_unheard; /* nothing reads its outputs */
    bool is_undrawn;
    bool checks_draw;         /* against the saved state */
    bool forgives_messages;   /* that are refused or too many */
    uint8_t garbage;          /* for the stack and for save's buffer */
    struct assignment option; /* over those of --set, if it has a key */
};

struct life {
    struct commons commons; /* first, so that an instance leads here */
    struct trial *trial;
    struct life_plan plan;
    struct lane *lane;
    struct mistakes mistakes;
    struct profile profile;
    struct instance *instance;
    struct pf_host plain_host; /* the runtime's functions, before scrutiny_begin */
    struct pf_control control;
    struct feed feed;
    struct inbox reader;
    struct game_state state;

    pthread_t own_thread;
    int64_t began_wall_ns;
    int64_t next_tick;
    int64_t next_round;         /* of the feed */
    uint64_t heard;             /* a digest of what the reader has got */
    atomic_int_fast64_t end_ns; /* on the real clock, it is stopping from then on */
    atomic_bool is_ending;
    atomic_bool sends_from_threads;
    atomic_uint_fast64_t sent[MAX_PORTS];
};

struct life *life_create(struct trial *trial, const struct life_plan *plan);

/* Stops it first, if it has started. */
void life_destroy(struct life *life);

/* The plugin's create and start. They return NULL, or the reason that it gave. */
const char *life_make(struct life *life);
const char *life_start(struct life *life);

/* All three. If the plugin declines with a reason, that concludes the trial. */
struct life *life_begin(struct trial *trial, const struct life_plan *plan);

/* Runs what is due before `time_ns`. False if the life has ended early, as by quit. */
bool life_run_until(struct life *life, int64_t time_ns);

void life_stop(struct life *life);

/* A game's state, in life->state. Returns its digest. */
uint64_t life_save(struct life *life);
bool life_restore(struct life *life, const void *bytes, size_t count);

/* Puts the validator's checks between the plugin and its host. */
void scrutiny_begin(struct life *life);

#endif
