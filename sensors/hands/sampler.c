#include "sampler.h"

#include "kernels.h"
#include "tuning.h"

#include <playfield/kit/maths.h>
#include <playfield/kit/video.h>

#include <math.h>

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
    struct channel channel = {start, row_bytes, 0, 1, is_chroma, is_chroma};
    if (frame->format == PF_VIDEO_RGBX) {
        channel = (struct channel){start + index, row_bytes, 0, 4, 0, 0};
    } else if (frame->format == PF_VIDEO_YUY2) {
        channel = (struct channel){
            start + (2 * index - is_chroma), row_bytes, 0, 2U << is_chroma, is_chroma, 0};
    } else if (frame->format == PF_VIDEO_NV12) {
        channel.start += index / 2;
        channel.pitch_bytes += is_chroma;
    }
    const uint8_t *last_row = pf_video_row(frame, plane, pf_video_plane_rows(frame, plane) - 1);
    channel.bytes = (size_t)(last_row + pf_video_row_bytes(frame, plane) - channel.start);
    return channel;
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

void sampler_read(const struct sampler *sampler, int32_t x, int32_t y, int32_t step, int32_t count,
                  struct strip *strip) {
    sampler->kernels->read(sampler, x, y, step, count, 1, strip);
}

void sampler_read_rows(const struct sampler *sampler, int32_t x, int32_t y, int32_t step,
                       int32_t count, int32_t rows, struct strip *strips) {
    sampler->kernels->read(sampler, x, y, step, count, rows, strips);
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

/* For each column. Sixteen bits are enough, and let compilers vectorise the loop. */
struct tally {
    int16_t grays[3][LIGHT_COLUMNS];
    int16_t greens[LIGHT_COLUMNS];
    int16_t brightest[LIGHT_COLUMNS];
};

static void tally_strip(struct tally *restrict tally, const struct strip *restrict strip) {
    const int16_t gray_limit = (int16_t)(64 * TUNING.gray_saturation);
    for (int32_t i = 0; i < LIGHT_COLUMNS; i++) {
        const int16_t most = greater(strip->red[i], greater(strip->green[i], strip->blue[i]));
        const int16_t least = lesser(strip->red[i], lesser(strip->green[i], strip->blue[i]));
        const int16_t if_gray =
            (int16_t)(64 * (most - least)) < (int16_t)(gray_limit * most) ? -1 : 0;
        tally->grays[0][i] = (int16_t)(tally->grays[0][i] + (if_gray & strip->red[i]));
        tally->grays[1][i] = (int16_t)(tally->grays[1][i] + (if_gray & strip->green[i]));
        tally->grays[2][i] = (int16_t)(tally->grays[2][i] + (if_gray & strip->blue[i]));
        tally->greens[i] = (int16_t)(tally->greens[i] + strip->green[i]);
        tally->brightest[i] = greater(tally->brightest[i], most);
    }
}

/* Walls and whatever else is nearly grey have the colour of the light. */
static void measure_light(struct sampler *sampler) {
    const int32_t columns = sampler->width < LIGHT_COLUMNS ? sampler->width : LIGHT_COLUMNS;
    const int32_t step = sampler->width / columns;
    struct tally tally = {0};
    for (int32_t row = 0; row < LIGHT_ROWS; row++) {
        struct strip strip;
        const int32_t y = (2 * row + 1) * sampler->height / (2 * LIGHT_ROWS);
        sampler_read(sampler, step / 2, y, step, columns, &strip);
        tally_strip(&tally, &strip);
    }
    /* As if a few samples were white, for a frame in which none is grey. */
    int32_t grays[3] = {1024, 1024, 1024};
    int32_t total = 0;
    int32_t lit = 0;
    for (int32_t i = 0; i < LIGHT_COLUMNS; i++) {
        for (size_t channel = 0; channel < 3; channel++) {
            grays[channel] += tally.grays[channel][i];
        }
        total += tally.greens[i];
        lit += tally.brightest[i] > TUNING.dark_level;
    }
    sampler->red_gain = gain_of(grays[1], grays[0], TUNING.red_gains);
    sampler->blue_gain = gain_of(grays[1], grays[2], TUNING.blue_gains);
    sampler->light = 1 + (float)total / (float)(columns * LIGHT_ROWS);
    sampler->is_dark = lit == 0;
}

struct sampler sampler_of(const struct pf_video *frame, const struct kernels *kernels) {
    struct sampler sampler = {
        .kernels = kernels,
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

struct sieve sieve_of(struct colour colour, const struct kernels *kernels) {
    struct sieve sieve = {
        .kernels = kernels,
        .saturation = (int16_t)lroundf(64 * colour.least_saturation),
        .faint_saturation = (int16_t)lround(64 * colour.least_saturation * TUNING.faint_saturation),
    };
    set_edge(sieve.low_edge, colour.hue_degrees - colour.below_degrees);
    set_edge(sieve.high_edge, colour.hue_degrees + colour.above_degrees);
    return sieve;
}

struct matches sieve_strip(const struct sieve *sieve, const struct strip *strip) {
    return sieve->kernels->sift(sieve, strip);
}
