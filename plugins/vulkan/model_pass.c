#include "model_pass.h"

#include <playfield/kit/host.h>

#include <string.h>

#include "shape_pass.h"

/* Real things hide models first, and take their shadows once it is known what is in front. */
enum step { STEP_CAST, STEP_HIDE, STEP_SOLID, STEP_CATCH, STEP_CLEAR, STEP_TOTAL };

static const struct {
    enum role role;
    enum depth_use depth;
    enum blend blend;
} steps[STEP_TOTAL] = {
    [STEP_CAST] = {ROLE_CASTER, DEPTH_SHADOW, BLEND_NOTHING},
    [STEP_HIDE] = {ROLE_REAL, DEPTH_WRITE, BLEND_NOTHING},
    [STEP_SOLID] = {ROLE_SOLID, DEPTH_WRITE, BLEND_COLOR},
    [STEP_CATCH] = {ROLE_REAL, DEPTH_SAME, BLEND_OVER},
    [STEP_CLEAR] = {ROLE_CLEAR, DEPTH_TEST, BLEND_OVER},
};

static const struct shader *const own_code[OWN_SHADER_COUNT] = {
    [OWN_CATCHER] = &shader_catcher_frag,
    [OWN_LIT] = &shader_lit_frag,
    [OWN_UNLIT] = &shader_unlit_frag,
};

/* shaders/model.glsl has the first four. */
static const VkVertexInputAttributeDescription attributes[] = {
    {0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(struct pf_vertex, position)},
    {1, 1, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(struct instance, transform[0])},
    {2, 1, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(struct instance, transform[4])},
    {3, 1, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(struct instance, transform[8])},
    {4, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(struct pf_vertex, normal)},
    {5, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(struct pf_vertex, place)},
    {6, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(struct pf_vertex, color)},
    {7, 1, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(struct instance, color)},
    {8, 1, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(struct instance, parameters)},
    {9, 1, VK_FORMAT_R32G32_SFLOAT, offsetof(struct instance, finish)},
};

enum { PLACING_ATTRIBUTES = 4 };

static enum own_shader own_shader_of(enum step step, const struct costume *costume) {
    static const enum own_shader fixed[STEP_TOTAL] = {
        [STEP_CAST] = OWN_CASTER, [STEP_HIDE] = OWN_HIDER, [STEP_CATCH] = OWN_CATCHER};
    if (step == STEP_SOLID || step == STEP_CLEAR) {
        return costume->unlit ? OWN_UNLIT : OWN_LIT;
    }
    return fixed[step];
}

/* Makes it if need be. Both faces of a triangle cast a shadow. */
static VkPipeline pipeline_of(struct model_pass *pass, enum step step,
                              const struct costume *costume, const struct sight *sight) {
    const enum own_shader own = own_shader_of(step, costume);
    const bool is_seen = own >= OWN_LIT;
    const bool is_custom = is_seen && costume->material;
    const bool adds = step == STEP_CLEAR && costume->adds;
    const bool textured = is_seen && !is_custom && costume->texture;
    const bool two_sided = step == STEP_CAST || costume->two_sided;
    const bool clockwise = step != STEP_CAST && sight->mirrors != costume->mirrored;
    const size_t variant = (size_t)textured | (size_t)two_sided << 1 | (size_t)clockwise << 2 |
                           (size_t)((step == STEP_CLEAR) + adds) << 3;
    VkPipeline *pipeline = &(is_custom ? costume->material : &pass->own[own])->pipelines[variant];
    if (*pipeline) {
        return *pipeline;
    }
    const struct shader *placing = step == STEP_CAST ? &shader_caster_vert : &shader_hider_vert;
    const struct pipeline_recipe recipe = {
        .vertex = own_code[own] ? &shader_model_vert : placing,
        .fragment = is_custom ? &costume->material->code : own_code[own],
        .blend = adds ? BLEND_ADD : steps[step].blend,
        .attributes = attributes,
        .attribute_count = own_code[own] ? PF_COUNT(attributes) : PLACING_ATTRIBUTES,
        .vertex_bytes = sizeof(struct pf_vertex),
        .instance_bytes = sizeof(struct instance),
        .depth = steps[step].depth,
        .culls = !two_sided,
        .clockwise = clockwise,
        .switched_on = textured,
        .layout = pass->stage.layout,
        .pass = step == STEP_CAST ? pass->stage.shadow_pass : pass->stage.depth_pass,
    };
    if (pipeline_create(pass->stage.passes, &recipe, pipeline)) {
        return *pipeline;
    }
    if (is_custom) {
        shader_take_blame(costume->material, pass->stage.passes->gpu);
    }
    return VK_NULL_HANDLE;
}

static struct batch_range draws_of(const struct shot *shot, enum step step) {
    const bool is_idle = step == STEP_CATCH && shot->shaded_count == 0;
    return is_idle ? (struct batch_range){0} : shot->draws[steps[step].role];
}

