/* Three ships chase each other round a mug and a book, on a table that shows the stars. */
#include "art.h"

enum { PROP_SHIP, SHIPS = 3, TRAIL_POINTS = 24 };

static const uint32_t ship_colors[SHIPS] = {0x22e6ff, 0xff3df0, 0xffd23c};
static const double lap_seconds = 8;

static struct pf_color space_pixel(struct pf_point place, const void *user) {
    (void)user;
    const float wisps = ramp(0.3F, 0.8F, pf_clouds(2 * place.x + 3, 2 * place.y + 8, 4));
    struct pf_color color = wash(pf_color_hex(0x0a0530), 0x1a0a55, ramp(-1, 1, place.y));
    color = wash(color, 0xc21fc9, (0.3F + wisps) * spot(place, (struct pf_point){1, 1}, 1.7F));
    color = wash(color, 0x1468f0, (0.3F + wisps) * spot(place, (struct pf_point){-1, -1}, 1.7F));
    const float across = fabsf(5 * place.x - roundf(5 * place.x)) / 5;
    const float down = fabsf(5 * place.y - roundf(5 * place.y)) / 5;
    return wash(color, 0x8f7bff, 0.16F * within(0.003F - fminf(across, down)));
}

static void paint_mug(struct pf_cell *cell) {
    const struct pf_point center = {-0.37F, 0.37F};
    pf_paint_disc(cell, neon(0x9d8bff, 0.018F, 0), center, 0.265F);
    PAINT(cell, flat(0xc9cfe8, 0.042F), center, {-0.57F, 0.57F});
    pf_paint_disc(cell, shaded(0xffffff, 0.15F, 0xaab0d6, 0.6F, 0), center, 0.205F);
    pf_paint_disc(cell, shaded(0x8c92b8, 0.2F, 0xf2f4ff, 0.55F, 0), center, 0.17F);
    pf_paint_disc(cell, shaded(0x2e1409, 0.25F, 0x8a4a1f, 0.55F, 0), center, 0.145F);
    struct pf_paint cream = sheer(0xf0c896, 0.8F, 0);
    cream.stroke = 0.016F;
    pf_paint_disc(cell, cream, (struct pf_point){-0.365F, 0.38F}, 0.075F);
    pf_paint_disc(cell, cream, (struct pf_point){-0.38F, 0.39F}, 0.028F);
}

static void paint_book(struct pf_cell *cell) {
    static const struct pf_point cover[] = {
        {0.19F, -0.47F}, {0.44F, -0.6F}, {0.6F, -0.29F}, {0.35F, -0.16F}};
    pf_paint_shape(cell, neon(0x9d8bff, 0.018F, 0.065F), cover, PF_COUNT(cover));
    PAINT(cell, flat(0xf5ecd6, 0.008F), {0.21F, -0.44F}, {0.46F, -0.58F}, {0.615F, -0.275F},
          {0.36F, -0.14F});
    pf_paint_shape(cell, shaded(0xff6a4d, -0.6F, 0xb81f45, -0.15F, 0.008F), cover, PF_COUNT(cover));
    PAINT(cell, flat(0x7d1236, 0.018F), {0.205F, -0.465F}, {0.355F, -0.175F});
    PAINT(cell, flat(0xffdf8a, 0.014F), {0.31F, -0.44F}, {0.43F, -0.502F});
    PAINT(cell, flat(0xffdf8a, 0.007F), {0.35F, -0.4F}, {0.435F, -0.444F});
}

static void paint_scene(struct pf_cell *cell, uint32_t frame) {
    (void)frame;
    pf_paint_pixels(cell, space_pixel, NULL);
    for (uint32_t star = 0; star < 90; star++) {
        const struct pf_point place = {2 * scatter(star) - 1, 2 * scatter(star + 500) - 1};
        const float size = scatter(star + 900);
        pf_paint_disc(cell, sheer(0xffffff, 0.3F + 0.6F * size, 0), place, 0.003F + 0.005F * size);
    }
    paint_mug(cell);
    paint_book(cell);
}

/* Frames 0 to 2 are the ships, nose to the right. */
static void paint_ship(struct pf_cell *cell, uint32_t frame) {
    static const struct pf_point wings[] = {{0.5F, 0},        {-0.3F, -0.58F}, {-0.62F, -0.6F},
                                            {-0.38F, -0.18F}, {-0.38F, 0.18F}, {-0.62F, 0.6F},
                                            {-0.3F, 0.58F}};
    if (frame >= SHIPS) {
        return;
    }
    struct pf_paint halo = flat(ship_colors[frame], 0.05F);
    halo.glow = 0.3F;
    pf_paint_shape(cell, halo, wings, PF_COUNT(wings));
    pf_paint_shape(cell, shaded(0x3a2f80, -0.5F, 0x120b38, 0.5F, -0.025F), wings, PF_COUNT(wings));
    PAINT(cell, shaded(0xffffff, -0.1F, 0x9aa4d6, 0.25F, 0.04F), {0.78F, 0}, {0.1F, -0.17F},
          {-0.52F, -0.14F}, {-0.52F, 0.14F}, {0.1F, 0.17F});
    PAINT(cell, flat(0x120b38, 0.1F), {0.2F, 0}, {-0.08F, 0});
    PAINT(cell, flat(ship_colors[frame], 0.045F), {0.19F, -0.02F}, {0, -0.02F});
}

