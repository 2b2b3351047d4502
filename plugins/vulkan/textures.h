/* The textures that scenes' sources have sent, on the device. Each source has its own ids. */
#ifndef VULKAN_TEXTURES_H
#define VULKAN_TEXTURES_H

#include "faults.h"
#include "passes.h"
#include "sprites.h"

enum { MOST_TEXTURES = 2048 };

struct stored_texture {
    uint32_t source;
    uint32_t id; /* 0 in a free slot */
    struct sheet sheet;
    struct texture texture;
};

/* Starts zeroed, but for `passes`. */
struct textures {
    const struct passes *passes;
    struct stored_texture slots[MOST_TEXTURES];
    uint32_t slot_count; /* none past these was ever used */
    uint64_t pixel_count;
    uint64_t uploads;
};

void textures_finish(struct textures *textures);

/* Adds or replaces one from a kept message. False if the device has failed. */
bool textures_store(struct textures *textures, uint32_t source, uint32_t id, const void *asset,
                    uint64_t bytes, struct faults *faults);
void textures_forget(struct textures *textures, uint32_t source);

const struct sheet *textures_find(const struct textures *textures, uint32_t source, uint32_t id);

#endif
