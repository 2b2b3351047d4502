/*
 * Xlib ends the process when a connection breaks or a request fails. This keeps it from that where
 * going on is safe. Only the main thread may call these.
 */
#ifndef VULKAN_XLIB_H
#define VULKAN_XLIB_H

#include <stdbool.h>

#include <X11/Xlib.h>

/*
 * From now on, a request about a window that has gone just fails. A broken connection that is not
 * tolerated ends the process with a message and status 1.
 */
void xlib_guard(void);

/* Asks the socket, and so is safe on a broken connection. */
bool xlib_is_connected(Display *connection);

/* In between, calls return on a broken connection, with no result. It may be closed in between. */
void xlib_tolerate(Display *connection);
void xlib_end_tolerance(const Display *connection);

#endif
