/* The renderer's part of --report. */
#ifndef VULKAN_FIGURES_H
#define VULKAN_FIGURES_H

#include "durations.h"
#include "renderer.h"

/* Starts zeroed. Its times are the wall's, under either clock. */
struct figures {
    uint64_t frames;
    float lowest_scale;
    uint32_t lowest_particles;
    struct durations gaps; /* from one new frame on the screen to the next */
    struct durations device;
    int64_t shown_ns; /* 0 while there is no picture to count a gap from */
    int64_t reported_ns;
};

/* For each new scene: the one after it was drawn, and the other after it was shown. */
void figures_note_drawn(struct figures *figures, const struct pf_host *host,
                        const struct renderer *renderer, const struct frame *frame);
void figures_note_shown(struct figures *figures, const struct pf_host *host, int64_t now_ns);

/* The times are reported once a second, and by this. */
void figures_report_times(const struct figures *figures, const struct pf_host *host);

#endif
