#include "body.h"

#include <playfield/kit/geometry.h>

/* Seconds in which a fist closes, for the picture. */
static const double fist_seconds = 0.04;

/* The share of the way that an average over `memory` seconds moves in a step. */
static double easing(double seconds, double memory) {
    return 1 - pf_exp(-seconds / memory);
}

static struct pf_vector within_arm(struct pf_vector offset, uint32_t hand, double stretch) {
    const struct pf_vector shoulder = shoulder_of(hand);
    return pf_add(shoulder, pf_limit(pf_subtract(offset, shoulder), tuning.arm_length * stretch));
}

int32_t hold_under(const struct wall *wall, struct pf_vector point) {
    double gap = 0;
    const int32_t nearest = wall_nearest(wall, point, &gap);
    return gap <= tuning.hand_radius ? nearest : NO_HOLD;
}

void body_start(struct body *body) {
    body->position = body->last_position = pf_xy(0, tuning.standing_height);
    body->velocity = pf_xy(0, 0);
    body->anchor = NO_ANCHOR;
    body->footing = FOOTING_GROUND;
    body->falling = 0;
    for (uint32_t index = 0; index < HANDS; index++) {
        struct hand *hand = &body->hands[index];
        hand->position = hand->last_position = pf_add(body->position, hand->offset);
        hand->hold = NO_HOLD;
        hand->slipped = 0;
    }
}

/* A hand that comes back elsewhere must not throw the body, so it returns at a walk. */
static void follow(struct hand *hand, uint32_t index, const struct intent *intent, double seconds) {
    const struct pf_vector way = pf_subtract(within_arm(intent->offset, index, 1), hand->offset);
    const double most_return = tuning.return_speed * seconds;
    struct pf_vector move = pf_scale(way, easing(seconds, tuning.follow_seconds));
    hand->seen = intent->seen;
    if (!intent->seen) {
        hand->returning = 1;
        move = pf_xy(0, 0);
    } else if (hand->returning && pf_length(move) > most_return) {
        move = pf_limit(move, most_return);
    } else {
        hand->returning = 0;
    }
    hand->offset = pf_add(hand->offset, move);
    hand->velocity = pf_between(hand->velocity, pf_scale(move, 1 / seconds),
                                easing(seconds, tuning.recent_seconds));
    hand->fist = pf_mix(hand->fist, intent->closed, easing(seconds, fist_seconds));
    hand->last_position = hand->position;
}

static void place_free_hands(struct body *body) {
    for (uint32_t index = 0; index < HANDS; index++) {
        struct hand *hand = &body->hands[index];
        if (hand->hold == NO_HOLD) {
            hand->position = pf_add(body->position, hand->offset);
        }
    }
}

void body_wait(struct body *body, const struct intent intents[HANDS], double seconds) {
    body->last_position = body->position;
    for (uint32_t index = 0; index < HANDS; index++) {
        follow(&body->hands[index], index, &intents[index], seconds);
    }
    place_free_hands(body);
}

static void anchor_on(struct body *body, uint32_t hand) {
    if (body->footing != FOOTING_WALL) {
        body->velocity = pf_xy(0, 0);
    }
    body->anchor = (int32_t)hand;
    body->pivot = pf_add(body->position, body->hands[hand].offset);
    body->footing = FOOTING_WALL;
    body->falling = 0;
}

static void take_off(struct body *body, struct outcome *outcome) {
    body->anchor = NO_ANCHOR;
    body->footing = FOOTING_AIR;
    body->velocity = pf_limit(body->velocity, tuning.most_leap_speed);
    body->let_go_height = body->position.y;
    outcome->leapt = body->velocity.y > tuning.least_leap_speed;
}

static void let_go(struct body *body, uint32_t hand, struct outcome *outcome) {
    const uint32_t other = 1 - hand;
    body->hands[hand].hold = NO_HOLD;
    outcome->released |= 1U << hand;
    if (body->anchor != (int32_t)hand) {
        return;
    }
    if (body->hands[other].hold != NO_HOLD) {
        anchor_on(body, other);
    } else {
        take_off(body, outcome);
    }
}

/* An anchor that was handed over may be held elsewhere than it grips: its arm still limits it. */
static void hang(struct body *body, double seconds) {
    const uint32_t index = (uint32_t)body->anchor;
    const struct hand *anchor = &body->hands[index];
    const struct pf_vector wanted = pf_subtract(body->pivot, anchor->offset);
    const struct pf_vector grip = pf_subtract(anchor->position, wanted);
    body->position = pf_subtract(anchor->position, within_arm(grip, index, tuning.slip_stretch));
    body->position.y = pf_max(body->position.y, tuning.standing_height);
    const struct pf_vector move = pf_subtract(body->position, body->last_position);
    body->velocity = pf_between(body->velocity, pf_scale(move, 1 / seconds),
                                easing(seconds, tuning.recent_seconds));
}

