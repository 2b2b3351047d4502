/* What a run does with each request of playfield ctl, on the server's thread. */
#ifndef RUNTIME_ORDERS_H
#define RUNTIME_ORDERS_H

#include <jansson.h>

#include "command/changer.h"

/* Whether it has the form of one. Takes NULL. */
bool orders_is_request(const json_t *request);

/* Returns the reply. A screenshot is left beside the socket. */
json_t *orders_obey(struct changer *changer, const json_t *json, const char *socket_path);

json_t *orders_refusal(enum exit_status status, const char *cause);

#endif
