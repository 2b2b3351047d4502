/* The kernels for AVX2. kernels.c says what each computes. */
#include "kernels.h"

#ifdef __x86_64__

#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__((target("avx2,bmi,popcnt")))

enum {
    VECTOR_BYTES = 32,
    VECTOR_TILES = 4,
    VECTOR_POINTS = 8,
    SPAN_TILES = 256,
    VECTOR_RANKS = 16,
    EAGER_CROSSINGS = 6
};

AVX2 static inline __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

/* Stores the first byte of each of a vector's four tiles. */
AVX2 static inline void store_tiles(uint8_t *to, __m256i tiles) {
    const __m256i order =
        _mm256_setr_epi32((int32_t)0xffff0800, -1, -1, -1, 0x0800ffff, -1, -1, -1);
    const __m256i picked = _mm256_shuffle_epi8(tiles, order);
    _mm_storeu_si32(to, _mm256_castsi256_si128(picked) | _mm256_extracti128_si256(picked, 1));
}

AVX2 static inline __m256i halve_sixteen(const uint8_t *top, size_t stride) {
    const __m256i columns = _mm256_avg_epu8(load(top), load(top + stride));
    return _mm256_avg_epu16(columns & _mm256_set1_epi16(UINT8_MAX), _mm256_srli_epi16(columns, 8));
}

AVX2 static void halve(const uint8_t *top, size_t stride, size_t width, uint8_t *half) {
    size_t x = 0;
    for (; x + VECTOR_BYTES <= width; x += VECTOR_BYTES) {
        const __m256i packed = _mm256_packus_epi16(
            halve_sixteen(top + 2 * x, stride), halve_sixteen(top + 2 * x + VECTOR_BYTES, stride));
        _mm256_storeu_si256((void *)(half + x),
                            _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0)));
    }
    scalar_kernels.halve(top + 2 * x, stride, width - x, half + x);
}

AVX2 static void ranges(const uint8_t *top, size_t stride, size_t tiles, struct ranges ranges) {
    for (size_t tile = 0; tile < tiles; tile += VECTOR_TILES) {
        const uint8_t *pixels = top + tile * TILE_SIDE;
        __m256i low = load(pixels);
        __m256i high = low;
#pragma GCC unroll 8
        for (size_t y = 1; y < TILE_SIDE; y++) {
            const __m256i row = load(pixels + y * stride);
            low = _mm256_min_epu8(low, row);
            high = _mm256_max_epu8(high, row);
        }
#pragma GCC unroll 3
        for (int bits = 32; bits >= 8; bits /= 2) {
            low = _mm256_min_epu8(low, _mm256_srli_epi64(low, bits));
            high = _mm256_max_epu8(high, _mm256_srli_epi64(high, bits));
        }
        store_tiles(ranges.low + tile, low);
        store_tiles(ranges.high + tile, high);
    }
}

AVX2 static void limits(const struct ranges rows[3], size_t tiles, enum cut cut,
                        struct limits limits) {
    const __m256i zero = _mm256_setzero_si256();
    for (size_t tile = 0; tile < tiles; tile += VECTOR_BYTES) {
        __m256i low = ~zero;
        __m256i high = zero;
#pragma GCC unroll 9
        for (size_t near = 0; near < 9; near++) {
            low = _mm256_min_epu8(low, load(rows[near / 3].low + tile - 1 + near % 3));
            high = _mm256_max_epu8(high, load(rows[near / 3].high + tile - 1 + near % 3));
        }
        const __m256i range = _mm256_subs_epu8(high, low);
        const __m256i half = _mm256_avg_epu8(low, zero);
        const __m256i base = cut == CUT_LOW ? _mm256_avg_epu8(low, half) : half;
        const __m256i needed =
            _mm256_max_epu8(_mm256_set1_epi8(LEAST_RANGE), _mm256_avg_epu8(base, zero));
        const __m256i has_edge = _mm256_cmpeq_epi8(_mm256_max_epu8(range, needed), range);
        const __m256i quarter = _mm256_avg_epu8(low, _mm256_avg_epu8(low, high));
        const __m256i lifted = _mm256_adds_epu8(
            _mm256_avg_epu8(quarter, _mm256_avg_epu8(low, quarter)), _mm256_set1_epi8(LEVEL_LIFT));
        const __m256i level = cut == CUT_LOW ? lifted : _mm256_avg_epu8(low, high);
        const __m256i eighth = _mm256_srli_epi16(range, 3) & _mm256_set1_epi8(UINT8_MAX / 8);
        const __m256i depth = _mm256_add_epi8(eighth, _mm256_set1_epi8(LEAST_DEPTH));
        _mm256_storeu_si256((void *)(limits.level + tile), level & has_edge);
        _mm256_storeu_si256((void *)(limits.depth + tile), depth | ~has_edge);
    }
}

