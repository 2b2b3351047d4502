/* What a game on a track has beside the arena's state. circuit.h has the functions. */
#ifndef RACER_RACE_H
#define RACER_RACE_H

#include "../track/track.h"

#include <playfield/kit/laps.h>

enum craft { CRAFT_CAR, CRAFT_BIKE, CRAFT_SHIP, CRAFTS };

enum mode { MODE_RACE, MODE_ELIMINATION };

enum fate {
    FATE_RACING,
    FATE_FALLING,
    FATE_WRECKED, /* by a kill zone */
    FATE_DROPPED, /* off the screen of an elimination */
    FATE_OUT,     /* it has no driver, or no points left */
    FATES,
};

struct race_settings {
    const struct track *track; /* NULL in the arena */
    enum mode mode;
    uint32_t laps;
    uint32_t points; /* that each starts an elimination with */
    uint32_t crafts[PF_SEATS];
};

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

/* Where a camera looks. */
struct eye {
    struct pf_vector center;
    double breadth_mm; /* of what it sees, across the table's shorter side */
};

struct driver {
    struct eye eye;
    struct eye previous_eye; /* before the last tick */
    double height;           /* 0 on the road, and 1 at the top of a hop */
    double steer;            /* -1..1, smoothed */
    double lane_mm;          /* that its bot is heading for, right of the racing line */
    double wished_lane_mm;
    double wished_speed;
    int64_t station;       /* the nearest, counted on over all laps; under 0 on the grid */
    int64_t safe_station;  /* the last at which it was on course */
    int64_t best_station;  /* the farthest since it last made headway */
    uint32_t gates;        /* passed so far; the first is the start line */
    uint32_t craft;        /* enum craft */
    uint32_t fate;         /* enum fate */
    uint32_t fate_steps;   /* since that began */
    uint32_t hop_steps;    /* left in the air */
    uint32_t wrong_steps;  /* for which it has gone the wrong way */
    uint32_t astray_steps; /* likewise, past a gate or far from the road */
    uint32_t stuck_steps;
    uint32_t owns_lap;   /* 1 while a player has driven all of this lap */
    int32_t own_best_ms; /* of such laps, or 0 */
    uint32_t ground;     /* enum ground */
    uint32_t has_raced;  /* 1 once it has had a driver in this race */
};

struct race {
    struct driver drivers[PF_SEATS];
    struct pf_laps laps[PF_SEATS];
    struct eye eye; /* the shared camera */
    struct eye previous_eye;
    uint32_t squeeze_steps; /* since somebody last dropped off the screen */
    uint32_t leader;        /* the seat that the shared camera follows */
    struct pf_ghost ghost;  /* the best lap ever */
    struct pf_ghost recordings[PF_SEATS];
};

#pragma GCC diagnostic pop

#endif
