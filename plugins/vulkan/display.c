#include "display.h"

#include <stdio.h>
#include <stdlib.h>

#include <X11/extensions/Xrandr.h>
#include <X11/extensions/dpms.h>

#include "xlib.h"

struct display {
    Display *connection;
    Window root;
    bool has_randr;
    bool has_dpms;
};

static bool has_randr(Display *connection) {
    int first_event = 0;
    int first_error = 0;
    int major = 0;
    int minor = 0;
    return XRRQueryExtension(connection, &first_event, &first_error) &&
           XRRQueryVersion(connection, &major, &minor) && (major > 1 || minor >= 3);
}

struct display *display_open(void) {
    xlib_guard();
    struct display *display = calloc(1, sizeof *display);
    Display *connection = display ? XOpenDisplay(NULL) : NULL;
    if (!connection) {
        free(display);
        return NULL;
    }
    int first_event = 0;
    int first_error = 0;
    *display = (struct display){
        .connection = connection,
        .root = DefaultRootWindow(connection),
        .has_randr = has_randr(connection),
        .has_dpms = DPMSQueryExtension(connection, &first_event, &first_error),
    };
    return display;
}

void display_close(struct display *display) {
    if (display && display_is_alive(display)) {
        XCloseDisplay(display->connection);
    }
    free(display);
}

bool display_is_alive(const struct display *display) {
    return xlib_is_connected(display->connection);
}

static void read_place(const struct display *display, XRRScreenResources *resources, RRCrtc crtc,
                       struct monitor *monitor) {
    XRRCrtcInfo *info = crtc ? XRRGetCrtcInfo(display->connection, resources, crtc) : NULL;
    if (info) {
        monitor->x = info->x;
        monitor->y = info->y;
        monitor->width = info->width;
        monitor->height = info->height;
        XRRFreeCrtcInfo(info);
    }
}

static void list_outputs(const struct display *display, XRRScreenResources *resources,
                         struct monitors *monitors) {
    const RROutput primary = XRRGetOutputPrimary(display->connection, display->root);
    for (int index = 0; index < resources->noutput && monitors->count < MOST_MONITORS; index++) {
        const RROutput output = resources->outputs[index];
        XRROutputInfo *info = XRRGetOutputInfo(display->connection, resources, output);
        if (!info) {
            return;
        }
        if (info->connection == RR_Connected) {
            struct monitor *monitor = &monitors->items[monitors->count++];
            *monitor = (struct monitor){.output = output, .is_primary = output == primary};
            snprintf(monitor->name, sizeof monitor->name, "%s", info->name);
            read_place(display, resources, info->crtc, monitor);
        }
        XRRFreeOutputInfo(info);
    }
}

void display_list_monitors(struct display *display, struct monitors *monitors) {
    Display *connection = display->connection;
    monitors->count = 0;
    /* A connector may vanish between two requests. */
    xlib_forgive(connection);
    XRRScreenResources *resources =
        display->has_randr ? XRRGetScreenResourcesCurrent(connection, display->root) : NULL;
    if (resources && resources->ncrtc > 0) {
        list_outputs(display, resources, monitors);
    } else {
        /* GLFW has this name for the whole screen of a server that knows no connectors. */
        monitors->items[monitors->count++] = (struct monitor){
            .name = "Display",
            .width = (uint32_t)DisplayWidth(connection, DefaultScreen(connection)),
            .height = (uint32_t)DisplayHeight(connection, DefaultScreen(connection)),
        };
    }
    if (resources) {
        XRRFreeScreenResources(resources);
    }
    xlib_forgive(NULL);
}

void display_probe(struct display *display) {
    XRRScreenResources *resources =
        display->has_randr ? XRRGetScreenResources(display->connection, display->root) : NULL;
    if (resources) {
        XRRFreeScreenResources(resources);
    }
}

static RRCrtc free_crtc(const struct display *display, XRRScreenResources *resources,
                        const XRROutputInfo *output) {
    for (int index = 0; index < output->ncrtc; index++) {
        struct monitor place = {.width = 0};
        read_place(display, resources, output->crtcs[index], &place);
        if (place.width == 0) {
            return output->crtcs[index];
        }
    }
    return None;
}

/* An output lists its preferred modes first. */
static const XRRModeInfo *best_mode(const XRRScreenResources *resources,
                                    const XRROutputInfo *output) {
    for (int index = 0; output->nmode > 0 && index < resources->nmode; index++) {
        if (resources->modes[index].id == output->modes[0]) {
            return &resources->modes[index];
        }
    }
    return NULL;
}

static int greater(int a, int b) {
    return a > b ? a : b;
}

/* Fits the server's screen round the pictures that it has and a new one. Returns that one's x. */
static int make_room(const struct display *display, XRRScreenResources *resources,
                     const XRRModeInfo *mode) {
    static const double mm_per_pixel = 25.4 / 96;
    int right = 0;
    int height = (int)mode->height;
    for (int index = 0; index < resources->ncrtc; index++) {
        struct monitor place = {.width = 0};
        read_place(display, resources, resources->crtcs[index], &place);
        right = greater(right, place.x + (int)place.width);
        height = greater(height, place.y + (int)place.height);
    }
    const int width = right + (int)mode->width;
    XRRSetScreenSize(display->connection, display->root, width, height, (int)(width * mm_per_pixel),
                     (int)(height * mm_per_pixel));
    return right;
}

void display_switch_on(struct display *display, const struct monitor *monitor) {
    Display *connection = display->connection;
    XRRScreenResources *resources = XRRGetScreenResourcesCurrent(connection, display->root);
    if (!resources) {
        return;
    }
    xlib_forgive(connection);
    RROutput output = monitor->output;
    XRROutputInfo *info = XRRGetOutputInfo(connection, resources, output);
    if (info) {
        const XRRModeInfo *mode = best_mode(resources, info);
        const RRCrtc crtc = info->crtc ? None : free_crtc(display, resources, info);
        if (mode && crtc) {
            const int x = make_room(display, resources, mode);
            XRRSetCrtcConfig(connection, resources, crtc, CurrentTime, x, 0, mode->id, RR_Rotate_0,
                             &output, 1);
        }
        XRRFreeOutputInfo(info);
    }
    XRRFreeScreenResources(resources);
    XSync(connection, False);
    xlib_forgive(NULL);
}

/* No setting is changed, so there is nothing to put back after a crash. */
void display_keep_awake(struct display *display) {
    Display *connection = display->connection;
    CARD16 level = DPMSModeOn;
    BOOL saves_power = False;
    XResetScreenSaver(connection);
    if (display->has_dpms && DPMSInfo(connection, &level, &saves_power) && saves_power &&
        level != DPMSModeOn) {
        xlib_forgive(connection);
        DPMSForceLevel(connection, DPMSModeOn);
        XSync(connection, False);
        xlib_forgive(NULL);
    }
    XFlush(connection);
}
