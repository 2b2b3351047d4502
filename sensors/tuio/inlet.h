/* The UDP socket, and the rations that keep a flood from taking a processor. */
#ifndef TUIO_INLET_H
#define TUIO_INLET_H

#include "sources.h"

#include <netinet/in.h>

enum { RATIONS = 251, LARGEST_DATAGRAM_BYTES = 65536 };

struct inlet {
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address;
    int fd;                   /* -1 while closed */
    uint64_t flooded;         /* packets past their sender's ration */
    int64_t slice_end_ns;     /* of the time that `work` counts for */
    uint32_t work;            /* in packets read */
    int64_t paid_ns[RATIONS]; /* how far ahead each sender has used its ration */
    uint8_t datagram[LARGEST_DATAGRAM_BYTES];
};

/* False if `address` is no IP address. */
bool inlet_init(struct inlet *inlet, const char *address, uint16_t port);

/* Returns 0 or an errno. */
int inlet_open(struct inlet *inlet);
void inlet_close(struct inlet *inlet);

/* Reads what waits. False if it has worked enough: call it again at `slice_end_ns`. */
bool inlet_read(struct inlet *inlet, struct sources *sources, int64_t now_ns);

/* The packets that were dropped unread, here or by the kernel. */
uint64_t inlet_count_flooded(const struct inlet *inlet);

#endif
