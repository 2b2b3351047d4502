/* Palms, rocks, bushes, flowers and tufts. */
#include "workshop.h"

#include <playfield/kit/paint.h>

enum { FRONDS = 9, MOST_JOINTS = 7 };

/* The trunk is upright where karts hit it, and leans above them. */
static struct pf_vector3 trunk_point(double share) {
    return pf_xyz(PALM_LEAN * share * share, 0, PALM_HEIGHT * share - 0.4 * (1 - share));
}

static void add_trunk(struct workshop *shop, uint32_t joints) {
    const double flare = joints == MOST_JOINTS ? 0.05 : 0;
    for (uint32_t joint = 0; joint < joints; joint++) {
        const double low = (double)joint / joints;
        const double high = (joint + 1.0) / joints;
        const struct pf_vector profile[] = {{pf_mix(0.38, 0.2, low) - flare, -0.04},
                                            {pf_mix(0.38, 0.2, high) + flare, 1}};
        const struct pf_part part =
            workshop_part(shop, joint % 2 ? 0xa9743f : 0xbf8b50,
                          pf_pose_stretch(trunk_point(low), trunk_point(high), 1));
        pf_builder_lathe(&shop->mesh, &part, profile, 2);
    }
}

/* Along x. `lift` is how steeply it starts. */
static struct pf_vertex frond_vertex(double share, double aside, double lift) {
    const double width = share < 1 ? aside * 0.8 * pf_sin(PF_PI * (0.1 + 0.9 * share)) : 0;
    const double rise = 3.6 * (lift * share - (0.55 + 0.45 * lift) * share * share);
    const float tip = (float)(0.35 * share + 0.3 * fabs(aside) + 0.3 * lift);
    struct pf_vertex vertex =
        vertex_at(pf_xyz(3.9 * share, width, rise - 0.45 * fabs(width)), pf_xy(0, 0),
                  pf_color_mix(pf_color_hex(0x12873f), pf_color_hex(0x7ddb3c), tip));
    pf_store3(pf_xyz(share - 0.5 * lift, 0.5 * aside, 1), vertex.normal);
    return vertex;
}

/* Each joint starts narrower than the last one ended, which notches the edge. */
static void add_frond(struct workshop *shop, uint32_t joints, double lift) {
    const double notch = joints > 2 ? 0.62 : 1;
    for (uint32_t joint = 0; joint < joints; joint++) {
        struct pf_vertex vertices[6];
        for (uint32_t column = 0; column < 3; column++) {
            const double aside = 1.0 - column;
            vertices[column] = frond_vertex((double)joint / joints, notch * aside, lift);
            vertices[3 + column] = frond_vertex((joint + 1.0) / joints, aside, lift);
        }
        add_sheet(shop, vertices, 3, 2);
    }
}

/* A flat diamond. */
static void add_far_frond(struct workshop *shop, double lift) {
    const struct pf_vertex vertices[] = {
        frond_vertex(0, 0, lift), frond_vertex(0.5, -1, lift + 0.2),
        frond_vertex(0.5, 1, lift + 0.2), frond_vertex(1, 0, lift)};
    add_sheet(shop, vertices, 2, 2);
}

/* DETAILS is a third level, for the far ones. */
static void add_palm(struct workshop *shop, enum detail detail) {
    static const uint32_t trunk_joints[] = {MOST_JOINTS, 2, 1};
    const struct pf_vector3 crown = trunk_point(1);
    shop->sides = detail == DETAIL_FINE ? 6 : 3;
    add_trunk(shop, trunk_joints[detail]);
    shop->sides = 4;
    for (uint32_t nut = 0; nut < 3 && detail == DETAIL_FINE; nut++) {
        add_ball(shop, 0x6e4524, pf_add3(crown, raised(pf_polar(2.1 * nut, 0.36), -0.35)),
                 pf_xyz(0.27, 0.27, 0.3));
    }
    for (uint32_t frond = 0; frond < FRONDS; frond++) {
        shop->pose = pf_pose_place(crown, 2.4 * frond, 1 - 0.025 * frond);
        const double lift = 0.15 + 0.13 * frond;
        if (detail == DETAILS) {
            add_far_frond(shop, lift);
        } else {
            add_frond(shop, detail == DETAIL_FINE ? 5 : 2, lift);
        }
    }
}

