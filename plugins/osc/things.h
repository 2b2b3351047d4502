/* Outlines, markers and hands as TUIO sees them: with session ids, speeds and accelerations. */
#ifndef OSC_THINGS_H
#define OSC_THINGS_H

#include <playfield/kit/vector.h>
#include <playfield/streams.h>

/* With more, `alive` would leave little of a datagram for the rest. */
enum { MOST_THINGS = 128 };

enum profile { PROFILE_BLOBS, PROFILE_OBJECTS, PROFILE_CURSORS, PROFILES };

struct thing {
    uint32_t wire; /* that it came by */
    int32_t key;   /* an outline's or a marker's id, or a hand */
    int32_t session;
    struct pf_vector place;
    struct pf_vector size;
    double area;
    double angle;              /* radians, clockwise */
    double symmetry;           /* the turn after which it looks the same */
    int64_t time_ns;           /* of the sighting */
    struct pf_vector velocity; /* a second */
    double acceleration;
    double spin; /* revolutions a second */
    double spin_acceleration;
};

struct things {
    uint32_t count;
    struct thing items[MOST_THINGS];
};

/* The smallest box around the outline, which must have a vertex. */
struct thing thing_of_outline(const struct pf_outline *outline, struct pf_vector table_mm);
struct thing thing_of_marker(const struct pf_marker *marker, struct pf_vector frame_pixels);
struct thing thing_of_hand(const struct pf_hand *hand);

/*
 * Puts `seen` in the place of all that came by `wire`. What was there before keeps its session id,
 * and the rest count on from `last_session`. Returns how many found no room.
 */
uint32_t things_replace(struct things *things, uint32_t wire, struct things *seen,
                        int32_t *last_session);

void things_halt(struct things *things);

/* The next of TUIO's numbers, which are above 0. */
int32_t number_after(int32_t number);

#endif
