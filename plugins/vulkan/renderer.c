#include "renderer.h"

#include <stdlib.h>
#include <string.h>

#include "backdrop.h"
#include "bloom.h"
#include "model_pass.h"
#include "retouch.h"
#include "stopwatch.h"
#include "textures.h"

struct renderer {
    struct passes passes;
    struct shape_pass shapes;
    struct filters filters;
    struct particles particles;
    struct bloom bloom;
    struct backdrop backdrop;
    struct textures textures;
    struct videos videos;
    struct props props;
    struct cast cast;
    struct model_pass models;
    struct retouch retouch;
    struct layers layers;
    struct stopwatch stopwatch;

    struct atlas atlas;
    struct texture atlas_texture;
    struct buffer atlas_rows;

    struct target picture;
    struct target small_world; /* all but the overlay, while the scale is under 1 */
    struct target warped;
    struct target marks;
    bool marks_begin; /* with this frame */
    uint32_t source;
};

static const struct sheet *find_sheet(const void *user, const struct pf_shape *shape) {
    const struct renderer *renderer = user;
    return shape->kind == PF_SHAPE_VIDEO
               ? videos_find(&renderer->videos, shape->texture)
               : textures_find(&renderer->textures, renderer->source, shape->texture);
}

static bool dress(const void *user, const struct pf_model *model, struct costume *costume,
                  struct crate *crate, struct faults *faults) {
    const struct renderer *renderer = user;
    const struct sheet *sheet =
        model->texture ? textures_find(&renderer->textures, renderer->source, model->texture)
                       : NULL;
    costume->mesh = props_mesh(&renderer->props, renderer->source, model->mesh);
    if (!costume->mesh || (model->texture && !sheet)) {
        return faults_add(faults, costume->mesh ? FAULT_NO_TEXTURE : FAULT_NO_MESH);
    }
    costume->texture = sheet ? sheet->texture : NULL;
    if (model->material) {
        costume->material = props_shader(&renderer->props, renderer->source, model->material,
                                         PF_SHADER_MATERIAL, faults);
    }
    *crate = costume->mesh->crate;
    return costume->mesh->index_count > 0;
}

