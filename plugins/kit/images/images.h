/* Decodes image files, for the glTF loader and the map reader. */
#ifndef KIT_IMAGES_H
#define KIT_IMAGES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LONGEST_IMAGE_SIDE = 8192 };

/* Packed rows of R, G, B, A, as the file has them: gamma and colour profiles are not applied. */
struct pixels {
    uint8_t *rgba;
    uint32_t width;
    uint32_t height;
    char problem[200];
};

/* Tells the format by the content. If it fails it sets `problem`, and leaves nothing to free. */
bool pf_pixels_decode(struct pixels *pixels, const uint8_t *file, size_t bytes);

/* For the decoders. The pixels start clear. */
bool pf_pixels_allocate(struct pixels *pixels, uint32_t width, uint32_t height);
bool pf_pixels_fail(struct pixels *pixels, const char *problem);

bool pf_pixels_from_png(struct pixels *pixels, const uint8_t *file, size_t bytes);
bool pf_pixels_from_jpeg(struct pixels *pixels, const uint8_t *file, size_t bytes);
bool pf_pixels_from_bmp(struct pixels *pixels, const uint8_t *file, size_t bytes);
bool pf_pixels_from_gif(struct pixels *pixels, const uint8_t *file, size_t bytes);

#endif
