/*
 * The process's controllers. SDL has one device list and one event queue, so all instances share
 * this one reader of them and see the same pads in the same seats. Any thread may call it.
 */
#ifndef GAMEPAD_HUB_H
#define GAMEPAD_HUB_H

#include "mappings.h"
#include "seating.h"

#include <playfield/streams.h>

/* Its functions are called with the hub locked, by the thread of any member. */
struct hub_member {
    void (*changed)(void *data, const struct pf_pad *pads, uint32_t count);
    void (*log)(void *data, enum pf_log_level level, const char *text);
    void (*status)(void *data, enum pf_health health, const char *text);
    void *data;
    struct hub_member *next; /* the hub's */
};

/*
 * Tells the member the present state. `names` binds the seats, unless it is NULL. Returns NULL, or
 * why SDL does not start.
 */
const char *hub_join(struct hub_member *member, const struct mappings *mappings,
                     const struct seat_names *names);
void hub_leave(struct hub_member *member);

/* Reads the devices, and ends rumbles that are over. Returns how many pads are connected. */
uint32_t hub_poll(int64_t now_ns);

void hub_rumble(const struct pf_haptic *haptic);

#endif
