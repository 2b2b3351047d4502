#include "joysticks.h"

#include "identity.h"

#include <SDL.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { TEXT_BYTES = 512 };

bool joysticks_start(void) {
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

void joysticks_stop(void) {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    if (SDL_WasInit(SDL_INIT_EVERYTHING) == 0) {
        SDL_Quit();
    }
}

const char *joysticks_label(int index) {
    const char *label = SDL_JoystickNameForIndex(index);
    return label ? label : "unnamed";
}

void joysticks_advise_mapping(int index, char *text, size_t size) {
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid, sizeof guid);
    snprintf(text, size,
             "add a line for %s to a file in the format of gamecontrollerdb.txt, and name the "
             "file in `mappings`",
             guid);
}

static void report(const char *node, const char *label, const char *problem, pf_device_found *found,
                   void *context) {
    const struct identity identity = identity_of(node);
    char described[TEXT_BYTES];
    snprintf(described, sizeof described, "%s%s%s", label,
             *identity.serial ? ", serial number " : "", identity.serial);
    const char *name = identity_name(&identity);
    if (!*name && !problem) {
        problem = "it has no USB port or serial number to bind a seat to; it takes the lowest "
                  "empty seat";
    }
    found(context,
          &(struct pf_device){sizeof(struct pf_device), "pad", name, "seats", described, problem});
}

/* SDL passes over these in silence. */
static void list_forbidden(pf_device_found *found, void *context) {
    glob_t links = {0};
    glob("/dev/input/by-path/*-event-joystick", 0, NULL, &links);
    for (size_t i = 0; i < links.gl_pathc; i++) {
        char node[PATH_MAX];
        if (realpath(links.gl_pathv[i], node) && access(node, R_OK) != 0) {
            report(node, node, "it may not be read; add this user to the group input", found,
                   context);
        }
    }
    globfree(&links);
}

static void list_joystick(int index, pf_device_found *found, void *context) {
    char problem[TEXT_BYTES] = "SDL has no mapping of its own for it; ";
    joysticks_advise_mapping(index, problem + strlen(problem), sizeof problem - strlen(problem));
    report(SDL_JoystickPathForIndex(index), joysticks_label(index),
           SDL_IsGameController(index) ? NULL : problem, found, context);
}

void joysticks_list(pf_device_found *found, void *context) {
    /* SDL's own drivers write to a pad as they find it, and a running game may be using it. */
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    if (joysticks_start()) {
        for (int index = 0; index < SDL_NumJoysticks(); index++) {
            list_joystick(index, found, context);
        }
        joysticks_stop();
    } else {
        found(context,
              &(struct pf_device){sizeof(struct pf_device), "pad", "",
                                  .problem = "SDL does not start; reinstall libsdl2-2.0-0"});
    }
    list_forbidden(found, context);
}
