/* A mask of 64 by 64 samples, a word to a row. Positions are in samples. */
#ifndef HANDS_PATCH_H
#define HANDS_PATCH_H

#include <playfield/kit/vector.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PATCH_SIDE = 64 };

struct patch {
    uint64_t rows[PATCH_SIDE];
};

/* Both ends belong to it. */
struct box {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
};

struct mass {
    struct pf_vector center;
    struct box box;
    int32_t count;
};

struct form {
    double fill;       /* of the smallest rectangle around it, with its holes closed */
    double elongation; /* of that rectangle */
    double solidity;   /* what is left of it when the holes are not closed */
};

/* The bits from `first` to `last`, as far as they lie in a word. */
uint64_t patch_span(int32_t first, int32_t last);

/* Closes pinholes, and removes specks and hairlines. */
void patch_clean(struct patch *patch);

/* The samples whose eight neighbours are all set. */
struct patch patch_shrunk(const struct patch *patch);

/* With its gaps of up to twice `radius` filled. */
struct patch patch_closed(const struct patch *patch, int32_t radius);

/* The largest connected part that reaches into `box`; empty if there is none. */
struct patch patch_largest_part(const struct patch *patch, struct box box);

/* A sample weighs 1, 2 or 4, as none, one or both of its neighbours in the row are set. */
struct mass patch_mass(const struct patch *patch);

/* Of a patch that is not empty. */
struct form patch_form(const struct patch *patch);

/* Where a disc lies, of which `visible` shows and the rest may be anywhere in `unknown`. */
struct pf_vector patch_complete(const struct patch *visible, const struct patch *unknown,
                                struct pf_vector guess, double radius);

struct box box_including(struct box box, int32_t x, int32_t y);

static inline bool box_holds(struct box box, int32_t x, int32_t y) {
    return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

#endif
