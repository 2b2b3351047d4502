/* Learns a glove's colour from a box of one frame. */
#ifndef HANDS_LESSON_H
#define HANDS_LESSON_H

#include "room.h"

enum lesson_outcome {
    LESSON_LEARNT,
    LESSON_EMPTY,
    LESSON_GRAY,
    LESSON_LIKE_SKIN,
    LESSON_LIKE_ROOM,
    LESSON_LIKE_OTHER,
};

struct lesson {
    enum lesson_outcome outcome;
    struct colour colour;
    struct rgb rgb;
};

/* `box` is in pixels. `other` is the other glove's colour, or NULL if that is still to come. */
struct lesson lesson_take(const struct sampler *sampler, struct box box,
                          const struct colour *other);

#endif
