/*
 * Sharp edges in the picture of the empty table, such as the screen's rim, and where each is now.
 * Lengths are in steps: 1/320 of the frame's width, or a pixel if that is more.
 */
#ifndef OBSTACLES_LANDMARKS_H
#define OBSTACLES_LANDMARKS_H

#include "mapping.h"

enum { LANDMARK_COLUMNS = 16, LANDMARK_ROWS = 9, MOST_LANDMARKS = 144 };

struct landmark {
    float x; /* in 0..1 of the frame */
    float y;
    float normal_x; /* of length 1, toward the bright side */
    float normal_y;
    float rise_levels; /* from the dark side to the bright one */
    float contrast;    /* the same, as a fraction of their mean */
};

/* It is saved as it is. */
struct landmarks {
    uint32_t count;  /* 0 if there are too few to tell anything */
    uint32_t is_rim; /* none lies on the screen, where an object or the sun might have made it */
    struct landmark items[MOST_LANDMARKS];
};

struct landmark_image {
    struct picture picture;
    struct frame_format format;
};

float landmark_step_pixels(const struct frame_format *format);

void landmarks_choose(struct landmarks *landmarks, const struct landmark_image *empty_table,
                      const struct calibration *calibration);

/* Whether saved bytes can be used. */
bool landmarks_are_sound(const struct landmarks *landmarks);

/* How many steps along its normal the nearest such edge lies, or NAN if there is none. */
float landmark_offset(const struct landmark *landmark, const struct landmark_image *image);

#endif
