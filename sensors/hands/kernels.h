/* The loops over a strip. All sets of them give the same bits. */
#ifndef HANDS_KERNELS_H
#define HANDS_KERNELS_H

#include "sampler.h"

struct kernels {
    /* As sampler_read_rows. */
    void (*read)(const struct sampler *sampler, int32_t x, int32_t y, int32_t step, int32_t count,
                 int32_t rows, struct strip *strips);

    /* As sieve_strip. */
    struct matches (*sift)(const struct sieve *sieve, const struct strip *strip);
};

extern const struct kernels scalar_kernels;

/* NULL unless the processor has AVX2. */
const struct kernels *avx2_kernels(void);

const struct kernels *kernels_fastest(void);

static inline int16_t greater(int16_t first, int16_t second) {
    return (int16_t)(first > second ? first : second);
}

static inline int16_t lesser(int16_t first, int16_t second) {
    return (int16_t)(first < second ? first : second);
}

static inline const uint8_t *channel_row(const struct channel *channel, int32_t y) {
    return channel->start + ((size_t)y >> channel->y_shift) * channel->row_bytes;
}

#endif
