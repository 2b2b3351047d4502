#include "gpu.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_DEVICES = 16, MOST_QUEUE_FAMILIES = 16 };

bool gpu_fail(struct gpu *gpu, const char *format, ...) {
    if (gpu->error[0] == '\0') {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(gpu->error, sizeof gpu->error, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool gpu_check(struct gpu *gpu, VkResult result, const char *action) {
    switch (result) {
    case VK_SUCCESS:
    case VK_INCOMPLETE:
        return true;
    case VK_ERROR_INCOMPATIBLE_DRIVER:
        return gpu_fail(gpu, "no Vulkan driver was found. Install the one for the graphics card, "
                             "or Mesa's, which also works with none (Debian: mesa-vulkan-drivers)");
    case VK_ERROR_OUT_OF_HOST_MEMORY:
    case VK_ERROR_OUT_OF_DEVICE_MEMORY:
        return gpu_fail(gpu,
                        "Vulkan has no memory to %s. Close other programs, or set a smaller "
                        "size",
                        action);
    case VK_ERROR_DEVICE_LOST:
        gpu->is_lost = true;
        return gpu_fail(gpu, "the graphics card stopped answering, and is being started again. If "
                             "this lasts, restart the computer; if it recurs, update the driver");
    case VK_ERROR_SURFACE_LOST_KHR:
        gpu->is_lost = true;
        return gpu_fail(gpu, "the graphics card has lost touch with the display, and is being "
                             "started again. If this lasts, restart the computer");
    default:
        return gpu_fail(gpu,
                        "Vulkan could not %s (VkResult %d). Check the driver with vulkaninfo, "
                        "or update it",
                        action, result);
    }
}

/* A family that draws, computes and, given a surface, presents. */
static bool choose_queue_family(struct gpu *gpu, VkPhysicalDevice physical, VkSurfaceKHR surface) {
    const VkQueueFlags needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    VkQueueFamilyProperties families[MOST_QUEUE_FAMILIES];
    uint32_t count = 0;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, NULL);
    count = count < MOST_QUEUE_FAMILIES ? count : MOST_QUEUE_FAMILIES;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
    for (uint32_t index = 0; index < count; index++) {
        VkBool32 presents = !surface;
        if (surface) {
            vkGetPhysicalDeviceSurfaceSupportKHR(physical, index, surface, &presents);
        }
        if (presents && (families[index].queueFlags & needed) == needed) {
            gpu->queue_family = index;
            gpu->timestamp_bits = families[index].timestampValidBits;
            return true;
        }
    }
    return false;
}

static int rank_of(VkPhysicalDevice physical) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(physical, &properties);
    switch (properties.deviceType) {
    case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:
        return 4;
    case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU:
        return 3;
    case VK_PHYSICAL_DEVICE_TYPE_CPU:
        return 1;
    default:
        return 2;
    }
}

static bool choose_device(struct gpu *gpu, VkSurfaceKHR surface) {
    VkPhysicalDevice devices[MOST_DEVICES];
    uint32_t count = 0;
    /* Drivers with none of their hardware present give either no device or an error. */
    if (vkEnumeratePhysicalDevices(gpu->instance, &count, NULL) != VK_SUCCESS || count == 0) {
        return gpu_check(gpu, VK_ERROR_INCOMPATIBLE_DRIVER, "find a device");
    }
    count = count < MOST_DEVICES ? count : MOST_DEVICES;
    if (!gpu_check(gpu, vkEnumeratePhysicalDevices(gpu->instance, &count, devices),
                   "list devices")) {
        return false;
    }
    int best_rank = 0;
    for (uint32_t index = 0; index < count; index++) {
        const int rank = rank_of(devices[index]);
        if (rank > best_rank &&
            (!surface || gpu_has_extension(devices[index], VK_KHR_SWAPCHAIN_EXTENSION_NAME)) &&
            choose_queue_family(gpu, devices[index], surface)) {
            best_rank = rank;
            gpu->physical = devices[index];
        }
    }
    if (!gpu->physical) {
        return gpu_fail(gpu, "no Vulkan device can draw on this display. Install the graphics "
                             "card's Vulkan driver, or run with --headless");
    }
    vkGetPhysicalDeviceProperties(gpu->physical, &gpu->properties);
    vkGetPhysicalDeviceMemoryProperties(gpu->physical, &gpu->memory);
    return true;
}

static bool create_device(struct gpu *gpu, bool presents) {
    static const char portability[] = "VK_KHR_portability_subset";
    const char *extensions[2];
    uint32_t extension_count = 0;
    if (presents) {
        extensions[extension_count++] = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    }
    if (gpu_has_extension(gpu->physical, portability)) {
        extensions[extension_count++] = portability;
    }
    VkPhysicalDeviceFeatures offered;
    vkGetPhysicalDeviceFeatures(gpu->physical, &offered);
    const VkPhysicalDeviceFeatures features = {.largePoints = offered.largePoints};
    gpu->largest_point = offered.largePoints ? gpu->properties.limits.pointSizeRange[1] : 1;

    const float priority = 1;
    const VkDeviceQueueCreateInfo queue = {
        .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
        .queueFamilyIndex = gpu->queue_family,
        .queueCount = 1,
        .pQueuePriorities = &priority,
    };
    const VkDeviceCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
        .queueCreateInfoCount = 1,
        .pQueueCreateInfos = &queue,
        .enabledExtensionCount = extension_count,
        .ppEnabledExtensionNames = extensions,
        .pEnabledFeatures = &features,
    };
    return gpu_check(gpu, vkCreateDevice(gpu->physical, &info, NULL, &gpu->device),
                     "open the device");
}

