/*
 * The game, apart from the host and the picture. It advances in steps: one for each tick, or
 * several if the ticks are slow. All that the kit counts in ticks is counted in steps here.
 */
#ifndef RACER_GAME_H
#define RACER_GAME_H

#include "circuit/race.h"
#include "physics.h"
#include "routes.h"
#include "tuning.h"

#include <playfield/kit/random.h>
#include <playfield/kit/records.h>
#include <playfield/kit/sides.h>

enum {
    MOST_CHECKPOINTS = 4,
    MOST_PICKUPS = 4,
    MOST_TURBO_FIELDS = 2,
    MOST_TORPEDOES = 12,
    MOST_SHEEP = 4,
    SPARE_FIELD = MOST_CHECKPOINTS, /* of the routes; each checkpoint has the one of its index */
    RECENT_EFFECTS = 32,
    RECENT_SKIDS = 64, /* over half a second's, with every vehicle in turbo */
};

_Static_assert((int)SPARE_FIELD < (int)ROUTE_FIELDS, "the routes have too few fields");

enum steering {
    STEERING_DIRECT,  /* the stick pushes the vehicle where it points */
    STEERING_CLASSIC, /* left and right turn it; up, or the right trigger, is thrust */
};

enum skill { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILLS };

/* Torpedoes and a sheep are held until a button fires them. The others work at once. */
enum item { ITEM_NONE, ITEM_TORPEDO, ITEM_SHEEP, ITEM_HEALTH, ITEM_TURBO, ITEMS };

struct staged_item {
    enum item item;
    struct pf_vector position;
};

/* Places are in table units: 0..1 of the width and of the height. */
struct settings {
    struct pf_vector table_mm;
    double tick_rate;
    uint64_t seed;
    struct pf_round_times times;
    uint32_t sides[PF_SEATS];  /* enum pf_side */
    uint32_t skills[PF_SEATS]; /* enum skill, of each seat's bot */
    enum steering steering;
    uint32_t bots;
    uint32_t checkpoints;
    uint32_t pickups;          /* the most that appear by themselves at once */
    uint32_t turbo_fields;     /* likewise */
    struct pf_records records; /* as they were saved */
    struct race_settings race;

    /* These stage each round's start. */
    uint32_t start_position_count; /* the other seats start in their usual places */
    uint32_t start_checkpoint_count;
    uint32_t start_item_count;
    struct pf_vector start_positions[PF_SEATS];
    struct pf_vector start_velocities[PF_SEATS];
    struct pf_vector start_checkpoints[MOST_CHECKPOINTS];
    struct staged_item start_items[MOST_PICKUPS + MOST_TURBO_FIELDS];
    double start_damage[PF_SEATS]; /* 0..1, taken off the health */
};

/* These are saved as they are, and padding would make equal states differ. */
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

/*
 * A blow drains the shield first and then the health. The shield recharges; the health does not.
 * With no health left the vehicle is a wreck: a hulk that is still solid, drifts to a halt, and
 * respawns where it lies, so that its player never has to look for it.
 */
struct vehicle {
    struct pf_vector previous_position; /* before the last tick */
    struct pf_vector skid_start;        /* of the skid that it is laying */
    double heading;
    double previous_heading;
    double throttle;       /* 0..1 */
    double health;         /* 0..1 */
    double shield;         /* 0..1 */
    uint64_t flash_step;   /* when its shield last flashed; 0: never, as for those below */
    uint64_t score_step;   /* when it last scored */
    uint64_t touch_step;   /* when it last touched anything */
    uint64_t hit_step;     /* when a blow last drained it */
    uint64_t pickup_step;  /* when it last took a pickup */
    uint32_t item;         /* ITEM_NONE, ITEM_TORPEDO or ITEM_SHEEP */
    uint32_t shots;        /* left of that item */
    uint32_t fired;        /* how many its driver has let off in this round */
    uint32_t reload_steps; /* left before it can fire again */
    uint32_t turbo_steps;  /* left of its turbo */
    uint32_t wreck_steps;  /* left before it respawns, of tuning.wreck_seconds; 0: it is whole */
    uint32_t safe_steps;   /* left in which nothing harms it, of tuning.safe_seconds */
    uint32_t penned_steps; /* for which its bot has been walled in */
};

struct bot {
    struct pf_vector aim;
    struct pf_vector anchor; /* where it was when it last made headway */
    uint32_t anchor_steps;   /* since then */
    uint32_t roam_steps;     /* left before it looks for a checkpoint again */
    uint32_t checkpoint;     /* that it is after */
    uint32_t aim_is_goal;    /* so it need not slow down for a turn */
};

