#include "tracker.h"

#include <math.h>

enum {
    GRACE_FRAMES = 8,
    MATCHING_ROUNDS = 4,
    NO_TRACK = -1,
};

/* In its own sizes: how far an object may be from where it was lost, and what such a match costs.
 */
static const float RETURN_DISTANCE = 1.0F;
static const float RETURN_PENALTY = 0.25F;

static bool boxes_overlap(struct box a, struct box b) {
    return min_int(a.right, b.right) > max_int(a.left, b.left) &&
           min_int(a.bottom, b.bottom) > max_int(a.top, b.top);
}

static bool box_holds(struct box box, float x, float y) {
    return x >= (float)box.left && x <= (float)box.right && y >= (float)box.top &&
           y <= (float)box.bottom;
}

/* In pixels; INFINITY if the blob cannot be the track's object. */
static float match_cost(const struct tracker *tracker, const struct track *track,
                        const struct blob *blob) {
    const float x = blob->center_x - track->blob.center_x;
    const float y = blob->center_y - track->blob.center_y;
    const float surprise_x = x - track->velocity_x;
    const float surprise_y = y - track->velocity_y;
    const float if_stopped = x * x + y * y;
    const float if_moving = surprise_x * surprise_x + surprise_y * surprise_y;
    const float nearest = if_stopped < if_moving ? if_stopped : if_moving;
    if (nearest > tracker->max_jump_pixels * tracker->max_jump_pixels &&
        !boxes_overlap(track->blob.box, blob->box)) {
        return INFINITY;
    }
    const float size = sqrtf(track->blob.area);
    /* The weight on the prediction keeps apart objects that follow each other closely. */
    const float distance = (sqrtf(nearest) + sqrtf(if_moving)) / 2;
    const float cost = distance + fabsf(sqrtf(blob->area) - size);
    if (!track->waiting) {
        return cost;
    }
    return cost <= RETURN_DISTANCE * size ? cost + RETURN_PENALTY * size : INFINITY;
}

/* Pairs each free track and blob that are each other's best. Returns whether it paired any. */
static bool match_round(struct tracker *tracker, const struct blob *blobs, uint32_t count,
                        bool *taken) {
    int32_t best_blobs[MAX_TRACKS];
    int32_t best_tracks[MAX_BLOBS];
    float blob_costs[MAX_BLOBS];
    for (uint32_t i = 0; i < count; i++) {
        best_tracks[i] = NO_TRACK;
        blob_costs[i] = INFINITY;
    }
    for (uint32_t slot = 0; slot < tracker->slots_used; slot++) {
        const struct track *track = &tracker->tracks[slot];
        const bool is_free = track->id != 0 && track->blob_index == NO_BLOB;
        float track_cost = INFINITY;
        best_blobs[slot] = NO_BLOB;
        for (uint32_t i = 0; is_free && i < count; i++) {
            const float cost = taken[i] ? INFINITY : match_cost(tracker, track, &blobs[i]);
            if (cost < track_cost) {
                track_cost = cost;
                best_blobs[slot] = (int32_t)i;
            }
            if (cost < blob_costs[i]) {
                blob_costs[i] = cost;
                best_tracks[i] = (int32_t)slot;
            }
        }
    }
    bool paired = false;
    for (uint32_t i = 0; i < count; i++) {
        if (best_tracks[i] != NO_TRACK && best_blobs[best_tracks[i]] == (int32_t)i) {
            tracker->tracks[best_tracks[i]].blob_index = (int32_t)i;
            taken[i] = true;
            paired = true;
        }
    }
    return paired;
}

static void follow(struct track *track, const struct blob *blob) {
    track->appeared = track->waiting;
    track->velocity_x = track->waiting ? 0 : blob->center_x - track->blob.center_x;
    track->velocity_y = track->waiting ? 0 : blob->center_y - track->blob.center_y;
    track->blob = *blob;
    track->missed_frames = 0;
}

static void wait_or_forget(struct track *track, const struct blob *blobs, uint32_t count) {
    track->missed_frames++;
    for (uint32_t i = 0; i < count; i++) {
        if (blobs[i].area > track->blob.area &&
            box_holds(blobs[i].box, track->blob.center_x, track->blob.center_y)) {
            track->missed_frames = 0;
        }
    }
    if (track->missed_frames > GRACE_FRAMES) {
        track->id = 0;
    }
}

/* There is always a track with no blob, since there are more slots than blobs. */
static struct track *take_slot(struct tracker *tracker) {
    struct track *waiting = tracker->tracks;
    for (uint32_t slot = 0; slot < tracker->slots_used; slot++) {
        struct track *track = &tracker->tracks[slot];
        if (track->id == 0) {
            return track;
        }
        waiting = track->blob_index == NO_BLOB ? track : waiting;
    }
    return tracker->slots_used < MAX_TRACKS ? &tracker->tracks[tracker->slots_used++] : waiting;
}

static void start_track(struct tracker *tracker, const struct blob *blob, uint32_t index) {
    if (tracker->next_id == 0) {
        tracker->next_id = 1;
    }
    *take_slot(tracker) = (struct track){
        .id = tracker->next_id++,
        .blob_index = (int32_t)index,
        .appeared = true,
        .blob = *blob,
    };
}

void tracker_update(struct tracker *tracker, const struct blob *blobs, uint32_t count) {
    bool taken[MAX_BLOBS] = {false};
    for (uint32_t slot = 0; slot < tracker->slots_used; slot++) {
        struct track *track = &tracker->tracks[slot];
        track->waiting = track->blob_index == NO_BLOB;
        track->blob_index = NO_BLOB;
    }
    for (uint32_t round = 0; round < MATCHING_ROUNDS; round++) {
        if (!match_round(tracker, blobs, count, taken)) {
            break;
        }
    }
    for (uint32_t slot = 0; slot < tracker->slots_used; slot++) {
        struct track *track = &tracker->tracks[slot];
        if (track->blob_index != NO_BLOB) {
            follow(track, &blobs[track->blob_index]);
        } else if (track->id != 0) {
            wait_or_forget(track, blobs, count);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!taken[i] && blobs[i].area >= tracker->min_area) {
            start_track(tracker, &blobs[i], i);
        }
    }
}
