#include "detector.h"

#include <stdlib.h>

#include "quads.h"
#include "tuning.h"

_Static_assert((int)PF_FAMILY_MOST_SIDE <= MOST_GLANCED_SIDE, "a glance takes in every cell");

struct detector *detector_create(const struct sought *sought, const struct kernels *kernels) {
    struct detector *detector = calloc(1, sizeof *detector);
    if (!detector ||
        (sought->family && !codebook_init(&detector->book, sought->family, sought->ratio))) {
        detector_destroy(detector);
        return NULL;
    }
    detector->kernels = kernels;
    detector->templates =
        (struct templates){sought->patterns, sought->pattern_count, sought->ratio};
    const double pattern_ratio = sought->pattern_count > 0 ? sought->ratio : 0;
    detector->border = (1 - pf_max(detector->book.ratio, pattern_ratio)) / 2;
    return detector;
}

void detector_destroy(struct detector *detector) {
    if (detector) {
        codebook_finish(&detector->book);
        darkness_finish(&detector->darkness);
        darkness_finish(&detector->half_darkness);
        free(detector->half.pixels);
        contours_finish(&detector->contours);
        free(detector);
    }
}

static double border_of(const struct detector *detector, const struct reading *reading) {
    return (1 -
            (reading->pattern == NO_PATTERN ? detector->book.ratio : detector->templates.ratio)) /
           2;
}

/* A pattern of large blocks may also spell a code, and a code may resemble a pattern. */
static enum verdict read_face(const struct detector *detector, const struct face *face,
                              struct reading *reading) {
    enum verdict verdict = VERDICT_NO_EDGES;
    if (detector->book.family) {
        verdict = code_read(&detector->book, face, detector->kernels, reading);
    }
    if (detector->templates.count == 0) {
        return verdict;
    }
    struct reading pattern;
    const enum verdict as_pattern = template_read(&detector->templates, face, &pattern);
    if (as_pattern == VERDICT_MARKER &&
        (verdict != VERDICT_MARKER || pattern.confidence >= tuning.sure_correlation)) {
        *reading = pattern;
    }
    return as_pattern > verdict ? as_pattern : verdict;
}

/* Only for VERDICT_MARKER is `detection` set. */
static enum verdict read_square(const struct detector *detector, const struct view *view,
                                const struct square *square, struct detection *detection) {
    const bool mirrored = view->lens.mirrored;
    const struct face face = face_of(view, square, mirrored);
    struct reading reading;
    const enum verdict verdict = read_face(detector, &face, &reading);
    if (verdict == VERDICT_MARKER) {
        const size_t turns = mirrored ? (CORNERS - reading.turns) % CORNERS : reading.turns;
        *detection = (struct detection){reading, square_reorder(square, turns, false)};
    }
    return verdict;
}

/* A blurred square that nearly reads is tried again, with the other idea of the camera's levels. */
static enum verdict read_either_way(const struct detector *detector, const struct view *view,
                                    const struct square *square, struct detection *detection) {
    const enum verdict verdict = read_square(detector, view, square, detection);
    const double *blur_px = square->blur_px;
    if (verdict == VERDICT_MARKER || verdict < VERDICT_NO_BORDER ||
        pf_max(blur_px[0] + blur_px[2], blur_px[1] + blur_px[3]) < 2 * tuning.spreading_blur_px) {
        return verdict;
    }
    struct square other = *square;
    other.in_light = !square->in_light;
    other.slack_px = tuning.contour_slack_px;
    for (int pass = 0; pass < 2; pass++) {
        if (!square_refine(&other, view, detector->border, EFFORT_READ, detector->kernels)) {
            return verdict;
        }
    }
    return read_square(detector, view, &other, detection) == VERDICT_MARKER ? VERDICT_MARKER
                                                                            : verdict;
}

static bool may_be_marker(const struct detector *detector, const struct view *view,
                          const struct square *square) {
    const struct codebook *book = &detector->book;
    return (book->family && face_glance(view, square, book->ratio, book->family->side)) ||
           (detector->templates.count > 0 &&
            face_glance(view, square, detector->templates.ratio, MOST_GLANCED_SIDE));
}

static enum verdict examine(const struct detector *detector, const struct view *view,
                            struct square *square, struct detection *detection) {
    if (!may_be_marker(detector, view, square)) {
        return VERDICT_BLANK;
    }
    if (!square_refine(square, view, detector->border, EFFORT_SEARCH, detector->kernels) ||
        !square_refine(square, view, detector->border, EFFORT_READ, detector->kernels)) {
        return VERDICT_NO_EDGES;
    }
    const enum verdict verdict = read_either_way(detector, view, square, detection);
    if (verdict == VERDICT_MARKER) {
        square_refine(&detection->square, view, border_of(detector, &detection->reading),
                      EFFORT_EXACT, detector->kernels);
    }
    return verdict;
}

