/* What is shown to those round the table: the attract cards, the invitation, countdown and results.
 */
#include "frame.h"

static const double card_seconds = 7;
static const double card_width_mm = 480;

enum card { CARD_TITLE, CARD_LEGEND, CARD_BEST_SCORES, CARDS };

static struct pf_brush brush_at(const struct pf_brush *brush, double x, double y, double scale) {
    return pf_brush_at(brush, (struct pf_placing){{x, y}, 0, scale});
}

static struct pf_area whole_table(const struct frame *frame, uint32_t side) {
    return pf_side_area(&frame->overlay, frame->game->table_size, 1U << side, side);
}

static void draw_title(const struct frame *frame, const struct pf_brush *brush) {
    const struct pf_label title = {
        {0, -12}, 46, card_width_mm - 30, 0, pf_tint(palette.seats[2], 1)};
    pf_draw_sign(brush, title, pf_tint(palette.seats[0], 1), frame_text(frame, TEXT_TITLE));
    const struct pf_pen plate = {pf_tint(palette.night, 0.8), .opaque = true};
    const char *line = frame_text(frame, frame_has_track(frame) ? TEXT_TRACK : TEXT_TAGLINE);
    if (line[0]) {
        pf_draw_box(brush, plate, pf_xy(0, 35), pf_xy(360, 24), 12);
    }
    const struct pf_label tagline = {{0, 35}, 15, 336, 0, pf_tint(0xd0f4ff, 1)};
    pf_draw_text(brush, tagline, line);
}

/* Each thing that lies on the table, with its name. */
static void draw_legend(const struct frame *frame, const struct pf_brush *brush, double seconds) {
    const double step = (card_width_mm - 20) / ITEMS;
    pf_draw_panel(brush, pf_xy(card_width_mm, 84), pf_tint(palette.accent, 1));
    for (uint32_t item = 0; item < ITEMS; item++) {
        const double x = step * (item - (ITEMS - 1) / 2.0);
        const double scale = item == ITEM_NONE || item == ITEM_TURBO ? 0.62 : 0.95;
        const struct pf_brush place = brush_at(brush, x, -11, scale);
        if (item == ITEM_NONE) {
            draw_gate(&place, &place, seconds);
        } else {
            draw_item(&place, item, seconds);
        }
        const struct pf_label label = {{x, 27}, 12, step - 2, 0, pf_tint(palette.white, 1)};
        pf_draw_text(brush, label, item_name(frame, item));
    }
}

/* One card shows at a time: at a wall under the clock, and on a table at each long side in turn. */
static void draw_card(const struct frame *frame, const struct pf_area *area, uint32_t side,
                      bool wall) {
    const struct pf_keyframe keys[] = {
        {.offset = {0, 14}, .size = 0.92, .alpha = 0},
        {.seconds = 0.6, .size = 1, .alpha = 1, .easing = PF_EASE_OUT},
        {.seconds = card_seconds - 0.5, .size = 1, .alpha = 1},
        {.seconds = card_seconds, .size = 1.06, .alpha = 0, .easing = PF_EASE_IN},
    };
    const uint32_t cards = frame->state->records.count > 0 ? CARDS : CARD_BEST_SCORES;
    const double turns = frame_seconds(frame, frame->state->round.ticks) / card_seconds;
    const double seconds = (turns - floor(turns)) * card_seconds;
    const uint32_t turn = (uint32_t)turns;
    if (!wall && turn % 2 != side / 2) {
        return;
    }
    const uint32_t card = (wall ? turn : turn / 2) % cards;
    const double scale = pf_min(area->size.x / (card_width_mm + 30), 1);
    const double inset = (card == CARD_BEST_SCORES ? 0.4 * PF_PANEL_HEIGHT_MM : 46) * scale;
    const double y = wall ? 66 + inset - area->size.y / 2 : area->size.y / 2 - 100 - inset;
    const struct pf_brush placed = brush_at(&area->brush, 0, y, scale);
    const struct pf_brush faded = pf_brush_faded(&placed, pf_ease(0, 0.5, frame_phase_left(frame)));
    const struct pf_brush brush =
        pf_brush_keyed(&faded, pf_keyframe_at(keys, PF_COUNT(keys), seconds));
    if (card == CARD_TITLE) {
        draw_title(frame, &brush);
    } else if (card == CARD_LEGEND && frame_has_track(frame)) {
        draw_garage(frame, &brush, card_width_mm);
    } else if (card == CARD_LEGEND) {
        draw_legend(frame, &brush, seconds);
    } else {
        const struct pf_brush smaller = brush_at(&brush, 0, 0, 0.8);
        pf_draw_best_scores(&smaller, &frame->theme, &frame->state->records, seconds);
    }
}

static bool any_buried(const struct state *state) {
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (state->bodies[seat].buried == 1) {
            return true;
        }
    }
    return false;
}

