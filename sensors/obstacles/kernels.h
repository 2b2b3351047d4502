/* The loops that run over every pixel. All sets of them give the same bits. */
#ifndef OBSTACLES_KERNELS_H
#define OBSTACLES_KERNELS_H

#include "picture.h"

enum {
    GAIN_SHIFT = 9,
    GAIN_ONE = 1 << GAIN_SHIFT,
    GAIN_MAX = INT16_MAX,
    LIMITS_STEP = 32,
    BAND_ROWS = 8,
    SPARE_POINTS = 8,
    PATCH_WIDTH = 8,
    PATCH_HEIGHT = 4,
    PATCH_PIXELS = PATCH_WIDTH * PATCH_HEIGHT,
};

/*
 * When a pixel belongs to an object. Bright objects are looked for in the negative picture, so that
 * an object is always what lies below a limit.
 */
struct rule {
    bool bright;
    uint8_t black;
    uint8_t white_level;
    uint8_t least_levels;      /* of difference from the table, however dim that is */
    uint8_t hysteresis_levels; /* by which a pixel of an object must pass its limit to leave it */
    uint16_t contrast;         /* the difference, in 65,536ths of the table's level */
};

/* A point of a contour, in half pixels. */
struct point {
    int16_t x;
    int16_t y;
};

struct farthest {
    uint32_t index;   /* the first, if several are as far */
    int32_t distance; /* times the length of the chord */
};

/* Up to BAND_ROWS rows of all that `threshold` takes. */
struct band {
    struct picture pixels;
    struct picture limits;
    const uint64_t *before;
    uint64_t *marks;
    size_t mask_stride;
    uint32_t rows;
};

struct kernels {
    const char *name;

    /* The sum of the levels in the patch that starts at each of `columns`. */
    void (*patch_sums)(struct picture top, const uint16_t *columns, size_t count, uint8_t black,
                       int32_t *sums);

    /* From the empty table's levels and the light on them. `pixels` is in whole LIMITS_STEPs. */
    void (*limits)(const uint8_t *reference, const uint16_t *gains, struct rule rule,
                   uint8_t *limits, size_t pixels);

    /* The highest limit in each column of some rows. `pixels` is in whole LIMITS_STEPs. */
    void (*ceilings)(struct picture limits, uint32_t rows, uint8_t *ceilings, size_t pixels);

    /*
     * A bit for each of up to 64 words, if `threshold` could mark a pixel of it in one of these
     * rows, given their ceilings.
     */
    uint64_t (*suspects)(struct picture top, uint32_t rows, const uint8_t *ceilings,
                         struct rule rule, size_t words);

    /* Marks the pixels below their limits. `before` is the last frame's mask. */
    void (*threshold)(const uint8_t *pixels, const uint8_t *limits, const uint64_t *before,
                      struct rule rule, uint64_t *marks, size_t words);

    /* The same in each row of a band, for the words that have a bit in `words`. */
    void (*threshold_band)(const struct band *band, struct rule rule, uint64_t words);

    /* Sets each bit to the majority of its 3x3 neighbours. `stride` is that of a struct mask. */
    void (*majority)(const uint64_t *marks, size_t stride, uint64_t *result, size_t words);

    /*
     * Writes each x at which a row of a mask changes, and returns how many there are. `words` is
     * the mask's stride, or a multiple of that if several rows are to be taken for one.
     */
    size_t (*changes)(const uint64_t *row, size_t words, uint16_t *changes);

    /*
     * Which point is farthest to the side of, or beyond, the chord from points[0] to points[last].
     * It may read SPARE_POINTS past the last.
     */
    struct farthest (*farthest)(const struct point *points, uint32_t last);

    /* Which is farthest from points[0], with the square of its distance. It reads as `farthest`. */
    struct farthest (*remotest)(const struct point *points, uint32_t last);
};

extern const struct kernels scalar_kernels;

/* The fastest set that this processor can run. */
const struct kernels *kernels_fastest(void);

/* NULL unless the processor has AVX2. */
const struct kernels *avx2_kernels(void);

#endif
