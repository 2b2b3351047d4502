#include "window.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <GLFW/glfw3.h>
#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>

#include "key_names.h"
#include "xlib.h"

/* A GLFW that was built for Wayland lacks these. */
#pragma weak glfwGetX11Display
#pragma weak glfwGetX11Window

enum { MOST_HELD_KEYS = 128 };

struct window {
    struct window_options options;
    GLFWwindow *handle;
    VkExtent2D size;
    bool minimised;
    bool damaged;
    bool was_shown;
    bool has_keyboard;

    bool held[GLFW_KEY_LAST + 1];
    struct pf_pointer pointer;
    bool pointer_in_window;
    bool pointer_reported;
};

/* GLFW is one for the whole process, and every instance of the plugin runs on the main thread. */
static uint32_t glfw_users;
static Display *glfw_connection; /* NULL if its display is not X */
static char glfw_error[256];

static void on_error(int code, const char *text) {
    (void)code;
    snprintf(glfw_error, sizeof glfw_error, "%s", text);
}

const char *window_error(void) {
    return glfw_error;
}

static void on_key(GLFWwindow *handle, int code, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    struct window *window = glfwGetWindowUserPointer(handle);
    const struct window_listener *listener = &window->options.listener;
    struct pf_key keys[MOST_HELD_KEYS];
    const bool is_hidden =
        window->options.hides_function_keys && code >= GLFW_KEY_F1 && code <= GLFW_KEY_F25;
    if (action == GLFW_REPEAT || is_hidden || !name_key(code, &keys[0])) {
        return;
    }
    window->held[code] = action == GLFW_PRESS;
    uint32_t count = 0;
    for (int other = 0; other <= GLFW_KEY_LAST && count < MOST_HELD_KEYS; other++) {
        if (window->held[other]) {
            name_key(other, &keys[count++]);
        }
    }
    listener->keys(listener->user, keys, count);
    if (code == GLFW_KEY_ESCAPE && action == GLFW_PRESS && window->options.escape_closes) {
        listener->close(listener->user);
    }
}

static bool is_over_table(const struct window *window) {
    const struct pf_pointer *pointer = &window->pointer;
    return window->pointer_in_window && pointer->x >= 0 && pointer->x <= 1 && pointer->y >= 0 &&
           pointer->y <= 1;
}

static void report_pointer(struct window *window) {
    const struct window_listener *listener = &window->options.listener;
    const bool present = is_over_table(window) || window->pointer.buttons != 0;
    if (present || window->pointer_reported) {
        listener->pointer(listener->user, &window->pointer, present ? 1 : 0);
    }
    window->pointer_reported = present;
    window->pointer.wheel = 0;
}

/* On a dense display, the cursor is not measured in pixels. */
static void on_cursor(GLFWwindow *handle, double x, double y) {
    struct window *window = glfwGetWindowUserPointer(handle);
    const VkExtent2D size = window->size;
    int width = 0;
    int height = 0;
    glfwGetWindowSize(handle, &width, &height);
    if (width <= 0 || height <= 0 || size.width == 0 || size.height == 0) {
        return;
    }
    const struct projection projection =
        project(&window->options.projector, size.width, size.height);
    struct pf_point place = {window->pointer.x, window->pointer.y};
    const bool has_place =
        projection_to_table(&projection, x * size.width / width, y * size.height / height, &place);
    window->pointer.x = place.x;
    window->pointer.y = place.y;
    window->pointer_in_window = has_place && x >= 0 && x < width && y >= 0 && y < height;
    report_pointer(window);
}

/* On entering, GLFW goes on to give the position. */
static void on_crossing(GLFWwindow *handle, int entered) {
    struct window *window = glfwGetWindowUserPointer(handle);
    if (!entered) {
        window->pointer_in_window = false;
        report_pointer(window);
    }
}

static void on_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    static const uint32_t bits[GLFW_MOUSE_BUTTON_LAST + 1] = {
        [GLFW_MOUSE_BUTTON_LEFT] = PF_POINTER_LEFT,
        [GLFW_MOUSE_BUTTON_RIGHT] = PF_POINTER_RIGHT,
        [GLFW_MOUSE_BUTTON_MIDDLE] = PF_POINTER_MIDDLE,
    };
    struct window *window = glfwGetWindowUserPointer(handle);
    if (button < 0 || button > GLFW_MOUSE_BUTTON_LAST || bits[button] == 0) {
        return;
    }
    if (action == GLFW_RELEASE) {
        window->pointer.buttons &= ~bits[button];
    } else if (is_over_table(window)) {
        window->pointer.buttons |= bits[button];
    }
    report_pointer(window);
}

static void on_wheel(GLFWwindow *handle, double sideways, double away) {
    (void)sideways;
    struct window *window = glfwGetWindowUserPointer(handle);
    window->pointer.wheel = (float)away;
    report_pointer(window);
}

static void on_resize(GLFWwindow *handle, int width, int height) {
    struct window *window = glfwGetWindowUserPointer(handle);
    window->size = (VkExtent2D){(uint32_t)width, (uint32_t)height};
    window->damaged = true;
}

static void on_minimise(GLFWwindow *handle, int minimised) {
    struct window *window = glfwGetWindowUserPointer(handle);
    window->minimised = minimised;
    window->damaged = true;
}

static void on_uncover(GLFWwindow *handle) {
    struct window *window = glfwGetWindowUserPointer(handle);
    window->damaged = true;
}

