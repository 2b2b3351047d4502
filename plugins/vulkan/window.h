/* A GLFW window, with its keys and its pointer. Only the main thread may call these. */
#ifndef VULKAN_WINDOW_H
#define VULKAN_WINDOW_H

#include <playfield/scene.h>
#include <playfield/streams.h>

#include "gpu.h"
#include "projection.h"

/* Called for each change, from window_poll of any window. */
struct window_listener {
    void (*keys)(void *user, const struct pf_key *held, uint32_t count);
    void (*pointer)(void *user, const struct pf_pointer *pointers, uint32_t count);
    void (*close)(void *user);
    void *user;
};

struct window_options {
    const char *title;
    VkExtent2D size;
    bool fullscreen;
    const char *monitor; /* to fill, by its connector; NULL for the primary one */
    bool is_kiosk;       /* it cannot be closed, and takes every key from the window manager */
    bool hides_function_keys;
    bool escape_closes;
    bool hides_cursor;
    struct projector projector;
    struct window_listener listener;
};

struct window;

/* NULL if there is no display, or no window can be made; window_error then says why. */
struct window *window_create(const struct window_options *options);
void window_destroy(struct window *window);
const char *window_error(void);

/* Reports that no key is held and no pointer is there, if that is news. */
void window_release_controls(struct window *window);

/* False for good once their display server has ended. */
bool windows_are_connected(void);

/* Another program may have destroyed it. */
bool window_exists(const struct window *window);

/* For a kiosk, now and then: takes the keyboard. False if the window is no longer shown. */
bool window_hold_on(struct window *window);

/* The instance extensions that a surface needs. NULL if no driver has them. */
const char *const *window_extensions(uint32_t *count);
VkResult window_create_surface(struct window *window, VkInstance instance, VkSurfaceKHR *surface);

/* Reads events. Returns whether the window has been resized or uncovered, and needs a picture. */
bool window_poll(struct window *window);

/* In pixels; zero while it is minimised. */
VkExtent2D window_size(const struct window *window);

#endif
