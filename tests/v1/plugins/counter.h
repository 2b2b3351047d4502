#ifndef COUNTER_H
#define COUNTER_H

#include <playfield/plugin.h>

enum { OUTPUT_SCENE, OUTPUT_SOUND, OUTPUT_EVENTS };

void send_copy(const struct pf_host *host, uint32_t output, const void *data, size_t bytes,
               uint32_t key);

/* It reads swap.spv and invert.spv from the data folder. */
bool send_assets(const struct pf_host *host);
void send_scene(const struct pf_host *host);

#endif
