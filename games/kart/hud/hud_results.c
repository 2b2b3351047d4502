/* After a race: the winner, everyone's times, and the best laps ever. */
#include "hud_parts.h"

static const double table_width = 500;
static const double row_height = 38;
static const double head_height = 34;
static const double foot_height = 38;
/* Of the table's columns, from its middle. */
static const double time_right = 130;
static const double lap_right = 232;

static void draw_board(const struct pf_brush *brush, struct pf_vector size, double band_height) {
    const double band_y = (band_height - size.y) / 2;
    draw_plate(brush, pf_xy(0, 0), size, 16, CREAM);
    pf_draw_box(brush, solid(DEEP), pf_xy(0, band_y + 2), pf_xy(size.x - 8, band_height - 4), 12);
}

static void draw_record(const struct frame *frame, const struct pf_brush *row, uint32_t index) {
    const struct pf_records *records = &frame->state->records;
    const struct pf_best *best = &records->best[index];
    const double edge = RECORDS_WIDTH / 2;
    const bool is_there = index < records->count;
    if (is_there && frame->state->round.phase == PF_PHASE_RESULTS &&
        records->places[best->seat] == index + 1) {
        draw_plate(row, pf_xy(0, 0), pf_xy(RECORDS_WIDTH - 18, 25), 12, GOLD);
    }
    draw_plain(row, label_at(26 - edge, 0, 19, 0, is_there ? INK : SLATE),
               caption_of_number(index + 1).text);
    draw_plain(row,
               aligned(PF_ALIGN_RIGHT, label_at(edge - 22, 0, 20, 100, is_there ? INK : SLATE)),
               is_there ? caption_of_time(best->value).text : "-");
    if (is_there) {
        draw_kart_icon(row, best->seat, (struct pf_placing){{64 - edge, -1}, 0, 32});
    }
}

void draw_records(const struct frame *frame, const struct pf_brush *brush) {
    const double top = -RECORDS_HEIGHT / 2;
    draw_board(brush, pf_xy(RECORDS_WIDTH, RECORDS_HEIGHT), 42);
    draw_icon(brush, ICON_CUP, pf_xy(28 - RECORDS_WIDTH / 2, top + 23), 32);
    draw_letters(brush, label_at(16, top + 22, 19, RECORDS_WIDTH - 66, WHITE),
                 frame->texts[TEXT_BEST_LAPS]);
    for (uint32_t index = 0; index < PF_RECORDS; index++) {
        const struct pf_brush row = brush_at(brush, 0, top + 60 + 29.0 * index, 1);
        draw_record(frame, &row, index);
    }
}

static bool has_laps(const struct frame *frame) {
    return frame->game->settings.laps > 1;
}

static void draw_time(const struct pf_brush *row, double right, int32_t milliseconds) {
    draw_plain(row, aligned(PF_ALIGN_RIGHT, label_at(right, 0, 21, 92, INK)),
               milliseconds > 0 ? caption_of_time(milliseconds).text : "-");
}

static void draw_racer(const struct frame *frame, const struct pf_brush *row, uint32_t place,
                       uint32_t kart) {
    const struct pf_laps *laps = &frame->state->laps[kart];
    const struct pf_vector size = {table_width - 16, row_height - 5};
    if (frame->state->karts[kart].driver == PF_DRIVER_PLAYER) {
        draw_plate(row, pf_xy(0, 0), size, 14, 0xc8f2ff);
        draw_player_tag(frame, row, kart, pf_xy(4, 0));
    } else if (place % 2 == 0) {
        pf_draw_box(row, solid(SAND), pf_xy(0, 0), size, 14);
    }
    draw_letters(row, label_at(-220, -1, 22, 0, color_of_place(place)),
                 caption_of_number(place).text);
    draw_kart_icon(row, kart, (struct pf_placing){{-176, -2}, 0, 42});
    draw_plain(row, aligned(PF_ALIGN_LEFT, label_at(-146, 0, 21, 118, INK)),
               frame->texts[TEXT_NAME_0 + kart]);
    draw_time(row, has_laps(frame) ? time_right : lap_right, laps->finish_ms);
    if (has_laps(frame)) {
        draw_time(row, lap_right, laps->best_ms);
    }
}

static void draw_head(const struct frame *frame, const struct pf_brush *row) {
    const bool is_trial = frame->game->settings.mode == MODE_TIME_TRIAL;
    draw_plain(row, aligned(PF_ALIGN_LEFT, label_at(-230, 0, 18, 250, WHITE)),
               frame->texts[is_trial ? TEXT_TRIAL : TEXT_TRACK]);
    draw_plain(row, aligned(PF_ALIGN_RIGHT, label_at(lap_right, 0, 16, 92, WHITE)),
               frame->texts[has_laps(frame) ? TEXT_BEST_LAP : TEXT_TIME]);
    if (has_laps(frame)) {
        draw_plain(row, aligned(PF_ALIGN_RIGHT, label_at(time_right, 0, 16, 92, WHITE)),
                   frame->texts[TEXT_TIME]);
    }
}

