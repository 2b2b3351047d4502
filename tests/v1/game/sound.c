/* A note for each event that has one. */
#include "game.h"

static const struct {
    const char *kind;
    struct pf_voice voice;
} notes[] = {
    {"bark",
     {.wave = PF_WAVE_SAW,
      .gain = 0.4F,
      .hertz = 190,
      .seconds = 0.1F,
      .bend = 9,
      .bend_seconds = 0.04F,
      .noise = 0.3F}},
    {"bump", {.gain = 0.5F, .hertz = 60, .seconds = 0.1F, .bend = 18, .bend_seconds = 0.02F}},
    {"pen",
     {.wave = PF_WAVE_TRIANGLE,
      .gain = 0.3F,
      .hertz = 440,
      .seconds = 0.4F,
      .vibrato = 1,
      .vibrato_hertz = 12,
      .reverb = 0.3F}},
    {"round-start",
     {.gain = 0.3F, .hertz = 1760, .seconds = 0.3F, .bend = -5, .bend_seconds = 0.1F}},
};

void sound_events(struct pf_sounds *sounds, const struct pf_events *events) {
    for (uint32_t index = 0; index < events->count; index++) {
        for (size_t note = 0; note < sizeof notes / sizeof *notes; note++) {
            if (strcmp(events->records[index].kind, notes[note].kind) == 0) {
                pf_sounds_note(sounds, &notes[note].voice);
            }
        }
    }
}
