/* The kernels for AVX2. kernels.c says what each computes, and does the end of a frame. */
#include "kernels.h"

#ifdef __x86_64__

#include "tuning.h"

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define INLINE AVX2 __attribute__((always_inline)) static inline

enum { LANE_BYTES = 16, VECTOR_SAMPLES = 16, LINE_BYTES = 64, FETCH_AHEAD_STEPS = 4 };

/* What is read: `samples` is a whole number of vectors. */
struct block {
    int32_t x;
    int32_t y;
    int32_t step;
    int32_t rows;
    size_t samples;
    struct strip *strips;
};

/* Where one channel's samples lie. Two pixels may share a value, so only pairs are evenly spaced.
 */
struct walk {
    size_t first_bytes;  /* from the start of the channel's row */
    size_t second_bytes; /* from the first */
    size_t pair_bytes;
    size_t ahead_bytes; /* to the row that is fetched meanwhile, which the processor does not
                           foresee */
};

INLINE __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

INLINE void store(void *to, __m256i value) {
    _mm256_storeu_si256(to, value);
}

INLINE struct walk walk_of(const struct channel *channel, struct block block) {
    const size_t first = (size_t)block.x >> channel->x_shift;
    const size_t second = (size_t)(block.x + block.step) >> channel->x_shift;
    return (struct walk){
        .first_bytes = first * channel->pitch_bytes,
        .second_bytes = (second - first) * channel->pitch_bytes,
        .pair_bytes = (2 * (size_t)block.step >> channel->x_shift) * channel->pitch_bytes,
        .ahead_bytes =
            (FETCH_AHEAD_STEPS * (size_t)block.step >> channel->y_shift) * channel->row_bytes,
    };
}

INLINE const uint8_t *first_of(const struct channel *channel, struct walk walk, struct block block,
                               int32_t row) {
    return channel_row(channel, block.y + row * block.step) + walk.first_bytes;
}

/* Whole vectors of samples are read, and up to a lane from each. */
INLINE bool overshoots(const struct channel *channel, struct walk walk, struct block block) {
    const size_t start = (size_t)(first_of(channel, walk, block, block.rows - 1) - channel->start);
    return start + block.samples / 2 * walk.pair_bytes + LANE_BYTES > channel->bytes;
}

INLINE void fetch_ahead(const uint8_t *at, struct walk walk, size_t lines) {
#pragma GCC unroll 4
    for (size_t line = 0; line < lines; line++) {
        __builtin_prefetch(at + walk.ahead_bytes + line * LINE_BYTES);
    }
}

INLINE int16_t *levels_of(struct strip *strip, size_t channel) {
    return channel == 0 ? strip->red : channel == 1 ? strip->green : strip->blue;
}

INLINE __m256i pick_lanes(const uint8_t *low, size_t apart_bytes, __m256i order) {
    return _mm256_shuffle_epi8(
        _mm256_loadu2_m128i((const void *)(low + apart_bytes), (const void *)low), order);
}

/* Sixteen samples, of which `pairs` pairs lie within each load of a lane. */
INLINE __m256i pick_close(const uint8_t *at, size_t pair_bytes, size_t pairs, __m256i order) {
    const size_t apart = 4 * pair_bytes;
    __m256i picked = pick_lanes(at, apart, order);
    if (pairs <= 2) {
        picked = _mm256_blend_epi32(picked, pick_lanes(at + 2 * pair_bytes, apart, order), 0xcc);
    }
    if (pairs == 1) {
        picked = _mm256_blend_epi32(picked, pick_lanes(at + pair_bytes, apart, order), 0x22);
        picked = _mm256_blend_epi32(picked, pick_lanes(at + 3 * pair_bytes, apart, order), 0x88);
    }
    return picked;
}

