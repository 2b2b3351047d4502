/* What surrounds each camera: the sky, the open sea, and islands on the horizon. */
#include "workshop.h"

#include <playfield/kit/paint.h>
#include <playfield/kit/random.h>

enum { SECTORS = 16, ISLES = 11, ISLE_COLUMNS = 15 };

static const double sky_radius = 6000;
static const double isle_distance = 3000;

static void add_sky(struct workshop *shop) {
    static const struct {
        double rise; /* radians */
        uint32_t rgb;
    } rings[] = {{PF_PI / 2, 0x1766d8}, {0.6, 0x2a86ec}, {0.3, 0x49a8f7}, {0.14, 0x7cc9fc},
                 {0.05, 0xb0e3ff},      {0, haze_rgb},   {-0.2, haze_rgb}};
    struct pf_vertex vertices[PF_COUNT(rings) * (SECTORS + 1)];
    uint32_t count = 0;
    for (size_t ring = 0; ring < PF_COUNT(rings); ring++) {
        const struct pf_vector out = pf_polar(rings[ring].rise, sky_radius);
        for (uint32_t sector = 0; sector <= SECTORS; sector++) {
            const struct pf_vector place = pf_polar(PF_TURN * (sector % SECTORS) / SECTORS, out.x);
            vertices[count++] =
                vertex_at(raised(place, out.y), pf_xy(0, 0), pf_color_hex(rings[ring].rgb));
        }
    }
    add_sheet(shop, vertices, SECTORS + 1, PF_COUNT(rings));
}

/* In rings, since depth is not exact across a very large triangle. */
static void add_sea(struct workshop *shop) {
    static const double radii[] = {0, 40, 160, 700, 5000};
    struct pf_vertex vertices[PF_COUNT(radii) * (SECTORS + 1)];
    uint32_t count = 0;
    for (size_t ring = 0; ring < PF_COUNT(radii); ring++) {
        for (uint32_t sector = 0; sector <= SECTORS; sector++) {
            const struct pf_vector place =
                pf_polar(-PF_TURN * (sector % SECTORS) / SECTORS, radii[ring]);
            vertices[count++] = vertex_at(raised(place, 0), pf_xy(0, 0), pf_color_hex(0xffffff));
        }
    }
    add_sheet(shop, vertices, SECTORS + 1, PF_COUNT(radii));
}

/* An outline alone, pale with the distance. */
static void add_isle(struct workshop *shop, uint32_t number, struct pf_random *random) {
    const double bearing = PF_TURN * ((double)number + pf_random_between(random, 0, 0.8F)) / ISLES;
    const double half_span = pf_random_between(random, 0.06F, 0.2F);
    const double height = half_span * pf_random_between(random, 600, 1100);
    const struct pf_color top = pf_color_hex(number % 2 ? 0x72bcd2 : 0x8fc8e8);
    struct pf_vertex vertices[2 * ISLE_COLUMNS];
    for (uint32_t column = 0; column < ISLE_COLUMNS; column++) {
        const double across = 2.0 * column / (ISLE_COLUMNS - 1) - 1;
        const double share = pf_ease(1, 0, fabs(across)) *
                             (0.2 + 1.4 * pf_clouds(2.5F * (float)across, 7 * (float)number, 2));
        const struct pf_vector place =
            pf_polar(bearing - across * half_span, isle_distance + 40 * number);
        const struct pf_color foot = pf_color_hex(0xaddcf2);
        vertices[column] = vertex_at(raised(place, -1), pf_xy(0, 0), foot);
        vertices[ISLE_COLUMNS + column] = vertex_at(raised(place, height * share), pf_xy(0, 0),
                                                    pf_color_mix(foot, top, (float)sqrt(share)));
    }
    add_sheet(shop, vertices, ISLE_COLUMNS, 2);
}

void send_sky(struct workshop *shop) {
    add_sky(shop);
    workshop_send(shop, MESH_SKY);
    add_sea(shop);
    workshop_send(shop, MESH_SEA);
    struct pf_random random = {shop->track->fingerprint};
    for (uint32_t number = 0; number < ISLES; number++) {
        add_isle(shop, number, &random);
    }
    workshop_send(shop, MESH_FAR_ISLES);
}
