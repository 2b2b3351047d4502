#include "draw.h"

#include <string.h>

enum { RULER_MM = 100, SHORT_RULER_MM = 10, MAJOR_TICK_MM = 10, MINOR_TICK_MM = 5 };

struct lettering {
    double size_mm;
    double gray;
    cairo_font_weight_t weight;
    double anchor; /* 0 at the text's left end, 1 at its right */
};

static const struct lettering title_lettering = {7, 0, CAIRO_FONT_WEIGHT_BOLD, 0.5};
static const struct lettering caption_lettering = {4.2, 0, CAIRO_FONT_WEIGHT_BOLD, 0.5};
static const struct lettering label_lettering = {2.6, 0.35, CAIRO_FONT_WEIGHT_NORMAL, 0.5};
static const struct lettering footer_lettering = {2.6, 0.2, CAIRO_FONT_WEIGHT_NORMAL, 1};
static const struct lettering ruler_lettering = {2, 0.2, CAIRO_FONT_WEIGHT_NORMAL, 0.5};

static const double line_mm = 0.12;
static const double cut_gray = 0.7;
static const double dash_mm = 1.5;
static const double footer_inset_mm = 10;
static const double footer_base_mm = 7; /* from the bottom of the page */

static void set_gray(cairo_t *cairo, double gray) {
    cairo_set_source_rgb(cairo, gray, gray, gray);
}

/* `at` is on the baseline. The text shrinks to fit in `room_mm`. */
static void draw_text(cairo_t *cairo, const char *text, const struct lettering *lettering,
                      struct pf_vector at, double room_mm) {
    struct pf_phrase shown;
    snprintf(shown.text, sizeof shown.text, "%s", text);
    pf_text_make_printable(shown.text);
    cairo_select_font_face(cairo, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, lettering->weight);
    cairo_set_font_size(cairo, lettering->size_mm);
    cairo_text_extents_t extents;
    cairo_text_extents(cairo, shown.text, &extents);
    const double scale = extents.x_advance > room_mm ? room_mm / extents.x_advance : 1;
    cairo_set_font_size(cairo, lettering->size_mm * scale);
    set_gray(cairo, lettering->gray);
    cairo_move_to(cairo, at.x - lettering->anchor * extents.x_advance * scale, at.y);
    cairo_show_text(cairo, shown.text);
    cairo_new_path(cairo);
}

/* The white cells are one shape, so that no viewer shows seams between them. */
static void draw_code(cairo_t *cairo, const struct pf_family *family, uint32_t id) {
    const uint64_t black = pf_family_cells(family, id);
    cairo_scale(cairo, 1.0 / family->side, 1.0 / family->side);
    for (uint32_t cell = 0; cell < family->side * family->side; cell++) {
        const uint32_t row = cell / family->side;
        if (!(black >> cell & 1)) {
            cairo_rectangle(cairo, cell % family->side, row, 1, 1);
        }
    }
    set_gray(cairo, 1);
    cairo_fill(cairo);
}

static void draw_pattern(cairo_t *cairo, const struct pattern *pattern) {
    const size_t side = pattern->side;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)side, (int)side);
    unsigned char *pixels = cairo_image_surface_get_data(image);
    const size_t stride = (size_t)cairo_image_surface_get_stride(image);
    for (size_t cell = 0; pixels && cell < side * side; cell++) {
        uint32_t pixel = 0;
        for (size_t plane = 0; plane < PLANES; plane++) {
            pixel |= (uint32_t)pattern->levels[plane * side * side + cell] << (8 * plane);
        }
        memcpy(pixels + cell / side * stride + cell % side * sizeof pixel, &pixel, sizeof pixel);
    }
    cairo_surface_mark_dirty(image);
    cairo_rectangle(cairo, 0, 0, 1, 1);
    cairo_scale(cairo, 1.0 / (double)side, 1.0 / (double)side);
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cairo),
                             side == MOST_PATTERN_SIDE ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_fill(cairo);
    cairo_surface_destroy(image);
}

static double ratio_of(const struct request *request, const struct print *print) {
    return print->pattern.levels ? request->ratio
                                 : pf_family_ratio(request->family, request->ratio);
}

static void draw_marker(cairo_t *cairo, const struct request *request, const struct print *print) {
    const double width = print->width_mm;
    const double inside = width * ratio_of(request, print);
    cairo_save(cairo);
    cairo_translate(cairo, print->center.x, print->center.y);
    cairo_rotate(cairo, print->angle);
    cairo_rectangle(cairo, -width / 2, -width / 2, width, width);
    set_gray(cairo, 0);
    cairo_fill(cairo);
    cairo_translate(cairo, -inside / 2, -inside / 2);
    cairo_scale(cairo, inside, inside);
    if (print->pattern.levels) {
        draw_pattern(cairo, &print->pattern);
    } else {
        draw_code(cairo, request->family, print->id);
    }
    cairo_restore(cairo);
}

/* The words stay out of the white round the marker. */
static void draw_card(cairo_t *cairo, const struct sheet *sheet, const struct print *print) {
    const struct pf_vector card = sheet->card_mm;
    const struct pf_vector corner = pf_subtract(print->center, pf_xy(card.x / 2, card.x / 2));
    const double room_mm = 0.9 * card.x;
    const bool has_caption = print->caption.text[0] != '\0';
    draw_text(cairo, has_caption ? print->caption.text : print->label.text, &caption_lettering,
              pf_xy(print->center.x, corner.y + card.x + 0.35 * page_rules.caption_mm), room_mm);
    struct pf_phrase facts;
    snprintf(facts.text, sizeof facts.text, "%s%s%s · %g mm", has_caption ? print->label.text : "",
             has_caption ? " · " : "",
             print->pattern.levels ? "pattern" : sheet->request->family->name, print->width_mm);
    draw_text(cairo, facts.text, &label_lettering,
              pf_xy(print->center.x, corner.y + card.x + 0.75 * page_rules.caption_mm), room_mm);
}

