#include "resources.h"

enum {
    MAPPABLE = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
    SMALLEST_RESERVE_BYTES = 65536,
};

/* What a residence would like, and what it must have. Reading uncached memory is very slow. */
static const VkMemoryPropertyFlags wishes[][2] = {
    [ON_DEVICE] = {VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, 0},
    [FOR_UPLOAD] = {MAPPABLE, MAPPABLE},
    [FOR_DOWNLOAD] = {MAPPABLE | VK_MEMORY_PROPERTY_HOST_CACHED_BIT, MAPPABLE},
};

static const struct {
    VkImageLayout layout;
    VkPipelineStageFlags stages;
    VkAccessFlags access;
} uses[] = {
    /* The transfer stage is where a swapchain's image waits for its semaphore. */
    [USE_NONE] = {VK_IMAGE_LAYOUT_UNDEFINED, VK_PIPELINE_STAGE_TRANSFER_BIT, 0},
    [USE_DRAW] = {VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
                  VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                  VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT},
    [USE_DEPTH] = {VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
                   VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT |
                       VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT,
                   VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT |
                       VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT},
    [USE_SAMPLE] = {VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL, VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
                    VK_ACCESS_SHADER_READ_BIT},
    [USE_COPY_FROM] = {VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, VK_PIPELINE_STAGE_TRANSFER_BIT,
                       VK_ACCESS_TRANSFER_READ_BIT},
    [USE_COPY_TO] = {VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_PIPELINE_STAGE_TRANSFER_BIT,
                     VK_ACCESS_TRANSFER_WRITE_BIT},
    [USE_PRESENT] = {VK_IMAGE_LAYOUT_PRESENT_SRC_KHR, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, 0},
};

/* Tries each type that fits, so that a full heap falls back on the next. */
static bool allocate(struct gpu *gpu, const VkMemoryRequirements *needs, enum residence residence,
                     VkDeviceMemory *memory) {
    for (size_t wish = 0; wish < 2; wish++) {
        const VkMemoryPropertyFlags flags = wishes[residence][wish];
        for (uint32_t type = 0; type < gpu->memory.memoryTypeCount; type++) {
            const VkMemoryAllocateInfo info = {
                .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                .allocationSize = needs->size,
                .memoryTypeIndex = type,
            };
            if ((needs->memoryTypeBits & (1U << type)) &&
                (gpu->memory.memoryTypes[type].propertyFlags & flags) == flags &&
                vkAllocateMemory(gpu->device, &info, NULL, memory) == VK_SUCCESS) {
                return true;
            }
        }
    }
    *memory = VK_NULL_HANDLE;
    return gpu_check(gpu, VK_ERROR_OUT_OF_DEVICE_MEMORY, "hold the picture");
}

bool buffer_create(struct gpu *gpu, struct buffer *buffer, VkDeviceSize bytes,
                   VkBufferUsageFlags usage, enum residence residence) {
    *buffer = (struct buffer){.bytes = bytes};
    const VkBufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = bytes,
        .usage = usage,
    };
    if (!gpu_check(gpu, vkCreateBuffer(gpu->device, &info, NULL, &buffer->handle),
                   "make a buffer")) {
        return false;
    }
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(gpu->device, buffer->handle, &needs);
    if (!allocate(gpu, &needs, residence, &buffer->memory) ||
        !gpu_check(gpu, vkBindBufferMemory(gpu->device, buffer->handle, buffer->memory, 0),
                   "make a buffer")) {
        return false;
    }
    return residence == ON_DEVICE ||
           gpu_check(gpu,
                     vkMapMemory(gpu->device, buffer->memory, 0, VK_WHOLE_SIZE, 0, &buffer->mapped),
                     "map a buffer");
}