struct checkpoint {
    struct pf_vector position;
    uint32_t present;
    uint32_t steps; /* since it came or went */
};

/* A pickup goes to the first who touches it. A turbo field stays, and serves all, any way round. */
struct pickup {
    struct pf_vector position;
    uint32_t item;  /* enum item; ITEM_NONE while it is away */
    uint32_t steps; /* since it came or went; it stays for tuning.item_life_seconds */
};

/* A torpedo flies straight, and bounces. A sheep runs after the best of its owner's rivals. */
struct shot {
    struct pf_vector position;
    struct pf_vector previous_position; /* before the last tick */
    struct pf_vector velocity;
    uint32_t present;
    uint32_t seat;   /* that fired it */
    uint32_t target; /* the seat that a sheep is after, or NO_SEAT */
    uint32_t steps;  /* since it was fired, of tuning.torpedo_seconds or tuning.sheep_seconds */
    uint64_t bounces;
};

/* A stretch of the path of a vehicle's centre in a turbo, or in a slide on a track. */
struct skid {
    struct pf_point from;
    struct pf_point to;
    uint32_t seat;
    float strength; /* 0..1 */
};

enum effect_kind {
    EFFECT_BOUNCE,     /* a vehicle met a `surface`; the angle points away from that */
    EFFECT_CHECKPOINT, /* the seat scored */
    EFFECT_JOIN,
    EFFECT_FIREWORK,
    EFFECT_PICKUP,   /* the seat took `item`: torpedoes, a sheep or a health pack */
    EFFECT_TURBO,    /* the seat's turbo began, toward the angle */
    EFFECT_FIRE,     /* the seat let off `item`, toward the angle */
    EFFECT_RICOCHET, /* the seat's torpedo bounced; as EFFECT_BOUNCE */
    EFFECT_FIZZLE,   /* the seat's torpedo went out */
    EFFECT_BLAST,    /* the seat's sheep exploded, as far as tuning.blast_radius_mm */
    EFFECT_HIT,      /* the seat was struck by `item` (ITEM_TURBO: rammed), toward the angle */
    EFFECT_WRECK,    /* the seat's vehicle exploded */
    EFFECT_RESPAWN,  /* it is whole again, or a bot has been lifted out of a pen to here */
    EFFECT_HOP,
    EFFECT_FALL,
    EFFECT_KINDS,
};

/* Something that happened, for the picture and the sound. */
struct effect {
    uint64_t step;
    uint32_t kind; /* enum effect_kind */
    uint32_t seat;
    struct pf_point position;
    float angle;
    float strength;   /* 0..1 */
    uint32_t surface; /* enum surface */
    uint32_t item;    /* enum item */
};

/* All that changes, except for the obstacles. */
struct state {
    uint64_t step;
    uint64_t effect_count; /* effect number n, from 0, is at n % RECENT_EFFECTS */
    uint64_t skid_count;   /* likewise, at n % RECENT_SKIDS */
    uint64_t first_skid;   /* the number of this round's first; round.number is their sheet */
    struct pf_random random;
    struct pf_pads pads;
    struct pf_seats seats;
    struct pf_round round;
    struct pf_records records;
    uint64_t unsettled; /* 1 if anything may lie under an obstacle */
    struct body bodies[PF_SEATS];
    struct vehicle vehicles[PF_SEATS];
    struct bot bots[PF_SEATS];
    struct checkpoint checkpoints[MOST_CHECKPOINTS];
    struct pickup pickups[MOST_PICKUPS];
    struct pickup turbo_fields[MOST_TURBO_FIELDS];
    struct shot torpedoes[MOST_TORPEDOES];
    struct shot sheep[MOST_SHEEP];
    struct effect effects[RECENT_EFFECTS];
    struct skid skids[RECENT_SKIDS];
};

#pragma GCC diagnostic pop

struct game {
    struct settings settings;
    uint32_t steps_per_tick;
    double step_rate;
    struct pf_vector table_size; /* as if it were a metre long; without a track, the arena's */
    struct pf_seat_rules seat_rules;
    struct pf_round_rules round_rules;

    struct state state;
    struct race race; /* only on a track */
    struct arena arena;
    struct routes routes;

    /* What the last tick brought. */
    struct pf_events events;
    bool records_changed;
    bool ghost_changed;
    double bounce_speeds[PF_SEATS]; /* of each seat's hardest, or 0 */
    double blows[PF_SEATS];         /* likewise, 0..1 */
    bool lifted[PF_SEATS];          /* out of a pen, to its previous_position */
    struct pf_vector
        starts[PF_SEATS];     /* of its last step: where the bodies were before the contacts */
    struct contacts pushes;   /* of its last step */
    struct contacts contacts; /* of its last step */
};

