/* Puddles, the tank, and the blend of conditions that a kart drives under. */
#include "parts.h"

static const double least_drop_radius = 0.7;

static bool reaches(struct pf_vector3 center, double radius, struct pf_vector3 point) {
    const struct pf_vector span = pf_subtract(flat(point), flat(center));
    return pf_dot(span, span) < radius * radius;
}

/* Returns whether any wheel is in it. */
static bool wade(struct kart *kart, struct pf_vector3 center, double radius) {
    if (radius == 0 || !reaches(center, radius + 2 * KART_RADIUS, kart_position(kart))) {
        return false;
    }
    bool any = false;
    for (uint32_t index = 0; index < WHEELS; index++) {
        struct wheel *wheel = &kart->wheels[index];
        if (wheel->grounded && wheel->condition != CONDITION_RIVER &&
            reaches(center, radius, wheel->contact)) {
            wheel->condition = CONDITION_PUDDLE;
            any = true;
        }
    }
    return any;
}

static void set_volume(struct drop *drop, double volume) {
    drop->volume = pf_max(volume, 0);
    drop->radius = tuning.puddle_radius * sqrt(drop->volume / tuning.puddle_volume);
    if (drop->radius < least_drop_radius) {
        *drop = (struct drop){0};
    }
}

void water_drop(struct game *game, struct pf_vector place, int32_t station) {
    const struct track *track = game->settings.track;
    const struct projection projection = track_project(track, station, place);
    struct drop *drop = &game->state.drops[game->state.drop_count++ % MOST_DROPS];
    *drop = (struct drop){
        .position = raised(place, track_ground(track, place).height),
        .distance = projection.distance,
        .lane = projection.lane,
    };
    set_volume(drop, tuning.puddle_volume);
}

static void find_puddles(struct game *game, struct kart *kart) {
    const struct track *track = game->settings.track;
    for (uint32_t index = 0; index < track->puddle_count; index++) {
        wade(kart, track->puddles[index].position, track->puddles[index].radius);
    }
    for (uint32_t index = 0; index < MOST_DROPS; index++) {
        struct drop *drop = &game->state.drops[index];
        if (wade(kart, drop->position, drop->radius)) {
            set_volume(drop, drop->volume - tuning.fill_rate * game->step_seconds);
        }
    }
}

static void fill_tank(struct game *game, struct kart *kart) {
    uint32_t wet = 0;
    for (uint32_t index = 0; index < WHEELS; index++) {
        const struct wheel *wheel = &kart->wheels[index];
        wet += wheel->grounded &&
               (wheel->condition == CONDITION_RIVER || wheel->condition == CONDITION_PUDDLE);
    }
    if (wet > 0 && kart->wet == 0 && kart_speed(kart) > 3) {
        game_add_effect(game, EFFECT_SPLASH, kart, kart_position(kart), kart_speed(kart) / 25);
    }
    kart->wet = wet;
    const bool drains =
        kart->input.throttle && kart->grounded && game->state.round.phase != PF_PHASE_COUNTDOWN;
    const double rate = wet > 0 ? tuning.fill_rate : -tuning.drain_rate * drains;
    kart->tank = pf_clamp(kart->tank + rate * game->step_seconds, 0, 1);
}

static void weigh_conditions(const struct game *game, struct kart *kart) {
    double goals[CONDITIONS] = {0};
    for (uint32_t index = 0; index < WHEELS; index++) {
        const struct wheel *wheel = &kart->wheels[index];
        goals[wheel->condition] += wheel->grounded ? 1.0 / kart->grounded : 0;
    }
    if (kart->drift_seconds > 0) {
        const double spared = goals[CONDITION_PUDDLE] * (1 - tuning.drift_puddle);
        goals[CONDITION_PUDDLE] -= spared;
        goals[CONDITION_ROAD] += spared;
    }
    goals[CONDITION_BOOST] = kart->boost_seconds > 0;
    const double share = follow_share(tuning.condition_rate, game->step_seconds);
    for (enum condition condition = 0; condition < CONDITIONS; condition++) {
        if (kart->grounded > 0 || condition == CONDITION_BOOST) {
            const double next = pf_mix(kart->shares[condition], goals[condition], share);
            /* What only ever shrinks ends as a subnormal number, which is slow. */
            kart->shares[condition] = next > 1e-6 ? next : 0;
        }
    }
}

static void add_handling(struct handling *sum, const struct handling *part, double share) {
    sum->top_speed += part->top_speed * share;
    sum->acceleration += part->acceleration * share;
    sum->grip += part->grip * share;
    sum->cornering += part->cornering * share;
}

/* The grounds under the wheels share what a boost leaves. */
static void blend_handling(struct kart *kart) {
    const double boost = kart->shares[CONDITION_BOOST];
    kart->handling = (struct handling){0};
    for (enum condition condition = 0; condition < CONDITION_BOOST; condition++) {
        add_handling(&kart->handling, &conditions[condition],
                     kart->shares[condition] * (1 - boost));
    }
    add_handling(&kart->handling, &conditions[CONDITION_BOOST], boost);
    kart->handling.top_speed *= 1 + tuning.tank_speed * kart->tank;
}

void water_step(struct game *game, struct kart *kart) {
    find_puddles(game, kart);
    fill_tank(game, kart);
    weigh_conditions(game, kart);
    blend_handling(kart);
}
