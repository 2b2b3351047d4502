/* Follows markers from frame to frame, and gives each a pose. */
#ifndef MARKERS_TRACKER_H
#define MARKERS_TRACKER_H

#include "detector.h"
#include "stance.h"
#include "steady.h"

struct track {
    struct detection seen; /* as last measured */
    struct steady steady;
    struct stance stance;
    double width_mm;
    int64_t seen_ns;
    int64_t step_ns; /* since the sighting before, if that was in the frame before; or else 0 */
    bool is_held;
};

struct tracker_settings {
    bool follows; /* if not, each frame stands by itself */
    int64_t hold_ns;
    double (*width_mm)(const void *user, const struct reading *reading);
    const void *user;
};

/* Starts zeroed, but for the first two members. */
struct tracker {
    struct tracker_settings settings;
    struct detector *detector; /* borrowed */
    struct track tracks[MOST_MARKERS];
    uint32_t count;
    int64_t stepped_ns;  /* the last frame's time */
    int64_t searched_ns; /* when the whole frame was last searched */

    struct detection sightings[MOST_MARKERS]; /* of this frame, that no track has claimed */
    uint32_t sighting_count;
    struct places sighted_places; /* claimed or not */
};

/* A frame that is no later than the last stands by itself, or a hold would never end. False if
 * memory ran out. */
bool tracker_step(struct tracker *tracker, const struct view *view, int64_t time_ns);

/* For another frame size or lens. */
void tracker_forget(struct tracker *tracker);

#endif
