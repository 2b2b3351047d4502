/* A glove's colour: a range of hues and a least saturation, neither of which the light's strength
 * changes. */
#ifndef HANDS_COLOURS_H
#define HANDS_COLOURS_H

#include <stdbool.h>

enum { HAND_COUNT = 2 };

/* In levels of 0..255. */
struct rgb {
    float red;
    float green;
    float blue;
};

struct colour {
    float hue_degrees;
    float below_degrees;
    float above_degrees;
    float least_saturation;
};

enum colour_fault { COLOUR_FINE, COLOUR_UNKNOWN, COLOUR_GRAY };

extern const char COLOUR_NAMES[];

/* A name or #rrggbb, in any case; the # may be left out. */
enum colour_fault colour_parse(const char *text, struct colour *colour);
enum colour_fault colour_of_rgb(struct rgb rgb, struct colour *colour);
bool colour_is_valid(struct colour colour);
bool colours_are_alike(struct colour first, struct colour second);

/* Narrowed, so that no hue belongs to both. */
struct colour colour_apart_from(struct colour colour, struct colour other);

/* From -180 to 180. */
float hue_difference(float degrees, float from_degrees);
struct rgb rgb_of_hue(float degrees);
float rgb_hue(struct rgb rgb);
float rgb_saturation(struct rgb rgb);
float rgb_value(struct rgb rgb);
bool rgb_is_skin(struct rgb rgb);
float rgb_distance(struct rgb first, struct rgb second);

static inline struct rgb rgb_scale(struct rgb rgb, float factor) {
    return (struct rgb){rgb.red * factor, rgb.green * factor, rgb.blue * factor};
}

static inline struct rgb rgb_add(struct rgb first, struct rgb second) {
    return (struct rgb){first.red + second.red, first.green + second.green,
                        first.blue + second.blue};
}

static inline struct rgb rgb_subtract(struct rgb first, struct rgb second) {
    return rgb_add(first, rgb_scale(second, -1));
}

static inline struct rgb rgb_squared(struct rgb rgb) {
    return (struct rgb){rgb.red * rgb.red, rgb.green * rgb.green, rgb.blue * rgb.blue};
}

#endif
