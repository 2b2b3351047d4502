/*
 * Moves the vehicles' circles. After physics_push_out, and from then on until the arena changes,
 * every body that is not buried is on the table and clear of the obstacles and the other bodies.
 */
#ifndef RACER_PHYSICS_H
#define RACER_PHYSICS_H

#include "arena.h"

#include <playfield/kit/pads.h>

enum {
    NO_SEAT = PF_SEATS,
    /* A body that has had this many in a step is wedged or very fast, and waits for the next. */
    MOST_BODY_CONTACTS = 12,
    BODY_AWAY = 2,
    MOST_CONTACTS = PF_SEATS * MOST_BODY_CONTACTS,
};

struct body {
    struct pf_vector position;
    struct pf_vector velocity;
    /* Out of play: 1 while the table has no room for it, or BODY_AWAY while the rules say so. */
    uint64_t buried;
};

struct physics {
    double masses[PF_SEATS];
    double wall_restitution;
    double vehicle_restitution;
};

struct contact {
    uint32_t seat;
    uint32_t other; /* the seat that it met, or NO_SEAT */
    enum surface surface;
    struct pf_vector position; /* of the body's centre */
    struct pf_vector normal;   /* away from what it met */
    double speed;              /* at which they met */
};

/* In the order of time. A body moves in straight lines from each of its contacts to the next. */
struct contacts {
    uint32_t count;
    struct contact list[MOST_CONTACTS];
};

void physics_move(struct body bodies[PF_SEATS], const struct arena *arena,
                  const struct physics *physics, double seconds, struct contacts *contacts);

/*
 * Sends each body that overlaps something to the nearest free place, or buries it if there is none.
 * It goes through an obstacle that it was clear of only if it can reach no place otherwise.
 */
void physics_push_out(struct body bodies[PF_SEATS], const struct arena *arena,
                      struct contacts *contacts);

#endif
