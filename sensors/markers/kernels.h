/* The tracker's inner loops. All sets of them give the same bits. */
#ifndef MARKERS_KERNELS_H
#define MARKERS_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TILE_SIDE = 8,
    /* A kernel may read this many bytes past the end of an array, and write as many items. */
    KERNEL_SLACK = 32,
    /* Pixels from the middle of a dark line, or of a band, to where it is lighter. */
    LINE_REACH = 2,
    BAND_REACH = 6,
    MOST_PROBE = 24,
    STEP_BATCH = 8,
    LEVEL_LIFT = 3,   /* keeps the noise of a dim black under the level */
    LEAST_RANGE = 18, /* levels, in and around a tile that holds an edge */
    LEAST_DEPTH = 6,  /* levels, of a thin line */
};

/* The darkest and lightest level of each tile in a row. */
struct ranges {
    uint8_t *low;
    uint8_t *high;
};

/* For each tile: a pixel is dark under `level`, or if it is over `depth` darker than both sides. */
struct limits {
    uint8_t *level;
    uint8_t *depth;
};

/* How far the level lies from the darkest pixel nearby to the lightest. */
enum cut {
    CUT_LOW, /* 3/16. Across a shadow's edge, that is still between lit black and shaded white */
    CUT_HALFWAY, /* for a border that blur has made grey */
};

struct point {
    int16_t x;
    int16_t y;
};

/*
 * A crossing is where a run of dark pixels starts or ends. Its rank is twice its x, plus one for an
 * end; so dark pixels that touch at a corner are joined. Starts lie at even indices. After each row
 * stand ROW_END and ROW_END - 1.
 */
enum { ROW_END = INT16_MAX };

/* Two neighbouring crossings with none below them. `seam` is as for a top, of the next row. */
struct foot {
    uint32_t owners[2];
    uint32_t seam;
};

/*
 * Two neighbouring crossings with none above them are the top of an arch. One of its legs falls
 * along the starts of runs, and one rises along their ends. At a foot, two legs meet.
 */
struct links {
    uint32_t *owners; /* the arch of each crossing */
    uint32_t *tops;   /* of each arch: twice its row, plus one if it spans a light run */
    struct foot *feet;
};

/* The first points that lie least and most far in a direction, and their products with it. */
struct extremes {
    uint32_t least_at;
    uint32_t most_at;
    int32_t least;
    int32_t most;
};

/* How a step from dark to light is sought: from `first` to `last` strides out from a start. */
struct probe {
    ptrdiff_t stride;
    int32_t first; /* neither is more than MOST_PROBE from 0, so that sums keep to 31 bits */
    int32_t last;
    int32_t span;  /* strides between the two levels whose difference is the slope: 1 or 2 */
    bool in_light; /* levels are squared */
};

/* Moments of the squared rising slope, about where the search started. */
struct steps {
    float *strengths;
    float *offsets;
    float *variances;
};

struct kernels {
    const char *name;

    /* Makes one row from two, with the mean of each four pixels. It reads nothing past them. */
    void (*halve)(const uint8_t *top, size_t stride, size_t width, uint8_t *half);

    void (*ranges)(const uint8_t *top, size_t stride, size_t tiles, struct ranges ranges);

    /* From the ranges of three rows of tiles, which also have an item before and after. */
    void (*limits)(const struct ranges rows[3], size_t tiles, enum cut cut, struct limits limits);

    /*
     * A byte of dark bits for each tile, in each of TILE_SIDE rows that are `bits_stride` apart.
     * `down` is the stride, or 0 where the rows above and below must not be read.
     */
    void (*darkness)(const uint8_t *top, size_t stride, size_t down, size_t tiles,
                     struct limits limits, uint8_t *bits, size_t bits_stride);

    /* Lists the ranks of one row's crossings, and returns how many. */
    size_t (*crossings)(const uint64_t *words, size_t count, int16_t *ranks);

    /* The first and the last row are empty. Returns the number of arches, and so of feet. */
    uint32_t (*link)(const int16_t *ranks, uint32_t count, struct links links);

    struct extremes (*extremes)(const struct point *points, uint32_t count, struct point direction);

    /* Both arrays must be filled, or have room, up to a whole STEP_BATCH. */
    void (*steps)(const uint8_t *const *starts, size_t count, struct probe probe,
                  struct steps steps);

    /* The first of the codes that differ from `cells` in the fewest bits. */
    size_t (*nearest)(const uint64_t *codes, size_t count, uint64_t cells);
};

extern const struct kernels scalar_kernels;

/* NULL if the processor lacks them. */
const struct kernels *avx2_kernels(void);

const struct kernels *best_kernels(void);

#endif
