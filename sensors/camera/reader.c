#include "reader.h"

#include "devices.h"
#include "sequence.h"

#include <playfield/kit/host.h>

#include <string.h>

static const int64_t POLL_NS = 50 * PF_MILLISECOND;
static const int64_t CLOSING_NS = 250 * PF_MILLISECOND;
static const int64_t FIRST_BACK_OFF_NS = 250 * PF_MILLISECOND;
/* Short enough that frames come again within two seconds of a source's return. */
static const int64_t LAST_BACK_OFF_NS = PF_SECOND;
static const int64_t REPLUGGED_SILENCE_NS = 250 * PF_MILLISECOND;
static const int64_t PROBE_NS = 30 * PF_SECOND;

enum {
    MOST_OPEN_FEEDS = 4,   /* each one that hangs in closing holds a thread */
    STARTING_TIMEOUTS = 5, /* a connection's first frame may take this many timeouts */
    STEADY_FRAMES = 100,   /* a connection that gave as many was a good one */
};

static int64_t wall_ns(void) {
    return g_get_monotonic_time() * 1000;
}

static bool is_virtual(const struct reader *reader) {
    return reader->host->flags & PF_RUN_VIRTUAL_CLOCK;
}

static void wait_for_closing(struct source *source, int feeds_left) {
    const int64_t deadline_ns = wall_ns() + CLOSING_NS;
    while (g_atomic_int_get(&source->open_feeds) > feeds_left && wall_ns() < deadline_ns) {
        g_usleep(G_TIME_SPAN_MILLISECOND);
    }
}

/* GStreamer's sentence, as part of one of ours. */
static char *clause(const GError *error) {
    char *text = g_strdelimit(g_strdup(error->message), "\n", ' ');
    if (g_str_has_suffix(text, ".")) {
        text[strlen(text) - 1] = '\0';
    }
    return text;
}

static GError *unplayable(const struct source *source, const GError *cause) {
    if (cause && cause->domain == CAMERA_ERROR) {
        return g_error_copy(cause);
    }
    g_autofree char *why = cause ? clause(cause) : g_strdup("it gives no frame");
    return g_error_new(CAMERA_ERROR, 0, "cannot decode %s (%s); %s", source->label, why,
                       source->kind == SOURCE_PIPELINE
                           ? "try it with gst-launch-1.0"
                           : "use a whole, undamaged video or picture, such as WebM, MP4 or PNG");
}

bool reader_probe(const struct pf_host *host, struct source *source, GError **error) {
    struct feed *feed = feed_open(source, true, NULL);
    const int64_t deadline_ns = wall_ns() + PROBE_NS;
    g_autoptr(GstSample) sample = NULL;
    g_autoptr(GError) cause = NULL;
    enum feed_state state = FEED_PENDING;
    while (state == FEED_PENDING && wall_ns() < deadline_ns && !host->stopping(host)) {
        state = feed_pull(feed, POLL_NS, &sample, &cause);
    }
    feed_close(feed);
    wait_for_closing(source, 0);
    if (!sample && !host->stopping(host)) {
        *error = unplayable(source, cause);
        return false;
    }
    return true;
}

static void on_wake(void *data) {
    const struct reader *reader = data;
    if (!is_virtual(reader)) {
        reader->host->wake(reader->host);
    }
}

static void on_warning(void *data, const char *text) {
    const struct reader *reader = data;
    pf_log(reader->host, PF_LOG_WARNING, "%s: %s", reader->source->label, text);
}

static void close_feed(struct reader *reader) {
    g_clear_pointer(&reader->feed, feed_close);
    g_clear_pointer(&reader->first, gst_sample_unref);
}

void reader_fail(struct reader *reader, const GError *error) {
    pf_status(reader->host, PF_HEALTH_FAILED, "%s", error->message);
    close_feed(reader);
    reader->over = true;
}

static const char *remedy_for(const struct source *source) {
    if (source->kind == SOURCE_DEVICE) {
        return "check the camera's cable, and that no other program uses it";
    }
    return source->remote ? "check the sender, the network and the address"
                          : "check what it reads from";
}

static void say_waiting(struct reader *reader, const char *why) {
    const struct source *source = reader->source;
    g_autofree char *forbidden =
        source->kind == SOURCE_DEVICE ? devices_why_forbidden(source->location) : NULL;
    if (forbidden) {
        pf_status(reader->host, PF_HEALTH_WAITING, "no video from %s: %s", source->label,
                  forbidden);
    } else {
        pf_status(reader->host, PF_HEALTH_WAITING, "no video from %s (%s); %s", source->label, why,
                  remedy_for(source));
    }
    reader->coming_break = READER_RESUMED;
}

