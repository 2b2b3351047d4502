/* Plays the part of a TUIO tracker, for other programs. */
#ifndef OSC_TRACKER_H
#define OSC_TRACKER_H

#include "outlet.h"
#include "things.h"

struct channel {
    bool is_used; /* since its input's first message */
    int64_t repeat_ns;
    struct things things;
};

/* All zero but for the first three is a new one. */
struct tracker {
    struct outlet *outlet;
    struct pf_vector table_mm;
    struct pf_vector frame_pixels; /* that the markers' corners lie in */
    int32_t frame;                 /* one count for all profiles, as many clients keep only one */
    int32_t last_session;
    uint64_t excess;
    struct channel channels[PROFILES];
    struct things seen;
};

void tracker_receive(struct tracker *tracker, enum profile profile,
                     const struct pf_message *message, int64_t now_ns);

/* Repeats each idle profile. Returns when to call it again. */
int64_t tracker_update(struct tracker *tracker, int64_t now_ns);

/* Tells the client that all has gone. */
void tracker_finish(struct tracker *tracker);

#endif
