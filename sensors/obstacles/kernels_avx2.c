/* The kernels for AVX2. kernels.c says what each computes, and does the ends of rows. */
#include "kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,popcnt")))
#define INLINE AVX2 __attribute__((always_inline)) static inline

enum { VECTOR_BYTES = 32, VECTOR_WORDS = 4, VECTOR_POINTS = 8 };

AVX2 static inline __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

AVX2 static inline void store(void *to, __m256i value) {
    _mm256_storeu_si256(to, value);
}

/* Packing works within each half of a vector; this puts the bytes back in order. */
AVX2 static inline __m256i pack_bytes(__m256i first, __m256i second) {
    return _mm256_permute4x64_epi64(_mm256_packus_epi16(first, second), _MM_SHUFFLE(3, 1, 2, 0));
}

AVX2 static void patch_sums(struct picture top, const uint16_t *columns, size_t count,
                            uint8_t black, int32_t *sums) {
    const __m128i blacks = _mm_set1_epi8((char)black);
    for (size_t i = 0; i < count; i++) {
        __m128i sum = _mm_setzero_si128();
        for (uint32_t y = 0; y < PATCH_HEIGHT; y++) {
            const __m128i pixels = _mm_loadu_si64(picture_row(top, y) + columns[i]);
            sum += _mm_sad_epu8(_mm_subs_epu8(pixels, blacks), _mm_setzero_si128());
        }
        sums[i] = _mm_cvtsi128_si32(sum);
    }
}

AVX2 static inline __m256i sixteen_limits(const uint8_t *reference, const uint16_t *gains,
                                          struct rule rule) {
    const __m256i pedestal = _mm256_set1_epi16(PEDESTAL);
    const __m256i white = _mm256_set1_epi16(rule.white_level);
    const __m256i least = _mm256_set1_epi16(rule.least_levels);
    const __m256i levels = _mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)reference));
    const __m256i raised = _mm256_slli_epi16(_mm256_add_epi16(levels, pedestal), 16 - GAIN_SHIFT);
    const __m256i lit = _mm256_subs_epu16(_mm256_mulhi_epu16(raised, load(gains)), pedestal);
    const __m256i table = _mm256_min_epu16(lit, white);
    const __m256i difference = _mm256_mulhi_epu16(table, _mm256_set1_epi16((short)rule.contrast));
    if (!rule.bright) {
        return _mm256_subs_epu16(table, _mm256_max_epu16(difference, least));
    }
    const __m256i room = _mm256_srli_epi16(_mm256_sub_epi16(white, table), 1);
    const __m256i possible =
        _mm256_min_epu16(_mm256_max_epu16(room, _mm256_srli_epi16(difference, 2)), difference);
    const __m256i object = _mm256_add_epi16(table, _mm256_max_epu16(possible, least));
    const __m256i clipped =
        _mm256_cmpgt_epi16(levels, _mm256_sub_epi16(white, _mm256_set1_epi16(CLIPPING_MARGIN)));
    return ~clipped & _mm256_subs_epu16(_mm256_set1_epi16(UINT8_MAX), object);
}

AVX2 static void limits(const uint8_t *reference, const uint16_t *gains, struct rule rule,
                        uint8_t *result, size_t pixels) {
    for (size_t x = 0; x < pixels; x += LIMITS_STEP) {
        const size_t half = x + LIMITS_STEP / 2;
        store(result + x, pack_bytes(sixteen_limits(reference + x, gains + x, rule),
                                     sixteen_limits(reference + half, gains + half, rule)));
    }
}

AVX2 static void ceilings(struct picture top, uint32_t rows, uint8_t *result, size_t pixels) {
    for (size_t x = 0; x < pixels; x += LIMITS_STEP) {
        __m256i highest = _mm256_setzero_si256();
#pragma GCC unroll 8
        for (uint32_t y = 0; y < rows; y++) {
            highest = _mm256_max_epu8(highest, load(picture_row(top, y) + x));
        }
        store(result + x, highest);
    }
}

INLINE __m256i levels_of(__m256i pixels, struct rule rule) {
    return _mm256_subs_epu8(pixels, _mm256_set1_epi8((char)rule.black)) ^
           _mm256_set1_epi8(rule.bright ? -1 : 0);
}

INLINE __m256i lowered(__m256i levels, struct rule rule) {
    return _mm256_subs_epu8(levels, _mm256_set1_epi8((char)rule.hysteresis_levels));
}

INLINE __m256i likelier(__m256i first, __m256i second, bool bright) {
    return bright ? _mm256_max_epu8(first, second) : _mm256_min_epu8(first, second);
}

