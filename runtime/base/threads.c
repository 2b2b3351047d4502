#include "base/threads.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/log.h"

struct launch {
    char name[16]; /* all that Linux keeps */
    void (*work)(void *);
    void *argument;
};

void thread_use_plain_locale(void) {
    /* glibc answers with its one static C locale, so there is nothing to free. */
    uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

/* A sanitizer has given the thread one of its own, which it expects to find again. */
void thread_use_signal_stack(void *stack) {
    stack_t present;
    sigaltstack(NULL, &present);
    if (stack && present.ss_flags & SS_DISABLE) {
        sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = SIGNAL_STACK_BYTES}, NULL);
    } else if (!stack && present.ss_size == SIGNAL_STACK_BYTES) {
        sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
    }
}

static void *thread_main(void *argument) {
    const struct launch launch = *(struct launch *)argument;
    free(argument);
    pthread_setname_np(pthread_self(), launch.name);
    thread_use_plain_locale();
    char signal_stack[SIGNAL_STACK_BYTES];
    thread_use_signal_stack(signal_stack);
    launch.work(launch.argument);
    thread_use_signal_stack(NULL);
    return NULL;
}

pthread_t thread_start(const char *name, void (*work)(void *), void *argument) {
    struct launch *launch = must_have(malloc(sizeof *launch));
    *launch = (struct launch){.work = work, .argument = argument};
    snprintf(launch->name, sizeof launch->name, "%s", name);
    pthread_t thread;
    const int error = pthread_create(&thread, NULL, thread_main, launch);
    if (error != 0) {
        log_line(RUNTIME, PF_LOG_ERROR, "cannot start a thread for %s: %s", name, strerror(error));
        _exit(1);
    }
    return thread;
}

void condition_init(pthread_cond_t *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline_ns) {
    const struct timespec deadline = timespec_from_ns(deadline_ns);
    return pthread_cond_timedwait(condition, lock, &deadline) != ETIMEDOUT;
}

int bell_create(void) {
    const int bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (bell < 0) {
        log_line(RUNTIME, PF_LOG_ERROR, "cannot make an eventfd: %s", strerror(errno));
        _exit(1);
    }
    return bell;
}

void bell_ring(int bell) {
    const int error = errno;
    eventfd_write(bell, 1);
    errno = error;
}

void bell_clear(int bell) {
    eventfd_t rings = 0;
    eventfd_read(bell, &rings);
}

static int64_t read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * PF_SECOND + time.tv_nsec;
}

int64_t wall_ns(void) {
    return read_clock(CLOCK_MONOTONIC);
}

int64_t thread_cpu_ns(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

struct timespec timespec_from_ns(int64_t time_ns) {
    return (struct timespec){.tv_sec = time_ns / PF_SECOND, .tv_nsec = time_ns % PF_SECOND};
}
