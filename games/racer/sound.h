/* The soundtrack and the effects. They follow from the state alone, and change none of it. */
#ifndef RACER_SOUND_H
#define RACER_SOUND_H

#include "game.h"

#include <playfield/kit/sound.h>

/* Each is 0..1. */
struct sound_volumes {
    double beat;
    double parts;
    double effects;
    double attract; /* scales the others while nobody plays */
};

/* A vehicle's part has the channel of its seat. */
enum { CHANNEL_BEAT = PF_SEATS, CHANNEL_PAD, CHANNEL_EFFECTS };

/* sound.c */
struct sound_volumes sound_read_volumes(const struct pf_host *host);

/* Adds all the sound of the last tick. */
void sound_tick(struct pf_sounds *sounds, const struct game *game,
                const struct sound_volumes *volumes);

/* 1 at a brisk pace, and a little more in a turbo. */
double sound_pace(const struct game *game, uint32_t seat);
float sound_pan(const struct game *game, double x_mm);

/* sound_score.c: the notes. Degrees count along the minor scale, from 0 at the round's tonic. */
enum { STEPS_A_MINUTE = 480, BAR_STEPS = 16, SECTION_BARS = 8, SCALE_DEGREES = 7 };

/* Each pattern is one bar of sixteenths. sound_score.c tells what the signs mean. */
struct section {
    const char *chords; /* one for each bar */
    const char *kick;
    const char *snare;
    const char *hat;
    const char *bass;
    const char *arpeggio;
    const char *riff;
    const char *bells;
    const char *const *melody; /* eighths, for each bar */
};

/* Where the music is. */
struct moment {
    const struct section *section;
    uint32_t bar;  /* of the section */
    uint32_t step; /* of the bar */
    int tonic;     /* a MIDI note, in the bass */
    int chord;     /* the degree of its root */
    float delay_seconds;
    float seconds_left; /* of the phase; no note is held past that */
};

/* `step` counts sixteenths from the start of the phase. */
struct moment score_moment(const struct pf_round *round, uint64_t step);

/* The degree that a sign of a melody stands for. */
int score_degree(char sign);

/* Tone 0 is the chord's root, 1 its third, 2 its fifth, and 3 its root an octave up. */
int score_chord_degree(const struct moment *moment, int tone);
float score_hertz(const struct moment *moment, int degree, int octaves);

/* sound_band.c: the instruments. Each plays one sixteenth. */
void band_play(struct pf_sounds *sounds, const struct game *game, const struct moment *moment);
void band_count_in(struct pf_sounds *sounds, const struct moment *moment);
void band_play_results(struct pf_sounds *sounds, const struct moment *moment);

/* sound_effects.c */
void sound_effect(struct pf_sounds *sounds, const struct game *game, const struct effect *effect,
                  const struct moment *moment);
void sound_pip(struct pf_sounds *sounds, const struct moment *moment, int octaves, double gain);
void sound_fences(struct pf_sounds *sounds, const struct game *game);
void sound_turbo(struct pf_sounds *sounds, const struct game *game, uint32_t seat);

#endif