/* Four tiles' bytes, each over its eight pixels. */
AVX2 static inline __m256i spread_tiles(const uint8_t *tiles) {
    const int64_t each = 0x0101010101010101;
    return _mm256_shuffle_epi8(_mm256_broadcastd_epi32(_mm_loadu_si32(tiles)),
                               _mm256_setr_epi64x(0, each, 2 * each, 3 * each));
}

AVX2 static inline __m256i sides_of(const uint8_t *at, size_t stride, size_t reach) {
    const size_t down = reach * stride;
    return _mm256_max_epu8(_mm256_min_epu8(load(at - reach), load(at + reach)),
                           _mm256_min_epu8(load(at - down), load(at + down)));
}

/* `limits` holds a vector of levels and one of depths for each vector of pixels. */
AVX2 static inline void darken_row(const uint8_t *row, size_t stride, size_t down, size_t tiles,
                                   const __m256i *limits, uint8_t *bits) {
#pragma GCC unroll 2
    for (size_t tile = 0; tile < tiles; tile += VECTOR_TILES, limits += 2) {
        const uint8_t *at = row + tile * TILE_SIDE;
        /* For `ranges`, which would otherwise wait on memory. */
        __builtin_prefetch(at + (size_t)2 * TILE_SIDE * stride);
        const __m256i sides =
            _mm256_max_epu8(sides_of(at, down, LINE_REACH), sides_of(at, down, BAND_REACH));
        const __m256i limit = _mm256_max_epu8(limits[0], _mm256_subs_epu8(sides, limits[1]));
        /* Adding 127 carries whatever is left into the top bit. */
        const __m256i dark =
            _mm256_adds_epu8(_mm256_subs_epu8(limit, load(at)), _mm256_set1_epi8(INT8_MAX));
        const int32_t mask = _mm256_movemask_epi8(dark);
        memcpy(bits + tile, &mask, sizeof mask);
    }
}

AVX2 static void darkness(const uint8_t *top, size_t stride, size_t down, size_t tiles,
                          struct limits limits, uint8_t *bits, size_t bits_stride) {
    __m256i spread[2 * SPAN_TILES / VECTOR_TILES];
    for (size_t first = 0; first < tiles; first += SPAN_TILES) {
        const size_t count = tiles - first < SPAN_TILES ? tiles - first : SPAN_TILES;
        for (size_t vector = 0; vector * VECTOR_TILES < count; vector++) {
            spread[2 * vector] = spread_tiles(limits.level + first + vector * VECTOR_TILES);
            spread[2 * vector + 1] = spread_tiles(limits.depth + first + vector * VECTOR_TILES);
        }
        for (size_t y = 0; y < TILE_SIDE; y++) {
            darken_row(top + y * stride + first * TILE_SIDE, stride, down, count, spread,
                       bits + y * bits_stride + first);
        }
    }
}

/* Writing a few points too many costs less than a branch that cannot be foreseen. */
AVX2 static size_t crossings(const uint64_t *words, size_t count, int16_t *ranks) {
    int16_t *next = ranks;
    uint64_t before = 0;
    for (size_t index = 0; index < count; index++) {
        const uint64_t word = words[index];
        uint64_t changes = word ^ (2 * word + before);
        const uint64_t bases[2] = {128 * index + before, (128 * index + before) ^ 1};
        int16_t *to = next;
        next += __builtin_popcountll(changes);
        before = word >> 63;
        do {
#pragma GCC unroll 6
            for (size_t eager = 0; eager < EAGER_CROSSINGS; eager++) {
                /* Being volatile keeps the compiler from gathering them into a vector, which is
                 * slower. */
                *(volatile int16_t *)to++ = (int16_t)(bases[eager % 2] + 2 * _tzcnt_u64(changes));
                changes = _blsr_u64(changes);
            }
        } while (changes != 0);
    }
    return (size_t)(next - ranks);
}

