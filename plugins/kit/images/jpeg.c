#include "images.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

_Static_assert(sizeof(struct pixels){0}.problem >= JMSG_LENGTH_MAX, "libjpeg's message must fit");

struct jpeg_trap {
    struct jpeg_error_mgr errors; /* first, so that libjpeg's pointer is ours too */
    jmp_buf escape;
};

static void escape(j_common_ptr jpeg) {
    longjmp(((struct jpeg_trap *)jpeg->err)->escape, 1);
}

/* libjpeg only warns of missing data, and paints it grey. */
static void heed_warning(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER)) {
        escape(jpeg);
    }
}

static bool read_jpeg(struct pixels *pixels, struct jpeg_decompress_struct *jpeg,
                      const uint8_t *file, size_t bytes) {
    if (setjmp(((struct jpeg_trap *)jpeg->err)->escape)) {
        jpeg->err->format_message((j_common_ptr)jpeg, pixels->problem);
        return false;
    }
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, file, bytes);
    jpeg_read_header(jpeg, TRUE);
    if (!pf_pixels_allocate(pixels, jpeg->image_width, jpeg->image_height)) {
        return false;
    }
    jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        uint8_t *row = pixels->rgba + (size_t)jpeg->output_scanline * jpeg->output_width * 4;
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    return true;
}

bool pf_pixels_from_jpeg(struct pixels *pixels, const uint8_t *file, size_t bytes) {
    struct jpeg_trap trap;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&trap.errors)};
    trap.errors.error_exit = escape;
    trap.errors.emit_message = heed_warning;
    const bool is_read = read_jpeg(pixels, &jpeg, file, bytes);
    jpeg_destroy_decompress(&jpeg);
    return is_read;
}
