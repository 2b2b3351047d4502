/* Each racer's plate and warnings, the small map, and the lines between the panes. */
#include "scenery.h"

#include <stdio.h>

static const struct pf_vector plate_size = {208, 44};
static const double map_mm = 120;

static void draw_points(const struct pf_brush *plate, struct pf_color own, int32_t points,
                        uint32_t most) {
    const double gap = pf_min(100.0 / most, 14);
    for (uint32_t pip = 0; pip < most; pip++) {
        const struct pf_pen pen = {pf_darken(own, (int32_t)pip < points ? 0 : 0.75),
                                   .opaque = true};
        pf_draw_circle(plate, pen, pf_xy(-3 + gap * (pip + 0.4), 9), 0.36 * gap);
    }
}

/* The lap, and its time; for a while after a lap, that lap's. */
static void draw_lap(const struct frame *frame, const struct pf_brush *plate, uint32_t seat) {
    const struct pf_laps *laps = &frame->game->race.laps[seat];
    const struct pf_round *round = &frame->state->round;
    const uint32_t total = frame->game->settings.race.laps;
    const bool is_fresh = frame_since(frame, frame->state->vehicles[seat].score_step) < 3;
    const double running = round->phase == PF_PHASE_PLAY ? frame_seconds(frame, round->ticks) : 0;
    const int32_t shown = is_fresh ? laps->last_ms : (int32_t)(1000 * running) - laps->start_ms;
    char text[MOST_TEXT_BYTES + 32];
    snprintf(text, sizeof text, "%s %u/%u", frame_text(frame, TEXT_LAP),
             laps->done + (laps->done < total), total);
    pf_draw_text(
        plate, (struct pf_label){{-8, 9}, 13, 54, PF_ALIGN_LEFT, pf_tint(palette.white, 1)}, text);
    pf_write_lap_time(laps->finish_ms ? laps->finish_ms : shown, text, sizeof text);
    const bool is_best = is_fresh && laps->last_ms == laps->best_ms;
    const struct pf_color color = pf_tint(is_best ? palette.checkpoint : palette.pale, 1);
    pf_draw_text(plate, (struct pf_label){{54, 9}, 13, 42, PF_ALIGN_LEFT, color}, text);
}

static void draw_plate(const struct frame *frame, const struct pf_brush *edge, uint32_t seat) {
    const struct game *game = frame->game;
    const struct pf_placing middle = {{0, plate_size.y / 2 - PLATE_DEPTH_MM}, 0, 1};
    const struct pf_brush placed = pf_brush_at(edge, middle);
    const bool is_out = game->race.drivers[seat].fate == FATE_OUT;
    const struct pf_brush plate = pf_brush_faded(&placed, is_out ? 0.4 : 1);
    const struct pf_color own = pf_tint(palette.seats[seat], 1);
    const bool player = frame_has_player(frame, seat);
    if (player) {
        pf_draw_panel(&plate, plate_size, own);
    } else {
        pf_draw_box(&plate, (struct pf_pen){pf_tint(palette.night, 0.7), .opaque = true},
                    pf_xy(0, 0), pf_xy(plate_size.x - 8, plate_size.y - 6), 8);
    }
    draw_craft_emblem(&plate, emblem_of(game, seat), (struct pf_placing){{-81, 0}, 0, 17});
    char text[2 * MOST_TEXT_BYTES + 8];
    const int32_t points = frame->state->round.scores[seat];
    snprintf(text, sizeof text, "%d",
             is_elimination(game) ? points : (int32_t)game->race.laps[seat].place);
    pf_draw_neon(&plate, (struct pf_label){{-40, 0}, 26, 40, 0, own}, text);
    const char *bot = player ? "" : frame_text(frame, TEXT_BOT);
    snprintf(text, sizeof text, "%s%s%s", frame->theme.names[seat], bot[0] ? " · " : "", bot);
    pf_draw_text(&plate, (struct pf_label){{-8, -9}, 12, 100, PF_ALIGN_LEFT, pf_whiten(own, 0.5)},
                 text);
    if (is_elimination(game)) {
        draw_points(&plate, own, points, game->settings.race.points);
    } else {
        draw_lap(frame, &plate, seat);
    }
}

/* Returns TEXT_COUNT if there is nothing to say. */
static enum text news_for(const struct frame *frame, uint32_t seat, uint32_t *rgb) {
    const struct game *game = frame->game;
    const struct pf_laps *laps = &game->race.laps[seat];
    *rgb = palette.seats[seat];
    if (laps->finish_ms) {
        return TEXT_FINISH;
    }
    if (game->race.drivers[seat].fate == FATE_OUT) {
        return TEXT_OUT;
    }
    if (game->race.drivers[seat].astray_steps > 0 || progress_is_wrong_way(game, seat)) {
        *rgb = palette.danger;
        return game->race.drivers[seat].astray_steps > 0 ? TEXT_ASTRAY : TEXT_WRONG_WAY;
    }
    const bool is_last = !is_elimination(game) && laps->done + 1 == game->settings.race.laps;
    const bool is_fresh = frame_since(frame, frame->state->vehicles[seat].score_step) < 2;
    return is_last && is_fresh ? TEXT_LAST_LAP : TEXT_COUNT;
}

