/* An object's outline as it was last drawn. It is kept, to the bit, for as long as it fits. */
#ifndef OBSTACLES_SHAPE_H
#define OBSTACLES_SHAPE_H

#include "contours.h"
#include "polygon.h"

/* In pixels. */
struct shape_tolerances {
    float polygon; /* between a polygon and its contour */
    float center;  /* how far the whole may shift; noise hardly moves a centre, so this is small */
    int32_t edge;  /* how far a part of the edge may shift; up to MASK_MAX_REACH */
};

struct shape {
    struct polygon polygon;
    struct blob blob;
    float checked_area; /* when the whole contour was last compared with the polygon */
};

void shape_draw(struct shape *shape, struct contours *contours, const struct blob *blob,
                const struct shape_tolerances *tolerances);

bool shape_fits(struct shape *shape, struct contours *contours, const struct mask *mask,
                const struct blob *blob, const struct shape_tolerances *tolerances);

#endif
