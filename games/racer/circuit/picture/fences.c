/* The arcs of electric fences. They change their shape, but not their brightness: none flashes. */
#include "scenery.h"

enum { ARCS = 3, KINKS = 7, SHAPES_A_CYCLE = 1200 };

static const double cycle_seconds = 100;
static const double stray_mm = 6;

static void draw_arc(const struct pane *pane, struct pf_segment span, double height_mm,
                     struct pf_random *random) {
    const struct pf_vector way = pf_direction(pf_subtract(span.to, span.from));
    struct pf_point points[KINKS + 1];
    for (uint32_t kink = 0; kink <= KINKS; kink++) {
        const double stray = kink % KINKS ? stray_mm * pf_random_between(random, -1, 1) : 0;
        const struct pf_vector place = pf_advance(
            pf_between(span.from, span.to, (double)kink / KINKS), pf_xy(-way.y, way.x), stray);
        const struct pf_vector seen = pane_project(pane, place, height_mm);
        points[kink] = (struct pf_point){(float)seen.x, (float)seen.y};
    }
    const struct pf_pen pen = {.color = pf_tint(0x78b8ff, 0.85), .width = 1.5};
    pf_draw_path(&pane->frame.world, pen, PF_SHAPE_LINE, (struct pf_placing){.size = 1}, points,
                 PF_COUNT(points));
}

void draw_fences(const struct pane *pane) {
    const struct scenery *scenery = pane->scenery;
    const uint64_t shape = (uint64_t)(SHAPES_A_CYCLE * frame_cycle(&pane->frame, cycle_seconds));
    for (uint32_t index = 0; index < scenery->fence_count; index++) {
        const struct pf_segment span = scenery->fences[index];
        if (!pf_boxes_meet(pane->seen, pf_box_around(span.from, span.to, stray_mm))) {
            continue;
        }
        struct pf_random random = {shape * MOST_FENCE_SPANS + index};
        for (uint32_t arc = 1; arc <= ARCS; arc++) {
            draw_arc(pane, span, 0.9 * fence_height_mm * arc / ARCS, &random);
        }
    }
}
