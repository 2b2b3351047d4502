#include "hub.h"

#include "joysticks.h"

#include <playfield/kit/host.h>

#include <SDL.h>
#include <math.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>

enum { MOST_GUESTS = 2 * SEAT_COUNT, MESSAGE_BYTES = 512 };

static const float LONGEST_RUMBLE_SECONDS = 60;
static const int64_t FIRST_BACK_OFF_NS = 100 * PF_MILLISECOND;
static const int64_t LONGEST_BACK_OFF_NS = PF_SECOND;

_Static_assert((int)PF_BUTTON_RIGHT == (int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
                   (int)PF_AXIS_COUNT == (int)SDL_CONTROLLER_AXIS_MAX,
               "`pads` is in SDL's order");

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static struct {
    struct hub_member *members;
    SDL_GameController *controllers[SEAT_COUNT];
    struct pf_pad pads[SEAT_COUNT];
    uint32_t seats_used; /* ever: a seat that was left stays, as not connected */
    bool unpublished;
    SDL_JoystickID next_new_id; /* SDL's ids only rise, so a lower one has had its warning */
    struct seating seating;
    bool has_names;
    bool has_had_trouble;
    char refusal[MESSAGE_BYTES]; /* why a pad does not open, or empty */
    int64_t retry_ns;
    int64_t back_off_ns;
} hub;

PF_PRINTF(2, 3)
static void say(enum pf_log_level level, const char *format, ...) {
    char text[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    hub.members->log(hub.members->data, level, text);
}

static void publish(void) {
    for (const struct hub_member *member = hub.members; member; member = member->next) {
        member->changed(member->data, hub.pads, hub.seats_used);
    }
    hub.unpublished = false;
}

static int seat_of(SDL_JoystickID id) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        SDL_GameController *controller = hub.controllers[seat];
        if (controller && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller)) == id) {
            return seat;
        }
    }
    return NO_SEAT;
}

static float axis_value(int axis, Sint16 raw) {
    const float least = axis >= PF_AXIS_LEFT_TRIGGER ? 0.0F : -1.0F;
    return fmaxf((float)raw / SDL_JOYSTICK_AXIS_MAX, least);
}

/* Events tell only of changes, so this is needed for what is held already. */
static struct pf_pad read_pad(SDL_GameController *controller, int seat) {
    struct pf_pad pad = {.seat = (uint32_t)seat, .connected = 1};
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        pad.buttons |= (uint32_t)SDL_GameControllerGetButton(controller, button) << button;
    }
    for (int axis = 0; axis < PF_AXIS_COUNT; axis++) {
        pad.axes[axis] = axis_value(axis, SDL_GameControllerGetAxis(controller, axis));
    }
    return pad;
}

static bool is_named_but_missing(int seat) {
    const char *name = hub.seating.names.of[seat];
    return *name && !(hub.controllers[seat] && identity_has_name(&hub.seating.last[seat], name));
}

static uint32_t count_connected(void) {
    uint32_t connected = 0;
    for (uint32_t seat = 0; seat < hub.seats_used; seat++) {
        connected += hub.pads[seat].connected;
    }
    return connected;
}

/* The first trouble that staff can mend, or else an empty text. */
static void describe_trouble(char text[MESSAGE_BYTES]) {
    snprintf(text, MESSAGE_BYTES, "%s", hub.refusal);
    for (int seat = 0; seat < SEAT_COUNT && !*text; seat++) {
        if (is_named_but_missing(seat)) {
            snprintf(text, MESSAGE_BYTES,
                     "the pad of seat %d (%s) is missing%s; plug it in, or set `seats` to a name "
                     "that `playfield devices` lists",
                     seat, hub.seating.names.of[seat],
                     hub.controllers[seat] ? ", and another stands in" : "");
        }
    }
}

/* A machine that has never had a pad is played with its keyboard, and needs no word of them. */
static void tell_status(void) {
    char text[MESSAGE_BYTES];
    describe_trouble(text);
    const enum pf_health health = *text ? PF_HEALTH_WAITING : PF_HEALTH_OK;
    if (health == PF_HEALTH_OK && (hub.seats_used > 0 || hub.has_had_trouble)) {
        snprintf(text, sizeof text, "pads plugged in: %u", count_connected());
    }
    hub.has_had_trouble |= health == PF_HEALTH_WAITING;
    for (const struct hub_member *member = hub.members; member && *text; member = member->next) {
        member->status(member->data, health, text);
    }
}

