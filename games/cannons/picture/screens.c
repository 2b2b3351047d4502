/* The title and countdown, the results, and the line at the bottom that says what to do. */
#include "frame.h"

#include <playfield/kit/screens.h>

#include <stdio.h>

enum { LINE_BYTES = 3 * MOST_TEXT_BYTES };

struct line {
    char text[LINE_BYTES];
};

static struct line with_name(const char *text, const char *name) {
    struct line line;
    pf_fill_slot(line.text, sizeof line.text, text, "{name}", name);
    return line;
}

static struct pf_theme theme_of(const struct frame *frame) {
    const char *const *texts = frame->texts;
    return (struct pf_theme){
        .seats = {palette.seats[0], palette.seats[1]},
        .accent = palette.armed,
        .good = palette.real,
        .names = {texts[TEXT_NAME_0], texts[TEXT_NAME_1], "", ""},
        .join = texts[TEXT_JOIN],
        .go = texts[TEXT_GO],
        .winner = texts[TEXT_WINNER],
        .tie = texts[TEXT_TIE],
        .next_round = "",
        .best_scores = texts[TEXT_BEST_SCORES],
        .new_best = texts[TEXT_NEW_BEST],
        .emblem = draw_emblem,
    };
}

static struct pf_brush centered(const struct frame *frame, double y, double size) {
    return pf_brush_at(&frame->screen, (struct pf_placing){{SCREEN_WIDTH / 2, y}, 0, size});
}

static void draw_title(const struct frame *frame, const struct pf_theme *theme) {
    const struct game *game = frame->game;
    const double left =
        pf_round_ticks_left(&frame->state->round, &game->round_rules) / game->settings.tick_rate;
    const struct pf_brush brush = centered(frame, 106, 1);
    const struct pf_color yellow = pf_tint(palette.armed, 1);
    draw_plate(&brush, pf_xy(620, 80), yellow);
    pf_draw_sign(&brush, (struct pf_label){{-38, 0}, 34, 480, 0, yellow}, pf_tint(0xb03a10, 1),
                 frame->texts[TEXT_TITLE]);
    const struct pf_brush dial = pf_brush_at(&brush, (struct pf_placing){{262, 0}, 0, 0.43});
    pf_draw_countdown(&dial, theme, left);
}

static void draw_go(const struct frame *frame) {
    const double seconds = frame_elapsed(frame, frame->state->round.ticks);
    if (seconds >= PF_GO_SECONDS || !*frame->texts[TEXT_GO]) {
        return;
    }
    const struct pf_brush popped =
        centered(frame, 106, 0.01 + pf_eased(PF_EASE_SPRING, seconds / 0.25));
    const struct pf_brush brush = pf_brush_faded(&popped, pf_ease(PF_GO_SECONDS, 0.6, seconds));
    const struct pf_color color = pf_tint(palette.real, 1);
    draw_plate(&brush, pf_xy(380, 72), color);
    pf_draw_sign(&brush, (struct pf_label){{0, 0}, 32, 330, 0, color}, pf_darken(color, 0.6),
                 frame->texts[TEXT_GO]);
}

static void draw_standing(const struct frame *frame, const struct pf_brush *brush, uint32_t seat) {
    const struct pf_brush side =
        pf_brush_at(brush, (struct pf_placing){{seat ? 110 : -110, 30}, 0, 1});
    const struct pf_brush lives = pf_brush_at(&side, (struct pf_placing){{26, -9}, 0, 1});
    draw_emblem(&side, seat, (struct pf_placing){{-50, 0}, 0, 27});
    draw_lives(frame, &lives, seat);
    struct line line;
    snprintf(line.text, sizeof line.text, "%s %u", frame->texts[TEXT_SHOTS],
             frame->state->cannons[seat].shots);
    pf_draw_text(&side, (struct pf_label){{26, 16}, 14, 90, 0, pf_tint(palette.white, 1)},
                 line.text);
}

static void draw_results(const struct frame *frame, const struct pf_theme *theme) {
    const struct state *state = frame->state;
    const double seconds = frame_elapsed(frame, state->round.ticks);
    const int32_t leader = pf_round_leader(&state->round);
    const bool won = leader >= 0 && leader < CANNONS;
    const struct pf_color color = pf_tint(won ? palette.seats[leader] : palette.armed, 1);
    const double size = 0.01 + pf_eased(PF_EASE_SPRING, seconds / 0.45);
    const struct pf_brush brush = centered(frame, 142, size);
    draw_plate(&brush, pf_xy(440, 150), color);
    pf_draw_sign(&brush, (struct pf_label){{0, -36}, 36, 390, 0, color}, pf_darken(color, 0.6),
                 won ? with_name(theme->winner, theme->names[leader]).text : theme->tie);
    for (uint32_t seat = 0; seat < CANNONS; seat++) {
        draw_standing(frame, &brush, seat);
    }
    if (state->records.count > 0) {
        const struct pf_brush best = centered(frame, 226 + 0.4 * PF_PANEL_HEIGHT_MM, 0.8 * size);
        pf_draw_best_scores(&best, theme, &state->records, seconds);
    }
}

void draw_screens(const struct frame *frame) {
    const struct pf_round *round = &frame->state->round;
    const struct pf_theme theme = theme_of(frame);
    if (round->phase == PF_PHASE_RESULTS) {
        draw_results(frame, &theme);
    } else if (frame->state->notice.holds) {
        return;
    } else if (round->phase == PF_PHASE_COUNTDOWN) {
        draw_title(frame, &theme);
    } else {
        draw_go(frame);
    }
}

