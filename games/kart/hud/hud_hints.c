/* Which button does what. A new player gets them two at a time. */
#include "hud_parts.h"

#include <string.h>

enum control { CONTROL_STEER, CONTROL_THROTTLE, CONTROL_BRAKE, CONTROL_CAMERA, CONTROL_LOOK_BACK };

/* TEXT_COUNT stands for none. With no button, it is the stick. */
struct hint {
    enum text words;
    enum text button;
    enum text shoulder;
    uint32_t rgb; /* of the button, as on most pads */
};

static const struct hint hints[] = {
    [CONTROL_STEER] = {TEXT_STEER, TEXT_COUNT, TEXT_COUNT, SILVER},
    [CONTROL_THROTTLE] = {TEXT_THROTTLE, TEXT_BUTTON_A, TEXT_BUTTON_RT, GREEN},
    [CONTROL_BRAKE] = {TEXT_BRAKE, TEXT_BUTTON_B, TEXT_BUTTON_LT, 0xe8352a},
    [CONTROL_CAMERA] = {TEXT_CAMERA, TEXT_BUTTON_Y, TEXT_COUNT, GOLD},
    [CONTROL_LOOK_BACK] = {TEXT_LOOK_BACK, TEXT_BUTTON_LB, TEXT_COUNT, SILVER},
};

static const double turn_seconds = 4;
static const double hint_height = 36;
static const double hint_gap = 10;
static const double button_room = 38;
static const double stick_room = 70;
static const double shoulder_room = 32;
static const double words_height = 19;
static const double words_margin = 14;
static const double row_width = 330; /* between the place and the map */

static bool has_shoulder(const struct frame *frame, const struct hint *hint) {
    const char *mark = hint->shoulder == TEXT_COUNT ? "" : frame->texts[hint->shoulder];
    return mark[strspn(mark, " ")] != '\0';
}

static double keys_width(const struct frame *frame, const struct hint *hint) {
    if (hint->button == TEXT_COUNT) {
        return stick_room;
    }
    return button_room + (has_shoulder(frame, hint) ? shoulder_room : 0);
}

static double hint_width(const struct frame *frame, const struct hint *hint, double most_width) {
    const double words = pf_guess_text_ems(frame->texts[hint->words]) * words_height;
    return pf_min(keys_width(frame, hint) + words + words_margin, most_width);
}

static void draw_stick(const struct frame *frame, const struct pf_brush *brush, uint32_t rgb) {
    const struct pf_vector middle = {stick_room / 2 + 1, 0};
    draw_tinted_icon(brush, ICON_ARROW, (struct pf_placing){{middle.x - 22, 0}, PF_PI, 17}, GOLD);
    draw_tinted_icon(brush, ICON_ARROW, (struct pf_placing){{middle.x + 22, 0}, 0, 17}, GOLD);
    pf_draw_circle(brush, solid(SLATE), middle, 13);
    draw_disc(brush, pf_xy(middle.x + 5 * frame_sway(frame, 1.6), 0), 7, rgb);
}

static void draw_keys(const struct frame *frame, const struct pf_brush *brush,
                      const struct hint *hint) {
    const struct pf_vector middle = {hint_height / 2, 0};
    if (hint->button == TEXT_COUNT) {
        draw_stick(frame, brush, hint->rgb);
        return;
    }
    draw_disc(brush, middle, 13, hint->rgb);
    draw_plain(brush, label_at(middle.x, 0, 20, 20, color_over(hint->rgb)),
               frame->texts[hint->button]);
    if (has_shoulder(frame, hint)) {
        const double x = button_room + shoulder_room / 2 - 3;
        draw_plate(brush, pf_xy(x, 0), pf_xy(24, 17), 5, SILVER);
        draw_plain(brush, label_at(x, 0, 14, 20, INK), frame->texts[hint->shoulder]);
    }
}

/* From the brush's (0, 0) to the right. */
static void draw_hint(const struct frame *frame, const struct pf_brush *brush,
                      const struct hint *hint, double width) {
    const double keys = keys_width(frame, hint);
    const double words = width - keys - words_margin;
    draw_plate(brush, pf_xy(width / 2, 0), pf_xy(width, hint_height), hint_height / 2, CREAM);
    draw_keys(frame, brush, hint);
    draw_plain(brush, label_at(keys + words / 2 + 2, 0, words_height, words, INK),
               frame->texts[hint->words]);
}

