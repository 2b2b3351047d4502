/* A bot's rays: one ahead, two slanting and two to the sides. Each is as wide as the kart. */
#include "parts.h"

enum { MOST_SEEN = 24 };

static const struct {
    double angle;
    double reach;  /* as a share of the ray ahead */
    double weight; /* in the steering */
} fan[FEELERS] = {
    {0, 1, 1.6}, {0.16, 0.7, 0.45}, {-0.16, 0.7, 0.45}, {1.1, 0.1, 0.25}, {-1.1, 0.1, 0.25}};

static const double least_reach = 4.5;
static const double reach_seconds = 0.85;
static const double margin = 0.35;

struct obstacle {
    struct pf_vector center;
    double radius;
    double weight;
};

struct obstacles {
    struct obstacle items[MOST_SEEN + KARTS];
    uint32_t count;
};

/* Another kart counts where it will be when this one gets there. */
static void add_karts(const struct game *game, const struct kart *kart,
                      struct obstacles *obstacles) {
    for (uint32_t number = 0; number < KARTS && game->settings.mode == MODE_RACE; number++) {
        const struct kart *other = &game->state.karts[number];
        if (other == kart || !kart_is_driving(other)) {
            continue;
        }
        const struct pf_vector span = flat(pf_subtract3(kart_position(other), kart_position(kart)));
        const struct pf_vector gain = flat(pf_subtract3(kart->velocity, other->velocity));
        const double closing = pf_dot(gain, pf_direction(span));
        const double seconds =
            pf_max(pf_length(span) - 2 * KART_RADIUS - margin, 0) / pf_max(closing, 0.5);
        if (seconds < reach_seconds) {
            obstacles->items[obstacles->count++] = (struct obstacle){
                pf_advance(flat(kart_position(other)), flat(other->velocity), seconds), KART_RADIUS,
                0.4};
        }
    }
}

static void gather(const struct game *game, const struct kart *kart, struct pf_vector ahead,
                   struct obstacles *obstacles) {
    const struct pf_vector place = flat(kart_position(kart));
    const struct prop *props[MOST_SEEN];
    obstacles->count =
        track_props_near(game->settings.track,
                         pf_box_around(place, pf_add(place, ahead), least_reach), props, MOST_SEEN);
    for (uint32_t index = 0; index < obstacles->count; index++) {
        obstacles->items[index] =
            (struct obstacle){flat(props[index]->position), props[index]->radius, 1};
    }
    add_karts(game, kart, obstacles);
}

/* What the ray hits first, or NULL. */
static const struct obstacle *cast(const struct obstacles *obstacles, struct pf_vector start,
                                   struct feeler *feeler) {
    const struct obstacle *first = NULL;
    struct pf_hit hit = {.fraction = 1};
    for (uint32_t index = 0; index < obstacles->count; index++) {
        const struct obstacle *obstacle = &obstacles->items[index];
        const struct pf_sweep sweep = {start, pf_scale(feeler->direction, feeler->reach),
                                       obstacle->radius + KART_RADIUS + margin};
        first = pf_sweep_point(&sweep, obstacle->center, &hit) ? obstacle : first;
    }
    feeler->length = feeler->reach * hit.fraction;
    return first;
}

double feelers_cast(const struct game *game, struct kart *kart) {
    const struct pf_vector place = flat(kart_position(kart));
    const struct pf_vector travel =
        pf_direction(flat(kart->drift_seconds > 0 ? kart->velocity : kart_forward(kart)));
    /* In a turn, what counts is what lies on the arc. */
    const double bend = pf_clamp(0.4 * reach_seconds * kart->spin.z, -0.35, 0.35);
    const double reach = least_reach + reach_seconds * kart_speed(kart);
    const struct pf_vector ahead = pf_rotate(travel, bend * pf_ease(5, 12, kart_speed(kart)));
    struct obstacles obstacles;
    gather(game, kart, pf_scale(ahead, reach), &obstacles);
    double steer = 0;
    for (uint32_t index = 0; index < FEELERS; index++) {
        struct feeler *feeler = &kart->bot.feelers[index];
        feeler->direction = pf_rotate(ahead, fan[index].angle);
        feeler->reach = reach * fan[index].reach;
        const struct obstacle *obstacle = cast(&obstacles, place, feeler);
        if (obstacle) {
            const double side = pf_cross(ahead, pf_subtract(obstacle->center, place)) > 0 ? -1 : 1;
            steer +=
                side * obstacle->weight * fan[index].weight * (1 - feeler->length / feeler->reach);
        }
    }
    return pf_clamp(steer, -1, 1);
}
