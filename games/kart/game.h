/*
 * The kart race's state and rules, which know nothing of the host. track/track.h has the units.
 *
 * A kart's own frame has x forward, y to the left and z up, about its centre of mass. Karts 0 to 3
 * belong to the seats, and bots alone drive the others. What turns left is positive.
 */
#ifndef KART_GAME_H
#define KART_GAME_H

#include "track/track.h"

#include <playfield/kit/host.h>
#include <playfield/kit/laps.h>
#include <playfield/kit/random.h>
#include <playfield/kit/records.h>

enum {
    WHEELS = 4, /* front left, front right, rear left, rear right */
    FEELERS = 5,
    MOST_DROPS = 16,
    RECENT_EFFECTS = 64,
    RECENT_SKIDS = 256,
};

#define KART_RADIUS 0.95
#define WHEEL_RADIUS 0.28
#define WHEEL_FORWARD 0.72
#define WHEEL_ASIDE 0.62
#define SPRING_REACH 0.64 /* from the centre of mass down to the ground, with no load */
#define SPRING_STOP 0.3   /* the same, when it can give no more */
#define RIDE_HEIGHT 0.5   /* the same, at rest */
#define BALLOON_RADIUS 0.45
#define RESCUE_SECONDS 1.3
#define SPIN_SECONDS 0.9

enum condition {
    CONDITION_ROAD,
    CONDITION_OFF_ROAD,
    CONDITION_RIVER, /* and the sea's shallows */
    CONDITION_PUDDLE,
    CONDITION_BOOST, /* of the whole kart; a wheel is in one of the others */
    CONDITIONS,
};

enum item { ITEM_NONE, ITEM_JET, ITEM_PUDDLE, ITEM_BALLOON, ITEMS };
enum skill { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILLS };
enum mode { MODE_RACE, MODE_TIME_TRIAL };
enum view { VIEW_CHASE, VIEW_BONNET, VIEW_REAR, VIEWS };
enum rescue_cause { CAUSE_NONE, CAUSE_OVERTURNED, CAUSE_SUNK, CAUSE_ASTRAY, CAUSE_STUCK };

/* In tanks. */
static const double item_costs[ITEMS] = {0, 0.25, 0.2, 0.15};

enum effect_kind {
    EFFECT_JOIN,
    EFFECT_LANDING,
    EFFECT_BUMP,   /* into another kart */
    EFFECT_CRASH,  /* into scenery */
    EFFECT_SPLASH, /* as a kart enters water */
    EFFECT_DRIFT,  /* as one begins */
    EFFECT_PAD,
    EFFECT_CRATE,
    EFFECT_JET,
    EFFECT_DROP,
    EFFECT_THROW,
    EFFECT_BURST, /* of a balloon; the kart is the one that it hit, or else its thrower */
    EFFECT_DRY,   /* the tank holds too little for the item */
    EFFECT_RESCUE,
    EFFECT_LAP,
    EFFECT_FINISH,
    EFFECT_KINDS,
};

/* How a kart starts, so that a test can stage a scene. */
struct staging {
    struct pf_vector positions[KARTS];
    double headings[KARTS];
    uint32_t position_count; /* the other karts start on the grid */
    enum item item;
    double speed;
    double height; /* of the wheels over the ground */
    double tank;
};

struct settings {
    const struct track *track;
    struct staging staging;
    double tick_rate;
    uint64_t seed;
    struct pf_round_times times; /* with no round_seconds, as long as the track needs */
    enum mode mode;
    uint32_t laps; /* an open course has one */
    uint32_t bots;
    uint32_t skills[KARTS];
    uint32_t views[PF_SEATS];         /* enum view, that each starts with */
    uint32_t auto_throttle[PF_SEATS]; /* 0 or 1 */
    bool bots_ease_off;
};

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

struct handling {
    double top_speed;
    double acceleration; /* from rest */
    double grip;         /* the most sideways acceleration that the tyres give */
    double cornering;    /* the sideways acceleration that full steering asks of them */
};

/* What a driver does, player or bot. */
struct input {
    double steer; /* -1..1 */
    uint32_t throttle;
    uint32_t brake; /* and reverse; a tap in a fast turn begins a drift */
    uint32_t use_item;
    uint32_t look_back;
};

