/* Records for a game's `actors`. Publish them in each tick in which host->listening says so. */
#ifndef PLAYFIELD_KIT_ACTORS_H
#define PLAYFIELD_KIT_ACTORS_H

#include <playfield/kit/vector.h>
#include <playfield/streams.h>

#include <string.h>

/* One in the plane z = 0. A kind is cut at 15 bytes. */
static inline struct pf_actor pf_actor_at(const char *kind, uint32_t id, struct pf_vector position,
                                          struct pf_vector velocity, double radius) {
    struct pf_actor actor;
    memset(&actor, 0, sizeof actor);
    for (size_t index = 0; kind[index] && index + 1 < sizeof actor.kind; index++) {
        actor.kind[index] = kind[index];
    }
    actor.id = id;
    actor.position[0] = (float)position.x;
    actor.position[1] = (float)position.y;
    actor.velocity[0] = (float)velocity.x;
    actor.velocity[1] = (float)velocity.y;
    actor.radius = (float)radius;
    return actor;
}

/* The same in 0..1 of a table of that size, with the radius in its widths. */
static inline struct pf_actor pf_actor_on_table(const char *kind, uint32_t id,
                                                struct pf_vector position,
                                                struct pf_vector velocity, double radius,
                                                struct pf_vector table_size) {
    return pf_actor_at(kind, id, pf_xy(position.x / table_size.x, position.y / table_size.y),
                       pf_xy(velocity.x / table_size.x, velocity.y / table_size.y),
                       radius / table_size.x);
}

#endif