/* Two bits for each of sixteen crossings, if the one after it comes before the other row's. */
AVX2 static inline uint32_t pair_bits(const int16_t *own, const int16_t *other) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi16(load(other), load(own + 1)));
}

/*
 * Each round carries the legs down as far as the next top or foot. It writes both, and counts the
 * one that is there: which it is cannot be foreseen.
 */
AVX2 static uint32_t link_rows(const int16_t *ranks, uint32_t count, struct links links) {
    size_t arches = 0;
    size_t seam = 0;
    for (size_t above = 0, below = 2; below < count;) {
        const uint32_t feet = pair_bits(ranks + above, ranks + below);
        const uint32_t tops = pair_bits(ranks + below, ranks + above);
        const size_t straight = _tzcnt_u32(feet | tops) / 2;
        const size_t is_foot = (feet & _blsmsk_u32(tops)) != 0;
        const size_t is_top = (tops & _blsmsk_u32(feet)) != 0;
        const __m256i owners[2] = {load(links.owners + above),
                                   load(links.owners + above + VECTOR_RANKS / 2)};
        _mm256_storeu_si256((void *)(links.owners + below), owners[0]);
        _mm256_storeu_si256((void *)(links.owners + below + VECTOR_RANKS / 2), owners[1]);
        above += straight;
        below += straight;
        memcpy(links.feet->owners, links.owners + above, sizeof links.feet->owners);
        links.feet->seam = links.tops[arches] = (uint32_t)(seam + above % 2);
        links.owners[below] = links.owners[below + 1] = (uint32_t)arches;
        links.feet += is_foot & ~is_top;
        arches += is_top & ~is_foot;
        seam += 2 * (is_foot & is_top);
        above += 2 * is_foot;
        below += 2 * is_top;
    }
    return (uint32_t)arches;
}

/* The least of a vector's numbers, in each of its places. */
AVX2 static inline __m256i spread_least(__m256i numbers) {
    numbers = _mm256_min_epi32(numbers, _mm256_permute2x128_si256(numbers, numbers, 1));
    numbers = _mm256_min_epi32(numbers, _mm256_shuffle_epi32(numbers, _MM_SHUFFLE(1, 0, 3, 2)));
    return _mm256_min_epi32(numbers, _mm256_shuffle_epi32(numbers, _MM_SHUFFLE(2, 3, 0, 1)));
}

AVX2 static inline uint32_t first_index(__m256i numbers, __m256i wanted, __m256i indices) {
    const __m256i others = ~_mm256_cmpeq_epi32(numbers, wanted) & _mm256_set1_epi32(INT32_MAX);
    return (uint32_t)_mm256_cvtsi256_si32(spread_least(indices | others));
}

AVX2 static struct extremes extremes(const struct point *points, uint32_t count,
                                     struct point direction) {
    if (count < VECTOR_POINTS) {
        return scalar_kernels.extremes(points, count, direction);
    }
    const __m256i weights = _mm256_broadcastd_epi32(_mm_loadu_si32(&direction));
    const __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    __m256i least = _mm256_madd_epi16(load(points), weights);
    __m256i most = least;
    __m256i least_at = lanes;
    __m256i most_at = lanes;
    for (uint32_t next = VECTOR_POINTS; next < count; next += VECTOR_POINTS) {
        const uint32_t index = next + VECTOR_POINTS <= count ? next : count - VECTOR_POINTS;
        const __m256i along = _mm256_madd_epi16(load(points + index), weights);
        const __m256i indices = _mm256_add_epi32(lanes, _mm256_set1_epi32((int32_t)index));
        least_at = _mm256_blendv_epi8(least_at, indices, _mm256_cmpgt_epi32(least, along));
        most_at = _mm256_blendv_epi8(most_at, indices, _mm256_cmpgt_epi32(along, most));
        least = _mm256_min_epi32(least, along);
        most = _mm256_max_epi32(most, along);
    }
    const __m256i very_least = spread_least(least);
    const __m256i very_most = ~spread_least(~most);
    return (struct extremes){
        .least_at = first_index(least, very_least, least_at),
        .most_at = first_index(most, very_most, most_at),
        .least = _mm256_cvtsi256_si32(very_least),
        .most = _mm256_cvtsi256_si32(very_most),
    };
}

