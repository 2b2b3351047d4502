/*
 * A spatial index of one kind of zone, such as the solids or the space. The plane is cut into
 * squares. Each lists the edges that touch it, and knows how often the zones wind round its middle,
 * so a question costs the same on a map of any size.
 */
#ifndef RACER_ZONES_H
#define RACER_ZONES_H

#include <playfield/kit/geometry.h>

#include <stddef.h>
#include <stdint.h>

struct zone_edge {
    struct pf_segment segment; /* those of a closed zone run clockwise round it */
    bool is_closed;
};

/* All zero is an empty set. Add the outlines, and then index them. */
struct zones {
    struct zone_edge *edges;
    size_t edge_count;
    size_t edge_capacity;
    double square_mm;
    uint32_t columns;
    uint32_t rows;
    int32_t *windings; /* for each square */
    uint32_t *starts;  /* for each square and one more: where its part of `entries` begins */
    uint32_t *entries; /* indices of edges */
};

/* These two return false if memory ran out. The index covers (0, 0) to `size`. */
bool zones_add(struct zones *zones, const struct pf_vector *outline, size_t count, bool is_closed);
bool zones_index(struct zones *zones, struct pf_vector size);
void zones_finish(struct zones *zones);

bool zones_contain(const struct zones *zones, struct pf_vector point);

/* From the nearest edge to `point`. False if none is within `reach`. */
bool zones_offset(const struct zones *zones, struct pf_vector point, double reach,
                  struct pf_vector *offset);

/* Whether a circle lies in a zone or touches an edge. */
bool zones_touch(const struct zones *zones, struct pf_vector center, double radius);

/* As the kit's sweeps. */
bool zones_sweep(const struct zones *zones, const struct pf_sweep *sweep, struct pf_hit *hit);

#endif