/* A figure of eight along the diagonal. Each ship weaves about it in its own way. */
static struct pf_vector course(uint32_t ship, double laps) {
    const double angle = PF_TURN * (laps - ship * 0.29);
    const double wide = 1.03 + 0.05 * pf_sin(angle + 2.1 * ship);
    const struct pf_vector upright = {0.93 * pf_sin(angle), 0.39 * pf_sin(2 * angle)};
    return pf_rotate(pf_xy(upright.x, upright.y * wide), -PF_PI / 4);
}

/* The pen's width is the ribbon's at its head. It tapers to nothing. */
static void draw_ribbon(const struct stage *stage, uint32_t ship, double length,
                        struct pf_pen pen) {
    struct pf_point points[2 * TRAIL_POINTS];
    for (uint32_t index = 0; index < TRAIL_POINTS; index++) {
        const double along = (double)index / TRAIL_POINTS;
        const double laps = cycle(stage->seconds, lap_seconds) - along * length;
        const struct pf_vector middle = course(ship, laps);
        const struct pf_vector way = pf_direction(pf_subtract(course(ship, laps + 0.001), middle));
        const struct pf_vector side = pf_scale(pf_xy(-way.y, way.x), pen.width * (1 - along) / 2);
        points[index] = (struct pf_point){(float)(middle.x + side.x), (float)(middle.y + side.y)};
        points[2 * TRAIL_POINTS - 1 - index] =
            (struct pf_point){(float)(middle.x - side.x), (float)(middle.y - side.y)};
    }
    pen.width = 0;
    pf_draw_path(&stage->brush, pen, PF_SHAPE_POLYGON, (struct pf_placing){.size = 1}, points,
                 PF_COUNT(points));
}

static void draw_trail(const struct stage *stage, uint32_t ship) {
    const uint32_t rgb = ship_colors[ship];
    draw_ribbon(stage, ship, 0.3, (struct pf_pen){pf_tint(rgb, 0.22), 0.17});
    draw_ribbon(stage, ship, 0.3, (struct pf_pen){pf_tint(rgb, 0.85), 0.075});
    draw_ribbon(stage, ship, 0.2, (struct pf_pen){pf_tint(0xffffff, 0.8), 0.028});
    for (uint32_t spark = 0; spark < 10; spark++) {
        const double age = cycle(stage->seconds + 0.17 * spark, 1.7);
        const double born = cycle(stage->seconds - 1.7 * age, lap_seconds);
        const struct pf_vector drift = pf_polar(PF_TURN * scatter(spark + 20 * ship), 0.2 * age);
        pf_draw_circle(&stage->brush, (struct pf_pen){pf_whiten(pf_tint(rgb, 1 - age), 0.4)},
                       pf_add(course(ship, born), drift), 0.012);
    }
}

static void draw_checkpoint(const struct stage *stage, struct pf_vector center) {
    const struct pf_color green = pf_color_hex(0x3dffb0);
    const double turn = PF_TURN * cycle(stage->seconds, 9);
    pf_draw_circle(&stage->brush, (struct pf_pen){green, 0.018, 0.09}, center, 0.115);
    for (int part = 0; part < 3; part++) {
        pf_draw_arc(&stage->brush, (struct pf_pen){pf_color_fade(green, 0.7F), 0.014},
                    (struct pf_placing){center, turn + part * PF_TURN / 3, 0.17}, 1.2);
    }
    draw_sparkle(&stage->brush, (struct pf_placing){center, 0, 0.08}, pf_color_hex(0xffffff));
}

static void animate(const struct stage *stage) {
    draw_checkpoint(stage, pf_xy(-0.6, -0.6));
    draw_checkpoint(stage, pf_xy(0.62, 0.62));
    for (uint32_t ship = 0; ship < SHIPS; ship++) {
        draw_trail(stage, ship);
    }
    const double laps = cycle(stage->seconds, lap_seconds);
    for (uint32_t ship = 0; ship < SHIPS; ship++) {
        const struct pf_vector place = course(ship, laps);
        const double heading = pf_angle(pf_subtract(course(ship, laps + 0.001), place));
        draw_prop(stage, PROP_SHIP + ship, (struct pf_placing){place, heading, 0.42},
                  pf_color_hex(0xffffff));
    }
}

const struct illustration racer_illustration = {0xe95bff, paint_scene, paint_ship, animate};
