/*
 * The Vulkan instance, device and queue. Only Vulkan 1.0 is asked for.
 *
 * Work is recorded between gpu_begin and gpu_finish, which waits for it. So outside that pair the
 * device holds nothing, and any resource may be written or destroyed.
 */
#ifndef VULKAN_GPU_H
#define VULKAN_GPU_H

#include <stdbool.h>

#include <volk.h>

enum { PROBLEM_BYTES = 512 };

struct gpu_options {
    const char *const *extensions; /* of the instance: what the window needs */
    uint32_t extension_count;
    /* Turns the validation layer on, unless NULL. Any thread may call it. */
    void (*on_validation)(void *user, const char *text);
    void *user;
};

struct gpu {
    struct gpu_options options;
    char error[PROBLEM_BYTES]; /* the first failure, with its remedy */
    bool is_lost;              /* the device or its surface: new ones may work */
    VkInstance instance;
    VkDebugUtilsMessengerEXT messenger;
    VkPhysicalDevice physical;
    VkPhysicalDeviceProperties properties;
    VkPhysicalDeviceMemoryProperties memory;
    float largest_point; /* pixels */
    VkDevice device;
    uint32_t queue_family;
    uint32_t timestamp_bits; /* of that family; 0 if it has no timestamps */
    VkQueue queue;
    VkCommandPool command_pool;
    VkCommandBuffer commands;
    VkFence finished;
};

/* After a failure of either, call gpu_close. */
bool gpu_open_instance(struct gpu *gpu, const struct gpu_options *options);
bool gpu_open_device(struct gpu *gpu, VkSurfaceKHR surface /* or none */);
void gpu_close(struct gpu *gpu);

/* Loads the Vulkan library. Nothing else here, or in GLFW, works before it. */
bool gpu_load_library(struct gpu *gpu);

/* volk's function pointers are global: this points them at one instance of several. */
void gpu_make_current(const struct gpu *gpu);

/* Both return false for a failure, and keep the first in `error`. */
bool gpu_check(struct gpu *gpu, VkResult result, const char *action);
__attribute__((format(printf, 2, 3))) bool gpu_fail(struct gpu *gpu, const char *format, ...);

bool gpu_begin(struct gpu *gpu);
bool gpu_finish(struct gpu *gpu);
/* As gpu_finish; transfers wait for one semaphore, and the other is signalled at the end. */
bool gpu_finish_between(struct gpu *gpu, VkSemaphore before, VkSemaphore after);

/* Whether the instance or, given `physical`, the device has an extension. */
bool gpu_has_extension(VkPhysicalDevice physical, const char *name);

#endif
