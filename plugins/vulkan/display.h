/*
 * A connection to the X server apart from GLFW's, for its monitors. GLFW lists only those that are
 * switched on, and does not notice when one moves. Only the main thread may call these.
 */
#ifndef VULKAN_DISPLAY_H
#define VULKAN_DISPLAY_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_MONITORS = 32, MONITOR_NAME_BYTES = 64 };

struct monitor {
    char name[MONITOR_NAME_BYTES]; /* of its connector */
    unsigned long output;          /* RandR's */
    bool is_primary;
    int32_t x;
    int32_t y;
    uint32_t width; /* 0 if it is plugged in, but the server sends it no picture */
    uint32_t height;
};

struct monitors {
    struct monitor items[MOST_MONITORS];
    uint32_t count;
};

struct display;

/* NULL if the server that DISPLAY names does not answer, or does not let this user in. */
struct display *display_open(void);
void display_close(struct display *display);

/* Once this is false, only close it. */
bool display_is_alive(const struct display *display);

/* Those that the server knows to be plugged in. */
void display_list_monitors(struct display *display, struct monitors *monitors);

/* Has the server try every connector, which can make the monitors stutter. */
void display_probe(struct display *display);

/* Gives it a picture in its preferred mode, to the right of all others, if the server can. */
void display_switch_on(struct display *display, const struct monitor *monitor);

/* Counts as a user's activity, and ends the screen saver and power saving. */
void display_keep_awake(struct display *display);

#endif
