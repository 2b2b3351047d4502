/* The hall, the title and the hints, round the cards. */
#include "frame.h"

#include <playfield/kit/screens.h>

enum { HALL_PIXELS = 256, STARS = 70 };

static const struct pf_sheet hall = {TEXTURE_HALL, 1, 1};
static const uint32_t hint_rgb = 0x9db4ff;
/* Of the screen's height, as in the hall's painting. */
static const double horizon = 0.71;

bool picture_paint(struct pf_canvas *canvas, const struct look *look) {
    return pf_paint_sheet(canvas, &hall, HALL_PIXELS, paint_hall) && paint_cards(canvas, look);
}

/* The painting never changes and comes first in the floor, so the renderer only copies it. */
static void draw_hall(const struct frame *frame) {
    const struct pf_vector screen = frame->layout->screen;
    struct pf_brush floor = frame->screen;
    floor.layer = PF_LAYER_FLOOR;
    pf_draw_sprite(&floor, &(struct pf_sprite){.sheet = &hall,
                                               .pose = {pf_scale(screen, 0.5), 0, screen.x},
                                               .aspect = screen.y / screen.x,
                                               .color = pf_color_hex(0xffffff)});
    for (uint32_t star = 0; star < STARS; star++) {
        const struct pf_vector place = {screen.x * scatter(star),
                                        horizon * screen.y * scatter(star + 300)};
        const double light = 0.45 + 0.35 * sway(frame->seconds + star, 3 + 4 * scatter(star + 600));
        if (star % 9 == 0) {
            draw_sparkle(&frame->screen, (struct pf_placing){place, 0, 7 * light},
                         pf_tint(0xdfe6ff, light));
        } else {
            pf_draw_circle(&frame->screen, ink(0xdfe6ff, light, 0), place,
                           0.6 + 0.8 * scatter(star + 900));
        }
    }
}

static void draw_floor_lines(const struct frame *frame) {
    const struct pf_vector screen = frame->layout->screen;
    const double top = horizon * screen.y;
    for (int line = -12; line <= 12; line++) {
        pf_draw_line(&frame->screen, ink(0x8a6bff, 0.13, 1),
                     pf_xy(screen.x * (0.5 + line / 24.0), top),
                     pf_xy(screen.x * (0.5 + line / 8.0), screen.y));
    }
    for (int line = 0; line < 7; line++) {
        const double along = (line + cycle(frame->seconds, 5)) / 7;
        const double y = pf_mix(top, screen.y, along / (3 - 2 * along));
        pf_draw_line(&frame->screen, ink(0x8a6bff, 0.16 * pf_ease(0, 0.15, along), 1), pf_xy(0, y),
                     pf_xy(screen.x, y));
    }
}

static bool sees_hand(const struct frame *frame) {
    bool sees = false;
    for (uint32_t hand = 0; hand < MOST_HANDS; hand++) {
        sees = sees || hand_counts(&frame->menu->state.hands[hand]);
    }
    return sees;
}

static void draw_hints(const struct frame *frame, const struct pf_brush *brush) {
    const struct look *look = frame->look;
    const double width = frame->layout->screen.x;
    struct pf_label label = {.position = {width / 2, frame->layout->hint_y},
                             .height = 15,
                             .most_width = width - 40,
                             .color = pf_color_hex(hint_rgb)};
    if (sees_hand(frame)) {
        label.height = 20;
        pf_draw_text(brush, label, look->hand_hint);
        return;
    }
    const double beat = cycle(frame->seconds, 1.6);
    if (look->count > 1 && look->move_hint[0]) {
        struct pf_label left = label;
        left.align = PF_ALIGN_RIGHT;
        left.position.x -= 48;
        left.most_width = left.position.x - 12;
        pf_draw_hint(brush, left, PF_HINT_STICK, beat, look->move_hint);
        label.align = PF_ALIGN_LEFT;
        label.position.x -= 34;
        label.most_width = width - label.position.x - 12;
    }
    pf_draw_hint(brush, label, PF_HINT_BUTTON, beat, look->start_hint);
}

