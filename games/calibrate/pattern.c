#include "pattern.h"

#include <playfield/kit/host.h>

enum { GRAYS = 12, RULER_TICKS = 20, SPOKES = 18, MOST_GRID_LINES = 200 };

static const struct {
    double grid;
    double frame;
    double target; /* the diameter of each corner's circle */
    double least_ruler;
    struct pf_rect panel;
    struct pf_rect swatches;
    double ruler_y;
} LOOK = {
    .grid = 31.25,
    .frame = 4,
    .target = 112,
    .least_ruler = 190,
    .panel = {-358, -213, 716, 428},
    .swatches = {-300, -20, 600, 40},
    .ruler_y = 62,
};

static void paint_grid(const struct painter *painter) {
    const struct pf_rect table = painter->table;
    for (int line = -MOST_GRID_LINES; line <= MOST_GRID_LINES; line++) {
        const double at = line * LOOK.grid;
        const struct pen pen = {line % 4 == 0 ? GRAY : FAINT, 1};
        if (fabs(at) < table.width / 2) {
            paint_line(painter, pf_xy(at, table.y), pf_xy(at, -table.y), pen);
        }
        if (fabs(at) < table.height / 2) {
            paint_line(painter, pf_xy(table.x, at), pf_xy(-table.x, at), pen);
        }
    }
    paint_box(painter, table, 0, (struct pen){WHITE, 2 * LOOK.frame});
}

/* Spokes that meet show the focus. */
static void paint_target(const struct painter *painter, struct pf_vector center) {
    paint_circle(painter, center, LOOK.target, (struct pen){BLACK});
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        const struct pf_vector reach = pf_polar(PF_PI * spoke / SPOKES, LOOK.target / 2 - 8);
        paint_line(painter, pf_add(center, pf_scale(reach, 0.12)), pf_add(center, reach),
                   (struct pen){WHITE, 1});
        paint_line(painter, pf_subtract(center, pf_scale(reach, 0.12)), pf_subtract(center, reach),
                   (struct pen){WHITE, 1});
    }
    paint_circle(painter, center, LOOK.target, (struct pen){CYAN, 2.5});
}

static void paint_swatches(const struct painter *painter) {
    static const uint32_t colours[] = {0xFF0000, 0xFFFF00, 0x00FF00, 0x00FFFF, 0x0000FF, 0xFF00FF};
    const size_t count = PF_COUNT(colours);
    const struct pf_rect all = LOOK.swatches;
    for (uint32_t i = 0; i < GRAYS; i++) {
        const float width = all.width / GRAYS;
        const uint32_t gray = 0x010101 * (UINT8_MAX * i / (GRAYS - 1));
        const struct pf_rect upper = {all.x + (float)i * width, all.y, width, all.height / 2};
        const struct pf_rect lower = {upper.x, all.y + upper.height, width, upper.height};
        paint_box(painter, upper, 0, (struct pen){colours[i * count / GRAYS]});
        paint_box(painter, lower, 0, (struct pen){gray});
    }
}

/* The shortest of 1, 2, 5, 10, 20... millimetres that is long enough to measure. */
static double ruler_mm(const struct painter *painter) {
    static const double factors[] = {2, 2.5, 2};
    double length_mm = 1;
    for (size_t i = 0; length_mm < LOOK.least_ruler * painter->unit_mm; i++) {
        length_mm *= factors[i % PF_COUNT(factors)];
    }
    return length_mm;
}

static void paint_ruler(const struct painter *painter) {
    const double half = ruler_mm(painter) / painter->unit_mm / 2;
    const double y = LOOK.ruler_y;
    const struct pen pen = {WHITE, 1.2};
    paint_line(painter, pf_xy(-half, y), pf_xy(half, y), pen);
    for (int tick = 0; tick <= RULER_TICKS; tick++) {
        const double x = pf_mix(-half, half, (double)tick / RULER_TICKS);
        paint_line(painter, pf_xy(x, y), pf_xy(x, y - (tick % 10 == 0 ? 16 : 7)), pen);
    }
    const struct line label =
        painter_phrase(painter, (struct phrase){TEXT_RULER, ruler_mm(painter)});
    paint_text(painter, pf_xy(0, y + 20), label.text, (struct type){GRAY, 14, LOOK.swatches.width});
}

void paint_pattern(const struct painter *painter) {
    paint_grid(painter);
    const double inset = LOOK.target / 2 + 3 * LOOK.frame;
    const struct pf_vector corner = {-painter->table.x - inset, -painter->table.y - inset};
    for (int i = 0; i < 4; i++) {
        paint_target(painter, pf_xy(i % 2 ? corner.x : -corner.x, i / 2 ? corner.y : -corner.y));
    }
    paint_box(painter, LOOK.panel, 12, (struct pen){BLACK});
    paint_box(painter, LOOK.panel, 12, (struct pen){FAINT, 1.5});
    paint_swatches(painter);
    paint_ruler(painter);
}
