/*
 * What a sensor that reads a camera says of itself: its status, and its answers to the guide of
 * `playfield calibrate`. It also notices when no frame has come for 2 s.
 */
#ifndef PLAYFIELD_KIT_REPORTER_H
#define PLAYFIELD_KIT_REPORTER_H

#include <playfield/kit/events.h>
#include <playfield/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The texts must last. Two conditions are the same if their `text` has the same address. */
struct pf_condition {
    enum pf_health health;
    const char *event; /* for the guide */
    const char *text;
};

/* For a message of which pf_video_from_message makes nothing. */
extern const struct pf_condition pf_malformed_frames;

/* Set the first four members, and zero the rest. */
struct pf_reporter {
    const struct pf_host *host;
    uint32_t output;       /* of the type `events` */
    const bool *is_guided; /* the sensor's own flag, set while it is being calibrated */
    struct pf_condition condition;
    struct pf_events answers; /* add to them freely */
    int64_t stall_ns;         /* when the next frame is overdue */
};

/* Call it from `start`, and for each frame. */
void pf_reporter_await_frame(struct pf_reporter *reporter);

/* If the condition is another, sets the status and tells the guide. */
void pf_reporter_set(struct pf_reporter *reporter, const struct pf_condition *condition);

/* Adds the present condition to the answers, if there is a guide. */
void pf_reporter_tell(struct pf_reporter *reporter);

/* Publishes the answers, if there are any. */
void pf_reporter_send(struct pf_reporter *reporter, int64_t time_ns);

/*
 * For `update`, which should next run at `stall_ns` unless this is true. A stall becomes the
 * condition, unless that is a failure, and the answers are sent.
 */
bool pf_reporter_check_stall(struct pf_reporter *reporter, int64_t now_ns);

#ifdef __cplusplus
}
#endif

#endif
