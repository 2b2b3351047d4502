/* Draws scenes into a picture. It knows nothing of windows or of the host. */
#ifndef VULKAN_RENDERER_H
#define VULKAN_RENDERER_H

#include "fonts.h"
#include "governor.h"
#include "projection.h"
#include "props.h"
#include "reader.h"
#include "videos.h"

struct renderer;

struct frame {
    const struct scene *scene;
    uint32_t source; /* a change of source ends all particles and marks */
    int64_t time_ns;
    VkExtent2D screen_size;
    const struct projection *projection;
    struct quality quality;
    struct timed_frame (*videos)[RECENT_FRAMES]; /* of each wire; or NULL */
    bool resumes;                                /* another renderer has shown the scene's bursts */
};

/*
 * `format` is R8G8B8A8_UNORM or B8G8R8A8_UNORM. The gpu and the fonts are borrowed. Here and below,
 * the reason for a failure is in gpu->error.
 */
struct renderer *renderer_create(struct gpu *gpu, VkFormat format, struct fonts *fonts);
void renderer_destroy(struct renderer *renderer);

bool renderer_store_asset(struct renderer *renderer, uint32_t source, uint32_t id,
                          const void *asset, uint64_t bytes, struct faults *faults,
                          struct complaint *complaint);

/* Frees a source's assets and, if it was the last to be drawn, its particles, marks and videos. */
void renderer_forget(struct renderer *renderer, uint32_t source);

/* Returns when the picture is finished. Drawing a frame again moves nothing on. */
bool renderer_draw(struct renderer *renderer, const struct frame *frame);

/* How long the device worked on the last picture. False if it does not tell. */
bool renderer_device_time(const struct renderer *renderer, double *ms);

/* Of the table alone, or of the whole screen if the projection warps. */
struct image *renderer_picture(struct renderer *renderer);

#endif
