/* How a player is doing: the place at the lower left, and the lap and times at the upper right. */
#include "hud_parts.h"

#include <stdio.h>

static const double row_height = 26;

static void draw_place(const struct frame *frame, const struct pf_brush *corner, uint32_t place) {
    const uint32_t rgb = color_of_place(place);
    const enum text suffix = place <= 3 ? TEXT_FIRST + (place - 1) : TEXT_LATER;
    draw_letters(corner, label_at(38, -50, 82, 0, rgb), caption_of_number(place).text);
    draw_letters(corner, aligned(PF_ALIGN_LEFT, label_at(77, -26, 32, 64, rgb)),
                 frame->texts[suffix]);
}

static void draw_lap(const struct frame *frame, const struct pf_brush *corner, uint32_t seat) {
    const uint32_t total = frame->game->settings.laps;
    const uint32_t done = frame->state->laps[seat].done;
    const uint32_t lap = done < total ? done + 1 : total;
    char count[32];
    snprintf(count, sizeof count, "%u/%u", lap, total);
    const uint32_t rgb = lap == total ? GOLD : WHITE;
    draw_letters(corner, aligned(PF_ALIGN_RIGHT, label_at(0, 21, 38, 96, rgb)), count);
    draw_letters(corner, aligned(PF_ALIGN_RIGHT, label_at(-102, 29, 22, 100, rgb)),
                 frame->texts[TEXT_LAP]);
}

/* An open course has no laps, so a kart drives along a bar to the flag. */
static void draw_way(const struct frame *frame, const struct pf_brush *corner, uint32_t seat) {
    const struct track *track = frame->game->settings.track;
    const double start = track->stations[track->start_station].distance;
    const double come = (frame->state->karts[seat].distance - start) / track->lap_length;
    const double share = frame->state->laps[seat].finish_ms ? 1 : pf_clamp(come, 0, 1);
    const double left = -180;
    const double length = 150;
    draw_plate(corner, pf_xy(left + length / 2, 34), pf_xy(length + 10, 10), 5, WHITE);
    pf_draw_box(corner, solid(DEEP), pf_xy(left + share * length / 2, 34),
                pf_xy(share * length + 10, 10), 5);
    draw_icon(corner, ICON_FLAG, pf_xy(-16, 20), 40);
    draw_kart_icon(corner, seat, (struct pf_placing){{left + share * length, 17}, 0, 40});
}

static void draw_time(const struct pf_brush *corner, uint32_t row, enum icon icon,
                      int32_t milliseconds, uint32_t rgb) {
    const double y = 62 + row * row_height;
    draw_letters(corner, aligned(PF_ALIGN_RIGHT, label_at(-28, y, row ? 15 : 19, 130, rgb)),
                 caption_of_time(milliseconds).text);
    draw_icon(corner, icon, pf_xy(-12, y), 25);
}

/* A time trial is against single laps, so there the watch starts anew with each. */
static int32_t running_ms(const struct frame *frame, const struct pf_laps *laps) {
    if (frame->state->round.phase == PF_PHASE_COUNTDOWN) {
        return 0;
    }
    if (laps->finish_ms) {
        return laps->finish_ms;
    }
    const bool is_trial = frame->game->settings.mode == MODE_TIME_TRIAL;
    return (int32_t)(1000 * frame->phase_seconds) - (is_trial ? laps->start_ms : 0);
}

static void draw_times(const struct frame *frame, const struct pf_brush *corner, uint32_t seat) {
    const struct pf_laps *laps = &frame->state->laps[seat];
    uint32_t row = 0;
    draw_time(corner, row++, ICON_WATCH, running_ms(frame, laps), WHITE);
    if (frame->state->ghost.lap_ms > 0) {
        draw_time(corner, row++, ICON_GHOST, frame->state->ghost.lap_ms, SILVER);
    }
    if (laps->best_ms > 0 && frame->game->settings.laps > 1) {
        draw_time(corner, row, ICON_CUP, laps->best_ms, GOLD);
    }
}

void draw_progress(const struct frame *frame, const struct area *area, uint32_t seat) {
    const struct pf_vector reach = pf_subtract(area->half, pf_xy(MARGIN, MARGIN));
    const struct pf_brush upper = brush_at(&area->brush, reach.x, -reach.y, 1);
    const struct pf_brush lower = brush_at(&area->brush, -reach.x, reach.y, 1);
    if (frame->game->settings.track->plan.is_open) {
        draw_way(frame, &upper, seat);
    } else {
        draw_lap(frame, &upper, seat);
    }
    draw_times(frame, &upper, seat);
    uint32_t order[KARTS];
    const bool has_rivals = frame_order(frame, order) > 1;
    if (has_rivals) {
        draw_place(frame, &lower, frame->state->laps[seat].place);
    }
    draw_player_tag(frame, &lower, seat, has_rivals ? pf_xy(108, -68) : pf_xy(28, -14));
}
