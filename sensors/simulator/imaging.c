#include "imaging.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Each row takes its noise from a random place in one pool. */
    NOISE_STARTS = 1 << 16,
    /* Loops of a fixed length are those that the compiler turns into vector instructions. */
    LANES = 16,
    /* So many points around an object find its place in a distorted picture. */
    RIM_POINTS = 24,
};

/* Levels run to 255, and places 0..1 of the frame. */
struct lamps {
    float level;
    float hot_spot_level;
    float object_gain; /* an object's level is this times the table's, plus the next */
    float object_level;
};

static const struct lamps LAMPS_ABOVE = {
    .level = 150, .hot_spot_level = 150, .object_gain = 0.12F, .object_level = 8};
static const struct lamps LAMPS_BELOW = {
    .level = 62, .hot_spot_level = 100, .object_gain = 1.6F, .object_level = 45};

static const struct {
    float hot_spot_x;
    float hot_spot_y;
    float hot_spot_sigma_x;
    float hot_spot_sigma_y;
    float vignette;         /* the squared tangent of the angle to a corner */
    float grain;            /* of the screen and the sensor, as a fraction of the level */
    float surround;         /* how bright it is beside the screen, as a fraction */
    float half_edge_mm;     /* the diffuser blurs an edge this far each way */
    float half_edge_pixels; /* and the lens this far, at least */
} LOOK = {
    .hot_spot_x = 0.56F,
    .hot_spot_y = 0.42F,
    .hot_spot_sigma_x = 0.13F,
    .hot_spot_sigma_y = 0.21F,
    .vignette = 0.55F,
    .grain = 0.015F,
    .surround = 0.6F,
    .half_edge_mm = 1.8F,
    .half_edge_pixels = 0.9F,
};

/* In pixels; `right` and `bottom` lie just outside. */
struct area {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
};

static const struct lamps *lamps_of(const struct imaging *imaging) {
    return imaging->settings.bright ? &LAMPS_BELOW : &LAMPS_ABOVE;
}

static uint8_t clipped(float level) {
    return level < UINT8_MAX ? (uint8_t)level : UINT8_MAX;
}

static float table_level(const struct imaging *imaging, float x, float y) {
    const struct lamps *lamps = lamps_of(imaging);
    const float spot_x = (x - LOOK.hot_spot_x) / LOOK.hot_spot_sigma_x;
    const float spot_y = (y - LOOK.hot_spot_y) / LOOK.hot_spot_sigma_y;
    const float spot = imaging->settings.hot_spot * expf(-(spot_x * spot_x + spot_y * spot_y) / 2);
    const float off_center = 2 * ((x - 0.5F) * (x - 0.5F) + (y - 0.5F) * (y - 0.5F));
    const float secant_squared = 1 + LOOK.vignette * off_center;
    return (lamps->level + lamps->hot_spot_level * spot) / (secant_squared * secant_squared);
}

static bool shows_screen(const struct lens *lens, uint32_t x, uint32_t y) {
    if (!lens->is_posed) {
        return true;
    }
    const struct pf_vector at = lens_to_table(lens, pf_xy(x + 0.5, y + 0.5));
    return at.x >= 0 && at.x <= lens->table_mm.x && at.y >= 0 && at.y <= lens->table_mm.y;
}

static void light_table(struct imaging *imaging) {
    const struct imaging_settings *settings = &imaging->settings;
    /* The same for every seed: it is one table, whose saved picture must go on fitting. */
    struct pf_random grain = {0};
    uint8_t *pixel = imaging->empty;
    for (uint32_t y = 0; y < settings->height; y++) {
        for (uint32_t x = 0; x < settings->width; x++) {
            const float level = table_level(imaging, ((float)x + 0.5F) / (float)settings->width,
                                            ((float)y + 0.5F) / (float)settings->height);
            const float shade = shows_screen(&settings->lens, x, y) ? 1 : LOOK.surround;
            *pixel++ =
                clipped(shade * level * pf_random_between(&grain, 1 - LOOK.grain, 1 + LOOK.grain));
        }
    }
}

static void make_noise(struct imaging *imaging, size_t count) {
    for (size_t i = 0; i < count; i++) {
        /* Three of these sum to a bell with a standard deviation of one. */
        float sum = 0;
        for (int32_t term = 0; term < 3; term++) {
            sum += pf_random_between(&imaging->random, -1, 1);
        }
        imaging->noise[i] = (int8_t)lroundf(sum * imaging->settings.noise_levels);
    }
}

