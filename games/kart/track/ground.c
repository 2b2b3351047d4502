/* The height and the slope of the ground at any place. */
#include "track.h"

struct sample {
    struct pf_vector slope;
    double value;
};

static struct sample interpolate(const float *south, size_t columns, struct pf_vector within) {
    const float *north = south + columns;
    const double along_south = pf_mix(south[0], south[1], within.x);
    const double along_north = pf_mix(north[0], north[1], within.x);
    return (struct sample){
        .slope = {pf_mix(south[1] - south[0], north[1] - north[0], within.y),
                  along_north - along_south},
        .value = pf_mix(along_south, along_north, within.y),
    };
}

static struct sample sample_land(const struct island *island, struct pf_vector place,
                                 double *verge) {
    const double x = pf_clamp(place.x - island->origin.x, 0, island->columns - 1.001);
    const double y = pf_clamp(place.y - island->origin.y, 0, island->rows - 1.001);
    const uint32_t column = (uint32_t)x;
    const uint32_t row = (uint32_t)y;
    const size_t corner = (size_t)row * island->columns + column;
    const struct pf_vector within = {x - column, y - row};
    *verge = interpolate(&island->verges[corner], island->columns, within).value;
    return interpolate(&island->heights[corner], island->columns, within);
}

static struct sample lower(struct sample a, struct sample b) {
    return a.value < b.value ? a : b;
}

/* A jump is the lowest of three planes: its ramp, its back and the nearer side. */
static struct sample sample_jump(const struct feature *jump, struct pf_vector place) {
    const struct pf_vector span = pf_subtract(place, flat(jump->position));
    const double along = pf_dot(span, jump->forward);
    const double across = pf_cross(jump->forward, span);
    const double rise = jump->height / JUMP_RUN;
    const double fall = jump->height / JUMP_SKIRT;
    const struct sample ramp = {pf_scale(jump->forward, rise), jump->height + along * rise};
    const struct sample back = {pf_scale(jump->forward, -fall), jump->height - along * fall};
    const struct sample side = {pf_scale(left_of(jump->forward), across > 0 ? -fall : fall),
                                jump->height - (fabs(across) - jump->radius) * fall};
    return lower(lower(ramp, back), side);
}

static struct ground ground_of(struct sample sample, double verge) {
    return (struct ground){pf_direction3(pf_xyz(-sample.slope.x, -sample.slope.y, 1)), sample.value,
                           verge};
}

struct ground track_land(const struct track *track, struct pf_vector place) {
    double verge = 0;
    const struct sample land = sample_land(&track->island, place, &verge);
    return ground_of(land, verge);
}

struct ground track_ground(const struct track *track, struct pf_vector place) {
    double verge = 0;
    struct sample ground = sample_land(&track->island, place, &verge);
    for (uint32_t index = 0; index < track->jump_count; index++) {
        const struct sample jump = sample_jump(&track->jumps[index], place);
        if (jump.value > 0) {
            ground.value += jump.value;
            ground.slope = pf_add(ground.slope, jump.slope);
        }
    }
    return ground_of(ground, verge);
}
