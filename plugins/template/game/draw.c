/* Describes the picture; the renderer draws it. Nothing here may change the state. */
#include "game.h"

#include <stdio.h>

enum { NIGHT = 0x070a1e, GRID = 0x27306a, WHITE = 0xffffff, STAR = 0x38ff70 };
enum { GRID_MM = 50, TEXT_MM = 24, STAR_CORNERS = 10 };

static struct pf_particle_style sparks(struct pf_color color, float scatter, float size) {
    return (struct pf_particle_style){
        .scatter = scatter,
        .drag = 3,
        .life_seconds = 0.8F,
        .birth_size = size,
        .birth_color = color,
        .death_color = color,
    };
}

static void draw_floor(struct pf_canvas *canvas, struct pf_vector table_mm) {
    const struct pf_brush brush = pf_brush_on(canvas, PF_LAYER_FLOOR);
    const struct pf_pen pen = {.color = pf_color_hex(GRID), .width = 1};
    for (int32_t at = GRID_MM; at < pf_max(table_mm.x, table_mm.y); at += GRID_MM) {
        pf_draw_line(&brush, pen, pf_xy(0, at), pf_xy(table_mm.x, at));
        pf_draw_line(&brush, pen, pf_xy(at, 0), pf_xy(at, table_mm.y));
    }
}

static void draw_star(const struct pf_brush *table, struct pf_vector position, double radians) {
    struct pf_point corners[STAR_CORNERS];
    for (uint32_t index = 0; index < STAR_CORNERS; index++) {
        const struct pf_vector corner =
            pf_polar(PF_TURN * index / STAR_CORNERS, index % 2 ? 0.5 : 1);
        corners[index] = (struct pf_point){(float)corner.x, (float)corner.y};
    }
    pf_draw_path(table, (struct pf_pen){.color = pf_color_hex(STAR)}, PF_SHAPE_POLYGON,
                 (struct pf_placing){position, radians, STAR_RADIUS_MM}, corners, STAR_CORNERS);
}

/* Each scene repeats the last burst. The renderer knows by its number whether it is new. */
static void draw_catch(struct pf_canvas *canvas, const struct state *state) {
    const struct pf_burst burst = {
        .number = (uint32_t)state->catches,
        .position = {(float)state->last_catch.x, (float)state->last_catch.y},
        .count = 200,
        .style = sparks(pf_color_hex(STAR), 450, 8),
    };
    pf_canvas_burst(canvas, &burst);
}

/* A player's puck is filled, and a bot's is a ring. Its score faces its seat's side. */
static void draw_puck(const struct pf_brush *table, const struct state *state,
                      const struct pf_contest_rules *rules, uint32_t seat, double blend) {
    const struct puck *puck = &state->pucks[seat];
    const struct pf_vector at = pf_between(puck->last_position, puck->position, blend);
    const struct pf_color color = pf_color_hex(rules->theme.seats[seat]);
    const bool is_bot = state->contest.seats.drivers[seat] == PF_DRIVER_BOT;
    pf_draw_circle(table, (struct pf_pen){color, is_bot ? 5 : 0, .glow = 10}, at, PUCK_RADIUS_MM);

    const struct pf_emitter trail = {
        .id = state->contest.round.number * PF_SEATS + seat, /* no trail leads to the next start */
        .position = {(float)at.x, (float)at.y},
        .rate = 150,
        .style = sparks(color, 40, 10),
    };
    pf_canvas_emitter(table->canvas, &trail);

    const struct pf_brush facing =
        pf_brush_at(table, (struct pf_placing){at, pf_side_angle(rules->sides[seat]), 1});
    char score[16];
    snprintf(score, sizeof score, "%d", state->contest.round.scores[seat]);
    pf_draw_text(&facing, (struct pf_label){{0, -2 * PUCK_RADIUS_MM}, TEXT_MM, .color = color},
                 score);
}

void draw_game(struct pf_canvas *canvas, const struct state *state, const struct settings *settings,
               double blend) {
    const struct pf_contest_rules *rules = &settings->contest;
    const struct pf_round *round = &state->contest.round;
    const struct pf_brush table = pf_brush_on(canvas, PF_LAYER_WORLD);
    pf_canvas_begin(canvas, &(struct pf_scene){.background = pf_color_hex(NIGHT), .bloom = 1});
    draw_floor(canvas, rules->table_mm);
    if (round->phase == PF_PHASE_PLAY) {
        draw_star(&table, state->star, (round->ticks + blend) / rules->tick_rate);
    } else if (round->phase == PF_PHASE_COUNTDOWN) {
        const struct pf_vector place = {rules->table_mm.x / 2, 1.5 * TEXT_MM};
        pf_draw_neon(&table,
                     (struct pf_label){place, TEXT_MM, place.x, .color = pf_color_hex(WHITE)},
                     settings->title);
    }
    if (state->catches > 0) {
        draw_catch(canvas, state);
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (state->contest.seats.drivers[seat] != PF_DRIVER_NOBODY) {
            draw_puck(&table, state, rules, seat, blend);
        }
    }
    pf_draw_contest(canvas, &state->contest, rules, blend);
}
