#include "page.h"

static const struct pf_vector SHEET = {1000, 562.5};
static const struct {
    float width;
    float height;
    float gap;
} BUTTON = {.width = 176, .height = 42, .gap = 16};

static const struct rows ROWS[] = {
    [LAYOUT_CENTERD] =
        {.steps = -184, .title = -138, .body = -97, .note = 84, .buttons = 152, .hint = 195},
    [LAYOUT_WIDE] =
        {.steps = -258, .title = -219, .body = -184, .note = 20, .buttons = 225, .hint = 264},
    [LAYOUT_PICTURES] =
        {.steps = -258, .title = -219, .body = -184, .note = 175, .buttons = 225, .hint = 264},
    [LAYOUT_BARE] = {.note = 84, .buttons = 152},
};

const struct rows *page_rows(const struct page *page) {
    return &ROWS[page->layout];
}

uint32_t page_button_count(const struct page *page) {
    uint32_t count = 0;
    while (count < MOST_BUTTONS && page->buttons[count].label != TEXT_NONE) {
        count++;
    }
    return count;
}

struct pf_rect page_button_place(const struct page *page, uint32_t button) {
    const float from_middle = (float)(page_button_count(page) - 1) / 2 - (float)button;
    return (struct pf_rect){from_middle * (BUTTON.width + BUTTON.gap) - BUTTON.width / 2,
                            page_rows(page)->buttons - BUTTON.height / 2, BUTTON.width,
                            BUTTON.height};
}

int32_t page_button_at(const struct page *page, struct pf_vector place) {
    for (uint32_t button = 0; button < page_button_count(page); button++) {
        const struct pf_rect rect = page_button_place(page, button);
        if (place.x >= rect.x && place.x <= rect.x + rect.width && place.y >= rect.y &&
            place.y <= rect.y + rect.height) {
            return (int32_t)button;
        }
    }
    return NO_BUTTON;
}

double sheet_unit_mm(struct pf_vector table_mm) {
    return pf_min(table_mm.x / SHEET.x, table_mm.y / SHEET.y);
}

struct pf_rect sheet_table(struct pf_vector table_mm) {
    const struct pf_vector size = pf_scale(table_mm, 1 / sheet_unit_mm(table_mm));
    return (struct pf_rect){(float)-size.x / 2, (float)-size.y / 2, (float)size.x, (float)size.y};
}

struct pf_vector sheet_place(struct pf_rect rect, struct pf_vector position) {
    return pf_xy(rect.x + position.x * rect.width, rect.y + position.y * rect.height);
}
