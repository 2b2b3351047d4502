/*
 * The limit of each pixel, which holds the reference, the light and the threshold. Most of a table
 * is bare, so each band of rows also has ceilings, the highest limits of its columns. A pixel's own
 * limit is read only where something lies below those, and is worked out no sooner.
 */
#ifndef OBSTACLES_LIMITS_H
#define OBSTACLES_LIMITS_H

#include "kernels.h"

#include <playfield/video.h>

enum { SPAN_WORDS = 64, MOST_SPANS = PF_VIDEO_MAX_SIDE / WORD_PIXELS / SPAN_WORDS };

/* A bit for each word of a band's rows. */
struct word_set {
    uint64_t spans[MOST_SPANS];
};

/* Pixels, of which `right` and `bottom` lie just outside. The sides are in whole LIMITS_STEPs. */
struct area {
    uint32_t left;
    uint32_t top;
    uint32_t right;
    uint32_t bottom;
};

/* All rows are padded. */
struct limits {
    const struct kernels *kernels;
    struct frame_format format;
    struct rule rule;  /* after a change, all must be lit anew */
    uint8_t *expected; /* the reference, with room for shake */
    uint8_t *levels;
    uint8_t *peaks;    /* a row for each band: what of `expected` gives the highest limit */
    uint8_t *ceilings; /* a row for each band */
    struct backlog {
        struct word_set words; /* whose levels are out of date */
        const uint16_t *gains;
    } * backlogs; /* of each band */
};

/* Call limits_finish even if this fails. */
bool limits_init(struct limits *limits, const struct kernels *kernels,
                 const struct frame_format *format, struct rule rule);
void limits_finish(struct limits *limits);

/* Call it after writing `expected`, and then light all anew. */
void limits_find_peaks(struct limits *limits);

/* Lights an area by a row of gains. That must last, and change only where it is lit anew. */
void limits_light_area(struct limits *limits, struct area area, const uint16_t *gains);

/* Or else each row has gains of its own, and all are lit in turn from the top. */
void limits_light_row(struct limits *limits, uint32_t row, const uint16_t *gains);

/* For the band that starts at `top`: asks for the memory of some words, or brings them up to date.
 */
void limits_fetch(const struct limits *limits, uint32_t top, const struct word_set *words);
void limits_catch_up(struct limits *limits, uint32_t top, const struct word_set *words);

static inline uint32_t band_rows(const struct frame_format *format, uint32_t top) {
    return (uint32_t)min_int((int32_t)(format->height - top), BAND_ROWS);
}

static inline void word_set_add(struct word_set *set, size_t word) {
    set->spans[word / SPAN_WORDS] |= UINT64_C(1) << word % SPAN_WORDS;
}

#endif
