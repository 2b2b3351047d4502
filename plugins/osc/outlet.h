/* Sends datagrams to one receiver without ever waiting, and tells the host how that goes. */
#ifndef OSC_OUTLET_H
#define OSC_OUTLET_H

#include "lookup.h"

#include <playfield/plugin.h>

struct outlet {
    const struct pf_host *host;
    const char *name; /* of the receiver's computer */
    uint16_t port;
    int fd; /* -1 while closed */
    struct endpoint endpoint;
    struct lookup *lookup;
    int64_t lookup_ns; /* when the next is due */
    bool is_unknown;   /* the last lookup failed */
    int error;         /* the last errno, until a datagram has got through */
    int64_t hope_ns;   /* of the first send since that error, or PF_NEVER */
    uint64_t sent;
    uint64_t unsent;
};

/* False if `name` can be neither an address nor a computer's name. */
bool outlet_init(struct outlet *outlet, const struct pf_host *host, const char *name,
                 uint16_t port);
void outlet_finish(struct outlet *outlet);

/* Finds the receiver, and tells the status and the figures. Returns when to call it again. */
int64_t outlet_update(struct outlet *outlet, int64_t now_ns);

void outlet_send(struct outlet *outlet, const void *data, size_t bytes);

/* The address that datagrams leave from, or "" if that is not known yet. */
void outlet_own_address(const struct outlet *outlet, char text[HOST_NAME_BYTES]);

#endif
