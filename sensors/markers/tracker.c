#include "tracker.h"

#include "tuning.h"

/* A speed that was measured over one frame is believed for this many more. */
static const double most_steps_ahead = 3;

static struct quad expected_quad(const struct track *track, int64_t time_ns) {
    if (track->step_ns == 0 || track->is_held) {
        return track->seen.square.quad;
    }
    const double steps = (double)(time_ns - track->seen_ns) / (double)track->step_ns;
    return quad_between(&track->steady.before[1], &track->seen.square.quad,
                        1 + pf_min(steps, most_steps_ahead));
}

static void add_sighting(struct tracker *tracker, const struct detection *detection) {
    if (tracker->sighting_count < MOST_MARKERS &&
        !places_hold(&tracker->sighted_places, &detection->square.quad)) {
        places_add(&tracker->sighted_places, &detection->square.quad);
        tracker->sightings[tracker->sighting_count++] = *detection;
    }
}

static bool gather_sightings(struct tracker *tracker, const struct view *view, int64_t time_ns) {
    tracker->sighting_count = 0;
    places_clear(&tracker->sighted_places);
    for (uint32_t index = 0; index < tracker->count; index++) {
        struct detection detection = tracker->tracks[index].seen;
        detection.square.quad = expected_quad(&tracker->tracks[index], time_ns);
        if (detector_follow(tracker->detector, view, &detection)) {
            add_sighting(tracker, &detection);
        }
    }
    const bool has_all = tracker->count > 0 && tracker->sighting_count == tracker->count;
    if (has_all && (double)(time_ns - tracker->searched_ns) < tuning.search_seconds * PF_SECOND) {
        return true;
    }
    tracker->searched_ns = time_ns;
    if (!detector_search(tracker->detector, view)) {
        return false;
    }
    for (uint32_t index = 0; index < tracker->detector->found_count; index++) {
        add_sighting(tracker, &tracker->detector->found[index]);
    }
    return true;
}

/* The nearest sighting of the same marker within `widths`, or sighting_count. */
static uint32_t find_sighting(const struct tracker *tracker, const struct track *track,
                              int64_t time_ns, double widths) {
    const struct quad expected = expected_quad(track, time_ns);
    const struct quad *last = &track->seen.square.quad;
    double nearest = widths * pf_max(quad_depth(last, 0), quad_depth(last, 1));
    uint32_t found = tracker->sighting_count;
    for (uint32_t index = 0; index < tracker->sighting_count; index++) {
        const struct detection *sighting = &tracker->sightings[index];
        if (sighting->reading.id != track->seen.reading.id ||
            sighting->reading.pattern != track->seen.reading.pattern) {
            continue;
        }
        const double distance = quad_distance(&sighting->square.quad, &expected);
        if (distance < nearest) {
            nearest = distance;
            found = index;
        }
    }
    return found;
}

static bool start_track(struct track *track, const struct tracker_settings *settings,
                        const struct view *view, const struct detection *sighting,
                        int64_t time_ns) {
    const double width_mm = settings->width_mm(settings->user, &sighting->reading);
    const struct sighted sighted = sight(view, &sighting->square.quad, width_mm);
    struct pf_pose poses[2];
    double errors[2];
    if (!find_poses(&sighted, poses, errors)) {
        return false;
    }
    *track = (struct track){
        *sighting, steady_start(&sighting->square), {poses[0], 0}, width_mm, .seen_ns = time_ns};
    return true;
}

static void move_track(struct track *track, const struct view *view,
                       const struct detection *sighting, int64_t time_ns) {
    track->step_ns = track->is_held ? 0 : time_ns - track->seen_ns;
    track->seen_ns = time_ns;
    track->seen = *sighting;
    track->is_held = false;
    const bool moved = steady_update(&track->steady, &sighting->square.quad);
    const double noise = track->steady.jitter_px / view->lens.focal[0];
    const struct sighted measured = sight(view, &sighting->square.quad, track->width_mm);
    if (stance_weigh(&track->stance, &measured, noise) || moved) {
        const struct sighted shown = sight(view, &track->steady.shown, track->width_mm);
        stance_move(&track->stance, &shown, noise);
    }
}

/* Tracks claim what is close first, so that markers with one id keep apart. */
static void claim_sightings(struct tracker *tracker, const struct view *view, int64_t time_ns,
                            bool claimed[MOST_MARKERS]) {
    static const double widths[] = {0.25, 1, INFINITY};
    for (size_t round = 0; round < sizeof widths / sizeof *widths; round++) {
        for (uint32_t index = 0; index < tracker->count; index++) {
            struct track *track = &tracker->tracks[index];
            const uint32_t found =
                claimed[index] ? UINT32_MAX : find_sighting(tracker, track, time_ns, widths[round]);
            if (found >= tracker->sighting_count) {
                continue;
            }
            claimed[index] = true;
            if (isinf(widths[round])) {
                start_track(track, &tracker->settings, view, &tracker->sightings[found], time_ns);
            } else {
                move_track(track, view, &tracker->sightings[found], time_ns);
            }
            tracker->sightings[found] = tracker->sightings[--tracker->sighting_count];
        }
    }
}

bool tracker_step(struct tracker *tracker, const struct view *view, int64_t time_ns) {
    if (!tracker->settings.follows || time_ns <= tracker->stepped_ns) {
        tracker_forget(tracker);
    }
    tracker->stepped_ns = time_ns;
    if (!gather_sightings(tracker, view, time_ns)) {
        return false;
    }
    bool claimed[MOST_MARKERS] = {false};
    claim_sightings(tracker, view, time_ns, claimed);
    uint32_t kept = 0;
    for (uint32_t index = 0; index < tracker->count; index++) {
        struct track *track = &tracker->tracks[index];
        track->is_held = !claimed[index];
        if (claimed[index] || (time_ns - track->seen_ns < tracker->settings.hold_ns &&
                               !places_hold(&tracker->sighted_places, &track->seen.square.quad))) {
            tracker->tracks[kept++] = *track;
        }
    }
    for (uint32_t index = 0; index < tracker->sighting_count && kept < MOST_MARKERS; index++) {
        kept += start_track(&tracker->tracks[kept], &tracker->settings, view,
                            &tracker->sightings[index], time_ns);
    }
    tracker->count = kept;
    return true;
}

void tracker_forget(struct tracker *tracker) {
    tracker->count = 0;
}
