/* Each card has a bell of its own, on a scale in which any two sound well together. */
#include "sound.h"

static double note_of(uint32_t card) {
    static const double steps[] = {0, 2, 4, 7, 9, 12, 14, 16, 19, 21};
    return 72 + steps[card % (sizeof steps / sizeof *steps)];
}

static struct pf_voice bell(const struct menu *menu, double gain, double semitones) {
    const struct layout *layout = &menu->settings.layout;
    return (struct pf_voice){
        .gain = (float)gain,
        .pan = (float)(layout->centers[menu->state.focus].x / layout->screen.x - 0.5),
        .hertz = pf_note_hertz(note_of(menu->state.focus) + semitones),
        .seconds = 0.3F,
        .decay_seconds = 0.11F,
        .release_seconds = 0.25F,
        .fm_ratio = 3,
        .fm_depth = 1.2F,
        .brightness_seconds = 0.06F,
        .reverb = 0.25F,
    };
}

static void play_fanfare(struct pf_sounds *sounds, const struct menu *menu, double volume) {
    static const double chord[] = {-12, -5, 0, 4, 7};
    for (size_t index = 0; index < sizeof chord / sizeof *chord; index++) {
        struct pf_voice voice = bell(menu, 0.2 * volume, chord[index]);
        voice.delay_seconds = 0.06F * (float)index;
        voice.decay_seconds = 0.16F;
        pf_sounds_note(sounds, &voice);
    }
}

void sound_tick(struct pf_sounds *sounds, const struct menu *menu, double volume) {
    for (uint32_t index = 0; index < menu->events.count; index++) {
        if (strcmp(menu->events.records[index].kind, "choose") == 0) {
            play_fanfare(sounds, menu, volume);
        } else {
            const struct pf_voice voice = bell(menu, 0.22 * volume, 0);
            pf_sounds_note(sounds, &voice);
        }
    }
    const double filled = menu->state.dwell_seconds / menu->settings.dwell_seconds;
    if (filled > 0 && !menu->state.chosen_tick) {
        const double note = note_of(menu->state.focus) - 24 + 12 * filled;
        pf_sounds_loop(sounds, &(struct pf_voice){.id = 1,
                                                  .wave = PF_WAVE_TRIANGLE,
                                                  .gain = (float)(0.1 * filled * volume),
                                                  .hertz = pf_note_hertz(note)});
    }
}
