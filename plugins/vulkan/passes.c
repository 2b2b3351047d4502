#include "passes.h"

enum {
    PUSH_BYTES = 64,
    PUSH_STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT,
};

/* Layouts do not change in a pass: image_prepare does that, with its barrier. */
static bool create_render_pass(struct passes *passes, enum load load) {
    static const VkAttachmentLoadOp operations[LOAD_COUNT] = {
        [LOAD_KEEP] = VK_ATTACHMENT_LOAD_OP_LOAD,
        [LOAD_CLEAR] = VK_ATTACHMENT_LOAD_OP_CLEAR,
        [LOAD_NOTHING] = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
    };
    const VkAttachmentDescription attachment = {
        .format = passes->format,
        .samples = VK_SAMPLE_COUNT_1_BIT,
        .loadOp = operations[load],
        .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
        .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
        .stencilStoreOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
        .initialLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
        .finalLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
    };
    const VkAttachmentReference color = {0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    const VkSubpassDescription subpass = {.colorAttachmentCount = 1, .pColorAttachments = &color};
    const VkRenderPassCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &attachment,
        .subpassCount = 1,
        .pSubpasses = &subpass,
    };
    struct gpu *gpu = passes->gpu;
    return gpu_check(gpu,
                     vkCreateRenderPass(gpu->device, &info, NULL, &passes->render_passes[load]),
                     "make a render pass");
}

static bool create_sampler(struct passes *passes, enum sampling sampling) {
    const bool mipmaps = sampling != SAMPLING_LINEAR;
    const VkSamplerAddressMode rim = sampling == SAMPLING_REPEATED
                                         ? VK_SAMPLER_ADDRESS_MODE_REPEAT
                                         : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    /* A processor pays double to blend two levels. Its one level has 0.7 to 1.4 texels a pixel. */
    const bool blends_levels =
        sampling == SAMPLING_REPEATED ||
        (mipmaps && passes->gpu->properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU);
    const VkSamplerCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
        .magFilter = VK_FILTER_LINEAR,
        .minFilter = VK_FILTER_LINEAR,
        .mipmapMode =
            blends_levels ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
        .addressModeU = rim,
        .addressModeV = rim,
        .addressModeW = rim,
        .maxLod = mipmaps ? VK_LOD_CLAMP_NONE : 0,
    };
    struct gpu *gpu = passes->gpu;
    return gpu_check(gpu, vkCreateSampler(gpu->device, &info, NULL, &passes->samplers[sampling]),
                     "make a sampler");
}

static bool create_layouts(struct passes *passes) {
    struct gpu *gpu = passes->gpu;
    const VkDescriptorSetLayoutBinding binding = {
        .descriptorType = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
        .descriptorCount = 1,
        .stageFlags = VK_SHADER_STAGE_FRAGMENT_BIT,
    };
    const VkDescriptorSetLayoutCreateInfo set = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = 1,
        .pBindings = &binding,
    };
    const VkPushConstantRange constants = {PUSH_STAGES, 0, PUSH_BYTES};
    const VkPipelineLayoutCreateInfo layout = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
        .setLayoutCount = 1,
        .pSetLayouts = &passes->image_layout,
        .pushConstantRangeCount = 1,
        .pPushConstantRanges = &constants,
    };
    return gpu_check(gpu,
                     vkCreateDescriptorSetLayout(gpu->device, &set, NULL, &passes->image_layout),
                     "make a layout") &&
           gpu_check(gpu, vkCreatePipelineLayout(gpu->device, &layout, NULL, &passes->layout),
                     "make a layout");
}

bool passes_init(struct passes *passes, struct gpu *gpu, VkFormat format) {
    *passes = (struct passes){.gpu = gpu, .format = format};
    return create_render_pass(passes, LOAD_KEEP) && create_render_pass(passes, LOAD_CLEAR) &&
           create_render_pass(passes, LOAD_NOTHING) && create_sampler(passes, SAMPLING_LINEAR) &&
           create_sampler(passes, SAMPLING_MIPMAPS) && create_sampler(passes, SAMPLING_REPEATED) &&
           create_layouts(passes);
}

void passes_finish(struct passes *passes) {
    VkDevice device = passes->gpu->device;
    vkDestroyPipelineLayout(device, passes->layout, NULL);
    vkDestroyDescriptorSetLayout(device, passes->image_layout, NULL);
    for (size_t sampling = 0; sampling < SAMPLING_COUNT; sampling++) {
        vkDestroySampler(device, passes->samplers[sampling], NULL);
    }
    for (size_t load = 0; load < LOAD_COUNT; load++) {
        vkDestroyRenderPass(device, passes->render_passes[load], NULL);
    }
}

void passes_push(const struct passes *passes, const void *constants, uint32_t bytes) {
    vkCmdPushConstants(passes->gpu->commands, passes->layout, PUSH_STAGES, 0, bytes, constants);
}

