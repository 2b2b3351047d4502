/*
 * The handler runs in a program that may be damaged. It takes no lock of the runtime's, allocates
 * nothing, and sets an alarm in case the dynamic loader's lock is held.
 */
#include "run/crash.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "journal/journal.h"
#include "run/graph.h"

enum { MOST_FRAMES = 64, MOST_SECONDS = 5 };

static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
static struct sigaction former_actions[COUNT(fatal_signals)];
static _Atomic(struct commons *) watched;
static atomic_flag has_crashed = ATOMIC_FLAG_INIT;

/* On a thread that a plugin made, its code is on the stack. */
static const struct instance *find_on_stack(const struct commons *commons) {
    void *frames[MOST_FRAMES];
    const int count = backtrace(frames, MOST_FRAMES);
    for (int i = 0; i < count; i++) {
        Dl_info place = {0};
        dladdr(frames[i], &place);
        for (const struct instance *instance = commons->known; instance && place.dli_fname;
             instance = instance->next_known) {
            const char *path = instance->plugin ? instance->plugin->path : NULL;
            if (path && text_same(path, place.dli_fname)) {
                return instance;
            }
        }
    }
    return NULL;
}

/* A signal from outside, such as that of systemd's watchdog, comes to any thread. */
static const struct instance *find_slowest(const struct commons *commons) {
    const struct instance *slowest = NULL;
    int64_t longest_ns = PF_SECOND / 2;
    for (const struct instance *instance = commons->known; instance;
         instance = instance->next_known) {
        if (!instance->isolation.is_on && instance_call_ns(instance) > longest_ns) {
            longest_ns = instance_call_ns(instance);
            slowest = instance;
        }
    }
    return slowest;
}

static void name_culprit(const struct commons *commons, int number, bool is_from_outside) {
    const struct instance *culprit = is_from_outside ? find_slowest(commons) : instance_in_call();
    culprit = culprit || is_from_outside ? culprit : find_on_stack(commons);
    char line[512];
    if (culprit) {
        snprintf(line, sizeof line,
                 "%.63s: error: the plugin '%.63s' %s (SIG%s), and ends the run; with 'isolate = "
                 "yes' it would only be restarted\n",
                 culprit->host.name, culprit->plugin->api.name,
                 is_from_outside ? "hung" : "crashed", sigabbrev_np(number));
    } else {
        snprintf(line, sizeof line,
                 "playfield: error: the run ends by SIG%s, in no plugin's call\n",
                 sigabbrev_np(number));
    }
    file_write_all(STDERR_FILENO, line, strlen(line));
}

static void restore_actions(void) {
    for (size_t i = 0; i < COUNT(fatal_signals); i++) {
        sigaction(fatal_signals[i], &former_actions[i], NULL);
    }
}

/* A fault comes again when this returns. A signal that was sent must be sent again. */
static void on_fatal_signal(int number, siginfo_t *cause, void *context) {
    (void)context;
    const bool was_sent = cause->si_code <= 0;
    const struct commons *commons = atomic_load(&watched);
    if (atomic_flag_test_and_set(&has_crashed)) {
        sleep(MOST_SECONDS);
    } else if (commons) {
        alarm(MOST_SECONDS);
        name_culprit(commons, number, was_sent && cause->si_pid != getpid());
        const struct instance *game = commons->graph ? commons->graph->game : NULL;
        if (game && game->journal) {
            journal_rescue(game->journal);
        }
        alarm(0);
    }
    restore_actions();
    if (was_sent || number == SIGTRAP) {
        raise(number);
    }
}

void crash_watch(struct commons *commons) {
    atomic_store(&watched, commons);
    if (!commons) {
        restore_actions();
        return;
    }
    /* Its first call loads a library. */
    void *frame = NULL;
    backtrace(&frame, 1);
    const struct sigaction action = {.sa_sigaction = on_fatal_signal,
                                     .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < COUNT(fatal_signals); i++) {
        sigaction(fatal_signals[i], &action, &former_actions[i]);
    }
}
