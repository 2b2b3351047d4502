/*
 * Tells from the landmarks whether the camera has moved. Objects hide landmarks and bring edges of
 * their own, but only a bump shifts and turns all of them as one.
 */
#ifndef OBSTACLES_BUMP_H
#define OBSTACLES_BUMP_H

#include "landmarks.h"

enum bump_verdict {
    BUMP_NONE,
    BUMP_MOVED,
    BUMP_LOST, /* hardly any of the rim is in its place: it is hidden, or the camera moved far */
};

/* Starts as zeros, but for the landmarks. */
struct bump {
    struct landmarks landmarks;
    float offsets[MOST_LANDMARKS];
    uint32_t measured; /* in this round */
    bool has_begun;
    int64_t round_began_ns;
    uint32_t other_rounds; /* in a row, which did not agree with the verdict */
    enum bump_verdict verdict;
};

/* Takes each frame, and measures a few landmarks in it: all of them in a round of one second. */
void bump_look(struct bump *bump, const struct landmark_image *frame, int64_t time_ns);

#endif
