/* How a race on a track feels. The road is about 200 mm wide, and a vehicle 40 mm long. */
#ifndef RACER_HANDLING_H
#define RACER_HANDLING_H

#include "race.h"

/* Rates are for a second. */
static const struct craft_model {
    double top_speed;
    double pickup;    /* the rate at which it nears that speed */
    double grip;      /* the rate at which it stops sliding */
    double turn_rate; /* radians */
    double mass;
    double half_width_mm; /* of the four points that decide where it is */
    bool hovers;          /* over space, and over ice */
} craft_models[CRAFTS] = {
    [CRAFT_CAR] = {455, 1.7, 6.5, 4.0, 1.5, 11, false},
    [CRAFT_BIKE] = {415, 2.6, 10, 5.0, 0.8, 7, false},
    [CRAFT_SHIP] = {500, 1.35, 4.0, 3.7, 1.1, 12, true},
};

/* As shares of a vehicle's own. */
static const struct ground_model {
    double speed;
    double grip;
} ground_models[GROUNDS] = {
    [GROUND_ROAD] = {1, 1},
    [GROUND_SLOW] = {0.5, 0.9},
    [GROUND_ICE] = {1, 0.33},
    [GROUND_TURBO] = {1, 1},
};

/* Easy, normal and hard bots. A pace is a share of the vehicle's top speed. */
static const struct circuit_skill {
    double pace;
    double least_pace; /* far ahead of the best player */
    double daring;     /* in bends */
} circuit_skills[] = {{0.72, 0.45, 0.8}, {0.88, 0.62, 0.92}, {1, 0.92, 1}};

static const struct {
    double half_length_mm;
    double coasting; /* the rate at which it slows with no throttle */
    double braking;
    double reverse_speed;
    double kept_slide; /* the share of the speed that grip turns forward, and does not take */
    double steer_gain; /* full lock at 1 over this many radians off the stick */
    double steer_rate;
    double wall_restitution;
    double vehicle_restitution;
    double space_speed; /* of a ship off the road, as a share */
    double turbo_seconds;
    double turbo_gain;
    double skid_speed; /* sideways; a faster slide leaves marks */
    double skid_seconds;

    double hop_seconds;
    double least_hop_speed;
    double air_grip; /* as a share */
    double fall_seconds;
    double wreck_seconds;
    double safe_seconds;  /* after a reset, in which it cannot drop off the screen */
    double reset_back_mm; /* from where it left the course */

    double wrong_way_speed;
    double wrong_way_seconds; /* before the warning */
    double astray_mm;         /* from the racing line */
    double missed_mm;         /* past a gate */
    double astray_seconds;    /* then it is put back */
    double stuck_seconds;     /* likewise, for a bot that makes no headway */
    double slowest_speed;     /* gives a race its time limit */
    double spare_seconds;

    double view_mm; /* across the table's shorter side */
    double look_ahead_seconds;
    double eye_rate;
    double tightest_view_mm; /* of an elimination... */
    double squeeze_seconds;  /* ...this long after a drop */
    double leader_reach;     /* the leader stays within this share of the way to the edge */
    double closing_seconds;  /* of an elimination, after its last drop */

    double bot_aim_mm;
    double bot_aim_seconds;
    double bot_slide_gain; /* how much it turns into a slide */
    double bot_slip;       /* radians of slide that it counts on in a bend */
    double bot_braking;    /* millimetres a second, each second */
    double bot_lane_mm;    /* between the lanes that it weighs */
    double bot_wander_mm;
    double bot_wander_odds; /* at each thought */
    double bot_mercy_mm;    /* a lead at which it has its least pace */
} handling = {
    .half_length_mm = 16,
    .coasting = 2,
    .braking = 5,
    .reverse_speed = 110,
    .kept_slide = 0.65,
    .steer_gain = 3.2,
    .steer_rate = 9,
    .wall_restitution = 0.45,
    .vehicle_restitution = 0.5,
    .space_speed = 0.62,
    .turbo_seconds = 0.8,
    .turbo_gain = 1.35,
    .skid_speed = 125,
    .skid_seconds = 0.05,

    .hop_seconds = 0.42,
    .least_hop_speed = 90,
    .air_grip = 0.7,
    .fall_seconds = 1.1,
    .wreck_seconds = 1.2,
    .safe_seconds = 1.5,
    .reset_back_mm = 80,

    .wrong_way_speed = 50,
    .wrong_way_seconds = 0.9,
    .astray_mm = 300,
    .missed_mm = 150,
    .astray_seconds = 2.5,
    .stuck_seconds = 3,
    .slowest_speed = 90,
    .spare_seconds = 60,

    .view_mm = 620,
    .look_ahead_seconds = 0.55,
    .eye_rate = 3.5,
    .tightest_view_mm = 330,
    .squeeze_seconds = 25,
    .leader_reach = 0.3,
    .closing_seconds = 2,

    .bot_aim_mm = 45,
    .bot_aim_seconds = 0.17,
    .bot_slide_gain = 0.7,
    .bot_slip = 0.55,
    .bot_braking = 700,
    .bot_lane_mm = 16,
    .bot_wander_mm = 36,
    .bot_wander_odds = 0.06,
    .bot_mercy_mm = 700,
};

#endif
