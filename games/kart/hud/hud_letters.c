/* Fat, round capitals and digits. They are painted once, so that each costs one small sprite. */
#include "hud_parts.h"

#include <string.h>

/*
 * A glyph is strokes with spaces between them. A stroke is pairs of digits: a column, then a row
 * from 0 at the top to 8. A pair after a ~ is not passed through, but bends the way to the next.
 */
static const struct {
    char character;
    const char *strokes;
} glyphs[] = {
    {'A', "083068 1656"},
    {'B', "080030~5052~5434~6466~683808 0434"},
    {'C', "61~5040~0004~0848~5867"},
    {'D', "080020~6064~682808"},
    {'E', "50000858 0444"},
    {'F', "500008 0444"},
    {'G', "61~5040~0004~0838~686545"},
    {'H', "0008 6068 0464"},
    {'I', "0008"},
    {'J', "5055~5828~0806"},
    {'K', "0008 5005 2468"},
    {'L', "000858"},
    {'M', "0800458088"},
    {'N', "08006860"},
    {'O', "30~6064~6838~0804~0030"},
    {'P', "080030~6062~653505"},
    {'Q', "30~6064~6838~0804~0030 4668"},
    {'R', "080030~6062~653505 3568"},
    {'S', "51~4030~0002~0334~5556~5828~1807"},
    {'T', "0060 3038"},
    {'U', "0005~0838~686560"},
    {'V', "003860"},
    {'W', "0028426880"},
    {'X', "0068 6008"},
    {'Y', "003460 3438"},
    {'Z', "00600868"},
    {'0', "30~6064~6838~0804~0030"},
    {'1', "124048"},
    {'2', "01~1030~6062~64350868"},
    {'3', "01~1030~6062~6434~6466~6838~1807"},
    {'4', "58500666"},
    {'5', "501003~2333~6366~6838~1807"},
    {'6', "5040~0005~0838~6866~6333~1305"},
    {'7', "006028"},
    {'8', "34~0402~0030~6062~6434~0406~0838~6866~6434"},
    {'9', "1828~6863~6030~0002~0535~5563"},
    {':', "0202 0707"},
    {'.', "0808"},
    {'!', "0004 0808"},
    {'?', "01~1030~5052~5324 2828"},
    {'/', "0840"},
    {'-', "0434"},
    {'+', "0444 2226"},
    {'\'', "0002"},
    {'%', "0860 0101 6767"},
    {' ', ""},
};

/* In columns, as are the lengths below. */
enum { GLYPH_ROWS = 8, DIGIT_COLUMNS = 6, CELL_COLUMNS = 14, CURVE_PIECES = 7, CELL_PIXELS = 168 };

static const struct pf_sheet sheet = {ASSET_LETTERS, 8, 6};
static const float fill_radius = 1.08F;
static const float outline_radius = 1.85F;
static const float shadow_drop = 0.65F;
static const double letter_gap = 2.9;
static const double capital_rows = GLYPH_ROWS + 2 * 1.08;
/* A font's capitals are about this much of its em. */
static const double capital_share = 0.73;

/* Digits are all as wide, so that a running time stands still. */
static int columns_of(size_t glyph) {
    if (glyphs[glyph].character >= '0' && glyphs[glyph].character <= '9') {
        return DIGIT_COLUMNS;
    }
    int columns = glyphs[glyph].strokes[0] ? 0 : 1;
    for (const char *next = glyphs[glyph].strokes; *next; next += 2) {
        next += strspn(next, " ~");
        columns = *next - '0' > columns ? *next - '0' : columns;
    }
    return columns;
}

static void paint_piece(struct pf_cell *cell, struct pf_paint paint, struct pf_vector from,
                        struct pf_vector to) {
    const struct pf_point ends[] = {
        {(float)(2 * from.x / CELL_COLUMNS), (float)(2 * from.y / CELL_COLUMNS)},
        {(float)(2 * to.x / CELL_COLUMNS), (float)(2 * to.y / CELL_COLUMNS)},
    };
    pf_paint_shape(cell, paint, ends, 2);
}

static void paint_curve(struct pf_cell *cell, struct pf_paint paint, struct pf_vector from,
                        struct pf_vector bend, struct pf_vector to) {
    struct pf_vector last = from;
    for (int piece = 1; piece <= CURVE_PIECES; piece++) {
        const double along = (double)piece / CURVE_PIECES;
        const struct pf_vector next =
            pf_between(pf_between(from, bend, along), pf_between(bend, to, along), along);
        paint_piece(cell, paint, last, next);
        last = next;
    }
}

static struct pf_vector take_point(const char **next, struct pf_vector origin) {
    const struct pf_vector point = {(*next)[0] - '0', (*next)[1] - '0'};
    *next += 2;
    return pf_add(origin, point);
}

