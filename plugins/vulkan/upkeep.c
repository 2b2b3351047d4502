#include "output.h"

#include <stdio.h>
#include <string.h>

#include "monitors.h"

static const int64_t look_period_ns = 250 * PF_MILLISECOND;
static const int64_t probe_period_ns = 900 * PF_MILLISECOND;
static const int64_t shortest_pause_ns = 50 * PF_MILLISECOND;
static const int64_t longest_pause_ns = PF_SECOND;
/* A device that is lost sooner than this after it was built has not recovered. */
static const int64_t probation_ns = 10 * PF_SECOND;

static void back_off(struct retry *retry, int64_t now_ns) {
    const int64_t pause_ns = retry->pause_ns > 0 ? 2 * retry->pause_ns : shortest_pause_ns;
    retry->pause_ns = pause_ns < longest_pause_ns ? pause_ns : longest_pause_ns;
    retry->due_ns = now_ns + retry->pause_ns;
}

static void give_up(struct output *output, const char *reason) {
    output->broken = true;
    pf_status(output->host, PF_HEALTH_FAILED, "%s", reason);
    pf_quit(output->host);
}

static void report(struct output *output) {
    struct upkeep *upkeep = &output->upkeep;
    const char *problem =
        upkeep->window_problem[0] ? upkeep->window_problem : upkeep->device_problem;
    if (output->broken || upkeep->has_finding || strcmp(problem, upkeep->reported) == 0) {
        return;
    }
    memcpy(upkeep->reported, problem, PROBLEM_BYTES);
    if (problem[0]) {
        pf_status(output->host, PF_HEALTH_WAITING, "%s", problem);
    } else {
        pf_status(output->host, PF_HEALTH_OK, "the picture is on");
    }
}

/* ---- The device ------------------------------------------------------------------------------ */

static void on_validation(void *self, const char *text) {
    struct output *output = self;
    output->upkeep.has_finding = true;
    pf_log(output->host, PF_LOG_ERROR, "validation: %s", text);
    pf_status(output->host, PF_HEALTH_FAILED,
              "Vulkan's validation layer found a fault. Report the lines in the log");
}

static bool open_screen(struct output *output) {
    const struct pf_host *host = output->host;
    struct screen *screen = &output->screen;
    const struct screen_options options = {
        .window = output->window,
        .fonts = output->fonts,
        .size = output->window_options.size,
        .projector = output->window_options.projector,
        .on_validation = pf_option_bool(host, "validation") ? on_validation : NULL,
        .user = output,
    };
    if (!screen_open(screen, &options)) {
        return false;
    }
    pf_log(host, PF_LOG_DEBUG, "drawing %ux%u %s, on %s", screen->size.width, screen->size.height,
           output->window ? "in a window" : "offscreen", screen->gpu.properties.deviceName);
    return true;
}

static bool restock(struct output *output) {
    for (size_t index = 0; index < output->spares.count; index++) {
        const struct spare *spare = &output->spares.items[index];
        struct faults faults = {0};
        struct complaint complaint = {""};
        if (!renderer_store_asset(output->screen.renderer, spare->source, spare->id, spare->data,
                                  spare->bytes, &faults, &complaint)) {
            return false;
        }
        /* It may have come while there was no device to judge it. */
        if (complaint.text[0]) {
            pf_log(output->host, PF_LOG_WARNING, "%s", complaint.text);
        }
    }
    return true;
}

static void lose_screen(struct output *output) {
    struct upkeep *upkeep = &output->upkeep;
    memcpy(upkeep->device_problem, output->screen.gpu.error, PROBLEM_BYTES);
    screen_close(&output->screen);
    back_off(&upkeep->rebuild, output->host->now(output->host));
}

/* While a monitor is away, pictures are of use only to a reader of `video`. */
static bool lacks_screen(const struct output *output) {
    const struct pf_host *host = output->host;
    return !output->broken && !output->screen.renderer &&
           (!output->upkeep.window_problem[0] || host->listening(host, OUTPUT_VIDEO));
}

static void rebuild(struct output *output) {
    const struct pf_host *host = output->host;
    struct upkeep *upkeep = &output->upkeep;
    const bool is_built = open_screen(output) && restock(output);
    upkeep->rebuilt_ns = host->now(host);
    if (!is_built) {
        lose_screen(output);
        return;
    }
    host->figure(host, "rebuilds", (double)++upkeep->rebuilds);
    output->resumes = true;
    output->needs_repaint = true;
}

/* ---- The window ------------------------------------------------------------------------------ */

/*
 * A new window may come with a new connection to the server, and drivers remember the old one. So
 * the device is built anew whenever a window comes or goes.
 */
static void close_window(struct output *output) {
    if (output->window) {
        screen_close(&output->screen);
        window_release_controls(output->window);
        window_destroy(output->window);
        output->window = NULL;
    }
}

static bool open_window(struct output *output, const char *monitor) {
    struct window_options options = output->window_options;
    options.monitor = monitor;
    options.hides_cursor =
        options.is_kiosk ||
        (options.fullscreen && !output->host->listening(output->host, OUTPUT_POINTER));
    output->window = window_create(&options);
    if (!output->window) {
        return false;
    }
    output->upkeep.window_problem[0] = '\0';
    screen_close(&output->screen);
    return true;
}

