#include "screen.h"

#include "readback.h"
#include "warm_up.h"

static bool create_surface(struct screen *screen) {
    struct gpu *gpu = &screen->gpu;
    return gpu_check(
        gpu, window_create_surface(screen->window, gpu->instance, &screen->swapchain.surface),
        "draw in the window");
}

static void destroy_surface(struct screen *screen) {
    swapchain_release(&screen->swapchain);
    if (screen->swapchain.surface) {
        vkDestroySurfaceKHR(screen->gpu.instance, screen->swapchain.surface, NULL);
        screen->swapchain.surface = VK_NULL_HANDLE;
    }
}

static bool open_gpu(struct screen *screen, const struct screen_options *options) {
    struct gpu *gpu = &screen->gpu;
    struct gpu_options wanted = {.on_validation = options->on_validation, .user = options->user};
    if (!gpu_load_library(gpu)) {
        return false;
    }
    if (screen->window) {
        wanted.extensions = window_extensions(&wanted.extension_count);
        if (!wanted.extensions) {
            return gpu_check(gpu, VK_ERROR_INCOMPATIBLE_DRIVER, "draw in a window");
        }
    }
    return gpu_open_instance(gpu, &wanted) && (!screen->window || create_surface(screen)) &&
           gpu_open_device(gpu, screen->swapchain.surface);
}

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static void set_size(struct screen *screen, VkExtent2D size) {
    const VkPhysicalDeviceLimits *limits = &screen->gpu.properties.limits;
    const uint32_t largest = least(limits->maxImageDimension2D, PF_VIDEO_MAX_SIDE);
    screen->size.width = least(size.width, least(largest, limits->maxFramebufferWidth));
    screen->size.height = least(size.height, least(largest, limits->maxFramebufferHeight));
    screen->projection = project(&screen->projector, screen->size.width, screen->size.height);
}

bool screen_open(struct screen *screen, const struct screen_options *options) {
    screen->window = options->window;
    screen->projector = options->projector;
    screen->swapchain = (struct swapchain){.gpu = &screen->gpu, .state = SWAPCHAIN_STALE};
    if (!open_gpu(screen, options)) {
        return false;
    }
    set_size(screen, options->size);
    if (!screen_fit(screen)) {
        return false;
    }
    screen->format =
        screen->window ? swapchain_picture_format(&screen->swapchain) : VK_FORMAT_R8G8B8A8_UNORM;
    screen->renderer = renderer_create(&screen->gpu, screen->format, options->fonts);
    return screen->renderer && warm_up(screen->renderer, screen->size, &screen->projection);
}

void screen_close(struct screen *screen) {
    gpu_make_current(&screen->gpu);
    if (screen->gpu.device) {
        vkDeviceWaitIdle(screen->gpu.device);
        renderer_destroy(screen->renderer);
        buffer_destroy(&screen->gpu, &screen->readback);
    }
    destroy_surface(screen);
    gpu_close(&screen->gpu);
    *screen = (struct screen){0};
}

static bool renew_surface(struct screen *screen) {
    struct gpu *gpu = &screen->gpu;
    destroy_surface(screen);
    if (!create_surface(screen)) {
        return false;
    }
    VkBool32 presents = VK_FALSE;
    vkGetPhysicalDeviceSurfaceSupportKHR(gpu->physical, gpu->queue_family,
                                         screen->swapchain.surface, &presents);
    return presents || gpu_check(gpu, VK_ERROR_SURFACE_LOST_KHR, "draw in the window");
}

/* If a new surface is lost as well, it takes more than this to mend it. */
static bool mend_surface(struct screen *screen) {
    if (screen->has_fresh_surface) {
        return gpu_check(&screen->gpu, VK_ERROR_SURFACE_LOST_KHR, "draw in the window");
    }
    screen->has_fresh_surface = true;
    return renew_surface(screen);
}

bool screen_fit(struct screen *screen) {
    struct swapchain *swapchain = &screen->swapchain;
    if (!screen->window) {
        return true;
    }
    if (swapchain->state == SWAPCHAIN_SURFACE_LOST && !mend_surface(screen)) {
        return false;
    }
    /* Not every platform calls a swapchain stale when its window is resized. */
    const VkExtent2D size = window_size(screen->window);
    if (swapchain->state == SWAPCHAIN_READY && size.width == screen->window_size.width &&
        size.height == screen->window_size.height) {
        return true;
    }
    screen->window_size = size;
    if (!swapchain_rebuild(swapchain, size)) {
        return false;
    }
    if (swapchain->state == SWAPCHAIN_READY) {
        set_size(screen, swapchain->size);
    }
    return true;
}

static VkOffset2D picture_place(const struct screen *screen) {
    return (VkOffset2D){screen->projection.picture.x, screen->projection.picture.y};
}

bool screen_show(struct screen *screen, bool *shown) {
    struct swapchain *swapchain = &screen->swapchain;
    /* A window with no area says when it has one again. */
    *shown = !screen->window || screen->window_size.width == 0 || screen->window_size.height == 0;
    if (*shown || swapchain->state != SWAPCHAIN_READY) {
        return true;
    }
    const bool survived = swapchain_show(swapchain, renderer_picture(screen->renderer),
                                         screen->format, picture_place(screen), shown);
    *shown &= swapchain->state == SWAPCHAIN_READY;
    screen->has_fresh_surface &= !*shown;
    return survived;
}

bool screen_read(struct screen *screen, struct pf_video *frame) {
    return read_back(&screen->gpu, &screen->readback, renderer_picture(screen->renderer),
                     screen->format, picture_place(screen), frame);
}
