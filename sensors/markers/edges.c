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

_Static_assert(MOST_EDGE_POINTS % STEP_BATCH == 0, "the kernel works in whole batches");

/* The places along a side at which its step is sought, and what is found there. */
struct soundings {
    uint32_t count;
    struct pf_vector places[MOST_EDGE_POINTS];    /* flat */
    struct pf_vector roundings[MOST_EDGE_POINTS]; /* from each to the nearest pixel */
    const uint8_t *starts[MOST_EDGE_POINTS];      /* NULL outside the frame */
    int32_t depths[MOST_EDGE_POINTS];             /* of the pixel, along the rows or columns */
    float strengths[MOST_EDGE_POINTS];
    float offsets[MOST_EDGE_POINTS];
    float variances[MOST_EDGE_POINTS];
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

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static int32_t sign_of(const struct side *side) {
    return (side->in_rows ? side->out.x : side->out.y) > 0 ? 1 : -1;
}

/* Returns whether every search lies wholly within the frame. */
static bool find_starts(struct soundings *soundings, const struct view *view,
                        const struct side *side, int32_t reach) {
    const struct pf_gray *picture = &view->picture;
    const int32_t length = (int32_t)(side->in_rows ? picture->width : picture->height);
    bool is_clear = true;
    for (uint32_t index = 0; index < soundings->count; index++) {
        const struct pf_vector pixel = view_pixel(view, soundings->places[index]);
        soundings->starts[index] = NULL;
        if (!(pixel.x >= 0 && pixel.y >= 0 && pixel.x < picture->width - 1 &&
              pixel.y < picture->height - 1)) {
            soundings->roundings[index] = pf_xy(0, 0);
            is_clear = false;
            continue;
        }
        const int32_t x = (int32_t)(pixel.x + 0.5);
        const int32_t y = (int32_t)(pixel.y + 0.5);
        const int32_t depth = side->in_rows ? x : y;
        soundings->starts[index] = pf_gray_row(*picture, (uint32_t)y) + x;
        soundings->depths[index] = depth;
        soundings->roundings[index] = pf_xy(x - pixel.x, y - pixel.y);
        is_clear &= depth >= reach && depth + reach < length;
    }
    return is_clear;
}

static struct steps steps_from(struct soundings *soundings, uint32_t index) {
    return (struct steps){soundings->strengths + index, soundings->offsets + index,
                          soundings->variances + index};
}

/* Each search is cut short at the frame's rim. Outside the frame, a step has no strength. */
static void sound_at_rim(struct soundings *soundings, struct probe probe, int32_t length) {
    for (uint32_t index = 0; index < soundings->count; index++) {
        soundings->strengths[index] = soundings->offsets[index] = soundings->variances[index] = 0;
        if (soundings->starts[index]) {
            const int32_t before = soundings->depths[index];
            const int32_t after = length - 1 - before;
            struct probe cut = probe;
            cut.first = -least(probe.last, probe.stride > 0 ? before : after);
            cut.last = least(probe.last, probe.stride > 0 ? after : before);
            scalar_kernels.steps(&soundings->starts[index], 1, cut, steps_from(soundings, index));
        }
    }
}

static void sound(struct soundings *soundings, const struct view *view, const struct side *side,
                  const struct kernels *kernels) {
    const struct pf_gray *picture = &view->picture;
    const int32_t reach = least(side->reach + side->span - 1, MOST_PROBE);
    const ptrdiff_t stride = sign_of(side) * (side->in_rows ? 1 : (ptrdiff_t)picture->stride);
    const struct probe probe = {stride, -reach, reach, side->span, side->in_light};
    if (!find_starts(soundings, view, side, reach)) {
        sound_at_rim(soundings, probe, (int32_t)(side->in_rows ? picture->width : picture->height));
        return;
    }
    for (uint32_t index = soundings->count; index % STEP_BATCH != 0; index++) {
        soundings->starts[index] = soundings->starts[0];
    }
    kernels->steps(soundings->starts, soundings->count, probe, steps_from(soundings, 0));
}

/* Returns how many places were tried. */
static uint32_t find_points(const struct view *view, const struct side *side, uint32_t most,
                            const struct kernels *kernels, struct edge_points *points,
                            double *blur_px) {
    const double margin = tuning.corner_margin_px + tuning.corner_margin_share * side->length;
    const double usable = side->length - 2 * margin;
    const uint32_t count = (uint32_t)pf_clamp(usable * side->squareness + 1, 3, most);
    struct soundings soundings;
    soundings.count = count;
    for (uint32_t index = 0; index < count; index++) {
        soundings.places[index] =
            pf_advance(side->middle, side->along, usable * (index / (count - 1.0) - 0.5));
    }
    sound(&soundings, view, side, kernels);
    float total = 0;
    for (uint32_t index = 0; index < count; index++) {
        total += soundings.strengths[index];
    }
    const float needed =
        (float)pf_max(tuning.least_strength, tuning.strength_share * total / (float)count);
    const struct pf_vector stride =
        side->in_rows ? pf_xy(sign_of(side), 0) : pf_xy(0, sign_of(side));
    float variance = 0;
    uint32_t kept = 0;
    for (uint32_t index = 0; index < count; index++) {
        const struct pf_vector shift =
            pf_advance(soundings.roundings[index], stride, soundings.offsets[index]);
        const struct pf_vector offset =
            pf_subtract(pf_add(soundings.places[index], shift), side->middle);
        points->along[kept] = (float)pf_dot(offset, side->along);
        points->out[kept] = (float)pf_dot(offset, side->out);
        kept += soundings.strengths[index] >= needed;
        variance += soundings.variances[index] * soundings.strengths[index];
    }
    points->count = kept;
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
                        const struct view *view, enum effort effort,
                        const struct kernels *kernels) {
    struct edge_points points;
    double blur_px = 0;
    const uint32_t tried =
        find_points(view, side, point_counts[effort], kernels, &points, &blur_px);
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
                   enum effort effort, const struct kernels *kernels) {
    struct square refined = {
        .in_light = square->in_light, .slack_px = tuning.settled_slack_px, .support = 1};
    struct side sides[CORNERS];
    for (size_t index = 0; index < CORNERS; index++) {
        sides[index] = side_of(square, index, border);
        if (!refine_side(&refined, index, &sides[index], view, effort, kernels)) {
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
