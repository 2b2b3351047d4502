/* What happens in a race, and the pips that start it. */
#include "sound_parts.h"

enum { MOST_PARTS = 3, MOST_NOTES = 8 };

/* One note after another, from C in the music's key. They are for a kart's own driver alone. */
struct jingle {
    const struct pf_voice *voice;
    float gap_seconds;
    uint8_t notes[MOST_NOTES]; /* MIDI; 0 ends them */
};

/* clang-format off */
#define THUMP(level, pitch, decay)                                                                 \
    {.gain = (level), .hertz = (pitch), .bend = 14, .bend_seconds = 0.025F,                        \
     .seconds = 4 * (decay), .decay_seconds = (decay)}
/* Noise whose pitch starts `sweep` octaves away. */
#define RUSH(level, cutoff, sweep, attack, decay)                                                  \
    {.gain = (level), .wave = PF_WAVE_NOISE, .filter = PF_FILTER_BAND_PASS,                        \
     .cutoff_hertz = (cutoff), .resonance = 0.3F, .brightness = (sweep),                           \
     .brightness_seconds = (decay), .attack_seconds = (attack), .seconds = 4 * (decay),            \
     .decay_seconds = (decay), .reverb = 0.12F}
/* A whistle that starts `semitones` away. */
#define SLIDE(level, pitch, semitones, length, wobble)                                             \
    {.gain = (level), .wave = PF_WAVE_TRIANGLE, .hertz = (pitch), .bend = (semitones),             \
     .bend_seconds = (length) / 2, .seconds = (length), .vibrato = (wobble), .vibrato_hertz = 12,  \
     .attack_seconds = 0.01F, .release_seconds = 0.12F, .reverb = 0.15F}
/* A bubble's pitch rises as it bursts. */
#define BUBBLE(level, pitch, delay)                                                                \
    {.gain = (level), .hertz = (pitch), .bend = -14, .bend_seconds = 0.035F,                       \
     .delay_seconds = (delay), .seconds = 0.1F, .decay_seconds = 0.05F, .release_seconds = 0.03F}

static const struct pf_voice parts[EFFECT_KINDS][MOST_PARTS] = {
    [EFFECT_LANDING] = {THUMP(0.3F, 58, 0.09F), RUSH(0.35F, 400, 2, 0, 0.07F),
                        SLIDE(0.05F, 260, -7, 0.18F, 1.5F)},
    [EFFECT_BUMP] = {THUMP(0.22F, 120, 0.05F), SLIDE(0.08F, 330, -9, 0.12F, 2)},
    [EFFECT_CRASH] = {THUMP(0.36F, 75, 0.08F), RUSH(0.5F, 800, 1.5F, 0, 0.08F)},
    [EFFECT_SPLASH] = {RUSH(0.42F, 1300, 1.8F, 0.015F, 0.2F), BUBBLE(0.12F, 520, 0.02F),
                       BUBBLE(0.08F, 830, 0.13F)},
    [EFFECT_DRIFT] = {SLIDE(0.06F, 1050, -5, 0.07F, 0)},
    [EFFECT_PAD] = {SLIDE(0.11F, 1047, -24, 0.3F, 0), RUSH(0.25F, 3500, -3, 0.04F, 0.2F)},
    [EFFECT_CRATE] = {THUMP(0.18F, 240, 0.025F), RUSH(0.3F, 1800, 1, 0, 0.035F)},
    [EFFECT_JET] = {SLIDE(0.1F, 784, -30, 0.5F, 0.3F), RUSH(0.35F, 4200, -3, 0.03F, 0.35F),
                    THUMP(0.22F, 70, 0.08F)},
    [EFFECT_DROP] = {BUBBLE(0.22F, 420, 0), BUBBLE(0.18F, 300, 0.09F),
                     RUSH(0.2F, 900, 1, 0.03F, 0.1F)},
    [EFFECT_THROW] = {SLIDE(0.13F, 440, 14, 0.28F, 0.8F), RUSH(0.25F, 1500, -2, 0.03F, 0.09F)},
    [EFFECT_BURST] = {THUMP(0.3F, 170, 0.03F), RUSH(0.5F, 1200, 2.2F, 0, 0.2F),
                      SLIDE(0.09F, 220, 19, 0.7F, 2)},
    [EFFECT_DRY] = {RUSH(0.15F, 3000, 0, 0.01F, 0.05F)},
    [EFFECT_RESCUE] = {SLIDE(0.12F, 1175, -22, 1.1F, 0.7F), BUBBLE(0.14F, 700, 1.25F)},
};

