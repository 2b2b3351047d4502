/* For a table of 640x360 mm: a box, a sprite, video, particles, a text, a model and an effect. */
#include <playfield/space.h>

#include <stdio.h>
#include <string.h>

#include "counter.h"

enum { TEXTURE = 1, MESH, MATERIAL, EFFECT };
enum { MOST_WORDS = 4096 };

#define SPAN(record, member)                                                                       \
    {                                                                                              \
        offsetof(record, member), sizeof((record *)0)->member / sizeof *((record *)0)->member,     \
            sizeof *((record *)0)->member                                                          \
    }

void send_copy(const struct pf_host *host, uint32_t output, const void *data, size_t bytes,
               uint32_t key) {
    void *buffer = host->acquire(host, output, bytes);
    if (buffer) {
        memcpy(buffer, data, bytes);
        host->send(host, buffer, bytes, PF_NOW, key);
    }
}

static bool send_shader(const struct pf_host *host, const char *name, uint32_t role, uint32_t id) {
    struct message {
        struct pf_shader shader;
        _Alignas(8) uint32_t words[MOST_WORDS];
    } message = {{sizeof message.shader, PF_ASSET_SHADER, 1, role, PF_SHADER_INTERFACE, "shader",
                  SPAN(struct message, words)}};
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", host->data_dir, name);
    const struct pf_blob *file = host->read_file(host, path);
    const bool fits = file && file->bytes <= sizeof message.words;
    if (fits) {
        memcpy(message.words, file->data, file->bytes);
        message.shader.words.count = (uint32_t)(file->bytes / sizeof(uint32_t));
        send_copy(host, OUTPUT_SCENE, &message, sizeof message, id);
    } else {
        host->status(host, PF_HEALTH_FAILED, "a shader is missing");
    }
    host->free_blob(host, file);
    return fits;
}

bool send_assets(const struct pf_host *host) {
    const struct texture {
        struct pf_texture texture;
        uint8_t green[4];
    } texture = {{sizeof(struct pf_texture), PF_ASSET_TEXTURE, 1, 1, 1, sizeof(struct pf_texture)},
                 {0, 255, 0, 255}};
    const struct mesh {
        struct pf_mesh mesh;
        _Alignas(8) struct pf_vertex vertices[3];
        _Alignas(8) uint32_t indices[3];
    } mesh = {{sizeof(struct pf_mesh), PF_ASSET_MESH, 1, SPAN(struct mesh, vertices),
               SPAN(struct mesh, indices)},
              {{{-1, 1, 0}, {0, 0, -1}, {0, 0}, {255, 128, 0, 255}},
               {{1, 1, 0}, {0, 0, -1}, {0, 0}, {255, 128, 0, 255}},
               {{0, -1, 0}, {0, 0, -1}, {0, 0}, {255, 128, 0, 255}}},
              {0, 1, 2}};
    send_copy(host, OUTPUT_SCENE, &texture, sizeof texture, TEXTURE);
    send_copy(host, OUTPUT_SCENE, &mesh, sizeof mesh, MESH);
    return send_shader(host, "swap.spv", PF_SHADER_MATERIAL, MATERIAL) &&
           send_shader(host, "invert.spv", PF_SHADER_EFFECT, EFFECT);
}

struct picture {
    struct pf_scene scene;
    _Alignas(8) struct pf_shape shapes[4];
    _Alignas(8) char text[4];
    _Alignas(8) struct pf_burst bursts[1];
    _Alignas(8) struct pf_camera cameras[1];
    _Alignas(8) struct pf_light lights[1];
    _Alignas(8) struct pf_model models[1];
    _Alignas(8) struct pf_effect effects[1];
};

#define WHITE                                                                                      \
    { 1, 1, 1, 1 }
#define MAGENTA                                                                                    \
    { 1, 0, 1, 1 }

static const struct picture picture = {
    .scene = {.size = sizeof(struct pf_scene),
              .background = {0, 0, 0, 1},
              .shapes = SPAN(struct picture, shapes),
              .text = SPAN(struct picture, text),
              .bursts = SPAN(struct picture, bursts),
              .cameras = SPAN(struct picture, cameras),
              .lights = SPAN(struct picture, lights),
              .models = SPAN(struct picture, models),
              .effects = SPAN(struct picture, effects)},
    .shapes =
        {
            {PF_SHAPE_BOX, .color = {1, 0, 0, 1}, .position = {60, 80}, .width = 60, .height = 60},
            {PF_SHAPE_SPRITE, .color = WHITE, .position = {60, 180}, .width = 60, .height = 60,
             .texture = TEXTURE},
            {PF_SHAPE_VIDEO, .color = WHITE, .position = {60, 280}, .width = 60, .height = 60},
            {PF_SHAPE_TEXT, .color = WHITE, .position = {560, 280}, .height = 40, .count = 4},
        },
    .text = {'P', 'L', 'A', 'Y'},
    .bursts = {{1,
                0,
                {560, 120, 0},
                64,
                {.life_seconds = 100,
                 .birth_size = 30,
                 .death_size = 30,
                 .birth_color = MAGENTA,
                 .death_color = MAGENTA}}},
    .cameras = {{.pose = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 5}, .fov = 1}},
    .lights = {{.toward_sun = {0, 0, -1}, .sun = WHITE}},
    .models = {{MESH, .material = MATERIAL, .transform = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0},
                .color = WHITE}},
    .effects = {{EFFECT, {20}}},
};

void send_scene(const struct pf_host *host) {
    send_copy(host, OUTPUT_SCENE, &picture, sizeof picture, 0);
}
