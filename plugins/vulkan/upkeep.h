/* Keeps an output's window on its monitor, and its device working, and reports its health. */
#ifndef VULKAN_UPKEEP_H
#define VULKAN_UPKEEP_H

#include <stdatomic.h>

#include "display.h"
#include "gpu.h"

struct retry {
    int64_t due_ns;
    int64_t pause_ns;
};

struct upkeep {
    struct display *display; /* only for a picture that fills a monitor */
    struct monitor monitor;  /* where the window was made */
    struct retry look;       /* at the display, the monitor and the window */
    struct retry rebuild;    /* of the device, while there is none */
    int64_t next_probe_ns;
    int64_t rebuilt_ns;
    uint64_t rebuilds;

    char window_problem[PROBLEM_BYTES];
    char device_problem[PROBLEM_BYTES];
    char reported[PROBLEM_BYTES];
    atomic_bool has_finding; /* of the validation layer, whose status stays */
};

struct output;

/* False after saying why. Call upkeep_stop in either case. */
bool upkeep_start(struct output *output);
void upkeep_stop(struct output *output);

/* Does what is due. It may open or close the window and the screen. */
void upkeep_update(struct output *output, int64_t now_ns);
int64_t upkeep_due_ns(const struct output *output);

/* After a call on the screen has failed: closes it to build it anew, or else ends the run. */
void upkeep_note_failure(struct output *output);
void upkeep_note_picture(struct output *output);

#endif
