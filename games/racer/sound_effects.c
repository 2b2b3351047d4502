/* What happens on the table. Whatever has a pitch takes it from the chord that is playing. */
#include "sound.h"

#include <playfield/kit/maths.h>

/* Octaves above the tonic. */
enum { LOW = 1, MIDDLE = 3, HIGH = 4 };

/* clang-format off */
static const struct {
    struct pf_voice pip, chime, blip, glow, knock, clank, zap, ping, fizzle, bleat, crunch, boom;
    struct pf_voice rumble, pop, surge, whoosh, spring, plunge, crackle;
} effects = {
    .pip = {.gain = 0.16F, .wave = PF_WAVE_SQUARE, .attack_seconds = 0.003F, .seconds = 0.14F,
            .release_seconds = 0.12F, .filter = PF_FILTER_LOW_PASS, .cutoff_hertz = 2200,
            .reverb = 0.25F},
    .chime = {.gain = 0.14F, .fm_ratio = 3, .fm_depth = 1.1F, .brightness_seconds = 0.08F,
              .seconds = 0.2F, .decay_seconds = 0.16F, .release_seconds = 0.5F, .echo = 0.2F,
              .reverb = 0.3F},
    .blip = {.gain = 0.12F, .wave = PF_WAVE_SQUARE, .bend = -5, .bend_seconds = 0.015F,
             .seconds = 0.05F, .release_seconds = 0.08F, .filter = PF_FILTER_LOW_PASS,
             .cutoff_hertz = 3000, .reverb = 0.2F},
    .glow = {.gain = 0.15F, .wave = PF_WAVE_TRIANGLE, .detune = 0.1F, .attack_seconds = 0.03F,
             .seconds = 0.12F, .release_seconds = 0.6F, .reverb = 0.5F},
    .knock = {.gain = 0.28F, .fm_ratio = 1.5F, .fm_depth = 2, .brightness_seconds = 0.02F,
              .bend = 7, .bend_seconds = 0.012F, .seconds = 0.2F, .decay_seconds = 0.05F,
              .reverb = 0.15F},
    .clank = {.gain = 0.15F, .fm_ratio = 1.41F, .fm_depth = 3, .brightness_seconds = 0.05F,
              .seconds = 0.25F, .decay_seconds = 0.07F, .release_seconds = 0.1F, .reverb = 0.25F},
    .zap = {.gain = 0.22F, .wave = PF_WAVE_SAW, .detune = 0.3F, .bend = 36, .bend_seconds = 0.07F,
            .seconds = 0.16F, .decay_seconds = 0.14F, .release_seconds = 0.12F,
            .filter = PF_FILTER_LOW_PASS, .cutoff_hertz = 3500, .resonance = 0.4F, .echo = 0.15F},
    .ping = {.gain = 0.12F, .bend = 12, .bend_seconds = 0.02F, .seconds = 0.15F,
             .decay_seconds = 0.05F, .reverb = 0.3F},
    .fizzle = {.gain = 0.14F, .wave = PF_WAVE_NOISE, .seconds = 0.2F, .decay_seconds = 0.08F,
               .release_seconds = 0.1F, .filter = PF_FILTER_BAND_PASS, .cutoff_hertz = 900,
               .resonance = 0.6F, .brightness = 2.5F, .brightness_seconds = 0.08F},
    /* A quaver in the throat, through a mouth that opens from "b" to "aa". */
    .bleat = {.gain = 0.5F, .wave = PF_WAVE_SAW, .noise = 0.08F, .bend = 1.5F,
              .bend_seconds = 0.25F, .vibrato = 1.3F, .vibrato_hertz = 9, .attack_seconds = 0.04F,
              .seconds = 0.5F, .release_seconds = 0.25F, .filter = PF_FILTER_BAND_PASS,
              .cutoff_hertz = 950, .resonance = 0.8F, .brightness = -1.6F,
              .brightness_seconds = 0.05F, .reverb = 0.15F},
    .crunch = {.gain = 0.38F, .wave = PF_WAVE_SQUARE, .hertz = 70, .noise = 0.55F, .bend = 14,
               .bend_seconds = 0.04F, .seconds = 0.2F, .decay_seconds = 0.08F,
               .release_seconds = 0.1F, .filter = PF_FILTER_LOW_PASS, .cutoff_hertz = 1200,
               .brightness = 2, .brightness_seconds = 0.04F, .reverb = 0.2F},
    .boom = {.gain = 0.38F, .hertz = 38, .bend = 24, .bend_seconds = 0.09F, .seconds = 0.5F,
             .decay_seconds = 0.3F, .release_seconds = 0.6F},
    .rumble = {.gain = 0.75F, .wave = PF_WAVE_NOISE, .detune = 1, .attack_seconds = 0.003F,
               .seconds = 1, .decay_seconds = 0.45F, .release_seconds = 0.9F,
               .filter = PF_FILTER_LOW_PASS, .cutoff_hertz = 240, .resonance = 0.2F,
               .brightness = 4.2F, .brightness_seconds = 0.25F, .reverb = 0.35F},
    .pop = {.gain = 0.2F, .wave = PF_WAVE_NOISE, .seconds = 0.3F, .decay_seconds = 0.07F,
            .release_seconds = 0.1F, .filter = PF_FILTER_LOW_PASS, .cutoff_hertz = 500,
            .brightness = 3, .brightness_seconds = 0.04F, .reverb = 0.7F},
    .surge = {.gain = 0.15F, .wave = PF_WAVE_SAW, .detune = 0.25F, .bend = -24,
              .bend_seconds = 0.12F, .attack_seconds = 0.05F, .seconds = 0.35F,
              .release_seconds = 0.5F, .filter = PF_FILTER_LOW_PASS, .cutoff_hertz = 2600,
              .resonance = 0.4F, .brightness = -3, .brightness_seconds = 0.15F, .reverb = 0.3F},
    .whoosh = {.gain = 0.18F, .wave = PF_WAVE_NOISE, .attack_seconds = 0.12F,
               .release_seconds = 0.5F, .filter = PF_FILTER_BAND_PASS, .cutoff_hertz = 1500,
               .resonance = 0.55F, .reverb = 0.15F},
    .spring = {.gain = 0.1F, .wave = PF_WAVE_TRIANGLE, .bend = -12, .bend_seconds = 0.05F,
               .seconds = 0.1F, .decay_seconds = 0.09F, .release_seconds = 0.08F, .reverb = 0.2F},
    .plunge = {.gain = 0.16F, .wave = PF_WAVE_TRIANGLE, .bend = 30, .bend_seconds = 0.45F,
               .vibrato = 0.4F, .vibrato_hertz = 11, .seconds = 0.8F, .decay_seconds = 0.6F,
               .release_seconds = 0.3F, .reverb = 0.5F},
    .crackle = {.gain = 0.2F, .wave = PF_WAVE_NOISE, .seconds = 0.03F, .decay_seconds = 0.012F,
                .release_seconds = 0.02F, .filter = PF_FILTER_BAND_PASS, .cutoff_hertz = 4200,
                .resonance = 0.5F, .reverb = 0.1F},
};
/* clang-format on */