/* `second` may be NULL. */
static void draw_banner(const struct frame *frame, uint32_t rgb, const char *first,
                        const char *second) {
    if (!*first) {
        return;
    }
    const double height = second ? 58 : 36;
    const double letters =
        (double)strlen(second && strlen(second) > strlen(first) ? second : first);
    const double width = pf_min(60 + 10.2 * letters, SCREEN_WIDTH - 40);
    const struct pf_brush brush = centered(frame, frame->screen_height - 10 - height / 2, 1);
    const struct pf_color color = pf_tint(rgb, 1);
    draw_plate(&brush, pf_xy(width, height), color);
    pf_draw_text(&brush,
                 (struct pf_label){{0, second ? -12 : 0}, 18, width - 30, 0, pf_whiten(color, 0.8)},
                 first);
    if (second) {
        pf_draw_text(&brush, (struct pf_label){{0, 13}, 15, width - 30, 0, pf_whiten(color, 0.3)},
                     second);
    }
}

static void draw_measures(const struct frame *frame) {
    const struct solid *solid = &frame->state->registration.solid;
    struct line line;
    if (solid->shape == SHAPE_BOX) {
        snprintf(line.text, sizeof line.text, "%.0f × %.0f × %.0f %s", solid->size.x, solid->size.y,
                 solid->height, frame->texts[TEXT_MILLIMETRES]);
    } else {
        snprintf(line.text, sizeof line.text, "Ø %.0f × %.0f %s", solid->size.x, solid->height,
                 frame->texts[TEXT_MILLIMETRES]);
    }
    const struct pf_brush brush = centered(frame, frame->screen_height - 94, 1);
    draw_plate(&brush, pf_xy(260, 38), pf_tint(palette.real, 1));
    pf_draw_text(&brush, (struct pf_label){{0, 0}, 21, 236, 0, pf_tint(palette.white, 1)},
                 line.text);
}

static void mark_place(const struct frame *frame, struct pf_vector position) {
    struct pf_vector place;
    if (frame_project(frame, above(position, 0), &place)) {
        const struct pf_pen pen = {pf_tint(palette.warning, 1), 3.5, 0, true};
        for (int quarter = 0; quarter < 4; quarter++) {
            const double angle = quarter * PF_PI / 2 + fmod(frame->seconds, PF_TURN);
            pf_draw_arc(&frame->screen, pen, (struct pf_placing){place, angle, 56}, 1);
        }
    }
}

static void draw_notice(const struct frame *frame) {
    static const enum text texts[PROMPTS] = {
        [PROMPT_NO_CAMERA] = TEXT_NO_CAMERA, [PROMPT_LOST] = TEXT_LOST,
        [PROMPT_DOUBLED] = TEXT_DOUBLED,     [PROMPT_OVERLAP] = TEXT_OVERLAP,
        [PROMPT_ZERO_SIZE] = TEXT_ZERO_SIZE, [PROMPT_ZERO_HEIGHT] = TEXT_ZERO_HEIGHT,
        [PROMPT_FULL] = TEXT_FULL,           [PROMPT_NO_REAL] = TEXT_NO_REAL,
        [PROMPT_SIZE] = TEXT_SIZE_CYLINDER,  [PROMPT_TAKE_AWAY] = TEXT_TAKE_AWAY,
    };
    const struct notice *notice = &frame->state->notice;
    const bool sizing = frame->state->registration.stage == STAGE_SIZING;
    enum text text = texts[notice->prompt];
    if (notice->prompt == PROMPT_SIZE && notice->role == ROLE_REAL + SHAPE_BOX) {
        text = TEXT_SIZE_BOX;
    } else if (notice->prompt == PROMPT_OVERLAP && sizing) {
        text = TEXT_TOO_LARGE;
    }
    const bool is_step = notice->prompt >= PROMPT_NO_REAL;
    if (notice->marked) {
        mark_place(frame, notice->position);
    }
    if (sizing) {
        draw_measures(frame);
    }
    draw_banner(frame, is_step ? palette.real : palette.warning,
                with_name(frame->texts[text], frame->texts[TEXT_MARKER_CENTER + notice->role]).text,
                sizing ? frame->texts[TEXT_CONFIRM] : NULL);
}

void draw_prompts(const struct frame *frame) {
    const struct state *state = frame->state;
    const char *const *texts = frame->texts;
    const uint32_t seat = state->turn.seat;
    if (state->notice.prompt != PROMPT_NONE) {
        draw_notice(frame);
    } else if (pf_seats_players(&state->seats) == 0) {
        const bool invites = fmod(frame->seconds, 10) >= 4;
        draw_banner(frame, palette.armed, texts[invites ? TEXT_JOIN : TEXT_GOAL], NULL);
    } else if (state->round.warming_up) {
        draw_banner(frame, palette.armed, texts[TEXT_WARM_UP], NULL);
    } else if (state->round.phase == PF_PHASE_COUNTDOWN) {
        draw_banner(frame, palette.armed, texts[TEXT_GOAL], NULL);
    } else if (game_playing(frame->game) && state->turn.step == STEP_AIM) {
        const bool bot = state->seats.drivers[seat] == PF_DRIVER_BOT;
        draw_banner(
            frame, palette.seats[seat],
            with_name(texts[bot ? TEXT_THINKING : TEXT_AIM], texts[TEXT_NAME_0 + seat]).text, NULL);
    }
}
