/* What a kart carries, down a pane's left side: its item, and the water that the item spends. */
#include "hud_parts.h"

static const double slot_radius = 40;
static const struct pf_vector tank_size = {38, 128};
static const double full_tank = 0.95;
static const double empty_tank = 0.02;

static void draw_item(const struct frame *frame, const struct pf_brush *brush, uint32_t seat) {
    const struct kart *kart = &frame->state->karts[seat];
    const struct pf_vector middle = {0, 0};
    const bool is_ready = kart->item != ITEM_NONE && kart->tank >= item_costs[kart->item];
    draw_disc(brush, middle, slot_radius, is_ready ? GOLD : SILVER);
    pf_draw_circle(brush, solid(is_ready ? CREAM : SLATE), middle, slot_radius - 6);
    if (kart->item == ITEM_NONE) {
        const struct pf_brush faint = pf_brush_faded(brush, 0.35);
        draw_icon(&faint, ICON_CRATE, middle, 48);
        return;
    }
    const struct pf_brush popped = brush_popped(brush, frame_since(frame, seat, EFFECT_CRATE), 1);
    const struct pf_placing pose = {middle, is_ready ? 0.12 * frame_sway(frame, 1.4) : 0, 70};
    draw_tinted_icon(&popped, (enum icon)kart->item, pose, is_ready ? WHITE : SILVER);
    const struct pf_brush beside = brush_at(brush, slot_radius + 6, -22, 0.85);
    if (is_ready) {
        draw_item_hint(frame, &beside, kart->item);
    } else {
        draw_tag(&beside, aligned(PF_ALIGN_LEFT, label_at(0, 0, 19, 150, WATER)),
                 frame->texts[TEXT_DRY]);
    }
}

static double level_of(double tank) {
    return (0.5 - tank) * (tank_size.y - 6);
}

static void draw_water(const struct pf_brush *brush, double tank) {
    const double width = tank_size.x - 6;
    const double top = level_of(tank);
    const double depth = level_of(0) - top;
    if (depth > 0.5) {
        pf_draw_box(brush, solid(WATER), pf_xy(0, top + depth / 2), pf_xy(width, depth),
                    pf_min(7, depth / 2));
    }
    if (depth > 10) {
        pf_draw_box(brush, solid(0xc8f2ff), pf_xy(0, top + 3.5), pf_xy(width, 7), 3.5);
    }
}

static void draw_bubbles(const struct frame *frame, const struct pf_brush *brush, double tank) {
    enum { BUBBLES = 5 };
    const double cycle = frame_cycle(frame, 0.7);
    for (int bubble = 0; bubble < BUBBLES; bubble++) {
        const double risen = fmod(cycle + (double)bubble / BUBBLES, 1);
        const struct pf_vector place = {4.5 * (bubble * 2 % BUBBLES - 2),
                                        level_of(0.03 + risen * tank * 0.92)};
        pf_draw_circle(brush, solid(WHITE), place, 2 + 2 * risen);
    }
}

/* The item's picture stands at the level that it needs. */
static void draw_marks(const struct pf_brush *brush, enum item item) {
    const double edge = tank_size.x / 2;
    for (int quarter = 1; quarter < 4; quarter++) {
        pf_draw_box(brush, solid(WHITE), pf_xy(8 - edge, level_of(quarter / 4.0)), pf_xy(10, 2), 1);
    }
    if (item != ITEM_NONE) {
        const double y = level_of(item_costs[item]);
        pf_draw_box(brush, solid(GOLD), pf_xy(3, y), pf_xy(tank_size.x + 6, 3), 1);
        draw_icon(brush, (enum icon)item, pf_xy(edge + 16, y), 26);
    }
}

static void draw_tank(const struct frame *frame, const struct pf_brush *brush,
                      const struct kart *kart) {
    const bool is_full = kart->tank >= full_tank;
    const bool is_filling = kart->wet > 0 && kart->tank < 1;
    const bool is_empty = kart->tank <= empty_tank && !is_filling;
    const struct pf_vector middle = {0, 0};
    const uint32_t rim = is_full ? GOLD : is_empty ? RED : WHITE;
    draw_plate(brush, middle, pf_add(tank_size, pf_xy(6, 6)), 13, rim);
    pf_draw_box(brush, solid(INK), middle, pf_add(tank_size, pf_xy(-2, -2)), 9);
    draw_water(brush, kart->tank);
    if (is_filling) {
        draw_bubbles(frame, brush, kart->tank);
    }
    draw_marks(brush, kart->item);
    const double beat = is_filling || is_empty ? frame_sway(frame, 0.8) : 0;
    draw_icon(brush, ICON_DROP, pf_xy(0, tank_size.y / 2 + 14), 42 + 4 * beat);
    const double x = tank_size.x / 2 + 10;
    if (is_full) {
        draw_letters(brush, aligned(PF_ALIGN_LEFT, label_at(x, level_of(0.92), 19, 110, GOLD)),
                     frame->texts[TEXT_FULL]);
    } else if (is_filling) {
        const struct pf_placing upward = {{x + 10, level_of(kart->tank)}, -PF_PI / 2, 26};
        draw_tinted_icon(brush, ICON_ARROW, upward, WATER);
    } else if (is_empty) {
        const struct pf_label label = label_at(x, tank_size.y / 2 + 16, 16, 120, CREAM);
        draw_tag(brush, aligned(PF_ALIGN_LEFT, label), frame->texts[TEXT_EMPTY]);
    }
}

void draw_supplies(const struct frame *frame, const struct area *area, uint32_t seat) {
    const struct kart *kart = &frame->state->karts[seat];
    const double inset = MARGIN + slot_radius;
    const struct pf_brush slot =
        brush_at(&area->brush, inset - area->half.x, inset - area->half.y, 1);
    const bool has_slot = frame->game->settings.mode == MODE_RACE || kart->item != ITEM_NONE;
    const double below = has_slot ? slot_radius + 14 : 4 - slot_radius;
    const struct pf_brush tank = brush_at(&slot, -16, below + tank_size.y / 2, 1);
    if (has_slot) {
        draw_item(frame, &slot, seat);
    }
    draw_tank(frame, &tank, kart);
}
