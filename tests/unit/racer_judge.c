#include "racer_judge.h"

#include "games/racer/tuning.h"

/* The game keeps vertices as floats, which rounds those of a 20 m object by a thousandth. */
static const double tolerance_mm = 0.005;

enum { RIVAL_PLACES = 150 };

typedef struct pf_vector point;

static point corner(const struct layout *layout, uint32_t index, uint32_t vertex) {
    const struct pf_outline *outline = &layout->outlines[index];
    const size_t at = 2 * vertex < outline->points_count ? 2 * vertex : 0;
    return (point){outline->points[at] * layout->size.x, outline->points[at + 1] * layout->size.y};
}

static double apart(point a, point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static double area(point a, point b, point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static double point_gap(point p, point a, point b) {
    const bool past_a = (p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y) <= 0;
    const bool past_b = (p.x - b.x) * (a.x - b.x) + (p.y - b.y) * (a.y - b.y) <= 0;
    if (past_a || past_b) {
        return apart(p, past_a ? a : b);
    }
    return fabs(area(a, b, p)) / apart(a, b);
}

static bool segments_within(point p, point q, point a, point b, double gap) {
    return (area(p, q, a) * area(p, q, b) < 0 && area(a, b, p) * area(a, b, q) < 0) ||
           point_gap(p, a, b) < gap || point_gap(q, a, b) < gap || point_gap(a, p, q) < gap ||
           point_gap(b, p, q) < gap;
}

void judge_look(struct judge *judge, const struct layout *layout) {
    judge->layout = layout;
    for (uint32_t index = 0; index < layout->count; index++) {
        double *box = judge->boxes[index];
        box[0] = box[1] = INFINITY;
        box[2] = box[3] = -INFINITY;
        for (uint32_t vertex = 0; 2 * vertex < layout->outlines[index].points_count; vertex++) {
            const point p = corner(layout, index, vertex);
            box[0] = fmin(box[0], p.x);
            box[1] = fmin(box[1], p.y);
            box[2] = fmax(box[2], p.x);
            box[3] = fmax(box[3], p.y);
        }
    }
}

static bool is_far(const struct judge *judge, uint32_t index, point p, point q, double gap) {
    const double *box = judge->boxes[index];
    return (p.x < box[0] - gap && q.x < box[0] - gap) ||
           (p.y < box[1] - gap && q.y < box[1] - gap) ||
           (p.x > box[2] + gap && q.x > box[2] + gap) || (p.y > box[3] + gap && q.y > box[3] + gap);
}

/* Whether the way from p to q comes within `gap` of an outline's edge. */
static bool grazes(const struct judge *judge, uint32_t index, point p, point q, double gap) {
    const struct layout *layout = judge->layout;
    if (is_far(judge, index, p, q, gap)) {
        return false;
    }
    for (uint32_t vertex = 0; 2 * vertex < layout->outlines[index].points_count; vertex++) {
        if (segments_within(p, q, corner(layout, index, vertex), corner(layout, index, vertex + 1),
                            gap)) {
            return true;
        }
    }
    return false;
}

/* Counts the edges that pass above the point, with their direction. */
static bool covers(const struct judge *judge, uint32_t index, point p, double radius) {
    const struct layout *layout = judge->layout;
    if (is_far(judge, index, p, p, radius)) {
        return false;
    }
    int turns = 0;
    for (uint32_t vertex = 0; 2 * vertex < layout->outlines[index].points_count; vertex++) {
        const point a = corner(layout, index, vertex);
        const point b = corner(layout, index, vertex + 1);
        if (point_gap(p, a, b) < radius) {
            return true;
        }
        if ((a.x < p.x) != (b.x < p.x) && a.y + (b.y - a.y) * (p.x - a.x) / (b.x - a.x) < p.y) {
            turns += a.x < b.x ? 1 : -1;
        }
    }
    return turns != 0;
}

static enum verdict judge_place(const struct judge *judge, point p, double radius) {
    const point size = judge->layout->size;
    if (!(p.x >= radius && p.y >= radius && p.x <= size.x - radius && p.y <= size.y - radius)) {
        return OFF_THE_TABLE;
    }
    for (uint32_t index = 0; index < judge->layout->count; index++) {
        if (covers(judge, index, p, radius)) {
            return INSIDE_AN_OUTLINE;
        }
    }
    return FAIR;
}

bool judge_is_free(const struct judge *judge, struct pf_vector center, double radius) {
    return judge_place(judge, center, radius) == FAIR;
}

static enum verdict judge_body(const struct judge *judge, const struct body bodies[PF_SEATS],
                               uint32_t seat, point p, double spare) {
    for (uint32_t other = 0; other < PF_SEATS; other++) {
        if (other != seat && !bodies[other].buried &&
            apart(p, bodies[other].position) < 2 * tuning.vehicle_radius_mm + spare) {
            return ON_ANOTHER_VEHICLE;
        }
    }
    return judge_place(judge, p, tuning.vehicle_radius_mm + spare);
}

/* Whether the way comes within `gap` of an outline that a vehicle at its start was clear of. */
static bool trespasses(const struct judge *judge, point from, point to, double gap, double spare) {
    for (uint32_t index = 0; index < judge->layout->count; index++) {
        if (grazes(judge, index, from, to, gap) &&
            !covers(judge, index, from, tuning.vehicle_radius_mm + spare)) {
            return true;
        }
    }
    return false;
}

/* Tries random places, to see whether one is plainly better. `to` is NULL for a burial. */
static enum verdict judge_push(struct judge *judge, const struct body bodies[PF_SEATS],
                               uint32_t seat, const point *to) {
    const point from = bodies[seat].position;
    if (judge_body(judge, bodies, seat, from, tolerance_mm) == FAIR) {
        return PUSHED_FOR_NOTHING;
    }
    const bool last_resort = !to || trespasses(judge, from, *to, tolerance_mm, tolerance_mm);
    const double reach =
        last_resort ? apart(judge->layout->size, (point){0, 0}) : 0.97 * apart(from, *to) - 0.3;
    for (uint32_t count = 0; reach > 0 && count < RIVAL_PLACES; count++) {
        const double distance =
            reach * pf_random_between(&judge->random, last_resort ? 0 : 0.7F, 1);
        const double angle = pf_random_between(&judge->random, 0, 6.2832F);
        const point rival = {from.x + distance * cos(angle), from.y + distance * sin(angle)};
        /* The game may miss a pocket that a vehicle only just fits, or a glimpse past a corner. */
        if (judge_body(judge, bodies, seat, rival, 0.2 + 0.01 * distance) == FAIR &&
            (!to ||
             !trespasses(judge, from, rival, 0.75 * tuning.vehicle_radius_mm, -tolerance_mm))) {
            return PUSHED_TOO_FAR;
        }
    }
    return FAIR;
}

static enum verdict judge_flight(const struct judge *judge, const struct game *game, uint32_t seat,
                                 point from) {
    const struct contacts *contacts = &game->contacts;
    const struct body *bodies = game->state.bodies;
    const double radius = tuning.vehicle_radius_mm - tolerance_mm;
    enum verdict verdict = judge_body(judge, bodies, seat, bodies[seat].position, -tolerance_mm);
    for (uint32_t leg = 0; leg <= contacts->count && verdict == FAIR; leg++) {
        const bool last = leg == contacts->count;
        if (!last && contacts->list[leg].seat != seat) {
            continue;
        }
        const point to = last ? bodies[seat].position : contacts->list[leg].position;
        verdict = last ? FAIR : judge_place(judge, to, radius);
        for (uint32_t index = 0; index < judge->layout->count; index++) {
            verdict = grazes(judge, index, from, to, radius) ? THROUGH_AN_OUTLINE : verdict;
        }
        from = to;
    }
    return verdict;
}

enum verdict judge_shot(const struct judge *judge, point from, point to, double radius) {
    for (uint32_t index = 0; index < judge->layout->count; index++) {
        if (grazes(judge, index, from, to, radius - tolerance_mm)) {
            return THROUGH_AN_OUTLINE;
        }
    }
    return judge_place(judge, to, radius - tolerance_mm);
}

enum verdict judge_tick(struct judge *judge, const struct body before[PF_SEATS],
                        const struct game *game) {
    struct body settled[PF_SEATS];
    memcpy(settled, before, sizeof settled);
    enum verdict verdict = FAIR;
    uint32_t next_push = 0;
    for (uint32_t seat = 0; seat < PF_SEATS && verdict == FAIR; seat++) {
        const struct contact *push = &game->pushes.list[next_push];
        if (next_push < game->pushes.count && push->seat == seat) {
            verdict = judge_push(judge, settled, seat, &push->position);
            settled[seat].position = push->position;
            next_push++;
        } else if (game->state.bodies[seat].buried && !before[seat].buried) {
            verdict = judge_push(judge, settled, seat, NULL);
        }
        settled[seat].buried = game->state.bodies[seat].buried;
    }
    for (uint32_t seat = 0; seat < PF_SEATS && verdict == FAIR; seat++) {
        verdict =
            settled[seat].buried ? FAIR : judge_flight(judge, game, seat, settled[seat].position);
    }
    return verdict;
}