bool buffer_reserve(struct gpu *gpu, struct buffer *buffer, VkDeviceSize bytes,
                    VkBufferUsageFlags usage, enum residence residence) {
    if (buffer->handle && buffer->bytes >= bytes) {
        return true;
    }
    buffer_destroy(gpu, buffer);
    return buffer_create(gpu, buffer, SMALLEST_RESERVE_BYTES + bytes + bytes / 2, usage, residence);
}

void buffer_destroy(struct gpu *gpu, struct buffer *buffer) {
    vkDestroyBuffer(gpu->device, buffer->handle, NULL);
    vkFreeMemory(gpu->device, buffer->memory, NULL);
    *buffer = (struct buffer){0};
}

void memory_barrier(struct gpu *gpu, VkPipelineStageFlags from_stages, VkAccessFlags from_access,
                    VkPipelineStageFlags to_stages, VkAccessFlags to_access) {
    const VkMemoryBarrier barrier = {
        .sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
        .srcAccessMask = from_access,
        .dstAccessMask = to_access,
    };
    vkCmdPipelineBarrier(gpu->commands, from_stages, to_stages, 0, 1, &barrier, 0, NULL, 0, NULL);
}

static VkImageAspectFlags aspect_of(const struct image *image) {
    return image->is_depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

static bool create_view(struct gpu *gpu, struct image *image, VkFormat format) {
    const VkComponentSwizzle swizzle =
        format == VK_FORMAT_R8_UNORM ? VK_COMPONENT_SWIZZLE_R : VK_COMPONENT_SWIZZLE_IDENTITY;
    const VkImageViewCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
        .image = image->handle,
        .viewType = VK_IMAGE_VIEW_TYPE_2D,
        .format = format,
        .components = {swizzle, swizzle, swizzle, swizzle},
        .subresourceRange = {aspect_of(image), 0, image->levels, 0, 1},
    };
    return gpu_check(gpu, vkCreateImageView(gpu->device, &info, NULL, &image->view),
                     "make an image");
}

bool image_create(struct gpu *gpu, struct image *image, VkExtent2D size, uint32_t levels,
                  VkFormat format, VkImageUsageFlags usage) {
    *image = (struct image){.size = size, .levels = levels};
    image->is_depth = usage & VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
    const VkImageCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
        .imageType = VK_IMAGE_TYPE_2D,
        .format = format,
        .extent = {size.width, size.height, 1},
        .mipLevels = levels,
        .arrayLayers = 1,
        .samples = VK_SAMPLE_COUNT_1_BIT,
        .usage = usage,
    };
    if (!gpu_check(gpu, vkCreateImage(gpu->device, &info, NULL, &image->handle), "make an image")) {
        return false;
    }
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(gpu->device, image->handle, &needs);
    return allocate(gpu, &needs, ON_DEVICE, &image->memory) &&
           gpu_check(gpu, vkBindImageMemory(gpu->device, image->handle, image->memory, 0),
                     "make an image") &&
           create_view(gpu, image, format);
}

void image_destroy(struct gpu *gpu, struct image *image) {
    vkDestroyImageView(gpu->device, image->view, NULL);
    vkDestroyImage(gpu->device, image->handle, NULL);
    vkFreeMemory(gpu->device, image->memory, NULL);
    *image = (struct image){0};
}

void image_level_barrier(struct gpu *gpu, const struct image *image, uint32_t first_level,
                         uint32_t level_count, enum image_use from, enum image_use to) {
    const VkImageMemoryBarrier barrier = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
        .srcAccessMask = uses[from].access,
        .dstAccessMask = uses[to].access,
        .oldLayout = uses[from].layout,
        .newLayout = uses[to].layout,
        .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .image = image->handle,
        .subresourceRange = {aspect_of(image), first_level, level_count, 0, 1},
    };
    vkCmdPipelineBarrier(gpu->commands, uses[from].stages, uses[to].stages, 0, 0, NULL, 0, NULL, 1,
                         &barrier);
}

