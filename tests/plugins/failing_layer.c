/*
 * A Vulkan layer that fails on demand, for one device at a time. tests/e2e/vulkan_losses.py gives
 * its orders as files in the working directory:
 *
 *     lose-device     Each wait for a fence takes a byte from it. At none, the device is lost.
 *     lose-surface    The surface is lost at the next image that is acquired.
 *     no-device       No device can be made while it is there. Each try adds a byte.
 *     no-surface      Every surface is lost while it is there.
 *
 * The first two are removed as they are met. It also refuses any pipeline with a shader that has a
 * variable named `refuse_me`.
 */
#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define VK_NO_PROTOTYPES
#include <vulkan/vk_layer.h>

#define NEXT(device, name) ((PFN_##name)next_of_device(device, #name))
#define HOOK(name, function)                                                                       \
    { #name, (PFN_vkVoidFunction)(function) }

static PFN_vkGetInstanceProcAddr next_of_instance;
static PFN_vkGetDeviceProcAddr next_of_device;
static VkInstance the_instance;
static bool device_is_lost;
static bool surface_is_lost;
static VkShaderModule refused;

static VkResult create_instance(const VkInstanceCreateInfo *info,
                                const VkAllocationCallbacks *allocator, VkInstance *instance) {
    VkLayerInstanceCreateInfo *link = NULL;
    memcpy(&link, &info->pNext, sizeof info->pNext);
    while (link->sType != VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO ||
           link->function != VK_LAYER_LINK_INFO) {
        memcpy(&link, &link->pNext, sizeof link->pNext);
    }
    next_of_instance = link->u.pLayerInfo->pfnNextGetInstanceProcAddr;
    link->u.pLayerInfo = link->u.pLayerInfo->pNext;
    const VkResult result = ((PFN_vkCreateInstance)next_of_instance(NULL, "vkCreateInstance"))(
        info, allocator, instance);
    the_instance = *instance;
    return result;
}

static VkResult create_device(VkPhysicalDevice physical, const VkDeviceCreateInfo *info,
                              const VkAllocationCallbacks *allocator, VkDevice *device) {
    const int tries = open("no-device", O_WRONLY | O_APPEND | O_CLOEXEC);
    if (tries >= 0) {
        const bool is_counted = write(tries, ".", 1) == 1;
        close(tries);
        return is_counted ? VK_ERROR_DEVICE_LOST : VK_ERROR_UNKNOWN;
    }
    VkLayerDeviceCreateInfo *link = NULL;
    memcpy(&link, &info->pNext, sizeof info->pNext);
    while (link->sType != VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO ||
           link->function != VK_LAYER_LINK_INFO) {
        memcpy(&link, &link->pNext, sizeof link->pNext);
    }
    next_of_device = link->u.pLayerInfo->pfnNextGetDeviceProcAddr;
    link->u.pLayerInfo = link->u.pLayerInfo->pNext;
    device_is_lost = false;
    return ((PFN_vkCreateDevice)next_of_instance(the_instance, "vkCreateDevice"))(
        physical, info, allocator, device);
}

/* The work is really finished first, so that the validation layer below can look for leaks. */
static VkResult wait_for_fences(VkDevice device, uint32_t count, const VkFence *fences,
                                VkBool32 for_all, uint64_t timeout) {
    const VkResult result = NEXT(device, vkWaitForFences)(device, count, fences, for_all, timeout);
    struct stat order;
    if (stat("lose-device", &order) == 0 && truncate("lose-device", order.st_size - 1) != 0) {
        unlink("lose-device");
        device_is_lost = true;
    }
    return device_is_lost ? VK_ERROR_DEVICE_LOST : result;
}

static VkResult acquire_image(VkDevice device, VkSwapchainKHR swapchain, uint64_t timeout,
                              VkSemaphore semaphore, VkFence fence, uint32_t *index) {
    surface_is_lost |= unlink("lose-surface") == 0;
    if (surface_is_lost || access("no-surface", F_OK) == 0) {
        return VK_ERROR_SURFACE_LOST_KHR;
    }
    return NEXT(device, vkAcquireNextImageKHR)(device, swapchain, timeout, semaphore, fence, index);
}

static PFN_vkDestroySurfaceKHR next_destroy_surface;

static void destroy_surface(VkInstance instance, VkSurfaceKHR surface,
                            const VkAllocationCallbacks *allocator) {
    surface_is_lost = false;
    next_destroy_surface(instance, surface, allocator);
}

static VkResult create_shader(VkDevice device, const VkShaderModuleCreateInfo *info,
                              const VkAllocationCallbacks *allocator, VkShaderModule *module) {
    static const char mark[] = "refuse_me";
    const VkResult result = NEXT(device, vkCreateShaderModule)(device, info, allocator, module);
    if (memmem(info->pCode, info->codeSize, mark, sizeof mark)) {
        refused = *module;
    }
    return result;
}

static VkResult create_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                 const VkGraphicsPipelineCreateInfo *infos,
                                 const VkAllocationCallbacks *allocator, VkPipeline *pipelines) {
    if (infos->pStages[infos->stageCount - 1].module == refused) {
        refused = VK_NULL_HANDLE;
        *pipelines = VK_NULL_HANDLE;
        return VK_ERROR_UNKNOWN;
    }
    return NEXT(device, vkCreateGraphicsPipelines)(device, cache, count, infos, allocator,
                                                   pipelines);
}

static PFN_vkVoidFunction find_for_device(VkDevice device, const char *name);

static PFN_vkVoidFunction find_hook(const char *name) {
    static const struct {
        const char *name;
        PFN_vkVoidFunction function;
    } hooks[] = {
        HOOK(vkGetDeviceProcAddr, find_for_device),
        HOOK(vkWaitForFences, wait_for_fences),
        HOOK(vkAcquireNextImageKHR, acquire_image),
        HOOK(vkCreateShaderModule, create_shader),
        HOOK(vkCreateGraphicsPipelines, create_pipelines),
    };
    for (size_t index = 0; index < sizeof hooks / sizeof hooks[0]; index++) {
        if (strcmp(name, hooks[index].name) == 0) {
            return hooks[index].function;
        }
    }
    return NULL;
}

static PFN_vkVoidFunction find_for_device(VkDevice device, const char *name) {
    const PFN_vkVoidFunction hook = find_hook(name);
    return hook ? hook : next_of_device(device, name);
}

static PFN_vkVoidFunction find_for_instance(VkInstance instance, const char *name) {
    if (strcmp(name, "vkCreateInstance") == 0) {
        return (PFN_vkVoidFunction)create_instance;
    }
    if (strcmp(name, "vkCreateDevice") == 0) {
        return (PFN_vkVoidFunction)create_device;
    }
    if (strcmp(name, "vkDestroySurfaceKHR") == 0) {
        next_destroy_surface = (PFN_vkDestroySurfaceKHR)next_of_instance(instance, name);
        return (PFN_vkVoidFunction)destroy_surface;
    }
    const PFN_vkVoidFunction hook = find_hook(name);
    return hook || !next_of_instance ? hook : next_of_instance(instance, name);
}

__attribute__((visibility("default"))) VkResult
vkNegotiateLoaderLayerInterfaceVersion(VkNegotiateLayerInterface *pVersionStruct) {
    pVersionStruct->loaderLayerInterfaceVersion = 2;
    pVersionStruct->pfnGetInstanceProcAddr = find_for_instance;
    pVersionStruct->pfnGetDeviceProcAddr = find_for_device;
    return VK_SUCCESS;
}
