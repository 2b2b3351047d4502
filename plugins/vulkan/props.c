#include "props.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shader_check.h"

static const uint64_t most_mesh_bytes = UINT64_C(1) << 30;

static uint64_t key_of(uint32_t source, uint32_t id) {
    return (uint64_t)source << 32 | id;
}

/* Where it is, or would be. */
static uint32_t place_of(const struct props *props, uint32_t source, uint32_t id) {
    uint32_t low = 0;
    uint32_t high = props->count;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (key_of(props->sorted[middle].source, props->sorted[middle].id) < key_of(source, id)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static const struct prop *find(const struct props *props, uint32_t source, uint32_t id) {
    const struct prop *prop = &props->sorted[place_of(props, source, id)];
    return prop < props->sorted + props->count && prop->source == source && prop->id == id ? prop
                                                                                           : NULL;
}

struct stored_mesh *props_mesh(const struct props *props, uint32_t source, uint32_t id) {
    const struct prop *prop = find(props, source, id);
    return prop ? prop->mesh : NULL;
}

struct stored_shader *props_shader(const struct props *props, uint32_t source, uint32_t id,
                                   enum pf_shader_role role, struct faults *faults) {
    const struct prop *prop = find(props, source, id);
    if (!prop || !prop->shader || (prop->words && prop->shader->role != role)) {
        faults_add(faults, FAULT_NO_SHADER);
        return NULL;
    }
    if (prop->shader->is_refused) {
        faults_add(faults, FAULT_SHADER_REFUSED);
        return NULL;
    }
    return prop->words ? prop->shader : NULL;
}

void shader_take_blame(struct stored_shader *shader, struct gpu *gpu) {
    if (!gpu->is_lost) {
        shader->is_refused = true;
        gpu->error[0] = '\0';
    }
}

void shader_forget_pipelines(struct stored_shader *shader, struct gpu *gpu) {
    for (size_t variant = 0; variant < MODEL_VARIANTS; variant++) {
        vkDestroyPipeline(gpu->device, shader->pipelines[variant], NULL);
        shader->pipelines[variant] = VK_NULL_HANDLE;
    }
}

static void destroy(struct props *props, const struct prop *prop) {
    if (prop->mesh) {
        props->mesh_bytes -= prop->mesh->buffer.bytes;
        buffer_destroy(props->gpu, &prop->mesh->buffer);
    }
    if (prop->shader) {
        shader_forget_pipelines(prop->shader, props->gpu);
    }
    free(prop->mesh);
    free(prop->shader);
    free(prop->words);
}

static void props_remove(struct props *props, uint32_t source, uint32_t id) {
    if (find(props, source, id)) {
        const uint32_t place = place_of(props, source, id);
        destroy(props, &props->sorted[place]);
        memmove(&props->sorted[place], &props->sorted[place + 1],
                (--props->count - place) * sizeof(struct prop));
    }
}

void props_forget(struct props *props, uint32_t source) {
    for (uint32_t place = props->count; place > 0; place--) {
        if (props->sorted[place - 1].source == source) {
            props_remove(props, source, props->sorted[place - 1].id);
        }
    }
}

void props_finish(struct props *props) {
    while (props->count > 0) {
        destroy(props, &props->sorted[--props->count]);
    }
}

static struct crate crate_round(const void *asset, const struct pf_mesh *head) {
    struct crate crate = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (uint32_t index = 0; index < head->vertices.count; index++) {
        const struct pf_vertex vertex = mesh_vertex_at(asset, head, index);
        for (size_t axis = 0; axis < 3; axis++) {
            crate.low[axis] = fminf(crate.low[axis], vertex.position[axis]);
            crate.high[axis] = fmaxf(crate.high[axis], vertex.position[axis]);
        }
    }
    return crate;
}

/* A mesh with no triangles is kept too, as one that draws nothing. */
static bool fill_mesh(struct props *props, struct stored_mesh *mesh, const void *asset,
                      const struct pf_mesh *head, struct faults *faults) {
    mesh->indices_offset = (VkDeviceSize)head->vertices.count * sizeof(struct pf_vertex);
    const VkDeviceSize bytes =
        mesh->indices_offset + (VkDeviceSize)head->indices.count * sizeof(uint32_t);
    if (props->mesh_bytes + bytes > most_mesh_bytes) {
        faults_add(faults, FAULT_PROP_LIMIT);
        return true;
    }
    if (head->indices.count == 0) {
        return true;
    }
    props->mesh_bytes += bytes;
    if (!buffer_create(props->gpu, &mesh->buffer, bytes,
                       VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT,
                       FOR_UPLOAD)) {
        return false;
    }
    struct pf_vertex *vertices = mesh->buffer.mapped;
    uint32_t *indices = (uint32_t *)(vertices + head->vertices.count);
    for (uint32_t index = 0; index < head->vertices.count; index++) {
        vertices[index] = mesh_vertex_at(asset, head, index);
    }
    for (uint32_t index = 0; index < head->indices.count; index++) {
        indices[index] = mesh_index_at(asset, head, index);
    }
    mesh->index_count = head->indices.count;
    mesh->crate = crate_round(asset, head);
    return true;
}

/* It is checked in its copy, which an isolated sender cannot change afterward. */
static void fill_shader(struct prop *prop, const struct pf_shader *head, const uint32_t *words,
                        struct complaint *complaint) {
    const size_t bytes = head->words.count * sizeof *words;
    struct pf_phrase reason = {"there is no memory for it"};
    prop->words = malloc(bytes);
    if (prop->words &&
        shader_fits(head, memcpy(prop->words, words, bytes), head->words.count, &reason)) {
        *prop->shader = (struct stored_shader){{prop->words, bytes}, head->role};
        return;
    }
    free(prop->words);
    prop->words = NULL;
    snprintf(complaint->text, sizeof complaint->text, "the shader '%s' (asset %u) is not used: %s",
             head->name, prop->id, reason.text);
    pf_text_make_printable(complaint->text);
}

bool props_store(struct props *props, uint32_t source, uint32_t id, const void *asset,
                 uint64_t bytes, struct faults *faults, struct complaint *complaint) {
    props_remove(props, source, id);
    struct prop prop = {source, id};
    struct pf_mesh mesh;
    struct pf_shader shader;
    const uint32_t kind = asset_kind(asset, bytes);
    const uint32_t *words =
        kind == PF_ASSET_SHADER ? asset_shader(asset, bytes, &shader, faults) : NULL;
    if (!words && !(kind == PF_ASSET_MESH && asset_mesh(asset, bytes, &mesh, faults))) {
        return true;
    }
    if (props->count < MOST_PROPS) {
        prop.shader = words ? calloc(1, sizeof *prop.shader) : NULL;
        prop.mesh = words ? NULL : calloc(1, sizeof *prop.mesh);
    }
    if (!prop.shader && !prop.mesh) {
        faults_add(faults, FAULT_PROP_LIMIT);
        return true;
    }
    if (prop.shader) {
        fill_shader(&prop, &shader, words, complaint);
    }
    const uint32_t place = place_of(props, source, id);
    memmove(&props->sorted[place + 1], &props->sorted[place],
            (props->count++ - place) * sizeof prop);
    props->sorted[place] = prop;
    return !prop.mesh || fill_mesh(props, prop.mesh, asset, &mesh, faults);
}
