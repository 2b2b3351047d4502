/*
 * What one screen says and offers, and where. Places are in the units of a sheet: 1000 by 562.5
 * about the table's centre, as large as fits on it.
 */
#ifndef CALIBRATE_PAGE_H
#define CALIBRATE_PAGE_H

#include "texts.h"

#include <playfield/kit/vector.h>
#include <playfield/scene.h>

enum { MOST_BUTTONS = 3, NO_BUTTON = -1 };

/* A procedure numbers its own from FIRST_OWN_ACTION. */
enum { ACTION_NONE, ACTION_QUIT, FIRST_OWN_ACTION };

enum page_layout {
    LAYOUT_CENTERD,  /* leaves the table's edges and its very middle free, for marks */
    LAYOUT_WIDE,     /* leaves a large middle free, for pictures */
    LAYOUT_PICTURES, /* the same, with the note below them */
    LAYOUT_BARE,     /* the title alone, small */
};

enum mood { MOOD_PLAIN, MOOD_BAD, MOOD_GOOD };

struct button {
    enum text label;
    uint32_t action;
};

struct phrase {
    enum text text;
    double number; /* for its {n} */
    int decimals;
};

struct page {
    enum page_layout layout;
    uint32_t step; /* of the procedure's, from 0 */
    struct phrase title;
    enum mood mood;
    enum text body;
    struct phrase note;
    enum mood note_mood;
    /* From the right, and the first has the focus at first. Those with no label are left out. */
    struct button buttons[MOST_BUTTONS];
    uint32_t back_action;
};

/* Where the lines of a layout lie. */
struct rows {
    float steps;
    float title;
    float body;
    float note;
    float buttons;
    float hint;
};

const struct rows *page_rows(const struct page *page);
uint32_t page_button_count(const struct page *page);
struct pf_rect page_button_place(const struct page *page, uint32_t button);

/* The button at a place on the sheet, or NO_BUTTON. */
int32_t page_button_at(const struct page *page, struct pf_vector place);

/* The millimetres of one unit of the sheet, and the whole table in such units. */
double sheet_unit_mm(struct pf_vector table_mm);
struct pf_rect sheet_table(struct pf_vector table_mm);

/* From 0..1 of a rectangle. */
struct pf_vector sheet_place(struct pf_rect rect, struct pf_vector position);

#endif
