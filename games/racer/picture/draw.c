/* The order of the picture. */
#include "frame.h"

bool art_send(struct pf_canvas *canvas, struct pf_vector arena_size) {
    return sky_send(canvas, arena_size) && ship_art_send(canvas) && item_art_send(canvas) &&
           light_art_send(canvas);
}

static void draw_emblem(const struct pf_brush *brush, uint32_t seat, struct pf_placing pose) {
    pose.angle -= PF_PI / 2;
    draw_hull(brush, seat, pose);
}

static struct pf_theme theme_of(const struct look *look) {
    struct pf_theme theme = {
        .accent = palette.accent,
        .good = palette.checkpoint,
        .join = look->texts[TEXT_JOIN],
        .go = look->texts[TEXT_GO],
        .winner = look->texts[TEXT_WINNER],
        .tie = look->texts[TEXT_TIE],
        .next_round = look->texts[TEXT_NEXT_ROUND],
        .best_scores = look->texts[TEXT_BEST_SCORES],
        .new_best = look->texts[TEXT_NEW_BEST],
        .emblem = draw_emblem,
    };
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        theme.seats[seat] = palette.seats[seat];
        theme.names[seat] = look->texts[TEXT_NAME_0 + seat];
    }
    return theme;
}

struct frame frame_begin(struct pf_canvas *canvas, const struct game *game, const struct look *look,
                         const struct pf_scene *scene, double blend) {
    const struct pf_rect table = {0, 0, (float)game->table_size.x, (float)game->table_size.y};
    pf_canvas_begin(canvas, scene);
    pf_canvas_view(canvas, &(struct pf_view){.viewport = {0, 0, 1, 1}, .world = table});
    return (struct frame){
        .game = game,
        .state = &game->state,
        .look = look,
        .blend = pf_clamp(blend, 0, 1),
        .theme = theme_of(look),
        .world = pf_brush_on(canvas, PF_LAYER_WORLD),
        .overlay = pf_brush_on(canvas, PF_LAYER_OVERLAY),
    };
}

void draw_game(struct pf_canvas *canvas, const struct game *game, const struct look *look,
               double blend) {
    const struct pf_scene scene = {
        .background = pf_tint(palette.night, 1),
        .bloom = 1,
        .particles = look->particles,
        .marks_area = {0, 0, (float)game->arena.size.x, (float)game->arena.size.y},
        .marks_sheet = game->state.round.number,
    };
    const struct frame frame = frame_begin(canvas, game, look, &scene, blend);
    /* Plates, cards and the invitation lie under the ships; countdown and results over them. */
    draw_floor(&frame);
    draw_particles(&frame);
    draw_objects(&frame);
    draw_hud(&frame);
    draw_items(&frame);
    draw_cards(&frame);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        draw_vehicle(&frame, seat);
    }
    draw_shots(&frame);
    draw_effects(&frame);
    draw_screens(&frame);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        draw_guidance(&frame, seat);
    }
}
