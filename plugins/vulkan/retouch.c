#include "retouch.h"

#include <string.h>

#include "shape_pass.h"

/* PfEffect of <playfield/effect.glsl>. */
struct effect_constants {
    float parameters[8];
    float pixels[2];
};

static bool make_pipeline(const struct passes *passes, const struct shader *code,
                          VkPipeline *pipeline) {
    const struct pipeline_recipe recipe = {&shader_screen_vert, code, .blend = BLEND_COLOR};
    return *pipeline || pipeline_create(passes, &recipe, pipeline);
}

bool retouch_plan(struct retouch *retouch, const struct passes *passes,
                  const struct retouch_wish *wish) {
    const struct scene *scene = wish->scene;
    retouch->smooths = wish->smooths;
    retouch->effect_count = 0;
    if (scene->head.effects.count > MOST_EFFECTS) {
        faults_add(scene->faults, FAULT_TOO_MANY_MODELS);
    }
    for (uint32_t index = 0; index < scene->head.effects.count && index < MOST_EFFECTS; index++) {
        struct pf_effect effect;
        struct stored_shader *shader = scene_effect(scene, index, &effect)
                                           ? props_shader(wish->props, wish->source, effect.shader,
                                                          PF_SHADER_EFFECT, scene->faults)
                                           : NULL;
        if (shader && !make_pipeline(passes, &shader->code, &shader->pipelines[0])) {
            shader_take_blame(shader, passes->gpu);
            return false;
        }
        if (shader) {
            retouch->effects[retouch->effect_count].pipeline = shader->pipelines[0];
            retouch->effects[retouch->effect_count++].effect = effect;
        }
    }
    return (!wish->smooths || make_pipeline(passes, &shader_smooth_frag, &retouch->smoothing)) &&
           ((!wish->smooths && retouch->effect_count == 0) ||
            target_resize(passes, &retouch->copy, wish->size));
}

/* The shader may read the picture within `area`. */
static void begin(struct retouch *retouch, const struct passes *passes, VkPipeline pipeline,
                  const struct pf_effect *effect, struct target *picture, VkRect2D area) {
    struct gpu *gpu = passes->gpu;
    const VkExtent2D size = target_size(picture);
    struct effect_constants constants = {.pixels = {(float)size.width, (float)size.height}};
    memcpy(constants.parameters, effect->parameters, sizeof constants.parameters);
    image_copy_part(gpu, &picture->texture.image, area, &retouch->copy.texture.image, area.offset);
    image_prepare(gpu, &retouch->copy.texture.image, USE_SAMPLE);
    target_begin(passes, picture, LOAD_KEEP, NULL);
    vkCmdBindPipeline(gpu->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    texture_bind(passes, &retouch->copy.texture, SAMPLING_LINEAR);
    passes_push(passes, &constants, sizeof constants);
}

/* It works on whole tiles, and its taps reach a few pixels past them. */
static VkRect2D read_by_smoothing(const struct cast *cast, VkExtent2D size) {
    const struct pixel_rect area = cast->touched_area;
    const float margin = TILE_PIXELS + 4;
    const struct pf_point low = {(float)area.x - margin, (float)area.y - margin};
    const struct pf_point high = {(float)area.x + (float)area.width + margin,
                                  (float)area.y + (float)area.height + margin};
    return to_vulkan_rect(pixels_between(low, high, size.width, size.height));
}

void retouch_smooth(struct retouch *retouch, const struct passes *passes, const struct cast *cast,
                    struct target *picture) {
    if (!retouch->smooths || pixels_are_none(cast->touched_area)) {
        target_begin(passes, picture, LOAD_KEEP, NULL);
        return;
    }
    const VkExtent2D size = target_size(picture);
    begin(retouch, passes, retouch->smoothing, &(struct pf_effect){0}, picture,
          read_by_smoothing(cast, size));
    for (uint32_t row = 0; row * TILE_PIXELS < size.height; row++) {
        for (uint32_t first = 0, end = 0; first * TILE_PIXELS < size.width; first = ++end) {
            while (end * TILE_PIXELS < size.width && cast->touched[row][end]) {
                end++;
            }
            if (end > first) {
                const struct pf_point low = {(float)(first * TILE_PIXELS),
                                             (float)(row * TILE_PIXELS)};
                const struct pf_point high = {(float)(end * TILE_PIXELS), low.y + TILE_PIXELS};
                const VkRect2D run =
                    to_vulkan_rect(pixels_between(low, high, size.width, size.height));
                vkCmdSetScissor(passes->gpu->commands, 0, 1, &run);
                vkCmdDraw(passes->gpu->commands, 3, 1, 0, 0);
            }
        }
    }
}

void retouch_effects(struct retouch *retouch, const struct passes *passes, struct target *picture) {
    for (uint32_t index = 0; index < retouch->effect_count; index++) {
        target_end(passes);
        begin(retouch, passes, retouch->effects[index].pipeline, &retouch->effects[index].effect,
              picture, (VkRect2D){.extent = target_size(picture)});
        vkCmdDraw(passes->gpu->commands, 3, 1, 0, 0);
    }
}

void retouch_finish(struct retouch *retouch, const struct passes *passes) {
    vkDestroyPipeline(passes->gpu->device, retouch->smoothing, NULL);
    target_destroy(passes, &retouch->copy);
}
