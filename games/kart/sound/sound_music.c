/*
 * A calypso in a major key: steel drum, marimba, bass and percussion. A bar has sixteen signs.
 *
 *     chords, tunes   1 to 7 are the degrees of the scale, and a to g those an octave up
 *     the bass        0 is the chord's root, 1 its third, 2 its fifth, and 3 its octave
 *     the others      X is hard, and x is soft
 *     all             . is a rest, and ~ strikes the note before it again, as a roll
 */
#include "sound_parts.h"

enum { STEPS_A_MINUTE = 4 * 126, BAR_STEPS = 16, SECTION_BARS = 8, DEGREES = 7 };
enum { BASS_C = 36, MARIMBA_C = 60, PAN_C = 72 };

struct section {
    const char *chords; /* one for each bar */
    const char *bass;
    const char *strum;
    const char *tune[SECTION_BARS];
};

static const struct section verse = {
    "14511451",
    "0.....1.2...1...",
    "..X..x.x..X..x.x",
    {"3..5..a.5.3.5...", "4..6..a.6~~~....", "2..5..7.5.4.2...", "3.4.3.2.1~~~....",
     "3..5..a.5.3.5.a.", "6..a..b.a.6.4...", "5.5.7.b.a.7.5.7.", "a~~~~~~........."},
};
static const struct section chorus = {
    "41514251",
    "0..0..2.3..2..1.",
    "..X...X...X..xX.",
    {"a.a..a.6a.b.a...", "5.5..5.35.6.5...", "4.4..4.24.5.7...", "a..5..3.5~~~..5.",
     "a.a..a.6a.b.c...", "b..a..6.4~~~..6.", "5..7..b.a.7.b...", "a~~~..5.a......."},
};
static const struct section bridge = {
    "63412255",
    "0.......2.....1.",
    "X..x..X.X..x..X.",
    {"6~~~~~..a..6..3.", "5~~~~~..3.5.....", "4~~~~~..6..4..1.", "3~~~~~..1.3.....",
     "2..4..6...4.6...", "b..a..6...4.6...", "5..7..b...7.5...", "5.5.....4.3.2..."},
};
static const struct section *const form[] = {&verse, &chorus, &verse, &bridge, &chorus};

/* Each race has another key. The last lap lifts it by a tone. */
static const int keys[] = {0, -2, -3, -1};
static const int major_scale[DEGREES] = {0, 2, 4, 5, 7, 9, 11};

/* clang-format off */
static const struct {
    struct pf_voice pan, pan_ring, marimba, bass, kick, rim, shaker, conga, cowbell;
} band = {
    .pan = {.gain = 0.13F, .pan = 0.1F, .fm_ratio = 1, .fm_depth = 1.7F, .detune = 0.07F,
            .brightness_seconds = 0.16F, .bend = 0.4F, .bend_seconds = 0.02F,
            .attack_seconds = 0.004F, .seconds = 0.3F, .decay_seconds = 0.2F,
            .release_seconds = 0.25F, .reverb = 0.3F},
    .pan_ring = {.gain = 0.04F, .pan = 0.1F, .attack_seconds = 0.025F, .seconds = 0.2F,
                 .decay_seconds = 0.12F, .release_seconds = 0.15F, .reverb = 0.3F},
    .marimba = {.gain = 0.05F, .pan = -0.35F, .fm_ratio = 4, .fm_depth = 1.2F,
                .brightness_seconds = 0.025F, .seconds = 0.2F, .decay_seconds = 0.08F,
                .release_seconds = 0.08F, .reverb = 0.15F},
    .bass = {.gain = 0.17F, .fm_ratio = 1, .fm_depth = 1.6F, .brightness_seconds = 0.12F,
             .attack_seconds = 0.005F, .seconds = 0.2F, .decay_seconds = 0.3F,
             .release_seconds = 0.08F},
    .kick = {.gain = 0.17F, .hertz = 54, .bend = 20, .bend_seconds = 0.02F, .seconds = 0.15F,
             .decay_seconds = 0.07F, .release_seconds = 0.08F},
    .rim = {.gain = 0.16F, .wave = PF_WAVE_NOISE, .seconds = 0.08F, .decay_seconds = 0.025F,
            .filter = PF_FILTER_BAND_PASS, .cutoff_hertz = 2000, .resonance = 0.6F, .reverb = 0.2F},
    .shaker = {.gain = 0.06F, .pan = 0.4F, .wave = PF_WAVE_NOISE, .attack_seconds = 0.01F,
               .seconds = 0.07F, .decay_seconds = 0.022F, .filter = PF_FILTER_BAND_PASS,
               .cutoff_hertz = 7500, .resonance = 0.4F},
    .conga = {.gain = 0.09F, .pan = 0.3F, .hertz = 215, .bend = 4, .bend_seconds = 0.015F,
              .seconds = 0.16F, .decay_seconds = 0.055F, .reverb = 0.15F},
    .cowbell = {.gain = 0.05F, .pan = -0.2F, .hertz = 800, .fm_ratio = 1.48F, .fm_depth = 1.6F,
                .seconds = 0.12F, .decay_seconds = 0.04F},
};
/* clang-format on */

