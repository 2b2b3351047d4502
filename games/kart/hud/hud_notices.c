/* What a player is told over the sky, where it hides no road. Only the most urgent shows. */
#include "hud_parts.h"

#include <stdio.h>

static const double go_seconds = 1;
static const double welcome_seconds = 2.5;
static const double hurry_seconds = 10;
static const double lap_seconds = 3;
static const double headline_width = 440;
static const double roomy_half_height = 270; /* a lower pane has less sky, and smaller notices */

static void draw_countdown(const struct frame *frame, const struct pf_brush *brush) {
    const double number = pf_max(ceil(frame->seconds_left), 1);
    const struct pf_brush below = brush_at(brush, 0, 36, 1);
    const struct pf_brush popped = brush_popped(&below, number - frame->seconds_left + 0.05, 1);
    const struct pf_placing splash = {{0, 0}, number + 0.3 * frame->seconds_left, 190};
    draw_tinted_icon(&popped, ICON_SPLASH, splash, WHITE);
    draw_letters(&popped, label_at(0, 0, 92, 0, GOLD), caption_of_number((uint32_t)number).text);
}

static void draw_go(const struct frame *frame, const struct pf_brush *brush) {
    const struct pf_brush below = brush_at(brush, 0, 20, 1);
    const struct pf_brush popped =
        brush_popped(&below, frame->phase_seconds + 0.05, go_seconds - frame->phase_seconds);
    draw_waving_letters(&popped, label_at(0, 0, 96, headline_width, GREEN), frame->texts[TEXT_GO],
                        frame->phase_seconds);
}

static void draw_welcome(const struct frame *frame, const struct pf_brush *brush, uint32_t seat) {
    draw_letters(brush, label_at(0, 0, 36, headline_width, WHITE),
                 caption_with_name(frame, TEXT_WELCOME, seat).text);
}

static void draw_warning(const struct frame *frame, const struct pf_brush *brush, enum icon icon,
                         enum text text, uint32_t rgb) {
    draw_letters(brush, label_at(0, 0, 42, headline_width, rgb), frame->texts[text]);
    const struct pf_placing pose = {{0, 68}, 0.15 * frame_sway(frame, 1), 80};
    draw_tinted_icon(brush, icon, pose, WHITE);
}

static bool is_record(const struct frame *frame, uint32_t seat, int32_t lap_ms) {
    const struct state *state = frame->state;
    bool is_best = state->karts[seat].own_best_ms == lap_ms && state->records.count > 0 &&
                   lap_ms < state->records.best[0].value;
    for (uint32_t other = 0; other < PF_SEATS; other++) {
        const int32_t other_ms = state->karts[other].own_best_ms;
        is_best &= other_ms == 0 || other_ms >= lap_ms;
    }
    return is_best;
}

static void draw_lap_time(const struct frame *frame, const struct pf_brush *brush, uint32_t seat) {
    const struct pf_laps *laps = &frame->state->laps[seat];
    const bool is_best = laps->done > 1 && laps->last_ms == laps->best_ms;
    const struct pf_label below = label_at(0, 78, 18, 220, GOLD);
    draw_letters(brush, label_at(0, 46, 24, 0, WHITE), caption_of_time(laps->last_ms).text);
    if (is_record(frame, seat, laps->last_ms)) {
        draw_tag(brush, below, frame->texts[TEXT_NEW_BEST]);
    } else if (is_best) {
        draw_tag(brush, below, frame->texts[TEXT_BEST_LAP]);
    }
}

static void draw_new_lap(const struct frame *frame, const struct pf_brush *brush, uint32_t seat) {
    const uint32_t lap = frame->state->laps[seat].done + 1;
    if (lap == frame->game->settings.laps) {
        draw_waving_letters(brush, label_at(0, 0, 44, headline_width, GOLD),
                            frame->texts[TEXT_LAST_LAP], frame_cycle(frame, 1));
    } else {
        struct caption caption;
        snprintf(caption.text, sizeof caption.text, "%s %u", frame->texts[TEXT_LAP], lap);
        draw_letters(brush, label_at(0, 0, 42, headline_width, WHITE), caption.text);
    }
    draw_lap_time(frame, brush, seat);
}

