/*
 * Puts the live GStreamer source `timedsrc` into the process, which plays a file of raw
 * frames. It notes when each leaves the source, and reports how much later its outlines came.
 */
#include <gst/app/gstappsrc.h>
#include <stdatomic.h>
#include <stdlib.h>

#include <playfield/kit/gstreamer.h>
#include <playfield/kit/host.h>
#include <playfield/streams.h>

#include "delays.h"

enum { UNTIMED_FRAMES = 60 };
/* A little off the ticks' beat, so that frames meet every phase of it. */
static const int64_t PERIOD_NS = 33 * PF_MILLISECOND;

struct source {
    const struct pf_host *host;
    const struct pf_blob *file;
    uint64_t frame_bytes;
    uint64_t leading;
    _Atomic uint64_t sent;
    _Atomic int64_t sent_ns[8]; /* of the latest frames, by the run's clock */
    uint32_t fewest_outlines;
    struct delays delays;
};

/* GStreamer makes the element, and can tell it of no instance. */
static struct source only;

static void send_frame(GstAppSrc *element, guint bytes, void *unused) {
    (void)bytes, (void)unused;
    const struct pf_host *host = only.host;
    g_usleep((gulong)(PERIOD_NS - host->now(host) % PERIOD_NS) / 1000);
    const uint64_t looped = only.file->bytes / only.frame_bytes - only.leading;
    const uint64_t sent = only.sent;
    const uint64_t frame =
        sent < only.leading ? sent : only.leading + (sent - only.leading) % looped;
    const uintptr_t pixels = (uintptr_t)only.file->data + frame * only.frame_bytes;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it takes no const, though it only reads. */
    GstBuffer *buffer =
        gst_buffer_new_wrapped_full(GST_MEMORY_FLAG_READONLY, (void *)pixels, only.frame_bytes, 0,
                                    only.frame_bytes, NULL, NULL);
    only.sent_ns[sent % PF_COUNT(only.sent_ns)] = host->now(host);
    only.sent++;
    gst_app_src_push_buffer(element, buffer);
}

static void init_class(void *class, void *unused) {
    (void)unused;
    gst_element_class_set_static_metadata(class, "Timed source", "Source/Video", "For benchmarks",
                                          "Playfield");
}

static void init_element(GTypeInstance *element, void *unused) {
    (void)unused;
    g_object_set(element, "is-live", TRUE, "format", GST_FORMAT_TIME, NULL);
    gst_app_src_set_callbacks(GST_APP_SRC(element), &(GstAppSrcCallbacks){.need_data = send_frame},
                              NULL, NULL);
}

/* At loading, since the camera is made before what it feeds. */
__attribute__((constructor)) static void register_element(void) {
    if (pf_gst_init(NULL)) {
        const GType type =
            g_type_register_static_simple(GST_TYPE_APP_SRC, "TimedSource", sizeof(GstAppSrcClass),
                                          init_class, sizeof(GstAppSrc), init_element, 0);
        gst_element_register(NULL, "timedsrc", GST_RANK_NONE, type);
    }
}

static void *create(const struct pf_host *host) {
    only.host = host;
    only.frame_bytes = (uint64_t)pf_option_int(host, "frame-bytes");
    only.leading = (uint64_t)pf_option_int(host, "leading");
    only.fewest_outlines = UINT32_MAX;
    only.file = host->read_file(host, pf_option_text(host, "file"));
    if (!only.file || only.file->bytes / only.frame_bytes <= only.leading) {
        pf_reject(host, "file", "it cannot be read, or has no frame after the leading ones");
        host->free_blob(host, only.file);
        return NULL;
    }
    return &only;
}

static void destroy(void *self) {
    const struct source *source = self;
    source->host->free_blob(source->host, source->file);
}

/* The camera stamps a frame after its arrival, and before the next one's. */
static void receive(void *self, const struct pf_message *message) {
    struct source *source = self;
    const int64_t now_ns = source->host->now(source->host);
    int64_t arrival_ns = 0;
    for (size_t index = 0; index < PF_COUNT(source->sent_ns); index++) {
        const int64_t sent_ns = source->sent_ns[index];
        arrival_ns = sent_ns <= message->time_ns ? MAX(arrival_ns, sent_ns) : arrival_ns;
    }
    if (source->sent > UNTIMED_FRAMES && !source->host->stopping(source->host)) {
        delays_add(&source->delays, now_ns - arrival_ns);
        source->fewest_outlines = MIN(source->fewest_outlines, message->count);
    }
}

static void stop(void *self) {
    struct source *source = self;
    source->host->figure(source->host, "fewest_outlines", source->fewest_outlines);
    delays_report(&source->delays, source->host);
}

static const struct pf_option options[] = {
    {"file", PF_OPTION_PATH, PF_OPTION_REQUIRED, .help = "The frames."},
    {"frame-bytes", PF_OPTION_INT, PF_OPTION_REQUIRED, NULL, 1, 1 << 28, .help = "Of each."},
    {"leading", PF_OPTION_INT, 0, "0", 0, 999, .help = "How many are left out of the loop."},
};
static const struct pf_port inputs[] = {{.type = &pf_outlines_stream}};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "timed_source",
    .help = "Times a camera and its detector.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .create = create,
    .destroy = destroy,
    .stop = stop,
    .receive = receive,
};