INLINE void read_close(struct channel channel, size_t index, struct walk walk, struct block block,
                       size_t pairs) {
    const __m256i which = _mm256_setr_epi16(0, 0, 1, 1, 2, 2, 3, 3, 0, 0, 1, 1, 2, 2, 3, 3) &
                          _mm256_set1_epi16((int16_t)(pairs - 1));
    /* A shuffle makes a zero of each byte whose top bit is set. */
    const __m256i in_pair = _mm256_set1_epi32((int32_t)(0x80008000 | walk.second_bytes << 16));
    const __m256i order = _mm256_add_epi16(
        _mm256_mullo_epi16(which, _mm256_set1_epi16((int16_t)walk.pair_bytes)), in_pair);
    for (int32_t row = 0; row < block.rows; row++) {
        const uint8_t *at = first_of(&channel, walk, block, row);
        int16_t *levels = levels_of(&block.strips[row], index);
        for (size_t i = 0; i < block.samples; i += VECTOR_SAMPLES) {
            fetch_ahead(at, walk, 4 / pairs);
            store(levels + i, pick_close(at, walk.pair_bytes, pairs, order));
            at += VECTOR_SAMPLES / 2 * walk.pair_bytes;
        }
    }
}

INLINE __m256i spread_word(const uint8_t *at) {
    return _mm256_broadcastd_epi32(_mm_loadu_si32(at));
}

INLINE __m256i pick_pair(const uint8_t *first, struct walk walk, size_t pair) {
    const uint8_t *at = first + pair * walk.pair_bytes;
    __builtin_prefetch(at + walk.ahead_bytes);
    return _mm256_blend_epi32(spread_word(at), spread_word(at + walk.second_bytes), 0xaa);
}

/* Four bytes from each of two pairs, and from the two that are four pairs on: as packing wants. */
INLINE __m256i pick_words(const uint8_t *first, struct walk walk, size_t pair) {
    const __m256i low =
        _mm256_blend_epi32(pick_pair(first, walk, pair), pick_pair(first, walk, pair + 1), 0xcc);
    const __m256i high = _mm256_blend_epi32(pick_pair(first, walk, pair + 4),
                                            pick_pair(first, walk, pair + 5), 0xcc);
    return _mm256_blend_epi32(low, high, 0xf0);
}

INLINE __m256i bytes_of(const __m256i words[2], __m256i shifts) {
    const __m256i low_byte = _mm256_set1_epi32(UINT8_MAX);
    return _mm256_packus_epi32(_mm256_srlv_epi32(words[0], shifts) & low_byte,
                               _mm256_srlv_epi32(words[1], shifts) & low_byte);
}

INLINE void read_apart(struct channel channel, size_t index, struct walk walk, struct block block) {
    for (int32_t row = 0; row < block.rows; row++) {
        const uint8_t *at = first_of(&channel, walk, block, row);
        for (size_t i = 0; i < block.samples; i += VECTOR_SAMPLES) {
            const __m256i words[2] = {pick_words(at, walk, 0), pick_words(at, walk, 2)};
            store(levels_of(&block.strips[row], index) + i,
                  bytes_of(words, _mm256_setzero_si256()));
            at += VECTOR_SAMPLES / 2 * walk.pair_bytes;
        }
    }
}

INLINE void read_channel(struct channel channel, size_t index, struct walk walk,
                         struct block block) {
    if (3 * walk.pair_bytes + walk.second_bytes < LANE_BYTES) {
        read_close(channel, index, walk, block, 4);
    } else if (walk.pair_bytes + walk.second_bytes < LANE_BYTES) {
        read_close(channel, index, walk, block, 2);
    } else if (walk.second_bytes < LANE_BYTES) {
        read_close(channel, index, walk, block, 1);
    } else {
        read_apart(channel, index, walk, block);
    }
}

