#include "devices.h"
#include "graph.h"
#include "player.h"

#include <playfield/kit/host.h>

/* An overlay takes an option back by leaving it empty. */
static const char *given_text(const struct pf_host *host, const char *name) {
    const char *text = pf_option_text(host, name);
    return text && *text ? text : NULL;
}

static void read_settings(const struct pf_host *host, struct source *source) {
    const struct pf_value *size = host->option(host, "size", 0);
    if (size) {
        source->wish.width = (int)size->number;
        source->wish.height = (int)size->height;
    }
    source->wish.fps = pf_option_number(host, "fps");
    source->controls.exposure_ms = pf_option_number(host, "exposure-ms");
    source->controls.white_balance_kelvin = (int)pf_option_int(host, "white-balance");
    if (source->kind != SOURCE_DEVICE &&
        (source->controls.exposure_ms > 0 || source->controls.white_balance_kelvin > 0)) {
        pf_log(
            host, PF_LOG_WARNING,
            "`exposure-ms` and `white-balance` have no effect, as `source` is not a V4L2 device");
    }
}

static void hint_at_stable_name(const struct pf_host *host, const struct source *source) {
    if (source->kind != SOURCE_DEVICE || !devices_is_numbered(source->label)) {
        return;
    }
    if (devices_is_numbered(source->identity)) {
        pf_log(host, PF_LOG_WARNING,
               "%s may be another camera after a restart, and a calibration that was saved under "
               "its stable name is not found; set `source` to a name from `playfield devices`",
               source->label);
    } else {
        pf_log(host, PF_LOG_WARNING,
               "%s may be another camera after a restart; write its stable name: source = %s",
               source->label, source->identity);
    }
}

static struct source *checked_source(const struct pf_host *host, const char *location,
                                     const char *description, GError **error) {
    if (!pf_gst_init(error)) {
        return NULL;
    }
    struct source *source =
        location ? source_from_location(location, error) : source_from_pipeline(description);
    if (!source) {
        return NULL;
    }
    read_settings(host, source);
    if (!graph_check(source, error) ||
        (source_is_on_disk(source) && !reader_probe(host, source, error))) {
        source_unref(source);
        return NULL;
    }
    return source;
}

static void *create(const struct pf_host *host) {
    const char *location = given_text(host, "source");
    const char *description = given_text(host, "pipeline");
    if (location && description) {
        pf_reject(host, "pipeline",
                  "both `source` and `pipeline` are set; keep one of them. An empty value, as in "
                  "`source =`, takes back one from an included profile");
        return NULL;
    }
    if (!location && !description) {
        pf_reject(host, NULL,
                  "the camera has nothing to read; set `source` to a device, a file or a URI, or "
                  "set `pipeline`");
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    struct source *source = checked_source(host, location, description, &error);
    if (!source) {
        pf_reject(host, location ? "source" : "pipeline", "%s", error->message);
        return NULL;
    }
    hint_at_stable_name(host, source);
    host->identify(host, source->identity);
    struct player *player = g_new0(struct player, 1);
    player->reader = (struct reader){
        .host = host,
        .source = source,
        .loop = pf_option_bool(host, "loop"),
        .timeout_ns = (int64_t)(pf_option_number(host, "timeout-seconds") * (double)PF_SECOND),
    };
    return player;
}

static void destroy(void *self) {
    struct player *player = self;
    source_unref(player->reader.source);
    g_free(player);
}

static bool start(void *self) {
    struct player *player = self;
    reader_start(&player->reader);
    return true;
}

static void stop(void *self) {
    player_stop(self);
}

static int64_t update(void *self, int64_t now_ns) {
    return player_update(self, now_ns);
}

static void list_devices(pf_device_found *found, void *context) {
    devices_list(&SYSTEM_DEVICES, found, context);
}

static const struct pf_option options[] = {
    {.name = "source",
     .type = PF_OPTION_PATH,
     .help = "A V4L2 device, a video file, a still picture, numbered pictures such as f%04d.png, "
             "or a URI."},
    {.name = "pipeline",
     .type = PF_OPTION_TEXT,
     .help = "In place of `source`: GStreamer elements as for gst-launch-1.0, with no sink."},
    {.name = "size",
     .type = PF_OPTION_SIZE,
     .minimum = 1,
     .maximum = PF_VIDEO_MAX_SIDE,
     .help = "The size of the frames. A webcam is asked for it, and anything else is scaled. "
             "Unset: the source's own, or near 1280x720 for a webcam."},
    {.name = "fps",
     .type = PF_OPTION_NUMBER,
     .minimum = 0.01,
     .maximum = 1000,
     .help = "Frames a second of pictures and webcams, 30 if unset. A faster clip or stream is "
             "thinned to it."},
    {.name = "loop",
     .type = PF_OPTION_BOOL,
     .fallback = "no",
     .help = "Whether a clip or sequence starts again at its end."},
    {.name = "exposure-ms",
     .type = PF_OPTION_NUMBER,
     .minimum = 0.1,
     .maximum = 10000,
     .help = "Locks a webcam's exposure time, in milliseconds."},
    {.name = "white-balance",
     .type = PF_OPTION_INT,
     .minimum = 1000,
     .maximum = 20000,
     .help = "Locks a webcam's white balance, in kelvin."},
    {.name = "timeout-seconds",
     .type = PF_OPTION_NUMBER,
     .fallback = "2",
     .minimum = 0.1,
     .maximum = 3600,
     .help = "Seconds with no frame after which a device, stream or pipeline is opened again."},
};

static const struct pf_port outputs[] = {
    {.type = &pf_video_stream, .help = "The frames, in the source's own format where possible."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "camera",
    .version = PACKAGE_VERSION,
    .help = "Reads video from a webcam, a file, pictures, a network or a GStreamer pipeline.",
    .kind = PF_SENSOR,
    .options = PF_ARRAY(options),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .start = start,
    .stop = stop,
    .update = update,
    .list_devices = list_devices,
};