static const struct pf_voice bell = {
    .gain = 0.15F, .fm_ratio = 3, .fm_depth = 1.1F, .brightness_seconds = 0.08F, .seconds = 0.25F,
    .decay_seconds = 0.16F, .release_seconds = 0.4F, .reverb = 0.3F};
static const struct pf_voice horn = {
    .gain = 0.17F, .wave = PF_WAVE_SAW, .detune = 0.1F, .attack_seconds = 0.015F, .seconds = 0.1F,
    .release_seconds = 0.3F, .filter = PF_FILTER_LOW_PASS, .cutoff_hertz = 2600, .reverb = 0.35F};
static const struct pf_voice pip = {
    .gain = 0.17F, .wave = PF_WAVE_SQUARE, .hertz = 523.25F, .attack_seconds = 0.003F,
    .seconds = 0.18F, .release_seconds = 0.1F, .filter = PF_FILTER_LOW_PASS, .cutoff_hertz = 2400,
    .reverb = 0.2F};
/* clang-format on */

static const struct jingle jingles[EFFECT_KINDS] = {
    [EFFECT_JOIN] = {&bell, 0.08F, {72, 76, 79, 84}},
    [EFFECT_CRATE] = {&bell, 0.05F, {79, 84, 88}},
    [EFFECT_DRY] = {&horn, 0.14F, {52, 48}},
    [EFFECT_LAP] = {&bell, 0.11F, {84, 79, 84, 91}},
    [EFFECT_FINISH] = {&horn, 0.12F, {67, 72, 76, 79, 76, 79, 84}},
};
static const struct jingle final_lap = {&horn, 0.1F, {79, 79, 79, 81, 83, 84}};

static const double faintest_blow = 0.25;
static const float kart_pitch_step = 0.04F;
static const float kart_delay_seconds = 0.005F;

/* The last note is held. */
static void play_jingle(struct pf_sounds *sounds, const struct jingle *jingle, int key,
                        struct hearing hearing) {
    for (uint32_t index = 0; index < MOST_NOTES && jingle->notes[index]; index++) {
        struct pf_voice voice = as_heard(*jingle->voice, hearing);
        const bool is_last = index + 1 == MOST_NOTES || !jingle->notes[index + 1];
        voice.hertz = pf_note_hertz(jingle->notes[index] + key);
        voice.delay_seconds = (float)index * jingle->gap_seconds;
        voice.seconds *= is_last ? 3.0F : 1.0F;
        pf_sounds_note(sounds, &voice);
    }
}

void sound_effect(struct pf_sounds *sounds, const struct game *game, const struct effect *effect,
                  struct hearing hearing) {
    if (hearing.is_followed) {
        const bool is_final = effect->kind == EFFECT_LAP &&
                              game->state.laps[effect->kart].done + 1 == game->settings.laps;
        const struct jingle *jingle = is_final ? &final_lap : &jingles[effect->kind];
        play_jingle(sounds, jingle, sound_key(game), hearing);
    }
    hearing.gain *= (float)pf_mix(faintest_blow, 1, effect->strength);
    for (uint32_t part = 0; part < MOST_PARTS; part++) {
        struct pf_voice voice = as_heard(parts[effect->kind][part], hearing);
        /* Equal waves that began together would add up to a far higher peak. */
        voice.hertz *= 1 + kart_pitch_step * (float)effect->kart;
        voice.delay_seconds += kart_delay_seconds * (float)effect->kart;
        if (voice.gain > 0) {
            pf_sounds_note(sounds, &voice);
        }
    }
}

void sound_pip(struct pf_sounds *sounds, double gain) {
    const struct pf_voice voice = as_heard(pip, (struct hearing){.gain = (float)gain});
    pf_sounds_note(sounds, &voice);
}

void sound_go(struct pf_sounds *sounds) {
    struct pf_voice voice = pip;
    voice.hertz *= 2;
    voice.seconds *= 3;
    pf_sounds_note(sounds, &voice);
}
