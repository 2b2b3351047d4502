/* The numbers that decide how the game feels. Metres, seconds and radians; forces are for each
 * kilogram. */
#ifndef KART_TUNING_H
#define KART_TUNING_H

#include "game.h"

static const struct handling conditions[CONDITIONS] = {
    [CONDITION_ROAD] = {.top_speed = 24, .acceleration = 13, .grip = 21, .cornering = 16},
    [CONDITION_OFF_ROAD] = {.top_speed = 13, .acceleration = 11, .grip = 16, .cornering = 13},
    [CONDITION_BOOST] = {.top_speed = 33, .acceleration = 34, .grip = 26, .cornering = 20},
    [CONDITION_RIVER] = {.top_speed = 15, .acceleration = 11, .grip = 14, .cornering = 12},
    [CONDITION_PUDDLE] = {.top_speed = 13, .acceleration = 7, .grip = 4, .cornering = 12},
};

static const struct {
    /* Each tick is cut into equal steps, so that there are at least this many a second. */
    double least_step_rate;
    double gravity;
    double inertia;
    double most_speed;
    double most_spin;

    /* Springs */
    double stiffness;
    double damping;
    double most_damped_speed;
    double bump_leverage; /* how much of its turn a blow to the body's corner is allowed */
    double scrape;        /* the friction of a body that lies on the ground */

    /* Grip */
    double tyre_stiffness; /* of each, for each metre a second that it slides */
    double rear_grip;      /* times the front's, so that the kart runs wide and does not spin */
    double tightest_radius;
    double steering_rate;
    double scrub; /* the speed lost for each metre a second that a turn takes sideways */
    double lean;  /* how far below the centre of mass the tyres push */
    double braking;
    double coasting;
    double reverse_speed;
    double overspeed_rate;
    double condition_rate;

    /* Drift */
    double drift_start_speed;
    double drift_end_speed;
    double drift_start_steer;
    double tap_seconds; /* a longer press of the brake brakes */
    double landing_slip;
    double drift_angle;     /* at full stick */
    double drift_cornering; /* times the grip's, at that angle */
    double drift_scrub;
    double drift_gain;
    double drift_response;
    double aligned_slip;
    double aligned_spin;
    double drift_puddle; /* the share of a puddle's effect that a drift leaves */

    /* In the air */
    double air_turn;
    double air_righting;
    double air_damping;
    double least_flight_seconds;

    /* Water */
    double fill_rate;
    double drain_rate;
    double tank_speed;    /* added to the top speed by a full tank, as a share */
    double puddle_volume; /* of a dropped one, in tanks */
    double puddle_radius;
    double pad_seconds;
    double jet_seconds;
    double crate_seconds; /* until a taken one is back */
    double balloon_speed;
    double balloon_homing;
    double balloon_seconds;

    double bounce;

    /* Rescue */
    double overturned_seconds;
    double stuck_seconds;
    double astray_seconds;
    double astray_distance; /* from the road's edge */
    double drowning_depth;
    double rescue_speed;

    /* The race */
    double wrong_way_seconds;
    double fresh_round_seconds; /* a kart that comes after this starts beside the last */
    double closing_seconds;
    double slowest_speed;   /* a race that nobody finishes ends as if at this pace */
    double feature_seconds; /* for which onlookers see one kart */
} tuning = {
    .least_step_rate = 240,
    .gravity = 18,
    .inertia = 0.8,
    .most_speed = 70,
    .most_spin = 12,

    .stiffness = 32,
    .damping = 3.6,
    .most_damped_speed = 9,
    .bump_leverage = 0.25,
    .scrape = 3,

    .tyre_stiffness = 6.5,
    .rear_grip = 1.2,
    .tightest_radius = 4,
    .steering_rate = 7,
    .scrub = 0.2,
    .lean = 0.14,
    .braking = 22,
    .coasting = 3,
    .reverse_speed = 7,
    .overspeed_rate = 1.5,
    .condition_rate = 16,

    .drift_start_speed = 12,
    .drift_end_speed = 8,
    .drift_start_steer = 0.3,
    .tap_seconds = 0.3,
    .landing_slip = 0.28,
    .drift_angle = 0.62,
    .drift_cornering = 1.75,
    .drift_scrub = 0.07,
    .drift_gain = 6,
    .drift_response = 16,
    .aligned_slip = 0.1,
    .aligned_spin = 0.7,
    .drift_puddle = 0.25,

    .air_turn = 1.2,
    .air_righting = 14,
    .air_damping = 6,
    .least_flight_seconds = 0.25,

    .fill_rate = 0.9,
    .drain_rate = 0.04,
    .tank_speed = 0.16,
    .puddle_volume = 0.5,
    .puddle_radius = 2.8,
    .pad_seconds = 1,
    .jet_seconds = 1.8,
    .crate_seconds = 2.5,
    .balloon_speed = 42,
    .balloon_homing = 2.2,
    .balloon_seconds = 2.5,

    .bounce = 0.3,

    .overturned_seconds = 1,
    .stuck_seconds = 2.7,
    .astray_seconds = 1.5,
    .astray_distance = 24,
    .drowning_depth = 1,
    .rescue_speed = 7,

    .wrong_way_seconds = 1,
    .fresh_round_seconds = 3,
    .closing_seconds = 3,
    .slowest_speed = 4,
    .feature_seconds = 12,
};

/* Moves toward the goal, closing the same share of the gap in each second at any step rate. */
static inline double follow_share(double rate, double seconds) {
    return 1 - pf_exp(-rate * seconds);
}

static inline double approach(double value, double goal, double most_change) {
    return value + pf_clamp(goal - value, -most_change, most_change);
}

#endif
