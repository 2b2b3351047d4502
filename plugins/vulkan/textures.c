#include "textures.h"

#include "mipmaps.h"
#include "reader.h"

static const uint64_t most_pixels = UINT64_C(1) << 28;

/* `slot_count` if there is none. */
static uint32_t slot_of(const struct textures *textures, uint32_t source, uint32_t id) {
    uint32_t index = 0;
    while (index < textures->slot_count &&
           (textures->slots[index].id != id || textures->slots[index].source != source)) {
        index++;
    }
    return index;
}

const struct sheet *textures_find(const struct textures *textures, uint32_t source, uint32_t id) {
    const uint32_t index = slot_of(textures, source, id);
    return id != 0 && index < textures->slot_count ? &textures->slots[index].sheet : NULL;
}

static void textures_remove(struct textures *textures, uint32_t source, uint32_t id) {
    const uint32_t index = slot_of(textures, source, id);
    if (index < textures->slot_count) {
        struct stored_texture *slot = &textures->slots[index];
        textures->pixel_count -= (uint64_t)slot->sheet.width * slot->sheet.height;
        texture_destroy(textures->passes, &slot->texture);
        *slot = (struct stored_texture){0};
    }
}

void textures_forget(struct textures *textures, uint32_t source) {
    for (uint32_t index = 0; index < textures->slot_count; index++) {
        const struct stored_texture *slot = &textures->slots[index];
        if (slot->id != 0 && slot->source == source) {
            textures_remove(textures, source, slot->id);
        }
    }
}

void textures_finish(struct textures *textures) {
    for (uint32_t index = 0; index < textures->slot_count; index++) {
        texture_destroy(textures->passes, &textures->slots[index].texture);
    }
}

static bool upload(const struct passes *passes, struct texture *texture, VkExtent2D size,
                   const uint8_t *pixels) {
    struct gpu *gpu = passes->gpu;
    const size_t bytes = mipmaps_texel_count(size.width, size.height) * 4;
    const uint32_t levels = image_level_count(size);
    struct buffer staging = {0};
    bool done =
        texture_create(passes, texture, size, levels, VK_FORMAT_R8G8B8A8_UNORM,
                       VK_IMAGE_USAGE_TRANSFER_DST_BIT) &&
        buffer_create(gpu, &staging, bytes, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, FOR_DOWNLOAD) &&
        gpu_begin(gpu);
    if (done) {
        mipmaps_make(staging.mapped, pixels, size.width, size.height);
        image_upload_levels(gpu, &texture->image, &staging);
        done = gpu_finish(gpu);
    }
    buffer_destroy(gpu, &staging);
    return done;
}

bool textures_store(struct textures *textures, uint32_t source, uint32_t id, const void *asset,
                    uint64_t bytes, struct faults *faults) {
    textures_remove(textures, source, id);
    struct pf_texture head;
    const uint8_t *pixels = asset_texture(asset, bytes, &head, faults);
    if (!pixels) {
        return true;
    }
    const uint32_t index = slot_of(textures, 0, 0);
    const uint32_t largest_side = textures->passes->gpu->properties.limits.maxImageDimension2D;
    const uint64_t pixel_count = textures->pixel_count + (uint64_t)head.width * head.height;
    if (index == MOST_TEXTURES || pixel_count > most_pixels || head.width > largest_side ||
        head.height > largest_side) {
        faults_add(faults, FAULT_TEXTURE_LIMIT);
        return true;
    }
    if (index == textures->slot_count) {
        textures->slot_count++;
    }
    textures->pixel_count = pixel_count;
    struct stored_texture *slot = &textures->slots[index];
    *slot = (struct stored_texture){source, id, .sheet = {&slot->texture, head.width, head.height}};
    const bool uploaded =
        upload(textures->passes, &slot->texture, (VkExtent2D){head.width, head.height}, pixels);
    slot->texture.serial = ++textures->uploads;
    return uploaded;
}
