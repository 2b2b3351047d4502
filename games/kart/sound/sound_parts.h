/* What the parts of the sound share. All follows from the state, and changes none of it. */
#ifndef KART_SOUND_PARTS_H
#define KART_SOUND_PARTS_H

#include "../sound.h"

enum { CHANNEL_EFFECTS, CHANNEL_MUSIC };

/* How a kart comes over the speakers, which all players share. */
struct hearing {
    float gain; /* 0: it is out of earshot */
    float pan;
    bool is_followed; /* a pane shows it */
};

/* sound_hearing.c */
void sound_listen(const struct game *game, struct hearing hearings[KARTS]);

static inline struct pf_voice as_heard(struct pf_voice voice, struct hearing hearing) {
    voice.gain *= hearing.gain;
    voice.pan = hearing.pan;
    return voice;
}

/* sound_loops.c */
void sound_kart_loops(struct pf_sounds *sounds, const struct game *game, uint32_t number,
                      struct hearing hearing);

/* sound_effects.c */
void sound_effect(struct pf_sounds *sounds, const struct game *game, const struct effect *effect,
                  struct hearing hearing);
void sound_pip(struct pf_sounds *sounds, double gain);
void sound_go(struct pf_sounds *sounds);

/* sound_music.c. `step` counts the game's steps from the start of the phase. */
void sound_music(struct pf_sounds *sounds, const struct game *game, uint32_t step,
                 double delay_seconds);
/* Semitones above C. Effects that have a pitch keep to it too. */
int sound_key(const struct game *game);

#endif