static void consider(struct detector *detector, const struct view *view, struct square *square) {
    if (!quad_is_convex_and_clockwise(&square->quad) ||
        places_hold(&detector->found_places, &square->quad)) {
        return;
    }
    const enum verdict verdict =
        examine(detector, view, square, &detector->found[detector->found_count]);
    if (verdict == VERDICT_MARKER) {
        places_add(&detector->found_places, &detector->found[detector->found_count++].square.quad);
    } else if (detector->reject_count < MOST_REJECTS) {
        detector->rejects[detector->reject_count++] = (struct reject){*square, verdict};
    }
}

/* Squares are found in `picture`, which may be the view's own at half its size, and read in the
 * view. */
static bool search(struct detector *detector, const struct view *view, struct pf_gray picture,
                   enum cut cut, struct darkness *darkness) {
    if (picture.width < LEAST_FRAME_SIDE || picture.height < LEAST_FRAME_SIDE) {
        return true;
    }
    if (!darkness_find(darkness, picture, cut, detector->kernels) ||
        !contours_link(&detector->contours, darkness, detector->kernels)) {
        return false;
    }
    const double scale = picture.width == view->picture.width ? 1 : 2;
    const struct pf_vector origin = {scale * darkness->left - 0.5,
                                     scale * (darkness->top + 0.5) - 0.5};
    struct contour contour;
    while (detector->found_count < MOST_MARKERS &&
           contours_next(&detector->contours, 2 * tuning.least_rows, &contour)) {
        struct square square;
        if (square_from_contour(&contour, detector->kernels, &square)) {
            for (struct pf_vector *at = square.quad.corners; at < square.quad.corners + CORNERS;
                 at++) {
                *at = view_flat(view, pf_advance(origin, *at, scale));
            }
            square.slack_px *= scale;
            consider(detector, view, &square);
        }
    }
    return true;
}

/* The first search is for what is small or in shadow, the second for what is blurred or noisy. */
bool detector_search(struct detector *detector, const struct view *view) {
    detector->found_count = 0;
    places_clear(&detector->found_places);
    detector->reject_count = 0;
    const uint32_t width = view->picture.width / 2;
    const uint32_t height = view->picture.height / 2;
    detector->darkness.half = pf_gray_reserve(&detector->half, (size_t)width * height + 1);
    const struct pf_gray half = {detector->darkness.half, width, width, height};
    return half.pixels && search(detector, view, view->picture, CUT_LOW, &detector->darkness) &&
           search(detector, view, half, CUT_HALFWAY, &detector->half_darkness);
}

/* Whether enough of the marker shows between the fingers. */
static bool still_shows(const struct detector *detector, const struct view *view,
                        struct detection *detection) {
    const struct face face = face_of(view, &detection->square, view->lens.mirrored);
    struct reading *reading = &detection->reading;
    struct levels levels;
    if (!face_measure_loosely(&face, border_of(detector, reading), &levels)) {
        return false;
    }
    if (reading->pattern != NO_PATTERN) {
        reading->confidence =
            template_agreement(&detector->templates, &face, levels, reading->pattern);
    } else {
        reading->confidence = 2 * code_agreement(&detector->book, &face, levels, reading->id) - 1;
    }
    return reading->confidence >= tuning.least_agreement;
}

/* Close by first, where no shadow's edge can be taken for the marker's. */
static bool find_again(struct square *square, const struct view *view, double border,
                       const struct kernels *kernels) {
    square->slack_px = tuning.contour_slack_px;
    if (!square_refine(square, view, border, EFFORT_SEARCH, kernels)) {
        square->slack_px = tuning.most_reach_px;
        if (!square_refine(square, view, border, EFFORT_SEARCH, kernels)) {
            return false;
        }
    }
    return square_refine(square, view, border, EFFORT_READ, kernels) &&
           square_refine(square, view, border, EFFORT_EXACT, kernels);
}

bool detector_follow(const struct detector *detector, const struct view *view,
                     struct detection *detection) {
    struct square *square = &detection->square;
    const double border = border_of(detector, &detection->reading);
    if (!quad_is_convex_and_clockwise(&square->quad) ||
        !find_again(square, view, border, detector->kernels)) {
        return false;
    }
    struct detection read;
    if (read_either_way(detector, view, square, &read) != VERDICT_MARKER) {
        return still_shows(detector, view, detection);
    }
    *detection = read;
    return true;
}
