/* Finds and reads the markers in one frame. It knows nothing of the host, of poses or of time. */
#ifndef MARKERS_DETECTOR_H
#define MARKERS_DETECTOR_H

#include "contours.h"
#include "places.h"
#include "templates.h"

enum { MOST_REJECTS = 256 };

/* What to look for. It may have both a family and patterns. */
struct sought {
    const struct pf_family *family; /* or NULL */
    double ratio;
    const struct template *patterns; /* borrowed */
    uint32_t pattern_count;
};

struct detection {
    struct reading reading;
    struct square square; /* clockwise in the frame, from the marker's top left */
};

struct reject {
    struct square square;
    enum verdict verdict;
};

struct detector {
    const struct kernels *kernels;
    struct codebook book;
    struct templates templates;
    double border; /* the thinnest that is sought, as a share of the width */
    struct darkness darkness;
    struct darkness half_darkness;
    struct pf_gray_room half;
    struct contours contours;

    /* What the last search found. */
    struct detection found[MOST_MARKERS];
    uint32_t found_count;
    struct places found_places;
    struct reject rejects[MOST_REJECTS];
    uint32_t reject_count;
};

/* NULL if memory ran out. */
struct detector *detector_create(const struct sought *sought, const struct kernels *kernels);
void detector_destroy(struct detector *detector);

/* Searches the whole frame. False if memory ran out. */
bool detector_search(struct detector *detector, const struct view *view);

/*
 * Finds a marker again near where its square is expected, even if it is partly hidden. The result
 * may be another marker, which has taken its place.
 */
bool detector_follow(const struct detector *detector, const struct view *view,
                     struct detection *detection);

#endif