bool gpu_open_device(struct gpu *gpu, VkSurfaceKHR surface) {
    if (!choose_device(gpu, surface) || !create_device(gpu, surface != VK_NULL_HANDLE)) {
        return false;
    }
    vkGetDeviceQueue(gpu->device, gpu->queue_family, 0, &gpu->queue);
    const VkCommandPoolCreateInfo pool = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
        .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
        .queueFamilyIndex = gpu->queue_family,
    };
    if (!gpu_check(gpu, vkCreateCommandPool(gpu->device, &pool, NULL, &gpu->command_pool),
                   "make a command pool")) {
        return false;
    }
    const VkCommandBufferAllocateInfo commands = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
        .commandPool = gpu->command_pool,
        .commandBufferCount = 1,
    };
    const VkFenceCreateInfo fence = {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    return gpu_check(gpu, vkAllocateCommandBuffers(gpu->device, &commands, &gpu->commands),
                     "make a command buffer") &&
           gpu_check(gpu, vkCreateFence(gpu->device, &fence, NULL, &gpu->finished), "make a fence");
}

void gpu_close(struct gpu *gpu) {
    if (gpu->device) {
        vkDestroyFence(gpu->device, gpu->finished, NULL);
        vkDestroyCommandPool(gpu->device, gpu->command_pool, NULL);
        vkDestroyDevice(gpu->device, NULL);
    }
    if (gpu->messenger) {
        vkDestroyDebugUtilsMessengerEXT(gpu->instance, gpu->messenger, NULL);
    }
    if (gpu->instance) {
        vkDestroyInstance(gpu->instance, NULL);
    }
    *gpu = (struct gpu){0};
}

bool gpu_begin(struct gpu *gpu) {
    const VkCommandBufferBeginInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
        .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT,
    };
    return gpu_check(gpu, vkResetCommandPool(gpu->device, gpu->command_pool, 0), "record") &&
           gpu_check(gpu, vkBeginCommandBuffer(gpu->commands, &info), "record");
}

bool gpu_finish_between(struct gpu *gpu, VkSemaphore before, VkSemaphore after) {
    const VkPipelineStageFlags stage = VK_PIPELINE_STAGE_TRANSFER_BIT;
    const VkSubmitInfo info = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
        .waitSemaphoreCount = before ? 1 : 0,
        .pWaitSemaphores = &before,
        .pWaitDstStageMask = &stage,
        .commandBufferCount = 1,
        .pCommandBuffers = &gpu->commands,
        .signalSemaphoreCount = after ? 1 : 0,
        .pSignalSemaphores = &after,
    };
    return gpu_check(gpu, vkEndCommandBuffer(gpu->commands), "record") &&
           gpu_check(gpu, vkQueueSubmit(gpu->queue, 1, &info, gpu->finished), "draw") &&
           gpu_check(gpu, vkWaitForFences(gpu->device, 1, &gpu->finished, VK_TRUE, UINT64_MAX),
                     "draw") &&
           gpu_check(gpu, vkResetFences(gpu->device, 1, &gpu->finished), "draw");
}

bool gpu_finish(struct gpu *gpu) {
    return gpu_finish_between(gpu, VK_NULL_HANDLE, VK_NULL_HANDLE);
}
