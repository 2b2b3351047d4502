/* Bots drive with a player's input: they chase a point on the road, and plan their speed. */
#include "lanes.h"
#include "parts.h"

static const struct level {
    double pace;      /* the share of the top speed that it uses */
    double daring;    /* the share of the cornering that it counts on */
    double sight;     /* metres, for pads and water */
    double item_wait; /* seconds */
} levels[SKILLS] = {
    [SKILL_EASY] = {0.78, 0.6, 22, 4},
    [SKILL_NORMAL] = {0.9, 0.72, 38, 1.5},
    [SKILL_HARD] = {1.1, 0.82, 50, 0.4},
};

static const double planned_braking = 11;
static const double lane_speed = 6;
static const double blocked_seconds = 0.45;
static const double reverse_seconds = 0.75;
static const double straight_curvature = 0.1;
/* Easing off begins and is complete this far ahead of a player, and leaves this share of speed. */
static const double ease_start = 25;
static const double ease_end = 160;
static const double eased_pace = 0.45;

static const struct level *level_of(const struct game *game, const struct kart *kart) {
    return &levels[game->settings.skills[kart_number(game, kart)]];
}

/* Half of the bots mind the first player and half the last, so that each has company. */
static double easing(const struct game *game, const struct kart *kart) {
    const bool minds_last = kart_number(game, kart) % 2;
    double lead = 0;
    bool any = false;
    for (uint32_t seat = 0; seat < PF_SEATS && game->settings.bots_ease_off; seat++) {
        const struct kart *player = &game->state.karts[seat];
        const double gap = kart->distance - player->distance;
        if (player->driver == PF_DRIVER_PLAYER && game->state.laps[seat].finish_ms == 0 &&
            (!any || (gap > lead) == minds_last)) {
            lead = gap;
            any = true;
        }
    }
    return pf_mix(1, eased_pace, pf_ease(ease_start, ease_end, lead));
}

/* The most from which it can still slow down for each bend ahead. */
static double safe_speed(const struct game *game, const struct kart *kart) {
    const struct track *track = game->settings.track;
    const struct level *level = level_of(game, kart);
    const double cornering =
        conditions[CONDITION_ROAD].cornering * tuning.drift_cornering * level->daring;
    const double top = kart->handling.top_speed * level->pace * kart->bot.pace * easing(game, kart);
    const double speed = kart_speed(kart);
    const int32_t stations =
        (int32_t)pf_min(speed * speed / (2 * planned_braking * STATION_SPACING), 40) + 2;
    double square = top * top;
    for (int32_t ahead = 0; ahead < stations; ahead++) {
        const double curvature = fabs(track_station(track, kart->station + ahead + 1)->curvature);
        square = pf_min(square, cornering / pf_max(curvature, 1e-4) +
                                    2 * planned_braking * ahead * STATION_SPACING);
    }
    if (track->plan.is_open) {
        const double parking =
            track->length - 8 - 3 * game->state.laps[kart_number(game, kart)].place;
        square = pf_min(square, 2 * planned_braking * pf_max(parking - kart->distance, 0));
    }
    return sqrt(square);
}

static struct pf_vector aim_of(const struct track *track, const struct kart *kart) {
    const double reach = 5 + 0.36 * kart_speed(kart);
    const struct station *here = track_station(track, kart->station);
    const double past =
        pf_dot(pf_subtract(flat(kart_position(kart)), flat(here->position)), here->forward);
    const double stations = pf_clamp(past + reach, 0, 60) / STATION_SPACING;
    const int32_t number = kart->station + (int32_t)stations;
    return pf_between(station_beside(track_station(track, number), kart->bot.lane),
                      station_beside(track_station(track, number + 1), kart->bot.lane),
                      stations - floor(stations));
}

/* Of the arc that leads from the kart's travel to its aim. */
static double needed_curvature(const struct kart *kart) {
    const struct pf_vector span = pf_subtract(kart->bot.aim, flat(kart_position(kart)));
    const bool slides = kart->drift_seconds > 0 || kart->grounded == 0;
    const struct pf_vector travel =
        pf_direction(flat(slides ? kart->velocity : kart_forward(kart)));
    const double aside = pf_cross(travel, span);
    if (pf_dot(travel, span) < 0) {
        return aside > 0 ? 1 : -1;
    }
    return 2 * aside / pf_max(pf_dot(span, span), 1);
}

