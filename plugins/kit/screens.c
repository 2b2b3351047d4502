/* Where screens go, and those that show before and during play. results.c has the others. */
#include <playfield/kit/host.h>
#include <playfield/kit/screens.h>

#include <stdio.h>

/* Of the table's length, for a short side's area when a long side has one too. */
static const double end_share = 0.27;
static const double hurry_seconds = 10;
static const uint32_t hurry_rgb = 0xff4d6a;
static const uint32_t white = 0xffffff;

static bool has(uint32_t sides, uint32_t side) {
    return (sides >> (side % PF_SIDE_COUNT)) & 1;
}

struct pf_area pf_side_area(const struct pf_brush *table, struct pf_vector table_size,
                            uint32_t sides, uint32_t side) {
    const struct pf_vector seen = side % 2 ? pf_xy(table_size.y, table_size.x) : table_size;
    const bool is_long = side % 2 == (table_size.y > table_size.x);
    const bool left = has(sides, side + 1);
    const bool right = has(sides, side + 3);
    struct pf_vector size = {seen.x, has(sides, side + 2) ? seen.y / 2 : seen.y};
    double shift = 0;
    if (is_long) {
        size.x -= (left + right) * end_share * seen.x;
        shift = (left - right) * end_share * seen.x / 2;
    } else if (left || right) {
        size.y = end_share * seen.y;
    }
    const struct pf_vector offset = pf_side_turn(side, pf_xy(shift, (seen.y - size.y) / 2));
    const struct pf_placing pose = {pf_advance(offset, table_size, 0.5), pf_side_angle(side), 1};
    return (struct pf_area){pf_brush_at(table, pose), size};
}

uint32_t pf_audience_sides(const uint32_t seat_sides[PF_SEATS], struct pf_vector table_size) {
    if (pf_side_seats(seat_sides, seat_sides[0]) == PF_SEATS) {
        return 1U << seat_sides[0];
    }
    return table_size.y > table_size.x ? 1U << PF_SIDE_LEFT | 1U << PF_SIDE_RIGHT
                                       : 1U << PF_SIDE_BOTTOM | 1U << PF_SIDE_TOP;
}

uint32_t pf_player_sides(const uint32_t seat_sides[PF_SEATS], const struct pf_seats *seats) {
    uint32_t sides = 0;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        sides |= seats->drivers[seat] == PF_DRIVER_PLAYER ? 1U << seat_sides[seat] : 0;
    }
    return sides;
}

void pf_draw_panel(const struct pf_brush *brush, struct pf_vector size, struct pf_color color) {
    const float x = (float)size.x / 2;
    const float y = (float)size.y / 2;
    const float cut = fminf(0.5F * y, 20);
    const struct pf_point edge[] = {{cut - x, -y}, {x, -y}, {x, y - cut},
                                    {x - cut, y},  {-x, y}, {-x, cut - y}};
    const struct pf_point corner[] = {{-x, 2 * cut - y}, edge[5], edge[0], {3 * cut - x, -y}};
    const struct pf_placing as_it_is = {.size = 1};
    const struct pf_pen plate = {pf_color_fade(pf_darken(color, 0.93), 0.93F), .opaque = true};
    const struct pf_pen line = {pf_darken(color, 0.35), 1.3, .opaque = true};
    const struct pf_pen tube = {pf_whiten(color, 0.35), 2.2, 6, true};
    pf_draw_path(brush, plate, PF_SHAPE_POLYGON, as_it_is, edge, PF_COUNT(edge));
    pf_draw_path(brush, line, PF_SHAPE_POLYGON, as_it_is, edge, PF_COUNT(edge));
    for (int half = 0; half < 2; half++) {
        const struct pf_placing turned = {.angle = half * PF_PI, .size = 1};
        for (size_t piece = 0; piece + 1 < PF_COUNT(corner); piece++) {
            pf_draw_path(brush, tube, PF_SHAPE_LINE, turned, &corner[piece], 2);
        }
    }
}

