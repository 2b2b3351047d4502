/* What lies round the edge during play: each seat's plate, and the clock. */
#include "frame.h"

#include <stdio.h>

static const struct pf_vector plate_size = {208, 44};
static const double plate_room_mm = 232; /* a plate shrinks if its seat has less of the edge */

struct pf_brush seat_brush(const struct frame *frame, uint32_t seat) {
    const struct game *game = frame->game;
    const struct pf_station station = pf_seat_station(game->settings.sides, seat, game->table_size);
    const double scale = pf_min(station.width / plate_room_mm, 1);
    return pf_brush_at(&frame->overlay,
                       (struct pf_placing){station.position, station.angle, scale});
}

static void draw_bar(const struct pf_brush *plate, double y, double height, struct pf_color color,
                     double share) {
    const double left = -3;
    const double width = 56;
    pf_draw_box(plate, (struct pf_pen){pf_darken(color, 0.78), .opaque = true},
                pf_xy(left + width / 2, y), pf_xy(width, height), 1);
    if (share > 0) {
        pf_draw_box(plate, (struct pf_pen){color, .opaque = true},
                    pf_xy(left + share * width / 2, y), pf_xy(share * width, height), 1);
    }
}

/* What the seat holds, with a pip for each shot. */
static void draw_slot(const struct frame *frame, const struct pf_brush *plate, uint32_t seat) {
    const struct vehicle *vehicle = &frame->state->vehicles[seat];
    const struct pf_vector middle = {79, 0};
    const bool empty = vehicle->item == ITEM_NONE;
    const struct pf_color color = pf_tint(palette.items[vehicle->item], empty ? 0.22 : 1);
    if (!empty || frame_has_player(frame, seat)) {
        draw_light(plate, LIGHT_CRATE, (struct pf_placing){middle, 0, 44}, color);
    }
    if (empty) {
        return;
    }
    const double size = pf_eased(PF_EASE_SPRING, frame_since(frame, vehicle->pickup_step) / 0.4);
    draw_icon(plate, vehicle->item, (struct pf_placing){middle, 0, 25 * size});
    for (uint32_t shot = 0; shot < vehicle->shots && shot < MOST_TORPEDOES; shot++) {
        const struct pf_vector pip = {middle.x + 7 * (shot - (vehicle->shots - 1) / 2.0), 15};
        pf_draw_circle(plate, (struct pf_pen){pf_whiten(color, 0.7), .opaque = true}, pip, 2.4);
    }
}

static void draw_crown(const struct pf_brush *plate) {
    static const struct pf_point crown[] = {{-6, 4}, {-8, -4}, {-3, -1}, {0, -6},
                                            {3, -1}, {8, -4},  {6, 4}};
    pf_draw_path(plate, (struct pf_pen){pf_tint(0xffd860, 1), .opaque = true}, PF_SHAPE_POLYGON,
                 (struct pf_placing){{-36, -23}, 0, 1}, crown, PF_COUNT(crown));
}

static void draw_plate(const struct frame *frame, uint32_t seat) {
    const struct state *state = frame->state;
    const struct vehicle *vehicle = &state->vehicles[seat];
    const struct pf_brush edge = seat_brush(frame, seat);
    const struct pf_placing middle = {{0, plate_size.y / 2 - PLATE_DEPTH_MM}, 0, 1};
    const struct pf_brush plate = pf_brush_at(&edge, middle);
    const struct pf_color own = pf_tint(palette.seats[seat], 1);
    const bool player = frame_has_player(frame, seat);
    /* A bot's has no back, so that a player's stands out. */
    if (player) {
        pf_draw_panel(&plate, plate_size, own);
    }
    draw_hull(&plate, seat, (struct pf_placing){{-81, 0}, -PF_PI / 2, 17});

    const double cheer = pf_ease(0.5, 0, frame_since(frame, vehicle->score_step));
    char text[2 * MOST_TEXT_BYTES + 8];
    snprintf(text, sizeof text, "%d", state->round.scores[seat]);
    pf_draw_neon(&plate,
                 (struct pf_label){{-36, 0}, 23 + 6 * cheer, 43, 0, pf_whiten(own, 0.5 * cheer)},
                 text);
    if (pf_round_leader(&state->round) == (int32_t)seat) {
        draw_crown(&plate);
    }

    const char *bot =
        state->seats.drivers[seat] == PF_DRIVER_BOT ? frame_text(frame, TEXT_BOT) : "";
    snprintf(text, sizeof text, "%s%s%s", frame->theme.names[seat], bot[0] ? " · " : "", bot);
    const struct pf_color name = pf_whiten(own, player ? 0.7 : 0.2);
    pf_draw_text(&plate, (struct pf_label){{-3, -10}, player ? 13 : 11, 62, PF_ALIGN_LEFT, name},
                 text);
    draw_bar(&plate, 3, 3.5, pf_whiten(own, 0.4), vehicle->shield);
    draw_bar(&plate, 11, 6, pf_tint(palette.items[ITEM_HEALTH], 1), vehicle->health);
    draw_slot(frame, &plate, seat);
}

/* At a wall it hangs at the top. On a table each long side has one, in its right-hand corner. */
static void draw_clock(const struct frame *frame, uint32_t side, bool wall) {
    const struct game *game = frame->game;
    const struct pf_area area = pf_side_area(&frame->overlay, game->table_size, 1U << side, side);
    const struct pf_vector place =
        wall ? pf_xy(0, 34 - area.size.y / 2) : pf_xy(area.size.x / 2 - 62, area.size.y / 2 - 32);
    const struct pf_brush brush = pf_brush_at(&area.brush, (struct pf_placing){place, 0, 1});
    const double left = frame_phase_left(frame);
    pf_draw_clock(&brush, &frame->theme, left,
                  left + frame_seconds(frame, frame->state->round.ticks));
    if (frame->state->round.warming_up) {
        const struct pf_label label = {{0, wall ? 30 : -29}, 14, 100, 0, pf_tint(palette.pale, 1)};
        pf_draw_text(&brush, label, frame_text(frame, TEXT_WARM_UP));
    }
}

void draw_clocks(const struct frame *frame) {
    const struct game *game = frame->game;
    const uint32_t phase = frame->state->round.phase;
    const uint32_t sides = pf_audience_sides(game->settings.sides, game->table_size);
    for (uint32_t side = 0; side < PF_SIDE_COUNT && phase == PF_PHASE_PLAY; side++) {
        if ((sides >> side) & 1) {
            draw_clock(frame, side, sides == 1U << side);
        }
    }
}

void draw_hud(const struct frame *frame) {
    const uint32_t phase = frame->state->round.phase;
    draw_clocks(frame);
    for (uint32_t seat = 0; seat < PF_SEATS && phase != PF_PHASE_RESULTS; seat++) {
        draw_plate(frame, seat);
        draw_advice(frame, seat);
    }
}
