#include "face.h"

#include "tuning.h"

enum { SIDE_POINTS = 6, RING_POINTS = CORNERS * SIDE_POINTS, STRAY_POINTS = 3, MOST_HIDDEN = 5 };

/* Between its pixels, a picture is sampled as if it were blurred by this much more. */
static const double sampling_variance = 1 / 6.0;

struct face face_of(const struct view *view, const struct square *square, bool mirrored) {
    const struct square seen = square_reorder(square, 0, mirrored);
    struct face face = {.view = view,
                        .in_light = square->in_light,
                        .support = square->support,
                        .map = pf_homography_from_square(seen.quad.corners)};
    for (size_t axis = 0; axis < 2; axis++) {
        const size_t side = 1 - axis;
        const double depth =
            fabs(quad_depth(&seen.quad, side) + quad_depth(&seen.quad, side + 2)) / 2;
        const double blur_px = (seen.blur_px[side] + seen.blur_px[side + 2]) / 2;
        face.pixel[axis] = 1 / depth;
        face.blur[axis] = sqrt(blur_px * blur_px + sampling_variance) / depth;
    }
    return face;
}

/* The pixel is seldom in the cache, so it is asked for now and read later. */
static const uint8_t *glimpse(const struct view *view, const struct pf_homography *map, double u,
                              double v) {
    const struct pf_vector at = view_pixel(view, pf_homography_apply(map, pf_xy(u, v)));
    const uint32_t x = (uint32_t)pf_clamp(at.x + 0.5, 0, view->picture.width - 1);
    const uint32_t y = (uint32_t)pf_clamp(at.y + 0.5, 0, view->picture.height - 1);
    const uint8_t *pixel = pf_gray_row(view->picture, y) + x;
    __builtin_prefetch(pixel);
    return pixel;
}

bool face_glance(const struct view *view, const struct square *square, double ratio,
                 uint32_t side) {
    const struct pf_homography map = pf_homography_from_square(square->quad.corners);
    const double border = (1 - ratio) / 2;
    const double cell = ratio / side;
    const uint8_t *inks[CORNERS + 1];
    const uint8_t *cells[MOST_GLANCED_SIDE * MOST_GLANCED_SIDE];
    /* The last look is near the rim, so that a thinner border than was expected can be named. */
    for (int corner = 0; corner <= CORNERS; corner++) {
        const double in = corner < CORNERS ? border * 0.6 : tuning.rim_share;
        inks[corner] = glimpse(view, &map, corner & 1 ? in : 1 - in, corner & 2 ? in : 1 - in);
    }
    size_t count = 0;
    for (uint32_t row = 0; row < side; row++) {
        for (uint32_t column = 0; column < side; column++) {
            cells[count++] =
                glimpse(view, &map, border + (column + 0.5) * cell, border + (row + 0.5) * cell);
        }
    }
    int black = UINT8_MAX;
    int lightest = 0;
    for (int corner = 0; corner <= CORNERS; corner++) {
        black = *inks[corner] < black ? *inks[corner] : black;
    }
    for (size_t index = 0; index < count; index++) {
        lightest = *cells[index] > lightest ? *cells[index] : lightest;
    }
    return (float)lightest > (float)black * tuning.least_white_ratio + tuning.least_contrast;
}

/* The tail of the normal distribution, to within 0.01. */
float blur_leak(double distance, double blur) {
    const double left = pf_max(1 - distance / (3.2 * blur), 0);
    return (float)(0.5 * left * left * left);
}

/* The points of a side share an axis: sides 0 and 2 are crossed downward. */
static size_t axis_of(size_t point) {
    return 1 - point / SIDE_POINTS % 2;
}