void pf_draw_pad(const struct pf_brush *brush, struct pf_placing pose, struct pf_color color,
                 enum pf_pad_hint hint, double cycle) {
    static const struct pf_point body[] = {
        {-34, -29}, {34, -29}, {44, -19}, {50, 20},  {45, 29},  {35, 29},
        {22, 14},   {-22, 14}, {-35, 29}, {-45, 29}, {-50, 20}, {-44, -19},
    };
    pose.size /= 100;
    const struct pf_brush pad = pf_brush_at(brush, pose);
    const struct pf_color dim = pf_darken(color, 0.45);
    const struct pf_color lit = pf_tint(white, color.alpha);
    const struct pf_pen edge = {color, 5, .opaque = true};
    pf_draw_path(&pad, edge, PF_SHAPE_POLYGON, (struct pf_placing){.size = 1}, body,
                 PF_COUNT(body));

    const bool steers = hint == PF_HINT_STICK;
    const struct pf_vector stick = {-22, -7};
    const struct pf_vector lean = pf_polar(PF_TURN * cycle, steers ? 8 : 0);
    pf_draw_circle(&pad, (struct pf_pen){dim, 2.5, .opaque = true}, stick, 13);
    pf_draw_circle(&pad, (struct pf_pen){steers ? lit : dim, 0, steers ? 14 : 0, true},
                   pf_add(stick, lean), 8.5);

    const struct pf_vector buttons = {23, -7};
    for (int button = 0; button < 4; button++) {
        const struct pf_vector place = pf_add(buttons, pf_polar(PF_TURN * button / 4, 10));
        pf_draw_circle(&pad, (struct pf_pen){steers ? dim : lit, .opaque = true}, place, 5);
    }
    if (!steers) {
        const struct pf_pen ripple = {.color = pf_color_fade(lit, (float)(1 - cycle)), .width = 3};
        pf_draw_circle(&pad, ripple, buttons, 16 + 22 * pf_eased(PF_EASE_OUT, cycle));
    }
}

void pf_draw_hint(const struct pf_brush *brush, struct pf_label label, enum pf_pad_hint hint,
                  double cycle, const char *text) {
    const double pad_width = 54;
    const double margin = 14;
    if (!text[0]) {
        return;
    }
    const double room = label.most_width > 0 ? label.most_width : (double)INFINITY;
    const double text_width =
        pf_clamp(room - pad_width - margin, 1, pf_guess_text_ems(text) * label.height);
    const double width = pad_width + text_width + margin;
    const struct pf_vector middle = {label.position.x - label.align * width / 2, label.position.y};
    const struct pf_pen plate = {pf_color_fade(pf_darken(label.color, 0.9), 0.78F), .opaque = true};
    pf_draw_box(brush, plate, middle, pf_xy(width, 30), 15);
    pf_draw_pad(brush, (struct pf_placing){{middle.x - width / 2 + 29, middle.y}, 0, 34},
                label.color, hint, cycle);
    label.position.x = middle.x + (pad_width - margin) / 2;
    label.align = PF_ALIGN_CENTER;
    label.most_width = text_width;
    label.color = pf_whiten(label.color, 0.9);
    pf_draw_text(brush, label, text);
}

void pf_draw_join_prompt(const struct pf_brush *brush, const struct pf_theme *theme,
                         double most_width, double cycle) {
    const struct pf_label label = {
        .height = 15,
        .most_width = most_width,
        .color = pf_whiten(pf_tint(theme->accent, 1), 0.3),
    };
    pf_draw_hint(brush, label, PF_HINT_BUTTON, cycle, theme->join);
}

