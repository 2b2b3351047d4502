/* A saved game is its state as it is, after a word that names the format. */
#include "game.h"

#include <playfield/kit/state.h>

static const char format[] = "cannons1";

uint64_t game_save(const struct game *game, void *data, uint64_t capacity) {
    return pf_state_write(format, &game->state, sizeof game->state, data, capacity);
}

static bool outlines_valid(const struct outlines *outlines) {
    bool valid = outlines->count <= MOST_OUTLINES;
    uint32_t points = 0;
    for (uint32_t index = 0; valid && index < outlines->count; index++) {
        const uint32_t count = outlines->items[index].count;
        valid = count >= 3 && count <= PF_OUTLINE_VERTICES;
        points += count;
    }
    return valid && points == outlines->point_count && points <= MOST_OUTLINE_POINTS;
}

static bool turn_valid(const struct turn *turn) {
    const struct path *path = &turn->path;
    return turn->seat < CANNONS && turn->step < STEPS && path->count <= MOST_LEGS &&
           turn->leg < path->count && path->struck < CANNONS && isfinite(path->length) &&
           isfinite(turn->flown);
}

/* So that no bytes, however they came about, index an array wrongly. */
static bool state_valid(const struct state *state) {
    const struct registration *registration = &state->registration;
    bool valid = pf_pads_valid(&state->pads) && pf_records_valid(&state->records) &&
                 pf_round_valid(&state->round) && registry_valid(&state->registry) &&
                 outlines_valid(&state->seen_outlines) && outlines_valid(&state->outlines) &&
                 turn_valid(&state->turn) && registration->solid.shape < SHAPES &&
                 state->notice.prompt < PROMPTS && state->notice.role < ROLES;
    for (uint32_t seat = 0; seat < CANNONS; seat++) {
        valid = valid && state->cannons[seat].lives <= MOST_LIVES;
    }
    for (uint32_t index = 0; index < RECENT_EFFECTS; index++) {
        const struct effect *effect = &state->effects[index];
        valid = valid && effect->kind < EFFECT_KINDS && effect->seat < CANNONS;
    }
    return valid;
}

bool game_restore(struct game *game, const void *data, uint64_t bytes) {
    struct state state;
    if (!pf_state_read(format, &state, sizeof state, data, bytes) || !state_valid(&state)) {
        return false;
    }
    game->state = state;
    layout_build_field(game);
    return true;
}
