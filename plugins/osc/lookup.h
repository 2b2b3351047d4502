/* Looks up a host's name on a thread of its own, since a name server may take minutes to answer. */
#ifndef OSC_LOOKUP_H
#define OSC_LOOKUP_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/socket.h>

enum { HOST_NAME_BYTES = 256 };

struct endpoint {
    struct sockaddr_storage address;
    socklen_t bytes; /* 0: there is none */
};

struct lookup;

/* For a host that needs no lookup. */
struct endpoint endpoint_from_numbers(const char *host, uint16_t port);

/* NULL if it could not be begun. */
struct lookup *lookup_begin(const char *host, uint16_t port);

/* False while it goes on. */
bool lookup_result(const struct lookup *lookup, struct endpoint *endpoint);

/* Never waits: a thread that is still at work frees the lookup itself. Takes NULL. */
void lookup_end(struct lookup *lookup);

#endif
