/*
 * Checks a tick of the racer against the outlines that it was sent. It shares no geometry with the
 * game or the kit: it measures distances between segments, where the game solves for times.
 */
#ifndef TESTS_RACER_JUDGE_H
#define TESTS_RACER_JUDGE_H

#include "racer_stage.h"

enum verdict {
    FAIR,
    OFF_THE_TABLE,
    INSIDE_AN_OUTLINE,
    THROUGH_AN_OUTLINE,
    ON_ANOTHER_VEHICLE,
    PUSHED_FOR_NOTHING,
    PUSHED_TOO_FAR, /* or through another object, or buried, with a better place to be had */
};

struct judge {
    const struct layout *layout;
    double boxes[STAGE_OUTLINES][4];
    struct pf_random random; /* for the places that it tries in place of a push */
};

/* Call it whenever the layout has changed. */
void judge_look(struct judge *judge, const struct layout *layout);

/* Whether a circle is on the table and clear of every outline. */
bool judge_is_free(const struct judge *judge, struct pf_vector center, double radius);

/* For a shot's step from one place to the other, in a straight line. */
enum verdict judge_shot(const struct judge *judge, struct pf_vector from, struct pf_vector to,
                        double radius);

/* For a tick of one step, which began with the bodies `before`. */
enum verdict judge_tick(struct judge *judge, const struct body before[PF_SEATS],
                        const struct game *game);

#endif
