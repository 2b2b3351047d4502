#include "outlet.h"

#include <playfield/kit/host.h>

#include <errno.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

static const int64_t UPDATE_NS = 250 * PF_MILLISECOND;
static const int64_t LOOKUP_POLL_NS = 20 * PF_MILLISECOND;
static const int64_t LOOKUP_RETRY_NS = 2 * PF_SECOND;
static const int64_t LOOKUP_RENEW_NS = 60 * PF_SECOND;
/* UDP reports only failure, and for a computer that is off only after three seconds. */
static const int64_t NO_COMPLAINT_NS = 4 * PF_SECOND;

static bool is_host_name(const char *name) {
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";
    const size_t bytes = strlen(name);
    const bool is_bad_address = strspn(name, "0123456789.") == bytes;
    return !is_bad_address && bytes < HOST_NAME_BYTES && strspn(name, allowed) == bytes;
}

bool outlet_init(struct outlet *outlet, const struct pf_host *host, const char *name,
                 uint16_t port) {
    *outlet = (struct outlet){.host = host, .name = name, .port = port, .fd = -1};
    outlet->hope_ns = PF_NEVER;
    outlet->endpoint = endpoint_from_numbers(name, port);
    outlet->lookup_ns = outlet->endpoint.bytes > 0 ? PF_NEVER : INT64_MIN;
    return outlet->endpoint.bytes > 0 || is_host_name(name);
}

static void close_socket(struct outlet *outlet) {
    if (outlet->fd >= 0) {
        close(outlet->fd);
    }
    outlet->fd = -1;
}

/* After any error but a refusal the socket is made anew, as this computer's address may be new. */
static void note_error(struct outlet *outlet, int error) {
    outlet->error = error;
    outlet->hope_ns = PF_NEVER;
    if (error != ECONNREFUSED) {
        close_socket(outlet);
    }
}

