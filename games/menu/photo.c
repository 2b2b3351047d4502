#include "photo.h"

#include "../../plugins/kit/images/images.h"

#include <playfield/kit/mistakes.h>

#include <stdlib.h>

/* A larger picture is shrunk, so that two dozen photographs fit the renderer's memory. */
enum { LONGEST_SIDE = 1024, CHANNELS = 4 };

static void average(const struct pixels *pixels, size_t left, size_t top, uint32_t side,
                    uint8_t *pixel) {
    for (size_t channel = 0; channel < CHANNELS; channel++) {
        uint32_t sum = 0;
        for (size_t row = top; row < top + side; row++) {
            for (size_t column = left; column < left + side; column++) {
                sum += pixels->rgba[(row * pixels->width + column) * CHANNELS + channel];
            }
        }
        pixel[channel] = (uint8_t)(sum / (side * side));
    }
}

static bool crop(const struct pixels *pixels, struct card *card) {
    const uint32_t shorter = pixels->width < pixels->height ? pixels->width : pixels->height;
    const uint32_t step = (shorter - 1) / LONGEST_SIDE + 1;
    const size_t side = shorter / step;
    const size_t left = (pixels->width - side * step) / 2;
    const size_t top = (pixels->height - side * step) / 2;
    card->picture_side = (uint32_t)side;
    card->picture = malloc(side * side * CHANNELS);
    for (size_t row = 0; card->picture && row < side; row++) {
        for (size_t column = 0; column < side; column++) {
            average(pixels, left + column * step, top + row * step, step,
                    &card->picture[(row * side + column) * CHANNELS]);
        }
    }
    return card->picture != NULL;
}

bool photo_read(const struct pf_host *host, const char *path, struct card *card) {
    const struct pf_blob *file = pf_option_file_at(host, "pictures", path);
    if (!file) {
        return false;
    }
    struct pixels pixels = {0};
    const bool decoded = pf_pixels_decode(&pixels, file->data, file->bytes);
    host->free_blob(host, file);
    if (!decoded) {
        pf_reject(host, "pictures", "%s: %s", path, pixels.problem);
        return false;
    }
    const bool cropped = crop(&pixels, card);
    free(pixels.rgba);
    if (!cropped) {
        pf_reject(host, "pictures", "out of memory for %s; use a smaller picture", path);
    }
    return cropped;
}