static void steer_and_drift(const struct game *game, struct kart *kart, double avoidance) {
    const double speed = kart_speed(kart);
    const double demand = needed_curvature(kart) / grip_curvature(kart, speed);
    const double bend = track_station(game->settings.track, kart->station + 3)->curvature;
    const double bend_demand = bend / grip_curvature(kart, speed);
    double steer = demand;
    if (kart->grounded == 0) {
        steer = -3 * kart->slip;
    } else if (kart->drift_seconds > 0) {
        /* The angle lags behind the stick, so the stick leads it. */
        steer = demand / tuning.drift_cornering;
        steer += 0.6 * (steer - kart->slip / tuning.drift_angle);
    } else if (fabs(demand) > 0.6 && fabs(bend_demand) > 0.9 && demand * bend > 0 &&
               speed > tuning.drift_start_speed + 1) {
        kart->input.brake = kart->brake_seconds < tuning.tap_seconds / 2;
    }
    kart->input.steer = pf_clamp(steer + avoidance, -1, 1);
}

/* Returns whether it is backing away. */
static bool back_off(struct kart *kart, double avoidance, double seconds) {
    struct bot *bot = &kart->bot;
    const bool is_blocked = kart->input.throttle && kart_speed(kart) < 2 && kart->grounded > 0;
    bot->blocked_seconds = is_blocked ? bot->blocked_seconds + seconds : 0;
    bot->reverse_seconds = pf_max(bot->reverse_seconds - seconds, 0);
    if (bot->blocked_seconds > blocked_seconds) {
        bot->reverse_seconds = reverse_seconds;
    }
    if (bot->reverse_seconds == 0) {
        return false;
    }
    /* The nose swings toward the aim. Swung the other way, it would steer into the same rock. */
    const double toward_aim = needed_curvature(kart);
    const double away = fabs(toward_aim) > straight_curvature ? toward_aim : avoidance;
    kart->input = (struct input){.steer = away > 0 ? -1 : 1, .brake = 1};
    return true;
}

/* Whether another kart is from `least` to `most` metres farther along the road. */
static bool has_rival(const struct game *game, const struct kart *kart, double least, double most) {
    for (uint32_t number = 0; number < KARTS; number++) {
        const struct kart *other = &game->state.karts[number];
        const double gap = other->distance - kart->distance;
        if (other != kart && kart_is_driving(other) && gap > least && gap < most) {
            return true;
        }
    }
    return false;
}

static bool is_straight_ahead(const struct track *track, const struct kart *kart) {
    bool is_straight = kart->drift_seconds == 0;
    for (int32_t ahead = 0; ahead < 18; ahead++) {
        is_straight &= fabs(track_station(track, kart->station + ahead)->curvature) < 0.016;
    }
    return is_straight;
}

static bool wants_to_use_item(const struct game *game, const struct kart *kart) {
    if (kart->bot.item_seconds < level_of(game, kart)->item_wait ||
        kart->tank < item_costs[kart->item]) {
        return false;
    }
    if (kart->item == ITEM_JET) {
        return is_straight_ahead(game->settings.track, kart) && easing(game, kart) == 1;
    }
    const bool has_waited = kart->bot.item_seconds > 12;
    return has_waited || (kart->item == ITEM_PUDDLE ? has_rival(game, kart, -25, -5)
                                                    : has_rival(game, kart, 6, 30));
}

void bot_think(struct game *game, struct kart *kart, double seconds) {
    struct bot *bot = &kart->bot;
    if (pf_random_between(&game->state.random, 0, 6) < seconds) {
        bot->wished_lane = pf_random_between(&game->state.random, -0.7F, 0.7F);
    }
    const double lane = lane_to_take(game, kart, level_of(game, kart)->sight);
    bot->lane = approach(bot->lane, lane, lane_speed * seconds);
    bot->aim = aim_of(game->settings.track, kart);
    bot->item_seconds = kart->item == ITEM_NONE ? 0 : bot->item_seconds + seconds;
    const double avoidance = feelers_cast(game, kart);
    if (back_off(kart, avoidance, seconds)) {
        return;
    }
    const double excess = kart_speed(kart) - safe_speed(game, kart);
    const bool is_too_fast = excess > 2 && kart_speed(kart) > 4;
    kart->input = (struct input){
        .throttle = excess < 0,
        .brake = is_too_fast,
        .use_item = kart->item != ITEM_NONE && wants_to_use_item(game, kart),
    };
    steer_and_drift(game, kart, avoidance);
}
