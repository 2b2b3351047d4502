#include "isolate/link.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "run/stop.h"

enum { LOOK_EVERY_MS = 50, MOST_CALLS_TENDED = 64, SLOW_CALL_FACTOR = 5 };
/* Less than the watchdog's patience, so that a hung child does not spoil a clean stop. */
static const int64_t PATIENCE_AFTER_SIGNAL_NS = 500 * PF_MILLISECOND;
/* A longer gap is no fault of the child's: the runtime was suspended, or waited for a disk. */
static const int64_t LONGEST_STEP_NS = 200 * PF_MILLISECOND;
/* For the exit status of one that has closed its channel, and perhaps dumps core. */
static const int64_t DYING_NS = 500 * PF_MILLISECOND;

static int64_t hang_ns(const struct link *link) {
    return (int64_t)(link->instance->isolation.hang_seconds * PF_SECOND);
}

bool link_open(struct link *link) {
    if (!process_spawn(&link->process, link->instance->host.name, hang_ns(link))) {
        snprintf(link->fault, sizeof link->fault, "could not be given a process (%s)",
                 strerror(errno));
        return false;
    }
    instance_watch(link->instance, link->process.host_calls.socket);
    return true;
}

void link_close(struct link *link, const char *fault, const char *call_name) {
    if (!link_is_open(link)) {
        return;
    }
    instance_unwatch(link->instance, link->process.host_calls.socket);
    char ending[128];
    process_reap(&link->process, fault ? 0 : DYING_NS, ending, sizeof ending);
    snprintf(link->fault, sizeof link->fault, "%s%s%s", fault ? fault : ending,
             call_name ? " in " : "", call_name ? call_name : "");
    while (link->loan_count > 0) {
        buffer_release(link->loans[--link->loan_count].buffer);
    }
    while (link->watch_count > 0) {
        const int fd = link->watches[--link->watch_count].fd;
        instance_unwatch(link->instance, fd);
        close(fd);
    }
    arena_finish(&link->arena);
    link->sources = NULL;
    link->source_count = 0;
}

/* A child that left an answer, or closed its sockets, is noticed by them. */
static bool has_ended_unheard(const struct link *link) {
    struct pollfd calls = {.fd = link->process.calls.socket, .events = POLLIN};
    return process_has_ended(&link->process) && poll(&calls, 1, 0) == 0;
}

static void look_at_child(struct link *link, const char *call_name) {
    if (wall_ns() - link->looked_wall_ns < LOOK_EVERY_MS * PF_MILLISECOND) {
        return;
    }
    link->looked_wall_ns = wall_ns();
    const double limit = link->instance->isolation.memory_mb;
    if (has_ended_unheard(link)) {
        link_close(link, NULL, call_name);
    } else if (process_megabytes(&link->process) > limit) {
        char fault[128];
        snprintf(fault, sizeof fault, "passed its memory limit of %.0f MB (isolate-memory-mb)",
                 limit);
        link_close(link, fault, NULL);
    }
}

/* Opening and closing devices may take long, and under the virtual clock so may any call. */
static int64_t patience_ns(const struct link *link, enum operation operation) {
    const bool is_routine = operation >= CALL_SOURCE && operation <= CALL_RESTORE;
    const bool is_virtual = link->instance->host.flags & PF_RUN_VIRTUAL_CLOCK;
    return hang_ns(link) * (is_routine && !is_virtual ? 1 : SLOW_CALL_FACTOR);
}

static void give_up(struct link *link, const char *call_name, int64_t waited_ns) {
    char fault[64];
    snprintf(fault, sizeof fault, "hung for %.1f s", (double)waited_ns / PF_SECOND);
    link_close(link, fault, call_name);
}

bool link_call(struct link *link, const char *name, const struct outgoing *call,
               struct packet *reply) {
    if (link_is_open(link) && !channel_send(&link->process.calls, call)) {
        link_close(link, NULL, NULL);
    }
    int64_t left_ns = patience_ns(link, call->operation);
    int64_t waited_ns = 0;
    int64_t last_wall_ns = wall_ns();
    while (link_is_open(link)) {
        struct pollfd fds[] = {
            {.fd = link->process.calls.socket, .events = POLLIN},
            {.fd = link->process.host_calls.socket, .events = POLLIN},
        };
        poll(fds, COUNT(fds), LOOK_EVERY_MS);
        if (fds[0].revents && channel_receive(&link->process.calls, reply)) {
            link->instance->child_cpu_ns += reply->numbers[CPU_NUMBER];
            return true;
        }
        if (stop_is_by_signal() && !instance_is(link->instance, PF_OUTPUT)) {
            left_ns = earlier(left_ns, PATIENCE_AFTER_SIGNAL_NS);
        }
        const int64_t now_ns = wall_ns();
        const int64_t step_ns = earlier(now_ns - last_wall_ns, LONGEST_STEP_NS);
        last_wall_ns = now_ns;
        waited_ns += step_ns;
        left_ns -= step_ns;
        if (fds[0].revents || (fds[1].revents && !link_serve(link))) {
            link_close(link, NULL, name);
        } else if (left_ns < 0) {
            give_up(link, name, waited_ns);
        } else {
            look_at_child(link, name);
        }
    }
    return false;
}

void link_tend(struct link *link) {
    for (int i = 0; i < MOST_CALLS_TENDED && link_is_open(link); i++) {
        struct pollfd host_calls = {.fd = link->process.host_calls.socket, .events = POLLIN};
        if (poll(&host_calls, 1, 0) <= 0) {
            break;
        }
        if (!link_serve(link)) {
            link_close(link, NULL, NULL);
        }
    }
    if (link_is_open(link)) {
        look_at_child(link, NULL);
    }
}