static void retry_later(struct reader *reader, int64_t now_ns, const char *why) {
    say_waiting(reader, why);
    close_feed(reader);
    if (reader->frames >= STEADY_FRAMES) {
        reader->back_off_ns = 0;
    }
    reader->frames = 0;
    reader->back_off_ns = CLAMP(2 * reader->back_off_ns, FIRST_BACK_OFF_NS, LAST_BACK_OFF_NS);
    reader->retry_at_ns = now_ns + reader->back_off_ns;
}

static uint64_t fingerprint_now(const struct reader *reader) {
    const struct source *source = reader->source;
    return source->kind == SOURCE_DEVICE ? devices_fingerprint(source->location) : 0;
}

static bool was_replugged(const struct reader *reader) {
    return fingerprint_now(reader) != reader->fingerprint;
}

/* A webcam needs most of a second to start, so its node is watched between the attempts. */
static int64_t next_look_ns(const struct reader *reader, int64_t now_ns) {
    const bool is_device = reader->source->kind == SOURCE_DEVICE;
    return is_device ? MIN(reader->retry_at_ns, now_ns + 2 * POLL_NS) : reader->retry_at_ns;
}

static void open_feed(struct reader *reader, int64_t now_ns) {
    struct source *source = reader->source;
    reader->fingerprint = fingerprint_now(reader);
    wait_for_closing(source, MOST_OPEN_FEEDS - 1);
    if (g_atomic_int_get(&source->open_feeds) >= MOST_OPEN_FEEDS && !source_is_on_disk(source)) {
        retry_later(reader, now_ns, "it hangs and cannot be closed");
        return;
    }
    pf_log(reader->host, PF_LOG_DEBUG, "opening %s", source->label);
    const struct feed_listener listener = {on_wake, on_warning, reader};
    reader->feed = feed_open(source, is_virtual(reader), &listener);
    reader->frames = 0;
    reader->silent_since_ns = 0;
}

static void play_again(struct reader *reader) {
    close_feed(reader);
    reader->coming_break = READER_LOOPED;
}

/* A clip that gave some frames and then a fault. A looped one still plays as far as it can. */
static void on_damage(struct reader *reader, const char *why) {
    g_autoptr(GError) error = g_error_new(
        CAMERA_ERROR, 0, "%s breaks off after %" G_GUINT64_FORMAT " frames (%s); replace it",
        reader->source->label, reader->frames, why);
    if (!reader->loop) {
        reader_fail(reader, error);
        return;
    }
    if (!reader->warned_of_damage) {
        pf_log(reader->host, PF_LOG_WARNING, "%s", error->message);
    }
    reader->warned_of_damage = true;
    play_again(reader);
}

/* `cause` is NULL if the source ended with no frame. */
static void on_fault(struct reader *reader, int64_t now_ns, const GError *cause) {
    const struct source *source = reader->source;
    g_autofree char *why = cause ? clause(cause) : g_strdup("it gives no frame");
    const bool lasting = cause && cause->domain == CAMERA_ERROR;
    const bool absent = cause && cause->domain == GST_RESOURCE_ERROR && !source_is_on_disk(source);
    const bool being_replaced = reader->has_played && reader->frames == 0;
    const bool may_return =
        source_is_external(source) || absent || (reader->frames > 0 && feed_is_live(reader->feed));
    if (being_replaced || (may_return && !lasting)) {
        retry_later(reader, now_ns, why);
    } else if (reader->frames > 0 && !lasting) {
        on_damage(reader, why);
    } else {
        g_autoptr(GError) error = unplayable(source, cause);
        reader_fail(reader, error);
    }
}

/* A decoder passes over a picture that it cannot read, so only the next file tells. */
static bool skipped_pictures(const struct reader *reader) {
    const struct source *source = reader->source;
    if (source->kind != SOURCE_SEQUENCE) {
        return false;
    }
    g_autofree char *next =
        sequence_path(source->location, source->first_number + (int)reader->frames);
    return g_file_test(next, G_FILE_TEST_EXISTS);
}

