/* Gathers a tick's `events`, so that the rules of a game need not know the host. */
#ifndef PLAYFIELD_KIT_EVENTS_H
#define PLAYFIELD_KIT_EVENTS_H

#include <playfield/streams.h>

#include <string.h>

#define PF_TICK_EVENTS 128

/* Set `count` to 0 before a tick, and call pf_events_publish after it. */
struct pf_events {
    uint32_t count;
    struct pf_event records[PF_TICK_EVENTS];
};

/* A kind is cut at 31 bytes. Events past PF_TICK_EVENTS are dropped. */
static inline void pf_events_add(struct pf_events *events, const char *kind, int32_t player,
                                 double value) {
    if (events->count == PF_TICK_EVENTS) {
        return;
    }
    struct pf_event *event = &events->records[events->count++];
    memset(event, 0, sizeof *event);
    for (size_t index = 0; kind[index] && index + 1 < sizeof event->kind; index++) {
        event->kind[index] = kind[index];
    }
    event->player = player;
    event->value = (float)value;
}

/* Sends them, if there are any. */
static inline void pf_events_publish(const struct pf_events *events, const struct pf_host *host,
                                     uint32_t output) {
    if (events->count > 0) {
        host->publish(host, output, PF_NOW, events->records, events->count,
                      sizeof *events->records);
    }
}

#endif
