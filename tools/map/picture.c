#include "picture.h"

#include "raster.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include <png.h>

enum { LONGEST_SIDE = 1 << 16, MOST_PIXELS = 1 << 30, STRIP_ROWS = 32, COMPRESSION_LEVEL = 2 };

struct writing {
    const struct pf_map *map;
    struct pf_box area;
    struct strip strip;
    uint8_t *row;
    png_structp png;
    png_infop info;
};

/* As in tmxrasterizer, it grows by the offset of every layer, hidden or not. */
static struct pf_box picture_area(const struct pf_map *map) {
    struct pf_box margins = {0};
    for (uint32_t index = 0; index < map->layer_count; index++) {
        const struct pf_vector offset = map->layers[index].offset;
        margins.low.x = pf_min(margins.low.x, floor(offset.x));
        margins.low.y = pf_min(margins.low.y, floor(offset.y));
        margins.high.x = pf_max(margins.high.x, ceil(offset.x));
        margins.high.y = pf_max(margins.high.y, ceil(offset.y));
    }
    return (struct pf_box){pf_add(map->bounds.low, margins.low),
                           pf_add(map->bounds.high, margins.high)};
}

bool picture_fits(const struct pf_host *host, const struct pf_map *map) {
    const struct pf_box area = picture_area(map);
    const struct pf_vector size = pf_subtract(area.high, area.low);
    const bool fits = pf_max(size.x, size.y) <= LONGEST_SIDE && size.x * size.y <= MOST_PIXELS;
    if (!fits) {
        pf_reject(host, NULL,
                  "%s: its picture would be %.0fx%.0f, and the limit is %d pixels a side and %d in "
                  "all; make the map or its layers' offsets smaller",
                  map->path, size.x, size.y, LONGEST_SIDE, MOST_PIXELS);
    }
    return fits;
}

static void write_strips(struct writing *writing, FILE *file) {
    struct strip *strip = &writing->strip;
    const int height = (int)(writing->area.high.y - writing->area.low.y);
    png_init_io(writing->png, file);
    png_set_compression_level(writing->png, COMPRESSION_LEVEL);
    png_set_filter(writing->png, 0, PNG_FILTER_SUB);
    png_set_IHDR(writing->png, writing->info, (uint32_t)strip->width, (uint32_t)height, 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(writing->png, writing->info);
    for (int row = 0; row < height; row++) {
        if (row % STRIP_ROWS == 0) {
            strip->origin = pf_add(writing->area.low, pf_xy(0, row));
            strip_draw(strip, writing->map);
        }
        strip_read_row(strip, row % STRIP_ROWS, writing->row);
        png_write_row(writing->png, writing->row);
    }
    png_write_end(writing->png, NULL);
}

static void escape(png_structp png, const char *problem) {
    (void)problem;
    png_longjmp(png, 1);
}

static bool try_to_write(struct writing *writing, FILE *file) {
    if (setjmp(png_jmpbuf(writing->png))) {
        return false;
    }
    write_strips(writing, file);
    return true;
}

/* If it fails, errno says why. */
static bool write_png(const struct pf_map *map, FILE *file) {
    struct writing writing = {.map = map, .area = picture_area(map)};
    const size_t width = (size_t)(writing.area.high.x - writing.area.low.x);
    writing.strip = (struct strip){.width = (int)width, .height = STRIP_ROWS};
    writing.strip.pixels = calloc(width * STRIP_ROWS, sizeof *writing.strip.pixels);
    writing.row = calloc(width, 4);
    writing.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, escape, NULL);
    writing.info = png_create_info_struct(writing.png);
    const bool is_written =
        writing.strip.pixels && writing.row && writing.info && try_to_write(&writing, file);
    png_destroy_write_struct(&writing.png, &writing.info);
    free(writing.row);
    free(writing.strip.pixels);
    return is_written;
}

bool picture_write(const struct pf_host *host, const struct pf_map *map, const char *path) {
    FILE *file = fopen(path, "wb");
    const bool is_written = file && write_png(map, file);
    const bool is_closed = file && fclose(file) == 0;
    if (!is_written || !is_closed) {
        pf_reject(host, NULL, "%s cannot be written: %s", path, strerror(errno));
    }
    return is_written && is_closed;
}
