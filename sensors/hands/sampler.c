/* The loops over a whole strip keep to 16 bits and have no branch, so compilers vectorise them. */
#include "sampler.h"

#include "tuning.h"

#include <playfield/kit/maths.h>
#include <playfield/kit/video.h>

#include <endian.h>
#include <math.h>
#include <string.h>

enum { UNIT_GAIN = 64, LIGHT_COLUMNS = 32, LIGHT_ROWS = 18 };

bool sampler_reads(const struct pf_video *frame) {
    return frame->format == PF_VIDEO_RGBX || frame->format == PF_VIDEO_YUY2 ||
           frame->format == PF_VIDEO_I420 || frame->format == PF_VIDEO_NV12;
}

static struct channel channel_of(const struct pf_video *frame, uint32_t index) {
    const uint32_t is_chroma = index > 0;
    const uint32_t plane = frame->format == PF_VIDEO_I420   ? index
                           : frame->format == PF_VIDEO_NV12 ? is_chroma
                                                            : 0;
    const uint8_t *start = pf_video_row(frame, plane, 0);
    const size_t row_bytes = frame->planes[plane].stride;
    switch (frame->format) {
    case PF_VIDEO_RGBX:
        return (struct channel){start + index, row_bytes, 4, 0, 0};
    case PF_VIDEO_YUY2:
        return (struct channel){start + (2 * index - is_chroma), row_bytes, 2U << is_chroma,
                                is_chroma, 0};
    case PF_VIDEO_NV12:
        return (struct channel){start + index / 2, row_bytes, 1 + is_chroma, is_chroma, is_chroma};
    default:
        return (struct channel){start, row_bytes, 1, is_chroma, is_chroma};
    }
}

static struct matrix matrix_of(const struct pf_video *frame) {
    const bool is_limited = frame->flags & PF_VIDEO_LIMITED_RANGE;
    const double red = frame->flags & PF_VIDEO_BT709 ? 0.2126 : 0.299;
    const double blue = frame->flags & PF_VIDEO_BT709 ? 0.0722 : 0.114;
    const double green = 1 - red - blue;
    const double scale = 2 * 32 * (is_limited ? 255.0 / 224 : 1);
    return (struct matrix){
        .black = is_limited ? 16 : 0,
        .luma = (int16_t)lround(64 * (is_limited ? 255.0 / 219 : 1)),
        .red_v = (int16_t)lround(scale * (1 - red)),
        .green_u = (int16_t)lround(scale * (1 - blue) * blue / green),
        .green_v = (int16_t)lround(scale * (1 - red) * red / green),
        .blue_u = (int16_t)lround(scale * (1 - blue)),
    };
}

static inline int16_t greater(int16_t first, int16_t second) {
    return (int16_t)(first > second ? first : second);
}

static inline int16_t lesser(int16_t first, int16_t second) {
    return (int16_t)(first < second ? first : second);
}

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

static const uint8_t *channel_row(const struct channel *channel, int32_t y) {
    return channel->start + ((size_t)y >> channel->y_shift) * channel->row_bytes;
}

