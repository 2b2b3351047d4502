/* Sorts a scene's models into few draws, and leaves out what a camera cannot see. It knows no
 * Vulkan. */
#ifndef VULKAN_CAST_H
#define VULKAN_CAST_H

#include "mesh.h"
#include "reader_space.h"
#include "sight.h"

enum {
    MOST_CAMERAS = 16,
    MOST_MODELS = 1 << 17,
    MOST_SHADED = 6,
    TILE_PIXELS = 16,
    MOST_TILES = 8192 / TILE_PIXELS
};

/* In the order in which they are drawn. */
enum role { ROLE_CASTER, ROLE_REAL, ROLE_SOLID, ROLE_CLEAR, ROLE_COUNT };

struct stored_mesh;
struct stored_shader;

/* What the models of one draw have in common. */
struct costume {
    const struct stored_mesh *mesh;
    struct stored_shader *material; /* or NULL, as may be the texture */
    const struct texture *texture;
    bool two_sided;
    bool mirrored;
    bool unlit;
    bool adds;
};

/* The inputs of shaders/model.vert that change with each model. */
struct instance {
    float transform[12];
    struct pf_color color;
    float parameters[4];
    float finish[2];
};

struct draw {
    struct costume costume;
    uint32_t first;
    uint32_t count;
};

struct shot {
    struct sight sight;
    struct batch_range draws[ROLE_COUNT];
    struct pixel_rect
        shaded[MOST_SHADED]; /* where shadows may fall on real things; no two overlap */
    uint32_t shaded_count;
};

struct actor;

/* Starts zeroed, but for the first two members. */
struct cast {
    /* Fills in the model's assets and its mesh's crate. False if it has nothing to draw. */
    bool (*dress)(const void *user, const struct pf_model *model, struct costume *costume,
                  struct crate *crate, struct faults *faults);
    const void *user;

    struct shot shots[MOST_CAMERAS];
    uint32_t shot_count;
    struct instance *instances;
    uint32_t instance_count;
    struct draw *draws;
    uint32_t draw_count;
    uint8_t touched[MOST_TILES][MOST_TILES]; /* the tiles in which a model may have an edge */
    struct pixel_rect touched_area;          /* round all those models */

    struct actor *actors;
    uint32_t actor_count;
    struct actor **queue;
    uint32_t actor_capacity;
    uint32_t capacity; /* of instances and of draws */
};

/* For a target of this size. */
void cast_scene(struct cast *cast, const struct scene *scene, uint32_t width, uint32_t height);
void cast_finish(struct cast *cast);

#endif