struct wheel {
    struct pf_vector3 contact; /* where its ray ends */
    struct pf_vector3 normal;  /* of the ground there */
    double compression;        /* 0..1 */
    double hang;               /* for the picture: of its hub, below the centre of mass */
    double roll;               /* for the picture: radians turned, forward */
    double roll_rate;
    uint32_t grounded;
    uint32_t condition; /* enum condition */
};

/* A bot's ray. */
struct feeler {
    struct pf_vector direction;
    double length; /* up to what it hit */
    double reach;  /* more than `length` if it hit something */
};

struct bot {
    struct feeler feelers[FEELERS];
    struct pf_vector aim;
    double lane;        /* that it is heading for, left of the road's middle */
    double wished_lane; /* where nothing draws it elsewhere, -1..1 */
    double pace;        /* its own share of its level's speed */
    double blocked_seconds;
    double reverse_seconds;
    double item_seconds; /* for which it has held its item */
};

/* A camera's place. */
struct shot {
    struct pf_vector3 eye;
    struct pf_vector3 target;
    struct pf_vector3 up;
    double fov; /* radians from top to bottom, of a picture 16 by 9 */
};

struct cameras {
    struct shot ahead; /* the chase view, the bonnet view, or the move between them */
    struct shot behind;
    struct shot previous_ahead; /* before the last tick */
    struct shot previous_behind;
    struct pf_vector3 normal; /* of the plane of the rings */
    struct pf_vector3 bonnet_forward;
    struct pf_vector3 bonnet_up;
    double bearing;   /* along which the chase view looks */
    double height;    /* the kart's, without the springs' bounce */
    double ring;      /* 0 the inner, 1 the outer */
    double swing;     /* -1..1: how far into a drift, and to which side */
    double rush;      /* 0..1: how far a boost widens the view */
    double closeness; /* 0 in the chase view, 1 on the bonnet */
    uint32_t view;    /* enum view */
    uint32_t looks_back;
};

struct rescue {
    struct pf_pose from;
    struct pf_pose to;
    double seconds;         /* left of the flight; 0: it is not being rescued */
    double trouble_seconds; /* for which it has been overturned or astray */
    double stuck_seconds;
    double stuck_distance; /* along the road, where it last got on */
    int32_t safe_station;  /* the last at which it was on the road */
    uint32_t cause;        /* enum rescue_cause, of the last one */
};

struct kart {
    struct pf_pose pose;
    struct pf_pose previous_pose; /* before the last tick */
    struct pf_vector3 velocity;
    struct pf_vector3 spin;   /* radians a second, about this axis */
    struct pf_vector3 normal; /* of the ground under the wheels that last touched it */
    struct wheel wheels[WHEELS];
    struct input input;
    struct handling handling;  /* the blend of the conditions */
    double shares[CONDITIONS]; /* 0..1, in that blend */
    double steer;              /* the input's, smoothed */
    double wheel_angle;        /* for the picture: of the front wheels */
    double slip;               /* radians by which the nose points left of the travel */
    double brake_seconds;      /* for which the brake has been held */
    double air_seconds;
    double drift_seconds; /* since the drift began; 0: it grips */
    double boost_seconds; /* left */
    double spin_seconds;  /* left, after a balloon */
    double tank;          /* 0..1 */
    double wrong_seconds; /* for which it has gone the wrong way */
    double distance;      /* along the road from station 0, over all laps */
    double lane;
    double offset; /* from the road's middle */
    struct pf_vector3 skid_starts[2];
    struct rescue rescue;
    struct bot bot;
    struct cameras cameras;
    int32_t station;
    uint32_t driver;   /* enum pf_driver; with nobody, the kart is not there */
    uint32_t item;     /* enum item */
    uint32_t grounded; /* how many wheels are */
    uint32_t wet;      /* how many are in water */
    uint32_t skidding;
    uint32_t owns_lap;   /* 1 while a player has driven all of this lap */
    int32_t own_best_ms; /* of such laps, or 0 */
};

