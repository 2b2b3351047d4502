#include <playfield/kit/scene.h>

#include <stdlib.h>
#include <string.h>

enum part_name {
    VIEWS,
    SHAPES,
    POINTS,
    TEXT,
    EMITTERS,
    BURSTS,
    MARKS,
    CAMERAS,
    MODELS,
    LIGHTS,
    EFFECTS,
    PART_COUNT,
};

/* One of a scene's arrays, while it is being built. */
struct part {
    uint8_t *bytes;
    uint32_t count;
    uint32_t capacity;
};

struct pf_canvas {
    const struct pf_host *host;
    uint32_t output;
    bool out_of_memory;
    struct pf_scene settings;
    struct part parts[PART_COUNT];
};

static const uint32_t strides[PART_COUNT] = {
    [VIEWS] = sizeof(struct pf_view),       [SHAPES] = sizeof(struct pf_shape),
    [POINTS] = sizeof(struct pf_point),     [TEXT] = 1,
    [EMITTERS] = sizeof(struct pf_emitter), [BURSTS] = sizeof(struct pf_burst),
    [MARKS] = sizeof(struct pf_mark),       [CAMERAS] = sizeof(struct pf_camera),
    [MODELS] = sizeof(struct pf_model),     [LIGHTS] = sizeof(struct pf_light),
    [EFFECTS] = sizeof(struct pf_effect),
};

enum { SPAN_ALIGNMENT = 8, FIRST_CAPACITY = 256, MOST_ITEMS = 1 << 22 };
/* A scene up to this size never allocates, however it varies. Pages that are not used are free. */
enum { USUAL_BYTES = 256 << 10 };

static bool reserve(struct part *part, uint64_t count, uint32_t stride) {
    if (count <= part->capacity) {
        return true;
    }
    if (count > MOST_ITEMS) {
        return false;
    }
    const uint32_t capacity = FIRST_CAPACITY + 2 * (uint32_t)count;
    uint8_t *bytes = realloc(part->bytes, (size_t)capacity * stride);
    if (!bytes) {
        return false;
    }
    part->bytes = bytes;
    part->capacity = capacity;
    return true;
}

/* Returns the index of the first new item. */
static uint32_t append(struct pf_canvas *canvas, enum part_name name, const void *items,
                       uint32_t count) {
    struct part *part = &canvas->parts[name];
    const uint32_t first = part->count;
    if (!reserve(part, (uint64_t)first + count, strides[name])) {
        canvas->out_of_memory = true;
    } else if (count > 0) {
        memcpy(part->bytes + (size_t)first * strides[name], items, (size_t)count * strides[name]);
        part->count += count;
    }
    return first;
}

struct pf_canvas *pf_canvas_create(const struct pf_host *host, uint32_t output) {
    struct pf_canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) {
        return NULL;
    }
    canvas->host = host;
    canvas->output = output;
    for (size_t name = 0; name < PART_COUNT; name++) {
        if (!reserve(&canvas->parts[name], USUAL_BYTES / 2 / strides[name], strides[name])) {
            pf_canvas_destroy(canvas);
            return NULL;
        }
    }
    return canvas;
}

void pf_canvas_destroy(struct pf_canvas *canvas) {
    if (!canvas) {
        return;
    }
    for (size_t name = 0; name < PART_COUNT; name++) {
        free(canvas->parts[name].bytes);
    }
    free(canvas);
}

void pf_canvas_begin(struct pf_canvas *canvas, const struct pf_scene *settings) {
    canvas->settings = *settings;
    canvas->settings.size = sizeof *settings;
    canvas->out_of_memory = false;
    for (size_t name = 0; name < PART_COUNT; name++) {
        canvas->parts[name].count = 0;
    }
}

uint32_t pf_canvas_view(struct pf_canvas *canvas, const struct pf_view *view) {
    return append(canvas, VIEWS, view, 1);
}

void pf_canvas_shape(struct pf_canvas *canvas, const struct pf_shape *shape) {
    append(canvas, SHAPES, shape, 1);
}

void pf_canvas_path(struct pf_canvas *canvas, const struct pf_shape *shape,
                    const struct pf_point *points, uint32_t count) {
    struct pf_shape path = *shape;
    path.first = append(canvas, POINTS, points, count);
    path.count = count;
    pf_canvas_shape(canvas, &path);
}

void pf_canvas_text(struct pf_canvas *canvas, const struct pf_shape *shape, const char *text) {
    struct pf_shape line = *shape;
    line.kind = PF_SHAPE_TEXT;
    line.layer = PF_LAYER_OVERLAY;
    line.count = (uint32_t)strlen(text);
    line.first = append(canvas, TEXT, text, line.count);
    pf_canvas_shape(canvas, &line);
}

void pf_canvas_emitter(struct pf_canvas *canvas, const struct pf_emitter *emitter) {
    append(canvas, EMITTERS, emitter, 1);
}

void pf_canvas_burst(struct pf_canvas *canvas, const struct pf_burst *burst) {
    append(canvas, BURSTS, burst, 1);
}

void pf_canvas_mark(struct pf_canvas *canvas, const struct pf_mark *mark) {
    append(canvas, MARKS, mark, 1);
}

uint32_t pf_canvas_camera(struct pf_canvas *canvas, const struct pf_camera *camera) {
    return append(canvas, CAMERAS, camera, 1);
}

void pf_canvas_light(struct pf_canvas *canvas, const struct pf_light *light) {
    append(canvas, LIGHTS, light, 1);
}