void sampler_read(const struct sampler *sampler, int32_t x, int32_t y, int32_t step, int32_t count,
                  struct strip *strip) {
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

static void average(struct strip *restrict strip, const struct strip *restrict other) {
    for (int32_t i = 0; i < STRIP_SAMPLES; i++) {
        strip->red[i] = (int16_t)((strip->red[i] + other->red[i]) >> 1);
        strip->green[i] = (int16_t)((strip->green[i] + other->green[i]) >> 1);
        strip->blue[i] = (int16_t)((strip->blue[i] + other->blue[i]) >> 1);
    }
}

/* A last sample whose neighbour would lie outside the frame stays as it is. */
static void average_across(const struct sampler *sampler, int32_t x, int32_t y, int32_t step,
                           int32_t count, int32_t apart, struct strip *strip) {
    const int32_t last = count - 1;
    const bool is_last_alone = x + last * step + apart >= sampler->width;
    struct strip beside;
    sampler_read(sampler, x + apart, y, step, count - is_last_alone, &beside);
    if (is_last_alone) {
        beside.red[last] = strip->red[last];
        beside.green[last] = strip->green[last];
        beside.blue[last] = strip->blue[last];
    }
    average(strip, &beside);
}

void sampler_soften(const struct sampler *sampler, int32_t x, int32_t y, int32_t step,
                    int32_t count, int32_t apart, struct strip *strip) {
    average_across(sampler, x, y, step, count, apart, strip);
    if (y + apart < sampler->height) {
        struct strip below;
        sampler_read(sampler, x, y + apart, step, count, &below);
        average_across(sampler, x, y + apart, step, count, apart, &below);
        average(strip, &below);
    }
}

static int16_t gain_of(int32_t green, int32_t other, const double *range) {
    return (int16_t)lround(UNIT_GAIN * pf_clamp((double)green / other, range[0], range[1]));
}

/* Walls and whatever else is nearly grey have the colour of the light. */
static void measure_light(struct sampler *sampler) {
    const int32_t columns = sampler->width < LIGHT_COLUMNS ? sampler->width : LIGHT_COLUMNS;
    const int32_t step = sampler->width / columns;
    const int32_t gray_limit = (int32_t)(64 * TUNING.gray_saturation);
    /* As if a few samples were white, for a frame in which none is grey. */
    int32_t grays[3] = {1024, 1024, 1024};
    int32_t total = 0;
    int32_t lit = 0;
    for (int32_t row = 0; row < LIGHT_ROWS; row++) {
        struct strip strip;
        const int32_t y = (2 * row + 1) * sampler->height / (2 * LIGHT_ROWS);
        sampler_read(sampler, step / 2, y, step, columns, &strip);
        for (int32_t i = 0; i < columns; i++) {
            const int32_t most = greater(strip.red[i], greater(strip.green[i], strip.blue[i]));
            const int32_t least = lesser(strip.red[i], lesser(strip.green[i], strip.blue[i]));
            const int32_t is_gray = 64 * (most - least) < gray_limit * most;
            grays[0] += is_gray * strip.red[i];
            grays[1] += is_gray * strip.green[i];
            grays[2] += is_gray * strip.blue[i];
            total += strip.green[i];
            lit += most > TUNING.dark_level;
        }
    }
    sampler->red_gain = gain_of(grays[1], grays[0], TUNING.red_gains);
    sampler->blue_gain = gain_of(grays[1], grays[2], TUNING.blue_gains);
    sampler->light = 1 + (float)total / (float)(columns * LIGHT_ROWS);
    sampler->is_dark = lit == 0;
}

struct sampler sampler_of(const struct pf_video *frame) {
    struct sampler sampler = {
        .channels = {channel_of(frame, 0), channel_of(frame, 1), channel_of(frame, 2)},
        .matrix = matrix_of(frame),
        .red_gain = UNIT_GAIN,
        .blue_gain = UNIT_GAIN,
        .width = (int32_t)frame->width,
        .height = (int32_t)frame->height,
        .is_yuv = frame->format != PF_VIDEO_RGBX,
    };
    measure_light(&sampler);
    return sampler;
}

/* So short that its cross product with any sample fits 16 bits. */
static void set_edge(int16_t *edge, float degrees) {
    const struct rgb rgb = rgb_scale(rgb_of_hue(degrees), 32.0F / 255);
    edge[0] = (int16_t)lroundf(2 * rgb.red - rgb.green - rgb.blue);
    edge[1] = (int16_t)lroundf(rgb.green - rgb.blue);
}

struct sieve sieve_of(struct colour colour) {
    struct sieve sieve = {
        .saturation = (int16_t)lroundf(64 * colour.least_saturation),
        .faint_saturation = (int16_t)lround(64 * colour.least_saturation * TUNING.faint_saturation),
    };
    set_edge(sieve.low_edge, colour.hue_degrees - colour.below_degrees);
    set_edge(sieve.high_edge, colour.hue_degrees + colour.above_degrees);
    return sieve;
}

/* Gathers one bit of each of eight bytes. */
static uint64_t pack(uint64_t bytes, int bit) {
    return (bytes >> bit & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56;
}

struct matches sieve_strip(const struct sieve *sieve, const struct strip *strip) {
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