/* A dropped puddle. */
struct drop {
    struct pf_vector3 position;
    double radius;   /* 0: there is none */
    double volume;   /* in tanks */
    double distance; /* along the road */
    double lane;
};

/* Each kart can have one in the air. */
struct balloon {
    struct pf_vector3 position;
    struct pf_vector3 previous_position;
    struct pf_vector3 velocity;
    double seconds; /* left; 0: there is none */
};

/* Something that the picture and the sound mark. */
struct effect {
    struct pf_vector3 position;
    double strength; /* 0..1 */
    uint64_t step;
    uint32_t kind; /* enum effect_kind */
    uint32_t kart;
};

/* A piece of a rear wheel's mark on the ground. */
struct skid {
    float from[3];
    float to[3];
    uint32_t condition; /* enum condition */
};

struct state {
    uint64_t step;
    uint64_t effect_count; /* ever; effect n is at n % RECENT_EFFECTS */
    uint64_t skid_count;   /* in this race, likewise */
    struct pf_random random;
    struct pf_pads pads;
    struct pf_seats seats;
    struct kart karts[KARTS];
    struct pf_laps laps[KARTS];
    struct drop drops[MOST_DROPS];
    struct balloon balloons[KARTS];
    double crate_seconds[MOST_CRATES]; /* until each is back; 0: it is there */
    struct effect effects[RECENT_EFFECTS];
    struct skid skids[RECENT_SKIDS];
    struct pf_round round;
    struct pf_records records; /* of laps */
    struct pf_ghost ghost;     /* the best lap of all time trials */
    struct pf_ghost recordings[PF_SEATS];
    uint32_t featured; /* the kart that onlookers see while there is no player */
    uint32_t drop_count;
};

#pragma GCC diagnostic pop

struct game {
    struct settings settings;
    struct state state;
    struct pf_seat_rules seat_rules;
    struct pf_round_rules round_rules; /* in steps */
    struct pf_events events;           /* of the last tick */
    uint64_t first_new_effect;         /* likewise */
    double step_rate;
    double step_seconds;
    uint32_t steps_per_tick;
    bool records_changed; /* in the last tick */
    bool ghost_changed;
};

/* The track must outlive it. */
struct game *game_create(const struct settings *settings);
void game_destroy(struct game *game);
void game_tick(struct game *game);

uint64_t game_save(const struct game *game, void *data, uint64_t capacity);
bool game_restore(struct game *game, const void *data, uint64_t bytes);

/* For the picture. `blend` runs from 0, before the last tick, to 1, after it. */
struct pf_pose kart_pose_at(const struct kart *kart, double blend);
struct shot kart_shot_at(const struct kart *kart, double blend);

bool kart_is_going_wrong_way(const struct kart *kart);

/* The angle from its travel that a drifting kart's stick asks for. */
double kart_wished_slip(const struct kart *kart);

/* Where a wheel's spring is fixed, in the kart's frame. */
static inline struct pf_vector3 wheel_mount(uint32_t wheel) {
    return pf_xyz(wheel < 2 ? WHEEL_FORWARD : -WHEEL_FORWARD,
                  wheel % 2 ? -WHEEL_ASIDE : WHEEL_ASIDE, 0);
}

static inline struct pf_vector3 kart_position(const struct kart *kart) {
    return pf_pose_origin(&kart->pose);
}

static inline struct pf_vector3 kart_forward(const struct kart *kart) {
    return pf_pose_axis(&kart->pose, 0);
}

static inline struct pf_vector3 kart_up(const struct kart *kart) {
    return pf_pose_axis(&kart->pose, 2);
}

static inline double kart_speed(const struct kart *kart) {
    return pf_length(flat(kart->velocity));
}

static inline bool kart_is_there(const struct kart *kart) {
    return kart->driver != PF_DRIVER_NOBODY;
}

/* It is there, and is not being carried. */
static inline bool kart_is_driving(const struct kart *kart) {
    return kart_is_there(kart) && kart->rescue.seconds == 0;
}

/* Since the present phase of the round began. */
static inline double game_phase_seconds(const struct game *game) {
    return game->state.round.ticks / game->step_rate;
}

#endif
