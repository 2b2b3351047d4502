#include "colours.h"

#include <playfield/kit/host.h>
#include <playfield/kit/maths.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { HEX_DIGITS = 6 };

static const struct {
    float least_apart_degrees;
    float width_degrees;
    float warm_width_degrees;
    float skin_degrees[2]; /* also of wood and cardboard */
    float skin_saturation;
    float gray_saturation;
    float least_value;
    float saturation_share;
    float least_saturations[2];
} LIMITS = {
    .least_apart_degrees = 38,
    .width_degrees = 30,
    .warm_width_degrees = 10,
    .skin_degrees = {12, 42},
    .skin_saturation = 0.72F,
    .gray_saturation = 0.3F,
    .least_value = 32,
    .saturation_share = 0.62F,
    .least_saturations = {0.24F, 0.5F},
};

const char COLOUR_NAMES[] = "red, orange, yellow, green, cyan, blue, purple, magenta";

/* As dyed cloth has them, which is not as a screen does. */
static const struct {
    const char *name;
    struct colour colour;
} NAMED[] = {
    {"red", {358, 28, 14, 0.5F}},     {"orange", {28, 13, 14, 0.76F}},
    {"yellow", {56, 12, 18, 0.5F}},   {"green", {128, 48, 40, 0.33F}},
    {"cyan", {184, 20, 20, 0.4F}},    {"blue", {224, 24, 30, 0.45F}},
    {"purple", {275, 22, 22, 0.35F}}, {"magenta", {310, 26, 24, 0.4F}},
};

float hue_difference(float degrees, float from_degrees) {
    return remainderf(degrees - from_degrees, 360);
}

static float channel_of_hue(float degrees, float peak_degrees) {
    return 255 * (float)pf_clamp(2 - fabsf(hue_difference(degrees, peak_degrees)) / 60, 0, 1);
}

struct rgb rgb_of_hue(float degrees) {
    return (struct rgb){channel_of_hue(degrees, 0), channel_of_hue(degrees, 120),
                        channel_of_hue(degrees, 240)};
}

float rgb_value(struct rgb rgb) {
    return (float)pf_max(rgb.red, pf_max(rgb.green, rgb.blue));
}

static float rgb_chroma(struct rgb rgb) {
    return rgb_value(rgb) - (float)pf_min(rgb.red, pf_min(rgb.green, rgb.blue));
}

float rgb_saturation(struct rgb rgb) {
    return rgb_value(rgb) > 0 ? rgb_chroma(rgb) / rgb_value(rgb) : 0;
}

float rgb_hue(struct rgb rgb) {
    const float chroma = rgb_chroma(rgb);
    if (chroma <= 0) {
        return 0;
    }
    if (rgb.red >= rgb_value(rgb)) {
        return fmodf(360 + 60 * (rgb.green - rgb.blue) / chroma, 360);
    }
    return rgb.green >= rgb.blue ? 120 + 60 * (rgb.blue - rgb.red) / chroma
                                 : 240 + 60 * (rgb.red - rgb.green) / chroma;
}

static bool is_skin_hue(float degrees) {
    return degrees >= LIMITS.skin_degrees[0] && degrees <= LIMITS.skin_degrees[1];
}

bool rgb_is_skin(struct rgb rgb) {
    return is_skin_hue(rgb_hue(rgb)) && rgb_saturation(rgb) < LIMITS.skin_saturation;
}

float rgb_distance(struct rgb first, struct rgb second) {
    return fabsf(first.red - second.red) + fabsf(first.green - second.green) +
           fabsf(first.blue - second.blue);
}

/* The range stops short of skin's hues, unless the colour is one of them. */
static float width_toward(float degrees_to_skin) {
    const bool is_near = degrees_to_skin >= 0 && degrees_to_skin < LIMITS.width_degrees;
    return is_near ? fmaxf(degrees_to_skin, LIMITS.warm_width_degrees / 2) : LIMITS.width_degrees;
}

enum colour_fault colour_of_rgb(struct rgb rgb, struct colour *colour) {
    const float saturation = rgb_saturation(rgb);
    if (saturation < LIMITS.gray_saturation || rgb_value(rgb) < LIMITS.least_value) {
        return COLOUR_GRAY;
    }
    const float hue = rgb_hue(rgb);
    *colour = (struct colour){
        .hue_degrees = hue,
        .below_degrees = width_toward(hue_difference(hue, LIMITS.skin_degrees[1])),
        .above_degrees = width_toward(hue_difference(LIMITS.skin_degrees[0], hue)),
        .least_saturation =
            (float)pf_clamp(saturation * LIMITS.saturation_share, LIMITS.least_saturations[0],
                            LIMITS.least_saturations[1]),
    };
    if (is_skin_hue(hue)) {
        colour->below_degrees = LIMITS.warm_width_degrees;
        colour->above_degrees = LIMITS.warm_width_degrees;
        colour->least_saturation = fminf(LIMITS.skin_saturation, saturation * 0.88F);
    }
    return COLOUR_FINE;
}

enum colour_fault colour_parse(const char *text, struct colour *colour) {
    for (size_t i = 0; i < PF_COUNT(NAMED); i++) {
        if (strcasecmp(text, NAMED[i].name) == 0) {
            *colour = NAMED[i].colour;
            return COLOUR_FINE;
        }
    }
    static const char *const GRAYS[] = {"white", "grey", "gray", "black"};
    for (size_t i = 0; i < PF_COUNT(GRAYS); i++) {
        if (strcasecmp(text, GRAYS[i]) == 0) {
            return COLOUR_GRAY;
        }
    }
    text += *text == '#';
    if (strlen(text) != HEX_DIGITS || strspn(text, "0123456789abcdefABCDEF") != HEX_DIGITS) {
        return COLOUR_UNKNOWN;
    }
    const unsigned long bits = strtoul(text, NULL, 16);
    const struct rgb rgb = {(float)(bits >> 16), (float)(bits >> 8 & 255), (float)(bits & 255)};
    return colour_of_rgb(rgb, colour);
}

bool colour_is_valid(struct colour colour) {
    return colour.hue_degrees >= 0 && colour.hue_degrees <= 360 && colour.below_degrees > 0 &&
           colour.below_degrees < 90 && colour.above_degrees > 0 && colour.above_degrees < 90 &&
           colour.least_saturation > 0 && colour.least_saturation < 1;
}

bool colours_are_alike(struct colour first, struct colour second) {
    return fabsf(hue_difference(first.hue_degrees, second.hue_degrees)) <
           LIMITS.least_apart_degrees;
}

struct colour colour_apart_from(struct colour colour, struct colour other) {
    const float apart = hue_difference(other.hue_degrees, colour.hue_degrees);
    float *width = apart > 0 ? &colour.above_degrees : &colour.below_degrees;
    const float other_width = apart > 0 ? other.below_degrees : other.above_degrees;
    *width *= fminf(1, fabsf(apart) / (*width + other_width));
    return colour;
}