/* In RGBx and YUY2, the four bytes around a sample's second channel hold the other two. */
INLINE void read_packed(const struct channel channels[3], const struct walk walks[3],
                        struct block block) {
    const struct channel middle = channels[1];
    const struct walk walk = walks[1];
    __m256i shifts[3];
    for (size_t index = 0; index < 3; index++) {
        const size_t first = (size_t)(first_of(&channels[index], walks[index], block, 0) + 1 -
                                      first_of(&middle, walk, block, 0));
        const size_t second = first + walks[index].second_bytes - walk.second_bytes;
        shifts[index] = _mm256_set1_epi64x((int64_t)(8 * (first | second << 32)));
    }
    for (int32_t row = 0; row < block.rows; row++) {
        const uint8_t *at = first_of(&middle, walk, block, row) - 1;
        for (size_t i = 0; i < block.samples; i += VECTOR_SAMPLES) {
            const __m256i words[2] = {pick_words(at, walk, 0), pick_words(at, walk, 2)};
#pragma GCC unroll 3
            for (size_t index = 0; index < 3; index++) {
                store(levels_of(&block.strips[row], index) + i, bytes_of(words, shifts[index]));
            }
            at += VECTOR_SAMPLES / 2 * walk.pair_bytes;
        }
    }
}

struct colours {
    __m256i red;
    __m256i green;
    __m256i blue;
};

INLINE __m256i times(__m256i values, int16_t factor) {
    return _mm256_mullo_epi16(values, _mm256_set1_epi16(factor));
}

INLINE __m256i plus(__m256i values, int32_t term) {
    return _mm256_add_epi16(values, _mm256_set1_epi16((int16_t)term));
}

INLINE __m256i level_of(__m256i scaled) {
    return _mm256_min_epi16(_mm256_max_epi16(_mm256_srai_epi16(scaled, 5), _mm256_setzero_si256()),
                            _mm256_set1_epi16(UINT8_MAX));
}

INLINE struct colours convert(struct matrix matrix, struct colours yuv) {
    const __m256i y =
        plus(_mm256_srai_epi16(times(plus(yuv.red, -matrix.black), matrix.luma), 1), 16);
    const __m256i u = plus(yuv.green, -128);
    const __m256i v = plus(yuv.blue, -128);
    const __m256i not_green = _mm256_add_epi16(times(u, matrix.green_u), times(v, matrix.green_v));
    return (struct colours){level_of(_mm256_add_epi16(y, times(v, matrix.red_v))),
                            level_of(_mm256_sub_epi16(y, not_green)),
                            level_of(_mm256_add_epi16(y, times(u, matrix.blue_u)))};
}

INLINE struct colours colours_at(const struct strip *strip, size_t index) {
    return (struct colours){load(strip->red + index), load(strip->green + index),
                            load(strip->blue + index)};
}

INLINE void store_colours(struct strip *strip, size_t index, struct colours colours) {
    store(strip->red + index, colours.red);
    store(strip->green + index, colours.green);
    store(strip->blue + index, colours.blue);
}

INLINE void develop(const struct sampler *sampler, int32_t count, struct block block, bool is_yuv) {
    const __m256i places = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const struct matrix matrix = sampler->matrix;
    const int16_t red_gain = sampler->red_gain;
    const int16_t blue_gain = sampler->blue_gain;
    for (size_t i = 0; i < block.samples; i += VECTOR_SAMPLES) {
        const __m256i most = _mm256_srli_epi16(
            _mm256_cmpgt_epi16(_mm256_set1_epi16((int16_t)(count - (int32_t)i)), places), 8);
        for (struct strip *strip = block.strips; strip < block.strips + block.rows; strip++) {
            const struct colours rgb =
                is_yuv ? convert(matrix, colours_at(strip, i)) : colours_at(strip, i);
            store_colours(
                strip, i,
                (struct colours){
                    _mm256_min_epi16(_mm256_srai_epi16(times(rgb.red, red_gain), 6), most),
                    _mm256_min_epi16(rgb.green, most),
                    _mm256_min_epi16(_mm256_srai_epi16(times(rgb.blue, blue_gain), 6), most)});
        }
    }
    for (size_t i = block.samples; i < STRIP_SAMPLES; i += VECTOR_SAMPLES) {
        for (int32_t row = 0; row < block.rows; row++) {
            store_colours(&block.strips[row], i, (struct colours){0});
        }
    }
}

