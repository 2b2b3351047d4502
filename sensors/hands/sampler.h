/* Reads evenly spaced pixels of a frame in its own format, and tells which have a colour. */
#ifndef HANDS_SAMPLER_H
#define HANDS_SAMPLER_H

#include "colours.h"

#include <playfield/video.h>

enum { STRIP_SAMPLES = 64 };

/* Samples of one row, as red, green and blue under white light. Those not asked for are black. */
struct strip {
    int16_t red[STRIP_SAMPLES];
    int16_t green[STRIP_SAMPLES];
    int16_t blue[STRIP_SAMPLES];
};

struct channel {
    const uint8_t *start;
    size_t row_bytes;
    size_t bytes; /* from the start to the end of the last row */
    uint32_t pitch_bytes;
    uint32_t x_shift; /* 1 if two pixels share a value */
    uint32_t y_shift;
};

/* In 32nds, but `luma` in 64ths. */
struct matrix {
    int16_t black;
    int16_t luma;
    int16_t red_v;
    int16_t green_u;
    int16_t green_v;
    int16_t blue_u;
};

struct kernels;

struct sampler {
    const struct kernels *kernels;
    struct channel channels[3];
    struct matrix matrix;
    int16_t red_gain; /* in 64ths */
    int16_t blue_gain;
    int32_t width;
    int32_t height;
    float light; /* the mean level of the frame */
    bool is_yuv;
    bool is_dark;
};

/* A colour as the sampler tests it. Each edge is a direction in the plane of hues. */
struct sieve {
    const struct kernels *kernels;
    int16_t low_edge[2];
    int16_t high_edge[2];
    int16_t saturation; /* in 64ths */
    int16_t faint_saturation;
};

/* A bit for each sample. */
struct matches {
    uint64_t full;
    uint64_t faint; /* these include the full ones */
};

bool sampler_reads(const struct pf_video *frame);

/* Also measures the light. It borrows the frame, whose format it must read. */
struct sampler sampler_of(const struct pf_video *frame, const struct kernels *kernels);

/* All `count` samples must lie within the frame. */
void sampler_read(const struct sampler *sampler, int32_t x, int32_t y, int32_t step, int32_t count,
                  struct strip *strip);

/* The same for `rows` strips, each a step below the last. */
void sampler_read_rows(const struct sampler *sampler, int32_t x, int32_t y, int32_t step,
                       int32_t count, int32_t rows, struct strip *strips);

/*
 * Makes each sample of a strip that sampler_read gave the mean of a square of four pixels, which
 * halves its noise. The other three lie `apart` pixels, at most a step, to the right and below.
 */
void sampler_soften(const struct sampler *sampler, int32_t x, int32_t y, int32_t step,
                    int32_t count, int32_t apart, struct strip *strip);

struct sieve sieve_of(struct colour colour, const struct kernels *kernels);
struct matches sieve_strip(const struct sieve *sieve, const struct strip *strip);

static inline struct rgb strip_rgb(const struct strip *strip, int32_t index) {
    return (struct rgb){strip->red[index], strip->green[index], strip->blue[index]};
}

#endif
