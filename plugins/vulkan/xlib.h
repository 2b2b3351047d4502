/*
 * Xlib ends the process when a request fails or a connection breaks. The first is often harmless.
 * The second is final: no further call on that connection is safe, not even to close it, and GLFW
 * cannot start again without closing its own. Only the main thread may call these.
 */
#ifndef VULKAN_XLIB_H
#define VULKAN_XLIB_H

#include <stdbool.h>

#include <X11/Xlib.h>

/*
 * From now on, a request about a window that has gone just fails, and a connection that breaks in
 * the middle of a call ends the process with a message and status 1.
 */
void xlib_guard(void);

/* Any request on this one connection may just fail, until the next call. Takes NULL. */
void xlib_forgive(const Display *connection);

/* Asks the socket, and so is safe on a broken connection. */
bool xlib_is_connected(Display *connection);

#endif