static void fly(struct body *body, double seconds, struct outcome *outcome) {
    const struct pf_vector before = body->velocity;
    body->velocity.y = pf_max(before.y - tuning.gravity * seconds, -tuning.most_fall_speed);
    body->position = pf_advance(body->position, pf_add(before, body->velocity), seconds / 2);
    const double edge = metres(HALF_WIDTH_MM) + tuning.arm_length;
    if (fabs(body->position.x) > edge && body->position.x * body->velocity.x > 0) {
        body->velocity.x = 0;
    }
    const bool down = body->position.y <= tuning.standing_height && body->velocity.y < 0;
    const double drop = body->let_go_height - pf_max(body->position.y, tuning.standing_height);
    if (!body->falling && drop > (down ? tuning.least_fall : tuning.fall_drop)) {
        body->falling = 1;
        outcome->fell = true;
    }
    if (down) {
        outcome->landed = body->falling;
        body->position.y = tuning.standing_height;
        body->velocity = pf_xy(0, 0);
        body->footing = FOOTING_GROUND;
        body->falling = 0;
    }
}

static void walk_to_start(struct body *body, double seconds) {
    const double stride = tuning.walk_speed * seconds;
    const double move = pf_clamp(-body->position.x, -stride, stride);
    body->position.x += move;
    body->velocity = pf_xy(move / seconds, 0);
}

static void slip_if_stretched(struct body *body, struct outcome *outcome) {
    const uint32_t index = 1 - (uint32_t)body->anchor;
    struct hand *hand = &body->hands[index];
    const double arm = pf_distance(hand->position, pf_add(body->position, shoulder_of(index)));
    if (hand->hold != NO_HOLD && arm > tuning.arm_length * tuning.slip_stretch) {
        hand->slipped = 1;
        outcome->slipped |= 1U << index;
        let_go(body, index, outcome);
    }
}

/* The whole way since the last step counts, so that a falling hand passes through no hold. */
static void try_to_grab(struct body *body, uint32_t index, const struct wall *wall,
                        struct outcome *outcome) {
    struct hand *hand = &body->hands[index];
    int32_t hold = hold_under(wall, hand->position);
    const struct pf_segment way = {hand->last_position, hand->position};
    const bool is_falling = body->footing == FOOTING_AIR;
    for (uint32_t each = 0; is_falling && hold == NO_HOLD && each < wall->count; each++) {
        const struct pf_vector center = hold_position(&wall->holds[each]);
        const struct pf_vector nearest = pf_nearest_on_segment(way, center);
        const double range = metres(wall->holds[each].radius_mm) + tuning.hand_radius;
        if (pf_distance(nearest, center) <= range) {
            hold = (int32_t)each;
            body->position = pf_subtract(nearest, hand->offset);
            hand->position = nearest;
        }
    }
    if (hold != NO_HOLD) {
        hand->hold = hold;
        outcome->grabbed |= 1U << index;
        anchor_on(body, index);
    }
}

static void move_body(struct body *body, double seconds, struct outcome *outcome) {
    if (body->footing == FOOTING_WALL) {
        hang(body, seconds);
        slip_if_stretched(body, outcome);
    } else if (body->footing == FOOTING_AIR) {
        fly(body, seconds, outcome);
    } else {
        walk_to_start(body, seconds);
    }
}

/* Grabs come before releases, so that hands which change over in one step never fly. */
struct outcome body_step(struct body *body, const struct wall *wall,
                         const struct intent intents[HANDS], double seconds) {
    struct outcome outcome = {0};
    body->last_position = body->position;
    for (uint32_t index = 0; index < HANDS; index++) {
        follow(&body->hands[index], index, &intents[index], seconds);
    }
    move_body(body, seconds, &outcome);
    for (uint32_t index = 0; index < HANDS; index++) {
        struct hand *hand = &body->hands[index];
        place_free_hands(body);
        hand->slipped = hand->slipped && intents[index].closed;
        if (intents[index].closed && hand->seen && hand->hold == NO_HOLD && !hand->slipped) {
            try_to_grab(body, index, wall, &outcome);
        }
    }
    /* The anchor goes last: if both open at once, the leap has its velocity. */
    const uint32_t first = body->anchor == HAND_LEFT ? HAND_RIGHT : HAND_LEFT;
    for (uint32_t turn = 0; turn < HANDS; turn++) {
        const uint32_t index = first ^ turn;
        if (!intents[index].closed && body->hands[index].hold != NO_HOLD) {
            let_go(body, index, &outcome);
        }
    }
    place_free_hands(body);
    const double highest = pf_max(body->hands[0].position.y, body->hands[1].position.y);
    outcome.topped = highest >= metres(wall->height_mm) - tuning.hand_radius;
    return outcome;
}
