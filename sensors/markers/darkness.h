/* Finds the dark side of each edge in a frame, with no threshold to set. Flat parts count as light.
 */
#ifndef MARKERS_DARKNESS_H
#define MARKERS_DARKNESS_H

#include <playfield/kit/gray.h>

#include "kernels.h"

enum { LEAST_FRAME_SIDE = 40 };

/* Starts zeroed. It covers whole tiles, and leaves out a few pixels round the frame. */
struct darkness {
    uint32_t left;
    uint32_t top;
    uint32_t width;
    uint32_t height;
    size_t row_words; /* each row ends in a clear bit */
    uint64_t *words;
    uint8_t *tiles; /* room for three rows of ranges, and one of limits */
    uint8_t *half;  /* borrowed; if set, it gets the picture at half its size, with no padding */
};

/* The picture is at least LEAST_FRAME_SIDE each way. False if memory ran out. */
bool darkness_find(struct darkness *darkness, struct pf_gray picture, enum cut cut,
                   const struct kernels *kernels);
void darkness_finish(struct darkness *darkness);

#endif
