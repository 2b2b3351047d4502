/* The kart, in its own frame. */
#include "workshop.h"

static const uint32_t rubber = 0x30323d;
static const uint32_t steel = 0xc3cad6;
static const uint32_t frame_gray = 0x4a4f60;
static const uint32_t cream = 0xfffaf0;
static const double tank_half_length = 0.31;

static struct pf_vector3 mirrored(struct pf_vector3 point, double side) {
    return pf_xyz(point.x, side * point.y, point.z);
}

/* Takes a lathe's axis to y. */
static struct pf_pose across(struct pf_vector3 center) {
    return pf_pose_then(pf_pose_turn(pf_xyz(-PF_PI / 2, 0, 0)), pf_pose_shift(center));
}

static void add_shell(struct workshop *shop) {
    add_block(shop, PAINT, pf_xyz(-0.2, 0, -0.08), pf_xyz(1.6, 0.8, 0.32), 0.11);
    add_striped_ball(shop, pf_xyz(0.6, 0, -0.04), pf_xyz(0.62, 0.39, 0.25));
}

static void add_side(struct workshop *shop, double side) {
    const struct pf_vector3 nozzle = mirrored(left_nozzle, side);
    add_block(shop, PAINT, pf_xyz(0, 0.5 * side, -0.12), pf_xyz(0.72, 0.4, 0.26), 0.1);
    add_cone(shop, steel, pf_advance3(nozzle, pf_xyz(1, 0, -0.1), 0.3), nozzle, 0.07, 0.125);
    add_cone(shop, 0x14306a, nozzle, pf_advance3(nozzle, pf_xyz(-1, 0, 0.1), 0.005), 0.09, 0);
    add_cone(shop, PAINT, pf_add3(tank_center, pf_xyz(0, tank_half_length * side, 0)),
             pf_add3(tank_center, pf_xyz(0, (tank_half_length + 0.12) * side, 0)),
             TANK_RADIUS + 0.035, TANK_RADIUS - 0.02);
    add_ball(shop, 0xfff3b0, pf_xyz(1.07, 0.19 * side, -0.02), pf_xyz(0.08, 0.085, 0.085));
}

static void add_trim(struct workshop *shop) {

    add_block(shop, cream, pf_xyz(1.14, 0, -0.2), pf_xyz(0.22, 1.1, 0.12), 0.05);
    add_block(shop, frame_gray, pf_xyz(-1.02, 0, -0.22), pf_xyz(0.14, 0.86, 0.11), 0.04);
    add_block(shop, frame_gray, pf_xyz(-0.46, 0, 0.22), pf_xyz(0.12, 0.52, 0.5), 0.05);
    add_cone(shop, steel, pf_add3(tank_center, pf_xyz(0, 0, TANK_RADIUS - 0.02)),
             pf_add3(tank_center, pf_xyz(0, 0, TANK_RADIUS + 0.06)), 0.07, 0.08);
}

static void add_barrel(struct workshop *shop, uint32_t rgb) {
    add_rod(shop, rgb, pf_add3(tank_center, pf_xyz(0, -tank_half_length, 0)),
            pf_add3(tank_center, pf_xyz(0, tank_half_length, 0)), TANK_RADIUS);
}

/* About y, and alike on both sides. The spokes take paint, so that they can blur. */
static void add_wheel(struct workshop *shop, enum detail detail) {
    static const struct pf_vector tyre[] = {{0.15, -0.14},        {0.235, -0.165},
                                            {WHEEL_RADIUS, -0.1}, {WHEEL_RADIUS, 0.1},
                                            {0.235, 0.165},       {0.15, 0.14}};
    const struct pf_part part = workshop_part(shop, rubber, across(pf_xyz(0, 0, 0)));
    pf_builder_lathe(&shop->mesh, &part, tyre, PF_COUNT(tyre));
    const uint32_t wedges = detail == DETAIL_FINE ? 12 : 6;
    for (uint32_t wedge = 0; wedge < wedges; wedge++) {
        const struct pf_vector from = pf_polar(PF_TURN * wedge / wedges, 0.175);
        const struct pf_vector to = pf_polar(PF_TURN * (wedge + 1) / wedges, 0.175);
        const uint32_t rgb = wedge * 6 / wedges % 2 ? PAINT : HUB_RGB;
        add_triangle(shop, rgb, pf_xyz(0, -0.18, 0), pf_xyz(from.x, -0.15, from.y),
                     pf_xyz(to.x, -0.15, to.y));
        add_triangle(shop, rgb, pf_xyz(0, 0.18, 0), pf_xyz(to.x, 0.15, to.y),
                     pf_xyz(from.x, 0.15, from.y));
    }
}

/* In one piece: for the distance, and for the ghost. */
static void add_whole(struct workshop *shop) {
    add_shell(shop);
    add_block(shop, PAINT, pf_xyz(0, 0, -0.12), pf_xyz(0.75, 1.3, 0.24), 0.1);
    add_block(shop, cream, pf_xyz(1.14, 0, -0.2), pf_xyz(0.22, 1.1, 0.12), 0.05);
    add_cone(shop, 0x58c4f8, pf_add3(tank_center, pf_xyz(0, -0.38, 0)),
             pf_add3(tank_center, pf_xyz(0, 0.38, 0)), TANK_RADIUS, TANK_RADIUS);
    add_rod(shop, cream, seat_place, neck_place, 0.22);
    add_helmet(shop);
    for (uint32_t wheel = 0; wheel < WHEELS; wheel++) {
        const struct pf_vector3 hub = raised(flat(wheel_mount(wheel)), WHEEL_RADIUS - RIDE_HEIGHT);
        add_cone(shop, rubber, pf_add3(hub, pf_xyz(0, -0.16, 0)), pf_add3(hub, pf_xyz(0, 0.16, 0)),
                 WHEEL_RADIUS, WHEEL_RADIUS);
    }
}

/* The glass takes a vertex's alpha for its opacity. */
static void remove_paint(struct workshop *shop) {
    for (uint32_t index = 0; index < shop->mesh.vertex_count; index++) {
        shop->mesh.vertices[index].color[3] = 255;
    }
}

void send_karts(struct workshop *shop) {
    for (enum detail detail = 0; detail < DETAILS; detail++) {
        shop->sides = detail == DETAIL_FINE ? 16 : 8;
        add_shell(shop);
        add_side(shop, 1);
        add_side(shop, -1);
        add_trim(shop);
        workshop_send(shop, MESH_CHASSIS + detail);
        add_wheel(shop, detail);
        workshop_send(shop, MESH_WHEEL + detail);
        add_barrel(shop, 0xffffff);
        workshop_send(shop, MESH_TANK + detail);
        for (uint32_t kart = 0; kart < KARTS; kart++) {
            add_head(shop, kart);
            workshop_send(shop, MESH_HEAD + kart * DETAILS + detail);
        }
        shop->sides = detail == DETAIL_FINE ? 10 : 5;
        add_torso(shop);
        workshop_send(shop, MESH_TORSO + detail);
    }
    shop->sides = 14;
    add_whole(shop);
    remove_paint(shop);
    workshop_send(shop, MESH_WHOLE_KART + DETAIL_FINE);
    shop->sides = 6;
    add_whole(shop);
    workshop_send(shop, MESH_WHOLE_KART + DETAIL_COARSE);
}
