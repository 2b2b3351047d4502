/* The climber's whole state, and the rules that move it on. It has one seat, seat 0. */
#ifndef CLIMBER_GAME_H
#define CLIMBER_GAME_H

#include "bot.h"
#include "editor.h"
#include "figure.h"
#include "picker.h"
#include "resting.h"

#include <playfield/kit/records.h>

enum { RECENT_EFFECTS = 16, ANY_WALL = WALLS };

/* The kit's round runs only in the first. */
enum stage { STAGE_ROUND, STAGE_PICK, STAGE_EDIT, STAGES };
enum grab_mode { GRAB_AUTO, GRAB_GLOVES, GRAB_REST };

enum effect_kind {
    EFFECT_GRAB,
    EFFECT_RELEASE,
    EFFECT_SLIP,
    EFFECT_LEAP,
    EFFECT_FALL,
    EFFECT_LAND,
    EFFECT_WIN,
    EFFECT_JOIN,
    EFFECT_PICK,
    EFFECT_EDIT, /* any change or press in the editor */
    EFFECT_KINDS,
};

/* For the picture and the sound. */
struct effect {
    struct pf_vector position; /* on the wall */
    uint64_t tick;
    uint32_t kind;
    uint32_t hand;
};

struct settings {
    struct wall walls[KEPT_WALLS];
    struct pf_records records[KEPT_WALLS];
    struct pf_round_rules round_rules;
    struct pf_seat_rules seat_rules;
    uint64_t seed;
    double tick_seconds;
    double aspect;       /* the screen's width over its height */
    double frame_aspect; /* the same, of the frame that the hands are in */
    uint32_t only_wall;  /* or ANY_WALL, to let the player pick */
    enum grab_mode grab;
    bool scales_reach;
    bool starts_in_editor;
    char editor_key[16];
};

/* One attempt at a wall. */
struct climb {
    double highest;       /* that the body has been, over its standing height */
    uint64_t topped_tick; /* or 0 */
    uint32_t ticks;       /* of play; they stop at the top */
    uint32_t falls;
    uint32_t grabs;
    uint32_t by_player; /* 1 if no bot had a hand in it */
};

/* What a glove was last told. */
struct buzzing {
    uint64_t tick;
    uint64_t motors; /* how many run */
};

struct state {
    uint64_t tick; /* from 1 */
    struct pf_random random;
    struct player player;
    struct body body;
    struct figure figure;
    struct resting resting[HANDS];
    struct bot bot;
    struct climb climb;
    struct picker picker;
    struct editor editor;
    struct view view; /* follows the body */
    struct view last_view;
    struct pf_seats seats;
    struct effect effects[RECENT_EFFECTS]; /* number n is at n % RECENT_EFFECTS */
    uint64_t effect_count;
    uint64_t stage_tick; /* at which the stage began, or the editor was last used */
    struct buzzing buzzing[HANDS];
    struct wall walls[WALLS];
    struct route route;                    /* up the present wall */
    struct pf_records records[KEPT_WALLS]; /* hundredths of a second */
    struct pf_round round;
    uint32_t stage;
    uint32_t wall;
    uint32_t editor_key_down;
    uint32_t editor_asked;                 /* since the last tick */
    struct pf_vector active_points[HANDS]; /* where the player's hands were at their last move */
};

struct game {
    struct settings settings;
    struct state state;
    /* Of the last tick alone. */
    struct pf_events events;
    struct pf_haptic haptics[HANDS];
    uint32_t haptic_count;
    uint32_t records_to_save; /* a bit, 1 << wall, for each */
    uint32_t walls_to_save;
};

void game_init(struct game *game, const struct settings *settings);
void game_tick(struct game *game);
void game_receive_keys(struct game *game, const struct pf_message *message);

/* climb.c: puts the climber at the foot of the present wall; and moves it for one tick. */
void climb_begin(struct game *game);
void climb_tick(struct game *game);
void game_add_effect(struct game *game, enum effect_kind kind, uint32_t hand);

/* save.c */
uint64_t game_save(const struct game *game, void *data, uint64_t capacity);
bool game_restore(struct game *game, const void *data, uint64_t bytes);

/* haptics.c: fills `haptics`, at the end of a tick. */
void haptics_tick(struct game *game);

static inline const struct wall *game_wall(const struct game *game) {
    return &game->state.walls[game->state.wall];
}

static inline bool game_has_player(const struct game *game) {
    return game->state.seats.drivers[0] == PF_DRIVER_PLAYER;
}

static inline bool game_playing(const struct game *game) {
    const struct state *state = &game->state;
    return state->stage == STAGE_ROUND && state->round.phase == PF_PHASE_PLAY &&
           state->climb.topped_tick == 0;
}

/* If not, this hand grabs a hold by resting on it. */
static inline bool game_uses_glove(const struct game *game, uint32_t hand) {
    const enum grab_mode grab = game->settings.grab;
    return grab == GRAB_GLOVES ||
           (grab == GRAB_AUTO && player_has_glove(&game->state.player, hand));
}

/* For the hints: a fist that is held on a hold also rests there. */
static inline bool game_uses_gloves(const struct game *game) {
    return game_uses_glove(game, HAND_LEFT) || game_uses_glove(game, HAND_RIGHT);
}

static inline double game_seconds_since(const struct game *game, uint64_t tick) {
    return (double)(game->state.tick - tick) * game->settings.tick_seconds;
}

#endif
