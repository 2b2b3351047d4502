#include "mipmaps.h"

#include <string.h>

enum { WHOLE = 256 }; /* the sum of two weights */

/* A texel's four bytes, each in 16 bits of its own, so that one sum or product serves them all. */
static const uint64_t lanes = UINT64_C(0x00ff00ff00ff00ff);
static const uint64_t halves = UINT64_C(0x0080008000800080);

static uint64_t spread(uint32_t texel) {
    return (texel | (uint64_t)texel << 24) & lanes;
}

static uint32_t gathered(uint64_t wide) {
    return (uint32_t)(wide | wide >> 24);
}

static uint64_t mixed(uint64_t from, uint64_t to, uint32_t weight) {
    return (from * (WHOLE - weight) + to * weight + halves) >> 8 & lanes;
}

size_t mipmaps_texel_count(uint32_t width, uint32_t height) {
    size_t count = 1;
    for (; width > 1 || height > 1; width = halved_side(width), height = halved_side(height)) {
        count += (size_t)width * height;
    }
    return count;
}

/* Otherwise the colour of clear texels would bleed into their neighbours. */
static void multiply_alpha_in(uint32_t *to, const uint8_t *rgba, size_t count) {
    for (size_t index = 0; index < count; index++, rgba += 4) {
        uint32_t texel = 0;
        memcpy(&texel, rgba, sizeof texel);
        const uint8_t alpha = rgba[3];
        const uint64_t product = spread(texel) * alpha + halves;
        to[index] = gathered((product + (product >> 8 & lanes)) >> 8 & lanes);
        ((uint8_t *)&to[index])[3] = alpha;
    }
}

/* The two texels of a side that lie round the middle of one of its half's. */
struct pair {
    uint32_t first;
    uint32_t second;
    uint32_t weight; /* of the second */
};

static struct pair pair_for(uint32_t index, uint32_t side) {
    if (side == 1) {
        return (struct pair){0, 0, 0};
    }
    const uint32_t past = side % 2 ? WHOLE * (2 * index + 1) / (side - 1) : 0;
    const uint32_t place = 2 * index * WHOLE + WHOLE / 2 + past;
    return (struct pair){place / WHOLE, place / WHOLE + 1, place % WHOLE};
}

static void halve_evenly(uint32_t *to, const uint32_t *from, uint32_t width, uint32_t height) {
    for (size_t row = 0; row < height; row += 2) {
        const uint32_t *upper = from + row * width;
        const uint32_t *lower = upper + width;
        for (size_t x = 0; x < width; x += 2) {
            const uint64_t sum =
                spread(upper[x]) + spread(upper[x + 1]) + spread(lower[x]) + spread(lower[x + 1]);
            *to++ = gathered((sum + (halves >> 6)) >> 2 & lanes);
        }
    }
}

static void halve(uint32_t *to, const uint32_t *from, uint32_t width, uint32_t height) {
    if (width % 2 == 0 && height % 2 == 0) {
        halve_evenly(to, from, width, height);
        return;
    }
    for (uint32_t y = 0; y < halved_side(height); y++) {
        const struct pair rows = pair_for(y, height);
        const uint32_t *upper = from + (size_t)rows.first * width;
        const uint32_t *lower = from + (size_t)rows.second * width;
        for (uint32_t x = 0; x < halved_side(width); x++) {
            const struct pair at = pair_for(x, width);
            const uint64_t top =
                mixed(spread(upper[at.first]), spread(upper[at.second]), at.weight);
            const uint64_t bottom =
                mixed(spread(lower[at.first]), spread(lower[at.second]), at.weight);
            *to++ = gathered(mixed(top, bottom, rows.weight));
        }
    }
}

void mipmaps_make(uint32_t *levels, const uint8_t *rgba, uint32_t width, uint32_t height) {
    multiply_alpha_in(levels, rgba, (size_t)width * height);
    for (; width > 1 || height > 1; width = halved_side(width), height = halved_side(height)) {
        uint32_t *next = levels + (size_t)width * height;
        halve(next, levels, width, height);
        levels = next;
    }
}