static const float RUN_GAP_SECONDS = 30.0F / STEPS_A_MINUTE;
static const double FAINTEST_BLOW = 0.25;
static const double EARSHOT_MM = 220;
static const double CRACKLES_A_SECOND = 22;
static const float BOT_GAIN = 0.5F; /* what happens to a player stands out */

/* One effect that is being played. */
struct cue {
    struct pf_sounds *sounds;
    const struct moment *moment;
    float pan;
    float gain;
};

static void play(const struct cue *cue, struct pf_voice voice) {
    voice.channel = CHANNEL_EFFECTS;
    voice.pan = cue->pan;
    voice.gain *= cue->gain;
    pf_sounds_note(cue->sounds, &voice);
}

/* One after another. Each sign is a tone of the chord, as in the score. */
static void play_tones(const struct cue *cue, struct pf_voice voice, const char *tones,
                       int octaves) {
    for (; *tones; tones++) {
        const int degree = score_chord_degree(cue->moment, *tones - '0');
        voice.hertz = score_hertz(cue->moment, degree, octaves);
        play(cue, voice);
        voice.delay_seconds += RUN_GAP_SECONDS;
    }
}

static float seat_gain(const struct game *game, uint32_t seat) {
    return game->state.seats.drivers[seat % PF_SEATS] == PF_DRIVER_PLAYER ? 1 : BOT_GAIN;
}

static void play_bounce(const struct cue *cue, const struct effect *effect) {
    static const char *const TONES[PF_SEATS] = {"0", "1", "2", "3"};
    if (effect->surface == SURFACE_VEHICLE) {
        play_tones(cue, effects.clank, TONES[effect->seat % PF_SEATS], MIDDLE);
    } else {
        play_tones(cue, effects.knock, TONES[effect->seat % PF_SEATS], LOW + 1);
    }
}

static void play_item(const struct cue *cue, const struct effect *effect) {
    const bool is_fired = effect->kind == EFFECT_FIRE;
    if (effect->item == ITEM_HEALTH) {
        play_tones(cue, effects.glow, "01234", MIDDLE);
    } else if (!is_fired) {
        play_tones(cue, effects.blip, effect->item == ITEM_SHEEP ? "323" : "033", MIDDLE);
    } else if (effect->item == ITEM_SHEEP) {
        play_tones(cue, effects.bleat, "2", LOW + 1);
    } else {
        play_tones(cue, effects.zap, "0", LOW + 1);
    }
}

