#include "haptics.h"

uint32_t haptics_list(const struct game *game, struct pf_haptic haptics[PF_SEATS]) {
    static const double forces[EFFECT_KINDS] = {
        [EFFECT_LANDING] = 0.8, [EFFECT_BUMP] = 0.8, [EFFECT_CRASH] = 1, [EFFECT_SPLASH] = 0.25,
        [EFFECT_PAD] = 0.4,     [EFFECT_JET] = 0.5,  [EFFECT_BURST] = 1,
    };
    const struct state *state = &game->state;
    double strongest[KARTS] = {0};
    for (uint64_t number = game->first_new_effect; number != state->effect_count; number++) {
        const struct effect *effect = &state->effects[number % RECENT_EFFECTS];
        strongest[effect->kart] =
            pf_max(strongest[effect->kart], forces[effect->kind] * effect->strength);
    }
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const double force = strongest[seat];
        if (force > 0 && state->karts[seat].driver == PF_DRIVER_PLAYER) {
            haptics[count++] = (struct pf_haptic){
                seat, {(float)force, (float)sqrt(force)}, (float)pf_mix(0.1, 0.35, force)};
        }
    }
    return count;
}
