/* Lines and polygons. */
#ifndef VULKAN_PATHS_H
#define VULKAN_PATHS_H

#include <playfield/kit/ears.h>

#include "pen.h"

/* In the pen's frame. No point is the same as the one before it. */
struct path {
    const struct pf_point *points;
    uint32_t count;
    bool closed;
};

/* The pen's shape along a path. `corners` and `work_left` are as for pf_clip_ears. */
void draw_path(struct pen *pen, const struct path *path, struct pf_corner *corners,
               uint64_t *work_left);

/* The parts of draw_path. They leave the shape open. */
void add_stroke(struct pen *pen, const struct path *path, float half_width);
void add_fill(struct pen *pen, const struct path *path, struct pf_corner *corners,
              uint64_t *work_left);

#endif
