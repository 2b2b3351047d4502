/* Parasols, boats, the lighthouse and hot-air balloons. */
#include "workshop.h"

static const uint32_t cream = 0xfffaf0;

/* A profile turned about z, in gores of paint and cream by turns. */
static void add_gores(struct workshop *shop, const struct pf_vector *profile, uint32_t count,
                      uint32_t gores) {
    for (uint32_t gore = 0; gore < gores; gore++) {
        const uint32_t rgb = gore % 2 ? cream : PAINT;
        const struct pf_vector from = pf_polar(PF_TURN * gore / gores, 1);
        const struct pf_vector to = pf_polar(PF_TURN * (gore + 1) / gores, 1);
        for (const struct pf_vector *low = profile; low + 1 < profile + count; low++) {
            const struct pf_vector3 first = raised(pf_scale(from, low->x), low->y);
            const struct pf_vector3 third = raised(pf_scale(to, low[1].x), low[1].y);
            add_triangle(shop, rgb, first, raised(pf_scale(to, low->x), low->y), third);
            if (low[1].x > 0) {
                add_triangle(shop, rgb, first, third, raised(pf_scale(from, low[1].x), low[1].y));
            }
        }
    }
}

static void add_parasol(struct workshop *shop) {
    static const struct pf_vector canopy[] = {{1.7, 2.1}, {1.1, 2.6}, {0, 2.9}};
    shop->sides = 6;
    add_block(shop, PAINT, pf_xyz(0.4, 1.2, 0), pf_xyz(2, 1, 0.12), 0);
    shop->pose = pf_pose_turn(pf_xyz(0.16, 0, 0));
    add_rod(shop, cream, pf_xyz(0, 0, -0.4), pf_xyz(0, 0, 3.05), 0.05);
    add_gores(shop, canopy, PF_COUNT(canopy), 10);
}

static void add_boat(struct workshop *shop) {
    static const struct pf_vector hull[] = {{0.7, -0.4}, {1, 0.8}};
    shop->sides = 8;
    const struct pf_part part = workshop_part(shop, PAINT, pf_pose_scale(pf_xyz(3.6, 1.3, 1)));
    pf_builder_lathe(&shop->mesh, &part, hull, PF_COUNT(hull));
    add_ball(shop, 0xe8c48a, pf_xyz(0, 0, 0.75), pf_xyz(3.5, 1.25, 0.2));
    add_rod(shop, 0x8a5a30, pf_xyz(0.5, 0, 0.7), pf_xyz(0.5, 0, 8.4), 0.09);
    add_triangle(shop, cream, pf_xyz(0.3, 0, 1.5), pf_xyz(0.3, 0, 8.2), pf_xyz(-3.3, 1.2, 1.6));
    add_triangle(shop, PAINT, pf_xyz(0.7, 0.7, 1.4), pf_xyz(3.5, 0, 1.1), pf_xyz(0.7, 0, 7.2));
}

static void add_lighthouse(struct workshop *shop) {
    shop->sides = 12;
    add_cone(shop, 0xb9b0a8, pf_xyz(0, 0, -6), pf_xyz(0, 0, 1), 4, 3.3);
    for (uint32_t band = 0; band < 5; band++) {
        add_cone(shop, band % 2 ? PAINT : cream, pf_xyz(0, 0, 1 + 2.6 * band),
                 pf_xyz(0, 0, 3.6 + 2.6 * band), 2.7 - 0.2 * band, 2.5 - 0.2 * band);
    }
    add_cone(shop, 0x23305a, pf_xyz(0, 0, 14), pf_xyz(0, 0, 14.7), 2, 2.6);
    add_rod(shop, 0xffe680, pf_xyz(0, 0, 14.7), pf_xyz(0, 0, 16.8), 1.3);
    add_cone(shop, PAINT, pf_xyz(0, 0, 16.8), pf_xyz(0, 0, 18.8), 2, 0);
}

static void add_airship(struct workshop *shop) {
    static const struct pf_vector envelope[] = {{1, 2.6},    {3.9, 6.4}, {5, 9},
                                                {4.8, 11.4}, {3, 13.6},  {0, 14.4}};
    shop->sides = 4;
    add_gores(shop, envelope, PF_COUNT(envelope), 12);
    add_block(shop, 0x9a6233, pf_xyz(0, 0, 0.5), pf_xyz(1.5, 1.5, 1.1), 0);
    for (uint32_t rope = 0; rope < 4; rope++) {
        const struct pf_vector out = pf_polar(PF_PI * (rope + 0.5) / 2, 0.95);
        add_rod(shop, 0x6e4524, raised(out, 1), raised(out, 2.7), 0.06);
    }
}

void send_landmarks(struct workshop *shop) {
    add_parasol(shop);
    workshop_send(shop, MESH_PARASOL);
    add_boat(shop);
    workshop_send(shop, MESH_BOAT);
    add_lighthouse(shop);
    workshop_send(shop, MESH_LIGHTHOUSE);
    add_airship(shop);
    workshop_send(shop, MESH_AIRSHIP);
}