/* A ring that lies this far inside the square, in each axis. */
static void sample_ring(const struct face *face, const double depths[2], double corner,
                        float ring[RING_POINTS]) {
    for (size_t point = 0; point < RING_POINTS; point++) {
        const size_t axis = axis_of(point);
        const double along =
            pf_mix(corner, 1 - corner, (double)(point % SIDE_POINTS) / (SIDE_POINTS - 1));
        const double across = point < RING_POINTS / 2 ? depths[axis] : 1 - depths[axis];
        ring[point] =
            axis == 0 ? face_sample(face, across, along) : face_sample(face, along, across);
    }
}

static uint32_t count_above(const float ring[RING_POINTS], float level) {
    uint32_t count = 0;
    for (size_t point = 0; point < RING_POINTS; point++) {
        count += ring[point] > level;
    }
    return count;
}

/* The level that has this many lighter ones, or more if some are equal. */
static float ranked(const float ring[RING_POINTS], uint32_t lighter) {
    float found = INFINITY;
    for (size_t point = 0; point < RING_POINTS; point++) {
        found =
            count_above(ring, ring[point]) <= lighter && ring[point] < found ? ring[point] : found;
    }
    return found;
}

/* A narrow shadow may darken cells too. In a sharp picture, even its white is far from black. */
static float darkest_white(const float margin[RING_POINTS], struct levels levels) {
    const float least = levels.black + tuning.least_shade * (levels.white - levels.black);
    float darkest = levels.white;
    for (size_t point = 0; point < RING_POINTS; point++) {
        darkest = margin[point] >= least && margin[point] < darkest ? margin[point] : darkest;
    }
    return darkest;
}

/* A wide border must be black to its inner edge, or the marker is of another kind. */
static bool is_black_throughout(const struct face *face, double border, struct levels levels) {
    double depths[2];
    for (size_t axis = 0; axis < 2; axis++) {
        depths[axis] =
            border - pf_max(tuning.clear_blurs * face->blur[axis], tuning.clear_share * border);
        depths[axis] = pf_max(depths[axis], border / 2);
    }
    float inner[RING_POINTS];
    sample_ring(face, depths, border * 1.2, inner);
    return count_above(inner, levels_middle(levels)) <= MOST_HIDDEN;
}

static void sample_rings(const struct face *face, double border, float ink[RING_POINTS],
                         float margin[RING_POINTS]) {
    const double outside = -pf_min(border / 2, tuning.margin_share);
    sample_ring(face, (const double[]){border / 2, border / 2}, border / 2, ink);
    sample_ring(face, (const double[]){outside, outside}, border / 2, margin);
}

static bool find_usual(const float ink[RING_POINTS], const float margin[RING_POINTS],
                       struct levels *usual) {
    *usual = (struct levels){ranked(ink, RING_POINTS / 2), ranked(margin, RING_POINTS / 2)};
    return usual->white >= usual->black + 2 * tuning.least_contrast;
}

bool face_measure_loosely(const struct face *face, double border, struct levels *levels) {
    float ink[RING_POINTS];
    float margin[RING_POINTS];
    sample_rings(face, border, ink, margin);
    return find_usual(ink, margin, levels);
}

enum verdict face_measure(const struct face *face, double border, struct levels *levels) {
    float ink[RING_POINTS];
    float margin[RING_POINTS];
    sample_rings(face, border, ink, margin);
    *levels =
        (struct levels){ranked(ink, STRAY_POINTS), ranked(margin, RING_POINTS - 1 - STRAY_POINTS)};
    if (levels->white < levels->black + tuning.least_contrast) {
        struct levels usual;
        if (!find_usual(ink, margin, &usual)) {
            return VERDICT_FAINT;
        }
        return levels->black > levels_middle(usual) ? VERDICT_NO_BORDER : VERDICT_NO_MARGIN;
    }
    if (pf_max(face->blur[0], face->blur[1]) < tuning.sharp_blur) {
        levels->white = darkest_white(margin, *levels);
    }
    return is_black_throughout(face, border, *levels) ? VERDICT_MARKER : VERDICT_NO_BORDER;
}
