/* Boost pads, crates, and the three items that spend water. */
#include "parts.h"

static const double drop_behind = 4.6; /* so that the dropper's own wheels stay dry */
static const double balloon_height = 0.9;
static const double homing_range = 55;
static const double homing_cone = 0.8; /* a cosine */

static bool touches(const struct kart *kart, const struct feature *feature, double reach) {
    const struct pf_vector3 span = pf_subtract3(kart_position(kart), feature->position);
    const double radius = feature->radius + reach;
    return pf_dot(flat(span), flat(span)) < radius * radius && span.z < 2;
}

static void cross_pads(struct game *game, struct kart *kart) {
    const struct track *track = game->settings.track;
    for (uint32_t index = 0; index < track->boost_count && kart->grounded > 0; index++) {
        if (!touches(kart, &track->boosts[index], KART_RADIUS / 2)) {
            continue;
        }
        if (kart->boost_seconds < tuning.pad_seconds / 2) {
            game_add_effect(game, EFFECT_PAD, kart, kart_position(kart), 1);
        }
        kart->boost_seconds = pf_max(kart->boost_seconds, tuning.pad_seconds);
    }
}

/* The farther back, the likelier is a jet; the leader mostly gets puddles. */
static enum item draw_item(struct game *game, const struct kart *kart) {
    const double back = (game->state.laps[kart_number(game, kart)].place - 1.0) / (KARTS - 1);
    const double luck = pf_random_between(&game->state.random, 0, 1);
    if (luck < pf_mix(0.15, 0.6, back)) {
        return ITEM_JET;
    }
    return luck < pf_mix(0.35, 0.9, sqrt(back)) ? ITEM_BALLOON : ITEM_PUDDLE;
}

static void take_crates(struct game *game, struct kart *kart) {
    const struct track *track = game->settings.track;
    for (uint32_t index = 0; index < track->crate_count; index++) {
        if (game->state.crate_seconds[index] == 0 &&
            touches(kart, &track->crates[index], KART_RADIUS)) {
            game->state.crate_seconds[index] = tuning.crate_seconds;
            kart->item = kart->item == ITEM_NONE ? draw_item(game, kart) : kart->item;
            game_add_effect(game, EFFECT_CRATE, kart, track->crates[index].position, 1);
        }
    }
}

static void throw_balloon(struct game *game, const struct kart *kart) {
    const struct pf_vector aim =
        pf_direction(flat(kart->drift_seconds > 0 ? kart->velocity : kart_forward(kart)));
    const struct pf_vector3 position = pf_add3(kart_position(kart), raised(aim, 0.6));
    game->state.balloons[kart_number(game, kart)] = (struct balloon){
        .position = position,
        .previous_position = position,
        .velocity = raised(pf_scale(aim, tuning.balloon_speed), 0),
        .seconds = tuning.balloon_seconds,
    };
}

static void use_item(struct game *game, struct kart *kart) {
    static const enum effect_kind effects[ITEMS] = {EFFECT_DRY, EFFECT_JET, EFFECT_DROP,
                                                    EFFECT_THROW};
    const enum item item = kart->item;
    if (kart->tank < item_costs[item]) {
        game_add_effect(game, EFFECT_DRY, kart, kart_position(kart), 1);
        return;
    }
    kart->tank -= item_costs[item];
    kart->item = ITEM_NONE;
    game_add_effect(game, effects[item], kart, kart_position(kart), 1);
    pf_events_add(&game->events, "item", (int32_t)kart_number(game, kart), item);
    if (item == ITEM_JET) {
        kart->boost_seconds = tuning.jet_seconds;
    } else if (item == ITEM_PUDDLE) {
        const struct pf_vector travel =
            pf_direction(flat(pf_add3(kart->velocity, kart_forward(kart))));
        water_drop(game, pf_advance(flat(kart_position(kart)), travel, -drop_behind),
                   kart->station);
    } else {
        throw_balloon(game, kart);
    }
}

void items_kart_step(struct game *game, struct kart *kart) {
    if (game->state.round.phase != PF_PHASE_COUNTDOWN) {
        cross_pads(game, kart);
        if (game->settings.mode == MODE_RACE) {
            take_crates(game, kart);
        }
        if (kart->input.use_item && kart->item != ITEM_NONE) {
            use_item(game, kart);
        }
    }
    kart->input.use_item = 0;
}

/* The nearest other kart that lies ahead of the balloon, or NULL. */
static struct kart *quarry(struct game *game, uint32_t thrower) {
    const struct balloon *balloon = &game->state.balloons[thrower];
    const struct pf_vector heading = pf_direction(flat(balloon->velocity));
    struct kart *nearest = NULL;
    double least = homing_range;
    for (uint32_t number = 0; number < KARTS; number++) {
        struct kart *kart = &game->state.karts[number];
        const struct pf_vector span = flat(pf_subtract3(kart_position(kart), balloon->position));
        const double distance = pf_length(span);
        const bool is_ahead = pf_dot(span, heading) > homing_cone * distance - 2 * KART_RADIUS;
        if (number != thrower && kart_is_driving(kart) && is_ahead && distance < least) {
            nearest = kart;
            least = distance;
        }
    }
    return nearest;
}

static bool hits_scenery(const struct track *track, struct pf_vector place) {
    const struct prop *prop = NULL;
    return track_props_near(track, pf_box_around(place, place, 0), &prop, 1) > 0;
}

static void fly_balloon(struct game *game, uint32_t thrower) {
    const struct track *track = game->settings.track;
    const double seconds = game->step_seconds;
    struct balloon *balloon = &game->state.balloons[thrower];
    struct kart *target = quarry(game, thrower);
    if (target) {
        const struct pf_vector span = flat(pf_subtract3(kart_position(target), balloon->position));
        const double miss = pf_wrap_angle(pf_angle(span) - pf_angle(flat(balloon->velocity)));
        const double turn = approach(0, miss, tuning.balloon_homing * seconds);
        balloon->velocity = raised(pf_rotate(flat(balloon->velocity), turn), 0);
    }
    balloon->position = pf_advance3(balloon->position, balloon->velocity, seconds);
    const double ground = pf_max(track_ground(track, flat(balloon->position)).height, 0);
    balloon->position.z = pf_max(balloon->position.z - 6 * seconds, ground + balloon_height);
    balloon->seconds = pf_max(balloon->seconds - seconds, 0);
    if (target &&
        pf_distance3(kart_position(target), balloon->position) < KART_RADIUS + BALLOON_RADIUS) {
        target->spin_seconds = target->spin_seconds > 0 ? target->spin_seconds : SPIN_SECONDS;
        target->boost_seconds = 0;
        pf_events_add(&game->events, "hit", (int32_t)kart_number(game, target), thrower);
        game_add_effect(game, EFFECT_BURST, target, balloon->position, 1);
        balloon->seconds = 0;
    } else if (balloon->seconds == 0 || hits_scenery(track, flat(balloon->position))) {
        game_add_effect(game, EFFECT_BURST, &game->state.karts[thrower], balloon->position, 0.3);
        balloon->seconds = 0;
    }
}

void items_step(struct game *game) {
    struct state *state = &game->state;
    for (uint32_t index = 0; index < game->settings.track->crate_count; index++) {
        state->crate_seconds[index] = pf_max(state->crate_seconds[index] - game->step_seconds, 0);
    }
    for (uint32_t number = 0; number < KARTS; number++) {
        if (state->balloons[number].seconds > 0) {
            fly_balloon(game, number);
        }
    }
}