static bool make_pipelines(struct model_pass *pass, const struct cast *cast) {
    for (const struct shot *shot = cast->shots; shot < cast->shots + cast->shot_count; shot++) {
        for (enum step step = 0; step < STEP_TOTAL; step++) {
            const struct batch_range range = draws_of(shot, step);
            for (uint32_t index = range.first; index < range.first + range.count; index++) {
                if (!pipeline_of(pass, step, &cast->draws[index].costume, &shot->sight)) {
                    return false;
                }
            }
        }
    }
    struct pipeline_recipe points = particles_recipe();
    points.vertex = &shader_spark_vert;
    points.depth = DEPTH_TEST;
    points.layout = pass->stage.layout;
    points.pass = pass->stage.depth_pass;
    return pass->particles || pipeline_create(pass->stage.passes, &points, &pass->particles);
}

bool model_pass_plan(struct model_pass *pass, const struct passes *passes,
                     const struct target *target, const struct cast *cast) {
    if (cast->shot_count == 0) {
        return true;
    }
    const size_t bytes = cast->instance_count * sizeof *cast->instances;
    if (!stage_plan(&pass->stage, passes, target, cast) || !make_pipelines(pass, cast) ||
        !buffer_reserve(passes->gpu, &pass->instances, bytes, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT,
                        FOR_UPLOAD)) {
        return false;
    }
    if (bytes > 0) {
        memcpy(pass->instances.mapped, cast->instances, bytes);
    }
    return true;
}

static void draw_step(struct model_pass *pass, const struct cast *cast, const struct shot *shot,
                      enum step step) {
    VkCommandBuffer commands = pass->stage.passes->gpu->commands;
    const struct batch_range range = draws_of(shot, step);
    VkPipeline bound = VK_NULL_HANDLE;
    const struct texture *worn = NULL;
    for (uint32_t index = range.first; index < range.first + range.count; index++) {
        const struct draw *draw = &cast->draws[index];
        const struct stored_mesh *mesh = draw->costume.mesh;
        const struct texture *texture =
            draw->costume.texture ? draw->costume.texture : &pass->stage.white;
        VkPipeline pipeline = pipeline_of(pass, step, &draw->costume, &shot->sight);
        if (pipeline != bound) {
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
            bound = pipeline;
        }
        if (texture != worn) {
            vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pass->stage.layout,
                                    0, 1, &texture->sets[SAMPLING_REPEATED], 0, NULL);
            worn = texture;
        }
        const VkBuffer buffers[] = {mesh->buffer.handle, pass->instances.handle};
        vkCmdBindVertexBuffers(commands, 0, 2, buffers, (const VkDeviceSize[]){0, 0});
        vkCmdBindIndexBuffer(commands, mesh->buffer.handle, mesh->indices_offset,
                             VK_INDEX_TYPE_UINT32);
        vkCmdDrawIndexed(commands, mesh->index_count, draw->count, 0, 0, draw->first);
    }
}

static void clip_to(const struct gpu *gpu, struct pixel_rect area) {
    const VkRect2D scissor = to_vulkan_rect(area);
    vkCmdSetScissor(gpu->commands, 0, 1, &scissor);
}

void model_pass_draw(struct model_pass *pass, const struct cast *cast,
                     const struct particles *particles, struct target *target) {
    const struct passes *passes = pass->stage.passes;
    struct gpu *gpu = passes->gpu;
    for (uint32_t index = 0; index < cast->shot_count; index++) {
        const struct shot *shot = &cast->shots[index];
        if (shot->sight.shadows.radius > 0) {
            stage_begin_shadows(&pass->stage, index);
            draw_step(pass, cast, shot, STEP_CAST);
            target_end(passes);
        }
        stage_begin(&pass->stage, index, target, shot->sight.clip);
        draw_step(pass, cast, shot, STEP_HIDE);
        draw_step(pass, cast, shot, STEP_SOLID);
        for (uint32_t area = 0; area < shot->shaded_count; area++) {
            clip_to(gpu, shot->shaded[area]);
            draw_step(pass, cast, shot, STEP_CATCH);
        }
        clip_to(gpu, shot->sight.clip);
        draw_step(pass, cast, shot, STEP_CLEAR);
        if (particles_live_in(particles, SPACE_VIEW)) {
            vkCmdBindPipeline(gpu->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pass->particles);
            vkCmdPushConstants(gpu->commands, pass->stage.layout, VK_SHADER_STAGE_VERTEX_BIT, 0,
                               sizeof gpu->largest_point, &gpu->largest_point);
            particles_draw_living(particles);
        }
        target_end(passes);
    }
}

void model_pass_finish(struct model_pass *pass) {
    if (!pass->stage.passes) {
        return;
    }
    struct gpu *gpu = pass->stage.passes->gpu;
    for (size_t own = 0; own < OWN_SHADER_COUNT; own++) {
        shader_forget_pipelines(&pass->own[own], gpu);
    }
    vkDestroyPipeline(gpu->device, pass->particles, NULL);
    buffer_destroy(gpu, &pass->instances);
    stage_finish(&pass->stage);
}
