#include "layout.h"

static const struct {
    double short_side;
    double margin;
    double above; /* the cards, for the title */
    double below; /* for the description and the hint */
    double gap;   /* between cards of size 1 */
    double most_size;
    double crowded_size; /* of cards, under which the texts make room */
    double crowded_text_size;
} room = {562.5, 22, 112, 106, 34, 1.15, 0.7, 0.72};

static double size_with(uint32_t count, uint32_t columns, struct pf_vector area) {
    const uint32_t rows = (count + columns - 1) / columns;
    const double across = area.x / (columns * (CARD_WIDTH + room.gap));
    const double down = area.y / (rows * (CARD_HEIGHT + room.gap));
    return pf_min(pf_min(across, down), room.most_size);
}

/* Of the grids that make the cards largest, the narrowest, whose rows are the most even. */
static uint32_t best_columns(uint32_t count, struct pf_vector area) {
    uint32_t best = 1;
    for (uint32_t columns = 2; columns <= count; columns++) {
        if (size_with(count, columns, area) > size_with(count, best, area)) {
            best = columns;
        }
    }
    return best;
}

static struct pf_vector area_for_cards(struct pf_vector screen, double text_size) {
    return pf_xy(screen.x - 2 * room.margin, screen.y - text_size * (room.above + room.below));
}

struct layout layout_of(uint32_t count, struct pf_vector table_mm) {
    struct layout layout = {
        .screen = pf_scale(table_mm, room.short_side / pf_min(table_mm.x, table_mm.y)),
        .count = count,
    };
    struct pf_vector area = area_for_cards(layout.screen, 1);
    const bool is_crowded = size_with(count, best_columns(count, area), area) < room.crowded_size;
    layout.text_size = is_crowded ? room.crowded_text_size : 1;
    area = area_for_cards(layout.screen, layout.text_size);
    layout.columns = best_columns(count, area);
    layout.card_size = size_with(count, layout.columns, area);
    const struct pf_vector pitch =
        pf_scale(pf_xy(CARD_WIDTH + room.gap, CARD_HEIGHT + room.gap), layout.card_size);
    const uint32_t rows = (count + layout.columns - 1) / layout.columns;
    const double spare = area.y - rows * pitch.y;
    const double top = layout.text_size * room.above + spare / 2;
    for (uint32_t card = 0; card < count; card++) {
        const uint32_t row = card / layout.columns;
        const double in_row = pf_min(layout.columns, count - row * layout.columns);
        const double from_middle = card % layout.columns - (in_row - 1) / 2;
        layout.centers[card] =
            pf_xy(layout.screen.x / 2 + from_middle * pitch.x, top + (row + 0.5) * pitch.y);
    }
    layout.title_y = layout.text_size * 62 + spare * 0.3;
    layout.description_y = layout.screen.y - layout.text_size * 88 - spare * 0.3;
    layout.hint_y = layout.screen.y - layout.text_size * 38 - spare * 0.2;
    return layout;
}

uint32_t layout_card_at(const struct layout *layout, struct pf_vector place) {
    const struct pf_vector point = {place.x * layout->screen.x, place.y * layout->screen.y};
    for (uint32_t card = 0; card < layout->count; card++) {
        const struct pf_vector offset = pf_subtract(point, layout->centers[card]);
        if (fabs(offset.x) <= layout->card_size * (CARD_WIDTH + room.gap) / 2 &&
            fabs(offset.y) <= layout->card_size * (CARD_HEIGHT + room.gap) / 2) {
            return card;
        }
    }
    return NO_CARD;
}

static uint32_t nearest_in_row(const struct layout *layout, uint32_t row, double x) {
    const uint32_t first = row * layout->columns;
    uint32_t nearest = first;
    for (uint32_t card = first; card < first + layout->columns && card < layout->count; card++) {
        if (fabs(layout->centers[card].x - x) < fabs(layout->centers[nearest].x - x)) {
            nearest = card;
        }
    }
    return nearest;
}

uint32_t layout_step(const struct layout *layout, uint32_t card, struct pf_vector push) {
    const uint32_t count = layout->count;
    if (fabs(push.x) >= fabs(push.y)) {
        return (card + (push.x > 0 ? 1 : count - 1)) % count;
    }
    const uint32_t rows = (count + layout->columns - 1) / layout->columns;
    const uint32_t row = (card / layout->columns + (push.y > 0 ? 1 : rows - 1)) % rows;
    return nearest_in_row(layout, row, layout->centers[card].x);
}
