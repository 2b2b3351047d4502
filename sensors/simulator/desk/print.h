/* A printed sheet: one marker or a grid of them, about its middle, with x right and y up. */
#ifndef DESK_PRINT_H
#define DESK_PRINT_H

#include "space.h"

#include <playfield/kit/families.h>

struct print {
    const struct pf_family *family;
    double ratio;      /* of the cells' width to the black square's */
    uint32_t first_id; /* at the top left; ids run along the rows */
    uint32_t columns;
    uint32_t rows;
    double width_mm; /* of a black square */
    double gap_mm;   /* between the squares, and around them */
};

enum { PRINT_MOST_MARKERS = 256 };

struct pf_vector print_size_mm(const struct print *print);
struct pf_vector print_marker_center(const struct print *print, uint32_t index);

/*
 * How much of a pixel is black, if it spans `footprint` about `at`. `cells` has pf_family_cells of
 * each marker.
 */
double print_ink(const struct print *print, const uint64_t *cells, struct pf_vector at,
                 struct pf_vector footprint);

#endif
