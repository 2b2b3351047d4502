/*
 * The screens that every game has: the invitation, the clock, the countdown, results and best
 * scores. Each is drawn upright about its brush's (0, 0), in millimetres of a table a metre long.
 * The first functions give brushes that face a side of the table. <playfield/kit/contest.h> draws
 * the right one at the right time.
 *
 * A `cycle` runs from 0 to 1 again and again. Let it take a second or more.
 */
#ifndef PLAYFIELD_KIT_SCREENS_H
#define PLAYFIELD_KIT_SCREENS_H

#include <playfield/kit/records.h>
#include <playfield/kit/sides.h>
#include <playfield/kit/sprites.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PF_GO_SECONDS 0.9
#define PF_PANEL_HEIGHT_MM 236.0
#define PF_BEST_SCORES_WIDTH_MM 220.0

/* A game's colours, as 0xRRGGBB, and its words. No text is NULL; an empty one is left out. */
struct pf_theme {
    uint32_t seats[PF_SEATS];
    uint32_t accent;
    uint32_t good; /* for "go" and a new record */
    const char *names[PF_SEATS];
    const char *join;        /* in the join prompt */
    const char *go;          /* after the countdown */
    const char *winner;      /* heads the results; {name} stands for the winner's */
    const char *tie;         /* in its place */
    const char *next_round;  /* under the results, beside a bar that runs out */
    const char *best_scores; /* heads the records */
    const char *new_best;    /* under them, when a player has just got in */
    /* Optional: draws a seat's vehicle or figure, whose radius is the pose's size. */
    void (*emblem)(const struct pf_brush *brush, uint32_t seat, struct pf_placing pose);
    /* Optional: writes a score or a record, if it is not a plain number. */
    void (*write_value)(int32_t value, char *text, size_t capacity);
};

/* A part of the table as one side sees it. The brush's (0, 0) is its middle. */
struct pf_area {
    struct pf_brush brush;
    struct pf_vector size;
};

/* `sides` has a bit, 1 << side, for each side that gets a part. The parts do not overlap. */
struct pf_area pf_side_area(const struct pf_brush *table, struct pf_vector table_size,
                            uint32_t sides, uint32_t side);
/* Where onlookers stand, as such bits: the one side that all seats have, or the two long ones. */
uint32_t pf_audience_sides(const uint32_t seat_sides[PF_SEATS], struct pf_vector table_size);
/* Where players stand; 0 if there are none. */
uint32_t pf_player_sides(const uint32_t seat_sides[PF_SEATS], const struct pf_seats *seats);

/* A dark plate with a lit edge, to carry text. */
void pf_draw_panel(const struct pf_brush *brush, struct pf_vector size, struct pf_color color);

/* A gamepad as wide as the pose's size, which shows how it is used. */
enum pf_pad_hint { PF_HINT_BUTTON, PF_HINT_STICK };
void pf_draw_pad(const struct pf_brush *brush, struct pf_placing pose, struct pf_color color,
                 enum pf_pad_hint hint, double cycle);
/* That pad and a line of text, on a plate 30 high and at most `most_width` wide. */
void pf_draw_hint(const struct pf_brush *brush, struct pf_label label, enum pf_pad_hint hint,
                  double cycle, const char *text);
void pf_draw_join_prompt(const struct pf_brush *brush, const struct pf_theme *theme,
                         double most_width, double cycle);

/* Minutes and seconds over a bar, 90 by 40. It beats in the last ten seconds. */
void pf_draw_clock(const struct pf_brush *brush, const struct pf_theme *theme, double seconds_left,
                   double whole_seconds);
/* A dial 150 wide; and what follows it, which has faded after PF_GO_SECONDS of play. */
void pf_draw_countdown(const struct pf_brush *brush, const struct pf_theme *theme,
                       double seconds_left);
void pf_draw_go(const struct pf_brush *brush, const struct pf_theme *theme, double seconds);

/* A panel whose rows come in during its first seconds. */
void pf_draw_best_scores(const struct pf_brush *brush, const struct pf_theme *theme,
                         const struct pf_records *records, double seconds);
/*
 * Fills an area with the results and any best scores: side by side if it is wide, or else one after
 * the other. `records` may be NULL.
 */
void pf_draw_round_end(const struct pf_area *area, const struct pf_theme *theme,
                       const struct pf_round *round, const struct pf_records *records,
                       double seconds, double seconds_left);

#define PF_MOST_STANDINGS 8

/* A line of a race's results. */
struct pf_standing {
    const char *name;
    uint32_t color;  /* 0xRRGGBB */
    uint32_t emblem; /* what the theme's `emblem` gets as the seat */
    char result[16]; /* such as the race's time */
    char detail[16]; /* such as the best lap's */
    bool is_player;
};

/* The winner first. The headings stand over the results and the details. */
struct pf_standings {
    const char *result_heading;
    const char *detail_heading;
    uint32_t count;
    bool is_tie;
    struct pf_standing rows[PF_MOST_STANDINGS];
};

/* As pf_draw_round_end, for a race. */
void pf_draw_race_end(const struct pf_area *area, const struct pf_theme *theme,
                      const struct pf_standings *standings, const struct pf_records *records,
                      double seconds, double seconds_left);

#ifdef __cplusplus
}
#endif

#endif
