/*
 * Where things are on the screen, for the rules and the picture alike. Screen points run 0..1 of
 * its width and height, y down.
 */
#ifndef CLIMBER_SCREEN_H
#define CLIMBER_SCREEN_H

#include "tuning.h"
#include "wall.h"

struct box {
    double left;
    double top;
    double right;
    double bottom;
};

static inline bool box_holds(struct box box, struct pf_vector point) {
    return point.x >= box.left && point.x < box.right && point.y >= box.top && point.y < box.bottom;
}

/* A part of the wall's plane that fills the screen. */
struct view {
    struct pf_vector center;
    double height;
};

static inline struct pf_vector view_to_wall(struct view view, double aspect,
                                            struct pf_vector point) {
    return pf_advance(view.center, pf_xy((point.x - 0.5) * aspect, 0.5 - point.y), view.height);
}

static inline struct pf_vector view_to_screen(struct view view, double aspect,
                                              struct pf_vector point) {
    const struct pf_vector away = pf_scale(pf_subtract(point, view.center), 1 / view.height);
    return pf_xy(0.5 + away.x / aspect, 0.5 - away.y);
}

/* The walls' pictures lie where raised or hanging hands are not, yet all within reach. */
static inline struct box card_box(uint32_t wall) {
    const double left = 0.175 + 0.165 * wall;
    return (struct box){left, 0.25, left + 0.155, 0.7};
}

/* The editor's. Holds are taken from the first three, and dropped in the bin. */
enum button {
    BUTTON_SMALL,
    BUTTON_MIDDLE,
    BUTTON_LARGE,
    BUTTON_BIN,
    BUTTON_UNDO,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_NEXT_WALL,
    BUTTON_SAVE,
    BUTTON_DONE,
    BUTTONS,
    NO_BUTTON = BUTTONS,
};

/* A column on each side, clear of the edges, where a camera loses a glove. */
static inline struct box button_box(uint32_t button) {
    const uint32_t rows = BUTTONS / 2;
    const double left = button < rows ? 0.04 : 0.84;
    const double top = 0.1 + 0.164 * (button % rows);
    return (struct box){left, top, left + 0.12, top + 0.15};
}

#endif