static void on_end(struct reader *reader, int64_t now_ns) {
    const struct source *source = reader->source;
    if (reader->frames == 0) {
        on_fault(reader, now_ns, NULL);
    } else if (source_is_external(source) && feed_is_live(reader->feed)) {
        retry_later(reader, now_ns, "its stream ended");
    } else if (reader->frames == 1 && source->kind == SOURCE_FILE) {
        g_clear_pointer(&reader->feed, feed_close);
        reader->still = true;
    } else if (skipped_pictures(reader)) {
        on_damage(reader, "some of its pictures cannot be decoded");
    } else if (reader->loop) {
        play_again(reader);
    } else {
        pf_status(reader->host, PF_HEALTH_OK,
                  "%s has ended after %" G_GUINT64_FORMAT " frames; `loop = yes` repeats it",
                  source->label, reader->frames);
        close_feed(reader);
        reader->over = true;
    }
}

static void on_silence(struct reader *reader, int64_t now_ns) {
    if (reader->silent_since_ns == 0) {
        reader->silent_since_ns = wall_ns();
    }
    const struct source *source = reader->source;
    const bool only_slow =
        source_is_on_disk(source) ||
        (is_virtual(reader) && !source_is_external(source) && !feed_is_live(reader->feed));
    const int64_t silent_ns = wall_ns() - reader->silent_since_ns;
    if (silent_ns >= REPLUGGED_SILENCE_NS && was_replugged(reader)) {
        /* A driver need not tell a handle that its device has gone. */
        retry_later(reader, now_ns, "it was unplugged");
        reader->retry_at_ns = now_ns;
        return;
    }
    if (only_slow || silent_ns < reader->timeout_ns) {
        return;
    }
    if (reader->frames > 0 || silent_ns >= STARTING_TIMEOUTS * reader->timeout_ns) {
        retry_later(reader, now_ns, "it sends no frames");
    } else {
        say_waiting(reader, "it sends no frames");
    }
}

static struct reader_frame on_frame(struct reader *reader, GstSample *sample) {
    const struct source *source = reader->source;
    const struct reader_frame frame = {
        .sample = sample,
        .after = reader->coming_break,
        .live = feed_is_live(reader->feed),
        .picture = source->kind == SOURCE_SEQUENCE,
    };
    if (frame.after == READER_RESUMED) {
        pf_status(reader->host, PF_HEALTH_OK, "reading %s", source->label);
    }
    g_clear_pointer(&reader->first, gst_sample_unref);
    if (reader->frames == 0 && source->kind == SOURCE_FILE) {
        reader->first = gst_sample_ref(sample);
    }
    reader->frames++;
    reader->has_played = true;
    reader->silent_since_ns = 0;
    reader->coming_break = READER_NO_BREAK;
    return frame;
}

bool reader_next(struct reader *reader, int64_t now_ns, struct reader_frame *frame,
                 int64_t *again_ns) {
    while (!reader->over && !reader->host->stopping(reader->host)) {
        if (reader->still) {
            *frame = (struct reader_frame){gst_sample_ref(reader->first), .picture = true};
            return true;
        }
        if (!reader->feed && now_ns < reader->retry_at_ns && !was_replugged(reader)) {
            *again_ns = next_look_ns(reader, now_ns);
            return false;
        }
        if (!reader->feed) {
            open_feed(reader, now_ns);
            continue;
        }
        GstSample *sample = NULL;
        g_autoptr(GError) cause = NULL;
        switch (feed_pull(reader->feed, is_virtual(reader) ? POLL_NS : 0, &sample, &cause)) {
        case FEED_FRAME:
            *frame = on_frame(reader, sample);
            return true;
        case FEED_ENDED:
            on_end(reader, now_ns);
            break;
        case FEED_BROKEN:
            on_fault(reader, now_ns, cause);
            break;
        case FEED_PENDING:
            on_silence(reader, now_ns);
            if (reader->feed && !is_virtual(reader)) {
                *again_ns = now_ns + 2 * POLL_NS;
                return false;
            }
            break;
        }
    }
    *again_ns = PF_NEVER;
    return false;
}

void reader_start(struct reader *reader) {
    reader->coming_break = READER_RESUMED;
    reader->retry_at_ns = INT64_MIN;
    if (!source_is_on_disk(reader->source)) {
        pf_status(reader->host, PF_HEALTH_WAITING, "connecting to %s; if this lasts, %s",
                  reader->source->label, remedy_for(reader->source));
    }
}

void reader_stop(struct reader *reader) {
    close_feed(reader);
    wait_for_closing(reader->source, 0);
}