struct renderer *renderer_create(struct gpu *gpu, VkFormat format, struct fonts *fonts) {
    struct renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        gpu_check(gpu, VK_ERROR_OUT_OF_HOST_MEMORY, "start");
        return NULL;
    }
    struct passes *passes = &renderer->passes;
    renderer->textures.passes = passes;
    renderer->props.gpu = gpu;
    renderer->cast.dress = dress;
    renderer->cast.user = renderer;
    renderer->atlas.changed_row_count = ATLAS_SIDE;
    renderer->layers = (struct layers){
        .typesetter = {.fonts = fonts,
                       .atlas = &renderer->atlas,
                       .texture = &renderer->atlas_texture},
        .find_sheet = find_sheet,
        .user = renderer,
    };
    if (!passes_init(passes, gpu, format) || !shape_pass_init(&renderer->shapes, passes) ||
        !stopwatch_init(&renderer->stopwatch, gpu) || !filters_init(&renderer->filters, passes) ||
        !particles_init(&renderer->particles, passes) ||
        !texture_create(passes, &renderer->atlas_texture, (VkExtent2D){ATLAS_SIDE, ATLAS_SIDE}, 1,
                        VK_FORMAT_R8_UNORM, VK_IMAGE_USAGE_TRANSFER_DST_BIT) ||
        !buffer_create(gpu, &renderer->atlas_rows, sizeof renderer->atlas.pixels,
                       VK_BUFFER_USAGE_TRANSFER_SRC_BIT, FOR_UPLOAD)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(struct renderer *renderer) {
    if (!renderer) {
        return;
    }
    struct passes *passes = &renderer->passes;
    retouch_finish(&renderer->retouch, passes);
    model_pass_finish(&renderer->models);
    cast_finish(&renderer->cast);
    props_finish(&renderer->props);
    target_destroy(passes, &renderer->marks);
    target_destroy(passes, &renderer->warped);
    target_destroy(passes, &renderer->small_world);
    target_destroy(passes, &renderer->picture);
    buffer_destroy(passes->gpu, &renderer->atlas_rows);
    texture_destroy(passes, &renderer->atlas_texture);
    layers_finish(&renderer->layers);
    videos_finish(&renderer->videos, passes);
    textures_finish(&renderer->textures);
    backdrop_finish(&renderer->backdrop, passes);
    bloom_finish(&renderer->bloom, passes);
    particles_finish(&renderer->particles);
    filters_finish(&renderer->filters);
    stopwatch_finish(&renderer->stopwatch, passes->gpu);
    shape_pass_finish(&renderer->shapes);
    passes_finish(passes);
    free(renderer);
}

bool renderer_store_asset(struct renderer *renderer, uint32_t source, uint32_t id,
                          const void *asset, uint64_t bytes, struct faults *faults,
                          struct complaint *complaint) {
    return textures_store(&renderer->textures, source, id, asset, bytes, faults) &&
           props_store(&renderer->props, source, id, asset, bytes, faults, complaint);
}

void renderer_forget(struct renderer *renderer, uint32_t source) {
    textures_forget(&renderer->textures, source);
    props_forget(&renderer->props, source);
    if (source == renderer->source) {
        particles_reset(&renderer->particles);
        renderer->layers.marks = (struct marks){0};
        target_destroy(&renderer->passes, &renderer->marks);
        videos_finish(&renderer->videos, &renderer->passes);
        renderer->videos = (struct videos){0};
    }
}

struct image *renderer_picture(struct renderer *renderer) {
    struct target *shown = renderer->warped.framebuffer ? &renderer->warped : &renderer->picture;
    return &shown->texture.image;
}

static VkExtent2D picture_size(const struct frame *frame) {
    return (VkExtent2D){frame->projection->picture.width, frame->projection->picture.height};
}

static bool has_bloom(const struct frame *frame) {
    return frame->quality.bloom && frame->scene->head.bloom > 0;
}

static struct target *world_of(struct renderer *renderer, const struct frame *frame) {
    return frame->quality.scale < 1 ? &renderer->small_world : &renderer->picture;
}

static bool plan_marks(struct renderer *renderer, const struct frame *frame) {
    struct marks *marks = &renderer->layers.marks;
    const VkExtent2D size = picture_size(frame);
    renderer->marks_begin = marks_advance(marks, frame->scene, size.width, size.height);
    if (!renderer->marks_begin) {
        return true;
    }
    marks->sheet.texture = &renderer->marks.texture;
    const bool made = target_resize(&renderer->passes, &renderer->marks,
                                    (VkExtent2D){marks->sheet.width, marks->sheet.height});
    renderer->marks.texture.serial = ++renderer->textures.uploads;
    return made;
}

static bool try_space(struct renderer *renderer, const struct frame *frame, VkExtent2D size) {
    cast_scene(&renderer->cast, frame->scene, size.width, size.height);
    const struct retouch_wish wish = {frame->scene, &renderer->props, renderer->source,
                                      frame->quality.smooths && renderer->cast.shot_count > 0,
                                      size};
    return model_pass_plan(&renderer->models, &renderer->passes, world_of(renderer, frame),
                           &renderer->cast) &&
           retouch_plan(&renderer->retouch, &renderer->passes, &wish);
}

/* A failure that leaves no error has cost a game's shader its place, and the rest may yet do. */
static bool plan_space(struct renderer *renderer, const struct frame *frame, VkExtent2D size) {
    while (!try_space(renderer, frame, size)) {
        if (renderer->passes.gpu->error[0]) {
            return false;
        }
    }
    return true;
}

/* All that must be done before recording starts. */
static bool plan(struct renderer *renderer, const struct frame *frame) {
    const struct passes *passes = &renderer->passes;
    const struct scene *scene = frame->scene;
    const VkExtent2D size = picture_size(frame);
    const VkExtent2D world = {(uint32_t)ceilf((float)size.width * frame->quality.scale),
                              (uint32_t)ceilf((float)size.height * frame->quality.scale)};
    if (frame->source != renderer->source) {
        renderer->source = frame->source;
        particles_reset(&renderer->particles);
        renderer->layers.marks = (struct marks){0};
    }
    renderer->particles.births.skips_bursts = frame->resumes;
    if (!plan_marks(renderer, frame) ||
        (frame->videos && !videos_choose(&renderer->videos, passes, scene, frame->videos))) {
        return false;
    }
    layers_build(&renderer->layers, scene,
                 &(struct layer_sizes){world.width, world.height, size.width, size.height});
    return target_resize(passes, &renderer->picture, size) &&
           (!frame->projection->warps ||
            target_resize(passes, &renderer->warped, frame->screen_size)) &&
           target_resize(passes, world_of(renderer, frame), world) &&
           (!has_bloom(frame) || bloom_resize(&renderer->bloom, passes, world)) &&
           backdrop_plan(&renderer->backdrop, passes, &renderer->layers, scene->head.background,
                         world) &&
           plan_space(renderer, frame, world) &&
           shape_pass_upload(&renderer->shapes, &renderer->layers.mesh) &&
           particles_plan(&renderer->particles, scene, frame->time_ns,
                          frame->quality.particle_share);
}

static void upload_new_glyphs(struct renderer *renderer) {
    struct gpu *gpu = renderer->passes.gpu;
    struct atlas *atlas = &renderer->atlas;
    struct image *image = &renderer->atlas_texture.image;
    if (atlas->changed_row_count == 0) {
        return;
    }
    memcpy(renderer->atlas_rows.mapped,
           (const uint8_t *)atlas->pixels + (size_t)atlas->first_changed_row * ATLAS_SIDE,
           (size_t)atlas->changed_row_count * ATLAS_SIDE);
    image_upload_rows(gpu, image, &renderer->atlas_rows, atlas->first_changed_row,
                      atlas->changed_row_count);
    image_prepare(gpu, image, USE_SAMPLE);
    atlas->first_changed_row = 0;
    atlas->changed_row_count = 0;
}

static void bake_marks(struct renderer *renderer) {
    static const VkClearValue clear = {0};
    const struct passes *passes = &renderer->passes;
    const struct batch_range new_marks = renderer->layers.new_marks;
    if (renderer->marks_begin || new_marks.count > 0) {
        target_begin(passes, &renderer->marks, renderer->marks_begin ? LOAD_CLEAR : LOAD_KEEP,
                     &clear);
        shape_pass_draw(&renderer->shapes, new_marks, target_size(&renderer->marks));
        target_end(passes);
        image_prepare(passes->gpu, &renderer->marks.texture.image, USE_SAMPLE);
    }
}

/* A render pass is ended only where the next step must read the picture. */
static void record(struct renderer *renderer, const struct frame *frame) {
    const struct passes *passes = &renderer->passes;
    const struct layers *layers = &renderer->layers;
    struct target *world = world_of(renderer, frame);
    upload_new_glyphs(renderer);
    videos_upload(&renderer->videos, passes->gpu, &layers->mesh);
    bake_marks(renderer);
    particles_step(&renderer->particles);

    if (layers->underlay) {
        videos_copy(&renderer->videos, passes->gpu, layers->underlay, world);
        target_begin(passes, world, LOAD_KEEP, NULL);
    } else {
        backdrop_begin(&renderer->backdrop, &renderer->shapes, layers, world);
    }
    shape_pass_draw(&renderer->shapes, layers->floor, target_size(world));
    if (renderer->cast.shot_count > 0) {
        target_end(passes);
        model_pass_draw(&renderer->models, &renderer->cast, &renderer->particles, world);
        retouch_smooth(&renderer->retouch, passes, &renderer->cast, world);
    }
    particles_draw(&renderer->particles, frame->scene, target_size(world));
    shape_pass_draw(&renderer->shapes, layers->world, target_size(world));
    if (has_bloom(frame)) {
        target_end(passes);
        bloom_begin(&renderer->bloom, &renderer->filters, world, frame->scene->head.bloom);
    }
    retouch_effects(&renderer->retouch, passes, world);
    if (world != &renderer->picture) {
        target_end(passes);
        filter_begin(&renderer->filters, FILTER_STRETCH, &(struct filter){.gain = 1}, world,
                     &renderer->picture);
    }
    shape_pass_draw(&renderer->shapes, layers->overlay, picture_size(frame));
    target_end(passes);
    if (frame->projection->warps) {
        filter_warp(&renderer->filters, frame->projection, &renderer->picture, &renderer->warped);
    }
}

bool renderer_draw(struct renderer *renderer, const struct frame *frame) {
    struct gpu *gpu = renderer->passes.gpu;
    if (!plan(renderer, frame) || !gpu_begin(gpu)) {
        return false;
    }
    stopwatch_start(&renderer->stopwatch, gpu);
    record(renderer, frame);
    stopwatch_stop(&renderer->stopwatch, gpu);
    return gpu_finish(gpu);
}

bool renderer_device_time(const struct renderer *renderer, double *ms) {
    return stopwatch_read(&renderer->stopwatch, renderer->passes.gpu, ms);
}