AVX2 static inline __m256i pair_at(const uint8_t *const *starts, ptrdiff_t offset) {
    return _mm256_blend_epi32(_mm256_set1_epi8((char)starts[0][offset]),
                              _mm256_set1_epi8((char)starts[1][offset]), 0xaa);
}

AVX2 static inline __m256i levels_at(const uint8_t *const *starts, ptrdiff_t offset) {
    const __m256i low =
        _mm256_blend_epi32(pair_at(starts, offset), pair_at(starts + 2, offset), 0xcc);
    const __m256i high =
        _mm256_blend_epi32(pair_at(starts + 4, offset), pair_at(starts + 6, offset), 0xcc);
    return _mm256_srli_epi32(_mm256_blend_epi32(low, high, 0xf0), 24);
}

/* Eight searches go side by side, so that they wait for memory together. */
AVX2 static void steps(const uint8_t *const *starts, size_t count, struct probe probe,
                       struct steps steps) {
    for (size_t index = 0; index < count; index += STEP_BATCH) {
        __m256i levels[2 * MOST_PROBE + 1];
        for (int32_t place = probe.first; place <= probe.last; place++) {
            levels[place - probe.first] = levels_at(starts + index, place * probe.stride);
        }
        __m256i sum = _mm256_setzero_si256();
        __m256i moment = sum;
        __m256i spread = sum;
        for (int32_t place = probe.first; place + probe.span <= probe.last; place++) {
            const __m256i inner = levels[place - probe.first];
            const __m256i outer = levels[place - probe.first + probe.span];
            const __m256i rising = _mm256_subs_epu16(outer, inner);
            const __m256i slope =
                probe.in_light ? _mm256_srli_epi32(
                                     _mm256_madd_epi16(rising, _mm256_add_epi32(outer, inner)), 7)
                               : rising;
            const __m256i placed = _mm256_mullo_epi16(slope, _mm256_set1_epi16((int16_t)place));
            sum = _mm256_add_epi32(sum, _mm256_madd_epi16(slope, slope));
            moment = _mm256_add_epi32(moment, _mm256_madd_epi16(slope, placed));
            spread = _mm256_add_epi32(spread, _mm256_madd_epi16(placed, placed));
        }
        const __m256 share = 1 / (_mm256_cvtepi32_ps(sum) + 1e-3F);
        const __m256 middle = _mm256_cvtepi32_ps(moment) * share;
        _mm256_storeu_ps(steps.strengths + index, _mm256_cvtepi32_ps(sum));
        _mm256_storeu_ps(steps.offsets + index, middle + (float)probe.span / 2);
        _mm256_storeu_ps(steps.variances + index,
                         _mm256_cvtepi32_ps(spread) * share - middle * middle);
    }
}

AVX2 static size_t nearest(const uint64_t *codes, size_t count, uint64_t cells) {
    /* The count of bits goes above the index, so that one minimum finds both. */
    uint64_t best = UINT64_MAX;
#pragma GCC unroll 4
    for (size_t index = 0; index < count; index++) {
        const uint64_t ranked = (uint64_t)_mm_popcnt_u64(codes[index] ^ cells) << 32 | index;
        best = ranked < best ? ranked : best;
    }
    return (uint32_t)best;
}

const struct kernels *avx2_kernels(void) {
    static const struct kernels kernels = {
        .name = "AVX2",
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
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") ? &kernels : NULL;
}

#else

const struct kernels *avx2_kernels(void) {
    return NULL;
}

#endif
