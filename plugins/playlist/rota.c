#include "rota.h"

#include <playfield/plugin.h>

#include <string.h>

/* A game that has not come by then is left out or set aside. */
static const int64_t patience_ns = PF_SECOND;
/* Then it is tried again, since a reload may have brought it back. */
static const int64_t missing_ns = 3600 * PF_SECOND;
/* For the players to read their results. */
static const int64_t results_ns = 6 * PF_SECOND;

enum { MOST_SEATS = 32 };

void rota_init(struct rota *rota, const struct rota_rules *rules) {
    *rota = (struct rota){
        .rules = *rules,
        .show = SHOW_NONE,
        .asked = SHOW_NONE,
        .sign_ns = INT64_MIN,
        .menu_due_ns = INT64_MAX,
    };
}

static uint32_t game_of(const struct rota *rota, uint32_t show) {
    return show < MOST_TURNS ? rota->rules.games[show] : show;
}

static bool is_missing(const struct rota *rota, uint32_t show, int64_t now_ns) {
    return now_ns < rota->missing_until_ns[game_of(rota, show)];
}

static bool menu_works(const struct rota *rota, int64_t now_ns) {
    return rota->rules.has_menu && !is_missing(rota, SHOW_MENU, now_ns);
}

static int64_t turn_of(const struct rota *rota, uint32_t show) {
    if (show == SHOW_MENU) {
        return rota->rules.menu_ns > 0 ? rota->rules.menu_ns : rota->rules.linger_ns;
    }
    return rota->rules.turn_ns[show < rota->rules.count ? show : 0];
}

static void start_turn(struct rota *rota, uint32_t show, int64_t now_ns) {
    rota->show = show;
    rota->asked = SHOW_NONE;
    rota->turn_end_ns = now_ns + turn_of(rota, show);
    rota->players = 0;
    rota->was_played = false;
    rota->is_edited = false;
    rota->menu_wanted = false;
    rota->menu_due_ns = INT64_MAX;
}

static void give_up_asking(struct rota *rota, int64_t now_ns) {
    rota->missing_until_ns[game_of(rota, rota->asked)] = now_ns + missing_ns;
    rota->asked = SHOW_NONE;
}

void rota_begin(struct rota *rota, uint32_t show, int64_t now_ns) {
    const uint32_t count = rota->rules.count;
    if (rota->asked == SHOW_NONE) {
        rota->next_place = show < count ? (show + 1) % count : rota->next_place;
    } else if (game_of(rota, rota->asked) == show) {
        show = rota->asked;
    } else {
        /* A stand-in does not move the place in the list, unless its own turn is the next. */
        give_up_asking(rota, now_ns);
        if (game_of(rota, rota->next_place) == show) {
            rota->next_place = (rota->next_place + 1) % count;
        }
    }
    if (show <= SHOW_MENU) {
        rota->missing_until_ns[game_of(rota, show)] = 0;
    }
    start_turn(rota, show, now_ns);
}

void rota_notice_visitor(struct rota *rota, int64_t now_ns) {
    rota->sign_ns = now_ns;
}

static void unseat(struct rota *rota, uint32_t seat_bit, int64_t now_ns) {
    rota->players &= ~seat_bit;
    rota->was_played = true;
    if (rota->wanting_seats == seat_bit) {
        rota->menu_wanted = false;
    }
    rota->wanting_seats &= ~seat_bit;
    rota_notice_visitor(rota, now_ns);
}

void rota_hear(struct rota *rota, const char *kind, int32_t player, int64_t now_ns) {
    const uint32_t seat_bit = player >= 0 && player < MOST_SEATS ? 1U << player : 0;
    if (strcmp(kind, "join") == 0) {
        rota->players |= seat_bit;
        rota->was_played = true;
        rota_notice_visitor(rota, now_ns);
    } else if (strcmp(kind, "leave") == 0) {
        unseat(rota, seat_bit, now_ns);
    } else if (strcmp(kind, "editor-open") == 0 || strcmp(kind, "editor-close") == 0) {
        rota->is_edited = strcmp(kind, "editor-open") == 0;
        rota_notice_visitor(rota, now_ns);
    } else if (strcmp(kind, "browse") == 0 || strcmp(kind, "choose") == 0) {
        rota_notice_visitor(rota, now_ns);
    } else if (strcmp(kind, "round-end") == 0 && rota->menu_wanted) {
        rota->menu_wanted = false;
        rota->menu_due_ns = now_ns + results_ns;
    }
}

void rota_want_menu(struct rota *rota, uint32_t seats, int64_t now_ns) {
    if (rota->show == SHOW_MENU || rota->is_edited || !menu_works(rota, now_ns)) {
        return;
    }
    /* A key has no seat, so it speaks for a lone player. */
    const uint32_t others = rota->players & (seats ? ~seats : rota->players - 1);
    if (others == 0) {
        rota->menu_due_ns = now_ns;
    } else {
        rota->menu_wanted = true;
        rota->wanting_seats = seats;
    }
}

bool rota_has_visitor(const struct rota *rota, int64_t now_ns) {
    /* A game that was restarted never says that its players left. */
    const bool is_seated = rota->players != 0 || rota->is_edited;
    return rota->sign_ns > now_ns - rota->rules.linger_ns ||
           (is_seated && rota->sign_ns > now_ns - rota->rules.absent_ns);
}

static uint32_t take_next_place(struct rota *rota, int64_t now_ns) {
    for (uint32_t tries = 0; tries < rota->rules.count; tries++) {
        const uint32_t place = rota->next_place;
        rota->next_place = (place + 1) % rota->rules.count;
        if (!is_missing(rota, place, now_ns)) {
            return place;
        }
    }
    return SHOW_NONE;
}

static uint32_t show_due(struct rota *rota, int64_t now_ns) {
    const bool may_go_to_menu = menu_works(rota, now_ns) && rota->show != SHOW_MENU;
    if (may_go_to_menu && now_ns >= rota->menu_due_ns) {
        return SHOW_MENU;
    }
    if (rota_has_visitor(rota, now_ns)) {
        return SHOW_NONE;
    }
    if (may_go_to_menu && rota->was_played) {
        return SHOW_MENU;
    }
    if (now_ns < rota->turn_end_ns) {
        return SHOW_NONE;
    }
    return may_go_to_menu && rota->rules.menu_ns > 0 ? SHOW_MENU : take_next_place(rota, now_ns);
}

uint32_t rota_step(struct rota *rota, int64_t now_ns) {
    if (rota->asked != SHOW_NONE && now_ns - rota->asked_ns >= patience_ns) {
        give_up_asking(rota, now_ns);
    }
    if (rota->asked != SHOW_NONE || rota->show == SHOW_NONE) {
        return SHOW_NONE;
    }
    const uint32_t show = show_due(rota, now_ns);
    if (show == SHOW_NONE) {
        return SHOW_NONE;
    }
    if (game_of(rota, show) == game_of(rota, rota->show)) {
        start_turn(rota, show, now_ns);
        return SHOW_NONE;
    }
    rota->asked = show;
    rota->asked_ns = now_ns;
    return show;
}
