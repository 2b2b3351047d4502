/* Where pictures go: a window or nowhere, with the device and the renderer that serve it. */
#ifndef VULKAN_SCREEN_H
#define VULKAN_SCREEN_H

#include <playfield/video.h>

#include "renderer.h"
#include "swapchain.h"
#include "window.h"

struct screen_options {
    struct window *window; /* borrowed, as are the fonts; NULL to draw offscreen */
    struct fonts *fonts;
    VkExtent2D size;
    struct projector projector;
    void (*on_validation)(void *user, const char *text); /* as in gpu_options */
    void *user;
};

/* Starts zeroed. The reason for any failure is in gpu.error. */
struct screen {
    struct gpu gpu;
    struct window *window;
    struct swapchain swapchain;
    bool has_fresh_surface; /* that was made in place of a lost one, and has shown nothing yet */
    struct renderer *renderer;
    struct buffer readback;
    VkFormat format;
    struct projector projector;
    VkExtent2D size;        /* with the bars; a window with no area keeps its last */
    VkExtent2D window_size; /* that the swapchain was made for */
    struct projection projection;
};

/* After a failure, call screen_close. */
bool screen_open(struct screen *screen, const struct screen_options *options);
void screen_close(struct screen *screen);

/* Follows the window's size and surface. Call it before drawing. */
bool screen_fit(struct screen *screen);

/* Puts the renderer's picture in the window. If it is not `shown`, a later try may do better. */
bool screen_show(struct screen *screen, bool *shown);

/* Fills a frame of the screen's size with the renderer's picture. */
bool screen_read(struct screen *screen, struct pf_video *frame);

#endif
