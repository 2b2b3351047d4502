#include "run/watchdog.h"

#include <poll.h>
#include <unistd.h>

#include "base/log.h"
#include "run/service.h"
#include "run/stop.h"

enum { LOOK_EVERY_MS = 20 };
static const int64_t PROMPT_NS = 800 * PF_MILLISECOND;
static const int64_t FINISH_FILES_NS = 5 * PF_SECOND;
static const int64_t UNHURRIED_NS = 30 * PF_SECOND;

/*
 * After a signal the program must end within a second; only an output gets longer, since it may be
 * finishing a file. At the run's own end nobody waits, and the tap may take as long as its reader.
 */
static int64_t patience_ns(const struct instance *instance) {
    const bool is_tap = !instance->plugin->path;
    if (stop_is_by_signal()) {
        return instance_is(instance, PF_OUTPUT) && !is_tap ? FINISH_FILES_NS : PROMPT_NS;
    }
    return is_tap ? PF_NEVER : UNHURRIED_NS;
}

static bool name_overdue(struct commons *commons, int64_t stop_wall_ns) {
    bool is_any_overdue = false;
    pthread_mutex_lock(&commons->lock);
    for (const struct instance *instance = commons->known; instance;
         instance = instance->next_known) {
        const int64_t began_ns = atomic_load(&instance->call_began_wall_ns);
        const int64_t waited_ns = wall_ns() - (began_ns > stop_wall_ns ? began_ns : stop_wall_ns);
        if (began_ns != 0 && waited_ns > patience_ns(instance)) {
            log_line(instance->host.name, PF_LOG_ERROR,
                     "the plugin '%s' does not stop, so the run ends without it",
                     instance->plugin->api.name);
            is_any_overdue = true;
        }
    }
    pthread_mutex_unlock(&commons->lock);
    return is_any_overdue;
}

static void watch(void *argument) {
    const struct watchdog *watchdog = argument;
    struct pollfd fds[] = {
        {.fd = watchdog->done_bell, .events = POLLIN},
        {.fd = stop_fd(), .events = POLLIN},
    };
    struct service service;
    service_init(&service);
    while (!fds[0].revents && !fds[1].revents) {
        poll(fds, COUNT(fds), service_tend(&service, watchdog->commons));
    }
    service_send(&service, "STOPPING=1");
    service_finish(&service);
    const int64_t stop_wall_ns = wall_ns();
    while (poll(fds, 1, LOOK_EVERY_MS) <= 0) {
        if (name_overdue(watchdog->commons, stop_wall_ns)) {
            watchdog->last_words(watchdog->argument);
            _exit(1);
        }
    }
}

void watchdog_start(struct watchdog *watchdog, struct commons *commons, void (*last_words)(void *),
                    void *argument) {
    *watchdog = (struct watchdog){
        .commons = commons,
        .last_words = last_words,
        .argument = argument,
        .done_bell = bell_create(),
    };
    watchdog->thread = thread_start("watchdog", watch, watchdog);
}

void watchdog_stop(struct watchdog *watchdog) {
    bell_ring(watchdog->done_bell);
    pthread_join(watchdog->thread, NULL);
    close(watchdog->done_bell);
}