void pf_draw_clock(const struct pf_brush *brush, const struct pf_theme *theme, double seconds_left,
                   double whole_seconds) {
    const bool hurry = seconds_left < hurry_seconds;
    const double beat = hurry ? pf_eased(PF_EASE_IN, seconds_left - floor(seconds_left)) : 0;
    const struct pf_color color = pf_tint(hurry ? hurry_rgb : theme->accent, 1);
    const uint32_t shown = (uint32_t)ceil(pf_clamp(seconds_left, 0, UINT32_MAX));
    char text[32];
    snprintf(text, sizeof text, "%u:%02u", shown / 60, shown % 60);
    pf_draw_neon(brush, (struct pf_label){{0, -5}, 19 + 6 * beat, 90, 0, color}, text);

    const double half = 38;
    const double left = half * pf_clamp(seconds_left / whole_seconds, 0, 1);
    const struct pf_pen track = {.color = pf_color_fade(color, 0.25F), .width = 1.2};
    const struct pf_pen bar = {.color = color, .width = 1.8, .glow = 4};
    pf_draw_line(brush, track, pf_xy(-half, 15), pf_xy(half, 15));
    pf_draw_line(brush, bar, pf_xy(-left, 15), pf_xy(left, 15));
}

void pf_draw_countdown(const struct pf_brush *brush, const struct pf_theme *theme,
                       double seconds_left) {
    enum { TICKS = 36 };
    static const struct pf_keyframe land[] = {
        {.size = 1.5, .alpha = 0},
        {.seconds = 0.25, .size = 1, .alpha = 1, .easing = PF_EASE_OUT},
        {.seconds = 0.85, .size = 0.94, .alpha = 1, .easing = PF_EASE_LINEAR},
        {.seconds = 1, .size = 0.6, .alpha = 0, .easing = PF_EASE_IN},
    };
    const double number = ceil(pf_clamp(seconds_left, 1, UINT32_MAX));
    const double along = number - seconds_left;
    const double radius = 60;
    const struct pf_vector middle = {0, 0};
    const struct pf_color accent = pf_tint(theme->accent, 1);
    const struct pf_color color = pf_tint(theme->seats[(uint32_t)(number - 1) % PF_SEATS], 1);
    const struct pf_pen plate = {pf_color_fade(pf_darken(color, 0.93), 0.85F), .opaque = true};
    pf_draw_circle(brush, plate, middle, radius);
    pf_draw_circle(brush, (struct pf_pen){pf_whiten(color, 0.4), 2, 10, true}, middle, radius);
    for (int tick = 0; tick < TICKS; tick++) {
        const struct pf_vector out = pf_polar(PF_TURN * tick / TICKS - PF_PI / 2, 1);
        const bool lit = tick >= along * TICKS;
        const struct pf_pen pen = {lit ? color : pf_darken(accent, 0.55), 2.6, .opaque = true};
        pf_draw_line(brush, pen, pf_scale(out, radius + 8),
                     pf_scale(out, radius + (lit ? 15 : 10)));
    }
    char text[16];
    snprintf(text, sizeof text, "%u", (uint32_t)number);
    const struct pf_brush landing =
        pf_brush_keyed(brush, pf_keyframe_at(land, PF_COUNT(land), along));
    pf_draw_sign(&landing, (struct pf_label){middle, 54, 1.3 * radius, 0, color}, accent, text);
}

void pf_draw_go(const struct pf_brush *brush, const struct pf_theme *theme, double seconds) {
    static const struct pf_keyframe burst[] = {
        {.size = 0.4, .alpha = 1},
        {.seconds = 0.3, .size = 1, .alpha = 1, .easing = PF_EASE_SPRING},
        {.seconds = PF_GO_SECONDS, .size = 1.35, .alpha = 0, .easing = PF_EASE_IN},
    };
    const struct pf_brush keyed =
        pf_brush_keyed(brush, pf_keyframe_at(burst, PF_COUNT(burst), seconds));
    const struct pf_label label = {
        .height = 66, .most_width = 220, .color = pf_tint(theme->good, 1)};
    pf_draw_sign(&keyed, label, pf_tint(theme->accent, 1), theme->go);
}
