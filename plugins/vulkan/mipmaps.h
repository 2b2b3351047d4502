/*
 * A texture with alpha multiplied in, and all its halvings. They are made on the processor, since
 * lavapipe takes a seventh of a second to compile its blits, and never caches them.
 */
#ifndef VULKAN_MIPMAPS_H
#define VULKAN_MIPMAPS_H

#include <stddef.h>
#include <stdint.h>

static inline uint32_t halved_side(uint32_t side) {
    return side > 1 ? side / 2 : 1;
}

/* Of all levels, down to one texel. */
size_t mipmaps_texel_count(uint32_t width, uint32_t height);

/* Writes the levels one after another, in packed rows. It reads back what it has written. */
void mipmaps_make(uint32_t *levels, const uint8_t *rgba, uint32_t width, uint32_t height);

#endif
