/* The particles that stream from the karts: spray, dust, a drift's smoke and sparks, and jets. */
#include "frame.h"

enum trail { TRAIL_SPRAY, TRAIL_DUST, TRAIL_SMOKE, TRAIL_SPARKS, TRAIL_JET, TRAILS };

enum { PUFFS = 5 };

static const double sight_metres = 60;
static const double puff_rate = 2; /* lives a second */
static const double usual_particles = 4096;

static const struct {
    double rate;    /* a second, from one side */
    double carried; /* the share of the kart's velocity that they start with */
    double outward;
    double upward;
    struct pf_particle_style style;
} trails[TRAILS] = {
    [TRAIL_SPRAY] = {380,
                     0.72,
                     2.6,
                     4.4,
                     {.scatter = 1.9F,
                      .radius = 0.2F,
                      .drag = 0.6F,
                      .life_seconds = 0.55F,
                      .birth_size = 0.19F,
                      .death_size = 0.07F,
                      .birth_color = {0.8F, 0.95F, 1, 0.9F},
                      .death_color = {0.5F, 0.8F, 1, 0.9F},
                      .fall = 14}},
    [TRAIL_DUST] = {130,
                    0.85,
                    1.3,
                    2.8,
                    {.scatter = 1.5F,
                     .radius = 0.15F,
                     .drag = 1,
                     .life_seconds = 0.45F,
                     .birth_size = 0.13F,
                     .death_size = 0.07F,
                     .birth_color = {0.9F, 0.65F, 0.4F, 0.7F},
                     .death_color = {0.9F, 0.65F, 0.4F, 0.5F},
                     .fall = 9}},
    [TRAIL_SMOKE] = {45,
                     0.72,
                     0.3,
                     1.1,
                     {.scatter = 0.7F,
                      .radius = 0.1F,
                      .drag = 1.5F,
                      .life_seconds = 0.45F,
                      .birth_size = 0.4F,
                      .death_size = 0.95F,
                      .birth_color = {1, 1, 1, 0.34F},
                      .death_color = {1, 1, 1, 0.12F}}},
    [TRAIL_SPARKS] = {110,
                      0.8,
                      0.8,
                      2,
                      {.scatter = 2.2F,
                       .radius = 0.05F,
                       .drag = 1,
                       .life_seconds = 0.3F,
                       .birth_size = 0.14F,
                       .death_size = 0.06F,
                       .birth_color = {1, 0.85F, 0.25F, 1},
                       .death_color = {1, 0.35F, 0, 1},
                       .fall = 10}},
    [TRAIL_JET] = {240,
                   0.72,
                   0.5,
                   1.2,
                   {.scatter = 1.5F,
                    .radius = 0.08F,
                    .drag = 0.5F,
                    .life_seconds = 0.4F,
                    .birth_size = 0.17F,
                    .death_size = 0.06F,
                    .birth_color = {0.4F, 0.8F, 1, 0.8F},
                    .death_color = {0.7F, 0.9F, 1, 0.8F},
                    .fall = 6}},
};

/* From 0 to about 1. `wheel` is a rear one. */
static double strength_of(const struct kart *kart, const struct wheel *wheel, enum trail trail) {
    const double pace = wheel->grounded ? pf_ease(1, 12, kart_speed(kart)) : 0;
    const bool is_wet = wheel->condition == CONDITION_RIVER || wheel->condition == CONDITION_PUDDLE;
    const bool is_on_road = wheel->condition == CONDITION_ROAD;
    switch (trail) {
    case TRAIL_SPRAY:
        return pace * is_wet;
    case TRAIL_DUST:
        return pace * (wheel->condition == CONDITION_OFF_ROAD);
    case TRAIL_SMOKE:
        return pace * (is_on_road && kart->skidding);
    case TRAIL_SPARKS:
        return pace * (is_on_road && kart->drift_seconds > 0);
    default:
        return kart->boost_seconds > 0;
    }
}

/* Particles only add light, so a cloud of them would glow. Dust billows in solid puffs. */
static void draw_puffs(const struct frame *frame, uint32_t number, uint32_t index) {
    const struct kart *kart = &frame->state->karts[number];
    const double strength = strength_of(kart, &kart->wheels[index], TRAIL_DUST);
    const double side = index % 2 ? -1 : 1;
    const struct pf_vector3 source = raised(flat(wheel_mount(index)), 0.1 - RIDE_HEIGHT);
    struct pf_model model = toon_model(MESH_BALL + DETAIL_COARSE, 0xf0dcb0);
    model.glow = 0.6F;
    for (uint32_t puff = 0; puff < PUFFS && strength > 0; puff++) {
        const double age =
            fmod(frame_angle(frame, puff_rate) / PF_TURN + (puff + 0.5 * index) / PUFFS, 1);
        const double chance = frame_chance(puff, index);
        const struct pf_vector3 way = {-1.7, side * (0.1 + 0.6 * chance), 0.7 - 0.5 * chance};
        const struct pf_vector3 place =
            pf_pose_apply(&frame->poses[number], pf_advance3(source, way, 0.1 + age));
        frame_add(frame, model, pf_pose_place(place, puff, 0.24 * strength * pf_sin(PF_PI * age)));
    }
}

static void emit(const struct frame *frame, uint32_t number, uint32_t index, enum trail trail) {
    const struct kart *kart = &frame->state->karts[number];
    const double strength = strength_of(kart, &kart->wheels[index], trail);
    if (strength == 0) {
        return;
    }
    const struct pf_pose *pose = &frame->poses[number];
    const double side = index % 2 ? -1 : 1;
    const struct pf_vector3 source =
        trail == TRAIL_JET ? pf_xyz(left_nozzle.x - 0.5, side * left_nozzle.y, left_nozzle.z)
                           : raised(flat(wheel_mount(index)), 0.15 - RIDE_HEIGHT);
    const double plenty = pf_min(frame->look->particles / usual_particles, 4);
    struct pf_emitter emitter = {
        .id = (number * WHEELS + index) * TRAILS + trail,
        .view = PF_IN_SPACE,
        .rate = (float)(trails[trail].rate * strength * plenty),
        .style = trails[trail].style,
    };
    const struct pf_vector3 thrown = pf_pose_apply_direction(
        pose, pf_xyz(0, side * trails[trail].outward, trails[trail].upward));
    pf_store3(pf_advance3(thrown, kart->velocity, trails[trail].carried), emitter.style.velocity);
    pf_store3(pf_pose_apply(pose, source), emitter.position);
    pf_canvas_emitter(frame->canvas, &emitter);
}

void draw_trails(const struct frame *frame) {
    for (uint32_t number = 0; number < KARTS && frame->look->particles > 0; number++) {
        if (!kart_is_driving(&frame->state->karts[number]) ||
            !frame_panes_near(frame, pf_pose_origin(&frame->poses[number]), sight_metres)) {
            continue;
        }
        for (enum trail trail = 0; trail < TRAILS; trail++) {
            emit(frame, number, 2, trail);
            emit(frame, number, 3, trail);
        }
        draw_puffs(frame, number, 2);
        draw_puffs(frame, number, 3);
        emit(frame, number, 0, TRAIL_SPRAY);
        emit(frame, number, 1, TRAIL_SPRAY);
    }
}