/* rules.c. The table's aspect is at most tuning.most_table_aspect. */
struct game *game_create(const struct settings *settings);
void game_destroy(struct game *game);
void game_receive_pads(struct game *game, const struct pf_message *message);
void game_receive_outlines(struct game *game, const struct pf_message *message);
void game_tick(struct game *game);
void game_settle(struct game *game); /* moves whatever lies under an object */
/* From the vehicle's skid_start to where it is. */
void game_add_skid(struct game *game, uint32_t seat, double strength);
/* Returns the effect, for its surface or item to be set. */
struct effect *game_add_effect(struct game *game, enum effect_kind kind, uint32_t seat,
                               struct pf_vector position, double angle, double strength);

static inline uint32_t game_steps(const struct game *game, double seconds) {
    return pf_ticks(seconds, game->step_rate);
}

static inline struct pf_vector game_millimetres(const struct game *game, struct pf_vector units) {
    return pf_xy(units.x * game->arena.size.x, units.y * game->arena.size.y);
}

/* True in one step of each period. What is due together maps a moving hand once for all. */
static inline bool game_is_due(const struct game *game, double period_seconds) {
    const uint32_t thoughts = pf_ticks(period_seconds, 1 / tuning.think_seconds);
    return game->state.step % ((uint64_t)thoughts * game_steps(game, tuning.think_seconds)) == 1;
}

static inline bool seat_is_driven(const struct game *game, uint32_t seat) {
    return game->state.seats.drivers[seat] != PF_DRIVER_NOBODY;
}

static inline bool vehicle_is_racing(const struct game *game, uint32_t seat) {
    return !game->state.bodies[seat].buried && game->state.vehicles[seat].wreck_steps == 0;
}

/* What a driver asks for in a step. The push is at most 1 long. */
struct command {
    struct pf_vector push;
    bool fire;
};

/* vehicles.c. Each `settle` here and below deals with what an object has come down on. */
void vehicle_put(struct game *game, uint32_t seat, struct pf_vector place); /* at rest */
void vehicles_line_up(struct game *game);
void vehicles_launch(struct game *game);
void vehicles_settle(struct game *game);
void vehicles_move(struct game *game, const struct physics *physics);
void vehicles_step(struct game *game, const struct pf_controls controls[PF_SEATS]);

/* places.c */
struct wish {
    struct pf_vector from; /* a vehicle here must be able to reach the place */
    double within_mm;      /* across and down */
    double spacing_mm;     /* from vehicles, checkpoints and items, if that can be had */
};

bool places_find(struct game *game, struct wish wish, struct pf_vector *found);
/* Within `area`, and `margin` from the table's edge. */
struct pf_vector places_random(struct game *game, struct pf_box area, double margin);
/* How near a vehicle came to `point` in this step, bounces included; INFINITY if not racing. */
double places_pass(const struct game *game, uint32_t seat, struct pf_vector point);
/* The seat that came nearest, if within `reach`; or NO_SEAT. */
uint32_t places_taker(const struct game *game, struct pf_vector point, double reach);

/* checkpoints.c */
void checkpoints_lay_out(struct game *game);
void checkpoints_settle(struct game *game);
void checkpoints_step(struct game *game);
void checkpoints_clear(struct game *game);

/* pickups.c */
void items_lay_out(struct game *game);
void items_settle(struct game *game);
void items_step(struct game *game);
void items_clear(struct game *game);

/* weapons.c. Aims at the rival in sight that is most nearly ahead; with NO_SEAT, straight ahead. */
uint32_t weapons_aim(const struct game *game, uint32_t seat, struct pf_vector *direction);
void weapons_fire(struct game *game, uint32_t seat); /* if it can */
void weapons_settle(struct game *game);
void weapons_step(struct game *game);
void weapons_clear(struct game *game);

/* damage.c */
struct blow {
    uint32_t attacker;
    enum item item;
    double damage;         /* as a share of the health, with an armour of 1 */
    struct pf_vector push; /* the speed that it gives to a mass of 1 */
};

bool damage_strike(struct game *game, uint32_t seat, struct blow blow); /* false: it is immune */
void damage_respawn(struct game *game, uint32_t seat);
void damage_repair(struct game *game, uint32_t seat); /* a wreck respawns at once */
void damage_step(struct game *game);

/* bots.c and pens.c */
struct command bot_command(struct game *game, uint32_t seat);
void pens_step(struct game *game);

/* save.c. These work as the ABI's save and restore do. */
uint64_t game_save(const struct game *game, void *data, uint64_t capacity);
bool game_restore(struct game *game, const void *data, uint64_t bytes);

#endif
