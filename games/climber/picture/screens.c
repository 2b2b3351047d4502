/* The title, the countdown and the results. */
#include "frame.h"

#include <stdio.h>

static const struct pf_keyframe pop_up[] = {
    {.size = 0.7, .alpha = 0},
    {.seconds = 0.45, .size = 1, .alpha = 1, .easing = PF_EASE_SPRING},
};
static const struct pf_keyframe beat[] = {
    {.size = 1.5, .alpha = 0},
    {.seconds = 0.2, .size = 1, .alpha = 1, .easing = PF_EASE_OUT},
    {.seconds = 0.8, .size = 0.95, .alpha = 1, .easing = PF_EASE_LINEAR},
    {.seconds = 1, .size = 0.7, .alpha = 0, .easing = PF_EASE_IN},
};

/* A place in the column that is clear of the climber: at the left, or on a tall screen the top. */
static struct pf_brush column_brush(const struct frame *frame, double down) {
    const bool wide = frame->size.x > frame->size.y;
    const double size = wide ? 1 : pf_clamp(frame->size.y / 1500, 0.8, 1.3);
    const struct pf_vector place = wide ? pf_xy(0.215 * frame->size.x, frame->size.y / 2 + down)
                                        : pf_xy(frame->size.x / 2, size * (280 + down));
    return pf_brush_at(&frame->screen, (struct pf_placing){place, 0, size});
}

/* Somebody who raises both hands, in a ring that fills while the visitor does. */
static void draw_invitation(const struct frame *frame, const struct pf_brush *brush,
                            enum text text) {
    const double cycle = fraction(frame->seconds / 2.4);
    const double raised = pf_ease(0.05, 0.35, cycle) * pf_ease(1, 0.85, cycle);
    const struct pf_brush person = pf_brush_at(brush, (struct pf_placing){{-146, 0}, 0, 1});
    draw_plate(brush, pf_xy(0, 0), pf_xy(392, 96));
    pf_draw_circle(&person, solid(palette.white, 1, 0), pf_xy(0, -9), 7.5);
    pf_draw_line(&person, solid(palette.white, 1, 16), pf_xy(0, 9), pf_xy(0, 26));
    for (uint32_t hand = 0; hand < HANDS; hand++) {
        const double out = hand == HAND_LEFT ? -1 : 1;
        const struct pf_vector arm = pf_polar(pf_mix(1.1, -1.1, raised), 27);
        const struct pf_vector end = {out * (7 + arm.x), 4 + arm.y};
        pf_draw_line(&person, solid(palette.white, 1, 5.5), pf_xy(7 * out, 4), end);
        draw_glove(&person, hand, (struct pf_placing){end, out * (pf_angle(arm) + PF_PI / 2), 22},
                   0, pf_tint(palette.white, 1));
    }
    draw_ring(&person, pf_xy(0, 0), 42, frame->state->player.raised_seconds / tuning.raise_seconds);
    draw_words(brush, pf_xy(45, 0), 26, 276, palette.white, frame->texts[text]);
}

static void draw_visitor(const struct frame *frame) {
    for (uint32_t hand = 0; hand < HANDS; hand++) {
        const struct player_hand *seen = &frame->state->player.hands[hand];
        if (seen->seen) {
            const struct pf_vector place = frame_place(frame, seen->point);
            pf_draw_circle(&frame->screen, solid(palette.ink, 0.6, 0), place, 21);
            draw_glove(&frame->screen, hand, (struct pf_placing){place, 0, 34}, seen->closed,
                       pf_tint(palette.white, 1));
        }
    }
}

static void draw_title(const struct frame *frame) {
    const struct pf_brush title = column_brush(frame, -150);
    const struct pf_brush tagline = column_brush(frame, -100);
    const struct pf_brush invitation = column_brush(frame, frame->size.x > frame->size.y ? 200 : 0);
    const struct pf_placing crest = {{0, -38}, 0, 1};
    const struct pf_point peaks[] = {{-62, 0}, {-14, -58}, {8, -28}, {24, -42}, {62, 0}};
    pf_draw_path(&title, solid(0x23375f, 1, 0), PF_SHAPE_POLYGON, crest, peaks, PF_COUNT(peaks));
    pf_draw_path(&title, solid(palette.white, 1, 0), PF_SHAPE_POLYGON, crest,
                 POINTS({-35, -33}, {-14, -58}, {4, -33}, {-7, -37}, {-14, -26}, {-22, -38}));
    pf_draw_path(&title, solid(palette.ink, 1, 4), PF_SHAPE_POLYGON, crest, peaks, PF_COUNT(peaks));
    draw_headline(&title, 66, 392, palette.gold, frame->texts[TEXT_TITLE]);
    draw_headline(&tagline, 27, 380, palette.white, frame->texts[TEXT_TAGLINE]);
    draw_invitation(frame, &invitation, TEXT_JOIN);
}

