/*
 * What a race needs to know of a map. It is scaled so that the road is about as wide on every
 * track, and lengths are then the millimetres in which the vehicles are tuned.
 */
#ifndef RACER_TRACK_H
#define RACER_TRACK_H

#include "zones.h"

#include <playfield/kit/map.h>
#include <playfield/kit/mistakes.h>
#include <playfield/kit/pads.h>

/* What a layer is for. The first few hold zones. */
enum role {
    ROLE_SOLIDS,
    ROLE_SPACE,
    ROLE_KILL,
    ROLE_JUMP,
    ZONE_ROLES,
    ROLE_NODES = ZONE_ROLES,
    ROLE_PROPS,
    ROLE_NORMAL,
    ROLE_NEON,
    ROLE_ABOVE,
    NAMED_ROLES,
    ROLE_PICTURE = NAMED_ROLES,
};

enum ground { GROUND_ROAD, GROUND_SLOW, GROUND_ICE, GROUND_TURBO, GROUNDS };

enum prop { PROP_BOLLARD, PROP_BARRIER, PROP_CHEVRON, PROP_FENCE, PROP_BUILDING, PROP_NONE };

enum framing { FRAMING_AUTO, FRAMING_WHOLE, FRAMING_FOLLOW };

enum { MOST_LAYER_NAMES = 16, MOST_GATES = 1000, MOST_TRACK_IMAGES = 640 };

/* The racing line has a station this often, or very nearly. */
#define STATION_MM 20.0
#define VEHICLE_MM 40.0

struct track_wishes {
    const char *layer_names[NAMED_ROLES][MOST_LAYER_NAMES]; /* beside the usual ones */
    struct pf_vector table_size;                            /* only its shape counts */
    uint32_t plate_sides; /* a bit, 1 << side, for each side that a whole track leaves room at */
    enum framing framing;
    double vehicle_pixels; /* its length on the map; 0 fits it to the road */
};

struct gate {
    const struct pf_map_object *node;
    const struct pf_map_layer *layer;
    struct pf_vector *outline;
    struct pf_box box;
    double number;
    double heading;
    uint32_t station; /* where the racing line first touches it */
    bool has_heading;
};

struct station {
    struct pf_vector position;
    struct pf_vector forward;
    double left_mm; /* how far a vehicle's centre may safely be from the line */
    double right_mm;
    double bend; /* 1 over the radius; positive to the right */
    enum ground ground;
    bool in_flight; /* over a gap, or on the run-up to one */
};

struct grid_place {
    struct pf_vector position;
    double heading;
    uint32_t station;
};

struct track {
    struct pf_map *map;
    enum role *roles;        /* of each layer */
    uint8_t *grounds;        /* of each tile: enum ground, or GROUNDS if what is under it counts */
    double scale;            /* millimetres for a pixel of the map */
    struct pf_vector origin; /* the map's pixel at (0, 0) */
    struct pf_vector size;   /* of the world, whose edge is a wall */
    struct pf_box map_box;
    bool is_whole; /* the world is the table, so real objects stand in it */
    uint32_t gate_count;
    uint32_t station_count;
    uint64_t fingerprint; /* of its nodes and zones, but not its looks */
    struct zones zones[ZONE_ROLES];
    struct zones fences;      /* only to be heard; it is the kill zone under one that acts */
    struct gate *gates;       /* in the order of driving, from the start line */
    struct station *stations; /* a loop, from the start line */
    double length_mm;
    struct grid_place grid[PF_SEATS];
};

/*
 * Takes over the map. Returns NULL, with the causes in `mistakes`, if it cannot be raced. What is
 * odd but can be raced goes to `doubts`.
 */
struct track *track_create(struct pf_map *map, const struct track_wishes *wishes,
                           struct pf_mistakes *mistakes, struct pf_mistakes *doubts);
void track_destroy(struct track *track);

static inline struct pf_vector track_place(const struct track *track, struct pf_vector pixel) {
    return pf_scale(pf_subtract(pixel, track->origin), track->scale);
}

static inline struct pf_vector track_pixel(const struct track *track, struct pf_vector place) {
    return pf_advance(track->origin, place, 1 / track->scale);
}

/* Any index, also one under 0, goes round the loop. */
static inline uint32_t track_index(const struct track *track, int64_t index) {
    const int64_t count = track->station_count;
    return (uint32_t)((index % count + count) % count);
}

static inline const struct station *track_station(const struct track *track, int64_t index) {
    return &track->stations[track_index(track, index)];
}

static inline struct pf_vector station_right(const struct station *station) {
    return pf_xy(-station->forward.y, station->forward.x);
}

/* The place `aside_mm` to its right, or as far as is safe. */
static inline struct pf_vector station_lane(const struct station *station, double aside_mm) {
    return pf_advance(station->position, station_right(station),
                      pf_clamp(aside_mm, -station->left_mm, station->right_mm));
}

/* layers.c: an object's outline in millimetres, to be freed; NULL if memory ran out. */
struct pf_vector *track_outline(const struct track *track, const struct pf_map_object *object);

/* prop_kinds.c */
enum prop track_prop(const struct pf_map_object *object);

/* ground.c */
enum ground track_ground(const struct track *track, struct pf_vector place);
bool track_is_space(const struct track *track, struct pf_vector place);

/* gates.c: 0 inside it. */
double gate_distance(const struct gate *gate, struct pf_vector place);
bool gate_is_touched(const struct gate *gate, struct pf_vector center, double radius);

#endif
