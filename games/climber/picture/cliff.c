/* The rock with its foot and its summit, and the holds. */
#include "frame.h"

static const double plant_spacing = 0.9;

/* How far down its texture the rock is at a height, in periods. */
static double rock_place(const struct outlook *outlook, double height) {
    return chance(outlook->wall->look, 0) - height / ROCK_PERIOD;
}

static double rock_side(const struct outlook *outlook, double height, uint32_t side) {
    const size_t row = (size_t)(fraction(rock_place(outlook, height)) * ROCK_ROWS) % ROCK_ROWS;
    return outlook->frame->outlines[outlook->rock].sides[row][side];
}

/* Drawing costs by the pixel, so there is no backdrop where the rock would hide it. */
static void draw_behind(const struct outlook *outlook) {
    const struct box box = outlook->box;
    const struct box seen = outlook->seen;
    const double width = seen.right - seen.left;
    const double left =
        pf_mix(box.left, box.right, pf_clamp((-ROCK_SOLID - seen.left) / width, 0, 1));
    const double right =
        pf_mix(box.left, box.right, pf_clamp((ROCK_SOLID - seen.left) / width, 0, 1));
    const double above =
        (seen.top - metres(outlook->wall->height_mm) + 0.05) / outlook->view.height;
    draw_backdrop(outlook, (struct box){box.left, box.top, left, box.bottom});
    draw_backdrop(outlook, (struct box){right, box.top, box.right, box.bottom});
    draw_backdrop(
        outlook, (struct box){left, box.top, right, pf_mix(box.top, box.bottom, pf_min(above, 1))});
}

static void draw_rock(const struct outlook *outlook) {
    const double top = pf_min(outlook->seen.top + 0.02, metres(outlook->wall->height_mm));
    const double bottom = pf_max(outlook->seen.bottom - 0.02, 0);
    const double start = rock_place(outlook, top);
    const double end = rock_place(outlook, bottom);
    for (int period = (int)floor(start); period < end && top > bottom; period++) {
        const double from = pf_max(start, period);
        const double to = pf_min(end, period + 1);
        draw_region(&outlook->brush, TEXTURE_ROCK + outlook->rock,
                    (struct pf_rect){0, (float)(from - period), 1, (float)(to - from)},
                    (struct box){-ROCK_WIDTH / 2, (from - start) * ROCK_PERIOD - top,
                                 ROCK_WIDTH / 2, (to - start) * ROCK_PERIOD - top},
                    outlook->light);
    }
}

static void draw_plant(const struct outlook *outlook, enum prop prop, struct pf_placing pose) {
    const double gust =
        pf_sin(2.3 * outlook->frame->seconds + 3 * pose.position.x + pose.position.y);
    const double give = prop == PROP_BOULDER ? 0 : prop == PROP_BUSH ? 0.25 : 1;
    pose.angle += give * outlook->wind * (0.2 + 0.2 * gust);
    pose.position = flipped(pose.position);
    draw_cell(&outlook->brush, &prop_sheet, prop, pose, 1, outlook->light);
}

static void draw_edge_plants(const struct outlook *outlook) {
    const double top = pf_min(outlook->seen.top + 0.4, metres(outlook->wall->height_mm) - 0.5);
    const uint32_t first = (uint32_t)(pf_max(outlook->seen.bottom - 1, 0) / plant_spacing);
    for (uint32_t plant = first; plant * plant_spacing < top; plant++) {
        const uint32_t side = chance(plant, outlook->rock) < 0.5;
        const double out = side ? 1 : -1;
        const double height = (plant + 0.3 * chance(plant, 5)) * plant_spacing;
        const bool bush = chance(plant, 6) < 0.35;
        draw_plant(outlook, bush ? PROP_BUSH : PROP_TUFT + plant % 2,
                   (struct pf_placing){{rock_side(outlook, height, side) - 0.09 * out, height},
                                       0.6 * out,
                                       0.45 + 0.25 * chance(plant, 7)});
    }
}

static void draw_ground(const struct outlook *outlook) {
    const struct box seen = outlook->seen;
    if (seen.bottom > 0.9) {
        return;
    }
    draw_plant(outlook, PROP_BUSH, (struct pf_placing){{-2.45, 0.12}, 0, 1.4});
    draw_plant(outlook, PROP_BUSH, (struct pf_placing){{2.7, 0.1}, 0, 1.15});
    for (int copy = (int)floor(seen.left / 6); 6 * copy < seen.right; copy++) {
        draw_region(&outlook->brush, TEXTURE_MEADOW,
                    (struct pf_rect){copy % 2 ? 1.0F : 0.0F, 0, copy % 2 ? -1.0F : 1.0F, 1},
                    (struct box){6.0 * copy, -0.28, 6.0 * copy + 6, pf_max(0.92, -seen.bottom)},
                    outlook->light);
    }
    draw_plant(outlook, PROP_BOULDER, (struct pf_placing){{2.15, 0.08}, 0.1, 0.9});
    draw_plant(outlook, PROP_BOULDER, (struct pf_placing){{-1.85, 0}, -0.1, 0.55});
    draw_cell(&outlook->brush, &prop_sheet, PROP_GLOW, (struct pf_placing){{0.1, 0.24}, 0, 4.4},
              0.14, pf_tint(0, 0.9));
    draw_cell(&outlook->brush, &prop_sheet, PROP_MAT, (struct pf_placing){{0, 0.08}, 0, 2.8}, 0.17,
              outlook->light);
    for (uint32_t plant = 0; plant < 22; plant++) {
        const double x = (plant % 2 ? 1 : -1.4) * (1.45 + 2.9 * chance(plant, 1));
        draw_plant(outlook, PROP_TUFT + plant / 2 % 2,
                   (struct pf_placing){{x, 0.05 - 0.028 * plant}, 0, 0.4 + 0.012 * plant});
    }
}

