/* Builds the meshes, one at a time, and sends them. */
#ifndef KART_PICTURE_WORKSHOP_H
#define KART_PICTURE_WORKSHOP_H

#include "../assets.h"

#include <playfield/kit/meshes.h>

/* With a colour as 0xRRGGBB: the model's paint tints this part. */
#define PAINTED 0x1000000U
#define PAINT (PAINTED | 0xffffffU)

struct workshop {
    struct pf_canvas *canvas;
    struct scenery *scenery;
    const struct track *track;
    struct pf_builder mesh;
    struct pf_pose pose; /* of the parts that are added next */
    uint32_t sides;      /* of those that are round */
    bool failed;
};

/* Sends the mesh, and begins the next. */
void workshop_send(struct workshop *shop, uint32_t id);
/* The same for one of the scenery's pieces, unless it is empty. */
void workshop_send_piece(struct workshop *shop, uint32_t material);

struct pf_part workshop_part(const struct workshop *shop, uint32_t rgb, struct pf_pose pose);
void add_ball(struct workshop *shop, uint32_t rgb, struct pf_vector3 center,
              struct pf_vector3 radii);
/* Painted, with a pale stripe from front to back. */
void add_striped_ball(struct workshop *shop, struct pf_vector3 center, struct pf_vector3 radii);
void add_block(struct workshop *shop, uint32_t rgb, struct pf_vector3 center,
               struct pf_vector3 size, double bevel);
void add_cone(struct workshop *shop, uint32_t rgb, struct pf_vector3 from, struct pf_vector3 to,
              double from_radius, double to_radius);
/* An open tube. */
void add_rod(struct workshop *shop, uint32_t rgb, struct pf_vector3 from, struct pf_vector3 to,
             double radius);
/* Flat, and seen from where its corners run anticlockwise. */
void add_triangle(struct workshop *shop, uint32_t rgb, struct pf_vector3 a, struct pf_vector3 b,
                  struct pf_vector3 c);
/* Joins rows of `columns` vertices. It faces up if the rows go forward and each runs rightward. */
void add_sheet(struct workshop *shop, const struct pf_vertex *vertices, uint32_t columns,
               uint32_t rows);

struct pf_vertex vertex_at(struct pf_vector3 position, struct pf_vector place,
                           struct pf_color color);
/* For `ground_lit` of materials/common.glsl. */
float baked_light(struct pf_vector3 normal);

void send_materials(struct workshop *shop);
void send_road(struct workshop *shop);
void send_land(struct workshop *shop);
void send_shades(struct workshop *shop);
void send_markings(struct workshop *shop);
void send_arches(struct workshop *shop);
void send_sky(struct workshop *shop);
void send_plants(struct workshop *shop);
void send_landmarks(struct workshop *shop);
void send_items(struct workshop *shop);
void send_karts(struct workshop *shop);
void place_ornaments(struct scenery *scenery);

/* In the kart's frame. */
void add_torso(struct workshop *shop);
void add_head(struct workshop *shop, uint32_t kart);
void add_helmet(struct workshop *shop);

#endif