static void vacate(int seat) {
    SDL_GameControllerClose(hub.controllers[seat]);
    hub.controllers[seat] = NULL;
    hub.pads[seat] = (struct pf_pad){.seat = (uint32_t)seat};
}

static bool is_new(int index) {
    return SDL_JoystickGetDeviceInstanceID(index) >= hub.next_new_id;
}

static void take_seat(const struct guest *guest) {
    const char *label = joysticks_label(guest->index);
    const int seat = guest->next_seat;
    if (seat == NO_SEAT) {
        if (is_new(guest->index)) {
            say(PF_LOG_WARNING, "\"%s\" is not used until one of the %d seats is free", label,
                SEAT_COUNT);
        }
        return;
    }
    hub.controllers[seat] = SDL_GameControllerOpen(guest->index);
    if (!hub.controllers[seat]) {
        snprintf(hub.refusal, sizeof hub.refusal,
                 "\"%s\" does not open (%s); replug it, and check the permissions of /dev/input",
                 label, SDL_GetError());
        return;
    }
    for (; hub.seats_used <= (uint32_t)seat; hub.seats_used++) {
        hub.pads[hub.seats_used].seat = hub.seats_used;
    }
    hub.pads[seat] = read_pad(hub.controllers[seat], seat);
    const char *name = identity_name(&guest->identity);
    say(PF_LOG_INFO, "\"%s\"%s%s takes seat %d", label, *name ? " at " : "", name, seat);
    publish();
}

static size_t gather_guests(struct guest guests[MOST_GUESTS]) {
    size_t count = 0;
    for (int index = 0; index < SDL_NumJoysticks() && count < MOST_GUESTS; index++) {
        if (SDL_IsGameController(index)) {
            struct guest *guest = &guests[count++];
            guest->index = index;
            guest->seat = seat_of(SDL_JoystickGetDeviceInstanceID(index));
            /* The kernel may have dropped a seated pad that SDL still lists. */
            guest->identity = guest->seat == NO_SEAT ? identity_of(SDL_JoystickPathForIndex(index))
                                                     : hub.seating.last[guest->seat];
        } else if (is_new(index)) {
            char advice[MESSAGE_BYTES];
            joysticks_advise_mapping(index, advice, sizeof advice);
            say(PF_LOG_WARNING, "the joystick \"%s\" has no mapping and is not used; %s",
                joysticks_label(index), advice);
        }
    }
    return count;
}

static void seat_guests(void) {
    struct guest guests[MOST_GUESTS];
    const size_t count = gather_guests(guests);
    seating_arrange(&hub.seating, guests, count);
    for (const struct guest *guest = guests; guest < guests + count; guest++) {
        if (guest->seat != NO_SEAT && guest->seat != guest->next_seat) {
            vacate(guest->seat);
            publish();
        }
    }
    hub.refusal[0] = '\0';
    for (const struct guest *guest = guests; guest < guests + count; guest++) {
        if (guest->seat == NO_SEAT || guest->seat != guest->next_seat) {
            take_seat(guest);
        }
    }
}

/* From the device list, not from events: their indices are stale once another device has gone. */
static void match_seats_to_devices(void) {
    SDL_LockJoysticks();
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (hub.controllers[seat] && !SDL_GameControllerGetAttached(hub.controllers[seat])) {
            say(PF_LOG_INFO, "the pad in seat %d was unplugged", seat);
            vacate(seat);
            publish();
        }
    }
    seat_guests();
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        hub.next_new_id = SDL_max(hub.next_new_id, SDL_JoystickGetDeviceInstanceID(index) + 1);
    }
    SDL_UnlockJoysticks();
    tell_status();
}

/* No event tells that a pad which did not open now would. */
static bool is_retry_due(int64_t now_ns) {
    if (!*hub.refusal) {
        hub.back_off_ns = 0;
        return false;
    }
    if (now_ns < hub.retry_ns) {
        return false;
    }
    hub.back_off_ns = SDL_clamp(2 * hub.back_off_ns, FIRST_BACK_OFF_NS, LONGEST_BACK_OFF_NS);
    hub.retry_ns = now_ns + hub.back_off_ns;
    return true;
}

