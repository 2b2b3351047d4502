/* Which screen goes where. */
#include "hud_parts.h"

/* The least room that the layouts are made for. A split screen's gauges take more of a pane. */
static const struct pf_vector whole_room = {800, 562.5};
static const struct pf_vector pane_room = {760, 420};
static const double corner_width = 260; /* that the item and the lap take along the top */
static const double divider_width = 4;

bool hud_send(struct pf_canvas *canvas, const struct track *track) {
    return letters_send(canvas) && icons_send(canvas) && map_send(canvas, track);
}

static struct area area_of(const struct pf_brush *table, struct pf_vector table_mm,
                           struct pf_rect viewport, struct pf_vector room) {
    const struct pf_vector corner = {table_mm.x * (double)viewport.x,
                                     table_mm.y * (double)viewport.y};
    const struct pf_vector size = {table_mm.x * (double)viewport.width,
                                   table_mm.y * (double)viewport.height};
    const double scale = pf_min(size.x / room.x, size.y / room.y);
    const struct pf_vector middle = pf_advance(corner, size, 0.5);
    return (struct area){brush_at(table, middle.x, middle.y, scale), pf_scale(size, 0.5 / scale)};
}

static void draw_dividers(const struct area *whole, const struct panes *panes) {
    const struct pf_vector middle = {0, 0};
    const struct pf_rect *first = &panes->items[0].viewport;
    if (first->width < 1) {
        pf_draw_box(&whole->brush, solid(INK), middle, pf_xy(divider_width, 2 * whole->half.y), 0);
    }
    if (first->height < 1) {
        pf_draw_box(&whole->brush, solid(INK), middle, pf_xy(2 * whole->half.x, divider_width), 0);
    }
}

static void draw_player_pane(const struct frame *frame, const struct area *area, uint32_t seat,
                             bool invites) {
    if (frame->state->laps[seat].finish_ms == 0) {
        draw_supplies(frame, area, seat);
        draw_hints(frame, area, seat);
    }
    draw_progress(frame, area, seat);
    draw_map(frame, area, seat);
    if (!draw_deadline(frame, area, seat) && invites) {
        const struct pf_brush top = brush_at(&area->brush, 0, MARGIN + 10 - area->half.y, 0.5);
        draw_join_prompt(frame, &top, pf_min(4 * (area->half.x - corner_width), 700));
    }
    draw_notices(frame, area, seat);
}

void hud_draw(struct pf_canvas *canvas, const struct game *game, const struct look *look,
              const struct panes *panes, double blend) {
    const struct frame frame = frame_of(game, look, blend);
    const struct pf_rect all = {0, 0, 1, 1};
    const struct pf_view view = {all, {0, 0, (float)look->table_mm.x, (float)look->table_mm.y}};
    struct pf_brush table = pf_brush_on(canvas, PF_LAYER_OVERLAY);
    table.view = pf_canvas_view(canvas, &view);
    const struct area whole = area_of(&table, look->table_mm, all, whole_room);
    draw_dividers(&whole, panes);
    if (game->state.round.phase == PF_PHASE_RESULTS) {
        draw_results(&frame, &whole);
        return;
    }
    for (uint32_t index = 0; index < panes->count; index++) {
        const struct pane *pane = &panes->items[index];
        const struct area area =
            panes->count == 1 ? whole : area_of(&table, look->table_mm, pane->viewport, pane_room);
        if (!pane->is_for_onlookers) {
            draw_player_pane(&frame, &area, pane->kart, index == 0 && panes->count < PF_SEATS);
        } else if (panes->count == 1) {
            draw_attract(&frame, &area, pane->kart);
        } else {
            draw_spare_pane(&frame, &area, pane->kart);
        }
    }
}
