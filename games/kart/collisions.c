/* Karts meet each other and the scenery as upright cylinders. */
#include "parts.h"

enum { MOST_TOUCHED = 8 };

static const double kart_height = 1.1;
static const double noticed_speed = 1.5;
static const double hard_speed = 14;
/* A glancing blow turns the nose away, so that a kart does not stay pinned to a rock. */
static const double deflection = 0.12;

static void bump(struct game *game, struct kart *a, struct kart *b) {
    const struct pf_vector3 span = pf_subtract3(kart_position(b), kart_position(a));
    const double square = pf_dot(flat(span), flat(span));
    if (square >= 4 * KART_RADIUS * KART_RADIUS || fabs(span.z) > kart_height) {
        return;
    }
    const struct pf_vector3 normal = raised(pf_direction(flat(span)), 0);
    const double overlap = 2 * KART_RADIUS - sqrt(square);
    body_shift(a, pf_scale3(normal, -overlap / 2));
    body_shift(b, pf_scale3(normal, overlap / 2));
    const double closing = pf_max(pf_dot3(pf_subtract3(a->velocity, b->velocity), normal), 0);
    const double impulse = closing * (1 + tuning.bounce) / 2;
    a->velocity = pf_advance3(a->velocity, normal, -impulse);
    b->velocity = pf_advance3(b->velocity, normal, impulse);
    if (closing > noticed_speed) {
        const struct pf_vector3 middle = pf_advance3(kart_position(a), span, 0.5);
        game_add_effect(game, EFFECT_BUMP, a, middle, closing / hard_speed);
        game_add_effect(game, EFFECT_BUMP, b, middle, closing / hard_speed);
    }
}

static void crash(struct game *game, struct kart *kart, const struct prop *prop) {
    const struct pf_vector3 span = pf_subtract3(kart_position(kart), prop->position);
    const double overlap = KART_RADIUS + prop->radius - pf_length(flat(span));
    if (overlap <= 0 || span.z - RIDE_HEIGHT > prop->height) {
        return;
    }
    const struct pf_vector normal = pf_direction(flat(span));
    body_shift(kart, raised(pf_scale(normal, pf_min(overlap, 0.5)), 0));
    const double closing = pf_max(-pf_dot(flat(kart->velocity), normal), 0);
    kart->velocity = pf_advance3(kart->velocity, raised(normal, 0), closing * (1 + tuning.bounce));
    const double side = pf_cross(flat(kart_forward(kart)), normal) < 0 ? -1 : 1;
    kart->spin.z += side * deflection * closing;
    if (closing > noticed_speed) {
        game_add_effect(game, EFFECT_CRASH, kart,
                        pf_advance3(kart_position(kart), raised(normal, 0), -KART_RADIUS),
                        closing / hard_speed);
    }
}

static void meet_scenery(struct game *game, struct kart *kart) {
    const struct pf_vector place = flat(kart_position(kart));
    const struct prop *props[MOST_TOUCHED];
    const uint32_t count = track_props_near(
        game->settings.track, pf_box_around(place, place, KART_RADIUS), props, MOST_TOUCHED);
    for (uint32_t index = 0; index < count; index++) {
        crash(game, kart, props[index]);
    }
}

void collisions_step(struct game *game) {
    struct kart *karts = game->state.karts;
    const bool karts_meet = game->settings.mode == MODE_RACE;
    for (uint32_t first = 0; first < KARTS; first++) {
        if (!kart_is_driving(&karts[first])) {
            continue;
        }
        for (uint32_t second = first + 1; second < KARTS && karts_meet; second++) {
            if (kart_is_driving(&karts[second])) {
                bump(game, &karts[first], &karts[second]);
            }
        }
        meet_scenery(game, &karts[first]);
    }
}
