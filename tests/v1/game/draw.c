/* Describes the picture; the renderer draws it. Nothing here may change the state. */
#include "game.h"

#include <stdio.h>

enum { MEADOW = 0x06180e, WOOL = 0xf4f0e6, FACE = 0x30282a, FENCE = 0xc8a060 };

static struct pf_brush at_animal(const struct pf_brush *table, const struct animal *animal,
                                 double blend) {
    const struct pf_vector position = pf_between(animal->last_position, animal->position, blend);
    return pf_brush_at(table, (struct pf_placing){position, pf_angle(animal->velocity), 1});
}

static void draw_sheep(const struct pf_brush *brush) {
    const struct pf_pen wool = {.color = pf_color_hex(WOOL), .opaque = true};
    const struct pf_pen face = {.color = pf_color_hex(FACE), .opaque = true};
    pf_draw_circle(brush, wool, pf_xy(0, 0), SHEEP_RADIUS_MM);
    pf_draw_circle(brush, face, pf_xy(0.7 * SHEEP_RADIUS_MM, 0), 0.45 * SHEEP_RADIUS_MM);
}

/* A player's dog is filled, and a bot's is an outline. */
static void draw_dog(const struct pf_brush *brush, const struct state *state,
                     const struct settings *settings, uint32_t seat) {
    static const struct pf_point shape[] = {{1.2F, 0}, {-0.8F, 0.8F}, {-0.4F, 0}, {-0.8F, -0.8F}};
    const struct pf_color color = pf_color_hex(settings->contest.theme.seats[seat]);
    const struct pf_pen pen = {color, state->contest.seats.drivers[seat] == PF_DRIVER_BOT ? 3 : 0,
                               6};
    pf_draw_path(brush, pen, PF_SHAPE_POLYGON, (struct pf_placing){.size = DOG_RADIUS_MM}, shape,
                 4);
    if (state->bark_ticks[seat] > 0) {
        const double left = state->bark_ticks[seat] / settings->contest.tick_rate;
        pf_draw_circle(brush, (struct pf_pen){pf_color_fade(color, (float)left), 2, 8}, pf_xy(0, 0),
                       BARK_REACH_MM * (1 - left));
    }
}

static void draw_pen(const struct pf_brush *table, const struct state *state,
                     const struct settings *settings, uint32_t seat) {
    const struct pf_color color = pf_color_hex(settings->contest.theme.seats[seat]);
    const struct pf_vector center = pen_center(settings, seat);
    const struct pf_vector inward =
        pf_direction(pf_subtract(pf_scale(settings->contest.table_mm, 0.5), center));
    const struct pf_brush plate =
        pf_brush_at(table, (struct pf_placing){pf_advance(center, inward, 0.55 * PEN_RADIUS_MM),
                                               pf_side_angle(settings->contest.sides[seat]), 1});
    char score[16];
    snprintf(score, sizeof score, "%d", state->contest.round.scores[seat]);
    pf_draw_circle(table, (struct pf_pen){color, 3, 12}, center, PEN_RADIUS_MM);
    pf_draw_neon(&plate, (struct pf_label){.height = 32, .color = color}, score);
}

static void add_bursts(struct pf_canvas *canvas, const struct state *state,
                       const struct settings *settings) {
    for (uint32_t age = RECENT_PENNINGS; age-- > 0;) {
        if (age < state->pennings) {
            const uint32_t number = state->pennings - age;
            const uint32_t seat = state->penned[number % RECENT_PENNINGS];
            const struct pf_vector center = pen_center(settings, seat);
            const struct pf_color color = pf_color_hex(settings->contest.theme.seats[seat]);
            const struct pf_burst burst = {
                .number = number,
                .position = {(float)center.x, (float)center.y},
                .count = 300,
                .style = {.scatter = 300,
                          .radius = PEN_RADIUS_MM,
                          .drag = 3,
                          .life_seconds = 1,
                          .birth_size = 8,
                          .birth_color = color,
                          .death_color = color},
            };
            pf_canvas_burst(canvas, &burst);
        }
    }
}

static void draw_objects(const struct pf_brush *table, const struct pf_objects *objects) {
    const struct pf_pen pen = {pf_color_hex(FENCE), 3, 6};
    for (uint32_t index = 0; index < objects->count; index++) {
        const struct pf_object *object = &objects->items[index];
        pf_draw_path(table, pen, PF_SHAPE_POLYGON, (struct pf_placing){.size = 1},
                     &objects->points[object->first], object->count);
    }
}

static void draw_title(const struct pf_brush *table, const struct settings *settings) {
    const struct pf_vector place = {settings->contest.table_mm.x / 2,
                                    settings->contest.table_mm.y / 10};
    const struct pf_color color = pf_color_hex(WOOL);
    pf_draw_neon(table, (struct pf_label){place, 40, place.x, .color = color}, settings->title);
    pf_draw_text(table, (struct pf_label){{place.x, place.y + 45}, 18, place.x, .color = color},
                 settings->goal);
}

void draw_game(struct pf_canvas *canvas, const struct state *state, const struct settings *settings,
               double blend) {
    const struct pf_brush table = pf_brush_on(canvas, PF_LAYER_WORLD);
    pf_canvas_begin(canvas, &(struct pf_scene){.background = pf_color_hex(MEADOW), .bloom = 0.6F});
    draw_objects(&table, &state->objects);
    for (uint32_t index = 0; index < settings->sheep_count; index++) {
        const struct pf_brush brush = at_animal(&table, &state->sheep[index], blend);
        draw_sheep(&brush);
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (state->contest.seats.drivers[seat] != PF_DRIVER_NOBODY) {
            const struct pf_brush brush = at_animal(&table, &state->dogs[seat], blend);
            draw_pen(&table, state, settings, seat);
            draw_dog(&brush, state, settings, seat);
        }
    }
    add_bursts(canvas, state, settings);
    if (state->contest.round.attract && state->contest.round.phase == PF_PHASE_PLAY) {
        draw_title(&table, settings);
    }
    pf_draw_contest(canvas, &state->contest, &settings->contest, blend);
}
