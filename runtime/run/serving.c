#include "run/serving.h"

#include <poll.h>

#include "base/log.h"
#include "run/stop.h"

enum { STOP_FD, BELL_FD, FIRST_INSTANCE_FD };

static void sleep_until(struct run_clock *clock, struct pollfd *fds, size_t count,
                        int64_t wake_ns) {
    const int64_t now_ns = clock_now(clock);
    const struct timespec timeout = timespec_from_ns(wake_ns > now_ns ? wake_ns - now_ns : 0);
    ppoll(fds, count, wake_ns == PF_NEVER ? NULL : &timeout, NULL);
}

/* `fds` are the instance's bell and then its watches, after the wait. */
static bool is_woken(struct instance *instance, const struct pollfd *fds, size_t count) {
    if (fds[0].revents) {
        bell_clear(fds[0].fd);
    }
    bool is_readable = false;
    for (size_t i = 1; i < count; i++) {
        is_readable |= fds[i].revents != 0;
        if (fds[i].revents & POLLNVAL) {
            log_line(instance->host.name, PF_LOG_WARNING, "the plugin closed a file it watches");
            instance->host.unwatch(&instance->host, fds[i].fd);
        }
    }
    return is_readable || atomic_load(&instance->inbox.has_news) ||
           instance->wake_ns <= clock_now(&instance->commons->clock);
}

void serve_once(struct commons *commons, struct instance *const *instances, size_t count, int bell,
                int64_t until_ns) {
    struct pollfd fds[FIRST_INSTANCE_FD + MAX_INSTANCES * (1 + MAX_WATCHES)];
    size_t firsts[MAX_INSTANCES + 1];
    size_t used = FIRST_INSTANCE_FD;
    fds[STOP_FD] = (struct pollfd){.fd = stop_fd(), .events = POLLIN};
    fds[BELL_FD] = (struct pollfd){.fd = bell, .events = POLLIN};
    for (size_t i = 0; i < count; i++) {
        const struct instance *instance = instances[i];
        firsts[i] = used;
        fds[used++] = (struct pollfd){.fd = instance->inbox.bell, .events = POLLIN};
        for (size_t watch = 0; watch < instance->watch_count; watch++) {
            fds[used++] = (struct pollfd){.fd = instance->watches[watch], .events = POLLIN};
        }
        until_ns = earlier(until_ns, instance->wake_ns);
    }
    firsts[count] = used;
    sleep_until(&commons->clock, fds, used, until_ns);
    if (fds[BELL_FD].revents) {
        bell_clear(bell);
    }
    for (size_t i = 0; i < count && !stop_is_requested(); i++) {
        if (is_woken(instances[i], &fds[firsts[i]], firsts[i + 1] - firsts[i])) {
            instance_serve(instances[i]);
        }
    }
}