/* One sixteenth, while it is played. */
struct beat {
    struct pf_sounds *sounds;
    const struct section *section;
    uint32_t bar;  /* of the section */
    uint32_t step; /* of the bar */
    int key;
    float delay_seconds;
};

static bool is_final_lap(const struct game *game) {
    const struct state *state = &game->state;
    const uint32_t laps = game->settings.laps;
    for (uint32_t seat = 0; seat < PF_SEATS && laps > 1; seat++) {
        if (state->karts[seat].driver == PF_DRIVER_PLAYER && state->laps[seat].done + 1 >= laps) {
            return true;
        }
    }
    return false;
}

int sound_key(const struct game *game) {
    return keys[(game->state.round.number - 1) % PF_COUNT(keys)] + (is_final_lap(game) ? 2 : 0);
}

static int degree_of(char sign) {
    return sign >= 'a' ? DEGREES + (sign - 'a') : sign - '1';
}

static struct pf_voice tuned(const struct beat *beat, struct pf_voice voice, int c, int degree) {
    const int semitones = 12 * (degree / DEGREES) + major_scale[degree % DEGREES];
    voice.hertz = pf_note_hertz(c + beat->key + semitones);
    return voice;
}

static void strike(const struct beat *beat, struct pf_voice voice, char sign) {
    if (sign != '.') {
        voice.channel = CHANNEL_MUSIC;
        voice.gain *= sign == 'x' ? 0.55F : 1;
        voice.delay_seconds = beat->delay_seconds;
        pf_sounds_note(beat->sounds, &voice);
    }
}

static void play_tune(const struct beat *beat) {
    const char *sign = &beat->section->tune[beat->bar][beat->step];
    const char *note = sign;
    while (*note == '~') {
        note--;
    }
    if (*note != '.') {
        const char force = *sign == '~' ? 'x' : 'X';
        strike(beat, tuned(beat, band.pan, PAN_C, degree_of(*note)), force);
        strike(beat, tuned(beat, band.pan_ring, PAN_C + 12, degree_of(*note)), force);
    }
}

/* The marimba's tones are folded into one octave, so that they move little between chords. */
static void play_chord(const struct beat *beat) {
    const int root = degree_of(beat->section->chords[beat->bar]);
    const char bass = beat->section->bass[beat->step];
    if (bass != '.') {
        const int tone = bass - '0';
        strike(beat, tuned(beat, band.bass, BASS_C, root + (tone == 3 ? DEGREES : 2 * tone)), 'X');
    }
    const char strum = beat->section->strum[beat->step];
    for (int tone = 0; tone < 3 && strum != '.'; tone++) {
        strike(beat, tuned(beat, band.marimba, MARIMBA_C, (root + 2 * tone) % DEGREES), strum);
    }
}

static void play_drums(const struct beat *beat, bool hurries) {
    const char *congas = beat->bar == SECTION_BARS - 1 ? "......x.X.xxX.XX" : "......xx......X.";
    strike(beat, band.kick, "X...x...X...x..."[beat->step]);
    strike(beat, band.rim, "...x..X....x..X."[beat->step]);
    strike(beat, band.conga, congas[beat->step]);
    if (hurries) {
        strike(beat, band.cowbell, "X.xxX.xxX.xxX.xx"[beat->step]);
    }
}

/* The results get the chorus. With no player there are no drums, for those who work nearby. */
void sound_music(struct pf_sounds *sounds, const struct game *game, uint32_t step,
                 double delay_seconds) {
    const struct pf_round *round = &game->state.round;
    const struct pf_beats beats = pf_beats_in_tick(step, game->step_rate, STEPS_A_MINUTE);
    if (beats.first == beats.end || round->phase == PF_PHASE_COUNTDOWN) {
        return;
    }
    const bool is_racing = round->phase == PF_PHASE_PLAY;
    const uint64_t bar = beats.first / BAR_STEPS;
    const struct beat beat = {
        .sounds = sounds,
        .section = is_racing ? form[bar / SECTION_BARS % PF_COUNT(form)] : &chorus,
        .bar = (uint32_t)(bar % SECTION_BARS),
        .step = (uint32_t)(beats.first % BAR_STEPS),
        .key = sound_key(game),
        .delay_seconds = (float)(delay_seconds + beats.delay_seconds),
    };
    play_tune(&beat);
    play_chord(&beat);
    strike(&beat, band.shaker, "x.Xxx.Xxx.Xxx.Xx"[beat.step]);
    if (is_racing && !round->attract) {
        play_drums(&beat, is_final_lap(game));
    }
}
