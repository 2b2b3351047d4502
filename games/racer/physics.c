/* Swept motion: all bodies advance to the first impact of any of them, which is then resolved. */
#include "physics.h"

#include "tuning.h"

struct motion {
    struct body *bodies;
    const struct physics *physics;
    struct contacts *contacts;
    uint32_t contact_counts[PF_SEATS];
};

struct impact {
    struct pf_hit hit;
    uint32_t seat;
    uint32_t other; /* NO_SEAT for the arena */
    enum surface surface;
};

static bool is_moving(const struct motion *motion, uint32_t seat) {
    return seat != NO_SEAT && !motion->bodies[seat].buried &&
           motion->contact_counts[seat] < MOST_BODY_CONTACTS;
}

static struct pf_vector velocity_of(const struct motion *motion, uint32_t seat) {
    return is_moving(motion, seat) ? motion->bodies[seat].velocity : pf_xy(0, 0);
}

static struct impact first_impact(const struct motion *motion, const struct arena *arena,
                                  double seconds) {
    struct impact impact = {.hit.fraction = 1, .seat = NO_SEAT};
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (!is_moving(motion, seat)) {
            continue;
        }
        const struct body *body = &motion->bodies[seat];
        const struct pf_sweep sweep = {body->position, pf_scale(body->velocity, seconds),
                                       tuning.vehicle_radius_mm};
        const enum surface surface = arena_sweep(arena, &sweep, &impact.hit);
        if (surface != SURFACE_NONE) {
            impact = (struct impact){impact.hit, seat, NO_SEAT, surface};
        }
        for (uint32_t other = 0; other < PF_SEATS; other++) {
            const bool tried = other <= seat && is_moving(motion, other);
            if (tried || motion->bodies[other].buried) {
                continue;
            }
            const struct pf_sweep relative = {
                body->position, pf_advance(sweep.travel, velocity_of(motion, other), -seconds),
                2 * sweep.radius};
            if (pf_sweep_point(&relative, motion->bodies[other].position, &impact.hit)) {
                impact = (struct impact){impact.hit, seat, other, SURFACE_VEHICLE};
            }
        }
    }
    return impact;
}

static void deflect(struct motion *motion, struct contact contact, double change) {
    struct body *body = &motion->bodies[contact.seat];
    body->velocity = pf_advance(body->velocity, contact.normal, change);
    contact.position = body->position;
    motion->contact_counts[contact.seat]++;
    motion->contacts->list[motion->contacts->count++] = contact;
}

static void resolve(struct motion *motion, const struct impact *impact) {
    const struct pf_vector normal = impact->hit.normal;
    const struct pf_vector approach =
        pf_subtract(velocity_of(motion, impact->other), velocity_of(motion, impact->seat));
    const double speed = pf_dot(approach, normal);
    const bool shared = is_moving(motion, impact->other);
    const struct physics *physics = motion->physics;
    const double restitution = shared ? physics->vehicle_restitution : physics->wall_restitution;
    const double change = speed + pf_max(speed * restitution, tuning.least_rebound_speed);
    struct contact contact = {impact->seat, impact->other, impact->surface, {0, 0}, normal, speed};
    if (!shared) {
        deflect(motion, contact, change);
        return;
    }
    const double mass = physics->masses[impact->seat];
    const double share = mass / (mass + physics->masses[impact->other]);
    deflect(motion, contact, change * (1 - share));
    contact.seat = impact->other;
    contact.other = impact->seat;
    contact.normal = pf_scale(normal, -1);
    deflect(motion, contact, change * share);
}

void physics_move(struct body bodies[PF_SEATS], const struct arena *arena,
                  const struct physics *physics, double seconds, struct contacts *contacts) {
    struct motion motion = {.bodies = bodies, .physics = physics, .contacts = contacts};
    contacts->count = 0;
    /* Each turn uses up one of a moving body's contacts, so this ends. */
    for (;;) {
        const struct impact impact = first_impact(&motion, arena, seconds);
        const double passed = seconds * impact.hit.fraction;
        for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
            bodies[seat].position =
                pf_advance(bodies[seat].position, velocity_of(&motion, seat), passed);
        }
        if (impact.seat == NO_SEAT) {
            return;
        }
        resolve(&motion, &impact);
        seconds -= passed;
    }
}