static void draw_foot(const struct frame *frame, const struct pf_brush *row) {
    const double share = frame->phase_seconds / (frame->phase_seconds + frame->seconds_left);
    const double left = -90;
    const double length = 310;
    draw_plain(row, aligned(PF_ALIGN_RIGHT, label_at(left - 18, 0, 17, 124, INK)),
               frame->texts[TEXT_NEXT_ROUND]);
    draw_plate(row, pf_xy(left + length / 2, 0), pf_xy(length + 10, 10), 5, WHITE);
    pf_draw_box(row, solid(WATER), pf_xy(left + share * length / 2, 0),
                pf_xy(share * length + 10, 10), 5);
}

/* From the brush's (0, 0) downward. */
static void draw_table(const struct frame *frame, const struct pf_brush *brush,
                       const uint32_t order[KARTS], uint32_t count) {
    const double height = head_height + 4 + count * row_height + foot_height;
    const struct pf_brush middle = brush_at(brush, 0, height / 2, 1);
    const struct pf_brush head = brush_at(brush, 0, head_height / 2 + 2, 1);
    const struct pf_brush foot = brush_at(brush, 0, height - foot_height / 2, 1);
    draw_board(&middle, pf_xy(table_width, height), head_height);
    draw_head(frame, &head);
    for (uint32_t index = 0; index < count; index++) {
        const double come = pf_eased(PF_EASE_OUT, 4 * frame->phase_seconds - 1 - 0.4 * index);
        const double y = head_height + 4 + (index + 0.5) * row_height;
        const struct pf_brush placed = brush_at(brush, 0, y + 10 * (1 - come), 1);
        const struct pf_brush row = pf_brush_faded(&placed, come);
        draw_racer(frame, &row, index + 1, order[index]);
    }
    draw_foot(frame, &foot);
}

static void draw_winner(const struct frame *frame, const struct pf_brush *brush, uint32_t kart) {
    const double sway = frame_sway(frame, 2);
    const struct pf_placing splash = {{0, 0}, PF_TURN * frame_cycle(frame, 30), 200};
    draw_tinted_icon(brush, ICON_SPLASH, splash, WHITE);
    draw_kart_icon(brush, kart, (struct pf_placing){{-8, -4}, 0.07 * sway - 0.1, 140});
    draw_tinted_icon(brush, ICON_CUP, (struct pf_placing){{66, -46}, 0.25 - 0.1 * sway, 76}, WHITE);
}

static void draw_confetti(const struct frame *frame, const struct area *area) {
    enum { PIECES = 48 };
    static const uint32_t colors[] = {GOLD, RED, WHITE, WATER, GREEN};
    struct pf_random random = {1};
    for (uint32_t piece = 0; piece < PIECES; piece++) {
        const double across = pf_random_between(&random, -1, 1);
        const double speed = pf_random_between(&random, 0.15F, 0.3F);
        const double fallen = speed * frame->phase_seconds - (double)piece / PIECES;
        const double spin = 14 * fallen + piece;
        const struct pf_vector place = {across * area->half.x + 14 * pf_sin(spin),
                                        (2.1 * fmod(fallen, 1) - 1.05) * area->half.y};
        const struct pf_brush turned =
            pf_brush_at(&area->brush, (struct pf_placing){place, spin, 1});
        if (fallen > 0) {
            pf_draw_box(&turned, solid(colors[piece % PF_COUNT(colors)]), pf_xy(0, 0), pf_xy(12, 7),
                        1);
        }
    }
}

static void draw_side(const struct frame *frame, const struct pf_brush *brush) {
    const struct pf_records *records = &frame->state->records;
    if (records->count == 0) {
        return;
    }
    draw_records(frame, brush);
    if (records->places[records->best[0].seat] == 1) {
        draw_tag(brush, label_at(0, -RECORDS_HEIGHT / 2 - 10, 18, RECORDS_WIDTH - 30, GOLD),
                 frame->texts[TEXT_NEW_BEST]);
    }
}

void draw_results(const struct frame *frame, const struct area *area) {
    uint32_t order[KARTS];
    const uint32_t count = frame_order(frame, order);
    const bool is_won = count > 0 && frame->state->laps[order[0]].finish_ms > 0;
    const bool has_records = frame->state->records.count > 0;
    const struct pf_brush all =
        brush_popped(&area->brush, frame->phase_seconds, frame->seconds_left);
    const struct pf_brush table = brush_at(&all, is_won || has_records ? -125 : 0,
                                           -176 + (KARTS - count) * row_height / 2, 1);
    const struct pf_brush winner =
        brush_at(&all, 260, has_records ? -92 : 10, has_records ? 0.9 : 1.2);
    const struct pf_brush side = brush_at(&all, 260, is_won ? 106 : 14, 1);
    const struct pf_brush prompt = brush_at(&all, 0, 244, 0.8);
    const struct pf_label headline = label_at(0, -226, 52, 740, GOLD);
    if (is_won) {
        const enum text text = count > 1 ? TEXT_WINNER : TEXT_FINISH;
        draw_confetti(frame, area);
        draw_winner(frame, &winner, order[0]);
        draw_waving_letters(&all, headline, caption_with_name(frame, text, order[0]).text,
                            frame_cycle(frame, 2));
    } else {
        draw_letters(&all, headline, frame->texts[TEXT_TIME_UP]);
    }
    draw_table(frame, &table, order, count);
    draw_side(frame, &side);
    if (pf_seats_players(&frame->state->seats) < PF_SEATS) {
        draw_join_prompt(frame, &prompt, 700);
    }
}
