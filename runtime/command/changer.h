/* Builds the next graph of a run: for a switch of games, a rest, or an order from playfield ctl. */
#ifndef RUNTIME_CHANGER_H
#define RUNTIME_CHANGER_H

#include "command/plan.h"
#include "run/schedule.h"

enum order_kind {
    ORDER_FOLLOW, /* only what the steering asks for */
    ORDER_SWITCH, /* `texts` has the game's name */
    ORDER_SET,    /* `texts` are assignments */
    ORDER_RELOAD,
    ORDER_SCREENSHOT, /* `texts` has a file for a recorder to write; or none, to make it do so */
};

enum order_state { ORDER_WAITING, ORDER_TAKEN, ORDER_DONE, ORDER_REFUSED };

struct order {
    enum order_kind kind;
    struct words texts;
    const char *folder; /* which relative paths start from */
    enum order_state state;
    char *mistakes; /* of a refused one, to be freed */
};

struct changer {
    struct director director; /* first, so that it leads here */
    struct plan *plan;
    const struct arguments *arguments;
    struct layout *draft;
    struct settings old_settings;
    struct order *taken;
    char *screenshot; /* or NULL */

    pthread_mutex_t lock; /* for this, and each order's state: */
    pthread_cond_t changed;
    struct order *waiting;
};

void changer_init(struct changer *changer, struct plan *plan, const struct arguments *arguments);
void changer_finish(struct changer *changer);

/*
 * From one other thread: waits until the order is done or refused. It is still ORDER_WAITING if the
 * run ends first, or if the main thread does not take it in good time.
 */
void changer_give(struct changer *changer, struct order *order);

#endif
