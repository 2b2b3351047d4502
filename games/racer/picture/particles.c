/* Trails and bursts. The renderer moves the particles; the game only says where they are born. */
#include "frame.h"

/* The looks below are set for this many. More are drawn fainter, and fewer brighter. */
static const double usual_particles = 8192;

/* Shares of all particles, for each vehicle: a thin streak from each engine, and dust that spreads.
 */
static const double streak_share = 0.33 / PF_SEATS;
static const double dust_share = 0.34 / PF_SEATS;
static const double streak_seconds = 2.2;
static const double dust_seconds = 2.6;

/* An effect that is older is not sent, so that a renderer that starts late shows no stale ones. */
static const double burst_offer_seconds = 0.5;

/* Of all particles, for each torpedo and sheep. These make the trails a little shorter. */
static const double torpedo_share = 0.025;
static const double fuse_share = 0.008;

enum { EMITTERS_A_VEHICLE = 3, SHELLS = 3, FIRST_SHOT_EMITTER = 100 };

static const struct {
    double count;
    float scatter;
    float push; /* along the effect's angle, as a share of the scatter */
    float drag;
    float life_seconds;
    float size;
    bool fiery; /* or else in the seat's colour */
} bursts[EFFECT_KINDS] = {
    [EFFECT_BOUNCE] = {150, 360, 0.6F, 3.2F, 0.75F, 5.5F, true},
    [EFFECT_CHECKPOINT] = {300, 420, 0, 3.2F, 1, 5.5F, false},
    [EFFECT_JOIN] = {300, 450, 0, 3.5F, 1, 5.5F, false},
    [EFFECT_FIREWORK] = {600, 340, 0, 2.4F, 1.5F, 6, false},
    [EFFECT_PICKUP] = {90, 260, 0, 4, 0.7F, 5, false},
    [EFFECT_TURBO] = {180, 280, -1.2F, 3, 0.8F, 5.5F, false},
    [EFFECT_FIRE] = {45, 160, 1.5F, 5, 0.4F, 5, false},
    [EFFECT_RICOCHET] = {90, 340, 0.7F, 3.5F, 0.6F, 5, true},
    [EFFECT_FIZZLE] = {45, 130, 0, 3, 0.6F, 5, false},
    [EFFECT_BLAST] = {750, 620, 0, 2.8F, 1.4F, 6.5F, true},
    [EFFECT_HIT] = {210, 380, 0.4F, 3.2F, 0.8F, 5.5F, true},
    [EFFECT_WRECK] = {750, 520, 0, 2.4F, 1.6F, 6.5F, false},
    [EFFECT_RESPAWN] = {210, 360, 0, 3.5F, 0.9F, 5.5F, false},
    [EFFECT_HOP] = {30, 130, 0, 4, 0.4F, 5, false},
    [EFFECT_FALL] = {90, 150, 0, 2, 1, 5, false},
};

/* Particles add up, and a pale colour would soon become white. */
static struct pf_color deep_tint(uint32_t rgb, double alpha) {
    struct pf_color color = pf_tint(rgb, alpha);
    color.red *= sqrtf(color.red);
    color.green *= sqrtf(color.green);
    color.blue *= sqrtf(color.blue);
    return color;
}

void emit_particles(const struct frame *frame, uint32_t id, struct pf_vector position, double share,
                    const struct pf_particle_style *style) {
    const double alive = share * frame->look->particles;
    const struct pf_emitter emitter = {
        .id = id,
        .view = frame->particle_view,
        .position = {(float)position.x, (float)position.y},
        .rate = (float)(alive / style->life_seconds),
        .style = *style,
    };
    pf_canvas_emitter(frame->world.canvas, &emitter);
}

static void draw_trail(const struct frame *frame, uint32_t seat) {
    const struct state *state = frame->state;
    const struct pf_placing pose = frame_vehicle(frame, seat);
    const double throttle = state->vehicles[seat].throttle;
    /* A slow vehicle lays its particles closer together, so each must be fainter. */
    const double pace = pf_min(pf_length(state->bodies[seat].velocity) / tuning.top_speed, 1);
    const double light = (0.04 + pace) * sqrt(usual_particles / frame->look->particles);
    const double turbo = turbo_power(frame, seat);
    const struct pf_vector exhaust = pf_polar(pose.angle, -15 - 45 * throttle - 90 * turbo);
    const uint32_t rgb = palette.seats[seat];
    /* New ids in each round, or a trail would be drawn on the way back to the start. */
    const uint32_t first_id = 1 + (state->round.number % 2 * PF_SEATS + seat) * EMITTERS_A_VEHICLE;

    const struct pf_particle_style streak = {
        .life_seconds = (float)streak_seconds,
        .birth_size = (float)(7 + 2.5 * turbo),
        .death_size = 2.8F,
        .birth_color = pf_whiten(deep_tint(rgb, 0.5 * light), 0.04),
        .death_color = deep_tint(rgb, 0.75 * light),
    };
    emit_particles(frame, first_id, engine_position(seat, pose, -1), streak_share, &streak);
    emit_particles(frame, first_id + 1, engine_position(seat, pose, 1), streak_share, &streak);

    struct pf_particle_style dust = {
        .velocity = {(float)exhaust.x, (float)exhaust.y},
        .scatter = (float)(34 - 16 * pace + 45 * turbo),
        .radius = 7,
        .drag = 1,
        .life_seconds = (float)dust_seconds,
        .birth_size = 3.6F,
        .death_size = 2,
        .birth_color = pf_tint(rgb, 0.1 + 0.7 * light),
        .death_color =
            pf_color_mix(pf_tint(rgb, 0.1 + light), pf_tint(palette.edge, 0.1 + light), 0.4F),
    };
    /* A vehicle that is badly hurt sheds embers in place of dust. */
    const float embers = (float)pf_ease(0.55, 0.15, state->vehicles[seat].health);
    dust.scatter += 30 * embers;
    dust.birth_color = pf_color_mix(dust.birth_color, deep_tint(palette.fire, 0.8), embers);
    dust.death_color = pf_color_mix(dust.death_color, deep_tint(palette.danger, 0.1), embers);
    emit_particles(frame, first_id + 2, engine_position(seat, pose, 0), dust_share, &dust);
}

