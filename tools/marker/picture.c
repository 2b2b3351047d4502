#include "picture.h"

#include <stdlib.h>
#include <string.h>

#include <gdk-pixbuf/gdk-pixbuf.h>

enum { WHITE = 255, MID_GRAY = 128, MOST_SIDE_PX = 4096 };

/* How far a marker's black square may be from square, and how much of its border may be light. */
static const double most_aspect = 1.1;
static const double most_light_share = 0.2;
/* The rim of a pattern that is darker than this all round is a marker's border. */
static const uint8_t border_level = 64;

struct picture {
    const uint8_t *pixels; /* red, green, blue and perhaps alpha */
    int width;
    int height;
    int channels;
    int stride;
};

/* In pixels, from the picture's top left corner. */
struct area {
    double left;
    double top;
    double width;
    double height;
};

bool is_picture(const void *bytes, size_t count) {
    return count >= 4 &&
           (memcmp(bytes, "\x89PNG", 4) == 0 || memcmp(bytes, "\xff\xd8\xff", 3) == 0);
}

static void limit_size(GdkPixbufLoader *loader, int width, int height, void *unused) {
    (void)unused;
    const int divisor = (MAX(width, height) + MOST_SIDE_PX - 1) / MOST_SIDE_PX;
    if (divisor > 1) {
        gdk_pixbuf_loader_set_size(loader, MAX(width / divisor, 1), MAX(height / divisor, 1));
    }
}

/* The decoders take a file that is cut off, and leave the rest blank. */
static bool is_whole(const uint8_t *bytes, size_t count) {
    if (bytes[0] == 0x89) {
        return memmem(bytes, count, "IEND", 4) != NULL;
    }
    size_t at = 2; /* past each of a JPEG's segments, which may hold a whole thumbnail */
    while (at + 4 <= count && bytes[at] == 0xff && bytes[at + 1] != 0xda) {
        at += bytes[at + 1] == 0xff ? 1 : 2 + (size_t)(bytes[at + 2] << 8 | bytes[at + 3]);
    }
    return at < count && memmem(bytes + at, count - at, "\xff\xd9", 2) != NULL;
}

static GdkPixbuf *decode(const void *bytes, size_t count, struct pf_mistakes *mistakes) {
    if (!is_picture(bytes, count)) {
        pf_mistakes_add(mistakes, 0, "it is not a PNG or JPEG picture. Save it as one");
        return NULL;
    }
    if (!is_whole(bytes, count)) {
        pf_mistakes_add(mistakes, 0, "the picture is cut off. Copy it again");
        return NULL;
    }
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(limit_size), NULL);
    GError *error = NULL;
    GdkPixbuf *upright = NULL;
    if (gdk_pixbuf_loader_write(loader, bytes, count, &error) &&
        gdk_pixbuf_loader_close(loader, &error) && gdk_pixbuf_loader_get_pixbuf(loader)) {
        upright = gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
    }
    if (!upright) {
        pf_mistakes_add(mistakes, 0, "the picture cannot be decoded: %s. Save it again",
                        error ? error->message : "it is empty or too large");
    }
    g_clear_error(&error);
    g_object_unref(loader);
    return upright;
}

/* As printed on white paper, which is also all round it. */
static double level_at(const struct picture *picture, int x, int y, size_t plane) {
    if (x < 0 || y < 0 || x >= picture->width || y >= picture->height) {
        return WHITE;
    }
    const uint8_t *pixel =
        picture->pixels + (ptrdiff_t)y * picture->stride + (ptrdiff_t)x * picture->channels;
    const double cover = picture->channels == 4 ? pixel[3] / (double)WHITE : 1;
    return WHITE - cover * (WHITE - pixel[PLANE_RED - plane]);
}

static double mean_level(const struct picture *picture, struct area area, size_t plane) {
    const double right = area.left + area.width;
    const double bottom = area.top + area.height;
    double sum = 0;
    for (int y = (int)floor(area.top); y < bottom; y++) {
        const double height = pf_min(y + 1, bottom) - pf_max(y, area.top);
        for (int x = (int)floor(area.left); x < right; x++) {
            const double width = pf_min(x + 1, right) - pf_max(x, area.left);
            sum += width * height * level_at(picture, x, y, plane);
        }
    }
    return sum / (area.width * area.height);
}

