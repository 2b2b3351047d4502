/* Decides which game comes next, and when. It knows neither the host nor any stream. */
#ifndef PLAYLIST_ROTA_H
#define PLAYLIST_ROTA_H

#include <stdbool.h>
#include <stdint.h>

/* A show is a place in the list of games, from 0, or one of these. */
enum { MOST_TURNS = 64, SHOW_MENU = MOST_TURNS, SHOW_UNLISTED, SHOW_NONE };

struct rota_rules {
    uint32_t count;
    uint32_t games[MOST_TURNS]; /* for each place, the first place that has the same game */
    int64_t turn_ns[MOST_TURNS];
    bool has_menu;
    int64_t menu_ns; /* 0: it does not come between the games */
    int64_t linger_ns;
    int64_t absent_ns;
};

struct rota {
    struct rota_rules rules;
    uint32_t show;
    uint32_t next_place;
    uint32_t asked; /* the show that has yet to come, or SHOW_NONE */
    int64_t asked_ns;
    int64_t turn_end_ns;
    int64_t sign_ns;  /* when a visitor last did something, or INT64_MIN */
    uint32_t players; /* a bit for each seat */
    bool was_played;
    bool is_edited;
    bool menu_wanted;                        /* once this round is over */
    uint32_t wanting_seats;                  /* who asked for that */
    int64_t menu_due_ns;                     /* or INT64_MAX */
    int64_t missing_until_ns[SHOW_MENU + 1]; /* of a game that was asked for in vain */
};

void rota_init(struct rota *rota, const struct rota_rules *rules);

/* Another game has become the active one, at whoever's request. Give its first place. */
void rota_begin(struct rota *rota, uint32_t show, int64_t now_ns);

/* An event of the active game. */
void rota_hear(struct rota *rota, const char *kind, int32_t player, int64_t now_ns);

/* Somebody touched a control. */
void rota_notice_visitor(struct rota *rota, int64_t now_ns);

/* `seats` has a bit for each pad that asks, and is 0 for the keyboard. */
void rota_want_menu(struct rota *rota, uint32_t seats, int64_t now_ns);

/* The show to switch to now, or SHOW_NONE. */
uint32_t rota_step(struct rota *rota, int64_t now_ns);

bool rota_has_visitor(const struct rota *rota, int64_t now_ns);

#endif
