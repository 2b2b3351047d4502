/* In a drift the tyres let go: the stick sets the kart's angle, and the angle bends its travel. */
#include "parts.h"

/* A drift that has only just begun is still aligned. */
static const double least_seconds = 0.25;
static const double most_slip = 1.5;

double kart_wished_slip(const struct kart *kart) {
    return kart->steer * tuning.drift_angle;
}

static bool should_begin(const struct kart *kart, bool has_landed) {
    const bool taps = kart->brake_seconds > 0 && kart->brake_seconds < tuning.tap_seconds &&
                      fabs(kart->steer) > tuning.drift_start_steer;
    const bool lands_sideways = has_landed && fabs(kart->slip) > tuning.landing_slip;
    return (taps || lands_sideways) && kart->grounded > 0 &&
           kart_speed(kart) > tuning.drift_start_speed;
}

/* While it swaps sides, it turns too fast to count as aligned. */
static bool should_end(const struct kart *kart) {
    const bool is_aligned = fabs(kart->slip) < tuning.aligned_slip &&
                            fabs(kart_wished_slip(kart)) < tuning.aligned_slip &&
                            fabs(pf_dot3(kart->spin, kart->normal)) < tuning.aligned_spin;
    return (is_aligned && kart->drift_seconds > least_seconds) ||
           kart_speed(kart) < tuning.drift_end_speed;
}

void drift_watch(struct game *game, struct kart *kart, bool has_landed) {
    if (kart->spin_seconds > 0 || fabs(kart->slip) > most_slip) {
        kart->drift_seconds = 0;
    } else if (kart->drift_seconds > 0) {
        kart->drift_seconds = should_end(kart) ? 0 : kart->drift_seconds + game->step_seconds;
    } else if (should_begin(kart, has_landed)) {
        kart->drift_seconds = game->step_seconds;
        game_add_effect(game, EFFECT_DRIFT, kart, kart_position(kart), 1);
        pf_events_add(&game->events, "drift", (int32_t)kart_number(game, kart), kart_speed(kart));
    }
}

void drift_step(const struct game *game, struct kart *kart, double traction) {
    const double seconds = game->step_seconds;
    const double rising = pf_dot3(kart->velocity, kart->normal);
    const struct pf_vector3 travel = pf_advance3(kart->velocity, kart->normal, -rising);
    const double speed = pf_max(pf_length3(travel), 1);
    const double hold = pf_min(kart->handling.cornering, kart->handling.grip);
    const double sideways = traction * hold * tuning.drift_cornering *
                            pf_clamp(kart->slip / tuning.drift_angle, -1.2, 1.2);
    const double bending = sideways / pf_max(speed, tuning.drift_start_speed);
    const struct pf_vector3 bent =
        pf_direction3(pf_advance3(travel, pf_cross3(kart->normal, travel), bending * seconds));
    const double kept = speed - tuning.drift_scrub * fabs(sideways) * seconds;
    kart->velocity = pf_advance3(pf_scale3(bent, kept), kart->normal, rising);
    kart->spin = pf_advance3(kart->spin, kart_forward(kart),
                             sideways * tuning.lean / tuning.inertia * seconds);
    turn_toward(kart, bending + tuning.drift_gain * (kart_wished_slip(kart) - kart->slip),
                follow_share(tuning.drift_response, seconds));
}
