/* The tracker's numbers. A share is of the frame's area, and a side is the root of that area. */
#ifndef HANDS_TUNING_H
#define HANDS_TUNING_H

#include <stdint.h>

static const struct {
    /* Colour. */
    int16_t least_chroma;    /* levels between the main channel and the weakest */
    double faint_saturation; /* of a colour's least: what motion blur leaves of it */
    double dark_level;       /* that nothing in a frame exceeds, if it is too dark */
    double gray_saturation;  /* below which a surface tells the colour of the light */
    double red_gains[2];     /* mostly against warm light, which turns skin red */
    double blue_gains[2];
    double light_jump; /* after which what appears may always have been there */
    double light_settling_seconds;

    /* The room. */
    double cells_a_side;
    int32_t young_ms;   /* a cell that has been coloured for less shows motion */
    int32_t scenery_ms; /* one that has been for longer, and is no glove, is scenery */
    int32_t founding_ms;
    int32_t most_memory_ms;
    int32_t forgetting_slowness; /* a player may hide a poster for minutes */
    double shade_difference;     /* that tells a glove from the scenery behind it */
    double shade_change;         /* of a cell of scenery, that is worth a close look */
    double backdrop_seconds;     /* in which all of the backdrop is looked at once */

    /* What may be a glove. */
    double least_share;
    double usual_share;
    double most_boxy_share;
    double most_unmoved_share;
    double most_share;
    double boxy_fill; /* of the smallest rectangle around it; a disc has 0.79 */
    double least_solidity;
    double most_elongation;

    /* Following. */
    double most_growth;   /* of its area, from one frame to the next */
    double least_visible; /* of its area, in front of scenery */
    double most_flick_sides;
    double still_sides;
    double travel_sides;
    double blur_seconds;
    double coast_seconds;
    double crossing_seconds; /* for which it coasts if that takes it out of the scenery */
    double memory_seconds;
    double odd_seconds;       /* for which a thing that is not shaped as a hand passes for one */
    double unmoved_seconds;   /* and one that is, but was there from the start, and is alone */
    double yield_seconds;     /* of stillness, after which a thing that only appeared gives way */
    double abandoned_seconds; /* and one that has travelled */
    double rival_seconds;

    /* Smoothing. */
    double rest_seconds;
    double surprise_sides;
} TUNING = {
    .least_chroma = 22,
    .faint_saturation = 0.5,
    .dark_level = 30,
    .gray_saturation = 0.5,
    .red_gains = {0.65, 1.05},
    .blue_gains = {0.9, 1.5},
    .light_jump = 0.12,
    .light_settling_seconds = 0.3,

    .cells_a_side = 96,
    .young_ms = 300,
    .scenery_ms = 1000,
    .founding_ms = 15000,
    .most_memory_ms = 60000,
    .forgetting_slowness = 4,
    .shade_difference = 0.16,
    .shade_change = 0.08,
    .backdrop_seconds = 1,

    .least_share = 0.0002,
    .usual_share = 0.004,
    .most_boxy_share = 0.012,
    .most_unmoved_share = 0.035,
    .most_share = 0.12,
    .boxy_fill = 0.9,
    .least_solidity = 0.6,
    .most_elongation = 3,

    .most_growth = 5,
    .least_visible = 0.1,
    .most_flick_sides = 0.45,
    .still_sides = 0.004,
    .travel_sides = 0.012,
    .blur_seconds = 0.25,
    .coast_seconds = 0.25,
    .crossing_seconds = 0.6,
    .memory_seconds = 5,
    .odd_seconds = 3,
    .unmoved_seconds = 15,
    .yield_seconds = 1,
    .abandoned_seconds = 30,
    .rival_seconds = 1,

    .rest_seconds = 0.17,
    .surprise_sides = 0.003,
};

#endif
