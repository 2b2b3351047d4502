/* A map's images. A file is decoded once for each colour key that it is used with. */
#include "parts.h"

#include "../images/images.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void apply_key(const struct pixels *pixels, uint32_t key) {
    const uint8_t color[4] = {(uint8_t)(key >> 16), (uint8_t)(key >> 8), (uint8_t)key, 255};
    const size_t bytes = (size_t)pixels->width * pixels->height * 4;
    for (size_t at = 0; at < bytes; at += 4) {
        if (memcmp(pixels->rgba + at, color, 4) == 0) {
            memset(pixels->rgba + at, 0, 4);
        }
    }
}

static uint32_t add_image(struct reader *reader, const char *path, uint32_t key,
                          const uint8_t *file, size_t bytes) {
    struct store *store = reader->store;
    struct pixels pixels;
    uint8_t **owner = pf_reader_append(reader, &store->pixels, sizeof *owner);
    if (!owner) {
        return 0;
    }
    if (!pf_pixels_decode(&pixels, file, bytes)) {
        pf_reader_refuse(
            reader, "it cannot be decoded (%s); save it as a PNG or JPEG of up to %d pixels a side",
            pixels.problem, LONGEST_IMAGE_SIDE);
        return 0;
    }
    *owner = pixels.rgba;
    reader->image_bytes += (uint64_t)pixels.width * pixels.height * 4;
    if (reader->image_bytes > (uint64_t)MOST_IMAGE_MIB << 20) {
        pf_reader_refuse(reader,
                         "with it the map's images take over %d MiB; use fewer or smaller ones",
                         MOST_IMAGE_MIB);
    }
    struct pf_map_image *image = pf_reader_append(reader, &store->images, sizeof *image);
    if (!image) {
        return 0;
    }
    if (key) {
        apply_key(&pixels, key);
    }
    *image = (struct pf_map_image){pf_reader_keep_text(reader, path), pixels.rgba, pixels.width,
                                   pixels.height};
    return store->images.count;
}

static uint32_t read_file(struct reader *reader, const char *path, uint32_t key) {
    char kind[32];
    snprintf(kind, sizeof kind, "image-%08x", key);
    uint32_t number = 0;
    if (pf_reader_recall(reader, kind, path, &number)) {
        return number;
    }
    const size_t mark = pf_reader_enter(reader, "image %s", path);
    const struct pf_blob *file = pf_reader_file(reader, path);
    if (file) {
        number = add_image(reader, path, key, file->data, file->bytes);
        reader->host->free_blob(reader->host, file);
        pf_reader_remember(reader, kind, path, number);
    }
    return pf_reader_leave(reader, mark) ? number : 0;
}

static uint32_t read_embedded(struct reader *reader, const struct element *data, uint32_t key) {
    const size_t mark = pf_reader_enter(reader, "embedded image");
    size_t bytes = 0;
    const uint8_t *file = pf_reader_base64(reader, data, &bytes);
    const uint32_t number = file ? add_image(reader, data->path, key, file, bytes) : 0;
    return pf_reader_leave(reader, mark) ? number : 0;
}

uint32_t pf_reader_image(struct reader *reader, const struct element *owner) {
    const struct element *image = pf_element_child(owner, "image");
    const uint32_t key = pf_element_color(reader, image, "trans", 0);
    if (pf_element_text(image, "source", NULL)) {
        const char *path = pf_element_path(reader, image, "source");
        return path ? read_file(reader, path, key) : 0;
    }
    const struct element *data = pf_element_child(image, "data");
    return data ? read_embedded(reader, data, key) : 0;
}