void pf_canvas_model(struct pf_canvas *canvas, const struct pf_model *model) {
    append(canvas, MODELS, model, 1);
}

void pf_canvas_effect(struct pf_canvas *canvas, const struct pf_effect *effect) {
    append(canvas, EFFECTS, effect, 1);
}

/* Lays out an array after `*end`, which it moves on. */
static struct pf_span place_span(uint64_t *end, uint32_t count, uint32_t stride) {
    const uint64_t offset = (*end + SPAN_ALIGNMENT - 1) / SPAN_ALIGNMENT * SPAN_ALIGNMENT;
    *end = offset + (uint64_t)count * stride;
    return (struct pf_span){(uint32_t)offset, count, stride};
}

static void fill_span(uint8_t *buffer, struct pf_span span, const void *items) {
    if (span.count > 0) {
        memcpy(buffer + span.offset, items, (size_t)span.count * span.stride);
    }
}

/* NULL also if offsets could not reach its end. */
static uint8_t *acquire(const struct pf_canvas *canvas, const void *head, size_t head_bytes,
                        uint64_t bytes) {
    uint8_t *buffer =
        bytes <= UINT32_MAX ? canvas->host->acquire(canvas->host, canvas->output, bytes) : NULL;
    return buffer ? memcpy(buffer, head, head_bytes) : NULL;
}

bool pf_canvas_send(struct pf_canvas *canvas) {
    if (canvas->out_of_memory) {
        return false;
    }
    struct pf_scene *scene = &canvas->settings;
    struct pf_span *const spans[PART_COUNT] = {
        [VIEWS] = &scene->views,   [SHAPES] = &scene->shapes,     [POINTS] = &scene->points,
        [TEXT] = &scene->text,     [EMITTERS] = &scene->emitters, [BURSTS] = &scene->bursts,
        [MARKS] = &scene->marks,   [CAMERAS] = &scene->cameras,   [MODELS] = &scene->models,
        [LIGHTS] = &scene->lights, [EFFECTS] = &scene->effects,
    };
    uint64_t end = sizeof *scene;
    for (size_t name = 0; name < PART_COUNT; name++) {
        *spans[name] = place_span(&end, canvas->parts[name].count, strides[name]);
    }
    uint8_t *buffer = acquire(canvas, scene, sizeof *scene, end > USUAL_BYTES ? end : USUAL_BYTES);
    if (!buffer) {
        return false;
    }
    for (size_t name = 0; name < PART_COUNT; name++) {
        fill_span(buffer, *spans[name], canvas->parts[name].bytes);
    }
    canvas->host->send(canvas->host, buffer, end, PF_NOW, 0);
    return true;
}

bool pf_canvas_mesh(struct pf_canvas *canvas, uint32_t id, const struct pf_mesh *mesh,
                    const struct pf_vertex *vertices, const uint32_t *indices) {
    struct pf_mesh head = {sizeof head, PF_ASSET_MESH, mesh->version};
    uint64_t end = sizeof head;
    head.vertices = place_span(&end, mesh->vertices.count, sizeof *vertices);
    head.indices = place_span(&end, mesh->indices.count, sizeof *indices);
    uint8_t *buffer = acquire(canvas, &head, sizeof head, end);
    if (!buffer) {
        return false;
    }
    fill_span(buffer, head.vertices, vertices);
    fill_span(buffer, head.indices, indices);
    canvas->host->send(canvas->host, buffer, end, PF_NOW, id);
    return true;
}

bool pf_canvas_shader(struct pf_canvas *canvas, uint32_t id, const struct pf_shader *shader,
                      const void *spirv, size_t bytes) {
    struct pf_shader head = *shader;
    uint64_t end = sizeof head;
    head.size = sizeof head;
    head.kind = PF_ASSET_SHADER;
    head.interface_version = PF_SHADER_INTERFACE;
    head.words = place_span(&end, (uint32_t)(bytes / sizeof(uint32_t)), sizeof(uint32_t));
    uint8_t *buffer = acquire(canvas, &head, sizeof head, end);
    if (!buffer) {
        return false;
    }
    fill_span(buffer, head.words, spirv);
    canvas->host->send(canvas->host, buffer, end, PF_NOW, id);
    return true;
}

bool pf_canvas_texture(struct pf_canvas *canvas, uint32_t id, const struct pf_texture *texture,
                       const uint8_t *rgba) {
    const struct pf_host *host = canvas->host;
    const size_t pixel_bytes = (size_t)texture->width * texture->height * 4;
    struct pf_texture *asset = host->acquire(host, canvas->output, sizeof *asset + pixel_bytes);
    if (!asset) {
        return false;
    }
    *asset = *texture;
    asset->size = sizeof *asset;
    asset->kind = PF_ASSET_TEXTURE;
    asset->pixels_offset = sizeof *asset;
    memcpy(asset + 1, rgba, pixel_bytes);
    host->send(host, asset, sizeof *asset + pixel_bytes, PF_NOW, id);
    return true;
}

struct pf_color pf_color_hex(uint32_t rgb) {
    return (struct pf_color){
        .red = (float)((rgb >> 16) & 0xff) / 255,
        .green = (float)((rgb >> 8) & 0xff) / 255,
        .blue = (float)(rgb & 0xff) / 255,
        .alpha = 1,
    };
}

struct pf_color pf_color_fade(struct pf_color color, float alpha) {
    color.alpha *= alpha;
    return color;
}
