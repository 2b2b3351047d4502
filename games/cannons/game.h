/* The game's state and its parts. Nothing here calls the host. */
#ifndef CANNONS_GAME_H
#define CANNONS_GAME_H

#include "bot.h"
#include "field.h"
#include "ground.h"

#include <playfield/kit/records.h>

enum { MOST_LIVES = 9, RECENT_EFFECTS = 16 };

/* The real objects that have been registered. It is saved as far as it is used. */
struct registry {
    uint32_t count;
    uint32_t unused;
    struct solid solids[MOST_REGISTERED];
};

struct settings {
    double tick_rate;
    uint64_t seed;
    struct pf_round_times times;
    double shot_seconds;
    uint32_t bots;
    uint32_t skills[CANNONS];
    uint32_t lives[CANNONS];
    bool aiming_line;
    int32_t ids[ROLES];
    struct solid virtuals[SHAPES]; /* their sizes */
    struct spot starts[ROLE_REAL]; /* by role */
    uint32_t start_count;          /* from ROLE_CANNON on */
    bool on_table;                 /* the profile says where the centre marker is */
    struct spot center_on_table;   /* millimetres from the top left corner; clockwise */
    struct pf_vector table_mm;
    double outline_height;
    struct registry registry;
    struct pf_records records;
};

/* What is known of one of the seven markers. */
struct card {
    uint32_t copies; /* in the last message */
    uint32_t tracked;
    float corners[8];
    float pose[12];
    struct spot spot;
    struct spot rest;     /* where it was when it last moved */
    double height;        /* of a marker that registers */
    uint32_t placed;      /* 1 once it has had a spot */
    uint32_t lost_ticks;  /* since it was last in a message */
    uint32_t still_ticks; /* since it last moved */
    uint32_t unused;
};

struct sight {
    struct pf_lens lens;
    struct ground ground;
    struct card cards[ROLES];
    int64_t frame_ns;     /* of the last message */
    uint32_t fresh;       /* 1 if a message has come since the last tick */
    uint32_t quiet_ticks; /* since one did */
};

struct outline {
    uint32_t source;
    uint32_t count;
};

/* Their points follow one another. */
struct outlines {
    uint32_t count;
    uint32_t point_count;
    struct outline items[MOST_OUTLINES];
    float points[MOST_OUTLINE_POINTS][2];
};

enum stage { STAGE_NONE, STAGE_SIZING };

struct registration {
    uint32_t stage;    /* enum stage */
    uint32_t replaces; /* the index of the object under the marker, or MOST_REGISTERED */
    struct solid solid;
    struct pf_vector done_at[SHAPES];
    uint32_t done[SHAPES]; /* 1 while a marker stays where it was confirmed or dismissed */
    uint32_t pushed_ticks;
    uint32_t idle_ticks;
};

struct cannon {
    struct spot spot;
    double trim; /* how far the barrel is turned from the marker's top */
    uint32_t lives;
    uint32_t shots;        /* in this game */
    uint32_t bot_shots;    /* of those */
    uint32_t pushed_ticks; /* for which the stick has been held */
    uint64_t fired_tick;   /* 0: never */
    uint64_t hit_tick;
};

enum step { STEP_AIM, STEP_FLIGHT, STEP_AFTERMATH, STEPS };

struct turn {
    uint32_t seat;
    uint32_t step;  /* enum step */
    uint32_t ticks; /* of this step */
    uint32_t leg;   /* on which the shot is */
    double flown;
    struct path path; /* of the shot; while aiming, of the one that would be fired */
    struct plan plan;
};

enum effect_kind {
    EFFECT_FIRE,
    EFFECT_BOUNCE_REAL,
    EFFECT_BOUNCE_VIRTUAL,
    EFFECT_ARMED,
    EFFECT_HIT,
    EFFECT_WRECK,
    EFFECT_CLANK, /* a black shot on a cannon */
    EFFECT_FIZZLE,
    EFFECT_TURN,
    EFFECT_REGISTERED,
    EFFECT_REFUSED,
    EFFECT_KINDS,
};

