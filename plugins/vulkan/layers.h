/* Turns the shapes of a scene into a mesh, layer by layer. */
#ifndef VULKAN_LAYERS_H
#define VULKAN_LAYERS_H

#include <playfield/kit/ears.h>

#include "marks.h"
#include "sprites.h"
#include "text.h"

struct layer_sizes {
    uint32_t world_width; /* of the target for the floor and the world */
    uint32_t world_height;
    uint32_t overlay_width;
    uint32_t overlay_height;
};

/* Starts zeroed, but for the first three members. */
struct layers {
    struct typesetter typesetter;
    /* What a sprite or a video shape shows, or NULL. */
    const struct sheet *(*find_sheet)(const void *user, const struct pf_shape *shape);
    const void *user;

    struct marks marks; /* advance them before each build */
    struct batch_range new_marks;
    struct patches patches; /* of the backdrop, that the new marks change */

    struct mesh mesh;
    const struct texture *underlay; /* a video frame that is the whole picture at first, or NULL */
    struct batch_range backdrop;    /* the sprites that lie under all else */
    uint32_t backdrop_vertex_count;
    struct batch_range floor; /* the rest of the floor */
    struct batch_range world;
    struct batch_range overlay;

    struct pf_point *points; /* room for one path */
    struct pf_corner *corners;
    uint32_t point_capacity;
    uint64_t items_left; /* bounds on the work for one scene */
    uint64_t ear_work_left;
};

void layers_build(struct layers *layers, const struct scene *scene,
                  const struct layer_sizes *sizes);
void layers_finish(struct layers *layers);

#endif
