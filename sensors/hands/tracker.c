#include "tracker.h"

#include "kernels.h"
#include "tuning.h"

#include <stdlib.h>

/* Between frames, whatever their stamps say: a stall must not age the room. */
static const double LEAST_SECONDS = 0.002;
static const double MOST_SECONDS = 0.2;

struct tracker *tracker_create(const struct colour *colours, bool mirrors) {
    struct tracker *tracker = calloc(1, sizeof *tracker);
    if (!tracker) {
        return NULL;
    }
    tracker->kernels = kernels_fastest();
    tracker->mirrors = mirrors;
    for (uint32_t hand = 0; hand < HAND_COUNT; hand++) {
        tracker->hands[hand] = (struct pf_hand){.hand = hand, .x = 0.5F, .y = 0.5F};
    }
    tracker_set_colours(tracker, colours);
    return tracker;
}

void tracker_destroy(struct tracker *tracker) {
    free(tracker);
}

void tracker_set_colours(struct tracker *tracker, const struct colour *colours) {
    for (uint32_t hand = 0; hand < HAND_COUNT; hand++) {
        tracker->sieves[hand] =
            sieve_of(colour_apart_from(colours[hand], colours[1 - hand]), tracker->kernels);
    }
    tracker->knows_room = false;
}

void tracker_lose_sight(struct tracker *tracker) {
    for (uint32_t hand = 0; hand < HAND_COUNT; hand++) {
        tracker->hands[hand].seen = 0;
    }
}

static void start_afresh(struct tracker *tracker) {
    for (uint32_t hand = 0; hand < HAND_COUNT; hand++) {
        room_reset(&tracker->rooms[hand], grid_of(tracker->sampler.width, tracker->sampler.height));
        backdrop_reset(&tracker->backdrops[hand], tracker->rooms[hand].grid);
        tracker->followers[hand] = (struct follower){0};
    }
    tracker->settled_light = tracker->sampler.light;
    tracker->light_age_seconds = TUNING.light_settling_seconds;
}

static bool is_light_new(struct tracker *tracker, double seconds) {
    const float light = tracker->sampler.light;
    tracker->light_age_seconds += seconds;
    if (fabsf(light - tracker->settled_light) > TUNING.light_jump * light) {
        tracker->settled_light = light;
        tracker->light_age_seconds = 0;
    }
    return tracker->light_age_seconds < TUNING.light_settling_seconds;
}

static void report(struct tracker *tracker, uint32_t hand) {
    const struct follower *follower = &tracker->followers[hand];
    tracker->hands[hand].seen = follower->is_seen;
    if (follower->is_seen) {
        const double x = pf_clamp(follower->smoother.position.x / tracker->sampler.width, 0, 1);
        const double y = pf_clamp(follower->smoother.position.y / tracker->sampler.height, 0, 1);
        tracker->hands[hand].x = (float)(tracker->mirrors ? 1 - x : x);
        tracker->hands[hand].y = (float)y;
    }
}

void tracker_process(struct tracker *tracker, const struct pf_video *frame, int64_t time_ns) {
    const struct sampler sampler = sampler_of(frame, tracker->kernels);
    const double seconds = ((double)time_ns - (double)tracker->time_ns) / PF_SECOND;
    struct moment moment = {
        .seconds = pf_clamp(seconds, LEAST_SECONDS, MOST_SECONDS),
        .is_first = !tracker->knows_room || sampler.width != tracker->sampler.width ||
                    sampler.height != tracker->sampler.height,
    };
    tracker->sampler = sampler;
    tracker->time_ns = time_ns;
    if (moment.is_first) {
        start_afresh(tracker);
    }
    moment.is_light_new = is_light_new(tracker, moment.seconds);
    survey_take(&tracker->survey, &sampler, tracker->rooms[0].grid);
    for (uint32_t hand = 0; hand < HAND_COUNT; hand++) {
        const struct view view = {
            .sampler = &sampler,
            .survey = &tracker->survey,
            .sieve = &tracker->sieves[hand],
            .other_sieve = &tracker->sieves[1 - hand],
            .room = &tracker->rooms[hand],
            .backdrop = &tracker->backdrops[hand],
        };
        const struct follower *other = &tracker->followers[1 - hand];
        moment.has_other_hand = other->is_seen && !other->is_odd;
        room_look(view.room, view.survey, view.sieve);
        follower_step(&tracker->followers[hand], &view, moment);
        report(tracker, hand);
    }
    /* A camera's first frames are often black. */
    tracker->knows_room = !moment.is_first || !tracker_is_dark(tracker);
}

bool tracker_is_dark(const struct tracker *tracker) {
    return tracker->sampler.is_dark && !tracker->hands[0].seen && !tracker->hands[1].seen;
}