static void on_close(GLFWwindow *handle) {
    const struct window *window = glfwGetWindowUserPointer(handle);
    if (!window->options.is_kiosk) {
        window->options.listener.close(window->options.listener.user);
    }
}

static GLFWmonitor *find_monitor(const char *name) {
    if (!name) {
        return glfwGetPrimaryMonitor();
    }
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int index = 0; index < count; index++) {
        if (strcmp(glfwGetMonitorName(monitors[index]), name) == 0) {
            return monitors[index];
        }
    }
    return NULL;
}

static GLFWwindow *open_handle(const struct window_options *options) {
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    /* An exhibit must stay up when something else takes the focus. */
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Playfield");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "playfield");
    if (!options->fullscreen) {
        return glfwCreateWindow((int)options->size.width, (int)options->size.height, options->title,
                                NULL, NULL);
    }
    GLFWmonitor *monitor = find_monitor(options->monitor);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (!mode) {
        on_error(0, "it does not offer the monitor");
        return NULL;
    }
    /* Asking for the mode that the monitor has keeps a projector from losing its signal. */
    glfwWindowHint(GLFW_RED_BITS, mode->redBits);
    glfwWindowHint(GLFW_GREEN_BITS, mode->greenBits);
    glfwWindowHint(GLFW_BLUE_BITS, mode->blueBits);
    glfwWindowHint(GLFW_REFRESH_RATE, mode->refreshRate);
    return glfwCreateWindow(mode->width, mode->height, options->title, monitor, NULL);
}

static void set_callbacks(struct window *window) {
    GLFWwindow *handle = window->handle;
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetCursorEnterCallback(handle, on_crossing);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetScrollCallback(handle, on_wheel);
    glfwSetFramebufferSizeCallback(handle, on_resize);
    glfwSetWindowIconifyCallback(handle, on_minimise);
    glfwSetWindowRefreshCallback(handle, on_uncover);
    glfwSetWindowCloseCallback(handle, on_close);
}

bool windows_are_connected(void) {
    return !glfw_connection || xlib_is_connected(glfw_connection);
}

static bool join_glfw(void) {
    glfwSetErrorCallback(on_error);
    xlib_guard();
    if (!windows_are_connected()) {
        on_error(0, "its server has ended");
        return false;
    }
    if (!glfwInit()) {
        return false;
    }
    glfw_users++;
    glfw_connection = glfwGetX11Display ? glfwGetX11Display() : NULL;
    return true;
}

struct window *window_create(const struct window_options *options) {
    struct window *window = calloc(1, sizeof *window);
    if (!window || !join_glfw()) {
        free(window);
        return NULL;
    }
    window->options = *options;
    window->handle = open_handle(options);
    if (!window->handle) {
        window_destroy(window);
        return NULL;
    }
    set_callbacks(window);
    if (options->hides_cursor) {
        glfwSetInputMode(window->handle, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
    }
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window->handle, &width, &height);
    on_resize(window->handle, width, height);
    if (options->is_kiosk) {
        window_hold_on(window);
    }
    return window;
}

void window_destroy(struct window *window) {
    if (!window) {
        return;
    }
    /* Without its server, GLFW and its windows stay as they are until the process ends. */
    if (windows_are_connected()) {
        glfwDestroyWindow(window->handle);
        if (--glfw_users == 0) {
            glfwTerminate();
            glfw_connection = NULL;
        }
    }
    free(window);
}

void window_release_controls(struct window *window) {
    const struct window_listener *listener = &window->options.listener;
    if (memchr(window->held, true, sizeof window->held)) {
        memset(window->held, 0, sizeof window->held);
        listener->keys(listener->user, NULL, 0);
    }
    window->pointer_in_window = false;
    window->pointer.buttons = 0;
    report_pointer(window);
}

static bool ask_server(const struct window *window, XWindowAttributes *attributes) {
    return windows_are_connected() &&
           XGetWindowAttributes(glfw_connection, glfwGetX11Window(window->handle), attributes);
}

bool window_exists(const struct window *window) {
    XWindowAttributes attributes;
    return !glfw_connection || ask_server(window, &attributes);
}

bool window_hold_on(struct window *window) {
    XWindowAttributes attributes;
    if (!glfw_connection) {
        return true;
    }
    if (!ask_server(window, &attributes)) {
        return false;
    }
    /* A window manager may take its time to show a new window. */
    if (attributes.map_state != IsViewable) {
        return !window->was_shown;
    }
    window->was_shown = true;
    if (!window->has_keyboard) {
        window->has_keyboard =
            XGrabKeyboard(glfw_connection, glfwGetX11Window(window->handle), False, GrabModeAsync,
                          GrabModeAsync, CurrentTime) == GrabSuccess;
    }
    return true;
}

const char *const *window_extensions(uint32_t *count) {
    return glfwGetRequiredInstanceExtensions(count);
}

VkResult window_create_surface(struct window *window, VkInstance instance, VkSurfaceKHR *surface) {
    return glfwCreateWindowSurface(instance, window->handle, NULL, surface);
}

bool window_poll(struct window *window) {
    if (windows_are_connected()) {
        glfwPollEvents();
    }
    const bool damaged = window->damaged;
    window->damaged = false;
    return damaged;
}

VkExtent2D window_size(const struct window *window) {
    return window->minimised ? (VkExtent2D){0, 0} : window->size;
}
