#include "stopwatch.h"

#include <playfield/plugin.h>

enum { START, STOP, QUERY_COUNT };

bool stopwatch_init(struct stopwatch *stopwatch, struct gpu *gpu) {
    const VkQueryPoolCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
        .queryType = VK_QUERY_TYPE_TIMESTAMP,
        .queryCount = QUERY_COUNT,
    };
    return gpu->timestamp_bits == 0 ||
           gpu_check(gpu, vkCreateQueryPool(gpu->device, &info, NULL, &stopwatch->queries),
                     "make a query pool");
}

void stopwatch_finish(struct stopwatch *stopwatch, const struct gpu *gpu) {
    vkDestroyQueryPool(gpu->device, stopwatch->queries, NULL);
    *stopwatch = (struct stopwatch){0};
}

void stopwatch_start(const struct stopwatch *stopwatch, const struct gpu *gpu) {
    if (stopwatch->queries) {
        vkCmdResetQueryPool(gpu->commands, stopwatch->queries, 0, QUERY_COUNT);
        vkCmdWriteTimestamp(gpu->commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, stopwatch->queries,
                            START);
    }
}

void stopwatch_stop(const struct stopwatch *stopwatch, const struct gpu *gpu) {
    if (stopwatch->queries) {
        vkCmdWriteTimestamp(gpu->commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, stopwatch->queries,
                            STOP);
    }
}

bool stopwatch_read(const struct stopwatch *stopwatch, const struct gpu *gpu, double *ms) {
    uint64_t stamps[QUERY_COUNT] = {0};
    if (!stopwatch->queries ||
        vkGetQueryPoolResults(gpu->device, stopwatch->queries, 0, QUERY_COUNT, sizeof stamps,
                              stamps, sizeof *stamps, VK_QUERY_RESULT_64_BIT) != VK_SUCCESS) {
        return false;
    }
    /* A counter of fewer than 64 bits may have wrapped. */
    const uint64_t steps =
        (stamps[STOP] - stamps[START]) & UINT64_MAX >> (64 - gpu->timestamp_bits);
    *ms = (double)steps * (double)gpu->properties.limits.timestampPeriod / PF_MILLISECOND;
    return true;
}
