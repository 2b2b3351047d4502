#include "darkness.h"

#include <stdlib.h>
#include <string.h>

/* A row is left out above and below, which gives the kernels their slack. */
enum { SPARE_ROWS = 2, TILE_ARRAYS = 8 };

static size_t tile_stride(const struct darkness *darkness) {
    return darkness->width / TILE_SIDE + 2 + KERNEL_SLACK;
}

static bool fit(struct darkness *darkness, struct pf_gray picture) {
    const uint32_t width = picture.width / TILE_SIDE * TILE_SIDE;
    const uint32_t height = (picture.height - SPARE_ROWS) / TILE_SIDE * TILE_SIDE;
    if (width != darkness->width || height != darkness->height) {
        free(darkness->words);
        free(darkness->tiles);
        darkness->width = width;
        darkness->height = height;
        darkness->row_words = width / 64 + 1;
        darkness->words = calloc(darkness->row_words * height, sizeof *darkness->words);
        darkness->tiles = calloc(TILE_ARRAYS, tile_stride(darkness));
    }
    darkness->left = (picture.width - width) / 2;
    darkness->top = (picture.height - height) / 2;
    if (!darkness->words || !darkness->tiles) {
        darkness_finish(darkness);
        return false;
    }
    return true;
}

static struct ranges ranges_of(const struct darkness *darkness, size_t tile_row) {
    uint8_t *low = darkness->tiles + tile_row % 3 * 2 * tile_stride(darkness) + 1;
    return (struct ranges){low, low + tile_stride(darkness)};
}

static const uint8_t *pixels_of(const struct darkness *darkness, struct pf_gray picture,
                                uint32_t tile_row) {
    return pf_gray_row(picture, darkness->top + tile_row * TILE_SIDE) + darkness->left;
}

static void measure_row(struct darkness *darkness, struct pf_gray picture, uint32_t tile_row,
                        const struct kernels *kernels) {
    const size_t tiles = darkness->width / TILE_SIDE;
    const struct ranges ranges = ranges_of(darkness, tile_row);
    kernels->ranges(pixels_of(darkness, picture, tile_row), picture.stride, tiles, ranges);
    ranges.low[-1] = ranges.low[tiles] = UINT8_MAX;
    ranges.high[-1] = ranges.high[tiles] = 0;
}

/* Makes the rows of the half picture that come from the picture's rows `first` to `end`. */
static void halve_rows(const struct darkness *darkness, struct pf_gray picture, uint32_t first,
                       uint32_t end, const struct kernels *kernels) {
    const size_t width = picture.width / 2;
    for (uint32_t y = first / 2; darkness->half && y < end / 2; y++) {
        kernels->halve(pf_gray_row(picture, 2 * y), picture.stride, width,
                       darkness->half + y * width);
    }
}

/* A row of tiles is finished right after the next is measured, while its pixels are in the cache.
 */
bool darkness_find(struct darkness *darkness, struct pf_gray picture, enum cut cut,
                   const struct kernels *kernels) {
    if (!fit(darkness, picture)) {
        return false;
    }
    const size_t tiles = darkness->width / TILE_SIDE;
    const uint32_t rows = darkness->height / TILE_SIDE;
    uint8_t *level = darkness->tiles + (TILE_ARRAYS - 2) * tile_stride(darkness);
    const struct limits limits = {level, level + tile_stride(darkness)};
    measure_row(darkness, picture, 0, kernels);
    for (uint32_t row = 0; row < rows; row++) {
        const uint32_t below = row + 1 < rows ? row + 1 : row;
        measure_row(darkness, picture, below, kernels);
        const struct ranges around[3] = {ranges_of(darkness, row > 0 ? row - 1 : 0),
                                         ranges_of(darkness, row), ranges_of(darkness, below)};
        kernels->limits(around, tiles, cut, limits);
        memset(limits.level + tiles, 0, KERNEL_SLACK);
        /* What lies beside the first and the last tile is no part of the picture. */
        limits.depth[0] = UINT8_MAX;
        memset(limits.depth + tiles - 1, UINT8_MAX, 1 + KERNEL_SLACK);
        const size_t down = row > 0 && below > row ? picture.stride : 0;
        uint64_t *words = darkness->words + (size_t)row * TILE_SIDE * darkness->row_words;
        kernels->darkness(pixels_of(darkness, picture, row), picture.stride, down, tiles, limits,
                          (uint8_t *)words, darkness->row_words * sizeof *words);
        const uint32_t top = darkness->top + row * TILE_SIDE;
        halve_rows(darkness, picture, row > 0 ? top : 0,
                   below > row ? top + TILE_SIDE : picture.height, kernels);
    }
    return true;
}

void darkness_finish(struct darkness *darkness) {
    free(darkness->words);
    free(darkness->tiles);
    *darkness = (struct darkness){0};
}
