#include "sheet.h"

static const double rounding_mm = 1e-6;

static double top_mm(const struct sheet *sheet) {
    return page_rules.margin_mm + (sheet->request->title ? page_rules.title_mm : 0);
}

/* What the margins, the title and the footer take of a page. */
static struct pf_vector trim_mm(const struct sheet *sheet) {
    return sheet->is_bare ? pf_xy(0, 0)
                          : pf_xy(2 * page_rules.margin_mm, top_mm(sheet) + page_rules.footer_mm);
}

/* How many things of that size fit across and down a page. */
static struct pf_vector capacity(const struct sheet *sheet, struct pf_vector page,
                                 struct pf_vector size) {
    const struct pf_vector room = pf_subtract(page, trim_mm(sheet));
    return pf_xy(floor((room.x + rounding_mm) / size.x), floor((room.y + rounding_mm) / size.y));
}

static double pages_needed(const struct sheet *sheet, struct pf_vector page, struct pf_vector size,
                           uint32_t count) {
    const struct pf_vector fits = capacity(sheet, page, size);
    return fits.x * fits.y > 0 ? ceil(count / (fits.x * fits.y)) : INFINITY;
}

/* The paper is turned if that saves pages. */
static bool choose_page(struct sheet *sheet, struct pf_vector size, uint32_t count) {
    if (sheet->is_bare) {
        const double columns = ceil(sqrt(count));
        sheet->page_mm = pf_xy(columns * size.x, ceil(count / columns) * size.y);
        sheet->page_count = 1;
        return true;
    }
    const struct pf_vector paper = sheet->request->paper_mm;
    const struct pf_vector turned = {paper.y, paper.x};
    const double upright_pages = pages_needed(sheet, paper, size, count);
    const double pages = pf_min(upright_pages, pages_needed(sheet, turned, size, count));
    if (isinf(pages)) {
        const struct pf_vector needed = pf_add(size, trim_mm(sheet));
        complain("the %s does not fit on paper of %gx%g mm. Make it smaller, or give --paper "
                 "%.0fx%.0f or more",
                 sheet->is_rigid ? "board" : "marker", paper.x, paper.y, ceil(needed.x),
                 ceil(needed.y));
        return false;
    }
    sheet->page_mm = pages < upright_pages ? turned : paper;
    sheet->page_count = (uint32_t)pages;
    return true;
}

/* The top left corner of something that is centred in a page's room. */
static struct pf_vector centered(const struct sheet *sheet, struct pf_vector size) {
    const struct pf_vector spare = pf_subtract(pf_subtract(sheet->page_mm, trim_mm(sheet)), size);
    const struct pf_vector corner = {page_rules.margin_mm, top_mm(sheet)};
    return pf_add(pf_scale(spare, 0.5), sheet->is_bare ? pf_xy(0, 0) : corner);
}

static bool lay_out_board(struct sheet *sheet) {
    struct pf_vector low = {INFINITY, INFINITY};
    struct pf_vector high = {-INFINITY, -INFINITY};
    for (const struct print *print = sheet->prints; print < sheet->prints + sheet->count; print++) {
        const double reach = print->width_mm * (page_rules.quiet + fabs(cos(print->angle)) / 2 +
                                                fabs(sin(print->angle)) / 2);
        low = pf_xy(pf_min(low.x, print->center.x - reach), pf_min(low.y, print->center.y - reach));
        high =
            pf_xy(pf_max(high.x, print->center.x + reach), pf_max(high.y, print->center.y + reach));
    }
    const struct pf_vector size = pf_subtract(high, low);
    if (!choose_page(sheet, size, 1)) {
        return false;
    }
    const struct pf_vector shift = pf_subtract(centered(sheet, size), low);
    for (uint32_t index = 0; index < sheet->count; index++) {
        sheet->prints[index].center = pf_add(sheet->prints[index].center, shift);
    }
    return true;
}

static bool lay_out_cards(struct sheet *sheet) {
    double side = 0;
    for (uint32_t index = 0; index < sheet->count; index++) {
        side = pf_max(side, sheet->prints[index].width_mm * (1 + 2 * page_rules.quiet));
    }
    const struct pf_vector card = {side, side + (sheet->is_bare ? 0 : page_rules.caption_mm)};
    sheet->card_mm = card;
    if (!choose_page(sheet, card, sheet->count)) {
        return false;
    }
    const struct pf_vector fits = capacity(sheet, sheet->page_mm, card);
    const uint32_t columns = (uint32_t)pf_min(fits.x, sheet->count);
    const uint32_t rows = (uint32_t)pf_min(fits.y, ceil(sheet->count / (double)columns));
    const struct pf_vector corner = centered(sheet, pf_xy(columns * card.x, rows * card.y));
    for (uint32_t index = 0; index < sheet->count; index++) {
        struct print *print = &sheet->prints[index];
        const uint32_t row = index / columns % rows;
        print->page = index / columns / rows;
        print->angle = 0;
        print->center = pf_xy(corner.x + (index % columns) * card.x + side / 2,
                              corner.y + row * card.y + side / 2);
    }
    return true;
}

bool sheet_lay_out(struct sheet *sheet) {
    sheet->is_bare = sheet->request->paper_mm.x == 0;
    return sheet->is_rigid ? lay_out_board(sheet) : lay_out_cards(sheet);
}
