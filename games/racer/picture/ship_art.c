/* The four ships of the arena. */
#include "hull.h"

enum { SHIP_PIXELS = 96, PORTRAIT_PIXELS = 192 };

static const struct hull ships[PF_SEATS] = {
    /* A dart. */
    {{-0.7, 0.24},
     {{ENAMEL, {{38, 10}, {-52, 74}, {-72, 72}, {-48, 16}}},
      {STRIPE, {{-6, 34}, {-54, 67}, {-62, 66}, {-18, 32}}},
      {IRON, {{-14, 14}, {-28, 34}, {-72, 33}, {-72, 14}}},
      {SILVER, {{102, 0}, {34, 18}, {-46, 19}, {-62, 0}}},
      {ENAMEL, {{-18, 0}, {-44, 9}, {-76, 0}}},
      {GLASS, {{58, 0}, {26, 11}, {2, 10}, {-10, 0}}}}},
    /* A fork with two prongs. */
    {{-0.7, 0.4},
     {{IRON, {{-20, 24}, {-20, 56}, {-74, 53}, {-74, 27}}},
      {ENAMEL, {{94, 24}, {58, 54}, {-8, 74}, {-48, 64}, {-34, 18}, {24, 22}}},
      {STRIPE, {{84, 26}, {60, 38}, {18, 36}, {22, 25}}},
      {IRON, {{14, 50}, {-10, 63}, {-36, 57}, {-30, 44}}},
      {SILVER, {{36, 0}, {22, 22}, {-40, 31}, {-68, 15}, {-68, 0}}},
      {GLASS, {{18, 0}, {8, 14}, {-22, 17}, {-34, 0}}}}},
    /* A ray, with swept wings and a sting. */
    {{-0.4, 0.27},
     {{IRON, {{4, 16}, {4, 38}, {-44, 35}, {-44, 19}}},
      {ENAMEL, {{-20, 0}, {-20, 10}, {-72, 4}, {-82, 13}, {-102, 0}}},
      {ENAMEL,
       {{76, 0}, {68, 26}, {44, 56}, {6, 80}, {-46, 88}, {-18, 60}, {-12, 34}, {-30, 8}, {-30, 0}}},
      {STRIPE, {{56, 30}, {38, 53}, {4, 73}, {-22, 78}, {4, 63}, {32, 46}}},
      {SILVER, {{84, 0}, {66, 15}, {30, 23}, {-10, 16}, {-50, 0}}},
      {GLASS, {{62, 0}, {50, 11}, {24, 13}, {6, 0}}}}},
    /* A trident. */
    {{-0.66, 0.56},
     {{IRON, {{2, 10}, {-12, 54}, {-44, 54}, {-50, 10}}},
      {ENAMEL, {{72, 60}, {16, 72}, {-52, 72}, {-68, 62}, {-68, 48}, {-40, 40}, {6, 44}}},
      {IRON, {{4, 57}, {-12, 63}, {-48, 62}, {-48, 52}, {-12, 51}}},
      {ENAMEL, {{-36, 0}, {-40, 22}, {-86, 28}, {-72, 0}}},
      {SILVER, {{102, 0}, {52, 18}, {22, 13}, {-12, 23}, {-56, 15}, {-64, 0}}},
      {GLASS, {{26, 0}, {-4, 13}, {-30, 11}, {-42, 0}}}}},
};

struct pf_vector ship_engine(uint32_t seat) {
    return ships[seat].engine;
}

static void paint_ship(struct pf_cell *cell, uint32_t seat) {
    hull_paint(cell, &ships[seat], seat);
}

bool ship_art_send(struct pf_canvas *canvas) {
    return pf_paint_sheet(canvas, &sheets.ships, SHIP_PIXELS, paint_ship) &&
           pf_paint_sheet(canvas, &sheets.portraits, PORTRAIT_PIXELS, paint_ship);
}
