/* Whose ears the speakers stand for: the players', or else those of the kart that onlookers see. */
#include "sound_parts.h"

static const struct {
    double pane_pan;
    double widest_pan;
    double rival_gain;    /* right beside a listener */
    double half_distance; /* at which that is halved */
    double earshot;
} ears = {.pane_pan = 0.4, .widest_pan = 0.7, .rival_gain = 0.6, .half_distance = 9, .earshot = 45};

static struct hearing overhear(const struct kart *listener, const struct kart *kart) {
    const struct pf_vector span = flat(pf_subtract3(kart_position(kart), kart_position(listener)));
    const double distance = pf_length(span);
    const double leftward = pf_dot(span, left_of(flat(kart_forward(listener))));
    const double nearness = ears.half_distance / (ears.half_distance + distance);
    const double edge = 1 - pf_ease(ears.earshot / 2, ears.earshot, distance);
    return (struct hearing){
        .gain = (float)(ears.rival_gain * nearness * edge),
        .pan = (float)(-ears.widest_pan * leftward / (distance + KART_RADIUS)),
    };
}

static uint32_t find_listeners(const struct state *state, uint32_t listeners[PF_SEATS]) {
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (state->karts[seat].driver == PF_DRIVER_PLAYER) {
            listeners[count++] = seat;
        }
    }
    if (count == 0) {
        listeners[count++] = state->featured;
    }
    return count;
}

void sound_listen(const struct game *game, struct hearing hearings[KARTS]) {
    const struct kart *karts = game->state.karts;
    uint32_t listeners[PF_SEATS];
    const uint32_t count = find_listeners(&game->state, listeners);
    /* Unrelated sounds add up by their squares, so four players are as loud as one. */
    const float share = 1 / sqrtf((float)count);
    for (uint32_t number = 0; number < KARTS; number++) {
        hearings[number] = (struct hearing){0};
        for (uint32_t index = 0; index < count; index++) {
            struct hearing heard = overhear(&karts[listeners[index]], &karts[number]);
            heard.gain *= share;
            if (heard.gain > hearings[number].gain) {
                hearings[number] = heard;
            }
        }
    }
    for (uint32_t index = 0; index < count; index++) {
        const double side = index % 2 ? ears.pane_pan : -ears.pane_pan;
        hearings[listeners[index]] = (struct hearing){share, count > 1 ? (float)side : 0, true};
    }
}
