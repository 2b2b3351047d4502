/* A saved game is its state as it is, after a word that names the format. */
#include "game.h"

static const uint64_t format = UINT64_C(0x31307472616b6670);

uint64_t game_save(const struct game *game, void *bytes, uint64_t capacity) {
    const uint64_t count = sizeof format + sizeof game->state;
    if (count <= capacity) {
        memcpy(mempcpy(bytes, &format, sizeof format), &game->state, sizeof game->state);
    }
    return count;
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
    bool valid = state->round.phase < PF_PHASE_COUNT && state->featured < KARTS &&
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

bool game_restore(struct game *game, const void *bytes, uint64_t count) {
    if (count != sizeof format + sizeof game->state || memcmp(bytes, &format, sizeof format) != 0) {
        return false;
    }
    struct state state;
    memcpy(&state, (const uint8_t *)bytes + sizeof format, sizeof state);
    if (!state_valid(&state)) {
        return false;
    }
    game->state = state;
    return true;
}
