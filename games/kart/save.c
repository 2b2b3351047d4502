/* A saved game is its state as it is, after a word that names the format. */
#include "game.h"

#include <playfield/kit/state.h>

static const char format[] = "pfkart01";

uint64_t game_save(const struct game *game, void *data, uint64_t capacity) {
    return pf_state_write(format, &game->state, sizeof game->state, data, capacity);
}

static bool is_station(int32_t station) {
    return station > INT32_MIN / 2 && station < INT32_MAX / 2;
}

static bool kart_valid(const struct kart *kart, uint32_t number) {
    const uint32_t last_driver = number < PF_SEATS ? PF_DRIVER_PLAYER : PF_DRIVER_BOT;
    bool valid = kart->driver <= last_driver && kart->item < ITEMS && kart->cameras.view < VIEWS &&
                 is_station(kart->station) && is_station(kart->rescue.safe_station) &&
                 isfinite(pf_length3(kart_position(kart)) + pf_length3(kart->velocity));
    for (uint32_t index = 0; index < WHEELS; index++) {
        valid = valid && kart->wheels[index].condition < CONDITION_BOOST;
    }
    return valid;
}

/* So that no bytes, however they came about, index an array wrongly. */
static bool state_valid(const struct state *state) {
    bool valid = pf_round_valid(&state->round) && state->featured < KARTS &&
                 pf_pads_valid(&state->pads) && pf_records_valid(&state->records) &&
                 pf_ghost_valid(&state->ghost);
    for (uint32_t number = 0; number < KARTS; number++) {
        const uint32_t place = state->laps[number].place;
        valid = valid && kart_valid(&state->karts[number], number) && place >= 1 &&
                place <= KARTS &&
                (number >= PF_SEATS || pf_ghost_valid(&state->recordings[number]));
    }
    for (uint32_t index = 0; index < RECENT_EFFECTS; index++) {
        valid = valid && state->effects[index].kind < EFFECT_KINDS &&
                state->effects[index].kart < KARTS;
    }
    for (uint32_t index = 0; index < RECENT_SKIDS; index++) {
        valid = valid && state->skids[index].condition < CONDITION_BOOST;
    }
    return valid;
}

bool game_restore(struct game *game, const void *data, uint64_t bytes) {
    struct state state;
    if (!pf_state_read(format, &state, sizeof state, data, bytes) || !state_valid(&state)) {
        return false;
    }
    game->state = state;
    return true;
}
