#include "bindings.h"

#include <playfield/kit/host.h>

#include <stdlib.h>

enum {
    PADS_OUTPUT = 0,
    MOST_SOURCES = 64, /* as many as a profile can have instances */
};

#define BINDING(option, keys, what)                                                                \
    {                                                                                              \
        .name = (option), .type = PF_OPTION_TEXT, .flags = PF_OPTION_LIST, .fallback = (keys),     \
        .help = "The keys that " what "."                                                          \
    }

/* In the order of the bits of a control_set. */
static const struct pf_option options[SEAT_COUNT * CONTROL_COUNT] = {
    BINDING("seat0-up", "up", "push seat 0's stick up"),
    BINDING("seat0-down", "down", "push seat 0's stick down"),
    BINDING("seat0-left", "left", "push seat 0's stick left"),
    BINDING("seat0-right", "right", "push seat 0's stick right"),
    BINDING("seat0-a", "space, right-ctrl", "press seat 0's button A"),
    BINDING("seat0-b", "right-shift", "press seat 0's button B"),
    BINDING("seat0-x", "m", "press seat 0's button X"),
    BINDING("seat0-y", "n", "press seat 0's button Y"),
    BINDING("seat0-shoulder", "b", "press seat 0's left shoulder button"),
    BINDING("seat0-start", "enter", "press seat 0's start button"),
    BINDING("seat1-up", "w", "push seat 1's stick up"),
    BINDING("seat1-down", "s", "push seat 1's stick down"),
    BINDING("seat1-left", "a", "push seat 1's stick left"),
    BINDING("seat1-right", "d", "push seat 1's stick right"),
    BINDING("seat1-a", "e, left-ctrl", "press seat 1's button A"),
    BINDING("seat1-b", "q, left-shift", "press seat 1's button B"),
    BINDING("seat1-x", "f", "press seat 1's button X"),
    BINDING("seat1-y", "r", "press seat 1's button Y"),
    BINDING("seat1-shoulder", "c", "press seat 1's left shoulder button"),
    BINDING("seat1-start", "tab", "press seat 1's start button"),
};

struct keyboard {
    const struct pf_host *host;
    control_set bound[KEY_CAPACITY];
    control_set held_by_source[MOST_SOURCES];
    control_set held;
};

/* Adds the keys of one option to the profile's bindings or to the defaults. */
static bool read_binding(const struct pf_host *host, uint32_t bit, control_set *chosen,
                         control_set *defaults) {
    const char *option = options[bit].name;
    const struct pf_value *value = NULL;
    bool valid = true;
    for (uint32_t i = 0; (value = host->option(host, option, i)); i++) {
        const int key = key_number(value->text);
        if (key != NO_KEY) {
            (value->from_profile ? chosen : defaults)[key] |= 1U << bit;
        } else {
            char known[512];
            describe_keys(known, sizeof known);
            pf_reject(host, option, "no key is called \"%s\"; use one of %s", value->text, known);
            valid = false;
        }
    }
    return valid;
}

static void *create(const struct pf_host *host) {
    control_set chosen[KEY_CAPACITY] = {0};
    control_set defaults[KEY_CAPACITY] = {0};
    bool valid = true;
    for (uint32_t bit = 0; bit < PF_COUNT(options); bit++) {
        valid = read_binding(host, bit, chosen, defaults) && valid;
    }
    if (!valid) {
        return NULL;
    }
    struct keyboard *keyboard = calloc(1, sizeof *keyboard);
    if (!keyboard) {
        pf_reject_memory(host);
        return NULL;
    }
    keyboard->host = host;
    /* A key that the profile binds loses its default job. */
    for (int key = 0; key < KEY_CAPACITY; key++) {
        keyboard->bound[key] = chosen[key] ? chosen[key] : defaults[key];
    }
    return keyboard;
}

static void publish(const struct keyboard *keyboard, int64_t time_ns) {
    struct pf_pad pads[SEAT_COUNT];
    for (uint32_t seat = 0; seat < SEAT_COUNT; seat++) {
        pads[seat] = pad_of(keyboard->held, seat);
    }
    keyboard->host->publish(keyboard->host, PADS_OUTPUT, time_ns, pads, SEAT_COUNT, sizeof *pads);
}

static bool start(void *self) {
    publish(self, PF_NOW);
    return true;
}

static void receive(void *self, const struct pf_message *message) {
    struct keyboard *keyboard = self;
    if (message->source >= MOST_SOURCES) {
        return;
    }
    control_set here = 0;
    for (uint32_t i = 0; i < message->count; i++) {
        const struct pf_key *record = pf_record(message, i);
        const int key = key_number(record->key);
        here |= key == NO_KEY ? 0 : keyboard->bound[key];
    }
    keyboard->held_by_source[message->source] = here;
    control_set held = 0;
    for (uint32_t source = 0; source < MOST_SOURCES; source++) {
        held |= keyboard->held_by_source[source];
    }
    if (held != keyboard->held) {
        keyboard->held = held;
        publish(keyboard, message->time_ns);
    }
}

static const struct pf_port inputs[] = {
    {.type = &pf_keys_stream,
     .help = "The keys that are held, usually from the renderer's window."},
};

static const struct pf_port outputs[] = {
    {.type = &pf_pads_stream, .help = "Seats 0 and 1, with the directions as the left stick."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "keyboard",
    .version = PACKAGE_VERSION,
    .help = "Turns keys into two pads: the arrows for seat 0, and WASD for seat 1.",
    .kind = PF_SENSOR,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = free,
    .start = start,
    .receive = receive,
};