/* Only the pixel of each column that is most like an object is compared. */
INLINE uint64_t find_suspects(struct picture top, uint32_t rows, const uint8_t *row_ceilings,
                              struct rule rule, size_t words) {
    uint64_t found = 0;
    for (size_t word = 0; word < words; word++) {
        const size_t x = word * WORD_PIXELS;
        __m256i best[2] = {load(top.pixels + x), load(top.pixels + x + VECTOR_BYTES)};
#pragma GCC unroll 8
        for (uint32_t y = 0; y < rows; y++) {
            const uint8_t *pixels = picture_row(top, y) + x;
            /* The pass waits on memory, and the next band comes next. */
            __builtin_prefetch(pixels + rows * top.stride);
            best[0] = likelier(best[0], load(pixels), rule.bright);
            best[1] = likelier(best[1], load(pixels + VECTOR_BYTES), rule.bright);
        }
        const __m256i below =
            _mm256_subs_epu8(load(row_ceilings + x), lowered(levels_of(best[0], rule), rule)) |
            _mm256_subs_epu8(load(row_ceilings + x + VECTOR_BYTES),
                             lowered(levels_of(best[1], rule), rule));
        found |= (uint64_t)!_mm256_testz_si256(below, below) << word;
    }
    return found;
}

/* The same call three times gives the usual cases loops of their own, with no test inside. */
AVX2 static uint64_t suspects(struct picture top, uint32_t rows, const uint8_t *row_ceilings,
                              struct rule rule, size_t words) {
    if (rows != BAND_ROWS) {
        return find_suspects(top, rows, row_ceilings, rule, words);
    }
    if (rule.bright) {
        return find_suspects(top, BAND_ROWS, row_ceilings, rule, words);
    }
    return find_suspects(top, BAND_ROWS, row_ceilings, rule, words);
}

AVX2 static inline uint64_t bits_below(const __m256i levels[2], const __m256i row_limits[2]) {
    const __m256i first = _mm256_cmpeq_epi8(_mm256_max_epu8(levels[0], row_limits[0]), levels[0]);
    const __m256i second = _mm256_cmpeq_epi8(_mm256_max_epu8(levels[1], row_limits[1]), levels[1]);
    const uint64_t low = (uint32_t)_mm256_movemask_epi8(first);
    const uint64_t high = (uint32_t)_mm256_movemask_epi8(second);
    return ~(low | high << 32);
}

INLINE uint64_t threshold_word(const uint8_t *pixels, const uint8_t *word_limits, uint64_t before,
                               struct rule rule) {
    const __m256i bounds[2] = {load(word_limits), load(word_limits + VECTOR_BYTES)};
    const __m256i levels[2] = {levels_of(load(pixels), rule),
                               levels_of(load(pixels + VECTOR_BYTES), rule)};
    const __m256i lower[2] = {lowered(levels[0], rule), lowered(levels[1], rule)};
    return bits_below(levels, bounds) | (bits_below(lower, bounds) & before);
}

AVX2 static void threshold(const uint8_t *pixels, const uint8_t *row_limits, const uint64_t *before,
                           struct rule rule, uint64_t *marks, size_t words) {
    for (size_t word = 0; word < words; word++) {
        const size_t x = word * WORD_PIXELS;
        marks[word] = threshold_word(pixels + x, row_limits + x, before[word], rule);
    }
}

AVX2 static void threshold_band(const struct band *band, struct rule rule, uint64_t words) {
    const struct band own = *band;
    for (; words; words &= words - 1) {
        const size_t word = _tzcnt_u64(words);
        const size_t x = word * WORD_PIXELS;
        for (uint32_t y = 0; y < own.rows; y++) {
            const size_t at = y * own.mask_stride + word;
            own.marks[at] = threshold_word(picture_row(own.pixels, y) + x,
                                           picture_row(own.limits, y) + x, own.before[at], rule);
        }
    }
}

struct counts {
    __m256i ones;
    __m256i twos;
};

AVX2 static inline struct counts add_bits(__m256i a, __m256i b, __m256i c) {
    return (struct counts){.ones = a ^ b ^ c, .twos = (a & b) | (c & (a ^ b))};
}

AVX2 static inline struct counts add_column(const uint64_t *word, size_t stride) {
    return add_bits(load(word - stride), load(word), load(word + stride));
}

AVX2 static inline __m256i left_neighbours(__m256i left, __m256i middle) {
    return _mm256_slli_epi64(middle, 1) | _mm256_srli_epi64(left, 63);
}

AVX2 static inline struct counts add_across(__m256i left, __m256i middle, __m256i right) {
    return add_bits(left_neighbours(left, middle), middle,
                    _mm256_srli_epi64(middle, 1) | _mm256_slli_epi64(right, 63));
}

AVX2 static void majority(const uint64_t *marks, size_t stride, uint64_t *result, size_t words) {
    size_t word = 0;
    for (; word + VECTOR_WORDS <= words; word += VECTOR_WORDS) {
        const struct counts left = add_column(marks + word - 1, stride);
        const struct counts middle = add_column(marks + word, stride);
        const struct counts right = add_column(marks + word + 1, stride);
        const struct counts low = add_across(left.ones, middle.ones, right.ones);
        const struct counts high = add_across(left.twos, middle.twos, right.twos);
        store(result + word,
              (high.twos & (high.ones | low.twos | low.ones)) | (high.ones & low.twos & low.ones));
    }
    scalar_kernels.majority(marks + word, stride, result + word, words - word);
}

