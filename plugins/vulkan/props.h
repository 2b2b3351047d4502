/* The meshes and shaders that scenes' sources have sent. Each source has its own ids. */
#ifndef VULKAN_PROPS_H
#define VULKAN_PROPS_H

#include "cast.h"
#include "pipeline.h"

/* With the textures, they stay under the 4,096 allocations that every device allows. */
enum { MOST_PROPS = 1536, MODEL_VARIANTS = 24 };

struct stored_mesh {
    struct buffer buffer; /* the vertices, then the indices */
    VkDeviceSize indices_offset;
    uint32_t index_count;
    struct crate crate;
};

/* A fragment shader, and the pipelines that have been needed of it so far. */
struct stored_shader {
    struct shader code; /* no words, if it does not fit */
    uint32_t role;      /* enum pf_shader_role */
    bool is_refused;    /* by the driver */
    VkPipeline pipelines[MODEL_VARIANTS];
};

struct prop {
    uint32_t source;
    uint32_t id;
    uint32_t *words;
    struct stored_mesh *mesh; /* one of these two is NULL */
    struct stored_shader *shader;
};

/* Starts zeroed, but for `gpu`. */
struct props {
    struct gpu *gpu;
    struct prop sorted[MOST_PROPS];
    uint32_t count;
    uint64_t mesh_bytes;
};

struct complaint {
    char text[400];
};

/*
 * Adds or replaces one from a kept message. False if the device has failed. If a shader does not
 * fit, `complaint` is set to say so.
 */
bool props_store(struct props *props, uint32_t source, uint32_t id, const void *asset,
                 uint64_t bytes, struct faults *faults, struct complaint *complaint);
void props_forget(struct props *props, uint32_t source);
void props_finish(struct props *props);

/* NULL if there is none. */
struct stored_mesh *props_mesh(const struct props *props, uint32_t source, uint32_t id);

/* NULL if it does not fit. That it is missing, refused or of another role is also a fault. */
struct stored_shader *props_shader(const struct props *props, uint32_t source, uint32_t id,
                                   enum pf_shader_role role, struct faults *faults);

/* After its pipeline has failed: unless the device is lost, drops the shader and gpu->error. */
void shader_take_blame(struct stored_shader *shader, struct gpu *gpu);

void shader_forget_pipelines(struct stored_shader *shader, struct gpu *gpu);

#endif