static void draw_words(const struct frame *frame) {
    const struct state *state = &frame->menu->state;
    const struct layout *layout = frame->layout;
    const struct pf_brush brush = pf_brush_faded(&frame->screen, pf_ease(0.3, 0, frame->launch));
    struct pf_label label = {.position = {layout->screen.x / 2, layout->title_y},
                             .height = 42 * layout->text_size,
                             .most_width = layout->screen.x - 70,
                             .color = pf_color_hex(0x2fb8ff)};
    pf_draw_neon(&brush, label, frame->look->title);
    label.position.y = layout->description_y;
    label.height = 24 * layout->text_size;
    label.color = pf_whiten(card_accent(frame, state->focus), 0.75);
    const struct pf_brush lit = pf_brush_faded(&brush, state->glows[state->focus]);
    pf_draw_text(&lit, label, frame->look->cards[state->focus].description);
    draw_hints(frame, &brush);
}

/* A ring follows each hand, and fills while it rests on a card. */
static void draw_hands(const struct frame *frame) {
    const struct state *state = &frame->menu->state;
    const struct pf_vector screen = frame->layout->screen;
    for (uint32_t index = 0; index < MOST_HANDS && !state->chosen_tick; index++) {
        const struct hand *hand = &state->hands[index];
        if (!hand_counts(hand)) {
            continue;
        }
        const struct pf_vector place = {hand->place.x * screen.x, hand->place.y * screen.y};
        pf_draw_circle(&frame->screen, ink(0x0a0820, 0.7, 0), place, 33);
        pf_draw_circle(&frame->screen, ink(0xffffff, 0.4, 7), place, 25);
        pf_draw_circle(&frame->screen, ink(0xffffff, 1, 0), place, 8);
        if (index == state->dwelling_hand) {
            const double filled = state->dwell_seconds / frame->menu->settings.dwell_seconds;
            pf_draw_arc(&frame->screen, ink(0xffffff, 1, 8),
                        (struct pf_placing){place, -PF_PI / 2, 25},
                        PF_TURN * pf_clamp(filled, 0, 1));
        }
    }
}

static void draw_fanfare(const struct frame *frame) {
    const struct pf_vector middle = pf_scale(frame->layout->screen, 0.5);
    const struct pf_color color = pf_whiten(card_accent(frame, frame->menu->state.focus), 0.5);
    const double spread = pf_eased(PF_EASE_OUT, (frame->launch - 0.25) / 0.9);
    for (uint32_t star = 0; star < 36 && spread > 0; star++) {
        const double reach = (220 + 240 * scatter(star)) * spread;
        const struct pf_placing pose = {pf_add(middle, pf_polar(PF_TURN * star / 36, reach)),
                                        spread, (6 + 10 * scatter(star + 40)) * spread};
        draw_sparkle(&frame->screen, pose, color);
    }
}

/* It runs back again if no other game has come. */
static double launch_of(const struct menu *menu, double lag_seconds) {
    if (!menu->state.chosen_tick) {
        return 0;
    }
    const double seconds = menu_seconds_since(menu, menu->state.chosen_tick) - lag_seconds;
    return pf_clamp(pf_min(seconds, tuning.return_seconds - seconds) / tuning.launch_seconds, 0, 1);
}

void picture_draw(struct pf_canvas *canvas, const struct menu *menu, const struct look *look,
                  double blend) {
    const double lag_seconds = (1 - blend) * menu->settings.tick_seconds;
    const struct layout *layout = &menu->settings.layout;
    const struct frame frame = {
        .menu = menu,
        .look = look,
        .layout = layout,
        .screen = pf_brush_on(canvas, PF_LAYER_OVERLAY),
        .seconds = pf_max(menu_seconds_since(menu, 0) - lag_seconds, 0),
        .launch = launch_of(menu, lag_seconds),
    };
    pf_canvas_begin(canvas,
                    &(struct pf_scene){.background = pf_color_hex(0x080720), .particles = 1});
    pf_canvas_view(
        canvas,
        &(struct pf_view){{0, 0, 1, 1}, {0, 0, (float)layout->screen.x, (float)layout->screen.y}});
    draw_hall(&frame);
    draw_floor_lines(&frame);
    draw_words(&frame);
    for (uint32_t card = 0; card < look->count; card++) {
        if (card != menu->state.focus) {
            draw_card(&frame, card);
        }
    }
    draw_fanfare(&frame);
    draw_card(&frame, menu->state.focus);
    draw_hands(&frame);
}
