/*
 * Builds messages of the stream `sound`. Make one builder in create; then, in each tick:
 *
 *     if (fired) {
 *         pf_sounds_note(sounds, &(struct pf_voice){
 *             .gain = 0.5F, .hertz = 50, .bend = 24, .bend_seconds = 0.03F, .release_seconds = 1});
 *     }
 *     pf_sounds_loop(sounds, &(struct pf_voice){
 *         .id = 1, .wave = PF_WAVE_SAW, .gain = 0.1F, .hertz = 40 + 120 * throttle});
 *     pf_sounds_send(sounds);
 *
 * Only create allocates. What is past the limits of one message is left out.
 */
#ifndef PLAYFIELD_KIT_SOUND_H
#define PLAYFIELD_KIT_SOUND_H

#include <playfield/sound.h>

#ifdef __cplusplus
extern "C" {
#endif

struct pf_sounds;

/* For the output of that number. NULL if memory ran out; pf_sounds_destroy takes that too. */
struct pf_sounds *pf_sounds_create(const struct pf_host *host, uint32_t output);
void pf_sounds_destroy(struct pf_sounds *sounds);

void pf_sounds_note(struct pf_sounds *sounds, const struct pf_voice *voice);
void pf_sounds_loop(struct pf_sounds *sounds, const struct pf_voice *voice);

/* These two hold until they are set again. A channel starts with gain 1, in the middle. */
void pf_sounds_channel(struct pf_sounds *sounds, uint32_t channel, double gain, double pan);
void pf_sounds_echo(struct pf_sounds *sounds, double seconds);

/* Sends what was added since the last call, if anything listens. Call it in every tick. */
void pf_sounds_send(struct pf_sounds *sounds);

/* These send a sample, from start on and once. `id` is not 0. On false, errno says why. */
bool pf_sounds_file(struct pf_sounds *sounds, uint32_t id, const char *path);
bool pf_sounds_floats(struct pf_sounds *sounds, uint32_t id, const float *frames, uint32_t count,
                      uint32_t channels, uint32_t rate);

/* Of a MIDI note: 60 is middle C, and 69 is 440 Hz. */
float pf_note_hertz(double note);

/* The steps of a tune, such as its sixteenths, that begin within one tick. */
struct pf_beats {
    uint64_t first;
    uint64_t end;         /* one past the last */
    double delay_seconds; /* from the tick to the first */
    double gap_seconds;
};

/*
 * Tick 0 has step 0. It is worked out afresh from the tick's number, so after years each step still
 * comes once and on time, and a game has nothing more to save.
 */
struct pf_beats pf_beats_in_tick(uint64_t tick, double tick_rate, double steps_a_minute);

#ifdef __cplusplus
}
#endif

#endif
