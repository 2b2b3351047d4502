/* Describes the picture; the renderer draws it. Nothing here may change the state. */
#include "game.h"

#include <stdio.h>

enum { NIGHT = 0x070a1e, GRID = 0x27306a, WHITE = 0xffffff, STAR = 0x38ff70 };
enum { GRID_MM = 50, TEXT_MM = 24, STAR_CORNERS = 10 };

/* They stay distinct for colour-blind players. */
static const uint32_t seat_colors[PF_SEATS] = {0x30e8ff, 0xff5a10, 0xf03cff, 0xfff56b};

static struct pf_point point(struct pf_vector vector) {
    return (struct pf_point){(float)vector.x, (float)vector.y};
}

static struct pf_particle_style sparks(uint32_t rgb, float scatter, float size) {
    return (struct pf_particle_style){
        .scatter = scatter,
        .drag = 3,
        .life_seconds = 0.8F,
        .birth_size = size,
        .birth_color = pf_color_hex(rgb),
        .death_color = pf_color_hex(rgb),
    };
}

static void draw_text(struct pf_canvas *canvas, struct pf_vector at, float height_mm, uint32_t rgb,
                      const char *text) {
    const struct pf_shape shape = {
        .position = point(at), .height = height_mm, .color = pf_color_hex(rgb)};
    pf_canvas_text(canvas, &shape, text);
}

static void draw_number(struct pf_canvas *canvas, struct pf_vector at, float height_mm,
                        uint32_t rgb, double number) {
    char text[32];
    snprintf(text, sizeof text, "%.0f", number);
    draw_text(canvas, at, height_mm, rgb, text);
}

static void draw_floor(struct pf_canvas *canvas, struct pf_vector table_mm) {
    const struct pf_shape line = {
        .kind = PF_SHAPE_LINE, .layer = PF_LAYER_FLOOR, .stroke = 1, .color = pf_color_hex(GRID)};
    for (int32_t at = GRID_MM; at < pf_max(table_mm.x, table_mm.y); at += GRID_MM) {
        const struct pf_point across[] = {point(pf_xy(0, at)), point(pf_xy(table_mm.x, at))};
        const struct pf_point down[] = {point(pf_xy(at, 0)), point(pf_xy(at, table_mm.y))};
        pf_canvas_path(canvas, &line, across, 2);
        pf_canvas_path(canvas, &line, down, 2);
    }
}

static void draw_star(struct pf_canvas *canvas, struct pf_vector position, double radians) {
    struct pf_point corners[STAR_CORNERS];
    for (uint32_t index = 0; index < STAR_CORNERS; index++) {
        const double reach_mm = index % 2 == 0 ? STAR_RADIUS_MM : STAR_RADIUS_MM / 2.0;
        corners[index] = point(pf_polar(radians + PF_TURN * index / STAR_CORNERS, reach_mm));
    }
    const struct pf_shape star = {
        .kind = PF_SHAPE_POLYGON, .position = point(position), .color = pf_color_hex(STAR)};
    pf_canvas_path(canvas, &star, corners, STAR_CORNERS);
}

/* A player's puck is filled, and a bot's is a ring. */
static void draw_puck(struct pf_canvas *canvas, const struct state *state, uint32_t seat,
                      double blend) {
    const struct puck *puck = &state->pucks[seat];
    const struct pf_point at = point(pf_between(puck->last_position, puck->position, blend));
    const struct pf_shape circle = {
        .kind = PF_SHAPE_CIRCLE,
        .position = at,
        .width = 2 * PUCK_RADIUS_MM,
        .stroke = state->seats.drivers[seat] == PF_DRIVER_BOT ? 5 : 0,
        .glow = 10,
        .color = pf_color_hex(seat_colors[seat]),
    };
    const struct pf_emitter trail = {
        .id = state->round.number * PF_SEATS + seat, /* no trail leads to the next start */
        .position = {at.x, at.y},
        .rate = 150,
        .style = sparks(seat_colors[seat], 40, 10),
    };
    pf_canvas_shape(canvas, &circle);
    pf_canvas_emitter(canvas, &trail);
}

static void draw_round(struct pf_canvas *canvas, const struct state *state,
                       const struct settings *settings) {
    const struct pf_round *round = &state->round;
    const struct pf_vector center = pf_scale(settings->table_mm, 0.5);
    const uint32_t ticks_left = settings->round.ticks[round->phase] - round->ticks;
    const double seconds_left = floor(ticks_left * settings->tick_seconds) + 1;
    if (round->phase == PF_PHASE_COUNTDOWN) {
        draw_text(canvas, pf_xy(center.x, 1.5 * TEXT_MM), 1.5F * TEXT_MM, WHITE, settings->title);
        draw_number(canvas, center, 6 * TEXT_MM, WHITE, seconds_left);
    } else if (round->phase == PF_PHASE_PLAY) {
        draw_number(canvas, pf_xy(center.x, 1.5 * TEXT_MM), TEXT_MM, WHITE, seconds_left);
    } else {
        const int32_t winner = pf_round_leader(round);
        if (winner == PF_NO_PLAYER) {
            draw_text(canvas, center, 4 * TEXT_MM, WHITE, settings->draw_text);
        } else {
            draw_text(canvas, center, 4 * TEXT_MM, seat_colors[winner], settings->winner_text);
        }
    }
    if (pf_seats_players(&state->seats) < PF_SEATS) {
        const struct pf_vector foot = pf_xy(center.x, settings->table_mm.y - TEXT_MM);
        draw_text(canvas, foot, TEXT_MM, WHITE, settings->join_text);
    }
}

void draw_game(struct pf_canvas *canvas, const struct state *state, const struct settings *settings,
               double blend) {
    static const double score_places[PF_SEATS] = {0.06, 0.16, 0.84, 0.94};
    pf_canvas_begin(canvas, &(struct pf_scene){.background = pf_color_hex(NIGHT), .bloom = 1});
    draw_floor(canvas, settings->table_mm);
    if (state->round.phase == PF_PHASE_PLAY) {
        draw_star(canvas, state->star, (state->round.ticks + blend) * settings->tick_seconds);
    }
    if (state->catches > 0) {
        const struct pf_burst burst = {
            .number = (uint32_t)state->catches,
            .position = {(float)state->last_catch.x, (float)state->last_catch.y},
            .count = 200,
            .style = sparks(STAR, 450, 8),
        };
        pf_canvas_burst(canvas, &burst);
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (state->seats.drivers[seat] != PF_DRIVER_NOBODY) {
            const struct pf_vector at =
                pf_xy(score_places[seat] * settings->table_mm.x, 1.5 * TEXT_MM);
            draw_number(canvas, at, 2 * TEXT_MM, seat_colors[seat], state->round.scores[seat]);
            draw_puck(canvas, state, seat, blend);
        }
    }
    draw_round(canvas, state, settings);
}