static void draw_row(const struct frame *frame, const struct pf_brush *brush, enum control first,
                     enum control last) {
    const double most_width = row_width / (last - first + 1);
    double width = -hint_gap;
    for (enum control control = first; control <= last; control++) {
        width += hint_width(frame, &hints[control], most_width) + hint_gap;
    }
    double left = -width / 2;
    for (enum control control = first; control <= last; control++) {
        const struct pf_brush placed = brush_at(brush, left, 0, 1);
        const double own_width = hint_width(frame, &hints[control], most_width);
        draw_hint(frame, &placed, &hints[control], own_width);
        left += own_width + hint_gap;
    }
}

void draw_hints(const struct frame *frame, const struct area *area, uint32_t seat) {
    const struct state *state = frame->state;
    const struct kart *kart = &state->karts[seat];
    const double seated = frame_seconds(frame, state->seats.seated_ticks[seat]);
    const double driven =
        state->round.phase == PF_PHASE_PLAY ? pf_min(frame->phase_seconds, seated) : 0;
    const uint32_t turn = (uint32_t)(driven / turn_seconds);
    const double into_turn = driven - turn * turn_seconds;
    const struct pf_brush row = brush_at(&area->brush, -16, area->half.y - MARGIN - 18, 1);
    const struct pf_brush popped = brush_popped(&row, into_turn, turn_seconds - into_turn);
    /* Whoever stands still and touches nothing may not know how to start. */
    const bool is_lost = kart_speed(kart) < 1 && kart_is_driving(kart) &&
                         frame_seconds(frame, state->seats.idle_ticks[seat]) > 1;
    if (turn == 0 || is_lost) {
        const bool is_automatic = frame->game->settings.auto_throttle[seat];
        draw_row(frame, &row, CONTROL_STEER, is_automatic ? CONTROL_STEER : CONTROL_THROTTLE);
    } else if (turn == 1) {
        draw_row(frame, &popped, CONTROL_BRAKE, CONTROL_BRAKE);
    } else if (turn == 2) {
        draw_row(frame, &popped, CONTROL_CAMERA, CONTROL_LOOK_BACK);
    }
}

void draw_item_hint(const struct frame *frame, const struct pf_brush *brush, enum item item) {
    const struct hint hint = {TEXT_JET + (item - ITEM_JET), TEXT_BUTTON_X, TEXT_BUTTON_RB, DEEP};
    draw_hint(frame, brush, &hint, hint_width(frame, &hint, 175));
}

/* A pad's four buttons, which are pressed in turn. */
static void draw_buttons(const struct frame *frame, const struct pf_brush *brush) {
    static const uint32_t colors[] = {RED, GREEN, WATER, GOLD};
    const double cycle = frame_cycle(frame, 2.4);
    for (size_t button = 0; button < PF_COUNT(colors); button++) {
        const double angle = PF_TURN * (double)button / 4;
        const double swell = pf_max(pf_cos(PF_TURN * cycle - angle), 0);
        draw_disc(brush, pf_polar(angle, 12), 5 + 2.5 * swell, colors[button]);
    }
}

void draw_join_prompt(const struct frame *frame, const struct pf_brush *brush, double most_width) {
    const char *text = frame->texts[frame->state->round.attract ? TEXT_JOIN : TEXT_JOIN_MORE];
    const double before = 60;
    const double after = 22;
    struct pf_label label = label_at((before - after) / 2, 0, 28, most_width - before - after, INK);
    if (!text[strspn(text, " ")]) {
        return;
    }
    label.most_width = plain_width(label, text);
    const double width = before + label.most_width + after;
    const struct pf_brush buttons = brush_at(brush, 31 - width / 2, 0, 1);
    draw_plate(brush, pf_xy(0, 0), pf_xy(width, 54), 27, CREAM);
    draw_buttons(frame, &buttons);
    draw_plain(brush, label, text);
}
