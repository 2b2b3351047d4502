/*
 * Finds the coins that an installer lays on marks. They come one at a time, so which coin belongs
 * to which mark is known however the camera is mirrored or turned.
 */
#ifndef OBSTACLES_COINS_H
#define OBSTACLES_COINS_H

#include "detector.h"

enum { MOST_COINS = 25 };

enum coins_finding {
    COINS_NO_NEWS,
    COINS_NONE,      /* nothing new lies on the table */
    COINS_TOO_LARGE, /* what is new is no coin, or it covers one: most often a hand */
    COINS_AT_EDGE,   /* the frame's edge cuts it */
    COINS_EXTRA,     /* `number` too many */
    COINS_LOST,      /* the earlier coin `number` has gone */
    COINS_FOUND,     /* the coin `number` */
};

struct coins_news {
    enum coins_finding finding;
    uint32_t number;
};

struct coin {
    struct pf_vector center; /* in 0..1 of the frame */
    double reach_pixels;     /* so far it may be nudged */
};

/* Starts as zeros. */
struct coins {
    struct coin known[MOST_COINS];
    uint32_t count; /* with the wanted one */
    uint32_t wanted;
    bool is_looking;

    /* What the frames have shown since `since_ns`, with nothing moving. */
    struct coins_news steady;
    int64_t since_ns;
    uint32_t frames;
    struct pf_vector sums[MOST_COINS];
    struct coins_news told;
};

/* Looks for one of `count` coins, while the others must stay. */
void coins_want(struct coins *coins, uint32_t wanted, uint32_t count);

/* Tells each finding once. With COINS_FOUND all the coins are measured anew, and the looking ends.
 */
struct coins_news coins_look(struct coins *coins, const struct camera_view *view, int64_t time_ns);

#endif
