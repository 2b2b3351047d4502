/*
 * Turns a frame into a mask of its objects. Each pixel has a limit, so that a frame costs at most
 * one comparison for each. A cell is lit anew only when its light has changed.
 */
#ifndef OBSTACLES_SEGMENTER_H
#define OBSTACLES_SEGMENTER_H

#include "highpass.h"
#include "lighting.h"
#include "limits.h"
#include "mask.h"

struct segmenter_settings {
    bool bright;
    float contrast;
    float highpass_pixels; /* 0 for none */
};

struct segmenter {
    const struct kernels *kernels;
    struct frame_format format;
    struct segmenter_settings settings;
    struct survey survey;
    struct lighting lighting;
    struct highpass highpass;

    struct limits limits;
    uint16_t *gains;                  /* a padded row for each row of cells */
    int16_t applied_light[GRID_SIZE]; /* in the limits of the cell below and right of each node */
    bool limits_stale;

    const struct mask *table; /* the pixels that count, or NULL for all */
    struct mask marks;
    struct mask mask; /* the result */
};

/* Call segmenter_finish even if this fails. The struct must start as zeros, and not move. */
bool segmenter_init(struct segmenter *segmenter, const struct kernels *kernels,
                    const struct frame_format *format, const struct segmenter_settings *settings);
void segmenter_finish(struct segmenter *segmenter);

/* The levels of the empty table, in padded rows. They must outlive the segmenter. */
void segmenter_set_reference(struct segmenter *segmenter, const uint8_t *levels);

/* Passes over all but the pixels of a mask, which must outlive the segmenter. */
void segmenter_confine(struct segmenter *segmenter, const struct mask *table);

void segmenter_run(struct segmenter *segmenter, struct picture frame);

#endif
