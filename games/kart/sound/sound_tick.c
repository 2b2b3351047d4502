/* Keeps the time and works the faders. */
#include "sound_parts.h"

static const struct {
    double lead_seconds; /* the music is sent this far ahead, so that a late tick cannot drag it */
    double results_gain; /* of the karts, which drive on behind the results */
    double closing_pip_gain;
    uint32_t countdown_pips;
    uint32_t closing_pips;
} mixing = {
    .lead_seconds = 0.05,
    .results_gain = 0.3,
    .closing_pip_gain = 0.5,
    .countdown_pips = 3,
    .closing_pips = 5,
};

static void play_karts(struct pf_sounds *sounds, const struct game *game) {
    const struct state *state = &game->state;
    struct hearing hearings[KARTS];
    sound_listen(game, hearings);
    for (uint32_t number = 0; number < KARTS; number++) {
        if (state->round.phase == PF_PHASE_RESULTS) {
            hearings[number].gain *= (float)mixing.results_gain;
        }
        if (kart_is_there(&state->karts[number]) && hearings[number].gain > 0) {
            sound_kart_loops(sounds, game, number, hearings[number]);
        }
    }
    const uint64_t count = state->effect_count - game->first_new_effect;
    for (uint64_t ago = 0; ago < count && ago < RECENT_EFFECTS; ago++) {
        const struct effect *effect =
            &state->effects[(state->effect_count - 1 - ago) % RECENT_EFFECTS];
        sound_effect(sounds, game, effect, hearings[effect->kart]);
    }
}

static bool has_racing_player(const struct state *state) {
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (state->karts[seat].driver == PF_DRIVER_PLAYER && state->laps[seat].finish_ms == 0) {
            return true;
        }
    }
    return false;
}

/* `left` counts the steps of the phase from this one on. */
static void count_seconds(struct pf_sounds *sounds, const struct game *game, uint32_t step,
                          uint32_t left) {
    const struct pf_round *round = &game->state.round;
    const uint32_t second = pf_ticks(1, game->step_rate);
    const bool is_racing = round->phase == PF_PHASE_PLAY;
    if (is_racing && step == 0) {
        sound_go(sounds);
    } else if (left % second != 0) {
        return;
    } else if (round->phase == PF_PHASE_COUNTDOWN && left / second <= mixing.countdown_pips) {
        sound_pip(sounds, 1);
    } else if (is_racing && !round->warming_up && left / second <= mixing.closing_pips &&
               has_racing_player(&game->state)) {
        sound_pip(sounds, mixing.closing_pip_gain);
    }
}

void sound_tick(struct pf_sounds *sounds, const struct game *game, const struct volumes *volumes) {
    const struct pf_round *round = &game->state.round;
    const double all = round->attract ? volumes->attract : 1;
    pf_sounds_channel(sounds, CHANNEL_EFFECTS, all * volumes->effects, 0);
    pf_sounds_channel(sounds, CHANNEL_MUSIC, all * volumes->music, 0);
    /* The music goes first, since a pile-up can fill a message. It starts anew with each phase. */
    const uint32_t steps = (uint32_t)pf_min(game->steps_per_tick, round->ticks);
    const uint32_t left = pf_round_ticks_left(round, &game->round_rules);
    for (uint32_t ago = 0; ago < steps; ago++) {
        const uint32_t step = round->ticks - 1 - ago;
        const double into_tick = (game->steps_per_tick - 1 - ago) * game->step_seconds;
        count_seconds(sounds, game, step, left + 1 + ago);
        sound_music(sounds, game, step, mixing.lead_seconds + into_tick);
    }
    play_karts(sounds, game);
}
