/* The drivers: eight animals in helmets. Their ears tell them apart where colours do not. */
#include "workshop.h"

static const struct pf_vector3 skull = {-0.16, 0, 0.78};
static const uint32_t cream = 0xfffaf0;
static const uint32_t ink = 0x22232e;

/* Places are from the middle of the skull, and an ear is the left one. */
struct animal {
    uint32_t fur;
    uint32_t snout;
    uint32_t ear;
    bool is_pointed;
    struct pf_vector3 ear_place;
    struct pf_vector3 ear_radii;
};

static const struct animal animals[KARTS] = {
    {0xf79a3c, cream, 0xf79a3c, true, {0, 0.2, 0.3}, {0.12, 0.12, 0.16}},       /* fox */
    {0xb57a48, 0xf0d2a4, 0xb57a48, false, {0, 0.24, 0.25}, {0.07, 0.12, 0.12}}, /* bear */
    {0xf2cf96, cream, 0x8a5a30, false, {0, 0.33, -0.02}, {0.11, 0.07, 0.2}},    /* dog */
    {cream, 0xffd6e4, cream, false, {-0.03, 0.13, 0.43}, {0.05, 0.08, 0.24}},   /* rabbit */
    {0x8fdc4a, 0xd8f5a0, 0x8fdc4a, false, {0.12, 0.15, 0.27}, {0.1, 0.1, 0.1}}, /* frog */
    {cream, cream, ink, false, {0, 0.23, 0.25}, {0.07, 0.11, 0.11}},            /* panda */
    {0xc4c2d4, 0xffd6e4, 0xf2b5cc, false, {0, 0.31, 0.24}, {0.04, 0.18, 0.18}}, /* mouse */
    {0xa8784f, 0xf5b9a8, 0xffe9a8, true, {0, 0.31, 0.2}, {0.075, 0.075, 0.19}}, /* bull */
};

void add_torso(struct workshop *shop) {
    const struct pf_vector3 wheel = {0.24, 0, 0.33};
    add_ball(shop, cream, pf_xyz(-0.2, 0, 0.27), pf_xyz(0.21, 0.25, 0.32));
    for (int32_t side = -1; side <= 1; side += 2) {
        const struct pf_vector3 elbow = {0, 0.33 * side, 0.3};
        const struct pf_vector3 hand = {wheel.x, 0.16 * side, wheel.z + 0.02};
        add_cone(shop, PAINT, pf_xyz(-0.2, 0.2 * side, 0.45), elbow, 0.09, 0.075);
        add_rod(shop, PAINT, elbow, hand, 0.065);
        add_ball(shop, cream, hand, pf_xyz(0.08, 0.08, 0.08));
    }
    struct pf_part part = workshop_part(
        shop, ink, pf_pose_then(pf_pose_turn(pf_xyz(0, -1.1, 0)), pf_pose_shift(wheel)));
    part.sides = 8;
    pf_builder_torus(&shop->mesh, &part, 0.16, 0.03);
}

void add_helmet(struct workshop *shop) {
    add_striped_ball(shop, skull, pf_xyz(0.31, 0.31, 0.3));
}

static void add_ear(struct workshop *shop, const struct animal *animal, double side) {
    const struct pf_vector3 out = {animal->ear_place.x, side * animal->ear_place.y,
                                   animal->ear_place.z};
    const struct pf_vector3 center = pf_add3(skull, out);
    if (!animal->is_pointed) {
        add_ball(shop, animal->ear, center, animal->ear_radii);
        return;
    }
    const struct pf_vector3 half = pf_scale3(pf_direction3(out), animal->ear_radii.z);
    add_cone(shop, animal->ear, pf_subtract3(center, half), pf_add3(center, half),
             1.2 * animal->ear_radii.x, 0);
}

static void add_face(struct workshop *shop, const struct animal *animal) {
    add_ball(shop, animal->snout, pf_add3(skull, pf_xyz(0.3, 0, -0.11)), pf_xyz(0.1, 0.109, 0.08));
    add_ball(shop, ink, pf_add3(skull, pf_xyz(0.39, 0, -0.07)), pf_xyz(0.03, 0.04, 0.03));
    for (int32_t side = -1; side <= 1; side += 2) {
        const struct pf_vector3 eye = pf_add3(skull, pf_xyz(0.3, 0.1 * side, 0.03));
        add_ball(shop, 0xffffff, eye, pf_xyz(0.045, 0.065, 0.08));
        add_ball(shop, ink, pf_add3(eye, pf_xyz(0.03, 0, 0)), pf_xyz(0.025, 0.035, 0.048));
    }
}

void add_head(struct workshop *shop, uint32_t kart) {
    const struct animal *animal = &animals[kart];
    const uint32_t sides = shop->sides;
    add_helmet(shop);

    shop->sides = sides * 3 / 4;
    add_ball(shop, animal->fur, pf_add3(skull, pf_xyz(0.11, 0, -0.04)), pf_xyz(0.24, 0.25, 0.23));
    shop->sides = sides;
    add_ear(shop, animal, 1);
    add_ear(shop, animal, -1);
    if (sides > 8) {
        shop->sides = 10;
        add_face(shop, animal);
    }
    shop->sides = sides;
}
