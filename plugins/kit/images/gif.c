/* The first frame of a GIF. */
#include "images.h"

#include <string.h>

enum {
    SIGNATURE_BYTES = 6,
    EXTENSION = 0x21,
    GRAPHIC_CONTROL = 0xf9,
    FRAME = 0x2c,
    HAS_PALETTE = 0x80,
    INTERLACED = 0x40,
    MOST_CODES = 4096,
};

struct gif {
    const uint8_t *file;
    size_t bytes;
    size_t at; /* may pass the end, where all reads as zero */
    uint8_t palette[256][4];
    int clear_index; /* or -1 */
    uint32_t block_left;
    uint32_t bits;
    uint32_t bit_count;
};

struct frame {
    uint32_t left;
    uint32_t top;
    uint32_t width;
    uint32_t height;
    uint32_t x;
    uint32_t y;
    uint32_t row_step;
    uint32_t next_start; /* the first row of the next pass of interlacing, or 0 */
    size_t pixels_left;
};

/* An LZW string is an earlier one and one more index. */
struct strings {
    uint16_t prefix[MOST_CODES];
    uint8_t last[MOST_CODES];
    uint32_t root_count;
    uint32_t count;
};

static uint8_t take_byte(struct gif *gif) {
    return gif->at++ < gif->bytes ? gif->file[gif->at - 1] : 0;
}

static uint32_t take_word(struct gif *gif) {
    const uint32_t low = take_byte(gif);
    return low | (uint32_t)take_byte(gif) << 8;
}

static void take_palette(struct gif *gif, uint8_t flags) {
    for (uint32_t index = 0; (flags & HAS_PALETTE) && index < 2U << (flags & 7); index++) {
        for (int channel = 0; channel < 3; channel++) {
            gif->palette[index][channel] = take_byte(gif);
        }
        gif->palette[index][3] = 255;
    }
}

static void take_extension(struct gif *gif) {
    const uint8_t label = take_byte(gif);
    if (label == GRAPHIC_CONTROL && gif->at + 4 < gif->bytes) {
        gif->clear_index = gif->file[gif->at + 1] & 1 ? gif->file[gif->at + 4] : -1;
    }
    for (uint8_t bytes = take_byte(gif); bytes > 0; bytes = take_byte(gif)) {
        gif->at += bytes;
    }
}

/* MOST_CODES if the data has ended. */
static uint32_t take_code(struct gif *gif, uint32_t width) {
    while (gif->bit_count < width) {
        gif->block_left = gif->block_left > 0 ? gif->block_left : take_byte(gif);
        if (gif->block_left == 0 || gif->at >= gif->bytes) {
            return MOST_CODES;
        }
        gif->block_left--;
        gif->bits |= (uint32_t)take_byte(gif) << gif->bit_count;
        gif->bit_count += 8;
    }
    const uint32_t code = gif->bits & ((1U << width) - 1);
    gif->bits >>= width;
    gif->bit_count -= width;
    return code;
}

static void put_pixel(struct pixels *pixels, struct frame *frame, const uint8_t rgba[4]) {
    const size_t at = (size_t)(frame->top + frame->y) * pixels->width + frame->left + frame->x;
    memcpy(pixels->rgba + 4 * at, rgba, 4);
    frame->pixels_left--;
    if (++frame->x < frame->width) {
        return;
    }
    frame->x = 0;
    frame->y += frame->row_step;
    while (frame->y >= frame->height && frame->next_start > 0) {
        frame->y = frame->next_start;
        frame->row_step = 2 * frame->next_start;
        frame->next_start /= 2;
    }
}

static uint8_t first_index(const struct strings *strings, uint32_t code) {
    while (code >= strings->root_count) {
        code = strings->prefix[code];
    }
    return (uint8_t)code;
}

static void put_string(struct pixels *pixels, struct frame *frame, const struct gif *gif,
                       const struct strings *strings, uint32_t code) {
    uint8_t backward[MOST_CODES];
    size_t length = 0;
    for (; code >= strings->root_count; code = strings->prefix[code]) {
        backward[length++] = strings->last[code];
    }
    backward[length++] = (uint8_t)code;
    while (length > 0 && frame->pixels_left > 0) {
        put_pixel(pixels, frame, gif->palette[backward[--length]]);
    }
}

static bool unpack(struct pixels *pixels, struct frame *frame, struct gif *gif,
                   uint32_t root_bits) {
    const uint32_t reset = 1U << root_bits;
    struct strings strings = {.root_count = reset, .count = reset + 2};
    uint32_t width = root_bits + 1;
    uint32_t previous = reset;
    while (frame->pixels_left > 0) {
        const uint32_t code = take_code(gif, width);
        const bool adds_string = previous != reset && strings.count < MOST_CODES;
        if (code == reset + 1 || code >= strings.count + adds_string || code == MOST_CODES) {
            return false;
        }
        if (code == reset) {
            strings.count = reset + 2;
            width = root_bits + 1;
        } else if (adds_string) {
            strings.prefix[strings.count] = (uint16_t)previous;
            strings.last[strings.count++] = first_index(&strings, code);
            width += strings.count == 1U << width && strings.count < MOST_CODES;
        }
        if (code != reset) {
            put_string(pixels, frame, gif, &strings, code);
        }
        previous = code;
    }
    return true;
}

static bool take_frame(struct pixels *pixels, struct gif *gif) {
    struct frame frame = {0};
    frame.left = take_word(gif);
    frame.top = take_word(gif);
    frame.width = take_word(gif);
    frame.height = take_word(gif);
    frame.pixels_left = (size_t)frame.width * frame.height;
    const uint8_t flags = take_byte(gif);
    frame.row_step = flags & INTERLACED ? 8 : 1;
    frame.next_start = frame.row_step / 2;
    take_palette(gif, flags);
    if (gif->clear_index >= 0) {
        gif->palette[gif->clear_index][3] = 0;
    }
    const uint32_t root_bits = take_byte(gif);
    return frame.left + frame.width <= pixels->width &&
           frame.top + frame.height <= pixels->height && root_bits >= 2 && root_bits <= 8 &&
           unpack(pixels, &frame, gif, root_bits);
}

bool pf_pixels_from_gif(struct pixels *pixels, const uint8_t *file, size_t bytes) {
    struct gif gif = {file, bytes, SIGNATURE_BYTES, .clear_index = -1};
    const uint32_t width = take_word(&gif);
    if (!pf_pixels_allocate(pixels, width, take_word(&gif))) {
        return false;
    }
    const uint8_t flags = take_byte(&gif);
    take_word(&gif); /* the background and the pixels' aspect */
    take_palette(&gif, flags);
    uint8_t block = take_byte(&gif);
    for (; block == EXTENSION; block = take_byte(&gif)) {
        take_extension(&gif);
    }
    return (block == FRAME && take_frame(pixels, &gif)) ||
           pf_pixels_fail(pixels, "it is cut short or damaged");
}