bool framebuffer_create(struct gpu *gpu, VkRenderPass pass, const VkImageView *views,
                        uint32_t count, VkExtent2D size, VkFramebuffer *framebuffer) {
    const VkFramebufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
        .renderPass = pass,
        .attachmentCount = count,
        .pAttachments = views,
        .width = size.width,
        .height = size.height,
        .layers = 1,
    };
    return gpu_check(gpu, vkCreateFramebuffer(gpu->device, &info, NULL, framebuffer),
                     "make a framebuffer");
}

void pass_begin(struct gpu *gpu, VkRenderPass pass, VkFramebuffer framebuffer, VkExtent2D size,
                VkRect2D area, const VkClearValue *clear) {
    const VkRenderPassBeginInfo info = {
        .sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
        .renderPass = pass,
        .framebuffer = framebuffer,
        .renderArea = area,
        .clearValueCount = clear ? 1 : 0,
        .pClearValues = clear,
    };
    const VkViewport viewport = {0, 0, (float)size.width, (float)size.height, 0, 1};
    vkCmdBeginRenderPass(gpu->commands, &info, VK_SUBPASS_CONTENTS_INLINE);
    vkCmdSetViewport(gpu->commands, 0, 1, &viewport);
    vkCmdSetScissor(gpu->commands, 0, 1, &area);
}

static bool create_set(const struct passes *passes, struct texture *texture,
                       enum sampling sampling) {
    struct gpu *gpu = passes->gpu;
    const VkDescriptorSetAllocateInfo info = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = texture->pool,
        .descriptorSetCount = 1,
        .pSetLayouts = &passes->image_layout,
    };
    if (!gpu_check(gpu, vkAllocateDescriptorSets(gpu->device, &info, &texture->sets[sampling]),
                   "describe a texture")) {
        return false;
    }
    const VkDescriptorImageInfo image = {passes->samplers[sampling], texture->image.view,
                                         VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
    const VkWriteDescriptorSet write = {
        .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
        .dstSet = texture->sets[sampling],
        .descriptorCount = 1,
        .descriptorType = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
        .pImageInfo = &image,
    };
    vkUpdateDescriptorSets(gpu->device, 1, &write, 0, NULL);
    return true;
}

bool texture_create(const struct passes *passes, struct texture *texture, VkExtent2D size,
                    uint32_t levels, VkFormat format, VkImageUsageFlags usage) {
    struct gpu *gpu = passes->gpu;
    *texture = (struct texture){0};
    /* A pool for each texture cannot fragment, however long textures come and go. */
    const VkDescriptorPoolSize pool_size = {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
                                            SAMPLING_COUNT};
    const VkDescriptorPoolCreateInfo pool = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
        .maxSets = SAMPLING_COUNT,
        .poolSizeCount = 1,
        .pPoolSizes = &pool_size,
    };
    return image_create(gpu, &texture->image, size, levels, format,
                        usage | VK_IMAGE_USAGE_SAMPLED_BIT) &&
           gpu_check(gpu, vkCreateDescriptorPool(gpu->device, &pool, NULL, &texture->pool),
                     "describe a texture") &&
           create_set(passes, texture, SAMPLING_LINEAR) &&
           create_set(passes, texture, SAMPLING_MIPMAPS) &&
           create_set(passes, texture, SAMPLING_REPEATED);
}

void texture_destroy(const struct passes *passes, struct texture *texture) {
    vkDestroyDescriptorPool(passes->gpu->device, texture->pool, NULL);
    image_destroy(passes->gpu, &texture->image);
    *texture = (struct texture){0};
}

void texture_bind(const struct passes *passes, const struct texture *texture,
                  enum sampling sampling) {
    vkCmdBindDescriptorSets(passes->gpu->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, passes->layout,
                            0, 1, &texture->sets[sampling], 0, NULL);
}

bool target_resize(const struct passes *passes, struct target *target, VkExtent2D size) {
    const VkExtent2D old = target_size(target);
    if (old.width == size.width && old.height == size.height) {
        return true;
    }
    target_destroy(passes, target);
    const VkImageUsageFlags usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT |
                                    VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                    VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    if (!texture_create(passes, &target->texture, size, 1, passes->format, usage)) {
        return false;
    }
    return framebuffer_create(passes->gpu, passes->render_passes[LOAD_KEEP],
                              &target->texture.image.view, 1, size, &target->framebuffer);
}

void target_destroy(const struct passes *passes, struct target *target) {
    vkDestroyFramebuffer(passes->gpu->device, target->framebuffer, NULL);
    texture_destroy(passes, &target->texture);
    *target = (struct target){0};
}

void target_begin(const struct passes *passes, struct target *target, enum load load,
                  const VkClearValue *clear) {
    const VkExtent2D size = target_size(target);
    image_prepare(passes->gpu, &target->texture.image, USE_DRAW);
    pass_begin(passes->gpu, passes->render_passes[load], target->framebuffer, size,
               (VkRect2D){.extent = size}, load == LOAD_CLEAR ? clear : NULL);
}

void target_end(const struct passes *passes) {
    vkCmdEndRenderPass(passes->gpu->commands);
}
