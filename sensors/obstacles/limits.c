#include "limits.h"

#include <stdlib.h>
#include <string.h>

static uint8_t *make_rows(const struct frame_format *format, size_t rows) {
    const size_t bytes = rows * padded_width(format->width);
    uint8_t *memory = aligned_alloc(WORD_PIXELS, bytes);
    return memory ? memset(memory, 0, bytes) : NULL;
}

bool limits_init(struct limits *limits, const struct kernels *kernels,
                 const struct frame_format *format, struct rule rule) {
    const size_t bands = (format->height + BAND_ROWS - 1) / BAND_ROWS;
    *limits = (struct limits){
        .kernels = kernels,
        .format = *format,
        .rule = rule,
        .expected = make_rows(format, format->height),
        .levels = make_rows(format, format->height),
        .peaks = make_rows(format, bands),
        .ceilings = make_rows(format, bands),
        .backlogs = calloc(bands, sizeof *limits->backlogs),
    };
    return limits->expected && limits->levels && limits->peaks && limits->ceilings &&
           limits->backlogs;
}

void limits_finish(struct limits *limits) {
    free(limits->backlogs);
    free(limits->ceilings);
    free(limits->peaks);
    free(limits->levels);
    free(limits->expected);
}

/* A limit never falls as the reference rises; or for bright objects, as it falls. */
void limits_find_peaks(struct limits *limits) {
    const size_t stride = padded_width(limits->format.width);
    const int32_t flip = limits->rule.bright ? UINT8_MAX : 0;
    for (size_t row = 0; row < limits->format.height; row++) {
        const uint8_t *expected = limits->expected + row * stride;
        uint8_t *peaks = limits->peaks + row / BAND_ROWS * stride;
        if (row % BAND_ROWS == 0) {
            memcpy(peaks, expected, stride);
        }
        for (size_t x = 0; x < stride; x++) {
            peaks[x] = (uint8_t)(max_int(peaks[x] ^ flip, expected[x] ^ flip) ^ flip);
        }
    }
}

static void work_out_levels(struct limits *limits, struct area area, const uint16_t *gains) {
    const size_t stride = padded_width(limits->format.width);
    for (size_t at = area.top * stride + area.left; at < area.bottom * stride; at += stride) {
        limits->kernels->limits(limits->expected + at, gains + area.left, limits->rule,
                                limits->levels + at, area.right - area.left);
    }
}

static void measure_ceilings(struct limits *limits, size_t band, struct area area) {
    const size_t stride = padded_width(limits->format.width);
    const uint32_t top = (uint32_t)band * BAND_ROWS;
    limits->kernels->ceilings((struct picture){limits->levels + top * stride + area.left, stride},
                              band_rows(&limits->format, top),
                              limits->ceilings + band * stride + area.left, area.right - area.left);
}

static void put_off(struct limits *limits, size_t band, struct area area, const uint16_t *gains) {
    const size_t at = band * padded_width(limits->format.width) + area.left;
    limits->kernels->limits(limits->peaks + at, gains + area.left, limits->rule,
                            limits->ceilings + at, area.right - area.left);
    limits->backlogs[band].gains = gains;
    for (size_t word = area.left / WORD_PIXELS; word * WORD_PIXELS < area.right; word++) {
        word_set_add(&limits->backlogs[band].words, word);
    }
}

/* A band that reaches out of the area has two rows of gains, so its work cannot be put off. */
void limits_light_area(struct limits *limits, struct area area, const uint16_t *gains) {
    for (uint32_t top = area.top / BAND_ROWS * BAND_ROWS; top < area.bottom; top += BAND_ROWS) {
        const uint32_t bottom = top + band_rows(&limits->format, top);
        const struct area part = {area.left, top < area.top ? area.top : top, area.right,
                                  bottom > area.bottom ? area.bottom : bottom};
        if (part.top == top && part.bottom == bottom) {
            put_off(limits, top / BAND_ROWS, part, gains);
        } else {
            work_out_levels(limits, part, gains);
            measure_ceilings(limits, top / BAND_ROWS, part);
        }
    }
}

void limits_light_row(struct limits *limits, uint32_t row, const uint16_t *gains) {
    const struct area area = {0, row, (uint32_t)padded_width(limits->format.width), row + 1};
    work_out_levels(limits, area, gains);
    if (area.bottom % BAND_ROWS == 0 || area.bottom == limits->format.height) {
        measure_ceilings(limits, row / BAND_ROWS, area);
    }
}

void limits_fetch(const struct limits *limits, uint32_t top, const struct word_set *words) {
    const size_t stride = padded_width(limits->format.width);
    const size_t end = (top + band_rows(&limits->format, top)) * stride;
    for (size_t span = 0; span < MOST_SPANS; span++) {
        const uint64_t late = limits->backlogs[top / BAND_ROWS].words.spans[span];
        for (uint64_t bits = words->spans[span]; bits; bits &= bits - 1) {
            const size_t word = span * SPAN_WORDS + (size_t)__builtin_ctzll(bits);
            const uint8_t *source = late & bits & -bits ? limits->expected : limits->levels;
            for (size_t at = top * stride + word * WORD_PIXELS; at < end; at += stride) {
                __builtin_prefetch(source + at);
            }
        }
    }
}

void limits_catch_up(struct limits *limits, uint32_t top, const struct word_set *words) {
    struct backlog *backlog = &limits->backlogs[top / BAND_ROWS];
    const uint32_t bottom = top + band_rows(&limits->format, top);
    for (uint32_t span = 0; span < MOST_SPANS; span++) {
        for (uint64_t bits = words->spans[span] & backlog->words.spans[span]; bits;
             bits &= bits - 1) {
            const uint32_t left =
                (span * SPAN_WORDS + (uint32_t)__builtin_ctzll(bits)) * WORD_PIXELS;
            work_out_levels(limits, (struct area){left, top, left + WORD_PIXELS, bottom},
                            backlog->gains);
        }
        backlog->words.spans[span] &= ~words->spans[span];
    }
}
