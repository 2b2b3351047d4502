/* What can be wrong with a scene. The renderer draws what it can, and names each kind once. */
#ifndef VULKAN_FAULTS_H
#define VULKAN_FAULTS_H

#include <stdbool.h>
#include <stdint.h>

enum fault {
    FAULT_HEADER,
    FAULT_SPAN,
    FAULT_NUMBER,
    FAULT_VIEW,
    FAULT_VIEW_INDEX,
    FAULT_LAYER,
    FAULT_RANGE,
    FAULT_UTF8,
    FAULT_NO_GLYPH,
    FAULT_TOO_MUCH,
    FAULT_TOO_MANY_PARTICLES,
    FAULT_TOO_MANY_SOURCES,
    FAULT_ASSET,
    FAULT_TEXTURE_LIMIT,
    FAULT_NO_TEXTURE,
    FAULT_MARKS_AREA,
    FAULT_CAMERA,
    FAULT_MESH,
    FAULT_SHADER,
    FAULT_NO_MESH,
    FAULT_NO_SHADER,
    FAULT_PROP_LIMIT,
    FAULT_TOO_MANY_MODELS,
    FAULT_SHADER_REFUSED,
    FAULT_NO_SPARE,
    FAULT_COUNT,
};

struct faults {
    uint32_t found; /* a bit for each enum fault */
};

/* Returns false, for the caller to return in turn. */
static inline bool faults_add(struct faults *faults, enum fault fault) {
    faults->found |= 1U << fault;
    return false;
}

static inline bool faults_have(const struct faults *faults, enum fault fault) {
    return (faults->found >> fault) & 1U;
}

/* Goes on from "a scene from game.scene". */
const char *fault_text(enum fault fault);

#endif
