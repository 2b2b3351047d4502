/* What every page has: the steps, the title, the text, a note and the buttons. */
#include "painter.h"

#include <stdio.h>

enum { MOST_LINES = 3, MOST_NOTE_LINES = 2 };

static const struct {
    double text_width;
    double title_size;
    double body_size;
    double leading;
    double letter_width; /* on average, of the size: a game cannot measure text */
    double step_pitch;
    double corner;
} LOOK = {
    .text_width = 660,
    .title_size = 36,
    .body_size = 17,
    .leading = 23,
    .letter_width = 0.52,
    .step_pitch = 134,
    .corner = 9,
};

static const uint32_t MOOD_COLOURS[] = {
    [MOOD_PLAIN] = WHITE, [MOOD_BAD] = AMBER, [MOOD_GOOD] = GREEN};

struct paragraph {
    struct line lines[MOST_LINES];
    size_t count;
};

static bool continues_letter(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* In widths of a Latin letter. Those of three bytes and more are mostly twice as wide. */
static size_t text_width(const char *text) {
    size_t width = 0;
    for (; *text; text++) {
        width += continues_letter(*text) ? 0U : 1U + ((unsigned char)*text >= 0xE0);
    }
    return width;
}

/* At the space that is nearest to `ideal`; in a script with no spaces, between any two letters. */
static size_t break_near(const char *text, size_t ideal) {
    const size_t bytes = strlen(text);
    for (size_t away = 0; away < ideal / 2; away++) {
        if (text[ideal - away] == ' ') {
            return ideal - away;
        }
        if (ideal + away < bytes && text[ideal + away] == ' ') {
            return ideal + away;
        }
    }
    while (continues_letter(text[ideal])) {
        ideal++;
    }
    return ideal;
}

/* Into lines of about one length. What is still too long shrinks. */
static struct paragraph wrap(const char *text, size_t most_lines) {
    const size_t line_letters = (size_t)(LOOK.text_width / (LOOK.letter_width * LOOK.body_size));
    const size_t needed = (text_width(text) + line_letters - 1) / line_letters;
    struct paragraph paragraph = {.count = needed < most_lines ? needed : most_lines};
    for (size_t i = 0; i < paragraph.count; i++) {
        const size_t left = paragraph.count - i;
        const size_t bytes = left > 1 ? break_near(text, strlen(text) / left) : strlen(text);
        snprintf(paragraph.lines[i].text, sizeof paragraph.lines[i].text, "%.*s", (int)bytes, text);
        text += bytes + (text[bytes] == ' ');
    }
    return paragraph;
}

static void paint_paragraph(const struct painter *painter, const struct paragraph *paragraph,
                            double top, uint32_t colour) {
    for (size_t i = 0; i < paragraph->count; i++) {
        paint_text(painter, pf_xy(0, top + (double)i * LOOK.leading), paragraph->lines[i].text,
                   (struct type){colour, LOOK.body_size, LOOK.text_width});
    }
}

static void paint_steps(const struct painter *painter, const struct procedure *procedure,
                        const struct page *page) {
    for (uint32_t step = 0; step < procedure->step_count; step++) {
        const double x = (step - (procedure->step_count - 1) / 2.0) * LOOK.step_pitch;
        const double y = page_rows(page)->steps;
        const double half = LOOK.step_pitch / 2 - 8;
        const uint32_t past = step < page->step ? GREEN : FAINT;
        const bool is_now = step == page->step;
        paint_line(painter, pf_xy(x - half, y + 10), pf_xy(x + half, y + 10),
                   (struct pen){is_now ? CYAN : past, 3});
        paint_text(painter, pf_xy(x, y - 3), painter->texts[procedure->steps[step]],
                   (struct type){is_now ? WHITE : GRAY, 12, 2 * half});
    }
}

static void paint_note(const struct painter *painter, const struct page *page) {
    const struct paragraph note = wrap(painter_phrase(painter, page->note).text, MOST_NOTE_LINES);
    if (note.count == 0) {
        return;
    }
    const bool is_plain = page->note_mood == MOOD_PLAIN;
    const uint32_t colour = is_plain ? PALE : MOOD_COLOURS[page->note_mood];
    const double middle = page_rows(page)->note;
    const double height = (double)note.count * LOOK.leading + 16;
    const struct pf_rect rect = {(float)(-LOOK.text_width / 2 - 12), (float)(middle - height / 2),
                                 (float)(LOOK.text_width + 24), (float)height};
    paint_box(painter, rect, LOOK.corner, (struct pen){PANEL});
    paint_box(painter, rect, LOOK.corner, (struct pen){is_plain ? FAINT : colour, 1.5});
    paint_paragraph(painter, &note, middle - (double)(note.count - 1) * LOOK.leading / 2, colour);
}

static void paint_buttons(const struct painter *painter, const struct page *page, uint32_t focus) {
    for (uint32_t button = 0; button < page_button_count(page); button++) {
        const struct pf_rect rect = page_button_place(page, button);
        const bool has_focus = button == focus;
        paint_box(painter, rect, LOOK.corner, (struct pen){has_focus ? CYAN : PANEL});
        paint_box(painter, rect, LOOK.corner, (struct pen){has_focus ? CYAN : FAINT, 1.5});
        paint_text(painter, sheet_place(rect, pf_xy(0.5, 0.5)),
                   painter->texts[page->buttons[button].label],
                   (struct type){has_focus ? BLACK : PALE, 18, rect.width - 20});
    }
}

static void paint_bare(const struct painter *painter, const struct page *page) {
    const struct pf_rect rect = {-170, -30, 340, 60};
    paint_box(painter, rect, LOOK.corner, (struct pen){PANEL});
    paint_text(painter, pf_xy(0, 0), painter_phrase(painter, page->title).text,
               (struct type){GRAY, 26, rect.width - 30});
}

static void paint_texts(const struct painter *painter, const struct page *page) {
    const struct rows *rows = page_rows(page);
    const struct paragraph body = wrap(painter->texts[page->body], MOST_LINES);
    paint_text(painter, pf_xy(0, rows->title), painter_phrase(painter, page->title).text,
               (struct type){MOOD_COLOURS[page->mood], LOOK.title_size, LOOK.text_width});
    paint_paragraph(painter, &body, rows->body, PALE);
    paint_text(painter, pf_xy(0, rows->hint), painter->texts[TEXT_CONTROLS],
               (struct type){GRAY, 12, LOOK.text_width});
}

void paint_guide(const struct painter *painter, const struct guide *guide) {
    const struct procedure *procedure = guide_procedure(guide);
    const struct page page = guide_page(guide);
    pf_canvas_begin(painter->canvas, &(struct pf_scene){.background = pf_color_hex(BLACK)});
    pf_canvas_view(painter->canvas, &(struct pf_view){{0, 0, 1, 1}, painter->table});
    if (procedure) {
        procedure->paint(guide, painter);
    }
    if (page.layout == LAYOUT_BARE) {
        paint_bare(painter, &page);
    } else {
        if (procedure) {
            paint_steps(painter, procedure, &page);
        }
        paint_texts(painter, &page);
    }
    paint_buttons(painter, &page, guide->state.focus);
    paint_note(painter, &page);
}
