/*
 * Turns the stream `sound` into stereo frames. It is a library of its own: link $(KIT_MIXER).
 *
 * It has two sides, which may be two threads. The side that renders never allocates, locks, waits
 * or calls the host. The same messages at the same times give the same frames.
 */
#ifndef PLAYFIELD_KIT_MIXER_H
#define PLAYFIELD_KIT_MIXER_H

#include <playfield/sound.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PF_MIXER_RATE = 48000, /* until pf_mixer_restart gives another */
    PF_MIXER_LEAST_RATE = 8000,
    PF_MIXER_MOST_RATE = 96000,
    PF_MIXER_LAG_FRAMES = 128,  /* from a note's time until it sounds: the limiter looks ahead */
    PF_MIXER_FADE_FRAMES = 320, /* after pf_mixer_fade_out, these end in silence */
};

struct pf_mixer;

/* `volume` scales the mix, and then a limiter keeps each value within `cap`. Its time is 0. */
struct pf_mixer *pf_mixer_create(const struct pf_host *host, double volume, double cap);
void pf_mixer_destroy(struct pf_mixer *mixer);

/* The whole frames in a time, exactly. */
int64_t pf_frames_in(int64_t time_ns, uint32_t rate);

/* ---- The side that receives ---- */

/*
 * Takes a sound or a sample. What is wrong with it goes to the log. A message of no bytes, as
 * PF_PORT_HEARS_END brings, fades out all of its source's voices and forgets its samples.
 */
void pf_mixer_receive(struct pf_mixer *mixer, const struct pf_message *message);

/* For good: before the end, so that it does not click. */
void pf_mixer_fade_out(struct pf_mixer *mixer);

/* ---- The side that renders ---- */

/* Silences all that sounds, and sets the frames a second. */
void pf_mixer_restart(struct pf_mixer *mixer, uint32_t rate);

/* Drops all that sounds or waits to, and so lets go of its samples: for when nothing renders. */
void pf_mixer_discard(struct pf_mixer *mixer);

/* The run's time of the next frame, in frames. Moving it shifts only what has yet to start. */
int64_t pf_mixer_position(const struct pf_mixer *mixer);
void pf_mixer_move(struct pf_mixer *mixer, int64_t position);

/* Writes `count` pairs of left and right. */
void pf_mixer_render(struct pf_mixer *mixer, float *frames, uint32_t count);

#ifdef __cplusplus
}
#endif

#endif
