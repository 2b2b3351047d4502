/* What the procedure `coins` shows under its texts. */
#include "pattern.h"

#include <playfield/kit/host.h>

enum { VIEW_RAW, VIEW_THRESHOLDED, VIEW_OUTLINED };

/* The large view, and the two small ones. Each has its name below it. */
static const struct pf_rect VIEW_PLACES[COINS_VIEWS] = {
    {-415, -140, 556, 312}, {167, -140, 248, 140}, {167, 32, 248, 140}};
static const enum text VIEW_NAMES[COINS_VIEWS] = {TEXT_RAW, TEXT_THRESHOLDED, TEXT_OUTLINED};

/* Whatever its size, a coin has a ring just around it to be centred by. */
static const double RINGS_MM[] = {14, 20, 26, 32};

static const struct {
    double halo_mm;
    double hair_mm; /* how far the cross reaches */
    double ripple_mm;
    double ripple_seconds;
    double chevron;
} LOOK = {.halo_mm = 42, .hair_mm = 29, .ripple_mm = 110, .ripple_seconds = 1.6, .chevron = 20};

static void paint_view(const struct guide *guide, const struct painter *painter, uint32_t view,
                       struct pf_rect place) {
    const struct figures *outlines = &guide->state.camera_outlines;
    const struct pf_rect rect = fit_frame(place, guide->state.aspect);
    paint_video(painter, rect, view == VIEW_OUTLINED ? 0x606C80 : WHITE,
                (struct pf_rect){0, view == VIEW_THRESHOLDED ? 0.5F : 0, 1, 0.5F});
    if (view == VIEW_OUTLINED) {
        paint_figures(painter, outlines, rect, (struct pen){CYAN, 1.6});
    }
    paint_box(painter, rect, 0, (struct pen){FAINT, 1.5});
    const struct line name =
        painter_phrase(painter, (struct phrase){VIEW_NAMES[view], outlines->seen});
    paint_text(painter, pf_xy(rect.x + rect.width / 2, rect.y + rect.height + 14), name.text,
               (struct type){GRAY, 13, place.width});
}

static void paint_views(const struct guide *guide, const struct painter *painter) {
    for (uint32_t place = 0; place < COINS_VIEWS; place++) {
        const uint32_t view = (guide->state.own.coins.view + place) % COINS_VIEWS;
        paint_view(guide, painter, view, VIEW_PLACES[place]);
    }
}

static void paint_half(const struct painter *painter, uint32_t sample) {
    struct pf_rect half = painter->table;
    half.width /= 2;
    half.x += sample % 2 == 1 ? half.width : 0;
    paint_box(painter, half, 0, (struct pen){WHITE});
}

static void paint_rings(const struct painter *painter, struct pf_vector at, uint32_t colour) {
    const double per_mm = 1 / painter->unit_mm;
    for (size_t i = 0; i < PF_COUNT(RINGS_MM); i++) {
        paint_circle(painter, at, RINGS_MM[i] * per_mm, (struct pen){colour, 0.9});
    }
    const double hair = LOOK.hair_mm * per_mm;
    paint_line(painter, pf_xy(at.x - hair, at.y), pf_xy(at.x + hair, at.y),
               (struct pen){colour, 0.9});
    paint_line(painter, pf_xy(at.x, at.y - hair), pf_xy(at.x, at.y + hair),
               (struct pen){colour, 0.9});
}

/* Ripples close in on the mark, to catch the eye from across the table. */
static void paint_ripples(const struct painter *painter, struct pf_vector at, uint32_t colour,
                          double seconds) {
    for (int ripple = 0; ripple < 2; ripple++) {
        const double phase = fmod(seconds / LOOK.ripple_seconds + ripple / 2.0, 1);
        const struct pf_shape ring = {
            .kind = PF_SHAPE_CIRCLE,
            .layer = PF_LAYER_OVERLAY,
            .color = pf_color_fade(pf_color_hex(colour), (float)phase),
            .position = {(float)at.x, (float)at.y},
            .width = (float)(pf_mix(LOOK.ripple_mm, LOOK.halo_mm, phase) / painter->unit_mm),
            .stroke = 1.5F,
        };
        pf_canvas_shape(painter->canvas, &ring);
    }
}

/* In the table's middle, where the eye is: three chevrons that point to the mark. */
static void paint_arrow(const struct painter *painter, struct pf_vector at, uint32_t colour) {
    const struct pf_vector ahead = pf_direction(at);
    for (int chevron = -1; chevron <= 1; chevron++) {
        const struct pf_vector tip = pf_scale(ahead, LOOK.chevron * (chevron + 0.5));
        const struct pen pen = {colour, 4 + 1.5 * chevron};
        for (int side = -1; side <= 1; side += 2) {
            const struct pf_vector arm = pf_rotate(ahead, side * 0.75 * PF_PI);
            paint_line(painter, tip, pf_advance(tip, arm, 1.2 * LOOK.chevron), pen);
        }
    }
}

/* Beside the mark, where no coin hides it. */
static void paint_number(const struct painter *painter, struct pf_vector at, uint32_t number,
                         uint32_t colour) {
    const double away = LOOK.hair_mm / painter->unit_mm + 12;
    const struct pf_vector place = {at.x + (at.x > 0 ? -away : away), at.y};
    paint_text(painter, place, text_fill("{n}", number, 0).text, (struct type){colour, 18});
}

static void paint_marks(const struct guide *guide, const struct painter *painter) {
    const struct coins *coins = &guide->state.own.coins;
    const double halo = LOOK.halo_mm / painter->unit_mm;
    const bool has_failed = coins->stage != STAGE_COIN && coins->stage != STAGE_CHECK;
    struct pf_actor lit = {0};
    const bool is_lit = coins_procedure.mark(guide, &lit);
    for (uint32_t mark = 0; mark < coins->count || mark == coins->wanted; mark++) {
        const struct pf_vector at = sheet_place(painter->table, coins_mark(guide, mark));
        uint32_t colour = has_failed || mark == coins->wanted ? GRAY : GREEN;
        if (is_lit && mark == lit.id) {
            colour = has_failed || mark != coins->wanted ? AMBER : CYAN;
            paint_ripples(painter, at, colour, guide_page_seconds(guide));
            if (coins->count < ALL_COINS) {
                paint_arrow(painter, at, colour);
            }
        }
        paint_circle(painter, at, halo, (struct pen){colour, 2, 3});
        paint_rings(painter, at, is_lit && mark == lit.id ? WHITE : GRAY);
        paint_number(painter, at, mark + 1, colour);
    }
}

static void paint_result(const struct guide *guide, const struct painter *painter) {
    paint_figures(painter, &guide->state.table_outlines, painter->table, (struct pen){CYAN, 2, 5});
    paint_box(painter, painter->table, 0, (struct pen){GREEN, 3});
}

void coins_paint(const struct guide *guide, const struct painter *painter) {
    const struct coins *coins = &guide->state.own.coins;
    switch (coins->stage) {
    case STAGE_PATTERN:
        paint_pattern(painter);
        break;
    case STAGE_VIEWS:
        paint_views(guide, painter);
        break;
    case STAGE_CLEAR:
        paint_view(guide, painter, VIEW_OUTLINED, (struct pf_rect){-90, -56, 180, 92});
        break;
    case STAGE_BLINK:
        paint_half(painter, coins->sample);
        break;
    case STAGE_LEAK:
    case STAGE_LEARN:
    case STAGE_REFUSED:
        break;
    case STAGE_SAVED:
        paint_result(guide, painter);
        break;
    default:
        paint_marks(guide, painter);
    }
}
