#include "control/server.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/log.h"
#include "control/orders.h"
#include "control/place.h"
#include "run/report.h"

enum { MOST_CLIENTS = 16, REQUEST_MAX_BYTES = 16 << 10, LOOK_EVERY_MS = 250 };
static const int64_t CLIENT_PATIENCE_NS = 2 * PF_SECOND;
/* There may be 200 requests at once, and after that 200 a second. */
static const int64_t REQUEST_COST_NS = 5 * PF_MILLISECOND;
static const int64_t REQUEST_CREDIT_NS = PF_SECOND;
/* So that a flood of connections takes only a part of one processor. */
static const useconds_t PAUSE_AFTER_DROP_US = 200;

struct client {
    int fd; /* or -1 */
    int64_t came_wall_ns;
    size_t used;
    char request[REQUEST_MAX_BYTES];
};

struct server {
    struct arena arena;
    struct changer *changer;
    struct commons *commons;
    const char *path;
    int listener;
    pthread_t thread;
    int64_t debt_wall_ns;
    struct client clients[MOST_CLIENTS];
};

static void hang_up(struct client *client) {
    close(client->fd);
    client->fd = -1;
}

static void send_reply(struct client *client, json_t *reply) {
    char *text = must_have(json_dumps(reply, REPORT_STYLE));
    json_decref(reply);
    const size_t bytes = strlen(text) + 1;
    text[bytes - 1] = '\n';
    const int64_t deadline_ns = wall_ns() + CLIENT_PATIENCE_NS;
    for (size_t at = 0; at < bytes && wall_ns() < deadline_ns;) {
        const ssize_t sent = send(client->fd, text + at, bytes - at, MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN) {
            break;
        }
        at += sent > 0 ? (size_t)sent : 0;
        poll(&(struct pollfd){.fd = client->fd, .events = POLLOUT}, 1,
             sent < 0 ? LOOK_EVERY_MS : 0);
    }
    free(text);
    hang_up(client);
}

static void drop(struct server *server, struct client *client, const char *cause) {
    atomic_fetch_add(&server->commons->dropped_requests, 1);
    send_reply(client, orders_refusal(EXIT_WRONG_INPUT, cause));
    usleep(PAUSE_AFTER_DROP_US);
}

static bool has_credit(struct server *server) {
    const int64_t now_ns = wall_ns();
    server->debt_wall_ns = server->debt_wall_ns > now_ns ? server->debt_wall_ns : now_ns;
    if (server->debt_wall_ns - now_ns > REQUEST_CREDIT_NS) {
        return false;
    }
    server->debt_wall_ns += REQUEST_COST_NS;
    return true;
}

/* The copy is never closed. So the client sees when the program has ended, with all files written.
 */
static void hold_line_if_stopping(const struct client *client, const json_t *request) {
    if (text_same(json_string_value(json_object_get(request, "order")), "stop") &&
        json_array_size(json_object_get(request, "words")) == 0) {
        fcntl(client->fd, F_DUPFD_CLOEXEC, 0);
    }
}

static void answer(struct server *server, struct client *client) {
    json_t *request = json_loadb(client->request, client->used, 0, NULL);
    if (!orders_is_request(request)) {
        drop(server, client, "that is not a request; send one line, as {\"order\":\"status\"}");
    } else if (!has_credit(server)) {
        drop(server, client, "there are too many requests; send at most 200 a second");
    } else {
        atomic_fetch_add(&server->commons->requests, 1);
        hold_line_if_stopping(client, request);
        send_reply(client, orders_obey(server->changer, request, server->path));
    }
    json_decref(request);
}

/* One that leaves without a word has only looked whether the run is there. */
static void hear(struct server *server, struct client *client) {
    char *end = client->request + client->used;
    const ssize_t count = read(client->fd, end, sizeof client->request - client->used);
    client->used += count > 0 ? (size_t)count : 0;
    const bool has_left = count == 0 || (count < 0 && errno != EAGAIN);
    if (has_left && client->used == 0) {
        hang_up(client);
    } else if (has_left || (count > 0 && memchr(end, '\n', (size_t)count))) {
        answer(server, client);
    } else if (client->used == sizeof client->request) {
        drop(server, client, "the limit of a request is 16 KiB");
    } else if (wall_ns() - client->came_wall_ns > CLIENT_PATIENCE_NS) {
        drop(server, client, "no whole line came within 2 s");
    }
}

/* The socket's mode says the same, but a mode can be changed. */
static bool is_owner(int fd) {
    struct ucred peer;
    socklen_t bytes = sizeof peer;
    return getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &bytes) == 0 &&
           (peer.uid == geteuid() || peer.uid == 0);
}

/* With no place free, the oldest goes, so that silent clients cannot keep the staff out. */
static struct client *make_room(struct server *server) {
    struct client *oldest = server->clients;
    for (struct client *client = oldest; client < server->clients + MOST_CLIENTS; client++) {
        if (client->fd < 0) {
            return client;
        }
        oldest = client->came_wall_ns < oldest->came_wall_ns ? client : oldest;
    }
    drop(server, oldest, "too many clients wait");
    return oldest;
}

static void admit(struct server *server) {
    const int fd = accept4(server->listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (fd < 0) {
        /* As when descriptors have run out: the listener stays readable. */
        usleep(LOOK_EVERY_MS * 1000 * (errno != EAGAIN));
        return;
    }
    struct client *client = make_room(server);
    client->fd = fd;
    client->came_wall_ns = wall_ns();
    client->used = 0;
    if (!is_owner(fd)) {
        drop(server, client, "only the user who runs Playfield may give it orders");
    }
}

static void serve(void *argument) {
    struct server *server = argument;
    while (!stop_is_requested()) {
        struct pollfd fds[2 + MOST_CLIENTS] = {{server->listener, POLLIN}, {stop_fd(), POLLIN}};
        bool has_clients = false;
        for (size_t i = 0; i < MOST_CLIENTS; i++) {
            fds[2 + i] = (struct pollfd){server->clients[i].fd, POLLIN};
            has_clients |= server->clients[i].fd >= 0;
        }
        poll(fds, COUNT(fds), has_clients ? LOOK_EVERY_MS : -1);
        for (size_t i = 0; i < MOST_CLIENTS; i++) {
            if (server->clients[i].fd >= 0) {
                hear(server, &server->clients[i]);
            }
        }
        if (fds[0].revents) {
            admit(server);
        }
    }
}

struct server *server_open(struct changer *changer) {
    struct server *server = must_have(calloc(1, sizeof *server));
    server->changer = changer;
    server->commons = &changer->plan->commons;
    server->listener = place_listen(&server->arena, server->commons->profile_name, &server->path);
    if (server->listener < 0) {
        log_line(RUNTIME, PF_LOG_WARNING,
                 "playfield ctl cannot reach this run, since %s cannot be made: %s. Set "
                 "XDG_RUNTIME_DIR to a folder of this user's",
                 server->path, strerror(errno));
        arena_finish(&server->arena);
        free(server);
        return NULL;
    }
    for (size_t i = 0; i < MOST_CLIENTS; i++) {
        server->clients[i].fd = -1;
    }
    server->thread = thread_start("control", serve, server);
    return server;
}

void server_close(struct server *server) {
    if (!server) {
        return;
    }
    pthread_join(server->thread, NULL);
    unlink(server->path);
    close(server->listener);
    for (size_t i = 0; i < MOST_CLIENTS; i++) {
        if (server->clients[i].fd >= 0) {
            hang_up(&server->clients[i]);
        }
    }
    arena_finish(&server->arena);
    free(server);
}