/* A ball of radius 1 with dents and flat faces. */
static void add_rock(struct workshop *shop, uint32_t shape) {
    struct pf_builder ball = {0};
    pf_builder_sphere(&ball, &(struct pf_part){.sides = shop->sides}, 1);
    for (uint32_t index = 0; index < ball.vertex_count; index++) {
        const struct pf_vector3 out = pf_load3(ball.vertices[index].position);
        const double dent = pf_clouds((float)(1.7 * out.x + out.z + 9 * shape),
                                      (float)(1.7 * out.y - 1.3 * out.z), 2);
        struct pf_vector3 point = pf_scale3(out, 0.65 + 0.85 * dent);
        point.z = pf_min(point.z, 0.85 + 0.2 * point.x) + 0.35;
        const struct pf_color color = pf_color_mix(pf_color_hex(0x8a8496), pf_color_hex(0xd6cabd),
                                                   (float)pf_ease(-0.2, 1.3, point.z));
        ball.vertices[index] = vertex_at(point, pf_xy(0, 0), color);
    }
    pf_builder_triangles(&shop->mesh, &(struct pf_part){.faceted = true}, ball.vertices,
                         ball.vertex_count, ball.indices, ball.index_count);
    shop->failed |= ball.failed;
    pf_builder_finish(&ball);
}

static void add_dome(struct workshop *shop, uint32_t rgb, struct pf_vector place, double radius) {
    static const struct pf_vector profile[] = {
        {0.95, -0.5}, {1, 0.25}, {0.8, 0.75}, {0.42, 1.06}, {0, 1.15}};
    static const struct pf_vector coarse[] = {{1.15, -0.4}, {0.85, 0.75}, {0, 1.15}};
    const bool is_fine = shop->sides > 5;
    const struct pf_part part =
        workshop_part(shop, rgb, pf_pose_place(raised(place, 0), place.x, radius));
    pf_builder_lathe(&shop->mesh, &part, is_fine ? profile : coarse,
                     is_fine ? PF_COUNT(profile) : PF_COUNT(coarse));
}

static void add_bush(struct workshop *shop, enum detail detail) {
    shop->sides = detail == DETAIL_FINE ? 8 : 5;
    add_dome(shop, PAINT, pf_xy(0, 0), 1);
    add_dome(shop, PAINTED | 0xd8e8e0, pf_xy(0.95, 0.25), 0.7);
    if (detail == DETAIL_FINE) {
        add_dome(shop, PAINTED | 0xe8f0d0, pf_xy(-0.7, -0.55), 0.58);
    }
}

static void add_tuft(struct workshop *shop) {
    for (uint32_t blade = 0; blade < 7; blade++) {
        const struct pf_vector out = pf_polar(2.4 * blade, 0.1 + 0.03 * blade);
        const struct pf_vector side = pf_scale(left_of(pf_direction(out)), 0.09);
        add_triangle(shop, blade % 2 ? 0x4fbb40 : 0x7bd343, raised(pf_add(out, side), -0.2),
                     raised(pf_subtract(out, side), -0.2),
                     raised(pf_scale(out, 2.2), 0.65 - 0.04 * blade));
    }
}

static void add_flowers(struct workshop *shop) {
    add_tuft(shop);
    shop->sides = 5;
    for (uint32_t flower = 0; flower < 3; flower++) {
        const struct pf_vector out = pf_polar(2.1 * flower, 0.36);
        const struct pf_vector3 head = raised(out, 0.42 + 0.09 * flower);
        const struct pf_vector3 facing = pf_scale3(raised(out, 0.3), 0.1);
        add_cone(shop, PAINT, head, pf_advance3(head, facing, -2), 0.19, 0);
        add_cone(shop, 0xffc21a, head, pf_add3(head, facing), 0.08, 0);
    }
}

void send_plants(struct workshop *shop) {
    for (enum detail detail = 0; detail < DETAILS; detail++) {
        add_palm(shop, detail);
        workshop_send(shop, MESH_PALM + detail);
        add_bush(shop, detail);
        workshop_send(shop, MESH_BUSH + detail);
        for (uint32_t shape = 0; shape < ROCK_SHAPES; shape++) {
            shop->sides = detail == DETAIL_FINE ? 9 : 5;
            add_rock(shop, shape);
            workshop_send(shop, MESH_ROCK + shape * DETAILS + detail);
        }
    }
    add_palm(shop, DETAILS);
    workshop_send(shop, MESH_FAR_PALM);
    add_tuft(shop);
    workshop_send(shop, MESH_TUFT);
    add_flowers(shop);
    workshop_send(shop, MESH_FLOWERS);
}