/* Something to show and to sound. */
struct effect {
    uint64_t tick;
    uint32_t kind; /* enum effect_kind */
    uint32_t seat;
    struct pf_vector position;
    struct pf_vector direction;
};

/* What stands in the way of play, or else what to do next. prompts.c has their names. */
enum prompt {
    PROMPT_NONE,
    PROMPT_NO_CAMERA,
    PROMPT_LOST,
    PROMPT_DOUBLED,
    PROMPT_OVERLAP,
    PROMPT_ZERO_SIZE,
    PROMPT_ZERO_HEIGHT,
    PROMPT_FULL,
    PROMPT_NO_REAL,
    PROMPT_SIZE,
    PROMPT_TAKE_AWAY,
    PROMPTS,
};

struct notice {
    uint32_t prompt; /* enum prompt */
    uint32_t role;   /* of the marker that it is about */
    uint32_t holds;  /* 1 if the game waits for it */
    uint32_t marked; /* 1 if it is about `position` */
    struct pf_vector position;
};

/* No pointers and no padding: it is saved as it is. */
struct state {
    uint64_t tick;
    struct pf_random random;
    struct sight sight;
    struct registry registry;
    struct registration registration;
    struct outlines seen_outlines;
    struct outlines outlines; /* those that are in play */
    struct spot virtuals[SHAPES];
    struct cannon cannons[CANNONS];
    struct turn turn;
    struct notice notice;
    struct effect effects[RECENT_EFFECTS];
    uint64_t effect_count;
    struct pf_pads pads;
    struct pf_seats seats;
    struct pf_round round;
    struct pf_records records;
};

struct game {
    struct settings settings;
    struct pf_seat_rules seat_rules;
    struct pf_round_rules round_rules;
    struct state state;
    struct field field; /* follows from the state */
    /* Of the last tick. */
    struct pf_events events;
    bool records_changed;
    bool registry_changed;
};

static inline uint32_t game_ticks(const struct game *game, double seconds) {
    return pf_ticks(seconds, game->settings.tick_rate);
}

static inline bool game_playing(const struct game *game) {
    return game->state.round.phase == PF_PHASE_PLAY;
}

/* A cannon points to its marker's top. */
static inline double cannon_aim(const struct cannon *cannon) {
    return cannon->spot.angle + PF_PI / 2 + cannon->trim;
}

static inline uint32_t count_up(uint32_t ticks) {
    return ticks < UINT32_MAX ? ticks + 1 : ticks;
}

/* rules.c. NULL if memory is short; end it with free. */
struct game *game_create(const struct settings *settings);
void game_tick(struct game *game);
void game_add_effect(struct game *game, enum effect_kind kind, struct pf_vector position,
                     struct pf_vector direction);

/* sight.c */
void sight_receive_markers(struct game *game, const struct pf_message *message);
void sight_receive_lens(struct game *game, const struct pf_message *message);
void sight_tick(struct game *game);
bool sight_lost(const struct game *game, uint32_t role);

/* layout.c. False if an outline had to be passed over. */
bool layout_receive_outlines(struct game *game, const struct pf_message *message);
/* The first moves everything to its marker, and the second only what may move. */
void layout_take_places(struct game *game);
void layout_follow(struct game *game);
void layout_build_field(struct game *game);
struct solid layout_virtual(const struct game *game, enum shape shape);

/* registration.c. True while it has the controls. */
bool registration_tick(struct game *game, const struct pf_controls controls[PF_SEATS]);
/* What is wrong with the object that is being sized, or PROMPT_NONE. */
enum prompt registration_fault(struct game *game);
bool registry_valid(const struct registry *registry);

/* turns.c */
void turn_begin(struct game *game, uint32_t seat);
void turn_tick(struct game *game, const struct pf_controls controls[PF_SEATS]);

/* prompts.c */
void prompts_tick(struct game *game);

/* save.c */
uint64_t game_save(const struct game *game, void *data, uint64_t capacity);
bool game_restore(struct game *game, const void *data, uint64_t bytes);

#endif
