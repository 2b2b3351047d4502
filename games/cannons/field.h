/*
 * What a shot can meet, and the way that it takes. All is flat, in millimetres from the centre
 * marker: x to its right, y to its top, and angles anticlockwise as seen from above.
 */
#ifndef CANNONS_FIELD_H
#define CANNONS_FIELD_H

#include <playfield/kit/geometry.h>

#include <stdint.h>

enum {
    CANNONS = 2,
    MOST_REGISTERED = 256,
    MOST_OUTLINES = 64,
    MOST_OUTLINE_POINTS = 2048,
    MOST_SOLIDS = MOST_REGISTERED + 3, /* with the virtual two, and one that is being sized */
    MOST_BODIES = MOST_SOLIDS + MOST_OUTLINES + CANNONS,
    MOST_LEGS = 48,
};

enum shape { SHAPE_CYLINDER, SHAPE_BOX, SHAPES };

struct solid {
    uint32_t shape; /* enum shape */
    uint32_t unused;
    struct pf_vector position;
    double angle;
    struct pf_vector size; /* a cylinder's diameter is both */
    double height;
};

/* The first two are bits, which add up to say what a shot has bounced off. */
enum matter { MATTER_NONE = 0, MATTER_REAL = 1, MATTER_VIRTUAL = 2, MATTER_CANNON = 4 };
enum { ARMED = MATTER_REAL | MATTER_VIRTUAL };

/* A circle is one corner with a radius; a polygon has no radius. */
struct body {
    uint32_t matter; /* enum matter */
    uint32_t seat;   /* of a cannon */
    uint32_t first;  /* of the field's corners */
    uint32_t count;
    double radius;
    struct pf_vector center;
    double reach; /* from the centre to its farthest point */
};

struct field {
    uint32_t count;
    uint32_t corner_count;
    struct body bodies[MOST_BODIES];
    struct pf_vector corners[4 * MOST_SOLIDS + MOST_OUTLINE_POINTS + CANNONS];
};

/* A straight part of a shot's way. */
struct leg {
    struct pf_vector start;
    struct pf_vector direction;
    double length;
    uint32_t bounced; /* the matter that it has bounced off before this leg */
    uint32_t meets;   /* the matter at its end */
};

struct path {
    uint32_t count;  /* at least 1 */
    uint32_t struck; /* the seat, if the last leg meets a cannon */
    double length;
    struct leg legs[MOST_LEGS];
};

void field_clear(struct field *field);
/* Each returns the new body. The limits above leave room for all that a game has. */
struct body *field_add_solid(struct field *field, const struct solid *solid, enum matter matter);
struct body *field_add_polygon(struct field *field, const struct pf_vector *corners, uint32_t count,
                               enum matter matter);
struct body *field_add_cannon(struct field *field, uint32_t seat, struct pf_vector position);

bool solid_contains(const struct solid *solid, struct pf_vector point);
bool polygon_contains(const struct pf_vector *corners, uint32_t count, struct pf_vector point);
/* Things that only touch, as well as a camera can tell, do not overlap. */
bool field_overlap(const struct field *field, const struct body *a, const struct body *b);

/* The way of a shot from the middle of `seat`'s cannon, which it cannot meet before a bounce. */
void field_trace(const struct field *field, uint32_t seat, struct pf_vector start, double angle,
                 double range, struct path *path);

static inline struct pf_vector leg_end(const struct leg *leg) {
    return pf_advance(leg->start, leg->direction, leg->length);
}

static inline const struct leg *path_last(const struct path *path) {
    return &path->legs[path->count - 1];
}

static inline bool path_takes_life(const struct path *path) {
    return path_last(path)->meets == MATTER_CANNON && path_last(path)->bounced == ARMED;
}

/* The leg that holds the point `distance` along the path, and that point. */
uint32_t path_locate(const struct path *path, double distance, struct pf_vector *point);

#endif