static void draw_invitation(const struct frame *frame, const struct pf_area *area, uint32_t side,
                            bool wall) {
    const uint32_t players = pf_seats_players(&frame->state->seats);
    const struct pf_vector half = pf_scale(area->size, 0.5);
    const double cycle = frame_cycle(frame, 1.5);
    if (any_buried(frame->state)) {
        const struct pf_label label = {
            {0, half.y - 130}, 22, area->size.x - 40, 0, pf_tint(palette.white, 1)};
        pf_draw_text(&area->brush, label, frame_text(frame, TEXT_NO_ROOM));
    }
    if (players == 0 && frame->state->round.phase != PF_PHASE_RESULTS) {
        const struct pf_brush brush = brush_at(&area->brush, 0, half.y - 77, 1.1);
        pf_draw_join_prompt(&brush, &frame->theme, 0.8 * area->size.x, cycle);
    } else if (players < PF_SEATS) {
        /* Small, and in a corner that the plates leave free. */
        const double width = pf_min(half.x - 60, 190);
        const double scale = 0.66;
        const bool crowded = wall || pf_side_seats(frame->game->settings.sides, side) > 1;
        const struct pf_brush brush =
            brush_at(&area->brush, 12 + width / 2 - half.x,
                     wall ? 26 - half.y : half.y - (crowded ? 70 : 22), scale);
        pf_draw_join_prompt(&brush, &frame->theme, width / scale, cycle);
    }
}

/* For one side it fills the middle of the table. Several sides get a smaller one each. */
static void draw_start(const struct frame *frame, uint32_t side, bool alone) {
    const struct pf_round *round = &frame->state->round;
    const struct pf_area area = whole_table(frame, side);
    const double seconds = frame_seconds(frame, round->ticks);
    const double out = alone ? 0 : area.size.x < area.size.y ? 135 : 76;
    const struct pf_brush brush = brush_at(&area.brush, 0, out, alone ? 1 : 0.7);
    if (round->phase == PF_PHASE_COUNTDOWN) {
        const struct pf_brush faded = pf_brush_faded(&brush, pf_ease(0, 0.25, seconds));
        pf_draw_countdown(&faded, &frame->theme, frame_phase_left(frame));
    } else {
        pf_draw_go(&brush, &frame->theme, seconds);
    }
}

static void draw_for_onlookers(const struct frame *frame, uint32_t side, bool wall) {
    const struct pf_round *round = &frame->state->round;
    const struct pf_area area = whole_table(frame, side);
    if (round->attract && round->phase == PF_PHASE_PLAY) {
        draw_card(frame, &area, side, wall);
    } else if (wall && round->phase == PF_PHASE_COUNTDOWN) {
        const double light = pf_ease(0, 0.3, frame_seconds(frame, round->ticks)) *
                             pf_ease(0, 0.2, frame_phase_left(frame));
        const struct pf_brush faded = pf_brush_faded(&area.brush, light);
        const double scale = pf_min(area.size.x / (card_width_mm + 30), 1);
        const struct pf_brush brush = brush_at(&faded, 0, 104 - area.size.y / 2, scale);
        draw_title(frame, &brush);
    }
    draw_invitation(frame, &area, side, wall);
}

void draw_cards(const struct frame *frame) {
    const struct game *game = frame->game;
    const uint32_t audience = pf_audience_sides(game->settings.sides, game->table_size);
    for (uint32_t side = 0; side < PF_SIDE_COUNT && frame->state->round.ticks > 0; side++) {
        if ((audience >> side) & 1) {
            draw_for_onlookers(frame, side, audience == 1U << side);
        }
    }
}

static void draw_end(const struct frame *frame, const struct pf_area *area) {
    const struct state *state = frame->state;
    const double seconds = frame_seconds(frame, state->round.ticks);
    const double left = frame_phase_left(frame);
    if (frame_has_track(frame)) {
        const struct pf_standings standings = race_standings(frame);
        pf_draw_race_end(area, &frame->theme, &standings, &state->records, seconds, left);
    } else {
        pf_draw_round_end(area, &frame->theme, &state->round, &state->records, seconds, left);
    }
}

void draw_screens(const struct frame *frame) {
    const struct game *game = frame->game;
    const struct state *state = frame->state;
    const uint32_t players = pf_player_sides(game->settings.sides, &state->seats);
    const uint32_t sides =
        players ? players : pf_audience_sides(game->settings.sides, game->table_size);
    for (uint32_t side = 0; side < PF_SIDE_COUNT && state->round.ticks > 0; side++) {
        if (!((sides >> side) & 1)) {
            continue;
        }
        if (state->round.phase != PF_PHASE_RESULTS) {
            draw_start(frame, side, sides == 1U << side);
            continue;
        }
        const struct pf_area area = pf_side_area(&frame->overlay, game->table_size, sides, side);
        draw_end(frame, &area);
    }
}
