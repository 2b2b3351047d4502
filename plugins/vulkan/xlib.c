#include "xlib.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

/* One for each instance that a profile can have, and GLFW's. */
enum { MOST_CONNECTIONS = 65 };

/* Xlib's handlers are the whole process's, and take no pointer of ours. */
static const Display *tolerated[MOST_CONNECTIONS];
static XErrorHandler former_handler;

/* MOST_CONNECTIONS if it is not there. */
static size_t place_of(const Display *connection) {
    size_t place = 0;
    while (place < MOST_CONNECTIONS && tolerated[place] != connection) {
        place++;
    }
    return place;
}

static int on_error(Display *connection, XErrorEvent *error) {
    const bool window_has_gone = error->error_code == BadWindow || error->error_code == BadDrawable;
    if (window_has_gone || place_of(connection) < MOST_CONNECTIONS) {
        return 0;
    }
    return former_handler(connection, error);
}

/* GLFW and drivers use results unchecked, so there is no return to them. */
static int on_break(Display *connection) {
    if (place_of(connection) == MOST_CONNECTIONS) {
        fprintf(stderr,
                "playfield: the display server %s ended in the middle of a request. Start it, and "
                "then Playfield, again\n",
                DisplayString(connection));
        _exit(1);
    }
    return 0;
}

static void stay(Display *connection, void *user) {
    (void)connection;
    (void)user;
}

void xlib_guard(void) {
    if (!former_handler) {
        former_handler = XSetErrorHandler(on_error);
        XSetIOErrorHandler(on_break);
    }
}

bool xlib_is_connected(Display *connection) {
    struct pollfd socket = {.fd = ConnectionNumber(connection), .events = POLLRDHUP};
    return poll(&socket, 1, 0) <= 0;
}

void xlib_tolerate(Display *connection) {
    const size_t place = place_of(NULL);
    if (place < MOST_CONNECTIONS) {
        tolerated[place] = connection;
        XSetIOErrorExitHandler(connection, stay, NULL);
    }
}

void xlib_end_tolerance(const Display *connection) {
    const size_t place = place_of(connection);
    if (place < MOST_CONNECTIONS) {
        tolerated[place] = NULL;
    }
}
