/* The racer's colours and textures. All are painted in code, once. */
#ifndef RACER_ART_H
#define RACER_ART_H

#include "../game.h"

#include <playfield/kit/host.h>
#include <playfield/kit/paint.h>

/* Seats differ in lightness as well as hue, so that they stay apart for colour-blind players. */
static const struct {
    uint32_t seats[PF_SEATS];
    uint32_t
        shadows[PF_SEATS]; /* deeper hues for dim things; a darker yellow would look like mud */
    uint32_t items[ITEMS];
    uint32_t night;
    uint32_t white;
    uint32_t pale;
    uint32_t accent;
    uint32_t edge;
    uint32_t object;
    uint32_t checkpoint;
    uint32_t fire;
    uint32_t danger;
} palette = {
    .seats = {0x30e8ff, 0xff5a10, 0xf03cff, 0xfff56b},
    .shadows = {0x0878e0, 0xc01818, 0x8818e0, 0xe8a810},
    .items = {[ITEM_NONE] = 0xc4cdf5,
              [ITEM_TORPEDO] = 0xffb030,
              [ITEM_SHEEP] = 0xd8d0ff,
              [ITEM_HEALTH] = 0xff4f7e,
              [ITEM_TURBO] = 0x3c8cff},
    .night = 0x04030f,
    .white = 0xffffff,
    .pale = 0xc4cdf5,
    .accent = 0x7f78ff,
    .edge = 0x5a48ff,
    .object = 0x8a68ff,
    .checkpoint = 0x38ff70,
    .fire = 0xff9a30,
    .danger = 0xff3040,
};

/* The frames of sheets.lights. They are white, to be tinted. */
enum light_frame {
    LIGHT_GLOW,
    LIGHT_FLARE,
    LIGHT_BUBBLE,
    LIGHT_CRATE,
    LIGHT_WOOL,
    LIGHT_VORTEX,
    LIGHTS
};

static const struct {
    struct pf_sheet sky;
    struct pf_sheet ships;     /* by seat, pointing right */
    struct pf_sheet portraits; /* the same, larger */
    struct pf_sheet crafts;    /* on a track: by seat, with a row for each enum craft */
    struct pf_sheet icons;     /* by item */
    struct pf_sheet lights;
    struct pf_sheet sheep; /* this and the rest are animations */
    struct pf_sheet photon;
    struct pf_sheet flame;
    struct pf_sheet turbo;
    struct pf_sheet explosion;
} sheets = {
    .sky = {1, 1, 1},
    .ships = {2, PF_SEATS, 1},
    .portraits = {3, PF_SEATS, 1},
    .icons = {4, ITEMS, 1},
    .lights = {5, LIGHTS, 1},
    .sheep = {6, 8, 1},
    .photon = {7, 8, 1},
    .flame = {8, 8, 1},
    .turbo = {9, 12, 1},
    .explosion = {10, 6, 4},
    .crafts = {11, PF_SEATS, CRAFTS},
};

/* How many shield radii wide a ship's frame is. */
static const double ship_frame_radii = 2.3;

static inline uint32_t sheet_frames(const struct pf_sheet *sheet) {
    return sheet->columns * sheet->rows;
}

/* Each sends its textures, and returns false if memory ran out. */
bool sky_send(struct pf_canvas *canvas, struct pf_vector arena_size);
bool ship_art_send(struct pf_canvas *canvas);
bool item_art_send(struct pf_canvas *canvas);
bool light_art_send(struct pf_canvas *canvas);

struct sky_picture {
    uint8_t *rgba; /* to be freed */
    uint32_t width;
    uint32_t height;
};

/* The nebula and the stars alone; and the moon that a track has over them. */
bool sky_paint(struct sky_picture *picture, struct pf_vector table_size);
void moon_paint(const struct sky_picture *sky);

/* How far a point lies from the nearest seam of a honeycomb whose cells are 1 wide. */
double hexagon_seam(struct pf_vector point);

/* Where a ship's right engine ends, in shield radii. */
struct pf_vector ship_engine(uint32_t seat);

#endif
