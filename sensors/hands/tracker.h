/* Finds two gloves in a camera's frames. It allocates only when it is made. */
#ifndef HANDS_TRACKER_H
#define HANDS_TRACKER_H

#include "follower.h"

#include <playfield/streams.h>

struct tracker {
    const struct kernels *kernels;
    struct sampler sampler; /* of the last frame, and good only while that is */
    struct survey survey;
    struct room rooms[HAND_COUNT];
    struct backdrop backdrops[HAND_COUNT];
    struct follower followers[HAND_COUNT];
    struct sieve sieves[HAND_COUNT];
    struct pf_hand hands[HAND_COUNT]; /* one that is not seen stays where it last was */
    int64_t time_ns;
    double light_age_seconds;
    float settled_light;
    bool mirrors;
    bool knows_room;
};

/* NULL if there is no memory. */
struct tracker *tracker_create(const struct colour *colours, bool mirrors);
void tracker_destroy(struct tracker *tracker);

/* Forgets the room and the gloves. */
void tracker_set_colours(struct tracker *tracker, const struct colour *colours);

/* Updates `hands` from a frame for which sampler_reads holds. */
void tracker_process(struct tracker *tracker, const struct pf_video *frame, int64_t time_ns);

/* Whether the last frame was too dark to show a glove. */
bool tracker_is_dark(const struct tracker *tracker);

/* For when there is no such frame. */
void tracker_lose_sight(struct tracker *tracker);

#endif