bool imaging_init(struct imaging *imaging, const struct imaging_settings *settings) {
    const size_t pixels = (size_t)settings->width * settings->height;
    const size_t noise_count = (size_t)NOISE_STARTS + settings->width;
    *imaging = (struct imaging){
        .settings = *settings,
        .random = {settings->seed},
        .empty = malloc(pixels),
        .clean = malloc(pixels),
        .noise = malloc(noise_count),
    };
    if (!imaging->empty || !imaging->clean || !imaging->noise) {
        return false;
    }
    light_table(imaging);
    memcpy(imaging->clean, imaging->empty, pixels);
    make_noise(imaging, noise_count);
    return true;
}

void imaging_finish(struct imaging *imaging) {
    free(imaging->empty);
    free(imaging->clean);
    free(imaging->noise);
}

/* How the frame lies on the table: exactly over it, unless the lens is posed. */
struct view {
    const struct lens *lens;
    float pixel_width_mm;
    float pixel_height_mm;
    float half_edge_mm;
    struct area frame;
};

static struct view view_of(const struct imaging *imaging, const struct table *table) {
    const float width_mm = table->width_mm / (float)imaging->settings.width;
    const float height_mm = table->height_mm / (float)imaging->settings.height;
    return (struct view){
        .lens = &imaging->settings.lens,
        .pixel_width_mm = width_mm,
        .pixel_height_mm = height_mm,
        .half_edge_mm =
            fmaxf(LOOK.half_edge_mm, LOOK.half_edge_pixels * fmaxf(width_mm, height_mm)),
        .frame = {0, 0, (int32_t)imaging->settings.width, (int32_t)imaging->settings.height},
    };
}

static int32_t pixel_within(float pixel, int32_t low, int32_t high) {
    return (int32_t)fminf(fmaxf(pixel, (float)low), (float)high);
}

static struct pf_vector pixel_of(const struct view *view, struct pf_vector point_mm) {
    return view->lens->is_posed
               ? lens_to_pixel(view->lens, point_mm)
               : pf_xy(point_mm.x / view->pixel_width_mm, point_mm.y / view->pixel_height_mm);
}

static struct pf_vector point_of(const struct view *view, int32_t x, int32_t y) {
    return view->lens->is_posed
               ? lens_to_table(view->lens, pf_xy(x + 0.5, y + 0.5))
               : pf_xy((x + 0.5) * view->pixel_width_mm, (y + 0.5) * view->pixel_height_mm);
}

/* The part of `bounds` that the object may touch. */
static struct area area_of(const struct view *view, const struct object *object,
                           struct area bounds) {
    /* To the corners of a polygon that holds the circle, with as much again for the lens. */
    const double reach_mm =
        (prop_radius_mm(object->kind) + view->half_edge_mm) / pf_cos(PF_TURN / RIM_POINTS);
    struct pf_vector low = {INFINITY, INFINITY};
    struct pf_vector high = {-INFINITY, -INFINITY};
    for (int32_t i = 0; i < RIM_POINTS; i++) {
        const struct pf_vector rim = pf_polar(PF_TURN * i / RIM_POINTS, reach_mm);
        const struct pf_vector at = pixel_of(view, pf_add(pf_xy(object->x_mm, object->y_mm), rim));
        low = pf_xy(pf_min(low.x, at.x), pf_min(low.y, at.y));
        high = pf_xy(pf_max(high.x, at.x), pf_max(high.y, at.y));
    }
    return (struct area){
        .left = pixel_within((float)low.x, bounds.left, bounds.right),
        .top = pixel_within((float)low.y, bounds.top, bounds.bottom),
        .right = pixel_within((float)high.x + 1, bounds.left, bounds.right),
        .bottom = pixel_within((float)high.y + 1, bounds.top, bounds.bottom),
    };
}

static void cover_pixels(struct imaging *imaging, size_t first, size_t count, float cover) {
    const struct lamps lamps = *lamps_of(imaging);
    for (size_t at = first; at < first + count; at++) {
        const float object = lamps.object_gain * (float)imaging->empty[at] + lamps.object_level;
        const float level = imaging->clean[at];
        imaging->clean[at] = clipped(level + cover * (object - level));
    }
}

