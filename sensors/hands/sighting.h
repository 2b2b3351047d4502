/* Looks closely at one place of a frame, and measures the glove that is there. All is in pixels. */
#ifndef HANDS_SIGHTING_H
#define HANDS_SIGHTING_H

#include "contrast.h"

/* What is known of a glove. */
struct likeness {
    struct pf_vector center;
    double area;
    struct cloth cloth;
};

struct sighting {
    struct likeness likeness; /* its area is what shows, and 0 if nothing does */
    struct box box;
    struct patch patch;
    bool is_whole; /* neither scenery nor the other glove hides its outline */
};

/* The whole thing that reaches into `seed`, scenery or not. */
struct sighting sight_stranger(const struct view *view, struct box seed);

/* The same for a blur, whose colour is mixed with what lies behind it. */
struct sighting sight_smear(const struct view *view, struct box seed);

/* A known glove that reaches into `seed`, told apart from any scenery that it touches. */
struct sighting sight_glove(const struct view *view, struct box seed,
                            const struct likeness *expected);

struct box box_around(struct pf_vector center, double half_side);
struct box box_grown(struct box box, double margin);

static inline double radius_of(double area) {
    return sqrt(area / M_PI);
}

#endif
