/* A night sky over a polished floor. It is stretched to any screen, so it has no hard edge. */
#include "art.h"

static const float horizon = 0.42F;

static struct pf_color hall_pixel(struct pf_point place, const void *user) {
    (void)user;
    const float wisps = pf_clouds(1.3F * place.x + 9, 2.2F * place.y + 0.8F * place.x + 4, 3);
    struct pf_color color = wash(pf_color_hex(0x080720), 0x1d1252, ramp(-1.1F, horizon, place.y));
    color =
        wash(color, 0x8a1f9c, 1.1F * wisps * spot(place, (struct pf_point){-0.95F, -0.6F}, 1.3F));
    color = wash(color, 0x0b76b8, 1.1F * wisps * spot(place, (struct pf_point){1, -0.5F}, 1.3F));
    const struct pf_point flattened = {0.3F * place.x, place.y};
    color = wash(color, 0x6a35d6, 0.7F * spot(flattened, (struct pf_point){0, horizon}, 0.6F));
    color = wash(color, 0x07061a, 0.9F * ramp(horizon, horizon + 0.5F, place.y));
    return color;
}

void paint_hall(struct pf_cell *cell, uint32_t frame) {
    (void)frame;
    pf_paint_pixels(cell, hall_pixel, NULL);
}
