/* Buffers and images, with their memory and barriers. A zeroed one is empty, and can be destroyed.
 */
#ifndef VULKAN_RESOURCES_H
#define VULKAN_RESOURCES_H

#include "gpu.h"

enum residence { ON_DEVICE, FOR_UPLOAD, FOR_DOWNLOAD };

struct buffer {
    VkBuffer handle;
    VkDeviceMemory memory;
    VkDeviceSize bytes;
    void *mapped; /* coherent; NULL on the device */
};

bool buffer_create(struct gpu *gpu, struct buffer *buffer, VkDeviceSize bytes,
                   VkBufferUsageFlags usage, enum residence residence);
/* Makes the buffer anew, without its contents, if it is too small. */
bool buffer_reserve(struct gpu *gpu, struct buffer *buffer, VkDeviceSize bytes,
                    VkBufferUsageFlags usage, enum residence residence);
void buffer_destroy(struct gpu *gpu, struct buffer *buffer);

void memory_barrier(struct gpu *gpu, VkPipelineStageFlags from_stages, VkAccessFlags from_access,
                    VkPipelineStageFlags to_stages, VkAccessFlags to_access);

enum image_use {
    USE_NONE,
    USE_DRAW,
    USE_DEPTH,
    USE_SAMPLE,
    USE_COPY_FROM,
    USE_COPY_TO,
    USE_PRESENT,
};

struct image {
    VkImage handle;
    VkDeviceMemory memory;
    VkImageView view;
    VkExtent2D size;
    uint32_t levels;
    bool is_depth;
    enum image_use use; /* the last that was recorded */
};

/* An image of one channel reads as that value in all four. */
bool image_create(struct gpu *gpu, struct image *image, VkExtent2D size, uint32_t levels,
                  VkFormat format, VkImageUsageFlags usage);
void image_destroy(struct gpu *gpu, struct image *image);

/* Records the barrier between the image's last use and the next. */
void image_prepare(struct gpu *gpu, struct image *image, enum image_use use);
void image_level_barrier(struct gpu *gpu, const struct image *image, uint32_t first_level,
                         uint32_t level_count, enum image_use from, enum image_use to);

/* Records a copy of the same bytes, to a place in `to`. */
void image_copy(struct gpu *gpu, struct image *from, struct image *to, VkOffset2D place);
void image_copy_part(struct gpu *gpu, struct image *from, VkRect2D part, struct image *to,
                     VkOffset2D place);
/* Records a copy of packed rows from the start of `from`. */
void image_upload_rows(struct gpu *gpu, struct image *image, const struct buffer *from,
                       uint32_t first_row, uint32_t row_count);

/* Of an image that is halved down to one pixel. */
uint32_t image_level_count(VkExtent2D size);
/* Records a copy of all levels, four bytes a texel, and leaves the image ready to be sampled. */
void image_upload_levels(struct gpu *gpu, struct image *image, const struct buffer *from);
/* After an upload, records the halvings, and leaves the image ready to be sampled. */
void image_fill_levels(struct gpu *gpu, struct image *image);

static inline VkImageSubresourceLayers image_level(uint32_t level) {
    return (VkImageSubresourceLayers){VK_IMAGE_ASPECT_COLOR_BIT, level, 0, 1};
}

#endif