void image_prepare(struct gpu *gpu, struct image *image, enum image_use use) {
    const bool only_reads = use == USE_SAMPLE || use == USE_COPY_FROM;
    if (image->use != use || !only_reads) {
        image_level_barrier(gpu, image, 0, image->levels, image->use, use);
        image->use = use;
    }
}

void image_copy(struct gpu *gpu, struct image *from, struct image *to, VkOffset2D place) {
    image_copy_part(gpu, from, (VkRect2D){.extent = from->size}, to, place);
}

void image_copy_part(struct gpu *gpu, struct image *from, VkRect2D part, struct image *to,
                     VkOffset2D place) {
    image_prepare(gpu, from, USE_COPY_FROM);
    image_prepare(gpu, to, USE_COPY_TO);
    const VkImageCopy region = {
        .srcSubresource = image_level(0),
        .srcOffset = {part.offset.x, part.offset.y, 0},
        .dstSubresource = image_level(0),
        .dstOffset = {place.x, place.y, 0},
        .extent = {part.extent.width, part.extent.height, 1},
    };
    vkCmdCopyImage(gpu->commands, from->handle, uses[USE_COPY_FROM].layout, to->handle,
                   uses[USE_COPY_TO].layout, 1, &region);
}

void image_upload_rows(struct gpu *gpu, struct image *image, const struct buffer *from,
                       uint32_t first_row, uint32_t row_count) {
    image_prepare(gpu, image, USE_COPY_TO);
    const VkBufferImageCopy region = {
        .imageSubresource = image_level(0),
        .imageOffset = {0, (int32_t)first_row, 0},
        .imageExtent = {image->size.width, row_count, 1},
    };
    vkCmdCopyBufferToImage(gpu->commands, from->handle, image->handle, uses[USE_COPY_TO].layout, 1,
                           &region);
}

uint32_t image_level_count(VkExtent2D size) {
    uint32_t levels = 0;
    while ((size.width | size.height) >> levels != 0) {
        levels++;
    }
    return levels;
}

static VkOffset3D level_end(VkExtent2D size, uint32_t level) {
    const uint32_t width = size.width >> level;
    const uint32_t height = size.height >> level;
    return (VkOffset3D){width > 0 ? (int32_t)width : 1, height > 0 ? (int32_t)height : 1, 1};
}

void image_upload_levels(struct gpu *gpu, struct image *image, const struct buffer *from) {
    image_prepare(gpu, image, USE_COPY_TO);
    VkBufferImageCopy region = {0};
    for (uint32_t level = 0; level < image->levels; level++) {
        const VkOffset3D end = level_end(image->size, level);
        region.imageSubresource = image_level(level);
        region.imageExtent = (VkExtent3D){(uint32_t)end.x, (uint32_t)end.y, 1};
        vkCmdCopyBufferToImage(gpu->commands, from->handle, image->handle, uses[USE_COPY_TO].layout,
                               1, &region);
        region.bufferOffset +=
            (VkDeviceSize)4 * region.imageExtent.width * region.imageExtent.height;
    }
    image_prepare(gpu, image, USE_SAMPLE);
}

void image_fill_levels(struct gpu *gpu, struct image *image) {
    for (uint32_t level = 0; level + 1 < image->levels; level++) {
        const VkImageBlit halving = {
            .srcSubresource = image_level(level),
            .srcOffsets[1] = level_end(image->size, level),
            .dstSubresource = image_level(level + 1),
            .dstOffsets[1] = level_end(image->size, level + 1),
        };
        image_level_barrier(gpu, image, level, 1, USE_COPY_TO, USE_COPY_FROM);
        vkCmdBlitImage(gpu->commands, image->handle, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                       image->handle, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &halving,
                       VK_FILTER_LINEAR);
        image_level_barrier(gpu, image, level, 1, USE_COPY_FROM, USE_SAMPLE);
    }
    image_level_barrier(gpu, image, image->levels - 1, 1, USE_COPY_TO, USE_SAMPLE);
    image->use = USE_SAMPLE;
}
