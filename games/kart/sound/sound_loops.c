/* What a kart sounds like all the time: its engine, its tyres, and the water that it throws up. */
#include "sound_parts.h"

enum loop { LOOP_ENGINE, LOOP_SQUEAL, LOOP_GRAVEL, LOOP_WATER, LOOP_FILLING, LOOP_BOOST, LOOPS };

/* A rival has an engine alone. */
_Static_assert(KARTS + PF_SEATS * (LOOPS - 1) <= PF_SOUND_LOOPS, "every loop fits a message");

static const double brisk_speed = 26;
static const double idle_hertz = 46;
static const double brisk_hertz = 165;

/* clang-format off */
static const struct pf_voice loops[LOOPS] = {
    [LOOP_ENGINE] = {.gain = 0.14F, .wave = PF_WAVE_SAW, .noise = 0.06F,
                     .vibrato_hertz = 17, .attack_seconds = 0.15F, .release_seconds = 0.25F,
                     .filter = PF_FILTER_LOW_PASS, .resonance = 0.35F},
    [LOOP_SQUEAL] = {.gain = 0.2F, .wave = PF_WAVE_TRIANGLE, .hertz = 820, .noise = 0.4F,
                     .detune = 0.6F, .vibrato = 0.5F, .vibrato_hertz = 13, .attack_seconds = 0.05F,
                     .release_seconds = 0.12F, .filter = PF_FILTER_BAND_PASS,
                     .cutoff_hertz = 1050, .resonance = 0.3F},
    [LOOP_GRAVEL] = {.gain = 0.3F, .wave = PF_WAVE_NOISE, .attack_seconds = 0.05F,
                     .release_seconds = 0.1F, .filter = PF_FILTER_BAND_PASS, .cutoff_hertz = 420},
    [LOOP_WATER] = {.gain = 0.26F, .wave = PF_WAVE_NOISE, .detune = 1, .attack_seconds = 0.04F,
                    .release_seconds = 0.3F, .filter = PF_FILTER_BAND_PASS, .cutoff_hertz = 2200,
                    .resonance = 0.2F},
    [LOOP_FILLING] = {.gain = 0.07F, .hertz = 330, .vibrato = 3, .vibrato_hertz = 11,
                      .attack_seconds = 0.04F, .release_seconds = 0.1F},
    [LOOP_BOOST] = {.gain = 0.24F, .wave = PF_WAVE_NOISE, .detune = 1, .attack_seconds = 0.08F,
                    .release_seconds = 0.4F, .filter = PF_FILTER_BAND_PASS, .cutoff_hertz = 1300,
                    .resonance = 0.55F},
};
/* clang-format on */

static double pace_of(const struct kart *kart) {
    return pf_min(kart_speed(kart) / brisk_speed, 1.4);
}

static struct pf_voice louder(struct pf_voice voice, double factor) {
    voice.gain *= (float)factor;
    return voice;
}

/* With no load, in the air or on the grid, the throttle races it. */
static struct pf_voice engine(const struct game *game, uint32_t number) {
    const struct kart *kart = &game->state.karts[number];
    const bool pulls = kart->input.throttle && kart_is_driving(kart);
    const bool is_free = kart->grounded == 0 || game->state.round.phase == PF_PHASE_COUNTDOWN;
    const double revs = 0.9 * pace_of(kart) + (pulls ? 0.1 : 0) + (pulls && is_free ? 0.2 : 0);
    /* Each has its own pitch, so that two at one speed do not cancel each other. */
    const double own = 1 + 0.035 * (number * 3 % KARTS);
    struct pf_voice voice = loops[LOOP_ENGINE];
    voice.hertz = (float)(own * pf_mix(idle_hertz, brisk_hertz, revs));
    voice.cutoff_hertz = voice.hertz * (pulls ? 7.0F : 4.0F);
    voice.vibrato = (float)pf_mix(1.6, 0.2, pf_min(revs, 1));
    return louder(voice, pulls ? 1 : 0.6);
}

static struct pf_voice squeal(const struct kart *kart) {
    struct pf_voice voice = loops[LOOP_SQUEAL];
    voice.hertz *= (float)(1 + 0.4 * pf_min(fabs(kart->slip), 1));
    return louder(voice, kart->skidding ? kart->shares[CONDITION_ROAD] * pace_of(kart) : 0);
}

static struct pf_voice gravel(const struct kart *kart) {
    const double share = kart->grounded > 0 ? kart->shares[CONDITION_OFF_ROAD] : 0;
    return louder(loops[LOOP_GRAVEL], share * pace_of(kart) * (kart->skidding ? 2 : 1));
}

static struct pf_voice water(const struct kart *kart) {
    struct pf_voice voice = loops[LOOP_WATER];
    voice.cutoff_hertz *= (float)(0.4 + pace_of(kart));
    return louder(voice, pace_of(kart) * kart->wet / WHEELS);
}

/* It gurgles upward, as a bottle does. */
static struct pf_voice filling(const struct kart *kart) {
    struct pf_voice voice = loops[LOOP_FILLING];
    voice.hertz *= (float)(1 + 2 * kart->tank);
    return louder(voice, kart->wet > 0 && kart->tank < 1);
}

static struct pf_voice boost(const struct kart *kart) {
    struct pf_voice voice = loops[LOOP_BOOST];
    voice.cutoff_hertz *= (float)(0.3 + pace_of(kart));
    return louder(voice, kart->shares[CONDITION_BOOST]);
}

void sound_kart_loops(struct pf_sounds *sounds, const struct game *game, uint32_t number,
                      struct hearing hearing) {
    static const float faintest_gain = 0.001F;
    const struct kart *kart = &game->state.karts[number];
    struct pf_voice voices[LOOPS] = {[LOOP_ENGINE] = engine(game, number)};
    if (hearing.is_followed && kart_is_driving(kart)) {
        voices[LOOP_SQUEAL] = squeal(kart);
        voices[LOOP_GRAVEL] = gravel(kart);
        voices[LOOP_WATER] = water(kart);
        voices[LOOP_FILLING] = filling(kart);
        voices[LOOP_BOOST] = boost(kart);
    }
    for (uint32_t loop = 0; loop < LOOPS; loop++) {
        struct pf_voice voice = as_heard(voices[loop], hearing);
        voice.id = number * LOOPS + loop;
        if (voice.gain > faintest_gain) {
            pf_sounds_loop(sounds, &voice);
        }
    }
}
