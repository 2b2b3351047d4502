#include "visits.h"

#include <string.h>

enum { SEATS = 64 };

/* A round of the bots that ends this soon after a visitor came was only their warm-up. */
static const int64_t LONGEST_WARM_UP_NS = 15 * PF_SECOND;
static const int64_t LONGEST_COUNTDOWN_NS = 60 * PF_SECOND;

/* The first play counts at once, so that it is not lost if the game is ended under the visitor. */
static struct score hear_join(struct visits *visits, uint64_t seat, int64_t time_ns) {
    if (visits->seated & seat) {
        /* Only a game that was made anew gives a seat away twice. */
        *visits = (struct visits){0};
    }
    const bool is_first = visits->seated == 0;
    if (is_first) {
        visits->arrived_ns = time_ns;
        visits->is_paid = true;
        visits->may_warm_up = visits->is_in_round;
    }
    visits->seated |= seat;
    visits->fresh |= visits->is_in_round ? 0 : seat;
    visits->joined_ns = time_ns;
    return (struct score){.plays = is_first, .players = 1};
}

/* A game that is ended sends no `leave`, so its next first round clears the old seats. */
static void hear_start(struct visits *visits, float number, int64_t time_ns) {
    if (number == 1) {
        const bool is_recent = time_ns - visits->joined_ns <= LONGEST_COUNTDOWN_NS;
        visits->seated &= is_recent ? visits->fresh : 0;
    }
    visits->fresh = 0;
    visits->may_warm_up = false;
    visits->is_in_round = true;
}

/* A visitor who walks away keeps the seat for a while, so later rounds count only at their end. */
static struct score hear_end(struct visits *visits, int64_t time_ns) {
    const struct score score = {.plays = visits->seated != 0 && !visits->is_paid};
    visits->is_paid = visits->may_warm_up && time_ns - visits->arrived_ns <= LONGEST_WARM_UP_NS;
    visits->fresh = 0;
    visits->may_warm_up = false;
    visits->is_in_round = false;
    return score;
}

struct score visits_hear(struct visits *visits, const struct pf_event *event, int64_t time_ns) {
    const bool has_seat = event->player >= 0 && event->player < SEATS;
    const uint64_t seat = has_seat ? UINT64_C(1) << event->player : 0;
    if (has_seat && strcmp(event->kind, "join") == 0) {
        return hear_join(visits, seat, time_ns);
    }
    if (strcmp(event->kind, "round-end") == 0) {
        return hear_end(visits, time_ns);
    }
    if (strcmp(event->kind, "round-start") == 0) {
        hear_start(visits, event->value, time_ns);
    } else if (strcmp(event->kind, "leave") == 0) {
        visits->seated &= ~seat;
    }
    return (struct score){0};
}
