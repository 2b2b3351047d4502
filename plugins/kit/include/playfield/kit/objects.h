/*
 * The real objects on the table, from the `outlines` of any number of sources. Pass each message to
 * pf_objects_receive. An object is solid along its edges, and wherever it winds round a point.
 *
 * `struct pf_objects` starts as all zero. It has no pointers or padding, so a game can save it as
 * is.
 */
#ifndef PLAYFIELD_KIT_OBJECTS_H
#define PLAYFIELD_KIT_OBJECTS_H

#include <playfield/kit/geometry.h>
#include <playfield/scene.h>
#include <playfield/streams.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PF_MOST_OBJECTS 128
#define PF_MOST_OBJECT_POINTS 2048

struct pf_object {
    uint32_t source;
    uint32_t id;    /* as its source gave it */
    uint32_t first; /* the index of its first point */
    uint32_t count; /* of points; at least 1 */
    struct pf_box box;
};

struct pf_objects {
    uint32_t count;
    uint32_t point_count;
    struct pf_object items[PF_MOST_OBJECTS];
    struct pf_point points[PF_MOST_OBJECT_POINTS]; /* as pf_draw_path takes them */
};

/*
 * A message replaces all that its source said before. Points get the units of `table_size`. False
 * if an object was left out for lack of room.
 */
bool pf_objects_receive(struct pf_objects *objects, const struct pf_message *message,
                        struct pf_vector table_size);

/* The first object that the point is inside, or NULL. */
const struct pf_object *pf_object_at(const struct pf_objects *objects, struct pf_vector point);

/*
 * As pf_sweep_segment, for all edges. An object that the circle's centre is inside does not count,
 * so whatever an object comes down on is free to leave.
 */
bool pf_sweep_objects(const struct pf_sweep *sweep, const struct pf_objects *objects,
                      struct pf_hit *hit);

/* For restore: whether it is safe to go on from these bytes. */
bool pf_objects_valid(const struct pf_objects *objects);

#ifdef __cplusplus
}
#endif

#endif