/* Only a connected socket hears that nothing listens. */
static bool open_socket(struct outlet *outlet) {
    if (outlet->fd >= 0 || outlet->endpoint.bytes == 0) {
        return outlet->fd >= 0;
    }
    const struct sockaddr *address = (const struct sockaddr *)&outlet->endpoint.address;
    const int yes = 1;
    outlet->fd = socket(address->sa_family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (outlet->fd < 0 || setsockopt(outlet->fd, SOL_SOCKET, SO_BROADCAST, &yes, sizeof yes) != 0 ||
        connect(outlet->fd, address, outlet->endpoint.bytes) != 0) {
        note_error(outlet, errno);
    }
    return outlet->fd >= 0;
}

/* While the name server is away, the last address stays in use. */
static void follow_name(struct outlet *outlet, int64_t now_ns) {
    if (!outlet->lookup && now_ns >= outlet->lookup_ns) {
        outlet->lookup = lookup_begin(outlet->name, outlet->port);
    }
    struct endpoint found;
    if (!outlet->lookup || !lookup_result(outlet->lookup, &found)) {
        return;
    }
    lookup_end(outlet->lookup);
    outlet->lookup = NULL;
    outlet->is_unknown = found.bytes == 0;
    outlet->lookup_ns = now_ns + (outlet->is_unknown ? LOOKUP_RETRY_NS : LOOKUP_RENEW_NS);
    if (!outlet->is_unknown &&
        memcmp(&found.address, &outlet->endpoint.address, found.bytes) != 0) {
        outlet->endpoint = found;
        outlet->hope_ns = PF_NEVER;
        close_socket(outlet);
    }
}

static void hear_complaints(struct outlet *outlet, int64_t now_ns) {
    int error = 0;
    socklen_t bytes = sizeof error;
    if (getsockopt(outlet->fd, SOL_SOCKET, SO_ERROR, &error, &bytes) == 0 && error != 0) {
        note_error(outlet, error);
    } else if (outlet->hope_ns <= now_ns - NO_COMPLAINT_NS) {
        outlet->error = 0;
    }
}

/* An empty bundle means nothing, but shows whether anything listens before a cue depends on it. */
static void probe(struct outlet *outlet, int64_t now_ns) {
    static const char empty_bundle[16] = {'#', 'b', 'u', 'n', 'd', 'l', 'e', [15] = 1};
    if (outlet->hope_ns != PF_NEVER || outlet->host->flags & PF_RUN_VIRTUAL_CLOCK) {
        return;
    }
    if (send(outlet->fd, empty_bundle, sizeof empty_bundle, MSG_NOSIGNAL) >= 0) {
        outlet->hope_ns = now_ns;
    } else if (errno != EAGAIN) {
        note_error(outlet, errno);
    }
}

static void tell_status(const struct outlet *outlet) {
    const struct pf_host *host = outlet->host;
    if (outlet->endpoint.bytes == 0) {
        pf_status(host, PF_HEALTH_WAITING,
                  "%s %s; check the network and the name, or set host to its IP address",
                  outlet->is_unknown ? "cannot find the computer" : "still looking for",
                  outlet->name);
    } else if (outlet->error == ECONNREFUSED) {
        pf_status(host, PF_HEALTH_WAITING,
                  "nothing listens at %s, UDP port %u; start the receiver, or set port to its own",
                  outlet->name, outlet->port);
    } else if (outlet->error) {
        pf_status(host, PF_HEALTH_WAITING,
                  "cannot send to %s: %s; switch it on, and check the network", outlet->name,
                  strerror(outlet->error));
    } else {
        pf_status(host, PF_HEALTH_OK, "sends to %s, UDP port %u", outlet->name, outlet->port);
    }
}

static void tell_figures(const struct outlet *outlet) {
    outlet->host->figure(outlet->host, "datagrams", (double)outlet->sent);
    outlet->host->figure(outlet->host, "unsent", (double)outlet->unsent);
}

int64_t outlet_update(struct outlet *outlet, int64_t now_ns) {
    follow_name(outlet, now_ns);
    if (open_socket(outlet)) {
        hear_complaints(outlet, now_ns);
    }
    if (outlet->fd >= 0) {
        probe(outlet, now_ns);
    }
    tell_status(outlet);
    tell_figures(outlet);
    return now_ns + (outlet->lookup ? LOOKUP_POLL_NS : UPDATE_NS);
}

/* A complaint about an earlier datagram fails the next send, so that one gets a second try. */
static bool try_to_send(struct outlet *outlet, const void *data, size_t bytes) {
    for (int attempt = 0; attempt < 2 && open_socket(outlet); attempt++) {
        if (send(outlet->fd, data, bytes, MSG_NOSIGNAL) >= 0) {
            return true;
        }
        if (errno == EAGAIN || errno == ENOBUFS) {
            return false;
        }
        note_error(outlet, errno);
    }
    return false;
}

void outlet_send(struct outlet *outlet, const void *data, size_t bytes) {
    if (!try_to_send(outlet, data, bytes)) {
        outlet->unsent++;
        return;
    }
    outlet->sent++;
    if (outlet->hope_ns == PF_NEVER) {
        outlet->hope_ns = outlet->host->now(outlet->host);
    }
}

void outlet_own_address(const struct outlet *outlet, char text[HOST_NAME_BYTES]) {
    struct sockaddr_storage own;
    socklen_t bytes = sizeof own;
    struct sockaddr *address = (struct sockaddr *)&own;
    if (outlet->fd < 0 || getsockname(outlet->fd, address, &bytes) != 0 ||
        getnameinfo(address, bytes, text, HOST_NAME_BYTES, NULL, 0, NI_NUMERICHOST) != 0) {
        text[0] = '\0';
    }
}

void outlet_finish(struct outlet *outlet) {
    tell_figures(outlet);
    lookup_end(outlet->lookup);
    outlet->lookup = NULL;
    close_socket(outlet);
}
