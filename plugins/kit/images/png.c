/* libpng's simple interface would apply a file's gamma, which both glTF and Tiled ignore. */
#include "images.h"

#include <string.h>

#include <png.h>

struct unread {
    const uint8_t *data;
    size_t bytes;
};

static void take_bytes(png_structp png, png_bytep out, size_t bytes) {
    struct unread *unread = png_get_io_ptr(png);
    if (bytes > unread->bytes) {
        png_error(png, "it is cut short");
    }
    memcpy(out, unread->data, bytes);
    unread->data += bytes;
    unread->bytes -= bytes;
}

static void escape(png_structp png, const char *problem) {
    pf_pixels_fail(png_get_error_ptr(png), problem);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *warning) {
    (void)png;
    (void)warning;
}

static bool read_rows(struct pixels *pixels, png_structp png, png_infop info) {
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    if (!pf_pixels_allocate(pixels, png_get_image_width(png, info),
                            png_get_image_height(png, info))) {
        return false;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (size_t row = 0; row < pixels->height; row++) {
            png_read_row(png, pixels->rgba + row * pixels->width * 4, NULL);
        }
    }
    return true;
}

static bool try_to_read(struct pixels *pixels, png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    return read_rows(pixels, png, info);
}

bool pf_pixels_from_png(struct pixels *pixels, const uint8_t *file, size_t bytes) {
    struct unread unread = {file, bytes};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, pixels, escape, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &unread, take_bytes);
    const bool is_read =
        info ? try_to_read(pixels, png, info) : pf_pixels_fail(pixels, "memory ran out");
    png_destroy_read_struct(&png, &info, NULL);
    return is_read;
}