static void draw_finish(const struct frame *frame, const struct pf_brush *brush, uint32_t seat) {
    const struct pf_laps *laps = &frame->state->laps[seat];
    const uint32_t rgb = color_of_place(laps->place);
    const struct pf_placing pose = {{0, 84}, 0.15 * frame_sway(frame, 1.5), 92};
    draw_waving_letters(brush, label_at(0, 0, 58, headline_width, rgb), frame->texts[TEXT_FINISH],
                        frame_cycle(frame, 1.5));
    draw_tinted_icon(brush, laps->place == 1 ? ICON_CUP : ICON_FLAG, pose, WHITE);
    if (is_record(frame, seat, laps->best_ms)) {
        draw_tag(brush, label_at(0, 146, 18, 220, GOLD), frame->texts[TEXT_NEW_BEST]);
    }
}

static void draw_in_race(const struct frame *frame, const struct pf_brush *brush, uint32_t seat) {
    const struct kart *kart = &frame->state->karts[seat];
    const struct pf_laps *laps = &frame->state->laps[seat];
    const double seated = frame_seconds(frame, frame->state->seats.seated_ticks[seat]);
    const double lapped = frame->phase_seconds - laps->start_ms / 1000.0;
    struct pf_brush popped;
    if (laps->finish_ms) {
        popped = brush_popped(brush, lapped, 1);
        draw_finish(frame, &popped, seat);
    } else if (kart->rescue.seconds > 0) {
        popped = brush_popped(brush, RESCUE_SECONDS - kart->rescue.seconds, kart->rescue.seconds);
        draw_warning(frame, &popped, ICON_BUOY, TEXT_RESCUE, WHITE);
    } else if (kart_is_going_wrong_way(kart)) {
        draw_warning(frame, brush, ICON_TURN, TEXT_WRONG_WAY, GOLD);
    } else if (frame->phase_seconds < go_seconds) {
        draw_go(frame, brush);
    } else if (laps->last_ms > 0 && lapped < pf_min(lap_seconds, seated)) {
        popped = brush_popped(brush, lapped, lap_seconds - lapped);
        draw_new_lap(frame, &popped, seat);
    } else if (seated < pf_min(welcome_seconds, frame->phase_seconds)) {
        popped = brush_popped(brush, seated, welcome_seconds - seated);
        draw_welcome(frame, &popped, seat);
    }
}

void draw_notices(const struct frame *frame, const struct area *area, uint32_t seat) {
    const double scale = pf_min(area->half.y / roomy_half_height, 1);
    const struct pf_brush brush = brush_at(&area->brush, 0, 104 * scale - area->half.y, scale);
    if (frame->state->round.phase == PF_PHASE_PLAY) {
        draw_in_race(frame, &brush, seat);
        return;
    }
    draw_countdown(frame, &brush);
    const struct pf_brush low = brush_at(&area->brush, -16, area->half.y - MARGIN - 56, 0.65);
    draw_welcome(frame, &low, seat);
}

bool draw_deadline(const struct frame *frame, const struct area *area, uint32_t seat) {
    const struct pf_round *round = &frame->state->round;
    if (round->phase != PF_PHASE_PLAY || frame->seconds_left > PF_FINISH_SECONDS) {
        return false;
    }
    const struct pf_brush top = brush_at(&area->brush, 0, MARGIN + 16 - area->half.y, 1);
    const double seconds = ceil(frame->seconds_left);
    const bool is_racing = !round->warming_up && frame->state->laps[seat].finish_ms == 0;
    const bool hurries = is_racing && seconds <= hurry_seconds;
    const double beat = hurries ? pf_eased(PF_EASE_IN, 1 + frame->seconds_left - seconds) : 0;
    draw_tag(&top, aligned(PF_ALIGN_RIGHT, label_at(20, 0, 18, 130, CREAM)),
             frame->texts[round->warming_up ? TEXT_WARM_UP : TEXT_HURRY]);
    draw_letters(&top, label_at(62, 0, 32 + 8 * beat, 0, hurries ? RED : WHITE),
                 caption_of_number((uint32_t)seconds).text);
    return true;
}
