/* A saved game is its state as it is, after a word that names the format. */
#include "changes.h"
#include "game.h"

#include <playfield/kit/state.h>

static const char format[] = "climber1";

uint64_t game_save(const struct game *game, void *data, uint64_t capacity) {
    return pf_state_write(format, &game->state, sizeof game->state, data, capacity);
}

static bool names_hold(int32_t hold, const struct wall *wall) {
    return hold >= NO_HOLD && hold < (int32_t)wall->count;
}

static bool body_valid(const struct body *body, const struct wall *wall) {
    const bool anchored = body->anchor == HAND_LEFT || body->anchor == HAND_RIGHT;
    return body->footing < FOOTINGS &&
           (body->footing == FOOTING_WALL ? anchored : body->anchor == NO_ANCHOR) &&
           names_hold(body->hands[HAND_LEFT].hold, wall) &&
           names_hold(body->hands[HAND_RIGHT].hold, wall) && isfinite(pf_length(body->position));
}

static bool editor_valid(const struct editor *editor) {
    bool valid = editor->which < KEPT_WALLS && editor->carrying < CARRYINGS &&
                 editor->carrier < HANDS && editor->notice < NOTICES && changes_valid(editor);
    for (uint32_t hand = 0; hand < HANDS; hand++) {
        valid = valid && editor->hands[hand].button <= NO_BUTTON &&
                names_hold(editor->hands[hand].hold, &editor->wall);
    }
    return valid;
}

/* So that no bytes, however they came about, index an array wrongly. */
static bool state_valid(const struct state *state) {
    bool valid = state->wall < WALLS && state->stage < STAGES && pf_round_valid(&state->round) &&
                 state->picker.hand < HANDS && state->picker.card <= NO_CARD &&
                 state->bot.step < BOT_STEPS && figure_valid(&state->figure);
    for (uint32_t wall = 0; wall < WALLS; wall++) {
        valid = valid && wall_valid(&state->walls[wall]) &&
                (wall >= KEPT_WALLS || pf_records_valid(&state->records[wall]));
    }
    for (uint32_t index = 0; index < RECENT_EFFECTS; index++) {
        const struct effect *effect = &state->effects[index];
        valid = valid && effect->kind < EFFECT_KINDS && effect->hand < HANDS;
    }
    return valid && body_valid(&state->body, &state->walls[state->wall]) &&
           route_valid(&state->route, &state->walls[state->wall]) &&
           ((state->stage != STAGE_EDIT && !state->editor.unsaved) || editor_valid(&state->editor));
}

bool game_restore(struct game *game, const void *data, uint64_t bytes) {
    struct state state;
    if (!pf_state_read(format, &state, sizeof state, data, bytes) || !state_valid(&state)) {
        return false;
    }
    game->state = state;
    return true;
}