static void paint_strokes(struct pf_cell *cell, struct pf_paint paint, size_t glyph, float drop) {
    const struct pf_vector origin = {-columns_of(glyph) / 2.0, (double)drop - GLYPH_ROWS / 2.0};
    for (const char *next = glyphs[glyph].strokes; *next; next += strspn(next, " ")) {
        struct pf_vector from = take_point(&next, origin);
        while (*next && *next != ' ') {
            const bool bends = *next == '~';
            next += bends;
            const struct pf_vector point = take_point(&next, origin);
            const struct pf_vector to = bends ? take_point(&next, origin) : point;
            if (bends) {
                paint_curve(cell, paint, from, point, to);
            } else {
                paint_piece(cell, paint, from, to);
            }
            from = to;
        }
    }
}

/* A tint colours the white, and leaves the outline dark. */
static void paint_glyph(struct pf_cell *cell, uint32_t glyph) {
    const struct pf_paint outline = {.color = pf_color_hex(INK),
                                     .grow = 2 * outline_radius / CELL_COLUMNS};
    const struct pf_paint fill = {
        .color = pf_color_hex(WHITE),
        .grow = 2 * fill_radius / CELL_COLUMNS,
        .near = {0, -0.1F},
        .far = {0, 0.8F},
        .far_color = pf_color_hex(0xf0d8d0),
    };
    if (glyph < PF_COUNT(glyphs)) {
        paint_strokes(cell, outline, glyph, shadow_drop);
        paint_strokes(cell, outline, glyph, 0);
        paint_strokes(cell, fill, glyph, 0);
    }
}

bool letters_send(struct pf_canvas *canvas) {
    return pf_paint_sheet(canvas, &sheet, CELL_PIXELS, paint_glyph);
}

/* Past the last, if there is none. */
static size_t glyph_of(char character) {
    size_t glyph = 0;
    while (glyph < PF_COUNT(glyphs) && glyphs[glyph].character != character) {
        glyph++;
    }
    return glyph;
}

/* With a gap after each glyph. Negative if one is missing. */
static double text_columns(const char *text) {
    double columns = 0;
    for (const char *next = text; *next; next++) {
        const size_t glyph = glyph_of(*next);
        if (glyph == PF_COUNT(glyphs)) {
            return -1;
        }
        columns += columns_of(glyph) + letter_gap;
    }
    return columns;
}

/* The cell's empty sides are left out. The pose's size is a column's. */
static void draw_glyph(const struct pf_brush *brush, size_t glyph, struct pf_placing pose,
                       struct pf_color color) {
    const float columns = (float)columns_of(glyph) + 2 * outline_radius + 0.6F;
    const float share = columns / CELL_COLUMNS;
    const size_t row = glyph / sheet.columns;
    const float left = (float)(glyph % sheet.columns) + (1 - share) / 2;
    const struct pf_shape sprite = {
        .kind = PF_SHAPE_SPRITE,
        .color = color,
        .position = {(float)pose.position.x, (float)pose.position.y},
        .angle = (float)pose.angle,
        .width = columns * (float)pose.size,
        .height = CELL_COLUMNS * (float)pose.size,
        .texture = sheet.texture,
        .region = {left / (float)sheet.columns, (float)row / (float)sheet.rows,
                   share / (float)sheet.columns, 1 / (float)sheet.rows},
    };
    pf_draw_shape(brush, &sprite);
}

static void draw_in_font(const struct pf_brush *brush, struct pf_label label, const char *text) {
    enum { COPIES = 8 };
    label.height /= capital_share;
    const double width = plain_width(label, text);
    const double em = pf_min(label.height, width / pf_guess_text_ems(text));
    for (int copy = 0; copy < COPIES; copy++) {
        struct pf_label outline = label;
        outline.position = pf_add(label.position, pf_polar(PF_TURN * copy / COPIES, em / 14));
        outline.color = pf_color_hex(INK);
        draw_plain(brush, outline, text);
    }
    draw_plain(brush, label, text);
}

static void draw_line(const struct pf_brush *brush, struct pf_label label, const char *text,
                      double cycle, double swell) {
    const double columns = text_columns(text);
    if (columns < 0) {
        draw_in_font(brush, label, text);
        return;
    }
    double column = label.height / capital_rows;
    if (label.most_width > 0 && columns * column > label.most_width) {
        column = label.most_width / columns;
    }
    double left = label.position.x - columns * column * (label.align + 1) / 2;
    for (const char *next = text; *next; next++) {
        const size_t glyph = glyph_of(*next);
        const double width = (columns_of(glyph) + letter_gap) * column;
        const struct pf_vector wave =
            pf_polar(0.7 * (double)(next - text) - PF_TURN * cycle, swell);
        const struct pf_vector middle = {left + width / 2, label.position.y + wave.y * column};
        if (*next != ' ') {
            draw_glyph(brush, glyph, (struct pf_placing){middle, 0.08 * wave.x, column},
                       label.color);
        }
        left += width;
    }
}

void draw_letters(const struct pf_brush *brush, struct pf_label label, const char *text) {
    draw_line(brush, label, text, 0, 0);
}

void draw_waving_letters(const struct pf_brush *brush, struct pf_label label, const char *text,
                         double cycle) {
    draw_line(brush, label, text, cycle, 0.7);
}
