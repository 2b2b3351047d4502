#include "lookup.h"

#include <netdb.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct lookup {
    atomic_int owners;
    atomic_bool is_done;
    char host[HOST_NAME_BYTES];
    uint16_t port;
    struct endpoint endpoint;
};

/* Prefers IPv4, on which alone most desks and TUIO programs listen. */
static struct endpoint resolve(const char *host, uint16_t port, int flags) {
    char service[8];
    snprintf(service, sizeof service, "%u", port);
    const struct addrinfo hints = {.ai_socktype = SOCK_DGRAM, .ai_flags = flags | AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    struct endpoint endpoint = {0};
    if (getaddrinfo(host, service, &hints, &found) != 0) {
        return endpoint;
    }
    for (const struct addrinfo *each = found; each; each = each->ai_next) {
        if (endpoint.bytes == 0 || each->ai_family == AF_INET) {
            memcpy(&endpoint.address, each->ai_addr, each->ai_addrlen);
            endpoint.bytes = each->ai_addrlen;
        }
        if (each->ai_family == AF_INET) {
            break;
        }
    }
    freeaddrinfo(found);
    return endpoint;
}

struct endpoint endpoint_from_numbers(const char *host, uint16_t port) {
    return resolve(strcasecmp(host, "localhost") == 0 ? "127.0.0.1" : host, port, AI_NUMERICHOST);
}

static void *look_up(void *data) {
    struct lookup *lookup = data;
    lookup->endpoint = resolve(lookup->host, lookup->port, 0);
    atomic_store(&lookup->is_done, true);
    lookup_end(lookup);
    return NULL;
}

struct lookup *lookup_begin(const char *host, uint16_t port) {
    struct lookup *lookup = calloc(1, sizeof *lookup);
    if (!lookup) {
        return NULL;
    }
    atomic_init(&lookup->owners, 2);
    snprintf(lookup->host, sizeof lookup->host, "%s", host);
    lookup->port = port;
    pthread_t thread;
    if (pthread_create(&thread, NULL, look_up, lookup) != 0) {
        free(lookup);
        return NULL;
    }
    pthread_detach(thread);
    return lookup;
}

bool lookup_result(const struct lookup *lookup, struct endpoint *endpoint) {
    const bool is_done = atomic_load(&lookup->is_done);
    if (is_done) {
        *endpoint = lookup->endpoint;
    }
    return is_done;
}

void lookup_end(struct lookup *lookup) {
    if (lookup && atomic_fetch_sub(&lookup->owners, 1) == 1) {
        free(lookup);
    }
}
