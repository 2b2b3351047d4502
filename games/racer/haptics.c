#include "haptics.h"

/* A record replaces what a pad was doing, so a bounce must not cut a blow's rumble short. */
static struct pf_haptic rumble_of(const struct game *game, uint32_t seat) {
    const struct vehicle *vehicle = &game->state.vehicles[seat];
    const double blow = game->blows[seat];
    if (blow > 0) {
        const double seconds = pf_mix(tuning.rumble_seconds, tuning.blow_rumble_seconds, blow);
        return (struct pf_haptic){seat, {(float)sqrt(blow), 1}, (float)seconds};
    }
    const bool reeling = vehicle->hit_step && game->state.step - vehicle->hit_step <
                                                  game_steps(game, tuning.blow_rumble_seconds);
    const double force =
        reeling ? 0 : pf_min(game->bounce_speeds[seat] / tuning.hard_bounce_speed, 1);
    return (struct pf_haptic){
        seat, {(float)force, (float)sqrt(force)}, (float)tuning.rumble_seconds};
}

uint32_t haptics_list(const struct game *game, struct pf_haptic haptics[PF_SEATS]) {
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        haptics[count] = rumble_of(game, seat);
        count +=
            haptics[count].motors[0] > 0 && game->state.seats.drivers[seat] == PF_DRIVER_PLAYER;
    }
    return count;
}
