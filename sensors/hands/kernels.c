/*
 * The portable kernels, which define the results. The loops over a whole strip keep to 16 bits and
 * have no branch, so compilers vectorise them.
 */
#include "kernels.h"

#include "tuning.h"

#include <endian.h>
#include <string.h>

static inline int16_t level_of(int16_t scaled, int shift) {
    return lesser(greater((int16_t)(scaled >> shift), 0), UINT8_MAX);
}

static void convert(struct matrix matrix, struct strip *strip) {
    for (int32_t i = 0; i < STRIP_SAMPLES; i++) {
        const int16_t doubled = (int16_t)((strip->red[i] - matrix.black) * matrix.luma);
        const int16_t y = (int16_t)((doubled >> 1) + 16);
        const int16_t u = (int16_t)(strip->green[i] - 128);
        const int16_t v = (int16_t)(strip->blue[i] - 128);
        strip->red[i] = level_of((int16_t)(y + v * matrix.red_v), 5);
        strip->green[i] = level_of((int16_t)(y - u * matrix.green_u - v * matrix.green_v), 5);
        strip->blue[i] = level_of((int16_t)(y + u * matrix.blue_u), 5);
    }
}

static void balance(int16_t red_gain, int16_t blue_gain, int16_t count, struct strip *strip) {
    for (int16_t i = 0; i < (int16_t)STRIP_SAMPLES; i++) {
        const int16_t most = i < count ? UINT8_MAX : 0;
        strip->red[i] = lesser((int16_t)((int16_t)(strip->red[i] * red_gain) >> 6), most);
        strip->green[i] = lesser(strip->green[i], most);
        strip->blue[i] = lesser((int16_t)((int16_t)(strip->blue[i] * blue_gain) >> 6), most);
    }
}

static void read_strip(const struct sampler *sampler, int32_t x, int32_t y, int32_t step,
                       int32_t count, struct strip *strip) {
    const struct channel *channels = sampler->channels;
    const uint8_t *first = channel_row(&channels[0], y);
    const uint8_t *second = channel_row(&channels[1], y);
    const uint8_t *third = channel_row(&channels[2], y);
    const size_t pitch = channels[0].pitch_bytes;
    const size_t chroma_pitch = channels[1].pitch_bytes;
    const uint32_t shift = channels[1].x_shift;
    if (count < STRIP_SAMPLES) {
        memset(strip, 0, sizeof *strip);
    }
    for (size_t i = 0, at = (size_t)x; i < (size_t)count; i++, at += (size_t)step) {
        const size_t chroma_at = (at >> shift) * chroma_pitch;
        strip->red[i] = first[at * pitch];
        strip->green[i] = second[chroma_at];
        strip->blue[i] = third[chroma_at];
    }
    if (sampler->is_yuv) {
        convert(sampler->matrix, strip);
    }
    balance(sampler->red_gain, sampler->blue_gain, (int16_t)count, strip);
}

static void read_rows(const struct sampler *sampler, int32_t x, int32_t y, int32_t step,
                      int32_t count, int32_t rows, struct strip *strips) {
    for (int32_t row = 0; row < rows; row++) {
        read_strip(sampler, x, y + row * step, step, count, &strips[row]);
    }
}

/* Gathers one bit of each of eight bytes. */
static uint64_t pack(uint64_t bytes, int bit) {
    return (bytes >> bit & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56;
}

static struct matches sift(const struct sieve *sieve, const struct strip *strip) {
    const struct sieve own = *sieve;
    uint8_t grades[STRIP_SAMPLES];
    for (int32_t i = 0; i < STRIP_SAMPLES; i++) {
        const int16_t most = greater(strip->red[i], greater(strip->green[i], strip->blue[i]));
        const int16_t least = lesser(strip->red[i], lesser(strip->green[i], strip->blue[i]));
        const int16_t margin = (int16_t)(most - least);
        const int16_t across = (int16_t)(2 * strip->red[i] - strip->green[i] - strip->blue[i]);
        const int16_t up = (int16_t)(strip->green[i] - strip->blue[i]);
        const int16_t past_low = (int16_t)(own.low_edge[0] * up - own.low_edge[1] * across);
        const int16_t to_high = (int16_t)(own.high_edge[1] * across - own.high_edge[0] * up);
        const int16_t inside =
            lesser(lesser(past_low, to_high), (int16_t)(margin - TUNING.least_chroma));
        const int16_t full = lesser(inside, (int16_t)(64 * margin - own.saturation * most));
        const int16_t faint = lesser(inside, (int16_t)(64 * margin - own.faint_saturation * most));
        grades[i] = (uint8_t)((full >= 0 ? 1 : 0) | (faint >= 0 ? 2 : 0));
    }
    struct matches matches = {0};
    for (int32_t i = 0; i < STRIP_SAMPLES; i += 8) {
        uint64_t bytes = 0;
        memcpy(&bytes, &grades[i], sizeof bytes);
        matches.full |= pack(le64toh(bytes), 0) << i;
        matches.faint |= pack(le64toh(bytes), 1) << i;
    }
    return matches;
}

const struct kernels scalar_kernels = {.read = read_rows, .sift = sift};

const struct kernels *kernels_fastest(void) {
    const struct kernels *vector = avx2_kernels();
    return vector ? vector : &scalar_kernels;
}
