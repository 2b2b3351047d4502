#include "images.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct format {
    const char *signature;
    bool (*decode)(struct pixels *pixels, const uint8_t *file, size_t bytes);
} formats[] = {
    {"\x89PNG", pf_pixels_from_png},
    {"\xff\xd8", pf_pixels_from_jpeg},
    {"BM", pf_pixels_from_bmp},
    {"GIF8", pf_pixels_from_gif},
};

bool pf_pixels_fail(struct pixels *pixels, const char *problem) {
    snprintf(pixels->problem, sizeof pixels->problem, "%s", problem);
    return false;
}

bool pf_pixels_allocate(struct pixels *pixels, uint32_t width, uint32_t height) {
    if (width == 0 || height == 0) {
        return pf_pixels_fail(pixels, "it has no pixels");
    }
    const bool fits = width <= LONGEST_IMAGE_SIDE && height <= LONGEST_IMAGE_SIDE;
    *pixels = (struct pixels){fits ? calloc((size_t)width * height, 4) : NULL, width, height};
    if (!pixels->rgba) {
        snprintf(pixels->problem, sizeof pixels->problem, "%ux%u is too large", width, height);
    }
    return pixels->rgba;
}

bool pf_pixels_decode(struct pixels *pixels, const uint8_t *file, size_t bytes) {
    *pixels = (struct pixels){.problem = "its format is not known"};
    for (size_t index = 0; index < sizeof formats / sizeof *formats; index++) {
        const size_t length = strlen(formats[index].signature);
        if (bytes >= length && memcmp(file, formats[index].signature, length) == 0 &&
            formats[index].decode(pixels, file, bytes)) {
            return true;
        }
    }
    free(pixels->rgba);
    pixels->rgba = NULL;
    return false;
}
