#include "edges.h"

#include "lines.h"
#include "tuning.h"

static const uint32_t point_counts[] = {
    [EFFORT_SEARCH] = 7,
    [EFFORT_READ] = 12,
    [EFFORT_EXACT] = MOST_EDGE_POINTS,
};

/* Steps are sought along rows or columns, whichever cross the side more squarely. */
struct side {
    struct pf_vector middle;
    struct pf_vector along;
    struct pf_vector out;
    double length;
    bool in_light;
    bool in_rows;
    double squareness; /* the cosine between `out` and the rows or columns */
    int32_t reach;     /* pixels each way */
    int32_t span;      /* pixels between the two levels whose difference is the slope */
};

/* Moments of the squared rising slope, about where the search started. */
struct step {
    float strength;
    float offset;
    float variance;
};

static double reach_of(const struct square *square, size_t index, double border_px) {
    const double wanted = square->slack_px + tuning.blur_reach * square->blur_px[index];
    return pf_max(pf_min(wanted, tuning.border_reach * border_px), tuning.least_reach_px);
}

static struct side side_of(const struct square *square, size_t index, double border) {
    const struct pf_vector from = square->quad.corners[index];
    const struct pf_vector to = square->quad.corners[(index + 1) % CORNERS];
    const double border_px = border * quad_depth(&square->quad, index);
    struct side side = {.middle = pf_between(from, to, 0.5), .length = pf_distance(from, to)};
    side.along = pf_scale(pf_subtract(to, from), 1 / side.length);
    side.out = pf_xy(side.along.y, -side.along.x);
    side.in_light = square->in_light;
    side.in_rows = fabs(side.out.x) > fabs(side.out.y);
    side.squareness = fabs(side.in_rows ? side.out.x : side.out.y);
    const double reach = pf_min(reach_of(square, index, border_px), tuning.most_reach_px);
    side.reach = (int32_t)(reach / side.squareness + 0.5);
    side.span = border_px < tuning.thin_border_px ? 1 : 2;
    return side;
}

/* From `first` to `last` pixels out from `at`. */
static inline struct step measure_step(const uint8_t *at, ptrdiff_t stride, int32_t first,
                                       int32_t last, int32_t span, bool in_light) {
    int64_t sum = 0;
    int64_t moment = 0;
    int64_t spread = 0;
    for (int64_t place = first; place + span <= last; place++) {
        const int64_t inner = at[place * stride];
        const int64_t outer = at[(place + span) * stride];
        const int64_t rising = outer > inner ? outer - inner : 0;
        const int64_t slope = in_light ? rising * (outer + inner) >> 7 : rising;
        sum += slope * slope;
        moment += slope * slope * place;
        spread += slope * slope * place * place;
    }
    const float share = 1 / ((float)sum + 1e-3F);
    const float mean = (float)moment * share;
    return (struct step){(float)sum, mean + (float)span / 2, (float)spread * share - mean * mean};
}

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

/* Finds the step near a flat point, and moves the point there. Outside the frame, it has no
 * strength. */
static struct step find_step(const struct view *view, const struct side *side,
                             struct pf_vector *flat) {
    const struct pf_gray *picture = &view->picture;
    const struct pf_vector pixel = view_pixel(view, *flat);
    if (!(pixel.x >= 0 && pixel.y >= 0 && pixel.x < picture->width - 1 &&
          pixel.y < picture->height - 1)) {
        return (struct step){0};
    }
    const int32_t x = (int32_t)(pixel.x + 0.5);
    const int32_t y = (int32_t)(pixel.y + 0.5);
    const int32_t before = side->in_rows ? x : y;
    const int32_t after = (int32_t)(side->in_rows ? picture->width : picture->height) - 1 - before;
    const int32_t sign = (side->in_rows ? side->out.x : side->out.y) > 0 ? 1 : -1;
    const ptrdiff_t stride = sign * (side->in_rows ? 1 : (ptrdiff_t)picture->stride);
    const int32_t reach = side->reach + side->span - 1;
    const uint8_t *at = pf_gray_row(*picture, (uint32_t)y) + x;
    const int32_t first = -least(reach, sign > 0 ? before : after);
    const int32_t last = least(reach, sign > 0 ? after : before);
    /* Two calls give two loops, with no test inside either. */
    const struct step step = side->in_light
                                 ? measure_step(at, stride, first, last, side->span, true)
                                 : measure_step(at, stride, first, last, side->span, false);
    const double shift = sign * (double)step.offset;
    flat->x += x - pixel.x + (side->in_rows ? shift : 0);
    flat->y += y - pixel.y + (side->in_rows ? 0 : shift);
    return step;
}