/* A slot's next shot needs an id of its own, or a trail would join the two. */
static uint32_t shot_emitter(const struct frame *frame, const struct shot *shot, uint32_t slot) {
    const uint32_t birth = (uint32_t)((frame->state->step - shot->steps) % 60);
    return FIRST_SHOT_EMITTER + birth * (MOST_TORPEDOES + MOST_SHEEP) + slot;
}

static void draw_torpedo_trail(const struct frame *frame, uint32_t index) {
    const struct shot *torpedo = &frame->state->torpedoes[index];
    const struct pf_color color = deep_tint(palette.seats[torpedo->seat], 0.9);
    const struct pf_particle_style tail = {
        .scatter = 16,
        .drag = 2,
        .life_seconds = 0.45F,
        .birth_size = 7,
        .death_size = 1.5F,
        .birth_color = pf_whiten(color, 0.15),
        .death_color = color,
    };
    emit_particles(frame, shot_emitter(frame, torpedo, index), shot_position(frame, torpedo),
                   torpedo_share, &tail);
}

static void draw_fuse(const struct frame *frame, uint32_t index) {
    const struct shot *sheep = &frame->state->sheep[index];
    const struct pf_particle_style sparks = {
        .scatter = 70,
        .radius = 4,
        .drag = 2.5F,
        .life_seconds = 0.7F,
        .birth_size = 4.5F,
        .death_size = 2,
        .birth_color = pf_tint(0xffe090, 1),
        .death_color = deep_tint(palette.fire, 1),
    };
    const struct pf_vector tail = pf_advance(
        shot_position(frame, sheep), pf_direction(sheep->velocity), -tuning.sheep_radius_mm);
    emit_particles(frame, shot_emitter(frame, sheep, MOST_TORPEDOES + index), tail, fuse_share,
                   &sparks);
}

/* An effect is a few bursts of falling speed, which makes it dense within and sparse without. */
static void draw_burst(const struct frame *frame, uint64_t number, const struct effect *effect,
                       uint32_t shell) {
    const double strength = 0.25 + 0.75 * effect->strength;
    const double plenty = pf_min(frame->look->particles / usual_particles, 4);
    const double scatter = bursts[effect->kind].scatter * strength * (shell + 1) / SHELLS;
    const struct pf_vector rebound = pf_polar(effect->angle, bursts[effect->kind].push * scatter);
    const bool fiery = bursts[effect->kind].fiery && shell > 0;
    const struct pf_color color = deep_tint(fiery ? palette.fire : palette.seats[effect->seat], 1);
    const struct pf_burst burst = {
        .number = (uint32_t)(number * SHELLS + shell + 1),
        .view = frame->particle_view,
        .position = {effect->position.x, effect->position.y},
        .count = (uint32_t)ceil(bursts[effect->kind].count * strength * plenty / SHELLS),
        .style =
            {
                .velocity = {(float)rebound.x, (float)rebound.y},
                .scatter = (float)scatter,
                .radius = (float)(0.03 * scatter),
                .drag = bursts[effect->kind].drag,
                .life_seconds = bursts[effect->kind].life_seconds,
                .birth_size = bursts[effect->kind].size - (float)shell,
                .death_size = 2,
                .birth_color =
                    pf_color_fade(pf_whiten(color, 0.12 * shell), 0.35F + 0.3F * (float)shell),
                .death_color = color,
            },
    };
    pf_canvas_burst(frame->world.canvas, &burst);
}

void draw_bursts(const struct frame *frame) {
    const struct state *state = frame->state;
    const uint64_t count = frame->look->particles > 0 ? state->effect_count : 0;
    for (uint64_t number = count > RECENT_EFFECTS ? count - RECENT_EFFECTS : 0; number < count;
         number++) {
        const struct effect *effect = &state->effects[number % RECENT_EFFECTS];
        if (frame_since(frame, effect->step) > burst_offer_seconds) {
            continue;
        }
        for (uint32_t shell = 0; shell < SHELLS; shell++) {
            draw_burst(frame, number, effect, shell);
        }
    }
}

void draw_particles(const struct frame *frame) {
    const struct state *state = frame->state;
    if (frame->look->particles == 0) {
        return;
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (!state->bodies[seat].buried) {
            draw_trail(frame, seat);
        }
    }
    for (uint32_t index = 0; index < MOST_TORPEDOES; index++) {
        if (state->torpedoes[index].present) {
            draw_torpedo_trail(frame, index);
        }
    }
    for (uint32_t index = 0; index < MOST_SHEEP; index++) {
        if (state->sheep[index].present) {
            draw_fuse(frame, index);
        }
    }
    draw_bursts(frame);
}
