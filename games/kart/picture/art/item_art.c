/* Crates, the items, and the plain shapes that effects are made of. */
#include "workshop.h"

static void add_card(struct workshop *shop, double reach) {
    struct pf_vertex vertices[4];
    for (uint32_t corner = 0; corner < 4; corner++) {
        const struct pf_vector at = {corner % 2 ? reach : -reach, corner < 2 ? -reach : reach};
        vertices[corner] = vertex_at(raised(at, 0), at, pf_color_hex(0xffffff));
    }
    add_sheet(shop, vertices, 2, 2);
}

/* A drop of water, standing out of the face at x = 0.43. */
static void add_emblem(struct workshop *shop) {
    enum { POINTS = 10 };
    const struct pf_vector3 middle = {0.5, 0, -0.07};
    struct pf_vector3 last = {0.43, 0, 0.3};
    for (uint32_t point = 1; point <= POINTS; point++) {
        const struct pf_vector out =
            pf_polar(PF_PI / 2 + 0.5 + (PF_TURN - 1) * point / POINTS, 0.2);
        const struct pf_vector3 next =
            point < POINTS ? pf_xyz(0.43, out.x, out.y - 0.07) : pf_xyz(0.43, 0, 0.3);
        add_triangle(shop, 0x0f8cf0, middle, last, next);
        last = next;
    }
}

static void add_crate(struct workshop *shop, enum detail detail) {
    shop->sides = detail == DETAIL_FINE ? 10 : 4;
    add_block(shop, 0xffe9a8, pf_xyz(0, 0, 0), pf_xyz(0.85, 0.85, 0.85), 0.02);
    add_block(shop, 0xf59a23, pf_xyz(0, 0, 0.43), pf_xyz(1, 1, 0.15), 0.04);
    add_block(shop, 0xf59a23, pf_xyz(0, 0, -0.43), pf_xyz(1, 1, 0.15), 0.04);
    shop->sides = 4;
    for (uint32_t side = 0; side < 4; side++) {
        shop->pose = pf_pose_place(pf_xyz(0, 0, 0), side * PF_PI / 2, 1);
        add_emblem(shop);
        if (detail == DETAIL_FINE) {
            add_block(shop, 0xe8861a, pf_xyz(0.41, 0.41, 0), pf_xyz(0.15, 0.15, 0.8), 0);
        }
    }
}

static void add_star(struct workshop *shop) {
    for (uint32_t point = 0; point < 10; point++) {
        const struct pf_vector from = pf_polar(PF_TURN * point / 10, point % 2 ? 0.45 : 1);
        const struct pf_vector to = pf_polar(PF_TURN * (point + 1) / 10, point % 2 ? 1 : 0.45);
        const struct pf_vector3 a = {0, from.y, from.x};
        const struct pf_vector3 b = {0, to.y, to.x};
        add_triangle(shop, PAINT, pf_xyz(-0.35, 0, 0), a, b);
        add_triangle(shop, PAINT, pf_xyz(0.35, 0, 0), b, a);
    }
}

static void send_lathe(struct workshop *shop, uint32_t id, const struct pf_vector *profile,
                       uint32_t count, uint32_t rgb) {
    const struct pf_part part = workshop_part(shop, rgb, pf_pose_identity());
    pf_builder_lathe(&shop->mesh, &part, profile, count);
    workshop_send(shop, id);
}

void send_items(struct workshop *shop) {
    static const struct pf_vector jet[] = {{0.35, 0}, {0.8, 0.2}, {1, 0.45}, {0.75, 0.75}, {0, 1}};
    static const struct pf_vector balloon[] = {{0, -1.5},    {0.24, -1.5}, {0.09, -1.28},
                                               {0.5, -0.98}, {0.86, -0.5}, {1, 0.02},
                                               {0.87, 0.52}, {0.5, 0.88},  {0, 1}};
    for (enum detail detail = 0; detail < DETAILS; detail++) {
        add_crate(shop, detail);
        workshop_send(shop, MESH_CRATE + detail);
        shop->sides = detail == DETAIL_FINE ? 24 : 7;
        add_ball(shop, detail == DETAIL_FINE ? 0xffffff : PAINT, pf_xyz(0, 0, 0), pf_xyz(1, 1, 1));
        workshop_send(shop, MESH_BALL + detail);
    }
    shop->sides = 5;
    add_cone(shop, PAINT, pf_xyz(0, 0, 0), pf_xyz(0, 0, 1), 1, 1);
    workshop_send(shop, MESH_ROD);
    add_block(shop, PAINT, pf_xyz(0, 0, 0), pf_xyz(1, 1, 1), 0);
    workshop_send(shop, MESH_CUBE);
    add_card(shop, 1);
    workshop_send(shop, MESH_CARD);
    add_card(shop, PUDDLE_REACH);
    workshop_send(shop, MESH_DROP);
    add_star(shop);
    workshop_send(shop, MESH_STAR);
    shop->sides = 12;
    add_cone(shop, PAINT, pf_xyz(-0.28, 0, 0), pf_xyz(0.28, 0, 0), 0.4, 0.4);
    workshop_send(shop, MESH_LAMP);
    send_lathe(shop, MESH_JET, jet, PF_COUNT(jet), 0xffffff);
    send_lathe(shop, MESH_BALLOON, balloon, PF_COUNT(balloon), PAINT);
}
