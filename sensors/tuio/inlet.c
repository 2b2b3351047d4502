#include "inlet.h"

#include <playfield/plugin.h>

#include <arpa/inet.h>
#include <errno.h>
#include <linux/sock_diag.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* A datagram counts as one packet for each Ethernet frame that it would fill. */
enum { PACKET_BYTES = 1500, PACKETS_A_SECOND = 2000 };
/* Decoding a packet is several times the work of reading it. */
enum { WORK_A_SLICE = 400, DECODING_WORK = 4 };

static const int64_t SLICE_NS = 10 * PF_MILLISECOND;
static const int64_t BURST_NS = PF_SECOND;

bool inlet_init(struct inlet *inlet, const char *address, uint16_t port) {
    inlet->fd = -1;
    const char *numbers = strcasecmp(address, "localhost") == 0 ? "127.0.0.1" : address;
    struct sockaddr_in v4 = {.sin_family = AF_INET, .sin_port = htons(port)};
    if (inet_pton(AF_INET, numbers, &v4.sin_addr) == 1) {
        inlet->address.v4 = v4;
        return true;
    }
    inlet->address.v6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = htons(port)};
    return inet_pton(AF_INET6, numbers, &inlet->address.v6.sin6_addr) == 1;
}

int inlet_open(struct inlet *inlet) {
    inlet->fd = socket(inlet->address.any.sa_family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (inlet->fd >= 0 && bind(inlet->fd, &inlet->address.any, sizeof inlet->address) == 0) {
        return 0;
    }
    const int error = errno;
    inlet_close(inlet);
    return error;
}

void inlet_close(struct inlet *inlet) {
    if (inlet->fd >= 0) {
        close(inlet->fd);
    }
    inlet->fd = -1;
}

static struct sender sender_of(const struct sockaddr_storage *from) {
    struct sender sender = {0};
    if (from->ss_family == AF_INET) {
        struct sockaddr_in v4;
        memcpy(&v4, from, sizeof v4);
        memcpy(sender.address, &v4.sin_addr, sizeof v4.sin_addr);
        sender.port = ntohs(v4.sin_port);
    } else {
        struct sockaddr_in6 v6;
        memcpy(&v6, from, sizeof v6);
        memcpy(sender.address, &v6.sin6_addr, sizeof v6.sin6_addr);
        sender.port = ntohs(v6.sin6_port);
    }
    return sender;
}

/* Senders share the rations by a hash, so that any number of them needs no more memory. */
static bool take_ration(struct inlet *inlet, const struct sender *sender, uint32_t packets,
                        int64_t now_ns) {
    uint32_t hash = sender->port;
    for (size_t index = 0; index < sizeof sender->address; index++) {
        hash = (hash * 31 + sender->address[index]) % RATIONS;
    }
    int64_t *paid_ns = &inlet->paid_ns[hash];
    if (*paid_ns > now_ns + BURST_NS) {
        return false;
    }
    *paid_ns = (*paid_ns > now_ns ? *paid_ns : now_ns) + packets * PF_SECOND / PACKETS_A_SECOND;
    return true;
}

bool inlet_read(struct inlet *inlet, struct sources *sources, int64_t now_ns) {
    if (now_ns >= inlet->slice_end_ns) {
        inlet->slice_end_ns = now_ns + SLICE_NS;
        inlet->work = 0;
    }
    while (inlet->work < WORK_A_SLICE) {
        struct sockaddr_storage from = {0};
        socklen_t from_bytes = sizeof from;
        const ssize_t bytes = recvfrom(inlet->fd, inlet->datagram, sizeof inlet->datagram, 0,
                                       (struct sockaddr *)&from, &from_bytes);
        if (bytes < 0) {
            return true;
        }
        const struct sender sender = sender_of(&from);
        const uint32_t packets = 1 + (uint32_t)bytes / PACKET_BYTES;
        inlet->work += packets;
        if (take_ration(inlet, &sender, packets, now_ns)) {
            inlet->work += packets * DECODING_WORK;
            sources_read(sources, sender, inlet->datagram, (size_t)bytes, now_ns);
        } else {
            inlet->flooded++;
        }
    }
    return false;
}

uint64_t inlet_count_flooded(const struct inlet *inlet) {
    uint32_t facts[SK_MEMINFO_VARS] = {0};
    socklen_t bytes = sizeof facts;
    if (inlet->fd >= 0) {
        getsockopt(inlet->fd, SOL_SOCKET, SO_MEMINFO, facts, &bytes);
    }
    return inlet->flooded + facts[SK_MEMINFO_DROPS];
}