/* A bit for each of up to 64 words in which something changes. It reads the mask's margins. */
AVX2 static inline uint64_t changing_words(const uint64_t *row, size_t words) {
    uint64_t steady = 0;
    for (size_t word = 0; word < words; word += VECTOR_WORDS) {
        const __m256i bits = load(row + word);
        const __m256i same = _mm256_cmpeq_epi64(bits, left_neighbours(load(row + word - 1), bits));
        steady |= (uint64_t)_mm256_movemask_pd(_mm256_castsi256_pd(same)) << word;
    }
    return ~steady & UINT64_MAX >> (64 - words);
}

AVX2 static size_t changes(const uint64_t *row, size_t words, uint16_t *result) {
    size_t count = 0;
    for (size_t first = 0; first < words; first += 64) {
        uint64_t todo = changing_words(row + first, words - first < 64 ? words - first : 64);
        for (; todo; todo &= todo - 1) {
            const size_t word = first + _tzcnt_u64(todo);
            const uint64_t *at = row + word;
            uint64_t bits = *at ^ (*at << 1 | at[-1] >> 63);
            /* Most words have one change or two. With one, it is written twice, to save a branch.
             */
            uint16_t *to = result + count;
            count += (size_t)__builtin_popcountll(bits);
            result[count - 1] = (uint16_t)(word * WORD_PIXELS + 63 - (size_t)__builtin_clzll(bits));
            do {
                *to++ = (uint16_t)(word * WORD_PIXELS + _tzcnt_u64(bits));
                bits = _blsr_u64(bits);
            } while (_blsr_u64(bits) != 0);
        }
    }
    return count;
}

AVX2 static inline __m256i spread_point(const struct point *point) {
    return _mm256_broadcastd_epi32(_mm_loadu_si32(point));
}

AVX2 static inline __m256i spread_greatest(__m256i values) {
    values = _mm256_max_epi32(values, _mm256_permute2x128_si256(values, values, 1));
    values = _mm256_max_epi32(values, _mm256_shuffle_epi32(values, _MM_SHUFFLE(1, 0, 3, 2)));
    return _mm256_max_epi32(values, _mm256_shuffle_epi32(values, _MM_SHUFFLE(2, 3, 0, 1)));
}

/* From the chord, or else from the first point. */
INLINE struct farthest find_farthest(const struct point *points, uint32_t last, bool from_chord) {
    const __m256i origin = spread_point(points);
    const __m256i chord = _mm256_sub_epi16(spread_point(points + last), origin);
    const __m256i normal = _mm256_srli_epi32(chord, 16) |
                           _mm256_sub_epi32(_mm256_setzero_si256(), _mm256_slli_epi32(chord, 16));
    const __m256i chord_squared = _mm256_madd_epi16(chord, chord);
    const __m256i zero = _mm256_setzero_si256();
    __m256i indices = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    __m256i best = zero;
    __m256i best_indices = zero;
    for (uint32_t i = 0; i < last; i += VECTOR_POINTS) {
        const __m256i wanted = _mm256_cmpgt_epi32(_mm256_set1_epi32((int32_t)last), indices);
        const __m256i offsets = _mm256_sub_epi16(load(points + i), origin) & wanted;
        const __m256i along = _mm256_madd_epi16(offsets, chord);
        const __m256i beyond =
            _mm256_max_epi32(_mm256_sub_epi32(zero, along), _mm256_sub_epi32(along, chord_squared));
        const __m256i aside = _mm256_abs_epi32(_mm256_madd_epi16(offsets, normal));
        const __m256i distance =
            from_chord ? _mm256_max_epi32(aside, beyond) : _mm256_madd_epi16(offsets, offsets);
        best_indices = _mm256_max_epi32(best_indices, indices & _mm256_cmpgt_epi32(distance, best));
        best = _mm256_max_epi32(best, distance);
        indices = _mm256_add_epi32(indices, _mm256_set1_epi32(VECTOR_POINTS));
    }
    const __m256i greatest = spread_greatest(best);
    /* The least index is the one with the greatest complement. */
    const __m256i complements = best_indices ^ _mm256_set1_epi32(INT32_MAX);
    const __m256i first = spread_greatest(complements & _mm256_cmpeq_epi32(best, greatest));
    return (struct farthest){
        .index = (uint32_t)(_mm256_cvtsi256_si32(first) ^ INT32_MAX),
        .distance = _mm256_cvtsi256_si32(greatest),
    };
}

AVX2 static struct farthest farthest(const struct point *points, uint32_t last) {
    return find_farthest(points, last, true);
}

AVX2 static struct farthest remotest(const struct point *points, uint32_t last) {
    return find_farthest(points, last, false);
}

const struct kernels *avx2_kernels(void) {
    static const struct kernels kernels = {
        .name = "AVX2",
        .patch_sums = patch_sums,
        .limits = limits,
        .ceilings = ceilings,
        .suspects = suspects,
        .threshold = threshold,
        .threshold_band = threshold_band,
        .majority = majority,
        .changes = changes,
        .farthest = farthest,
        .remotest = remotest,
    };
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") ? &kernels : NULL;
}

#else

const struct kernels *avx2_kernels(void) {
    return NULL;
}

#endif
