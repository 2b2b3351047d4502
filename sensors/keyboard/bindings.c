#include "bindings.h"

#include <playfield/kit/host.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char plain_keys[] = "abcdefghijklmnopqrstuvwxyz0123456789";

static const char *const function_keys[] = {"f1", "f2", "f3", "f4",  "f5",  "f6",
                                            "f7", "f8", "f9", "f10", "f11", "f12"};

static const char *const named_keys[] = {
    "up",        "down",      "left",   "right",      "space",       "enter",     "tab",
    "backspace", "delete",    "escape", "left-shift", "right-shift", "left-ctrl", "right-ctrl",
    "left-alt",  "right-alt", "comma",  "period",     "slash",       "minus",     "equal",
    "page-up",   "page-down", "home",   "end",
};

enum {
    FIRST_FUNCTION_KEY = sizeof plain_keys - 1,
    FIRST_NAMED_KEY = FIRST_FUNCTION_KEY + PF_COUNT(function_keys),
};
_Static_assert(FIRST_NAMED_KEY + PF_COUNT(named_keys) <= KEY_CAPACITY, "every key has a number");

static int index_in(const char *const *names, size_t count, const char *name, int first) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(names[i], name) == 0) {
            return first + (int)i;
        }
    }
    return NO_KEY;
}

int key_number(const char *name) {
    char lower[sizeof(struct pf_key)] = "";
    const size_t length = strnlen(name, sizeof lower);
    if (length == sizeof lower) {
        return NO_KEY;
    }
    /* Not tolower, which depends on the locale. */
    for (size_t i = 0; i < length; i++) {
        lower[i] = (char)(name[i] >= 'A' && name[i] <= 'Z' ? name[i] - 'A' + 'a' : name[i]);
    }
    if (length == 1) {
        const char *found = strchr(plain_keys, lower[0]);
        return found ? (int)(found - plain_keys) : NO_KEY;
    }
    const int number = index_in(function_keys, PF_COUNT(function_keys), lower, FIRST_FUNCTION_KEY);
    return number != NO_KEY ? number
                            : index_in(named_keys, PF_COUNT(named_keys), lower, FIRST_NAMED_KEY);
}

void describe_keys(char *text, size_t capacity) {
    snprintf(text, capacity, "a..z, 0..9, f1..f12");
    for (size_t i = 0; i < PF_COUNT(named_keys); i++) {
        const size_t used = strlen(text);
        snprintf(text + used, capacity - used, ", %s", named_keys[i]);
    }
}

static uint32_t is_held(control_set held, uint32_t seat, enum control control) {
    return held >> (CONTROL_COUNT * seat + control) & 1U;
}

struct pf_pad pad_of(control_set held, uint32_t seat) {
    const float x =
        (float)is_held(held, seat, CONTROL_RIGHT) - (float)is_held(held, seat, CONTROL_LEFT);
    const float y =
        (float)is_held(held, seat, CONTROL_DOWN) - (float)is_held(held, seat, CONTROL_UP);
    const float scale = x != 0 && y != 0 ? (float)M_SQRT1_2 : 1.0F;
    return (struct pf_pad){
        .seat = seat,
        .connected = 1,
        .buttons = is_held(held, seat, CONTROL_A) << PF_BUTTON_A |
                   is_held(held, seat, CONTROL_B) << PF_BUTTON_B |
                   is_held(held, seat, CONTROL_X) << PF_BUTTON_X |
                   is_held(held, seat, CONTROL_Y) << PF_BUTTON_Y |
                   is_held(held, seat, CONTROL_SHOULDER) << PF_BUTTON_LEFT_SHOULDER |
                   is_held(held, seat, CONTROL_START) << PF_BUTTON_START,
        .axes = {[PF_AXIS_LEFT_X] = x * scale, [PF_AXIS_LEFT_Y] = y * scale},
    };
}
