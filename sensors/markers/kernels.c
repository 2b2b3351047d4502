#include "kernels.h"

static int least(int a, int b) {
    return a < b ? a : b;
}

static int most(int a, int b) {
    return a > b ? a : b;
}

static int mean(int a, int b) {
    return (a + b + 1) / 2;
}

static void halve(const uint8_t *top, size_t stride, size_t width, uint8_t *half) {
    for (size_t x = 0; x < width; x++) {
        const uint8_t *at = top + 2 * x;
        half[x] = (uint8_t)mean(mean(at[0], at[stride]), mean(at[1], at[stride + 1]));
    }
}

static void ranges(const uint8_t *top, size_t stride, size_t tiles, struct ranges ranges) {
    for (size_t tile = 0; tile < tiles; tile++) {
        int low = UINT8_MAX;
        int high = 0;
        for (size_t y = 0; y < TILE_SIDE; y++) {
            const uint8_t *pixels = top + y * stride + tile * TILE_SIDE;
            for (size_t x = 0; x < TILE_SIDE; x++) {
                low = least(low, pixels[x]);
                high = most(high, pixels[x]);
            }
        }
        ranges.low[tile] = (uint8_t)low;
        ranges.high[tile] = (uint8_t)high;
    }
}

/*
 * Paper is far lighter than ink, so a range under 3/8 of its low end holds no marker. Glare leaves
 * less, and the search at half size can afford to go down to a quarter.
 */
static void limits(const struct ranges rows[3], size_t tiles, enum cut cut, struct limits limits) {
    for (size_t tile = 0; tile < tiles; tile++) {
        int low = UINT8_MAX;
        int high = 0;
        for (size_t near = 0; near < 9; near++) {
            low = least(low, (rows[near / 3].low + tile - 1)[near % 3]);
            high = most(high, (rows[near / 3].high + tile - 1)[near % 3]);
        }
        const int range = high - low;
        const int base = cut == CUT_LOW ? mean(low, mean(low, 0)) : mean(low, 0);
        const bool has_edge = range >= most(LEAST_RANGE, mean(base, 0));
        const int quarter = mean(low, mean(low, high));
        const int lifted = least(mean(quarter, mean(low, quarter)) + LEVEL_LIFT, UINT8_MAX);
        const int level = cut == CUT_LOW ? lifted : mean(low, high);
        limits.level[tile] = (uint8_t)(has_edge ? level : 0);
        limits.depth[tile] = (uint8_t)(has_edge ? LEAST_DEPTH + range / 8 : UINT8_MAX);
    }
}

/* The darker of two opposite neighbours, across or down: whichever is the lighter. */
static int sides_of(const uint8_t *at, size_t stride, ptrdiff_t reach) {
    const ptrdiff_t down = reach * (ptrdiff_t)stride;
    return most(least(at[-reach], at[reach]), least(at[-down], at[down]));
}

static void darkness(const uint8_t *top, size_t stride, size_t down, size_t tiles,
                     struct limits limits, uint8_t *bits, size_t bits_stride) {
    for (size_t y = 0; y < TILE_SIDE; y++) {
        for (size_t tile = 0; tile < tiles; tile++) {
            unsigned dark = 0;
            for (size_t x = 0; x < TILE_SIDE && limits.level[tile] > 0; x++) {
                const uint8_t *at = top + y * stride + tile * TILE_SIDE + x;
                const int sides =
                    most(sides_of(at, down, LINE_REACH), sides_of(at, down, BAND_REACH));
                dark |= (unsigned)(*at < most(limits.level[tile], sides - limits.depth[tile])) << x;
            }
            bits[y * bits_stride + tile] = (uint8_t)dark;
        }
    }
}

static size_t crossings(const uint64_t *words, size_t count, int16_t *ranks) {
    size_t found = 0;
    uint64_t before = 0;
    for (size_t index = 0; index < count; index++) {
        for (uint64_t changes = words[index] ^ (words[index] << 1 | before); changes != 0;
             changes &= changes - 1) {
            ranks[found] =
                (int16_t)(2 * (index * 64 + (size_t)__builtin_ctzll(changes)) + found % 2);
            found++;
        }
        before = words[index] >> 63;
    }
    return found;
}

/*
 * Put in one order, the crossings of two rows pair off: each pair bounds a stretch where the rows
 * differ, and so is a step of a contour. The ends of two rows pass for a top and a foot at once.
 */
static uint32_t link_rows(const int16_t *ranks, uint32_t count, struct links links) {
    uint32_t arches = 0;
    uint32_t y = 0;
    for (uint32_t above = 0, below = 2; below < count;) {
        const bool is_foot = ranks[above + 1] < ranks[below];
        const bool is_top = ranks[below + 1] < ranks[above];
        if (is_foot && is_top) {
            y++;
        } else if (is_foot) {
            *links.feet++ =
                (struct foot){{links.owners[above], links.owners[above + 1]}, 2 * y + above % 2};
        } else if (is_top) {
            links.owners[below] = links.owners[below + 1] = arches;
            links.tops[arches++] = 2 * y + below % 2;
        } else {
            links.owners[below++] = links.owners[above++];
        }
        above += is_foot ? 2 : 0;
        below += is_top ? 2 : 0;
    }
    return arches;
}

static struct extremes extremes(const struct point *points, uint32_t count,
                                struct point direction) {
    struct extremes found = {.least = INT32_MAX, .most = INT32_MIN};
    for (uint32_t index = 0; index < count; index++) {
        const int32_t along = points[index].x * direction.x + points[index].y * direction.y;
        if (along < found.least) {
            found.least = along;
            found.least_at = index;
        }
        if (along > found.most) {
            found.most = along;
            found.most_at = index;
        }
    }
    return found;
}

static void steps(const uint8_t *const *starts, size_t count, struct probe probe,
                  struct steps steps) {
    for (size_t index = 0; index < count; index++) {
        int32_t sum = 0;
        int32_t moment = 0;
        int32_t spread = 0;
        for (int32_t place = probe.first; place + probe.span <= probe.last; place++) {
            const int32_t inner = starts[index][place * probe.stride];
            const int32_t outer = starts[index][(place + probe.span) * probe.stride];
            /* With a mask, since noise makes a branch a coin toss. */
            const int32_t rising = (outer - inner) & -(outer > inner);
            const int32_t slope = probe.in_light ? rising * (outer + inner) >> 7 : rising;
            sum += slope * slope;
            moment += slope * slope * place;
            spread += slope * slope * place * place;
        }
        const float share = 1 / ((float)sum + 1e-3F);
        const float middle = (float)moment * share;
        steps.strengths[index] = (float)sum;
        steps.offsets[index] = middle + (float)probe.span / 2;
        steps.variances[index] = (float)spread * share - middle * middle;
    }
}

static size_t nearest(const uint64_t *codes, size_t count, uint64_t cells) {
    size_t best = 0;
    int fewest = INT32_MAX;
    for (size_t index = 0; index < count && fewest > 0; index++) {
        const int differing = __builtin_popcountll(codes[index] ^ cells);
        if (differing < fewest) {
            fewest = differing;
            best = index;
        }
    }
    return best;
}

const struct kernels scalar_kernels = {
    .name = "scalar",
    .halve = halve,
    .ranges = ranges,
    .limits = limits,
    .darkness = darkness,
    .crossings = crossings,
    .link = link_rows,
    .extremes = extremes,
    .steps = steps,
    .nearest = nearest,
};

const struct kernels *best_kernels(void) {
    const struct kernels *avx2 = avx2_kernels();
    return avx2 ? avx2 : &scalar_kernels;
}
