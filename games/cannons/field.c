#include "field.h"

#include "tuning.h"

#include <stddef.h>

void field_clear(struct field *field) {
    field->count = 0;
    field->corner_count = 0;
}

struct body *field_add_polygon(struct field *field, const struct pf_vector *corners, uint32_t count,
                               enum matter matter) {
    struct body *body = &field->bodies[field->count++];
    *body = (struct body){.matter = matter, .first = field->corner_count, .count = count};
    for (uint32_t index = 0; index < count; index++) {
        field->corners[field->corner_count++] = corners[index];
        body->center = pf_advance(body->center, corners[index], 1.0 / count);
    }
    for (uint32_t index = 0; index < count; index++) {
        body->reach = pf_max(body->reach, pf_distance(corners[index], body->center));
    }
    return body;
}

static struct body *add_circle(struct field *field, struct pf_vector center, double radius,
                               enum matter matter) {
    struct body *body = field_add_polygon(field, &center, 1, matter);
    body->radius = radius;
    body->reach = radius;
    return body;
}

struct body *field_add_solid(struct field *field, const struct solid *solid, enum matter matter) {
    if (solid->shape == SHAPE_CYLINDER) {
        return add_circle(field, solid->position, solid->size.x / 2, matter);
    }
    static const struct pf_vector unit[] = {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    struct pf_vector corners[4];
    for (size_t index = 0; index < 4; index++) {
        const struct pf_vector own = {unit[index].x * solid->size.x, unit[index].y * solid->size.y};
        corners[index] = pf_add(solid->position, pf_rotate(own, solid->angle));
    }
    return field_add_polygon(field, corners, 4, matter);
}

struct body *field_add_cannon(struct field *field, uint32_t seat, struct pf_vector position) {
    struct body *body = add_circle(field, position, tuning.cannon_radius_mm, MATTER_CANNON);
    body->seat = seat;
    return body;
}

bool solid_contains(const struct solid *solid, struct pf_vector point) {
    const struct pf_vector own = pf_rotate(pf_subtract(point, solid->position), -solid->angle);
    if (solid->shape == SHAPE_CYLINDER) {
        return pf_length(own) <= solid->size.x / 2;
    }
    return fabs(own.x) <= solid->size.x / 2 && fabs(own.y) <= solid->size.y / 2;
}

static struct pf_segment edge_of(const struct pf_vector *corners, uint32_t count, uint32_t index) {
    return (struct pf_segment){corners[index], corners[(index + 1) % count]};
}

bool polygon_contains(const struct pf_vector *corners, uint32_t count, struct pf_vector point) {
    int winding = 0;
    for (uint32_t index = 0; index < count; index++) {
        winding += pf_winding(edge_of(corners, count, index), point);
    }
    return winding != 0;
}

static struct pf_vector drawn_in(const struct body *body, struct pf_vector corner) {
    return pf_add(corner, pf_limit(pf_subtract(body->center, corner), 2 * tuning.touch_mm));
}

static struct pf_segment inner_edge(const struct field *field, const struct body *body,
                                    uint32_t index) {
    const struct pf_segment edge = edge_of(&field->corners[body->first], body->count, index);
    return (struct pf_segment){drawn_in(body, edge.from), drawn_in(body, edge.to)};
}

static bool straddles(struct pf_segment line, struct pf_segment other) {
    const struct pf_vector span = pf_subtract(line.to, line.from);
    return pf_cross(span, pf_subtract(other.from, line.from)) *
               pf_cross(span, pf_subtract(other.to, line.from)) <
           0;
}

/* Whether a corner or an edge of `a` is in `b`. */
static bool intrudes(const struct field *field, const struct body *a, const struct body *b) {
    const double apart = a->radius + b->radius - 2 * tuning.touch_mm;
    for (uint32_t index = 0; index < a->count; index++) {
        const struct pf_segment edge = inner_edge(field, a, index);
        int winding = 0;
        for (uint32_t other = 0; other < b->count; other++) {
            const struct pf_segment side = inner_edge(field, b, other);
            const double gap = pf_distance(edge.from, pf_nearest_on_segment(side, edge.from));
            if (gap < apart || (straddles(edge, side) && straddles(side, edge))) {
                return true;
            }
            winding += pf_winding(side, edge.from);
        }
        if (winding != 0) {
            return true;
        }
    }
    return false;
}

bool field_overlap(const struct field *field, const struct body *a, const struct body *b) {
    return pf_distance(a->center, b->center) < a->reach + b->reach &&
           (intrudes(field, a, b) || intrudes(field, b, a));
}

static bool sweep_body(const struct field *field, const struct body *body, struct pf_sweep sweep,
                       struct pf_hit *hit) {
    const struct pf_segment way = {sweep.start, pf_add(sweep.start, sweep.travel)};
    const struct pf_vector nearest = pf_nearest_on_segment(way, body->center);
    if (pf_distance(nearest, body->center) > body->reach + sweep.radius) {
        return false;
    }
    const struct pf_vector *corners = &field->corners[body->first];
    sweep.radius += body->radius;
    if (body->count == 1) {
        return pf_sweep_point(&sweep, corners[0], hit);
    }
    bool met = false;
    for (uint32_t index = 0; index < body->count; index++) {
        met |= pf_sweep_segment(&sweep, edge_of(corners, body->count, index), hit);
    }
    return met;
}

/* `spared` is a seat whose cannon is passed through, or CANNONS. */
static const struct body *first_met(const struct field *field, const struct leg *leg,
                                    uint32_t spared, struct pf_hit *hit) {
    const struct pf_sweep sweep = {leg->start, pf_scale(leg->direction, leg->length),
                                   tuning.shot_radius_mm};
    const struct body *met = NULL;
    for (uint32_t index = 0; index < field->count; index++) {
        const struct body *body = &field->bodies[index];
        const bool passed = body->matter == MATTER_CANNON && body->seat == spared;
        if (!passed && sweep_body(field, body, sweep, hit)) {
            met = body;
        }
    }
    return met;
}

static struct pf_vector reflect(struct pf_vector direction, struct pf_vector normal) {
    return pf_direction(pf_advance(direction, normal, -2 * pf_dot(direction, normal)));
}

void field_trace(const struct field *field, uint32_t seat, struct pf_vector start, double angle,
                 double range, struct path *path) {
    struct leg next = {start, pf_polar(angle, 1), range, MATTER_NONE, MATTER_NONE};
    path->count = 0;
    path->struck = 0;
    path->length = 0;
    while (path->count < MOST_LEGS) {
        struct pf_hit hit = {.fraction = 1};
        const struct body *met = first_met(field, &next, path->count ? CANNONS : seat, &hit);
        struct leg *leg = &path->legs[path->count++];
        *leg = next;
        leg->length = met ? next.length * hit.fraction : pf_min(next.length, tuning.run_out_mm);
        path->length += leg->length;
        if (!met) {
            return;
        }
        leg->meets = met->matter;
        if (met->matter == MATTER_CANNON) {
            path->struck = met->seat;
            return;
        }
        next = (struct leg){leg_end(leg), reflect(leg->direction, hit.normal),
                            next.length - leg->length, leg->bounced | met->matter, MATTER_NONE};
    }
}

uint32_t path_locate(const struct path *path, double distance, struct pf_vector *point) {
    uint32_t index = 0;
    while (index + 1 < path->count && distance >= path->legs[index].length) {
        distance -= path->legs[index++].length;
    }
    const struct leg *leg = &path->legs[index];
    *point = pf_advance(leg->start, leg->direction, pf_clamp(distance, 0, leg->length));
    return index;
}
