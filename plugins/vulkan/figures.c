#include "figures.h"

#include <playfield/kit/host.h>

#include "births.h"

void figures_note_drawn(struct figures *figures, const struct pf_host *host,
                        const struct renderer *renderer, const struct frame *frame) {
    const uint32_t particles = births_allowed(frame->scene, frame->quality.particle_share);
    if (figures->frames == 0 || frame->quality.scale < figures->lowest_scale) {
        figures->lowest_scale = frame->quality.scale;
        host->figure(host, "lowest_scale", figures->lowest_scale);
    }
    if (figures->frames == 0 || particles < figures->lowest_particles) {
        figures->lowest_particles = particles;
        host->figure(host, "lowest_particles", particles);
    }
    host->figure(host, "frames", (double)++figures->frames);
    double device_ms = 0;
    if (renderer_device_time(renderer, &device_ms)) {
        durations_add(&figures->device, device_ms);
    }
}

void figures_note_shown(struct figures *figures, const struct pf_host *host, int64_t now_ns) {
    if (figures->shown_ns != 0) {
        durations_add(&figures->gaps, (double)(now_ns - figures->shown_ns) / PF_MILLISECOND);
    } else {
        pf_log(host, PF_LOG_DEBUG, "the first frame is shown");
    }
    figures->shown_ns = now_ns;
    if (now_ns - figures->reported_ns >= PF_SECOND) {
        figures->reported_ns = now_ns;
        figures_report_times(figures, host);
    }
}

void figures_report_times(const struct figures *figures, const struct pf_host *host) {
    if (figures->gaps.count > 0) {
        const struct summary gaps = durations_summarize(&figures->gaps);
        host->figure(host, "gap_mean_ms", gaps.mean_ms);
        host->figure(host, "gap_p99_ms", gaps.p99_ms);
    }
    if (figures->device.count > 0) {
        host->figure(host, "device_median_ms", durations_summarize(&figures->device).median_ms);
    }
}
