/* Tells systemd how the run is doing, by the protocol of sd_notify(3). Without systemd, nothing. */
#ifndef RUNTIME_SERVICE_H
#define RUNTIME_SERVICE_H

#include <sys/un.h>

#include "run/instance.h"

struct service {
    int socket; /* or -1 */
    struct sockaddr_un address;
    uint32_t address_bytes;
    int64_t feed_every_ns; /* 0: there is no watchdog to feed */
    bool is_ready;
    bool is_withholding;
    char status[STATUS_BYTES];
};

void service_init(struct service *service);
void service_finish(struct service *service);

/* Sends what is due. Returns the milliseconds until the next call, or -1 for never. */
int service_tend(struct service *service, struct commons *commons);

void service_send(const struct service *service, const char *text);

#endif