/* Returns how many places were tried. */
static uint32_t find_points(const struct view *view, const struct side *side, uint32_t most,
                            struct edge_points *points, double *blur_px) {
    const double margin = tuning.corner_margin_px + tuning.corner_margin_share * side->length;
    const double usable = side->length - 2 * margin;
    const uint32_t count = (uint32_t)pf_clamp(usable * side->squareness + 1, 3, most);
    struct step steps[MOST_EDGE_POINTS];
    struct pf_vector places[MOST_EDGE_POINTS];
    float total = 0;
    for (uint32_t index = 0; index < count; index++) {
        places[index] =
            pf_advance(side->middle, side->along, usable * (index / (count - 1.0) - 0.5));
        steps[index] = find_step(view, side, &places[index]);
        total += steps[index].strength;
    }
    const float needed = fmaxf(tuning.least_strength, tuning.strength_share * total / (float)count);
    float variance = 0;
    points->count = 0;
    for (uint32_t index = 0; index < count; index++) {
        const struct pf_vector offset = pf_subtract(places[index], side->middle);
        points->along[points->count] = (float)pf_dot(offset, side->along);
        points->out[points->count] = (float)pf_dot(offset, side->out);
        points->count += steps[index].strength >= needed;
        variance += steps[index].variance * steps[index].strength;
    }
    /* Squaring halved the variance, and taking the slope over a span had added to it. */
    const double own = 2 * variance / (total + 1) - side->span * side->span / 12.0;
    *blur_px = sqrt(pf_max(own, 0)) * side->squareness;
    return count;
}

static inline bool is_line(const struct edge_points *points, uint32_t tried, double tolerance,
                           struct line *line) {
    return line_fit(points, (float)tolerance, line) &&
           line->inliers >= tuning.least_support * tried;
}

/* Leaves the side on its step. */
static bool refine_side(struct square *square, size_t index, struct side *side,
                        const struct view *view, enum effort effort) {
    struct edge_points points;
    double blur_px = 0;
    const uint32_t tried = find_points(view, side, point_counts[effort], &points, &blur_px);
    const double tight = tuning.line_px + tuning.line_blur_share * blur_px;
    const double loose = tight + tuning.line_share * side->length;
    struct line line;
    const bool searches = effort == EFFORT_SEARCH;
    /* On paper that is not flat, or in a scaled picture, a long side is not quite straight. */
    const bool may_wave = !searches && side->length >= tuning.waving_side_px;
    if (!is_line(&points, tried, searches ? loose : tight, &line) &&
        !(may_wave && is_line(&points, tried, loose, &line))) {
        return false;
    }
    side->middle = pf_advance(side->middle, side->out, line.out);
    side->along = pf_advance(side->along, side->out, line.slope);
    square->blur_px[index] = pf_max(blur_px, tuning.least_blur_px);
    square->support = pf_min(square->support, (double)line.inliers / tried);
    /* The end of a line is twice as uncertain as its middle, and there are four sides. */
    square->noise_px += line.scatter * line.scatter / (float)line.inliers;
    return true;
}

bool square_refine(struct square *square, const struct view *view, double border,
                   enum effort effort) {
    struct square refined = {
        .in_light = square->in_light, .slack_px = tuning.settled_slack_px, .support = 1};
    struct side sides[CORNERS];
    for (size_t index = 0; index < CORNERS; index++) {
        sides[index] = side_of(square, index, border);
        if (!refine_side(&refined, index, &sides[index], view, effort)) {
            return false;
        }
    }
    for (size_t index = 0; index < CORNERS; index++) {
        const struct side *side = &sides[index];
        const struct side *before = &sides[(index + CORNERS - 1) % CORNERS];
        const double to_meeting =
            pf_cross(pf_subtract(before->middle, side->middle), before->along) /
            pf_cross(side->along, before->along);
        refined.quad.corners[index] = pf_advance(side->middle, side->along, to_meeting);
        if (!(fabs(to_meeting) < side->length + tuning.most_reach_px)) {
            return false;
        }
    }
    if (!quad_is_convex_and_clockwise(&refined.quad)) {
        return false;
    }
    refined.noise_px = sqrt(refined.noise_px);
    *square = refined;
    return true;
}

struct square square_reorder(const struct square *square, size_t turns, bool mirrored) {
    struct square result = *square;
    result.quad = quad_reorder(&square->quad, turns, mirrored);
    for (size_t side = 0; side < CORNERS; side++) {
        result.blur_px[side] =
            square->blur_px[(turns + (mirrored ? CORNERS - 1 - side : side)) % CORNERS];
    }
    return result;
}
