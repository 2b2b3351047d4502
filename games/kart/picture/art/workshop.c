#include "workshop.h"

#include <stdlib.h>

static const uint32_t quad_indices[] = {0, 1, 2, 2, 1, 3};

void workshop_send(struct workshop *shop, uint32_t id) {
    shop->failed |= !pf_builder_send(&shop->mesh, shop->canvas, id, 1);
    pf_builder_clear(&shop->mesh);
    shop->pose = pf_pose_identity();
}

void workshop_send_piece(struct workshop *shop, uint32_t material) {
    struct scenery *scenery = shop->scenery;
    if (shop->mesh.index_count > 0) {
        scenery->piece_materials[scenery->piece_count] = material;
        workshop_send(shop, MESH_FIRST_PIECE + scenery->piece_count++);
    }
}

struct pf_part workshop_part(const struct workshop *shop, uint32_t rgb, struct pf_pose pose) {
    struct pf_color color = pf_color_hex(rgb & ~PAINTED);
    color.alpha = rgb & PAINTED ? 0 : 1;
    return (struct pf_part){pf_pose_then(pose, shop->pose), color, shop->sides};
}

/* What is small needs fewer sides to look round. */
static uint32_t sides_for(const struct workshop *shop, double radius) {
    return radius < 0.13 ? shop->sides / 2 + 1 : shop->sides;
}

void add_ball(struct workshop *shop, uint32_t rgb, struct pf_vector3 center,
              struct pf_vector3 radii) {
    struct pf_part part =
        workshop_part(shop, rgb, pf_pose_then(pf_pose_scale(radii), pf_pose_shift(center)));
    part.sides = sides_for(shop, pf_max(radii.x, radii.y));
    pf_builder_sphere(&shop->mesh, &part, 1);
}

void add_striped_ball(struct workshop *shop, struct pf_vector3 center, struct pf_vector3 radii) {
    static const struct pf_vector stripe[] = {{0.98, -0.2}, {0.98, 0.2}};
    static const struct pf_vector fine[] = {
        {0.98, 0.2}, {0.84, 0.54}, {0.6, 0.8}, {0.3, 0.95}, {0, 1}};
    static const struct pf_vector coarse[] = {{0.98, 0.2}, {0.62, 0.78}, {0, 1}};
    const bool is_fine = shop->sides > 8;
    const struct pf_pose placed = pf_pose_then(pf_pose_scale(radii), pf_pose_shift(center));
    for (int32_t side = -1; side <= 1; side += 2) {
        const struct pf_pose pose =
            pf_pose_then(pf_pose_turn(pf_xyz(side * PF_PI / 2, 0, 0)), placed);
        struct pf_part part = workshop_part(shop, PAINT, pose);
        pf_builder_lathe(&shop->mesh, &part, is_fine ? fine : coarse,
                         is_fine ? PF_COUNT(fine) : PF_COUNT(coarse));
        if (side > 0) {
            part = workshop_part(shop, 0xfffaf0, pose);
            pf_builder_lathe(&shop->mesh, &part, stripe, PF_COUNT(stripe));
        }
    }
}

void add_block(struct workshop *shop, uint32_t rgb, struct pf_vector3 center,
               struct pf_vector3 size, double bevel) {
    const struct pf_part part = workshop_part(shop, rgb, pf_pose_shift(center));
    pf_builder_bevelled_box(&shop->mesh, &part, size, shop->sides > 8 ? bevel : 0);
}

void add_cone(struct workshop *shop, uint32_t rgb, struct pf_vector3 from, struct pf_vector3 to,
              double from_radius, double to_radius) {
    struct pf_part part = workshop_part(shop, rgb, pf_pose_stretch(from, to, 1));
    part.sides = sides_for(shop, pf_max(from_radius, to_radius));
    pf_builder_cone(&shop->mesh, &part, from_radius, to_radius, 1);
}

void add_rod(struct workshop *shop, uint32_t rgb, struct pf_vector3 from, struct pf_vector3 to,
             double radius) {
    struct pf_part part = workshop_part(shop, rgb, pf_pose_stretch(from, to, radius));
    part.sides = sides_for(shop, radius);
    pf_builder_lathe(&shop->mesh, &part, (const struct pf_vector[]){{1, 0}, {1, 1}}, 2);
}

