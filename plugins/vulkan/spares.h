/*
 * A copy of each asset, from which a new device is filled. To retain the messages instead would
 * leave a game that replaces many at once with no free buffer.
 */
#ifndef VULKAN_SPARES_H
#define VULKAN_SPARES_H

#include <playfield/plugin.h>

struct spare {
    uint32_t source;
    uint32_t id;
    void *data;
    uint64_t bytes;
};

/* Starts zeroed. */
struct spares {
    struct spare *items;
    size_t count;
};

/* Adds or replaces one from a kept message. False if there is no memory. */
bool spares_keep(struct spares *spares, const struct pf_message *message);
void spares_forget(struct spares *spares, uint32_t source);
void spares_finish(struct spares *spares);

#endif