static void draw_row(struct imaging *imaging, const struct view *view, const struct object *object,
                     int32_t y, struct area area) {
    for (int32_t x = area.left; x < area.right;) {
        const struct pf_vector at = point_of(view, x, y);
        const float distance_mm = object_distance_mm(object, (float)at.x, (float)at.y);
        /* So many more pixels lie on the same side of the blurred edge, if all are of one size. */
        const float alike = (fabsf(distance_mm) - view->half_edge_mm) / view->pixel_width_mm;
        const bool skips = alike >= 1 && !view->lens->is_posed;
        const int32_t count = 1 + (skips ? pixel_within(alike, 0, area.right - x - 1) : 0);
        const float depth = 0.5F - 0.5F * distance_mm / view->half_edge_mm;
        if (depth > 0) {
            const float cover = depth < 1 ? depth * depth * (3 - 2 * depth) : 1;
            cover_pixels(imaging, (size_t)y * imaging->settings.width + (size_t)x, (size_t)count,
                         cover);
        }
        x += count;
    }
}

static void redraw(struct imaging *imaging, const struct view *view, const struct table *table,
                   struct area dirty) {
    for (int32_t y = dirty.top; y < dirty.bottom; y++) {
        const size_t at = (size_t)y * imaging->settings.width + (size_t)dirty.left;
        memcpy(imaging->clean + at, imaging->empty + at, (size_t)(dirty.right - dirty.left));
    }
    for (int32_t slot = 0; slot < TABLE_MAX_OBJECTS; slot++) {
        const struct object *object = &table->objects[slot];
        if (object->present) {
            const struct area area = area_of(view, object, dirty);
            for (int32_t y = area.top; y < area.bottom; y++) {
                draw_row(imaging, view, object, y, area);
            }
        }
    }
}

static bool look_alike(const struct object *a, const struct object *b) {
    return a->present == b->present && a->kind == b->kind && a->x_mm == b->x_mm &&
           a->y_mm == b->y_mm && a->cosine == b->cosine && a->sine == b->sine;
}

static struct area join(struct area a, struct area b) {
    return (struct area){
        .left = a.left < b.left ? a.left : b.left,
        .top = a.top < b.top ? a.top : b.top,
        .right = a.right > b.right ? a.right : b.right,
        .bottom = a.bottom > b.bottom ? a.bottom : b.bottom,
    };
}

static void draw_changes(struct imaging *imaging, const struct table *table) {
    const struct view view = view_of(imaging, table);
    struct area dirty = {view.frame.right, view.frame.bottom, 0, 0};
    for (int32_t slot = 0; slot < TABLE_MAX_OBJECTS; slot++) {
        const struct object *object = &table->objects[slot];
        struct object *shown = &imaging->shown[slot];
        if (!look_alike(object, shown)) {
            dirty = shown->present ? join(dirty, area_of(&view, shown, view.frame)) : dirty;
            dirty = object->present ? join(dirty, area_of(&view, object, view.frame)) : dirty;
            *shown = *object;
        }
    }
    if (dirty.left < dirty.right) {
        redraw(imaging, &view, table, dirty);
    }
}

static uint8_t with_noise(uint8_t level, int8_t noise) {
    const int16_t sum = (int16_t)(level + noise);
    const int16_t not_negative = (int16_t)(sum > 0 ? sum : 0);
    return (uint8_t)(not_negative < UINT8_MAX ? not_negative : UINT8_MAX);
}

static void add_noise(const uint8_t *restrict clean, const int8_t *restrict noise,
                      uint8_t *restrict pixels, size_t width) {
    size_t x = 0;
    for (; x + LANES <= width; x += LANES) {
        for (size_t lane = 0; lane < LANES; lane++) {
            pixels[x + lane] = with_noise(clean[x + lane], noise[x + lane]);
        }
    }
    for (; x < width; x++) {
        pixels[x] = with_noise(clean[x], noise[x]);
    }
}

void imaging_expose(struct imaging *imaging, const struct table *table, uint8_t *pixels,
                    size_t stride) {
    const size_t width = imaging->settings.width;
    draw_changes(imaging, table);
    for (size_t y = 0; y < imaging->settings.height; y++) {
        const int8_t *noise = imaging->noise + pf_random_below(&imaging->random, NOISE_STARTS);
        add_noise(imaging->clean + y * width, noise, pixels + y * stride, width);
    }
}