/* Each change of a button is a message, since it may be undone within the same poll. */
static void on_button(const SDL_ControllerButtonEvent *event) {
    const int seat = seat_of(event->which);
    if (seat == NO_SEAT || event->button >= 32) {
        return;
    }
    const uint32_t before = hub.pads[seat].buttons;
    const uint32_t bit = 1U << event->button;
    hub.pads[seat].buttons = event->state == SDL_PRESSED ? before | bit : before & ~bit;
    if (hub.pads[seat].buttons != before) {
        publish();
    }
}

static void on_axis(const SDL_ControllerAxisEvent *event) {
    const int seat = seat_of(event->which);
    if (seat == NO_SEAT || event->axis >= PF_AXIS_COUNT) {
        return;
    }
    const float value = axis_value(event->axis, event->value);
    hub.unpublished = hub.unpublished || hub.pads[seat].axes[event->axis] != value;
    hub.pads[seat].axes[event->axis] = value;
}

uint32_t hub_poll(int64_t now_ns) {
    pthread_mutex_lock(&lock);
    SDL_GameControllerUpdate();
    bool devices_changed = false;
    SDL_Event event;
    /* Only the joysticks' and controllers' events: another plugin may use the rest of SDL. */
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_JOYAXISMOTION, SDL_FINGERDOWN - 1) > 0) {
        if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            on_button(&event.cbutton);
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            on_axis(&event.caxis);
        } else if (event.type == SDL_JOYDEVICEADDED || event.type == SDL_JOYDEVICEREMOVED) {
            devices_changed = true;
        }
    }
    if (hub.unpublished) {
        publish();
    }
    if (devices_changed || is_retry_due(now_ns)) {
        match_seats_to_devices();
    }
    const uint32_t connected = count_connected();
    pthread_mutex_unlock(&lock);
    return connected;
}

static Uint16 motor_strength(float share) {
    return (Uint16)lroundf(fminf(fmaxf(share, 0), 1) * UINT16_MAX);
}

void hub_rumble(const struct pf_haptic *haptic) {
    const float seconds = fminf(fmaxf(haptic->seconds, 0), LONGEST_RUMBLE_SECONDS);
    const Uint32 milliseconds = (Uint32)ceilf(seconds * 1000);
    /* To SDL, a time of zero means for ever. */
    const Uint16 heavy = milliseconds > 0 ? motor_strength(haptic->motors[0]) : 0;
    const Uint16 light = milliseconds > 0 ? motor_strength(haptic->motors[1]) : 0;
    pthread_mutex_lock(&lock);
    if (haptic->target < SEAT_COUNT && hub.controllers[haptic->target]) {
        SDL_GameControllerRumble(hub.controllers[haptic->target], heavy, light, milliseconds);
    }
    pthread_mutex_unlock(&lock);
}

static void add_mappings(const struct mappings *mappings) {
    const char *line = mappings->text;
    for (size_t i = 0; i < mappings->count; i++) {
        if (!mappings_add_to_sdl(line)) {
            say(PF_LOG_WARNING, "SDL refuses the mapping %.32s: %s", line, SDL_GetError());
        }
        line += strlen(line) + 1;
    }
}

static void bind_seats(const struct seat_names *names) {
    if (hub.has_names && memcmp(names, &hub.seating.names, sizeof *names) != 0) {
        say(PF_LOG_WARNING, "its `seats` replace those of another instance, since all share the "
                            "pads; set `seats` in only one");
    }
    hub.seating.names = *names;
    hub.has_names = true;
}

const char *hub_join(struct hub_member *member, const struct mappings *mappings,
                     const struct seat_names *names) {
    pthread_mutex_lock(&lock);
    const bool running = hub.members || joysticks_start();
    if (running) {
        member->next = hub.members;
        hub.members = member;
        add_mappings(mappings);
        if (names) {
            bind_seats(names);
        }
        member->changed(member->data, hub.pads, hub.seats_used);
        match_seats_to_devices();
    }
    pthread_mutex_unlock(&lock);
    return running ? NULL : SDL_GetError();
}

static void stop_sdl(void) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (hub.controllers[seat]) {
            vacate(seat);
        }
    }
    memset(&hub, 0, sizeof hub);
    joysticks_stop();
}

void hub_leave(struct hub_member *member) {
    pthread_mutex_lock(&lock);
    struct hub_member **link = &hub.members;
    while (*link != member) {
        link = &(*link)->next;
    }
    *link = member->next;
    if (!hub.members) {
        stop_sdl();
    }
    /* SDL frees a thread's error buffer by itself only if it made the thread. */
    SDL_TLSCleanup();
    pthread_mutex_unlock(&lock);
}
