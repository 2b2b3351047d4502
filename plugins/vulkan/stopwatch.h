/* Times what the device does, by timestamp queries. */
#ifndef VULKAN_STOPWATCH_H
#define VULKAN_STOPWATCH_H

#include "gpu.h"

/* Starts zeroed. On a device with no timestamps it does nothing. */
struct stopwatch {
    VkQueryPool queries;
};

bool stopwatch_init(struct stopwatch *stopwatch, struct gpu *gpu);
void stopwatch_finish(struct stopwatch *stopwatch, const struct gpu *gpu);

/* Between gpu_begin and gpu_finish, outside a render pass. */
void stopwatch_start(const struct stopwatch *stopwatch, const struct gpu *gpu);
void stopwatch_stop(const struct stopwatch *stopwatch, const struct gpu *gpu);

/* After gpu_finish. False if the device does not tell. */
bool stopwatch_read(const struct stopwatch *stopwatch, const struct gpu *gpu, double *ms);

#endif