static bool follow_monitor(struct output *output) {
    struct upkeep *upkeep = &output->upkeep;
    const char *name = output->window_options.monitor;
    const int64_t now_ns = output->host->now(output->host);
    /* Not every connector tells the server when something is plugged in. */
    if (upkeep->window_problem[0] && now_ns >= upkeep->next_probe_ns) {
        display_probe(upkeep->display);
        upkeep->next_probe_ns = now_ns + probe_period_ns;
    }
    struct monitors monitors;
    display_list_monitors(upkeep->display, &monitors);
    const struct monitor *monitor = monitors_choose(&monitors, name);
    /* A bare X server leaves a monitor dark that came after it started. */
    if (monitor && monitor->width == 0 && output->window_options.is_kiosk) {
        display_switch_on(upkeep->display, monitor);
        display_list_monitors(upkeep->display, &monitors);
        monitor = monitors_choose(&monitors, name);
    }
    if (output->window && monitor && monitors_same(monitor, &upkeep->monitor)) {
        return true;
    }
    close_window(output);
    if (!monitor || monitor->width == 0) {
        monitors_explain(&monitors, name, upkeep->window_problem, PROBLEM_BYTES);
        return true;
    }
    upkeep->monitor = *monitor;
    return open_window(output, monitor->name);
}

/* False if there is no display, or it refuses a window. */
static bool look_at_monitor(struct output *output) {
    struct upkeep *upkeep = &output->upkeep;
    const bool is_kiosk = output->window_options.is_kiosk;
    if (output->window &&
        !(is_kiosk ? window_hold_on(output->window) : window_exists(output->window))) {
        close_window(output);
    }
    if (!upkeep->display) {
        upkeep->display = display_open();
    }
    if (!upkeep->display) {
        /* GLFW may have another kind of display than X. */
        return output->window || open_window(output, output->window_options.monitor);
    }
    if (is_kiosk) {
        display_keep_awake(upkeep->display);
    }
    return follow_monitor(output);
}

static void look(struct output *output, int64_t now_ns) {
    struct upkeep *upkeep = &output->upkeep;
    if (!windows_are_connected() || (upkeep->display && !display_is_alive(upkeep->display))) {
        give_up(output, "the display server has ended. Start it, and then Playfield, again");
    } else if (!output->window_options.fullscreen) {
        if (!window_exists(output->window)) {
            give_up(output,
                    "the window has been destroyed by another program. Start Playfield again");
        }
    } else if (!look_at_monitor(output)) {
        snprintf(upkeep->window_problem, PROBLEM_BYTES,
                 "there is no display (%s). If none comes in a minute, restart the computer; an "
                 "installer should check the X server, DISPLAY and XAUTHORITY",
                 window_error());
        back_off(&upkeep->look, now_ns);
        return;
    }
    upkeep->look = (struct retry){.due_ns = now_ns + look_period_ns};
}

/* ---- Both ------------------------------------------------------------------------------------ */

bool upkeep_start(struct output *output) {
    const struct pf_host *host = output->host;
    struct upkeep *upkeep = &output->upkeep;
    upkeep->look.due_ns = PF_NEVER;
    const bool wants_window = !(host->flags & PF_RUN_HEADLESS);
    if (wants_window && (output->window_options.fullscreen || open_window(output, NULL))) {
        look(output, host->now(host));
    } else if (wants_window) {
        pf_log(host, PF_LOG_WARNING,
               "there is no display (%s), so the picture is drawn offscreen. Set DISPLAY for a "
               "window, or see it with --screenshot or --video",
               window_error());
    }
    if (!open_screen(output)) {
        if (!output->screen.gpu.is_lost) {
            pf_status(host, PF_HEALTH_FAILED, "%s", output->screen.gpu.error);
            return false;
        }
        lose_screen(output);
    }
    report(output);
    return true;
}

void upkeep_stop(struct output *output) {
    screen_close(&output->screen);
    window_destroy(output->window);
    display_close(output->upkeep.display);
}

void upkeep_update(struct output *output, int64_t now_ns) {
    struct upkeep *upkeep = &output->upkeep;
    if (!output->broken && now_ns >= upkeep->look.due_ns) {
        look(output, now_ns);
    }
    if (lacks_screen(output) && now_ns >= upkeep->rebuild.due_ns) {
        rebuild(output);
    }
    report(output);
}

int64_t upkeep_due_ns(const struct output *output) {
    const struct upkeep *upkeep = &output->upkeep;
    if (output->broken) {
        return PF_NEVER;
    }
    return earlier(upkeep->look.due_ns, lacks_screen(output) ? upkeep->rebuild.due_ns : PF_NEVER);
}

void upkeep_note_failure(struct output *output) {
    const int64_t now_ns = output->host->now(output->host);
    struct upkeep *upkeep = &output->upkeep;
    if (!output->screen.gpu.is_lost && (!output->window || window_exists(output->window))) {
        give_up(output, output->screen.gpu.error);
        return;
    }
    if (now_ns - upkeep->rebuilt_ns > probation_ns) {
        upkeep->rebuild.pause_ns = 0;
    }
    lose_screen(output);
    /* The cause may lie there, and is then the better thing to report. */
    if (output->window) {
        look(output, now_ns);
    }
    report(output);
}

void upkeep_note_picture(struct output *output) {
    output->upkeep.device_problem[0] = '\0';
    report(output);
}
