/* One bit for each pixel, the lowest bit of a word being its leftmost pixel. */
#ifndef OBSTACLES_MASK_H
#define OBSTACLES_MASK_H

#include "picture.h"

enum { MASK_MAX_REACH = 8 };

/* Clear rows lie above and below, and a clear word after each row, so neighbours need no test. */
struct mask {
    uint64_t *memory;
    uint64_t *words; /* of the first row */
    size_t stride;   /* in words */
    uint32_t height;
};

bool mask_init(struct mask *mask, uint32_t width, uint32_t height);
void mask_finish(struct mask *mask);

/* In some rows, and a little beyond, clears what is clear in another mask of the same size. */
void mask_intersect(const struct mask *mask, const struct mask *other, uint32_t top, uint32_t rows);

/* Whether both set and clear pixels lie within `reach` of the top left corner of pixel x, y. */
bool mask_has_edge_near(const struct mask *mask, int32_t x, int32_t y, int32_t reach);

static inline uint64_t *mask_row(const struct mask *mask, uint32_t row) {
    return mask->words + row * mask->stride;
}

static inline bool mask_bit(const uint64_t *row, size_t x) {
    return row[x / WORD_PIXELS] >> (x % WORD_PIXELS) & 1;
}

#endif
