/*
 * A track and its island, built from a plan. Nothing in it changes afterward.
 *
 * Lengths are metres: x runs east, y north and z up. The sea and the rivers lie at z = 0, so all
 * ground below that is under water. Headings are radians, anticlockwise from east.
 */
#ifndef KART_TRACK_H
#define KART_TRACK_H

#include "plan.h"

#include <playfield/kit/geometry.h>
#include <playfield/kit/space.h>

enum {
    KARTS = 8,
    MOST_STATIONS = 1400,
    MOST_ROW_CRATES = 4,
    MOST_CRATES = MOST_CRATE_ROWS * MOST_ROW_CRATES,
    MOST_PROPS = 2 * (MOST_ENTRIES + MOST_SCATTERED),
};

#define STATION_SPACING 3.0
#define SEA_BED (-4.0)
#define BOOST_RADIUS 2.2
#define CRATE_RADIUS 0.6
#define JUMP_RUN 9.0   /* from its foot to its lip */
#define JUMP_SKIRT 2.0 /* over which its back and its sides fall to the ground */

/* A checkpoint. They lie along the middle of the road, about STATION_SPACING apart. */
struct station {
    struct pf_vector3 position; /* on the land, under any jump */
    struct pf_vector forward;   /* toward the next, of length 1 */
    double length;              /* to the next */
    double distance;            /* from station 0 */
    double half_width;
    double curvature; /* 1 / radius; over 0 in a left turn */
    uint32_t line;    /* of the plan's nearest point */
};

/* A boost pad, a puddle, a crate or a jump. */
struct feature {
    struct pf_vector3 position; /* on the ground; of a jump, the middle under its lip */
    struct pf_vector forward;   /* of the road there */
    double radius;              /* of a jump, half its width */
    double height;              /* of a jump */
    double distance;            /* along the road, from station 0 */
    double lane;                /* left of the road's middle */
};

enum prop_kind { PROP_PALM, PROP_ROCK, PROP_POST };

/* Scenery that karts hit, as an upright cylinder. Posts carry the arch over a start or a finish. */
struct prop {
    struct pf_vector3 position; /* on the ground */
    double radius;
    double height;
    enum prop_kind kind;
    uint32_t look; /* random bits, for variety */
};

/* Corners a metre apart, by rows from the south-west one. */
struct island {
    struct pf_vector origin;
    uint32_t columns;
    uint32_t rows;
    float *heights;
    float *verges; /* the distance from the road's edge; under 0 on the road */
};

/* The props are sorted by square cells. */
struct prop_index {
    uint32_t columns;
    uint32_t rows;
    uint32_t *starts; /* of each cell's props, and one more */
};

struct track {
    struct plan plan;
    uint64_t fingerprint;
    struct island island;
    struct prop_index prop_index;
    double length;           /* of the whole road */
    double lap_length;       /* from the start line to the finish line */
    uint32_t start_station;  /* 0 on a loop */
    uint32_t finish_station; /* likewise */
    uint32_t station_count;
    uint32_t jump_count;
    uint32_t boost_count;
    uint32_t puddle_count;
    uint32_t crate_count;
    uint32_t prop_count;
    struct station stations[MOST_STATIONS];
    struct feature jumps[MOST_JUMPS];
    struct feature boosts[MOST_BOOSTS];
    struct feature puddles[MOST_PUDDLES];
    struct feature crates[MOST_CRATES];
    struct prop props[MOST_PROPS + 4];
};

struct ground {
    struct pf_vector3 normal;
    double height;
    double verge; /* as the island's */
};

/* Where a point lies beside the road. */
struct projection {
    int32_t station; /* counted on over all laps, so it may be under 0 */
    double distance; /* along the road from station 0, likewise */
    double lane;     /* left of the middle */
    double offset;   /* how far the point is from the road's middle, past an open end too */
};

/* From a track file's bytes. NULL after adding a mistake. */
struct track *track_create(const void *bytes, size_t count, struct pf_mistakes *mistakes);
void track_destroy(struct track *track);

/* Defined everywhere: past the island lies the sea bed. The land is the ground without jumps. */
struct ground track_land(const struct track *track, struct pf_vector place);
struct ground track_ground(const struct track *track, struct pf_vector place);

/* Any number will do: a loop repeats, and an open course stops at its ends. */
const struct station *track_station(const struct track *track, int32_t number);

/* Walks from station `from` to the pair of stations that the point lies between. */
struct projection track_project(const struct track *track, int32_t from, struct pf_vector place);

/* The same from the nearest station of all. It looks at each, so it is slow. */
struct projection track_locate(const struct track *track, struct pf_vector place);

/* The point `lane` to the left of a station. */
struct pf_vector station_beside(const struct station *station, double lane);

/* How far along the road `to` is after `from`. On a loop, from 0 to its length. */
double track_ahead(const struct track *track, double from, double to);

/* Where the kart in a slot of the grid starts. Slot 0 is the first. */
struct projection track_grid_slot(const struct track *track, uint32_t slot);

/* Fills `found` with props that may reach into the box, up to `capacity`. Returns how many. */
uint32_t track_props_near(const struct track *track, struct pf_box box, const struct prop **found,
                          uint32_t capacity);

static inline struct pf_vector flat(struct pf_vector3 vector) {
    return pf_xy(vector.x, vector.y);
}

static inline struct pf_vector3 raised(struct pf_vector vector, double z) {
    return pf_xyz(vector.x, vector.y, z);
}

static inline struct pf_vector left_of(struct pf_vector forward) {
    return pf_xy(-forward.y, forward.x);
}

#endif