/* Neighbours share a line, so each side is drawn the same way round for its dashes to agree. */
static void draw_cut_lines(cairo_t *cairo, struct pf_vector card, struct pf_vector center) {
    const struct pf_vector corner = pf_subtract(center, pf_xy(card.x / 2, card.x / 2));
    for (int side = 0; side < 2; side++) {
        cairo_move_to(cairo, corner.x, corner.y + side * card.y);
        cairo_rel_line_to(cairo, card.x, 0);
        cairo_move_to(cairo, corner.x + side * card.x, corner.y);
        cairo_rel_line_to(cairo, 0, card.y);
    }
    set_gray(cairo, cut_gray);
    cairo_set_dash(cairo, &dash_mm, 1, 0);
    cairo_stroke(cairo);
    cairo_set_dash(cairo, NULL, 0, 0);
}

static void draw_ruler(cairo_t *cairo, struct pf_vector start, int length_mm) {
    cairo_move_to(cairo, start.x, start.y);
    cairo_rel_line_to(cairo, length_mm, 0);
    for (int tick = 0; tick <= length_mm; tick++) {
        const double minor_mm = tick % MINOR_TICK_MM == 0 ? 2 : 1.2;
        cairo_move_to(cairo, start.x + tick, start.y);
        cairo_rel_line_to(cairo, 0, tick % MAJOR_TICK_MM == 0 ? -3 : -minor_mm);
    }
    set_gray(cairo, 0);
    cairo_stroke(cairo);
    for (int tick = 0; tick <= length_mm; tick += MAJOR_TICK_MM) {
        char number[16];
        snprintf(number, sizeof number, "%d", tick);
        draw_text(cairo, number, &ruler_lettering, pf_xy(start.x + tick, start.y - 3.7),
                  MAJOR_TICK_MM);
    }
}

/* What a profile must say to find these markers. */
static struct pf_phrase settings_of(const struct sheet *sheet, uint32_t page) {
    const struct request *request = sheet->request;
    bool has_codes = false;
    bool has_ratio = false;
    for (const struct print *print = sheet->prints; print < sheet->prints + sheet->count; print++) {
        has_codes |= !print->pattern.levels;
        has_ratio |= print->pattern.levels || request->family->word;
    }
    char parts[4][64] = {{0}};
    if (request->board) {
        snprintf(parts[0], sizeof parts[0], "board %s", sheet->board_name);
    } else {
        snprintf(parts[0], sizeof parts[0], "width %g", request->width_mm);
    }
    if (has_codes) {
        snprintf(parts[1], sizeof parts[1], " · family %s", request->family->name);
    }
    if (has_ratio) {
        snprintf(parts[2], sizeof parts[2], " · ratio %g", request->ratio);
    }
    if (sheet->page_count > 1) {
        snprintf(parts[3], sizeof parts[3], " · page %u of %u", page + 1, sheet->page_count);
    }
    struct pf_phrase settings;
    snprintf(settings.text, sizeof settings.text, "%s%s%s%s", parts[0], parts[1], parts[2],
             parts[3]);
    return settings;
}

static void draw_footer(cairo_t *cairo, const struct sheet *sheet, uint32_t page) {
    const struct pf_vector size = sheet->page_mm;
    const int length_mm = size.x >= 2 * RULER_MM ? RULER_MM : SHORT_RULER_MM;
    const struct pf_vector end = {size.x - footer_inset_mm, size.y - footer_base_mm};
    const double room_mm = end.x - footer_inset_mm - length_mm - page_rules.margin_mm;
    draw_ruler(cairo, pf_xy(footer_inset_mm, end.y), length_mm);
    char advice[80];
    snprintf(advice, sizeof advice, "Print at 100%%: the ruler must measure %d mm (%.2f in).",
             length_mm, length_mm / 25.4);
    draw_text(cairo, settings_of(sheet, page).text, &footer_lettering, pf_xy(end.x, end.y - 3.7),
              room_mm);
    draw_text(cairo, advice, &footer_lettering, end, room_mm);
}

void draw_page(cairo_t *cairo, const struct sheet *sheet, uint32_t page) {
    cairo_font_options_t *unhinted = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(unhinted, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(unhinted, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cairo, unhinted);
    cairo_font_options_destroy(unhinted);
    cairo_set_line_width(cairo, line_mm);
    for (const struct print *print = sheet->prints; print < sheet->prints + sheet->count; print++) {
        if (print->page != page) {
            continue;
        }
        draw_marker(cairo, sheet->request, print);
        if (!sheet->is_bare && !sheet->is_rigid) {
            draw_card(cairo, sheet, print);
            draw_cut_lines(cairo, sheet->card_mm, print->center);
        }
    }
    if (sheet->is_bare) {
        return;
    }
    if (sheet->request->title) {
        draw_text(cairo, sheet->request->title, &title_lettering,
                  pf_xy(sheet->page_mm.x / 2, page_rules.margin_mm + 0.8 * page_rules.title_mm),
                  sheet->page_mm.x - 2 * footer_inset_mm);
    }
    draw_footer(cairo, sheet, page);
}
