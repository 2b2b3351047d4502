/* The colours and the textures. All are painted once. Light is top left. */
#ifndef CLIMBER_ART_H
#define CLIMBER_ART_H

#include "../wall.h"

#include <playfield/kit/host.h>
#include <playfield/kit/paint.h>

enum texture {
    TEXTURE_SKY = 1, /* across: the time of day; down: from the zenith to the horizon */
    TEXTURE_PEAKS,
    TEXTURE_HILLS,
    TEXTURE_FOREST,
    TEXTURE_CLOUDS,
    TEXTURE_MEADOW,
    TEXTURE_TURF,
    TEXTURE_FIGURE,
    TEXTURE_PROPS,
    TEXTURE_ROCK, /* and one more for each further wall */
};

/* Holds differ in size as well as colour, and gloves in their badge. */
static const struct {
    uint32_t gloves[2];
    uint32_t holds[3]; /* small, middle, large */
    uint32_t gold;
    uint32_t warning;
    uint32_t ink;
    uint32_t pale;
    uint32_t white;
    uint32_t peaks_foot; /* the last row of each layer of land */
    uint32_t hills_foot;
    uint32_t forest_foot;
    uint32_t meadow_foot;
} palette = {
    .gloves = {0xf0362b, 0x2fdc78},
    .holds = {0x45e6f5, 0x4f9dff, 0xcf86ff},
    .gold = 0xffc933,
    .warning = 0xff8a4a,
    .ink = 0x111a2b,
    .pale = 0xc3d2e8,
    .white = 0xffffff,
    .peaks_foot = 0xb4cbe2,
    .hills_foot = 0x8fb5bd,
    .forest_foot = 0x3f7566,
    .meadow_foot = 0x27481f,
};

/* A limb runs along its frame from -LIMB_END to LIMB_END. */
#define LIMB_END 0.62F
enum part {
    PART_UPPER_ARM,
    PART_FOREARM,
    PART_THIGH,
    PART_SHIN,
    PART_SHOE,
    PART_TORSO,
    PART_HIPS,
    PART_HEAD,
    PART_BAG,
    PART_GLOVE, /* GLOVE_FRAMES for each hand, from open to closed */
    GLOVE_FRAMES = 4,
};

/* The radius of a hold in its frame. */
#define HOLD_EDGE 0.8F
enum prop {
    PROP_HOLD,
    HOLD_SHAPES = 8,
    PROP_CHALK = HOLD_SHAPES,
    PROP_GLOW,
    PROP_TUFT,
    PROP_FLOWERS,
    PROP_BUSH,
    PROP_BOULDER,
    PROP_LEAF,
    PROP_MAT,
};

static const struct pf_sheet figure_sheet = {TEXTURE_FIGURE, 6, 3};
static const struct pf_sheet prop_sheet = {TEXTURE_PROPS, 4, 4};
static const struct pf_sheet cloud_sheet = {TEXTURE_CLOUDS, 2, 2};

/* A rock's texture repeats upward, after nearly two screens. */
enum { ROCK_COLUMNS = 800, ROCK_ROWS = 1152, SKY_COLUMNS = 64 };
#define ROCK_WIDTH 5.0
#define ROCK_PERIOD 7.2
#define ROCK_SOLID 1.98 /* no sky shows nearer to the middle */

/* The share of a layer of land's height from which it hides all that is behind it. */
#define LAND_SOLID 0.8

struct rock_outline {
    float sides[ROCK_ROWS][2]; /* x of the left and the right edge */
};

static inline struct pf_color scale_color(struct pf_color color, double factor) {
    const float by = (float)factor;
    return (struct pf_color){color.red * by, color.green * by, color.blue * by, color.alpha};
}

static inline uint8_t level_of(float value) {
    const int32_t level = (int32_t)(255 * value + 0.5F);
    return (uint8_t)(level < 0 ? 0 : level > 255 ? 255 : level);
}

static inline void store_pixel(uint8_t *pixel, struct pf_color color) {
    pixel[0] = level_of(color.red);
    pixel[1] = level_of(color.green);
    pixel[2] = level_of(color.blue);
    pixel[3] = level_of(color.alpha);
}

/* form.c */
/* A cone with round ends. */
struct blob {
    struct pf_point from;
    struct pf_point to;
    float from_radius;
    float to_radius;
};

/* Blobs that melt together into a lit, rounded body with a dark edge. */
struct form {
    const struct blob *blobs;
    uint32_t count;
    uint32_t rgb;
    float depth; /* how far in from its edge it is still curved */
    float melt;  /* how far the blobs reach for each other */
    float shine; /* 0..1 */
    float rough; /* how deep its folds or bumps are */
    float grain; /* how many of them span half the frame */
};

#define BLOBS(...)                                                                                 \
    (const struct blob[]){__VA_ARGS__},                                                            \
        sizeof((const struct blob[]){__VA_ARGS__}) / sizeof(struct blob)
#define POINTS(...)                                                                                \
    (const struct pf_point[]){__VA_ARGS__},                                                        \
        sizeof((const struct pf_point[]){__VA_ARGS__}) / sizeof(struct pf_point)

void paint_form(struct pf_cell *cell, struct form form);
struct pf_paint flat_paint(uint32_t rgb, double alpha, double grow);

double clouds(double x, double y, uint32_t octaves);
/* From 0 to 1, and always the same for one pair of numbers. */
double chance(uint64_t first, uint64_t second);

/* Where one rock after another is carved. NULL if there is no memory. */
struct quarry;
struct quarry *quarry_create(void);
void quarry_destroy(struct quarry *quarry);
void quarry_begin(struct quarry *quarry, uint32_t wall);
/* Goes on for so many rows. Returns whether the rock and its outline are finished. */
bool quarry_work(struct quarry *quarry, struct rock_outline *outline, uint32_t rows);

/* Each is false if memory ran out. */
bool quarry_send(const struct quarry *quarry, struct pf_canvas *canvas);
bool paint_land(struct pf_canvas *canvas);
bool paint_figure(struct pf_canvas *canvas);
bool paint_props(struct pf_canvas *canvas);

#endif
