/* For those who do not play: the title, the rules, who leads, and how to join. */
#include "hud_parts.h"

static const double card_seconds = 8;

static void draw_title(const struct frame *frame, const struct pf_brush *brush) {
    const double sway = frame_sway(frame, 5);
    const struct pf_placing left = {{-285, -4}, 0.2 * sway, 150};
    const struct pf_placing right = {{290, 10}, 2 - 0.2 * sway, 120};
    draw_tinted_icon(brush, ICON_SPLASH, left, WHITE);
    draw_tinted_icon(brush, ICON_SPLASH, right, WHITE);
    draw_waving_letters(brush, label_at(0, 0, 70, 600, GOLD), frame->texts[TEXT_TITLE],
                        frame_cycle(frame, 2.5));
    draw_tag(brush, label_at(0, 68, 22, 400, DEEP), frame->texts[TEXT_TRACK]);
    if (frame->game->settings.mode == MODE_TIME_TRIAL) {
        draw_letters(brush, label_at(0, 106, 22, 400, WHITE), frame->texts[TEXT_TRIAL]);
    }
}

/* From the brush's (0, 0) upward and to the right. */
static void draw_rules(const struct frame *frame, const struct pf_brush *brush, double seconds) {
    static const struct {
        enum icon icon;
        enum text text;
    } rules[] = {
        {ICON_DROP, TEXT_WATER_RULE}, {ICON_SKID, TEXT_DRIFT_RULE}, {ICON_CRATE, TEXT_CRATE_RULE}};
    const uint32_t count = frame->game->settings.mode == MODE_RACE ? 3 : 2;
    for (uint32_t index = 0; index < count; index++) {
        const struct pf_brush row = brush_at(brush, 22, 24 - 46.0 * (count - index), 1);
        const struct pf_brush popped =
            brush_popped(&row, seconds - 0.25 * index, card_seconds - seconds);
        draw_tag(&popped, aligned(PF_ALIGN_LEFT, label_at(24, 0, 17, 218, CREAM)),
                 frame->texts[rules[index].text]);
        draw_icon(&popped, rules[index].icon, pf_xy(0, 0), 44);
    }
}

/* The rules and the records take turns. */
static void draw_card(const struct frame *frame, const struct pf_brush *corner) {
    const double turns = frame->phase_seconds / card_seconds;
    const double seconds = (turns - floor(turns)) * card_seconds;
    if ((uint32_t)turns % 2 == 0 || frame->state->records.count == 0) {
        draw_rules(frame, corner, seconds);
        return;
    }
    const struct pf_brush middle = brush_at(corner, RECORDS_WIDTH / 2, -RECORDS_HEIGHT / 2, 1);
    const struct pf_brush popped = brush_popped(&middle, seconds, card_seconds - seconds);
    draw_records(frame, &popped);
}

void draw_attract(const struct frame *frame, const struct area *area, uint32_t featured) {
    const struct pf_vector half = area->half;
    const struct pf_brush title = brush_at(&area->brush, 0, 84 - half.y, 1);
    /* A narrow screen has no room for the prompt between the card and the map. */
    const bool is_narrow = half.x < 490;
    const double bob = 3 * frame_sway(frame, 2);
    const struct pf_brush prompt =
        brush_at(&area->brush, is_narrow ? 0 : 20, half.y - (is_narrow ? 250 : 48) + bob, 1);
    const struct pf_brush corner = brush_at(&area->brush, MARGIN - half.x, half.y - MARGIN, 1);
    draw_title(frame, &title);
    draw_map(frame, area, featured);
    if (frame->state->round.phase == PF_PHASE_PLAY) {
        draw_card(frame, &corner);
    }
    draw_join_prompt(frame, &prompt, 420);
}

static void draw_order(const struct frame *frame, const struct pf_brush *corner) {
    uint32_t order[KARTS];
    const uint32_t count = frame_order(frame, order);
    for (uint32_t index = 0; index < count; index++) {
        const uint32_t kart = order[index];
        const struct pf_brush row = brush_at(corner, 0, 18 + 36.0 * index, 1);
        draw_letters(&row, label_at(12, 0, 24, 0, color_of_place(index + 1)),
                     caption_of_number(index + 1).text);
        draw_kart_icon(&row, kart, (struct pf_placing){{50, -2}, 0, 42});
        if (frame->state->karts[kart].driver == PF_DRIVER_PLAYER) {
            draw_player_tag(frame, &row, kart, pf_xy(102, 0));
        }
    }
}

void draw_spare_pane(const struct frame *frame, const struct area *area, uint32_t featured) {
    const struct pf_vector half = area->half;
    const struct pf_brush corner = brush_at(&area->brush, MARGIN - half.x, MARGIN - half.y, 1);
    const struct pf_brush prompt =
        brush_at(&area->brush, 40, 60 - half.y + 3 * frame_sway(frame, 2), 1);
    draw_order(frame, &corner);
    draw_map(frame, area, featured);
    draw_join_prompt(frame, &prompt, 500);
}
