/*
 * Watches the calls into plugins. It feeds systemd's watchdog while none is overdue, and ends the
 * program if one hangs once the run has been told to stop.
 */
#ifndef RUNTIME_WATCHDOG_H
#define RUNTIME_WATCHDOG_H

#include "run/instance.h"

struct watchdog {
    struct commons *commons;
    void (*last_words)(void *); /* saves what can be saved, on the watchdog's thread */
    void *argument;
    int done_bell;
    pthread_t thread;
};

void watchdog_start(struct watchdog *watchdog, struct commons *commons, void (*last_words)(void *),
                    void *argument);
void watchdog_stop(struct watchdog *watchdog);

#endif