/* The one thing that the player most needs to know, over their plate. */
static void draw_news(const struct frame *frame, const struct pf_brush *edge, uint32_t seat) {
    const struct game *game = frame->game;
    const double cycle = frame_cycle(frame, 1.5);
    const struct pf_label hint = {{0, -74}, 14, 230, 0, pf_tint(palette.seats[seat], 1)};
    uint32_t rgb = 0;
    const enum text news = news_for(frame, seat, &rgb);
    if (news != TEXT_COUNT) {
        const struct pf_color color = pf_tint(rgb, 0.8 + 0.2 * frame_pulse(frame, 0.8));
        pf_draw_box(edge, (struct pf_pen){pf_tint(palette.night, 0.8), .opaque = true},
                    pf_xy(0, -78), pf_xy(plate_size.x + 16, 40), 8);
        pf_draw_neon(edge, (struct pf_label){{0, -78}, 22, plate_size.x, 0, color},
                     frame_text(frame, news));
    } else if (frame->state->round.phase == PF_PHASE_COUNTDOWN) {
        pf_draw_hint(edge, hint, PF_HINT_BUTTON, cycle, frame_text(frame, TEXT_CHOOSE));
    } else if (marker_light(frame, seat) > 0) {
        const struct pf_brush fading = pf_brush_faded(edge, marker_light(frame, seat));
        const bool classic = game->settings.steering == STEERING_CLASSIC;
        pf_draw_hint(&fading, hint, PF_HINT_STICK, cycle,
                     frame_text(frame, classic ? TEXT_CLASSIC : TEXT_STEER));
    }
}

static void draw_seat(const struct frame *frame, const struct pf_brush *edge, uint32_t seat) {
    if (frame->game->race.drivers[seat].has_raced) {
        draw_plate(frame, edge, seat);
    }
    if (frame_has_player(frame, seat)) {
        draw_news(frame, edge, seat);
    }
}

static void draw_map(const struct frame *frame, const struct scenery *scenery,
                     struct pf_vector place) {
    const struct pf_box box = scenery->outline_box;
    const struct pf_vector size = pf_subtract(box.high, box.low);
    const double scale = map_mm / pf_max(size.x, 1.3 * size.y);
    const struct pf_placing pose = {pf_advance(place, pf_add(box.low, box.high), -scale / 2), 0,
                                    scale};
    const struct pf_brush *brush = &frame->overlay;
    pf_draw_box(brush, (struct pf_pen){pf_tint(palette.night, 0.72), .opaque = true}, place,
                pf_advance(pf_xy(20, 20), size, scale), 9);
    pf_draw_path(brush, (struct pf_pen){pf_tint(0x7c80c8, 1), 3, .opaque = true}, PF_SHAPE_POLYGON,
                 pose, scenery->outline, OUTLINE_POINTS);
    const struct station *start = scenery->track->stations;
    const struct pf_vector line = pf_advance(pose.position, start->position, scale);
    pf_draw_line(brush, (struct pf_pen){pf_tint(palette.white, 1), 2, .opaque = true},
                 pf_advance(line, station_right(start), -5),
                 pf_advance(line, station_right(start), 5));
    for (uint32_t seat = PF_SEATS; seat-- > 0;) {
        if (frame->game->race.drivers[seat].fate != FATE_OUT) {
            pf_draw_circle(brush, (struct pf_pen){pf_tint(palette.seats[seat], 1), .opaque = true},
                           pf_advance(pose.position, frame_vehicle(frame, seat).position, scale),
                           frame_has_player(frame, seat) ? 4.6 : 3.2);
        }
    }
}

/* Its (0, 0) is the middle of the pane's edge that is nearest to the pane's player. */
static struct pf_brush pane_edge(const struct frame *frame, const struct pane *pane) {
    const struct pf_vector table = frame->game->table_size;
    const struct pf_rect port = pane->viewport;
    const uint32_t side = frame->game->settings.sides[pane->seat];
    const struct pf_vector out = pf_side_turn(side, pf_xy(0, 0.5));
    const struct pf_vector place = {table.x * (port.x + port.width * (0.5 + out.x)),
                                    table.y * (port.y + port.height * (0.5 + out.y))};
    return pf_brush_at(&frame->overlay, (struct pf_placing){place, pf_side_angle(side), 0.9});
}

static void draw_split(const struct frame *frame, const struct pane *panes, uint32_t pane_count) {
    const struct pf_vector table = frame->game->table_size;
    const struct pf_pen pen = {pf_tint(palette.accent, 1), 2.5, .opaque = true};
    if (panes->viewport.width < 1) {
        pf_draw_line(&frame->overlay, pen, pf_xy(table.x / 2, 0), pf_xy(table.x / 2, table.y));
    }
    if (panes->viewport.height < 1) {
        pf_draw_line(&frame->overlay, pen, pf_xy(0, table.y / 2), pf_xy(table.x, table.y / 2));
    }
    for (const struct pane *pane = panes; pane < panes + pane_count; pane++) {
        if (pane->seat != NO_SEAT) {
            const struct pf_brush edge = pane_edge(frame, pane);
            draw_seat(frame, &edge, pane->seat);
        }
    }
}

void draw_dashboard(const struct frame *frame, const struct pane *panes, uint32_t pane_count) {
    const struct pf_vector table = frame->game->table_size;
    const struct pf_round *round = &frame->state->round;
    if (round->phase == PF_PHASE_RESULTS) {
        return;
    }
    if (pane_count > 1) {
        draw_split(frame, panes, pane_count);
    }
    for (uint32_t seat = 0; pane_count == 1 && seat < PF_SEATS; seat++) {
        const struct pf_brush edge = seat_brush(frame, seat);
        draw_seat(frame, &edge, seat);
    }
    if (!panes->scenery->track->is_whole) {
        const struct pf_vector corner = {table.x - map_mm / 2 - 20, map_mm / 2 + 6};
        draw_map(frame, panes->scenery, pane_count > 2 ? pf_scale(table, 0.5) : corner);
    }
    /* The clock shows only when the race is about to end. */
    const double left = frame_phase_left(frame);
    if (round->warming_up || (left < PF_FINISH_SECONDS && !round->attract)) {
        draw_clocks(frame);
    }
}
