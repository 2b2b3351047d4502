/* Where the camera's pixels lie on the table. */
#ifndef OBSTACLES_MAPPING_H
#define OBSTACLES_MAPPING_H

#include "mask.h"
#include "polygon.h"

#include <playfield/kit/plane_map.h>
#include <playfield/streams.h>

/* It is saved as it is. With no coins, the frame is taken to show the table exactly. */
struct calibration {
    uint32_t coins;
    uint32_t frame_width; /* when it was made */
    uint32_t frame_height;
    uint32_t unused;
    struct pf_plane_map map; /* to 0..1 of the table */
};

struct mapping {
    uint32_t frame_width;
    uint32_t frame_height;
    struct calibration calibration;
};

/* Sets the bits of the pixels that show the table in a clear mask, and returns how many they are.
 */
size_t mapping_mark_table(const struct mapping *mapping, struct mask *mask);

/* From 0..1 of the frame to 0..1 of the table. The calibration must have coins. */
struct pf_vector mapping_place(const struct calibration *calibration, struct pf_vector in_frame);

/* Sets the outline's points, and nothing else. */
void mapping_outline(const struct mapping *mapping, const struct polygon *polygon,
                     struct pf_outline *outline);

#endif