static struct area dark_bounds(const struct picture *picture) {
    int left = picture->width;
    int top = picture->height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (level_at(picture, x, y, PLANE_GREEN) < MID_GRAY) {
                left = MIN(left, x);
                top = MIN(top, y);
                right = MAX(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return (struct area){left, top, right - left, bottom - top};
}

static bool find_inside(const struct picture *picture, double ratio, struct area *inside) {
    const struct area outside = dark_bounds(picture);
    if (outside.width <= 0 || outside.width > most_aspect * outside.height ||
        outside.height > most_aspect * outside.width) {
        return false;
    }
    *inside = (struct area){outside.left + outside.width * (1 - ratio) / 2,
                            outside.top + outside.height * (1 - ratio) / 2, outside.width * ratio,
                            outside.height * ratio};
    const double inner_share = ratio * ratio;
    const double border = (mean_level(picture, outside, PLANE_GREEN) -
                           inner_share * mean_level(picture, *inside, PLANE_GREEN)) /
                          (1 - inner_share);
    return border <= most_light_share * WHITE;
}

static bool sample(struct pattern *pattern, const struct picture *picture, double ratio,
                   struct pf_mistakes *mistakes) {
    const double longer = MAX(picture->width, picture->height);
    struct area area = {(picture->width - longer) / 2, (picture->height - longer) / 2, longer,
                        longer};
    if (ratio > 0 && !find_inside(picture, ratio, &area)) {
        pf_mistakes_add(mistakes, 0,
                        "it shows no upright marker of ratio %g by itself on white. Crop it to the "
                        "marker and check --ratio, or leave that out for a picture with no border",
                        ratio);
        return false;
    }
    const size_t side = pattern->side;
    uint8_t *level = pattern->levels = malloc(PLANES * side * side);
    if (!level) {
        pf_mistakes_add(mistakes, 0, "out of memory; close other programs");
        return false;
    }
    struct area cell = {.width = area.width / (double)side, .height = area.height / (double)side};
    for (size_t plane = 0; plane < PLANES; plane++) {
        for (uint32_t row = 0; row < side; row++) {
            for (uint32_t column = 0; column < side; column++) {
                cell.left = area.left + column * cell.width;
                cell.top = area.top + row * cell.height;
                *level++ = (uint8_t)lround(mean_level(picture, cell, plane));
            }
        }
    }
    return true;
}

bool picture_to_pattern(struct pattern *pattern, const void *bytes, size_t count, uint32_t side,
                        double ratio, struct pf_mistakes *mistakes) {
    *pattern = (struct pattern){.side = side};
    GdkPixbuf *pixbuf = decode(bytes, count, mistakes);
    if (!pixbuf) {
        return false;
    }
    const struct picture picture = {
        gdk_pixbuf_read_pixels(pixbuf), gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf),
        gdk_pixbuf_get_n_channels(pixbuf), gdk_pixbuf_get_rowstride(pixbuf)};
    const bool is_sampled = sample(pattern, &picture, ratio, mistakes);
    g_object_unref(pixbuf);
    return is_sampled;
}

static bool is_ring_black(const struct pattern *pattern, size_t near) {
    const size_t side = pattern->side;
    const size_t far = side - 1 - near;
    const uint8_t *green = pattern->levels + PLANE_GREEN * side * side;
    for (size_t along = near; along <= far; along++) {
        if (MAX(green[near * side + along], green[far * side + along]) > border_level ||
            MAX(green[along * side + near], green[along * side + far]) > border_level) {
            return false;
        }
    }
    return true;
}

/* There may be white round the border. */
bool pattern_has_border(const struct pattern *pattern) {
    for (size_t near = 0; near <= pattern->side / 4; near++) {
        if (is_ring_black(pattern, near)) {
            return true;
        }
    }
    return false;
}
