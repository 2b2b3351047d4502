/* Windows bitmaps without run-length coding. */
#include "images.h"

enum {
    PIXELS_START_AT = 10,
    HEAD_AT = 14,
    WIDTH_AT = 18,
    HEIGHT_AT = 22,
    DEPTH_AT = 28,
    CODING_AT = 30,
    MASKS_AT = 54,
    SHORTEST_HEAD_BYTES = 40,
    ALPHA_HEAD_BYTES = 56,
    PLAIN = 0,
    BIT_FIELDS = 3,
};

struct bitmap {
    const uint8_t *file;
    size_t bytes;
    size_t palette_at;
    uint32_t depth;
    uint32_t masks[4]; /* red, green, blue, alpha */
};

/* Little-endian. What lies past the end reads as zero. */
static uint32_t number_at(const struct bitmap *bitmap, size_t at, size_t bytes) {
    uint32_t number = 0;
    for (size_t index = 0; index < bytes && at + index < bitmap->bytes; index++) {
        number |= (uint32_t)bitmap->file[at + index] << 8 * index;
    }
    return number;
}

static bool read_head(struct bitmap *bitmap) {
    const uint32_t head_bytes = number_at(bitmap, HEAD_AT, 4);
    const uint32_t coding = number_at(bitmap, CODING_AT, 4);
    const uint32_t depth = number_at(bitmap, DEPTH_AT, 2);
    bitmap->palette_at = (size_t)HEAD_AT + head_bytes;
    bitmap->depth = depth;
    for (uint32_t channel = 0; channel < 3; channel++) {
        bitmap->masks[channel] = depth == 16 ? 0x7c00U >> 5 * channel : 0xff0000U >> 8 * channel;
    }
    const size_t mask_count = head_bytes >= ALPHA_HEAD_BYTES ? 4 : 3;
    for (size_t channel = 0; coding == BIT_FIELDS && channel < mask_count; channel++) {
        bitmap->masks[channel] = number_at(bitmap, MASKS_AT + 4 * channel, 4);
    }
    return head_bytes >= SHORTEST_HEAD_BYTES && (coding == PLAIN || coding == BIT_FIELDS) &&
           (depth == 1 || depth == 4 || (depth % 8 == 0 && depth >= 8 && depth <= 32));
}

static void read_pixel(const struct bitmap *bitmap, size_t row_at, size_t x, uint8_t *rgba) {
    const uint32_t depth = bitmap->depth;
    uint32_t value = number_at(bitmap, row_at + x * depth / 8, (depth + 7) / 8);
    if (depth <= 8) {
        const size_t index = value >> (8 - depth - x * depth % 8) & ((1U << depth) - 1);
        value = number_at(bitmap, bitmap->palette_at + 4 * index, 3);
    }
    for (size_t channel = 0; channel < 4; channel++) {
        const uint64_t mask = bitmap->masks[channel];
        const uint8_t missing = channel == 3 ? 255 : 0;
        rgba[channel] = (uint8_t)(mask ? ((value & mask) * 255 + mask / 2) / mask : missing);
    }
}

bool pf_pixels_from_bmp(struct pixels *pixels, const uint8_t *file, size_t bytes) {
    struct bitmap bitmap = {file, bytes};
    if (!read_head(&bitmap)) {
        return pf_pixels_fail(pixels, "it is a compressed or unknown kind of BMP");
    }
    const uint32_t height = number_at(&bitmap, HEIGHT_AT, 4);
    const bool runs_down = height > INT32_MAX;
    if (!pf_pixels_allocate(pixels, number_at(&bitmap, WIDTH_AT, 4),
                            runs_down ? 0 - height : height)) {
        return false;
    }
    const size_t start = number_at(&bitmap, PIXELS_START_AT, 4);
    const size_t stride = ((size_t)pixels->width * bitmap.depth + 31) / 32 * 4;
    if (start + stride * pixels->height > bytes) {
        return pf_pixels_fail(pixels, "it is cut short");
    }
    for (size_t y = 0; y < pixels->height; y++) {
        const size_t row_at = start + stride * (runs_down ? y : pixels->height - 1 - y);
        for (size_t x = 0; x < pixels->width; x++) {
            read_pixel(&bitmap, row_at, x, pixels->rgba + 4 * (y * pixels->width + x));
        }
    }
    return true;
}
