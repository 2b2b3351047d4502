#include "run/service.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/log.h"
#include "run/graph.h"
#include "run/ticker.h"

enum { FEEDS_IN_A_PERIOD = 4, READY_LOOK_MS = 20, STATUS_LOOK_MS = 1000 };

static int64_t number_in(const char *variable) {
    const char *text = getenv(variable);
    return text ? strtoll(text, NULL, 10) : 0;
}

void service_init(struct service *service) {
    *service = (struct service){.socket = -1, .address.sun_family = AF_UNIX};
    const char *path = getenv("NOTIFY_SOCKET");
    const size_t length = path ? strlen(path) : 0;
    if (length < 2 || length >= sizeof service->address.sun_path || !strchr("/@", path[0])) {
        return;
    }
    memcpy(service->address.sun_path, path, length);
    service->address.sun_path[0] = path[0] == '@' ? '\0' : '/';
    service->address_bytes = (uint32_t)(offsetof(struct sockaddr_un, sun_path) + length);
    service->socket = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    const int64_t watched = number_in("WATCHDOG_PID");
    const int64_t period_us = number_in("WATCHDOG_USEC");
    if ((watched == 0 || watched == getpid()) && period_us > 0 && period_us < INT64_MAX / 1000) {
        service->feed_every_ns = period_us * 1000 / FEEDS_IN_A_PERIOD;
    }
}

void service_finish(struct service *service) {
    if (service->socket >= 0) {
        close(service->socket);
    }
}

void service_send(const struct service *service, const char *text) {
    if (service->socket >= 0) {
        sendto(service->socket, text, strlen(text), MSG_NOSIGNAL,
               (const struct sockaddr *)&service->address, service->address_bytes);
    }
}

/* An isolated plugin that hangs is restarted by itself, and need not take the run with it. */
static void feed(struct service *service, const struct commons *commons) {
    const struct instance *overdue = commons->known;
    while (overdue &&
           (overdue->isolation.is_on || instance_call_ns(overdue) <= service->feed_every_ns)) {
        overdue = overdue->next_known;
    }
    if (!overdue) {
        service_send(service, "WATCHDOG=1");
    } else if (!service->is_withholding) {
        log_line(overdue->host.name, PF_LOG_ERROR,
                 "the plugin '%s' does not answer; unless it does, systemd will restart the run",
                 overdue->plugin->api.name);
    }
    service->is_withholding = overdue != NULL;
}

/* The first thing that is wrong, or else what is on. */
static void describe(const struct graph *graph, char *text, size_t capacity) {
    for (size_t i = 0; i < graph->count; i++) {
        struct instance *instance = graph->instances[i];
        const struct standing standing = instance_standing(instance);
        if (instance->runs && standing.health != PF_HEALTH_OK) {
            snprintf(text, capacity, "STATUS=%.63s: %.*s", instance->host.name,
                     (int)strcspn(standing.status, "\n"), standing.status);
            return;
        }
    }
    if (steering_is_stuck(&graph->commons->steering)) {
        snprintf(text, capacity, "STATUS=the game cannot be set up; the log says what to mend");
    } else if (graph->game) {
        snprintf(text, capacity, "STATUS=playing %.63s", graph->game->host.name);
    } else {
        snprintf(text, capacity, "STATUS=%s", graph->rests ? "resting" : "running");
    }
}

static void send_news(struct service *service, const struct graph *graph) {
    char status[sizeof service->status];
    describe(graph, status, sizeof status);
    if (!text_same(status, service->status)) {
        memcpy(service->status, status, strlen(status) + 1);
        service_send(service, status);
    }
    if (!service->is_ready) {
        service_send(service, "READY=1");
    }
    service->is_ready = true;
}

int service_tend(struct service *service, struct commons *commons) {
    if (service->socket < 0) {
        return -1;
    }
    pthread_mutex_lock(&commons->lock);
    if (commons->graph && atomic_load(&commons->ticker->ticks) > 0) {
        send_news(service, commons->graph);
    }
    if (service->is_ready && service->feed_every_ns > 0) {
        feed(service, commons);
    }
    pthread_mutex_unlock(&commons->lock);
    const int64_t feed_ms = service->feed_every_ns / PF_MILLISECOND + 1;
    if (!service->is_ready) {
        return READY_LOOK_MS;
    }
    return service->feed_every_ns > 0 && feed_ms < STATUS_LOOK_MS ? (int)feed_ms : STATUS_LOOK_MS;
}
