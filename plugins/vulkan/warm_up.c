#include "warm_up.h"

enum { SHAPE_COUNT = 8, TEXTURE_COUNT = 2, MOST_TEXELS = 64 };

struct sample_scene {
    struct pf_scene head;
    _Alignas(8) struct pf_shape shapes[SHAPE_COUNT];
    _Alignas(8) struct pf_burst burst;
    _Alignas(8) struct pf_mark mark;
    _Alignas(8) char text[1];
};

struct sample_texture {
    struct pf_texture head;
    uint8_t pixels[MOST_TEXELS][4];
};

static const struct pf_point table_mm = {100, 100};

/* lavapipe compiles again for a texture whose sides are, or are not, powers of two. */
static bool store_textures(struct renderer *renderer, struct faults *faults) {
    static const uint32_t sides[TEXTURE_COUNT] = {8, 7};
    for (uint32_t index = 0; index < TEXTURE_COUNT; index++) {
        const struct sample_texture texture = {
            .head = {sizeof texture.head, PF_ASSET_TEXTURE, 1, sides[index], sides[index],
                     offsetof(struct sample_texture, pixels)},
        };
        if (!renderer_store_asset(renderer, NO_SOURCE, index + 1, &texture, sizeof texture, faults,
                                  NULL)) {
            return false;
        }
    }
    return true;
}

static void build_scene(struct sample_scene *sample) {
    *sample = (struct sample_scene){
        .head.size = sizeof sample->head,
        .head.bloom = 1,
        .head.shapes = {offsetof(struct sample_scene, shapes), SHAPE_COUNT, sizeof *sample->shapes},
        .head.bursts = {offsetof(struct sample_scene, burst), 1, sizeof sample->burst},
        .head.marks = {offsetof(struct sample_scene, mark), 1, sizeof sample->mark},
        .head.text = {offsetof(struct sample_scene, text), 1, 1},
        .shapes =
            {
                {.kind = PF_SHAPE_CIRCLE, .width = 9},
                {.kind = PF_SHAPE_CIRCLE, .width = 9, .stroke = 1, .sweep = 1},
                {.kind = PF_SHAPE_CIRCLE,
                 .width = 9,
                 .stroke = 1,
                 .sweep = 1,
                 .flags = PF_SHAPE_ADDITIVE},
                {.kind = PF_SHAPE_SPRITE, .texture = 1, .width = 9, .height = 9},
                {.kind = PF_SHAPE_SPRITE, .texture = 2, .width = 9, .height = 9},
                {.kind = PF_SHAPE_SPRITE, .texture = 1, .width = 9, .height = 0.01F},
                {.kind = PF_SHAPE_SPRITE, .texture = 2, .width = 9, .height = 0.01F},
                {.kind = PF_SHAPE_TEXT, .height = 9, .count = 1},
            },
        .burst = {.number = 1, .position = {50, 50}, .count = 1, .style = {.life_seconds = 1}},
        .mark = {.number = 1, .to = {9, 9}, .width = 1, .color = {1, 1, 1, 1}},
        .text = {'A'},
    };
    for (size_t index = 0; index < SHAPE_COUNT; index++) {
        sample->shapes[index].color = (struct pf_color){1, 1, 1, 1};
        sample->shapes[index].position = (struct pf_point){50, 50};
    }
}

bool warm_up(struct renderer *renderer, VkExtent2D screen_size,
             const struct projection *projection) {
    struct faults faults = {0};
    struct sample_scene sample;
    struct scene scene;
    build_scene(&sample);
    scene_open(&scene, &sample, sizeof sample, table_mm, &faults);
    const struct frame low = {&scene,      NO_SOURCE,  0,
                              screen_size, projection, *quality_at(LEVEL_LOW)};
    const struct frame full = {&scene,      NO_SOURCE,  0,
                               screen_size, projection, *quality_at(LEVEL_FULL)};
    const bool drawn = store_textures(renderer, &faults) && renderer_draw(renderer, &low) &&
                       renderer_draw(renderer, &full);
    renderer_forget(renderer, NO_SOURCE);
    return drawn;
}
