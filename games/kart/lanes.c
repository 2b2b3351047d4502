#include "lanes.h"

enum { MOST_SEEN = 24, BEND_STATIONS = 6, CLEARING_STATIONS = 12 };

static const double edge_margin = 1.7;
static const double thirst = 0.7;    /* with less in the tank, water is worth a detour */
static const double clearance = 0.9; /* between a kart and what it passes */

struct search {
    const struct track *track;
    const struct kart *kart;
    double sight;
    double best_worth;
    double lane;
};

static void consider(struct search *search, double distance, double lane, double worth) {
    const double ahead = track_ahead(search->track, search->kart->distance, distance);
    /* The kart lags behind the lane that it heads for, which must not make it give up half way. */
    const double detour = fabs(lane - search->kart->bot.lane);
    if (ahead < 0 || ahead > search->sight || detour > 0.25 * ahead + 2) {
        return;
    }
    const double net = worth * (1.2 - ahead / search->sight) - 0.03 * detour;
    if (net > search->best_worth) {
        search->best_worth = net;
        search->lane = lane;
    }
}

/* A thirsty bot makes for a puddle, and another steers past it. */
static void consider_puddle(struct search *search, double distance, double lane, double radius) {
    const double room = radius + KART_RADIUS;
    if (search->kart->tank < thirst) {
        consider(search, distance, lane, 1.6 * (1 - search->kart->tank));
    } else if (fabs(search->kart->bot.lane - lane) < room + clearance) {
        consider(search, distance, lane > 0 ? lane - room : lane + room, 0.6);
    }
}

static void look_for_gains(const struct game *game, struct search *search) {
    const struct track *track = search->track;
    for (uint32_t index = 0; index < track->boost_count; index++) {
        consider(search, track->boosts[index].distance, track->boosts[index].lane, 1.4);
    }
    for (uint32_t index = 0; index < track->puddle_count; index++) {
        const struct feature *puddle = &track->puddles[index];
        if (fabs(puddle->lane) <
            track_station(track, search->kart->station)->half_width + puddle->radius / 2) {
            consider_puddle(search, puddle->distance, puddle->lane, puddle->radius);
        }
    }
    for (uint32_t index = 0; index < MOST_DROPS; index++) {
        const struct drop *drop = &game->state.drops[index];
        if (drop->radius > 0) {
            consider_puddle(search, drop->distance, drop->lane, drop->radius);
        }
    }
    const bool wants_item = search->kart->item == ITEM_NONE && game->settings.mode == MODE_RACE;
    for (uint32_t index = 0; index < track->crate_count && wants_item; index++) {
        if (game->state.crate_seconds[index] == 0) {
            consider(search, track->crates[index].distance, track->crates[index].lane, 0.7);
        }
    }
}

/* Rays see a rock late, and only ahead. This chooses the side to pass it on in good time. */
static double past_scenery(const struct track *track, const struct kart *kart, double lane,
                           double most) {
    const struct pf_vector far =
        flat(track_station(track, kart->station + CLEARING_STATIONS)->position);
    const struct prop *props[MOST_SEEN];
    const uint32_t count = track_props_near(
        track, pf_box_around(flat(kart_position(kart)), far, most), props, MOST_SEEN);
    double nearest = STATION_SPACING * CLEARING_STATIONS;
    double cleared = lane;
    for (uint32_t index = 0; index < count; index++) {
        const struct pf_vector place = flat(props[index]->position);
        if (track_land(track, place).verge > props[index]->radius) {
            continue;
        }
        const struct projection at =
            track_project(track, kart->station + CLEARING_STATIONS / 2, place);
        const double ahead = at.distance - kart->distance;
        const double room = props[index]->radius + KART_RADIUS + clearance;
        if (ahead < 0 || ahead > nearest || at.offset > fabs(at.lane) + 1) {
            continue;
        }
        nearest = ahead;
        const bool goes_left =
            at.lane - room < -most || (kart->lane > at.lane && at.lane + room < most);
        cleared = goes_left ? pf_max(lane, at.lane + room) : pf_min(lane, at.lane - room);
    }
    return cleared;
}

double lane_to_take(const struct game *game, const struct kart *kart, double sight) {
    const struct track *track = game->settings.track;
    const struct station *bend = track_station(track, kart->station + BEND_STATIONS);
    const double most = bend->half_width - edge_margin;
    const double inside = pf_clamp(bend->curvature * 30, -1, 1);
    struct search search = {
        .track = track,
        .kart = kart,
        .sight = sight,
        .lane = most * pf_mix(kart->bot.wished_lane, 0.35 * inside, fabs(inside)),
    };
    look_for_gains(game, &search);
    return past_scenery(track, kart, pf_clamp(search.lane, -most, most), most);
}
