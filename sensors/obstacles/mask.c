#include "mask.h"

#include <stdlib.h>

enum {
    MARGIN_ROWS = MASK_MAX_REACH + 2,
    /* Loops of a fixed length are those that the compiler turns into vector instructions. */
    LANES = 4,
};

bool mask_init(struct mask *mask, uint32_t width, uint32_t height) {
    mask->stride = padded_width(width) / WORD_PIXELS + 1;
    mask->height = height;
    mask->memory = calloc(mask->stride * (height + 2 * MARGIN_ROWS), sizeof *mask->memory);
    if (!mask->memory) {
        return false;
    }
    mask->words = mask->memory + MARGIN_ROWS * mask->stride;
    return true;
}

void mask_finish(struct mask *mask) {
    free(mask->memory);
}

static void intersect_lanes(uint64_t *restrict words, const uint64_t *restrict others) {
    for (size_t lane = 0; lane < LANES; lane++) {
        words[lane] &= others[lane];
    }
}

/* The last lanes may reach into the margin, which is clear in both. */
void mask_intersect(const struct mask *mask, const struct mask *other, uint32_t top,
                    uint32_t rows) {
    const size_t end = mask->stride * (top + rows);
    for (size_t word = mask->stride * top; word < end; word += LANES) {
        intersect_lanes(mask->words + word, other->words + word);
    }
}

bool mask_has_edge_near(const struct mask *mask, int32_t x, int32_t y, int32_t reach) {
    const size_t top = (size_t)(MARGIN_ROWS + y - reach);
    const size_t first_bit = top * mask->stride * WORD_PIXELS + (size_t)x - (size_t)reach;
    const uint64_t *word = mask->memory + first_bit / WORD_PIXELS;
    const size_t shift = first_bit % WORD_PIXELS;
    const uint64_t window = (UINT64_C(1) << (2 * reach)) - 1;
    uint64_t any = 0;
    uint64_t all = window;
    for (int32_t row = 0; row < 2 * reach; row++) {
        /* Two shifts, since one of 64 is undefined. */
        const uint64_t bits = word[0] >> shift | word[1] << 1 << (WORD_PIXELS - 1 - shift);
        any |= bits;
        all &= bits;
        word += mask->stride;
    }
    return (any & window) != 0 && all != window;
}
