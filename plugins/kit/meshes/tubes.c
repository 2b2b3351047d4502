#include "builder.h"

/* At a bend the tube widens, so that its straights keep their radius; but no more than this. */
static const double most_widening = 2;

/* A point of the path, with its directions from the point before and to the point after. */
struct joint {
    struct pf_vector3 center;
    struct pf_vector3 in;
    struct pf_vector3 out;
    struct pf_vector3 tangent;
    double radius;
};

/* Toward the nearest point that is elsewhere, `step` at a time; of no length if there is none. */
static struct pf_vector3 toward_neighbour(const struct pf_tube *tube, uint32_t index,
                                          int64_t step) {
    const int64_t count = tube->count;
    for (int64_t away = 1; away < count; away++) {
        const int64_t other = index + away * step;
        if (!tube->loop && (other < 0 || other >= count)) {
            break;
        }
        const struct pf_vector3 offset =
            pf_subtract3(tube->points[(other + count) % count], tube->points[index]);
        if (pf_length3(offset) > 0) {
            return pf_direction3(offset);
        }
    }
    return pf_xyz(0, 0, 0);
}

static struct joint joint_at(const struct pf_tube *tube, uint32_t index) {
    const struct pf_vector3 in = pf_scale3(toward_neighbour(tube, index, -1), -1);
    const struct pf_vector3 out = toward_neighbour(tube, index, 1);
    return (struct joint){
        .center = tube->points[index],
        .in = pf_length3(in) > 0 ? in : out,
        .out = pf_length3(out) > 0 ? out : in,
        .tangent = pf_direction3(pf_add3(in, out)),
        .radius = tube->radii ? tube->radii[index] : tube->radius,
    };
}

/* Takes a direction across the straight before a joint to the straight after it, with no twist. */
static struct pf_vector3 carry_over(const struct joint *joint, struct pf_vector3 side) {
    return pf_across3(joint->out,
                      pf_advance3(side, joint->tangent, -2 * pf_dot3(side, joint->tangent)));
}

static bool repeats_point(const struct pf_tube *tube, uint32_t index) {
    return index > 0 && pf_distance3(tube->points[index - 1], tube->points[index]) == 0;
}

/* How far a direction is turned about the path by being carried once round the loop. */
static double twist_of_loop(const struct pf_tube *tube, struct pf_vector3 start) {
    struct pf_vector3 side = start;
    for (uint32_t index = 0; index < tube->count; index++) {
        const struct joint joint = joint_at(tube, index);
        side = repeats_point(tube, index) ? side : carry_over(&joint, side);
    }
    return pf_atan2(pf_dot3(pf_cross3(start, side), joint_at(tube, 0).in), pf_dot3(start, side));
}

/* `side` lies across the straight before the joint. With a `facing` of 1 or -1, it is an end's rim.
 */
static uint32_t add_ring(const struct open_part *part, const struct joint *joint,
                         struct pf_vector3 side, double along, double facing) {
    const uint32_t first = part->builder->vertex_count;
    const uint32_t sides = part->settings.sides;
    const struct pf_vector3 other = pf_cross3(joint->in, side);
    const double squareness = pf_max(pf_dot3(joint->in, joint->tangent), 1 / most_widening);
    for (uint32_t step = 0; step <= sides; step++) {
        const struct pf_vector round = round_step(step, sides);
        const struct pf_vector3 out = pf_advance3(pf_scale3(side, round.x), other, round.y);
        const struct pf_vector3 mitred =
            pf_advance3(out, joint->in, -pf_dot3(out, joint->tangent) / squareness);
        pf_part_vertex(part, pf_advance3(joint->center, mitred, joint->radius),
                       facing != 0 ? pf_scale3(joint->tangent, facing) : mitred,
                       pf_xy(1 - (double)step / sides, along));
    }
    return first;
}

static void add_end(const struct open_part *part, const struct joint *joint, struct pf_vector3 side,
                    double facing) {
    const uint32_t rim = add_ring(part, joint, side, (1 + facing) / 2, facing);
    for (uint32_t step = 1; step + 1 < part->settings.sides; step++) {
        pf_part_triangle(part, rim, rim + step + (facing < 0), rim + step + (facing > 0));
    }
}

static double length_of(const struct pf_tube *tube) {
    double length = 0;
    for (uint32_t index = tube->loop ? 0 : 1; index < tube->count; index++) {
        length +=
            pf_distance3(tube->points[index], tube->points[(index ? index : tube->count) - 1]);
    }
    return length;
}

static void add_tube(const struct open_part *part, const struct pf_tube *tube, double length) {
    const struct joint start = joint_at(tube, 0);
    const struct pf_vector3 first_side = pf_across3(start.in, pf_xyz(0, 0, 1));
    const double twist = tube->loop ? twist_of_loop(tube, first_side) : 0;
    struct joint joint = start;
    struct pf_vector3 side = first_side;
    uint32_t lower = add_ring(part, &start, side, 0, 0);
    double along = 0;
    for (uint32_t index = 1; index < tube->count; index++) {
        if (repeats_point(tube, index)) {
            continue;
        }
        side = carry_over(&joint, side);
        along = pf_min(along + pf_distance3(joint.center, tube->points[index]) / length, 1);
        joint = joint_at(tube, index);
        const struct pf_pose untwist = pf_pose_turn(pf_scale3(joint.in, -twist * along));
        const uint32_t upper = add_ring(part, &joint, pf_pose_apply(&untwist, side), along, 0);
        pf_part_band(part, lower, upper, part->settings.sides);
        lower = upper;
    }
    if (tube->loop) {
        pf_part_band(part, lower, add_ring(part, &start, first_side, 1, 0), part->settings.sides);
    } else {
        add_end(part, &start, first_side, -1);
        add_end(part, &joint, side, 1);
    }
}

void pf_builder_tube(struct pf_builder *builder, const struct pf_part *part,
                     const struct pf_tube *tube) {
    const struct open_part open = pf_part_begin(builder, part);
    struct pf_tube path = *tube;
    while (path.loop && path.count > 1 &&
           pf_distance3(path.points[0], path.points[path.count - 1]) == 0) {
        path.count--;
    }
    const double length = length_of(&path);
    if (length > 0) {
        add_tube(&open, &path, length);
    }
    pf_part_end(&open);
}