static void play_explosion(const struct cue *cue, const struct effect *effect) {
    play(cue, effects.boom);
    play(cue, effects.rumble);
    if (effect->kind == EFFECT_WRECK) {
        play_tones(cue, effects.blip, "43210", LOW + 1);
    }
}

void sound_effect(struct pf_sounds *sounds, const struct game *game, const struct effect *effect,
                  const struct moment *moment) {
    /* So that a player can tell their own by ear. */
    static const char *const SCORES[PF_SEATS] = {"023", "123", "024", "013"};
    struct cue cue = {sounds, moment, sound_pan(game, effect->position.x),
                      seat_gain(game, effect->seat) *
                          (float)pf_mix(FAINTEST_BLOW, 1, effect->strength)};
    switch ((enum effect_kind)effect->kind) {
    case EFFECT_BOUNCE:
        play_bounce(&cue, effect);
        break;
    case EFFECT_CHECKPOINT:
        play_tones(&cue, effects.chime, SCORES[effect->seat % PF_SEATS], HIGH);
        break;
    case EFFECT_JOIN:
        play_tones(&cue, effects.surge, "0", MIDDLE);
        play_tones(&cue, effects.chime, "023568", MIDDLE);
        break;
    case EFFECT_FIREWORK:
        play(&cue, effects.pop);
        break;
    case EFFECT_PICKUP:
    case EFFECT_FIRE:
        play_item(&cue, effect);
        break;
    case EFFECT_TURBO:
        play_tones(&cue, effects.surge, "2", MIDDLE);
        break;
    case EFFECT_RICOCHET:
        play_tones(&cue, effects.ping, "2", HIGH);
        break;
    case EFFECT_FIZZLE:
        play(&cue, effects.fizzle);
        break;
    case EFFECT_HIT:
        play(&cue, effects.crunch);
        break;
    case EFFECT_BLAST:
    case EFFECT_WRECK:
        play_explosion(&cue, effect);
        break;
    case EFFECT_RESPAWN:
        play_tones(&cue, effects.glow, "0235", LOW + 1);
        break;
    case EFFECT_HOP:
        play_tones(&cue, effects.spring, "2", MIDDLE);
        break;
    case EFFECT_FALL:
        play_tones(&cue, effects.plunge, "0", LOW + 1);
        break;
    case EFFECT_KINDS:
        break;
    }
}

void sound_pip(struct pf_sounds *sounds, const struct moment *moment, int octaves, double gain) {
    struct pf_voice voice = effects.pip;
    voice.hertz = score_hertz(moment, 0, MIDDLE + octaves);
    voice.seconds *= (float)(1 + 2 * octaves);
    voice.delay_seconds = moment->delay_seconds;
    play(&(struct cue){sounds, moment, 0, (float)gain}, voice);
}

/* Sparks at uneven times, the louder the nearer that any vehicle is to an electric fence. */
void sound_fences(struct pf_sounds *sounds, const struct game *game) {
    const struct track *track = game->settings.race.track;
    struct pf_random random = {game->state.step};
    if (!track || pf_random_between(&random, 0, 1) > CRACKLES_A_SECOND / game->settings.tick_rate) {
        return;
    }
    struct cue cue = {.sounds = sounds};
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct body *body = &game->state.bodies[seat];
        struct pf_vector offset;
        if (body->buried || !zones_offset(&track->fences, body->position, EARSHOT_MM, &offset)) {
            continue;
        }
        const float gain = seat_gain(game, seat) * (float)(1 - pf_length(offset) / EARSHOT_MM);
        cue.pan = gain > cue.gain ? sound_pan(game, body->position.x) : cue.pan;
        cue.gain = fmaxf(gain, cue.gain);
    }
    struct pf_voice voice = effects.crackle;
    voice.cutoff_hertz *= pf_random_between(&random, 0.5F, 1.5F);
    if (cue.gain > 0) {
        play(&cue, voice);
    }
}

void sound_turbo(struct pf_sounds *sounds, const struct game *game, uint32_t seat) {
    const float pace = (float)sound_pace(game, seat);
    struct pf_voice voice = effects.whoosh;
    voice.id = seat;
    voice.channel = CHANNEL_EFFECTS;
    voice.gain *= pace * seat_gain(game, seat);
    voice.cutoff_hertz *= 0.3F + pace;
    voice.pan = sound_pan(game, game->state.bodies[seat].position.x);
    pf_sounds_loop(sounds, &voice);
}