static void draw_countdown(const struct frame *frame) {
    const struct settings *settings = &frame->game->settings;
    const struct pf_brush middle = frame_brush(frame, 0.5, 0.24);
    const double seconds = frame_phase_seconds(frame);
    if (frame->state->round.phase == PF_PHASE_PLAY) {
        const struct pf_brush go =
            pf_brush_keyed(&middle, pf_keyframe_at(beat, PF_COUNT(beat), seconds));
        if (seconds < 1) {
            draw_headline(&go, 100, 600, palette.gold, frame->texts[TEXT_GO]);
        }
        return;
    }
    const double left =
        settings->round_rules.ticks[PF_PHASE_COUNTDOWN] * settings->tick_seconds - seconds;
    const double number = ceil(pf_clamp(left, 1, 9999));
    const struct pf_brush digit =
        pf_brush_keyed(&middle, pf_keyframe_at(beat, PF_COUNT(beat), number - left));
    const struct pf_brush name = frame_brush(frame, 0.5, 0.075);
    char text[16];
    snprintf(text, sizeof text, "%d", (int)number);
    draw_headline(&digit, 130, 400, palette.white, text);
    draw_headline(&name, 38, 560, palette.gold, frame->texts[TEXT_EASY_NAME + frame->state->wall]);
}

static void draw_row(const struct pf_brush *brush, double y, uint32_t rgb, const char *name,
                     const char *value) {
    pf_draw_text(brush, (struct pf_label){{-150, y}, 20, 180, PF_ALIGN_LEFT, pf_tint(rgb, 1)},
                 name);
    pf_draw_text(brush, (struct pf_label){{150, y}, 20, 110, PF_ALIGN_RIGHT, pf_tint(rgb, 1)},
                 value);
}

static void draw_records(const struct frame *frame, const struct pf_brush *brush,
                         const struct pf_records *records) {
    const bool is_best = records->places[0] == 1;
    pf_draw_line(brush, solid(palette.white, 0.2, 1.2), pf_xy(-160, 160), pf_xy(160, 160));
    draw_words(brush, pf_xy(0, 182), 19, 320, palette.gold,
               frame->texts[is_best ? TEXT_NEW_RECORD : TEXT_RECORDS]);
    for (uint32_t index = 0; index < records->count; index++) {
        const bool is_new = records->places[0] == index + 1;
        const double y = 212 + 27.0 * index;
        char rank[16];
        char time[LINE_BYTES];
        snprintf(rank, sizeof rank, "%u", index + 1);
        write_time(time, records->best[index].value);
        pf_draw_box(brush, solid(palette.gold, is_new ? 0.25 : 0, 0), pf_xy(0, y), pf_xy(324, 26),
                    8);
        draw_row(brush, y, is_new ? palette.gold : palette.pale, rank, time);
    }
}

static void draw_results(const struct frame *frame) {
    const struct state *state = frame->state;
    const bool won = state->climb.topped_tick != 0;
    const struct pf_keyframe key =
        pf_keyframe_at(pop_up, 2, frame_phase_seconds(frame) - (won ? 0.9 : 0));
    const struct pf_brush column = column_brush(frame, -200);
    const struct pf_brush panel = pf_brush_keyed(&column, key);
    const uint32_t records = state->wall < KEPT_WALLS ? state->records[state->wall].count : 0;
    const double height = records ? 210 + 27.0 * records : 166;
    const struct pf_brush headline = pf_brush_at(&panel, (struct pf_placing){{0, -36}, 0, 1});
    char text[LINE_BYTES];
    draw_plate(&panel, pf_xy(0, height / 2), pf_xy(392, height));
    draw_headline(&headline, 58, 392, won ? palette.gold : palette.white,
                  frame->texts[won ? TEXT_WON : TEXT_TIME_UP]);
    draw_words(&panel, pf_xy(0, 24), 18, 340, palette.pale,
               frame->texts[TEXT_EASY_NAME + state->wall]);
    write_time(text,
               (int64_t)(state->climb.ticks * frame->game->settings.tick_seconds * 100 + 0.5));
    draw_words(&panel, pf_xy(0, 66), 54, 340, palette.white, text);
    write_height(frame, text,
                 won ? metres(game_wall(frame->game)->height_mm) : state->climb.highest);
    draw_row(&panel, 112, palette.white, frame->texts[TEXT_HEIGHT], text);
    snprintf(text, sizeof text, "%u", state->climb.falls);
    draw_row(&panel, 139, palette.white, frame->texts[TEXT_FALLS], text);
    if (records) {
        draw_records(frame, &panel, &state->records[state->wall]);
    }
    const struct pf_brush below = pf_brush_at(&panel, (struct pf_placing){{0, height + 60}, 0, 1});
    draw_invitation(frame, &below, TEXT_AGAIN);
}

void draw_screens(const struct frame *frame) {
    if (!frame->state->climb.by_player) {
        draw_title(frame);
        draw_visitor(frame);
    } else if (frame->state->round.phase == PF_PHASE_RESULTS) {
        draw_results(frame);
    } else {
        draw_countdown(frame);
    }
}
