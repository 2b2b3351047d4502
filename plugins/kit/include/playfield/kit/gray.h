/* The brightness of a frame of the stream `video`, as one byte for each pixel. */
#ifndef PLAYFIELD_KIT_GRAY_H
#define PLAYFIELD_KIT_GRAY_H

#include <playfield/video.h>

#ifdef __cplusplus
extern "C" {
#endif

struct pf_gray {
    const uint8_t *pixels;
    size_t stride;
    uint32_t width;
    uint32_t height;
};

/* Starts zeroed. Free `pixels` at the end. */
struct pf_gray_room {
    uint8_t *pixels;
    size_t bytes;
};

/* Its pixels, which are lost if it must grow. NULL if memory ran out. */
uint8_t *pf_gray_reserve(struct pf_gray_room *room, size_t bytes);

/*
 * The frame's own first plane if that is its brightness, or else a copy in `room`. The range stays
 * as it is. It has no pixels if the frame is one of depth, or if memory ran out.
 */
struct pf_gray pf_gray_of(const struct pf_video *frame, struct pf_gray_room *room);

/* One row of YUY2 or RGBx. `portable` gives the same bytes with no vector instructions. */
void pf_gray_from_row(uint32_t format, const uint8_t *row, uint8_t *gray, size_t pixels,
                      bool portable);

static inline const uint8_t *pf_gray_row(struct pf_gray picture, uint32_t row) {
    return picture.pixels + row * picture.stride;
}

#ifdef __cplusplus
}
#endif

#endif
