/* Where the camera stands and how its lens bends: between pixels and millimetres on the table. */
#ifndef SIMULATOR_LENS_H
#define SIMULATOR_LENS_H

#include <playfield/kit/homography.h>

struct pose {
    bool mirror;
    double turn_degrees;           /* of the picture, clockwise */
    struct pf_vector tilt_degrees; /* toward the table's right edge, and its bottom edge */
    double barrel;                 /* a frame's corner shows what lies this fraction farther out */
    struct pf_vector center;       /* of the lens, from the frame's middle, in half diagonals */
    double margin;                 /* the least part of the frame that is left around the table */
};

/* All zero is a frame that shows the table exactly, and then the functions below do not apply. */
struct lens {
    bool is_posed;
    struct pose pose;
    struct pf_vector table_mm;
    struct pf_vector middle; /* pixels */
    double zoom;
    struct pf_homography to_ray;
    struct pf_homography to_table;
};

/* Zooms so that the whole table is in the frame. Pixels are square. */
void lens_init(struct lens *lens, const struct pose *pose, struct pf_vector table_mm,
               struct pf_vector frame_pixels);

/* A pixel that looks past the horizon gives a point far from the table. */
struct pf_vector lens_to_table(const struct lens *lens, struct pf_vector pixel);
struct pf_vector lens_to_pixel(const struct lens *lens, struct pf_vector point_mm);

#endif
