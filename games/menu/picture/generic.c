/* For any other game: a gamepad that floats in rays of the card's colour, among stars. */
#include "art.h"

enum { PROP_PAD };

static struct pf_color rays_pixel(struct pf_point place, const void *user) {
    (void)user;
    const float ray = ramp(-0.12F, 0.12F, sinf(14 * atan2f(place.y, place.x)));
    const float light = spot(place, (struct pf_point){0, 0}, 1.9F);
    return wash(pf_color_hex(0x26264a), 0xffffff, light * (1.25F + 0.45F * ray) + 0.05F * ray);
}

static void paint_scene(struct pf_cell *cell, uint32_t frame) {
    (void)frame;
    pf_paint_pixels(cell, rays_pixel, NULL);
}

static void paint_shell(struct pf_cell *cell, struct pf_paint paint, float drop) {
    PAINT(cell, paint, {-0.48F, drop - 0.2F}, {0.48F, drop - 0.2F}, {0.66F, drop + 0.27F},
          {0.33F, drop + 0.03F}, {-0.33F, drop + 0.03F}, {-0.66F, drop + 0.27F});
}

static void paint_pad(struct pf_cell *cell, uint32_t frame) {
    static const uint32_t button_colors[] = {0xff5a5a, 0x35d07a, 0x3d9bff, 0xffc933};
    if (frame != PROP_PAD) {
        return;
    }
    PAINT(cell, flat(0x2b2a4d, 0.07F), {-0.56F, -0.42F}, {-0.34F, -0.44F});
    PAINT(cell, flat(0x2b2a4d, 0.07F), {0.56F, -0.42F}, {0.34F, -0.44F});
    paint_shell(cell, flat(0x1a1838, 0.27F), 0.03F);
    paint_shell(cell, flat(0x9a9cc8, 0.24F), 0.04F);
    paint_shell(cell, shaded(0xffffff, -0.35F, 0xd0d4f0, 0.5F, 0.235F), -0.01F);
    PAINT(cell, flat(0x2b2a4d, 0.052F), {-0.58F, -0.1F}, {-0.32F, -0.1F});
    PAINT(cell, flat(0x2b2a4d, 0.052F), {-0.45F, -0.23F}, {-0.45F, 0.03F});
    PAINT(cell, flat(0x8a8cb8, 0.025F), {-0.12F, -0.14F}, {-0.06F, -0.14F});
    PAINT(cell, flat(0x8a8cb8, 0.025F), {0.12F, -0.14F}, {0.06F, -0.14F});
    for (uint32_t button = 0; button < PF_COUNT(button_colors); button++) {
        const struct pf_vector out = pf_polar(PF_TURN * button / 4, 0.135);
        const struct pf_point center = {0.45F + (float)out.x, -0.1F + (float)out.y};
        pf_paint_disc(cell, flat(button_colors[button], 0), center, 0.072F);
        pf_paint_disc(cell, sheer(0xffffff, 0.6F, 0),
                      (struct pf_point){center.x - 0.02F, center.y - 0.025F}, 0.02F);
    }
}

static void animate(const struct stage *stage) {
    const double seconds = stage->seconds;
    for (uint32_t star = 0; star < 14; star++) {
        const double age = cycle(seconds + 5 * scatter(star), 5);
        const struct pf_vector place = pf_polar(PF_TURN * star / 14 + 0.4 * age, 0.5 + 0.65 * age);
        const double size = (0.05 + 0.06 * scatter(star + 30)) * pf_sin(PF_PI * age);
        draw_sparkle(&stage->brush, (struct pf_placing){place, age, size},
                     pf_color_hex(star % 3 ? 0xffffff : 0xffe36b));
    }
    const struct pf_placing pad = {
        {0, 0.04 * sway(seconds, 3.2)}, -0.12 + 0.08 * sway(seconds, 5), 1.45};
    draw_prop(stage, PROP_PAD, pad, pf_color_hex(0xffffff));
}

const struct illustration generic_illustration = {0, paint_scene, paint_pad, animate};
