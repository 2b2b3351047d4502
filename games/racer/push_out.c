/*
 * Finds the nearest free place for a body that an object has come down on.
 *
 * Most often it lies straight out of the deepest overlap. Otherwise the table is quartered again
 * and again. A square is dropped if the overlap at its centre is too deep for any of it to be free,
 * or if all of it is farther away than the best place so far.
 */
#include "physics.h"

#include "tuning.h"

/* Places are told apart to within this, plus this share of their distance. */
static const double precision_mm = 0.1;
static const double precision_share = 0.01;

enum { POLISH_TRIES = 40, POLISH_PUSHES = 3 };

struct search {
    const struct arena *arena;
    const struct body *bodies;
    uint32_t seat;
    struct pf_vector origin;
    bool barriers[MOST_OBSTACLES]; /* obstacles that the way may not cross */
    bool barred;                   /* whether one of them ruled out a free place */
    struct pf_vector best;
    double best_distance;
};

static struct overlap overlap_at(const struct search *search, struct pf_vector center) {
    struct overlap deepest = arena_overlap(search->arena, center, tuning.vehicle_radius_mm);
    for (uint32_t other = 0; other < PF_SEATS; other++) {
        const struct pf_vector offset = pf_subtract(center, search->bodies[other].position);
        const double depth = 2 * tuning.vehicle_radius_mm - pf_length(offset);
        if (other != search->seat && !search->bodies[other].buried && depth > deepest.depth) {
            deepest = (struct overlap){depth, pf_direction(offset)};
        }
    }
    return deepest;
}

static bool crosses_barrier(const struct search *search, struct pf_vector place) {
    const struct pf_sweep way = {search->origin, pf_subtract(place, search->origin), precision_mm};
    struct pf_hit hit = {.fraction = 1};
    for (uint32_t index = 0; index < search->arena->count; index++) {
        if (search->barriers[index] && arena_obstacle_sweep(search->arena, index, &way, &hit)) {
            return true;
        }
    }
    return false;
}

/* Takes a free place if it is the best so far. Returns false if it lies behind a barrier. */
static bool offer(struct search *search, struct pf_vector place) {
    if (crosses_barrier(search, place)) {
        search->barred = true;
        return false;
    }
    const double distance = pf_distance(place, search->origin);
    if (distance < search->best_distance) {
        search->best = place;
        search->best_distance = distance;
    }
    return true;
}

static void search_square(struct search *search, struct pf_vector center, double half_side) {
    const struct pf_vector offset = pf_subtract(search->origin, center);
    const double least_distance = pf_length(
        pf_xy(pf_max(fabs(offset.x) - half_side, 0), pf_max(fabs(offset.y) - half_side, 0)));
    const double precision = precision_mm + precision_share * least_distance;
    if (least_distance + precision >= search->best_distance) {
        return;
    }
    const double depth = overlap_at(search, center).depth;
    if (depth > half_side * sqrt(2)) {
        return;
    }
    /* What lies behind a barrier is free but of no use, so it is only searched coarsely. */
    const bool hidden = depth == 0 && !offer(search, center);
    if (half_side < (hidden ? tuning.vehicle_radius_mm / 2 : precision / 2)) {
        return;
    }
    /* The quarter that is nearest comes first, so that the others can be dropped. */
    const double step = half_side / 2;
    const struct pf_vector near = {copysign(step, offset.x), copysign(step, offset.y)};
    search_square(search, pf_add(center, near), step);
    search_square(search, pf_add(center, pf_xy(-near.x, near.y)), step);
    search_square(search, pf_add(center, pf_xy(near.x, -near.y)), step);
    search_square(search, pf_subtract(center, near), step);
}

/* Slides the best place along what it rests on, for as long as that brings it nearer. */
static void polish(struct search *search) {
    double stride = tuning.vehicle_radius_mm;
    for (uint32_t count = 0; count < POLISH_TRIES && stride > precision_mm / 4; count++) {
        const double distance = search->best_distance;
        struct pf_vector place =
            pf_add(search->best, pf_limit(pf_subtract(search->origin, search->best), stride));
        struct overlap overlap = overlap_at(search, place);
        for (uint32_t push = 0; push < POLISH_PUSHES && overlap.depth > ARENA_SLACK_MM; push++) {
            place = pf_advance(place, overlap.way_out, overlap.depth);
            overlap = overlap_at(search, place);
        }
        if (overlap.depth <= ARENA_SLACK_MM) {
            offer(search, place);
        }
        if (search->best_distance > distance - ARENA_SLACK_MM) {
            stride /= 2;
        }
    }
}

static bool find_place(struct search *search, struct overlap overlap) {
    const struct arena *arena = search->arena;
    for (uint32_t index = 0; index < arena->count; index++) {
        const struct overlap own =
            arena_obstacle_overlap(arena, index, search->origin, tuning.vehicle_radius_mm);
        search->barriers[index] = own.depth <= ARENA_SLACK_MM;
    }
    const struct pf_vector straight_out =
        pf_advance(search->origin, overlap.way_out, overlap.depth);
    if (overlap_at(search, straight_out).depth <= ARENA_SLACK_MM && offer(search, straight_out)) {
        return true;
    }
    const struct pf_vector middle = pf_scale(arena->size, 0.5);
    search_square(search, middle, pf_max(middle.x, middle.y));
    if (isinf(search->best_distance) && search->barred) {
        for (uint32_t index = 0; index < arena->count; index++) {
            search->barriers[index] = false;
        }
        search_square(search, middle, pf_max(middle.x, middle.y));
    }
    if (isinf(search->best_distance)) {
        return false;
    }
    polish(search);
    return true;
}

/* A camera sees a moving hand as a row of small pushes. Each sends the body on, as a bat would. */
static struct contact shove(struct body *body, uint32_t seat, struct pf_vector place) {
    const struct pf_vector push = pf_subtract(place, body->position);
    const struct pf_vector normal = pf_direction(push);
    const double push_speed = pf_min(pf_length(push) * tuning.shove_rate, tuning.most_shove_speed);
    const double outward = pf_dot(body->velocity, normal);
    const double leaving = pf_max(push_speed, pf_max(outward, -outward * tuning.wall_restitution));
    body->position = place;
    body->velocity = pf_advance(body->velocity, normal, leaving - outward);
    return (struct contact){seat,  NO_SEAT, SURFACE_OBJECT,
                            place, normal,  pf_max(push_speed - outward, 0)};
}

void physics_push_out(struct body bodies[PF_SEATS], const struct arena *arena,
                      struct contacts *contacts) {
    contacts->count = 0;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        struct body *body = &bodies[seat];
        if (body->buried == BODY_AWAY) {
            continue;
        }
        struct search search = {
            .arena = arena,
            .bodies = bodies,
            .seat = seat,
            .origin = body->position,
            .best_distance = INFINITY,
        };
        const struct overlap overlap = overlap_at(&search, body->position);
        if (overlap.depth <= ARENA_SLACK_MM) {
            body->buried = 0;
        } else if (find_place(&search, overlap)) {
            body->buried = 0;
            contacts->list[contacts->count++] = shove(body, seat, search.best);
        } else {
            body->buried = 1;
            body->velocity = pf_xy(0, 0);
        }
    }
}
