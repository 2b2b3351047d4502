/*
 * The table and the real objects on it, in millimetres. An object is solid along its edges, however
 * thin it is, and wherever its outline winds round a point.
 */
#ifndef RACER_ARENA_H
#define RACER_ARENA_H

#include "track/zones.h"

#include <playfield/scene.h>
#include <playfield/streams.h>

enum { MOST_OBSTACLES = 256 };

/* An overlap this shallow is rounding, from a sweep that ended in contact. */
#define ARENA_SLACK_MM 1e-6

/* What something bounced off. An object is a real one. */
enum surface { SURFACE_NONE, SURFACE_EDGE, SURFACE_OBJECT, SURFACE_VEHICLE };

/* The vertices come last, so that a save can leave out the unused ones. */
struct obstacle {
    uint32_t source;
    uint32_t count;
    struct pf_point vertices[PF_OUTLINE_VERTICES];
};

struct arena {
    struct pf_vector size;
    const struct zones *solids; /* of a track, or NULL; they count as the edge */
    uint64_t revision; /* changes with the obstacles, for whoever keeps something made from them */
    uint32_t count;
    struct pf_box boxes[MOST_OBSTACLES];
    struct obstacle obstacles[MOST_OBSTACLES]; /* by source */
};

/* How a circle overlaps what is solid. No free place is nearer than `depth`; 0 means it is free. */
struct overlap {
    double depth;
    struct pf_vector way_out;
};

/* The used part of an obstacle that has `count` vertices. */
static inline size_t obstacle_bytes(uint32_t count) {
    return offsetof(struct obstacle, vertices) + count * sizeof(struct pf_point);
}

static inline struct pf_segment obstacle_edge(const struct obstacle *obstacle, uint32_t index) {
    const struct pf_point from = obstacle->vertices[index];
    const struct pf_point to = obstacle->vertices[index + 1 < obstacle->count ? index + 1 : 0];
    return (struct pf_segment){{from.x, from.y}, {to.x, to.y}};
}

/* Replaces one source's obstacles. Returns whether anything changed. */
bool arena_receive(struct arena *arena, const struct pf_message *outlines);

/* Call it after writing to the obstacles directly. */
void arena_refresh(struct arena *arena);

struct overlap arena_obstacle_overlap(const struct arena *arena, uint32_t index,
                                      struct pf_vector center, double radius);
/* The deepest overlap, with an obstacle or the table's edge. */
struct overlap arena_overlap(const struct arena *arena, struct pf_vector center, double radius);

/* These work as the kit's sweeps do. The second tries every obstacle and the table's edge. */
bool arena_obstacle_sweep(const struct arena *arena, uint32_t index, const struct pf_sweep *sweep,
                          struct pf_hit *hit);
enum surface arena_sweep(const struct arena *arena, const struct pf_sweep *sweep,
                         struct pf_hit *hit);

/* Whether a circle can go straight from one place to the other. */
bool arena_in_sight(const struct arena *arena, struct pf_vector from, struct pf_vector to,
                    double radius);

#endif
