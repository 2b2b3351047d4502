/* What the procedure `gloves` shows under its texts. */
#include "painter.h"

#include <playfield/kit/host.h>

static const struct pf_rect PICTURE = {-440, -142, 512, 288};
static const struct pf_rect MASK = {88, -142, 352, 198};
static const struct pf_rect CARD = {88, 68, 170, 78};
static const float CARD_PITCH = 182;

/* As in the sensor's mask. */
static const uint32_t HAND_COLOURS[GLOVE_COUNT] = {AMBER, CYAN};
static const enum text HAND_NAMES[GLOVE_COUNT] = {TEXT_STEP_LEFT, TEXT_STEP_RIGHT};

static void paint_crosshair(const struct painter *painter, struct pf_vector at, double radius,
                            uint32_t colour) {
    const struct pen pens[] = {{BLACK, 4.5}, {colour, 2}};
    for (size_t i = 0; i < PF_COUNT(pens); i++) {
        paint_circle(painter, at, 2 * radius, pens[i]);
        const double arm = 1.6 * radius;
        paint_line(painter, pf_xy(at.x - arm, at.y), pf_xy(at.x + arm, at.y), pens[i]);
        paint_line(painter, pf_xy(at.x, at.y - arm), pf_xy(at.x, at.y + arm), pens[i]);
    }
}

static struct pf_rect paint_half(const struct guide *guide, const struct painter *painter,
                                 struct pf_rect place, bool is_mask) {
    const struct pf_rect rect = fit_frame(place, guide->state.aspect);
    paint_video(painter, rect, WHITE, (struct pf_rect){0, is_mask ? 0.5F : 0, 1, 0.5F});
    paint_box(painter, rect, 0, (struct pen){FAINT, 1.5});
    for (size_t hand = 0; hand < GLOVE_COUNT; hand++) {
        const struct pf_hand *found = &guide->state.hands[hand];
        if (found->seen) {
            paint_crosshair(painter, sheet_place(rect, pf_xy(found->x, found->y)), rect.width / 30,
                            HAND_COLOURS[hand]);
        }
    }
    return rect;
}

/* The countdown is large, for one who stands across the room. */
static void paint_glove_box(const struct guide *guide, const struct painter *painter,
                            struct pf_rect picture) {
    const struct gloves *gloves = &guide->state.own.gloves;
    const struct pf_vector at = sheet_place(picture, GLOVE_BOXES[gloves->hand]);
    const float side = (float)(GLOVE_BOX_SIDE * pf_min(picture.width, picture.height));
    const struct pf_rect box = {(float)at.x - side / 2, (float)at.y - side / 2, side, side};
    paint_box(painter, box, 4, (struct pen){BLACK, 7});
    paint_box(painter, box, 4, (struct pen){WHITE, 3.5});
    if (gloves->stage == GLOVES_HOLD && guide->state.trouble == TEXT_NONE) {
        const struct pf_vector above = {at.x, box.y - 34};
        paint_circle(painter, above, 52, (struct pen){PANEL});
        paint_text(painter, above, text_fill("{n}", ceil(gloves_seconds_left(guide)), 0).text,
                   (struct type){WHITE, 34, 44});
    }
}

static void paint_card(const struct guide *guide, const struct painter *painter, uint32_t hand) {
    struct pf_rect card = CARD;
    card.x += CARD_PITCH * (float)hand;
    const uint32_t learnt = guide->state.own.gloves.colours[hand];
    const bool is_seen = guide->state.hands[hand].seen;
    const struct pf_vector swatch = sheet_place(card, pf_xy(0.19, 0.5));
    paint_box(painter, card, 9, (struct pen){PANEL});
    paint_box(painter, card, 9, (struct pen){is_seen ? HAND_COLOURS[hand] : FAINT, 1.5});
    paint_circle(painter, swatch, 38, learnt ? (struct pen){learnt} : (struct pen){FAINT, 2});
    paint_text(painter, sheet_place(card, pf_xy(0.37, 0.36)), painter->texts[HAND_NAMES[hand]],
               (struct type){HAND_COLOURS[hand], 14, 100, PF_SHAPE_ALIGN_LEFT});
    paint_text(painter, sheet_place(card, pf_xy(0.37, 0.66)),
               painter->texts[is_seen ? TEXT_SEEN : TEXT_NOT_SEEN],
               (struct type){is_seen ? WHITE : GRAY, 17, 100, PF_SHAPE_ALIGN_LEFT});
}

void gloves_paint(const struct guide *guide, const struct painter *painter) {
    const uint32_t stage = guide->state.own.gloves.stage;
    const struct pf_rect picture = paint_half(guide, painter, PICTURE, false);
    paint_half(guide, painter, MASK, true);
    if (stage == GLOVES_HOLD || stage == GLOVES_LEARN) {
        paint_glove_box(guide, painter, picture);
    }
    for (uint32_t hand = 0; hand < GLOVE_COUNT; hand++) {
        paint_card(guide, painter, hand);
    }
}
