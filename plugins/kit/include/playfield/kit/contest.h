/*
 * All the manners of a game for four seats in which the highest score wins: pads, seats, sides,
 * rounds and records, with their options, texts and screens. `playfield new game` writes one.
 *
 *     options  PF_CONTEST_OPTIONS("60")
 *     create   pf_contest_rules_read, pf_contest_init
 *     receive  pf_pads_receive(&contest->pads, message)
 *     tick     pf_contest_tick; the game adds to contest->round.scores; pf_contest_save_records
 *     draw     pf_draw_contest
 *     restore  pf_contest_valid
 *
 * A game of another kind takes the parts that it needs from their own headers.
 */
#ifndef PLAYFIELD_KIT_CONTEST_H
#define PLAYFIELD_KIT_CONTEST_H

#include <playfield/kit/screens.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The longest that each text of the screens may be. */
#define PF_SHOWN_TEXT_BYTES 120

#define PF_TEXT_OPTION(name, fallback, help)                                                       \
    { (name), PF_OPTION_TEXT, 0, (fallback), 0, 0, NULL, (help) }
#define PF_SECONDS_OPTION(name, fallback, minimum, help)                                           \
    { (name), PF_OPTION_NUMBER, 0, (fallback), (minimum), 86400, NULL, (help) }

/* For a game's table of options, given the default of round-seconds as text. */
#define PF_CONTEST_OPTIONS(round_seconds)                                                          \
    {"bots", PF_OPTION_INT, 0, "4", 0, PF_SEATS, NULL, "How many empty seats get a bot."},         \
        PF_SIDES_OPTION,                                                                           \
        PF_SECONDS_OPTION("round-seconds", round_seconds, 0.1, "How long a round lasts."),         \
        PF_SECONDS_OPTION("countdown-seconds", "3", 0, "Before each round."),                      \
        PF_SECONDS_OPTION("results-seconds", "8", 0, "How long the results stay."),                \
        PF_SECONDS_OPTION("idle-seconds", "30", 0, "Until an idle player leaves; 0 is never."),    \
        PF_SECONDS_OPTION("warm-up-seconds", "5", 0,                                               \
                          "Before a late first visitor's new round; with 0 the old goes on."),     \
        PF_TEXT_OPTION("join-text", "PRESS ANY BUTTON TO PLAY",                                    \
                       "Shown while a seat has no player."),                                       \
        PF_TEXT_OPTION("go-text", "GO!", "Shown as a round begins."),                              \
        PF_TEXT_OPTION("winner-text", "{name} WINS",                                               \
                       "Heads the results; {name} becomes the winner's."),                         \
        PF_TEXT_OPTION("tie-text", "A TIE", "Heads them when the highest score is shared."),       \
        PF_TEXT_OPTION("next-round-text", "NEXT ROUND", "Under the results."),                     \
        PF_TEXT_OPTION("best-scores-text", "BEST SCORES", "Heads the saved best scores."),         \
        PF_TEXT_OPTION("new-best-text", "NEW RECORD!",                                             \
                       "Under them, when a player has just got in."),                              \
        PF_TEXT_OPTION("name-0", "CYAN", "The name of seat 0."),                                   \
        PF_TEXT_OPTION("name-1", "ORANGE", "The name of seat 1."),                                 \
        PF_TEXT_OPTION("name-2", "MAGENTA", "The name of seat 2."),                                \
        PF_TEXT_OPTION("name-3", "YELLOW", "The name of seat 3.")

/* What never changes. A game may alter it in create, such as the theme's colours or emblem. */
struct pf_contest_rules {
    struct pf_vector table_mm;
    double tick_rate;
    struct pf_round_rules round;
    struct pf_seat_rules seats;
    uint32_t sides[PF_SEATS]; /* enum pf_side */
    struct pf_theme theme;    /* its seats' colours stay distinct for colour-blind players */
    char records_name[32];    /* of the saved state; each length of round has its own */
};

/* Keep it in the game's state. It has no pointers or padding. */
struct pf_contest {
    struct pf_pads pads;
    struct pf_seats seats;
    struct pf_round round;
    struct pf_records records;
    uint32_t records_changed; /* 1 if the last tick did that */
    uint32_t padding;
};

/* In create. False after rejecting each mistake. */
bool pf_contest_rules_read(struct pf_contest_rules *rules, const struct pf_host *host);

/* In create. It loads the records, and leaves nothing to free. */
void pf_contest_init(struct pf_contest *contest, const struct pf_contest_rules *rules,
                     const struct pf_host *host);

/*
 * Call it first in each tick. It gives each seat's controls, with the stick turned by its side, and
 * adds the standard events. Returns a bit, 1 << phase, for each phase that began.
 */
uint32_t pf_contest_tick(struct pf_contest *contest, const struct pf_contest_rules *rules,
                         struct pf_controls controls[PF_SEATS], struct pf_events *events);

/* Call it after each tick. It saves them if they have changed. */
void pf_contest_save_records(const struct pf_contest *contest, const struct pf_contest_rules *rules,
                             const struct pf_host *host);

/* For restore: whether it is safe to go on from these bytes. */
bool pf_contest_valid(const struct pf_contest *contest);

/*
 * Adds the countdown, the clock, the join prompt or the results to the overlay of a scene that
 * shows the table in millimetres. They face each side that has a player, or else the onlookers.
 * The seats' scores during play are the game's to draw.
 */
void pf_draw_contest(struct pf_canvas *canvas, const struct pf_contest *contest,
                     const struct pf_contest_rules *rules, double blend);

#ifdef __cplusplus
}
#endif

#endif