AVX2 static void read_rows(const struct sampler *sampler, int32_t x, int32_t y, int32_t step,
                           int32_t count, int32_t rows, struct strip *strips) {
    const struct channel *channels = sampler->channels;
    const size_t samples = ((size_t)count + VECTOR_SAMPLES - 1) / VECTOR_SAMPLES * VECTOR_SAMPLES;
    struct block block = {x, y, step, rows, samples, strips};
    struct walk walks[3];
    for (size_t index = 0; index < 3; index++) {
        walks[index] = walk_of(&channels[index], block);
        while (block.rows > 0 && overshoots(&channels[index], walks[index], block)) {
            block.rows--;
            scalar_kernels.read(sampler, x, y + block.rows * step, step, count, 1,
                                strips + block.rows);
        }
    }
    if (channels[0].pitch_bytes > 1) {
        read_packed(channels, walks, block);
    } else {
#pragma GCC unroll 3
        for (size_t index = 0; index < 3; index++) {
            read_channel(channels[index], index, walks[index], block);
        }
    }
    if (sampler->is_yuv) {
        develop(sampler, count, block, true);
    } else {
        develop(sampler, count, block, false);
    }
}

/* Negative where a sample fails. */
struct grades {
    __m256i full;
    __m256i faint;
};

INLINE struct grades grade(const struct sieve *sieve, struct colours rgb) {
    const __m256i most = _mm256_max_epi16(rgb.red, _mm256_max_epi16(rgb.green, rgb.blue));
    const __m256i least = _mm256_min_epi16(rgb.red, _mm256_min_epi16(rgb.green, rgb.blue));
    const __m256i margin = _mm256_sub_epi16(most, least);
    const __m256i across =
        _mm256_add_epi16(_mm256_sub_epi16(rgb.red, rgb.green), _mm256_sub_epi16(rgb.red, rgb.blue));
    const __m256i up = _mm256_sub_epi16(rgb.green, rgb.blue);
    const __m256i past_low =
        _mm256_sub_epi16(times(up, sieve->low_edge[0]), times(across, sieve->low_edge[1]));
    const __m256i to_high =
        _mm256_sub_epi16(times(across, sieve->high_edge[1]), times(up, sieve->high_edge[0]));
    const __m256i inside = past_low | to_high | plus(margin, -TUNING.least_chroma);
    const __m256i scaled = _mm256_slli_epi16(margin, 6);
    return (struct grades){inside | _mm256_sub_epi16(scaled, times(most, sieve->saturation)),
                           inside | _mm256_sub_epi16(scaled, times(most, sieve->faint_saturation))};
}

INLINE uint64_t passes(__m256i first, __m256i second) {
    const __m256i signs =
        _mm256_permute4x64_epi64(_mm256_packs_epi16(first, second), _MM_SHUFFLE(3, 1, 2, 0));
    return ~(uint32_t)_mm256_movemask_epi8(signs);
}

AVX2 static struct matches sift(const struct sieve *sieve, const struct strip *strip) {
    struct matches matches = {0};
#pragma GCC unroll 2
    for (size_t i = 0; i < STRIP_SAMPLES; i += (size_t)2 * VECTOR_SAMPLES) {
        const struct grades first = grade(sieve, colours_at(strip, i));
        const struct grades second = grade(sieve, colours_at(strip, i + VECTOR_SAMPLES));
        matches.full |= passes(first.full, second.full) << i;
        matches.faint |= passes(first.faint, second.faint) << i;
    }
    return matches;
}

const struct kernels *avx2_kernels(void) {
    static const struct kernels kernels = {.read = read_rows, .sift = sift};
    return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}

#else

const struct kernels *avx2_kernels(void) {
    return NULL;
}

#endif
