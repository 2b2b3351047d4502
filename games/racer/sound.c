/* Keeps the time and works the faders. */
#include "sound.h"

#include <playfield/kit/host.h>
#include <playfield/kit/maths.h>

static const struct {
    double lead_seconds; /* the music is sent this far ahead, so that a late tick cannot drag it */
    double echo_steps;
    double brisk_speed; /* millimetres a second */
    double most_pace;
    double resting_gain; /* of a part: a vehicle that stands still is almost inaudible */
    double widest_pan;   /* people stand on every side, so no speaker is ever left out */
    double pump_depth;   /* how far the pad ducks under each beat */
    uint32_t countdown_pips;
    uint32_t closing_pips;
    double closing_pip_gain;
} mixing = {
    .lead_seconds = 0.05,
    .echo_steps = 3,
    .brisk_speed = 380,
    .most_pace = 1.25,
    .resting_gain = 0.02,
    .widest_pan = 0.75,
    .pump_depth = 0.55,
    .countdown_pips = 3,
    .closing_pips = 5,
    .closing_pip_gain = 0.6,
};

struct sound_volumes sound_read_volumes(const struct pf_host *host) {
    return (struct sound_volumes){
        .beat = pf_option_number(host, "beat-volume"),
        .parts = pf_option_number(host, "parts-volume"),
        .effects = pf_option_number(host, "effects-volume"),
        .attract = pf_option_number(host, "attract-volume"),
    };
}

double sound_pace(const struct game *game, uint32_t seat) {
    const struct body *body = &game->state.bodies[seat];
    const double speed = body->buried ? 0 : pf_length(body->velocity);
    return pf_min(speed / mixing.brisk_speed, mixing.most_pace);
}

float sound_pan(const struct game *game, double x_mm) {
    return (float)(mixing.widest_pan * pf_clamp(2 * x_mm / game->arena.size.x - 1, -1, 1));
}

static double phase_steps(const struct game *game, double lead_seconds) {
    const double seconds = game->state.round.ticks / game->step_rate - lead_seconds;
    return pf_max(seconds, 0) * STEPS_A_MINUTE / 60;
}

static double pump(const struct game *game) {
    if (game->state.round.phase != PF_PHASE_PLAY || game->state.round.attract) {
        return 1;
    }
    const double beats = phase_steps(game, mixing.lead_seconds) / 4;
    return 1 - mixing.pump_depth * (1 - pf_ease(0, 0.7, beats - floor(beats)));
}

static void set_faders(struct pf_sounds *sounds, const struct game *game,
                       const struct sound_volumes *volumes) {
    const double all = game->state.round.attract ? volumes->attract : 1;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const double gain = pf_mix(mixing.resting_gain, 1, sound_pace(game, seat));
        pf_sounds_channel(sounds, seat, all * volumes->parts * gain,
                          sound_pan(game, game->state.bodies[seat].position.x));
    }
    pf_sounds_channel(sounds, CHANNEL_BEAT, all * volumes->beat, 0);
    pf_sounds_channel(sounds, CHANNEL_PAD, all * volumes->beat * pump(game), 0);
    pf_sounds_channel(sounds, CHANNEL_EFFECTS, all * volumes->effects, 0);
    pf_sounds_echo(sounds, mixing.echo_steps * 60 / STEPS_A_MINUTE);
}

/* `left` counts the steps of the phase from this one on. */
static void count_seconds(struct pf_sounds *sounds, const struct game *game, uint64_t step,
                          uint64_t left, double delay_seconds) {
    const struct pf_round *round = &game->state.round;
    struct moment moment = score_moment(round, 0);
    moment.delay_seconds = (float)delay_seconds;
    const uint64_t second = game_steps(game, 1);
    const bool plays = round->phase == PF_PHASE_PLAY;
    if (plays && step == 0) {
        sound_pip(sounds, &moment, 1, 1);
    } else if (left % second != 0) {
        return;
    } else if (round->phase == PF_PHASE_COUNTDOWN && left / second <= mixing.countdown_pips) {
        sound_pip(sounds, &moment, 0, 1);
    } else if (plays && !round->attract && left / second <= mixing.closing_pips) {
        sound_pip(sounds, &moment, 0, mixing.closing_pip_gain);
    }
}

/* The music starts anew with each phase, so its time never grows with the run's. */
static void play_step(struct pf_sounds *sounds, const struct game *game, uint32_t steps_ago) {
    const struct pf_round *round = &game->state.round;
    const uint64_t step = round->ticks - 1 - steps_ago;
    const uint64_t left = (uint64_t)pf_round_ticks_left(round, &game->round_rules) + 1 + steps_ago;
    const double delay_seconds =
        mixing.lead_seconds + (game->steps_per_tick - 1 - steps_ago) / game->step_rate;
    count_seconds(sounds, game, step, left, delay_seconds);

    const struct pf_beats beats = pf_beats_in_tick(step, game->step_rate, STEPS_A_MINUTE);
    if (beats.first == beats.end) {
        return;
    }
    struct moment moment = score_moment(round, beats.first);
    moment.delay_seconds = (float)(delay_seconds + beats.delay_seconds);
    moment.seconds_left = (float)((double)left / game->step_rate);
    if (round->phase == PF_PHASE_PLAY) {
        band_play(sounds, game, &moment);
    } else if (round->phase == PF_PHASE_RESULTS && beats.first < (uint64_t)2 * BAR_STEPS) {
        band_play_results(sounds, &moment);
    } else if (round->phase == PF_PHASE_COUNTDOWN && beats.first == 0) {
        band_count_in(sounds, &moment);
    }
}

static void play_effects(struct pf_sounds *sounds, const struct game *game) {
    const struct state *state = &game->state;
    const struct moment moment =
        score_moment(&state->round, (uint64_t)phase_steps(game, mixing.lead_seconds));
    for (uint64_t ago = 0; ago < state->effect_count && ago < RECENT_EFFECTS; ago++) {
        const struct effect *effect =
            &state->effects[(state->effect_count - 1 - ago) % RECENT_EFFECTS];
        if (state->step - effect->step >= game->steps_per_tick) {
            break;
        }
        sound_effect(sounds, game, effect, &moment);
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (state->vehicles[seat].turbo_steps > 0 && state->round.phase == PF_PHASE_PLAY) {
            sound_turbo(sounds, game, seat);
        }
    }
}

void sound_tick(struct pf_sounds *sounds, const struct game *game,
                const struct sound_volumes *volumes) {
    set_faders(sounds, game, volumes);
    play_effects(sounds, game);
    sound_fences(sounds, game);
    const uint32_t steps = (uint32_t)pf_min(game->steps_per_tick, game->state.round.ticks);
    for (uint32_t ago = steps; ago > 0; ago--) {
        play_step(sounds, game, ago - 1);
    }
}