static void draw_flag(const struct outlook *outlook, struct pf_vector foot) {
    enum { STRIPS = 12 };
    const struct pf_brush pole =
        pf_brush_at(&outlook->brush, (struct pf_placing){flipped(foot), 0, 1});
    struct pf_point last = {0, -1.38F};
    for (int strip = 1; strip <= STRIPS; strip++) {
        const double along = (double)strip / STRIPS;
        const double wave = 7 * along - 7 * outlook->frame->seconds;
        const struct pf_point next = {(float)(0.85 * along),
                                      (float)(along * (0.07 * pf_sin(wave) + 0.06) - 1.38)};
        const float near = 0.26F * (1 - (float)(strip - 1) / STRIPS);
        const float far = 0.26F * (1 - (float)along) + 0.004F;
        const struct pf_color cloth =
            pf_darken(pf_color_hex(strip == 3 || strip == 4 ? palette.white : 0xf2402e),
                      0.13 + 0.13 * pf_cos(wave));
        pf_draw_path(&pole, (struct pf_pen){cloth, .opaque = true}, PF_SHAPE_POLYGON,
                     (struct pf_placing){.size = 1},
                     POINTS({last.x - 0.01F, last.y - near}, {next.x, next.y - far},
                            {next.x, next.y + far}, {last.x - 0.01F, last.y + near}));
        last = next;
    }
    pf_draw_line(&pole, solid(0x4a4f60, 1, 0.04), pf_xy(0, 0), pf_xy(0, -1.68));
    pf_draw_line(&pole, solid(0xe6ebf5, 1, 0.016), pf_xy(-0.007, 0), pf_xy(-0.007, -1.68));
    pf_draw_circle(&pole, solid(palette.gold, 1, 0), pf_xy(0, -1.7), 0.04);
}

static void draw_summit(const struct outlook *outlook) {
    const double top = metres(outlook->wall->height_mm);
    if (outlook->seen.top < top - 0.5) {
        return;
    }
    const double left = rock_side(outlook, top - 0.05, 0) - 0.08;
    const double right = rock_side(outlook, top - 0.05, 1) + 0.08;
    draw_flag(outlook, pf_xy(1.15, top));
    draw_plant(outlook, PROP_BOULDER, (struct pf_placing){{1.17, top + 0.1}, 0, 0.55});
    draw_plant(outlook, PROP_BOULDER, (struct pf_placing){{1.48, top + 0.07}, 0.3, 0.32});
    draw_plant(outlook, PROP_BUSH, (struct pf_placing){{left + 0.5, top + 0.05}, 0, 0.85});
    for (uint32_t plant = 0; plant < 9; plant++) {
        const double x = pf_mix(left + 0.3, right - 0.2, (plant + chance(plant, 2)) / 9);
        draw_plant(outlook, PROP_TUFT + plant % 2, (struct pf_placing){{x, top + 0.02}, 0, 0.45});
    }
    draw_region(&outlook->brush, TEXTURE_TURF, (struct pf_rect){0},
                (struct box){left, -top - 0.16, right, -top + 0.34}, outlook->light);
}

void draw_cliff(const struct outlook *outlook) {
    draw_behind(outlook);
    draw_rock(outlook);
    draw_edge_plants(outlook);
    draw_ground(outlook);
    draw_summit(outlook);
}

void draw_hold(const struct pf_brush *brush, const struct hold *hold, double brightness) {
    const double radius = metres(hold->radius_mm);
    const uint32_t shape = PROP_HOLD + hold->look % HOLD_SHAPES;
    const uint32_t rgb = palette.holds[(hold->radius_mm > 90) + (hold->radius_mm > 130)];
    const struct pf_placing pose = {flipped(hold_position(hold)),
                                    0.7 * chance(hold->look, 1) - 0.35,
                                    2 * radius / (double)HOLD_EDGE};
    struct pf_placing shadow = pose;
    shadow.position = pf_advance(pose.position, pf_xy(0.2, 0.34), radius);
    draw_cell(brush, &prop_sheet, PROP_CHALK, (struct pf_placing){pose.position, 0, 3.6 * radius},
              1, pf_tint(palette.white, 0.5));
    draw_cell(brush, &prop_sheet, shape, shadow, 1, pf_tint(0, 0.5));
    draw_cell(brush, &prop_sheet, shape, pose, 1, pf_whiten(pf_color_hex(rgb), brightness));
}

void draw_hold_light(const struct outlook *outlook, const struct hold *hold, uint32_t rgb) {
    const struct pf_vector center = flipped(hold_position(hold));
    const double radius = metres(hold->radius_mm);
    draw_glow(&outlook->brush, center, radius + 0.3, pf_tint(rgb, 0.8));
    draw_hold(&outlook->brush, hold, 0.45);
    pf_draw_circle(&outlook->brush, (struct pf_pen){pf_tint(rgb, 1), 0.016, 0.04, true}, center,
                   radius + 0.04);
}

void draw_holds(const struct outlook *outlook) {
    for (uint32_t index = 0; index < outlook->wall->count; index++) {
        const struct hold *hold = &outlook->wall->holds[index];
        if (fabs(metres(hold->y_mm) - outlook->view.center.y) < outlook->view.height / 2 + 0.5) {
            draw_hold(&outlook->brush, hold, 0);
        }
    }
}
