/*
 * The bulk stream `sound`: what to play, as commands for voices. The reader does the mixing.
 *
 * A message with key 0 is one `struct pf_sound`, followed by the arrays that it names. Send one in
 * every tick, even an empty one. A kept message is a `struct pf_sample`; its key is its id, and
 * sending that id again replaces it.
 *
 * A reader may start late, be restarted or lose messages, so nothing is ever switched on and left:
 *
 *     a note   ends by itself. One that a reader gets over a quarter second late is not played.
 *     a loop   sounds while each message lists it, and follows its values smoothly. It is released
 *              by a message without it, or when its source has sent nothing for half a second.
 *
 * Times count from the time of the message. A reader holds each number to its range, and passes
 * over a voice that has a NaN or an infinity, or names a wave or a sample that it does not have.
 */
#ifndef PLAYFIELD_SOUND_H
#define PLAYFIELD_SOUND_H

#include <playfield/plugin.h>

/* The most in one message. */
#define PF_SOUND_NOTES 64
#define PF_SOUND_LOOPS 32
#define PF_SOUND_CHANNELS 16

enum pf_wave {
    PF_WAVE_SINE = 0,
    PF_WAVE_TRIANGLE = 1,
    PF_WAVE_SAW = 2,
    PF_WAVE_SQUARE = 3,
    PF_WAVE_NOISE = 4,
};

enum pf_filter {
    PF_FILTER_NONE = 0,
    PF_FILTER_LOW_PASS = 1,
    PF_FILTER_BAND_PASS = 2,
    PF_FILTER_HIGH_PASS = 3,
};

/*
 * A wave or a sample, through a filter and an envelope. Only `gain`, and for a wave `hertz`, need
 * be set. What "fades in" some seconds falls by a factor of e in that time.
 */
struct pf_voice {
    uint32_t id;      /* of a loop: the same from message to message */
    uint32_t channel; /* an index in the message's channels; past their end, it has none */
    uint32_t sample;  /* the id of a sample to play in place of the wave, or 0 */
    uint32_t wave;    /* enum pf_wave */
    uint32_t filter;  /* enum pf_filter */

    float gain;  /* 0..4; at 1, a wave in the middle peaks at 0.7 of full scale */
    float pan;   /* -1 is left, and 1 right */
    float hertz; /* of a wave */
    float speed; /* of a sample, up to 16: 2 is an octave up; 0 means 1 */

    float delay_seconds;  /* before a note starts, up to 10; with 0.05, music keeps exact time */
    float seconds;        /* until a note is released; 0 plays a sample to its end */
    float offset_seconds; /* into its sample; give a loop's age, and a late reader joins it there */

    float attack_seconds;  /* from silence to its gain; at least 0.001, so nothing clicks */
    float decay_seconds;   /* then it fades in this time toward `sustain`; 0: it holds */
    float sustain;         /* 0..1 */
    float release_seconds; /* from its release to silence; at least 0.01 */

    float bend;         /* it starts this many semitones higher, or lower if negative... */
    float bend_seconds; /* ...and that fades in this time */
    float vibrato;      /* semitones either way */
    float vibrato_hertz;
    float detune;   /* semitones between two copies of the wave, one to each side */
    float noise;    /* 0..1: the share of noise in the wave */
    float fm_ratio; /* for bells: a sine at this multiple of `hertz` shakes a sine's phase... */
    float fm_depth; /* ...by this many radians, which fade as `brightness` does */

    float cutoff_hertz;
    float resonance;          /* 0..1 */
    float brightness;         /* the cutoff starts this many octaves higher, or lower... */
    float brightness_seconds; /* ...and that fades in this time; 0: it stays */

    float echo;   /* 0..1: how much of it is repeated, from side to side */
    float reverb; /* 0..1: how much of it rings on, as in a hall */
};

/* A fader for all of a source's voices that name it, also those that already sound. */
struct pf_channel {
    float gain; /* 0..4; it multiplies the voice's */
    float pan;  /* it is added to the voice's */
};

struct pf_sound {
    uint32_t size;
    float echo_seconds;      /* between repeats, up to 1; 0 leaves it as it is, at first 0.3 */
    struct pf_span notes;    /* struct pf_voice */
    struct pf_span loops;    /* struct pf_voice */
    struct pf_span channels; /* struct pf_channel */
};

enum pf_sample_encoding {
    PF_SAMPLE_FLOATS = 1, /* frames of `channels` floats in -1..1, `rate` of them a second */
    PF_SAMPLE_FILE = 2,   /* the bytes of a whole file: WAV, AIFF, FLAC, Ogg or MP3 */
};

/* Mono or stereo. A reader holds 256 MiB of them as floats: 11 minutes of stereo at 48 kHz. */
struct pf_sample {
    uint32_t size;
    uint32_t encoding; /* enum pf_sample_encoding */
    uint32_t channels; /* for floats only, as is the rate */
    uint32_t rate;
    uint32_t data_offset; /* from the start of the message */
    uint32_t data_bytes;
    char name[64]; /* for the log */
};

static const struct pf_stream_type pf_sound_stream = {
    sizeof(struct pf_stream_type), PF_STREAM_BULK, "sound", 0, {NULL, 0, 0},
};

#endif
