#include "lines.h"

#include <playfield/kit/maths.h>

#include <math.h>

/* The scatter that is taken for granted when there are too few points to tell. */
static const float usual_scatter_px = 0.1F;

static float miss(const struct edge_points *points, uint32_t index, const struct line *line) {
    return points->out[index] - line->out - line->slope * points->along[index];
}

/* Least squares over the points that lie near the line as it is. */
static bool refit(const struct edge_points *points, float tolerance, struct line *line) {
    float count = 0;
    float x = 0;
    float y = 0;
    float xx = 0;
    float xy = 0;
    float yy = 0;
    for (uint32_t index = 0; index < points->count; index++) {
        const float along = points->along[index];
        const float off = miss(points, index, line);
        if (fabsf(off) <= tolerance) {
            count++;
            x += along;
            y += off;
            xx += along * along;
            xy += along * off;
            yy += off * off;
        }
    }
    const float spread = count * xx - x * x;
    if (count < 2 || spread < 1) {
        return false;
    }
    const float slope = (count * xy - x * y) / spread;
    const float out = (y - slope * x) / count;
    const float squares = (float)pf_max(yy - out * y - slope * xy, 0);
    line->out += out;
    line->slope += slope;
    line->inliers = (uint32_t)count;
    line->scatter = count > 3 ? sqrtf(squares / (count - 2)) : usual_scatter_px;
    return true;
}

static float cost_of(const struct edge_points *points, float tolerance, const struct line *line) {
    const float most = tolerance * tolerance;
    float cost = 0;
    for (uint32_t index = 0; index < points->count; index++) {
        const float off = miss(points, index, line);
        cost += off * off < most ? off * off : most;
    }
    return cost;
}

static bool all_are_near(const struct edge_points *points, float tolerance,
                         const struct line *line) {
    bool near = true;
    for (uint32_t index = 0; index < points->count; index++) {
        near &= fabsf(miss(points, index, line)) <= tolerance;
    }
    return near;
}

/* The best of the lines through two points that are a third, or two thirds, of the way apart. */
static void seek_consensus(const struct edge_points *points, float tolerance, struct line *line) {
    const uint32_t count = points->count;
    const uint32_t step = 1 + count / 12;
    float least_cost = cost_of(points, tolerance, line);
    for (uint32_t first = 0; first < count; first += step) {
        const uint32_t second = (first + (count + 2) / 3) % count;
        const float run = points->along[second] - points->along[first];
        if (fabsf(run) < 0.5F) {
            continue;
        }
        struct line tried = {.slope = (points->out[second] - points->out[first]) / run};
        tried.out = points->out[first] - tried.slope * points->along[first];
        const float cost = cost_of(points, tolerance, &tried);
        if (cost < least_cost) {
            least_cost = cost;
            *line = tried;
        }
    }
}

bool line_fit(const struct edge_points *points, float tolerance, struct line *line) {
    *line = (struct line){0};
    if (!refit(points, INFINITY, line)) {
        return false;
    }
    if (all_are_near(points, tolerance, line)) {
        return true;
    }
    seek_consensus(points, tolerance, line);
    if (!refit(points, tolerance, line)) {
        return false;
    }
    /* The better line may take in more points. */
    return refit(points, tolerance, line);
}
