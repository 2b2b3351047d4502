/*
 * No plugin, but a library for LD_PRELOAD. It gives SDL's virtual joysticks the device nodes that
 * real ones have, and has /sys/class and what is searched in /dev come from under $FAKE_ROOT.
 *
 * $FAKE_PADS pads are there when SDL starts, and the nth holds the button n. No pad opens while
 * the file $FAKE_ROOT/refuse exists.
 */
#undef _FORTIFY_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))
#define REAL(function) (__extension__(__typeof__(&(function))) dlsym(RTLD_NEXT, #function))

enum { MOST_PADS = 64, BUTTON_COUNT = 15 };

static SDL_JoystickID ids[MOST_PADS];
static int attached;

static const char *redirect(const char *path, const char *start, char moved[PATH_MAX]) {
    if (strncmp(path, start, strlen(start)) != 0) {
        return path;
    }
    snprintf(moved, PATH_MAX, "%s%s", getenv("FAKE_ROOT"), path);
    return moved;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */
EXPORTED FILE *fopen(const char *path, const char *mode) {
    char moved[PATH_MAX];
    return REAL(fopen)(redirect(path, "/sys/class/", moved), mode);
}

EXPORTED int glob(const char *pattern, int flags, int (*on_error)(const char *, int),
                  glob_t *found) {
    char moved[PATH_MAX];
    return REAL(glob)(redirect(pattern, "/dev/", moved), flags, on_error, found);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

EXPORTED int SDL_JoystickAttachVirtualEx(const SDL_VirtualJoystickDesc *desc) {
    const int index = REAL(SDL_JoystickAttachVirtualEx)(desc);
    ids[attached++ % MOST_PADS] = SDL_JoystickGetDeviceInstanceID(index);
    return index;
}

EXPORTED const char *SDL_JoystickPathForIndex(int device_index) {
    static char node[32];
    for (int number = 0; number < attached && number < MOST_PADS; number++) {
        if (ids[number] == SDL_JoystickGetDeviceInstanceID(device_index)) {
            snprintf(node, sizeof node, "/dev/%s%d", number % 2 ? "hidraw" : "input/event", number);
            return node;
        }
    }
    return NULL;
}

EXPORTED SDL_GameController *SDL_GameControllerOpen(int joystick_index) {
    char moved[PATH_MAX];
    if (access(redirect("/refuse", "/", moved), F_OK) == 0) {
        SDL_SetError("refused");
        return NULL;
    }
    return REAL(SDL_GameControllerOpen)(joystick_index);
}

static void attach_holding(int button) {
    const SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = BUTTON_COUNT,
        .name = "Test pad",
    };
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    SDL_JoystickSetVirtualButton(joystick, button, SDL_PRESSED);
}

EXPORTED int SDL_InitSubSystem(Uint32 flags) {
    const int result = REAL(SDL_InitSubSystem)(flags);
    const char *wanted = flags == SDL_INIT_GAMECONTROLLER ? getenv("FAKE_PADS") : NULL;
    while (wanted && attached < strtol(wanted, NULL, 10)) {
        attach_holding(attached);
    }
    return result;
}
