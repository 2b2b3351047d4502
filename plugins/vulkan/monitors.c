#include "monitors.h"

#include <stdio.h>
#include <string.h>

static int rank_of(const struct monitor *monitor) {
    return 2 * (monitor->width > 0) + monitor->is_primary;
}

const struct monitor *monitors_choose(const struct monitors *monitors, const char *name) {
    const struct monitor *best = NULL;
    for (uint32_t index = 0; index < monitors->count; index++) {
        const struct monitor *monitor = &monitors->items[index];
        if (name ? strcmp(monitor->name, name) == 0 : !best || rank_of(monitor) > rank_of(best)) {
            best = monitor;
        }
    }
    return best;
}

bool monitors_same(const struct monitor *a, const struct monitor *b) {
    return a->output == b->output && a->x == b->x && a->y == b->y && a->width == b->width &&
           a->height == b->height;
}

static void explain_dark(const struct monitor *monitor, char *text, size_t bytes) {
    snprintf(text, bytes,
             "the monitor on %s is plugged in, but the computer sends it no picture. Turn it on in "
             "the display settings, or with: xrandr --output %s --auto",
             monitor->name, monitor->name);
}

static void join_names(const struct monitors *monitors, char *text, size_t bytes) {
    snprintf(text, bytes, "none");
    size_t used = 0;
    for (uint32_t index = 0; index < monitors->count && used < bytes; index++) {
        used += (size_t)snprintf(text + used, bytes - used, "%s%s", index > 0 ? ", " : "",
                                 monitors->items[index].name);
    }
}

void monitors_explain(const struct monitors *monitors, const char *name, char *text, size_t bytes) {
    const struct monitor *monitor = monitors_choose(monitors, name);
    if (monitor) {
        explain_dark(monitor, text, bytes);
    } else if (name) {
        char names[200];
        join_names(monitors, names, sizeof names);
        snprintf(text, bytes,
                 "there is no monitor on %s. Switch the projector or monitor on, and check its "
                 "cable (connectors in use: %s)",
                 name, names);
    } else {
        snprintf(text, bytes,
                 "there is no monitor. Switch the projector or monitor on, and check its cable");
    }
}

void monitors_list_devices(pf_device_found *found, void *context) {
    struct display *display = display_open();
    if (!display) {
        return;
    }
    struct monitors monitors;
    display_list_monitors(display, &monitors);
    display_close(display);
    for (uint32_t index = 0; index < monitors.count; index++) {
        const struct monitor *monitor = &monitors.items[index];
        char label[64];
        char problem[300];
        snprintf(label, sizeof label, "%ux%u%s", monitor->width, monitor->height,
                 monitor->is_primary ? ", primary" : "");
        explain_dark(monitor, problem, sizeof problem);
        const struct pf_device device = {
            .size = sizeof device,
            .kind = "monitor",
            .name = monitor->name,
            .option = "monitor",
            .label = monitor->width > 0 ? label : NULL,
            .problem = monitor->width > 0 ? NULL : problem,
        };
        found(context, &device);
    }
}
