/*
 * The thread that answers playfield ctl. A client sends one line of JSON, gets one, and is hung up
 * on; docs/control.md has the protocol. Nothing that a client does holds up a tick.
 */
#ifndef RUNTIME_SERVER_H
#define RUNTIME_SERVER_H

#include "command/changer.h"

struct server;

/* NULL, after a warning, if there can be no socket. The run goes on without one. */
struct server *server_open(struct changer *changer);

/* Once the run is to stop. Takes NULL. */
void server_close(struct server *server);

#endif
