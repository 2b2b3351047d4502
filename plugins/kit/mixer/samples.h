/* The decoded samples. The bank belongs to the side that receives. */
#ifndef MIXER_SAMPLES_H
#define MIXER_SAMPLES_H

#include <playfield/sound.h>

#include <stdatomic.h>

struct sample {
    struct sample *next;
    uint32_t source;
    uint32_t id;       /* 0 once it has been replaced or forgotten */
    atomic_uint users; /* commands and voices; the bank frees it only when there are none */
    uint32_t channels;
    uint32_t rate;
    uint32_t frames; /* at least 1 */
    float values[];
};

struct bank {
    struct sample *samples;
    uint64_t values;  /* in all of them */
    bool has_retired; /* samples whose id is 0 */
};

/* Takes a kept message. If it is of no use, that is logged and its id is left with no sample. */
void bank_add(struct bank *bank, const struct pf_host *host, const struct pf_message *message);

/* No later voice gets a sample of this source. */
void bank_forget(struct bank *bank, uint32_t source);

/* Frees the samples that were replaced or forgotten, and no longer sound. */
void bank_collect(struct bank *bank);

/* With one more user, or NULL. */
struct sample *bank_take(struct bank *bank, uint32_t source, uint32_t id);

void bank_finish(struct bank *bank);

/* Any thread. Takes NULL. */
static inline void sample_let_go(struct sample *sample) {
    if (sample) {
        atomic_fetch_sub(&sample->users, 1);
    }
}

#endif
