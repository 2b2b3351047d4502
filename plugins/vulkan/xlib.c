#include "xlib.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

/* Xlib's handlers are the whole process's, and take no pointer of ours. */
static const Display *forgiven;
static XErrorHandler former_handler;

static int on_error(Display *connection, XErrorEvent *error) {
    const bool window_has_gone = error->error_code == BadWindow || error->error_code == BadDrawable;
    return window_has_gone || connection == forgiven ? 0 : former_handler(connection, error);
}

/* Other threads run on, so exit handlers must not. */
static int on_break(Display *connection) {
    fprintf(stderr,
            "playfield: the display server %s has ended. Start it, and then Playfield, again\n",
            DisplayString(connection));
    _exit(1);
}

void xlib_guard(void) {
    if (!former_handler) {
        former_handler = XSetErrorHandler(on_error);
        XSetIOErrorHandler(on_break);
    }
}

void xlib_forgive(const Display *connection) {
    forgiven = connection;
}

bool xlib_is_connected(Display *connection) {
    struct pollfd socket = {.fd = ConnectionNumber(connection), .events = POLLRDHUP};
    return poll(&socket, 1, 0) <= 0;
}
