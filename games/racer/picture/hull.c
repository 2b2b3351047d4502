#include "hull.h"

/* The light comes from ahead and from the left. */
static struct pf_paint finish_paint(enum finish finish, uint32_t seat, int side) {
    const struct pf_color own = pf_tint(palette.seats[seat], 1);
    const struct pf_color shadow = pf_tint(palette.shadows[seat], 1);
    const struct pf_color colors[][2] = {
        [ENAMEL] = {pf_whiten(own, 0.15), shadow},
        [IRON] = {pf_tint(0x3c3c66, 1), pf_tint(0x14142c, 1)},
        [SILVER] = {pf_whiten(own, 0.95), pf_whiten(own, 0.6)},
        [STRIPE] = {pf_whiten(own, 0.95), pf_whiten(own, 0.75)},
        [GLASS] = {pf_darken(own, 0.45), pf_tint(0x060620, 1)},
    };
    const float shade = side > 0 && (finish == ENAMEL || finish == SILVER) ? 0.35F : 0;
    const struct pf_color dark = pf_darken(shadow, 0.3);
    return (struct pf_paint){
        .color = pf_color_mix(colors[finish][0], dark, shade),
        .far_color = pf_color_mix(colors[finish][1], dark, shade),
        .near = {finish == GLASS ? 0.4F : 0.3F, 0},
        .far = {finish == GLASS ? -0.05F : -0.7F, 0},
        .grow = 0.006F,
    };
}

static void paint_plate(struct pf_cell *cell, const struct plate *plate, int side,
                        struct pf_paint paint) {
    const float scale = (float)(2 / ship_frame_radii / 100);
    struct pf_point points[MOST_CORNERS];
    uint32_t count = 0;
    while (count < MOST_CORNERS && (plate->corners[count][0] || plate->corners[count][1])) {
        points[count].x = scale * (float)plate->corners[count][0];
        points[count].y = scale * (float)(plate->corners[count][1] * side);
        count++;
    }
    pf_paint_shape(cell, paint, points, count);
}

static void paint_both(struct pf_cell *cell, const struct plate *plate, struct pf_paint paint) {
    paint_plate(cell, plate, -1, paint);
    paint_plate(cell, plate, 1, paint);
}

void hull_paint(struct pf_cell *cell, const struct hull *hull, uint32_t seat) {
    const struct plate *plates = hull->plates;
    const struct pf_color own = pf_tint(palette.seats[seat], 1);
    const struct pf_paint neon = {.color = pf_whiten(own, 0.3), .grow = 0.045F, .glow = 0.08F};
    const struct pf_paint seam = {.color = pf_tint(palette.night, 0.7), .grow = 0.017F};
    for (const struct plate *plate = plates; plate->finish != NO_PLATE; plate++) {
        if (plate->finish < STRIPE) {
            paint_both(cell, plate, neon);
        }
    }
    for (const struct plate *plate = plates; plate->finish != NO_PLATE; plate++) {
        if (plate->finish < STRIPE) {
            paint_both(cell, plate, seam);
        }
        paint_plate(cell, plate, 1, finish_paint(plate->finish, seat, 1));
        paint_plate(cell, plate, -1, finish_paint(plate->finish, seat, -1));
    }
    const struct pf_paint nozzle = {.color = pf_whiten(own, 0.85), .grow = 0.03F, .glow = 0.12F};
    const struct pf_vector engine = pf_scale(hull->engine, 2 / ship_frame_radii);
    for (int side = -1; side <= 1; side += 2) {
        const struct pf_point ends[] = {{(float)engine.x, (float)(side * engine.y - 0.04)},
                                        {(float)engine.x, (float)(side * engine.y + 0.04)}};
        pf_paint_shape(cell, nozzle, ends, 2);
    }
}
