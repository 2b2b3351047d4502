#include "tracker.h"

#include "bundles.h"

/* A client takes a frame up to this far behind for a late one, and drops it. */
enum { MOST_FRAMES_LATE = 100 };

/* Every frame has every `set`, so a client that starts late or loses a datagram catches up. */
static void send_frame(struct tracker *tracker, enum profile profile) {
    tracker->frame = number_after(tracker->frame);
    bundles_send(tracker->outlet, profile, &tracker->channels[profile].things, tracker->frame);
}

static bool convert(const struct tracker *tracker, enum profile profile, const void *record,
                    struct thing *thing) {
    const struct pf_outline *outline = record;
    const struct pf_hand *hand = record;
    if (profile == PROFILE_BLOBS && outline->points_count >= 2) {
        *thing = thing_of_outline(outline, tracker->table_mm);
    } else if (profile == PROFILE_OBJECTS) {
        *thing = thing_of_marker(record, tracker->frame_pixels);
    } else if (profile == PROFILE_CURSORS && hand->seen) {
        *thing = thing_of_hand(hand);
    } else {
        return false;
    }
    return true;
}

void tracker_receive(struct tracker *tracker, enum profile profile,
                     const struct pf_message *message, int64_t now_ns) {
    struct things *seen = &tracker->seen;
    seen->count = 0;
    uint32_t index = 0;
    for (; index < message->count && seen->count < MOST_THINGS; index++) {
        struct thing *thing = &seen->items[seen->count];
        if (convert(tracker, profile, pf_record(message, index), thing)) {
            thing->wire = message->source;
            thing->time_ns = message->time_ns;
            seen->count++;
        }
    }
    struct channel *channel = &tracker->channels[profile];
    const bool stays_empty = channel->is_used && channel->things.count == 0 && seen->count == 0;
    if (stays_empty) {
        return;
    }
    tracker->excess += message->count - index;
    tracker->excess +=
        things_replace(&channel->things, message->source, seen, &tracker->last_session);
    channel->is_used = true;
    channel->repeat_ns = now_ns + PF_SECOND;
    send_frame(tracker, profile);
}

int64_t tracker_update(struct tracker *tracker, int64_t now_ns) {
    int64_t next_ns = PF_NEVER;
    for (enum profile profile = 0; profile < PROFILES; profile++) {
        struct channel *channel = &tracker->channels[profile];
        if (!channel->is_used) {
            continue;
        }
        if (now_ns >= channel->repeat_ns) {
            things_halt(&channel->things);
            send_frame(tracker, profile);
            channel->repeat_ns = now_ns + PF_SECOND;
        }
        next_ns = channel->repeat_ns < next_ns ? channel->repeat_ns : next_ns;
    }
    return next_ns;
}

void tracker_finish(struct tracker *tracker) {
    /* Or else, after a short run, the next one's first frames would seem late. */
    if (tracker->frame < 2 * MOST_FRAMES_LATE) {
        tracker->frame = 2 * MOST_FRAMES_LATE;
    }
    for (enum profile profile = 0; profile < PROFILES; profile++) {
        if (tracker->channels[profile].is_used) {
            tracker->channels[profile].things.count = 0;
            send_frame(tracker, profile);
        }
    }
}