void add_triangle(struct workshop *shop, uint32_t rgb, struct pf_vector3 a, struct pf_vector3 b,
                  struct pf_vector3 c) {
    const struct pf_vector3 corners[] = {a, b, c};
    const struct pf_vector3 normal = pf_cross3(pf_subtract3(b, a), pf_subtract3(c, a));
    struct pf_vertex vertices[3];
    for (size_t index = 0; index < 3; index++) {
        vertices[index] = vertex_at(corners[index], pf_xy(0, 0), pf_color_hex(0xffffff));
        pf_store3(normal, vertices[index].normal);
    }
    const struct pf_part part = workshop_part(shop, rgb, pf_pose_identity());
    pf_builder_triangles(&shop->mesh, &part, vertices, 3, quad_indices, 3);
}

/* As at the tip of a leaf, where a row shrinks to a point. */
static bool has_no_area(const struct pf_vertex *vertices, const uint32_t corners[3]) {
    const struct pf_vector3 start = pf_load3(vertices[corners[0]].position);
    return pf_length3(pf_cross3(pf_subtract3(pf_load3(vertices[corners[1]].position), start),
                                pf_subtract3(pf_load3(vertices[corners[2]].position), start))) == 0;
}

void add_sheet(struct workshop *shop, const struct pf_vertex *vertices, uint32_t columns,
               uint32_t rows) {
    uint32_t *indices = calloc((size_t)columns * rows, sizeof quad_indices);
    if (!indices) {
        shop->failed = true;
        return;
    }
    uint32_t count = 0;
    for (uint32_t row = 0; row + 1 < rows; row++) {
        for (uint32_t column = 0; column + 1 < columns; column++) {
            for (size_t index = 0; index < PF_COUNT(quad_indices); index++) {
                const uint32_t corner = quad_indices[index];
                indices[count++] = (row + corner / 2) * columns + column + corner % 2;
                if (count % 3 == 0 && has_no_area(vertices, &indices[count - 3])) {
                    count -= 3;
                }
            }
        }
    }
    pf_builder_triangles(&shop->mesh, &(struct pf_part){.pose = shop->pose}, vertices,
                         columns * rows, indices, count);
    free(indices);
}

struct pf_vertex vertex_at(struct pf_vector3 position, struct pf_vector place,
                           struct pf_color color) {
    struct pf_vertex vertex = {.normal = {0, 0, 1}, .place = {(float)place.x, (float)place.y}};
    const float channels[] = {color.red, color.green, color.blue, color.alpha};
    for (size_t index = 0; index < 4; index++) {
        vertex.color[index] = (uint8_t)(255 * pf_clamp(channels[index], 0, 1) + 0.5);
    }
    pf_store3(position, vertex.position);
    return vertex;
}

/* Level ground gets 0.85, which leaves its colour as it is. */
float baked_light(struct pf_vector3 normal) {
    return (float)pf_clamp(0.85 + 0.85 * (pf_dot3(normal, toward_sun) - toward_sun.z), 0.12, 1);
}

struct scenery *scenery_send(struct pf_canvas *canvas, const struct track *track) {
    static void (*const jobs[])(struct workshop *) = {
        send_materials, send_road,   send_land,      send_shades, send_markings, send_arches,
        send_sky,       send_plants, send_landmarks, send_items,  send_karts,
    };
    struct scenery *scenery = calloc(1, sizeof *scenery);
    if (!scenery) {
        return NULL;
    }
    scenery->track = track;
    place_ornaments(scenery);
    struct workshop shop = {canvas, scenery, track, .pose = pf_pose_identity()};
    for (size_t job = 0; job < PF_COUNT(jobs); job++) {
        jobs[job](&shop);
    }
    pf_builder_finish(&shop.mesh);
    if (shop.failed) {
        free(scenery);
        return NULL;
    }
    return scenery;
}

void scenery_destroy(struct scenery *scenery) {
    free(scenery);
}
