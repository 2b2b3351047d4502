/*
 * Finds the outer contours of a mask without walking over its pixels. The ends of the runs in each
 * row are its cracks. Linking those of neighbouring rows makes every contour a cycle of cracks.
 */
#ifndef OBSTACLES_CONTOURS_H
#define OBSTACLES_CONTOURS_H

#include "kernels.h"
#include "mask.h"

enum { MAX_BLOBS = 256 };

/* In pixels; `right` and `bottom` lie just outside. */
struct box {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
};

/* What an outer contour encloses, holes and all. Pixels that share only a corner are apart. */
struct blob {
    uint32_t first_crack;
    struct box box;
    float area; /* pixels */
    float center_x;
    float center_y;
};

/* Even cracks start a run and lead down the picture; odd ones end a run and lead up. */
struct contours {
    const struct kernels *kernels;
    uint32_t capacity; /* of cracks */
    uint16_t *x;
    uint16_t *y;
    uint32_t *ranks; /* by which they are linked */
    uint32_t *next;
    uint8_t *kinds;
    struct point *points;

    struct blob blobs[MAX_BLOBS];
    uint32_t blob_count;
};

/* Call contours_finish even if this fails. */
bool contours_init(struct contours *contours, const struct kernels *kernels, uint32_t width,
                   uint32_t height);
void contours_finish(struct contours *contours);

/*
 * Keeps the largest blobs of at least `min_area`, but none that lies within another. Returns false,
 * with no blobs, if the mask is too ragged to be a picture of objects.
 */
bool contours_find(struct contours *contours, const struct mask *mask, float min_area);

/*
 * Fills contours->points with a blob's contour, which never touches itself. Returns their number,
 * and repeats the first point after the last.
 */
uint32_t contours_trace(struct contours *contours, const struct blob *blob);

#endif
