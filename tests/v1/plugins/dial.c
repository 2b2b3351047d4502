/* A sensor of version 1: video, a standard stream, a stream of its own, options and saved state. */
#include <playfield/streams.h>
#include <playfield/video.h>

#include <stdlib.h>
#include <string.h>

enum { OUTPUT_VIDEO, OUTPUT_OUTLINES, OUTPUT_READINGS };
enum { SIDE = 16 };

struct reading {
    char label[8];
    uint32_t starts;
    double turn;
};

static const struct pf_field reading_fields[] = {
    PF_FIELD(struct reading, label, PF_TEXT, 8),
    PF_FIELD(struct reading, starts, PF_UINT32, 1),
    PF_FIELD(struct reading, turn, PF_FLOAT64, 1),
};
static const struct pf_stream_type readings_stream =
    PF_STREAM("readings", PF_STREAM_STATE, struct reading, reading_fields);

struct dial {
    const struct pf_host *host;
    struct reading reading;
};

static void *create(const struct pf_host *host) {
    const char *label = host->option(host, "label", 0)->text;
    struct dial made = {host, {.turn = host->option(host, "turn", 0)->number}};
    if (strlen(label) >= sizeof made.reading.label) {
        host->reject(host, "label", "it is too long");
        return NULL;
    }
    memcpy(made.reading.label, label, strlen(label) + 1);
    host->identify(host, "dial-1");
    struct dial *dial = malloc(sizeof *dial);
    if (dial) {
        *dial = made;
    }
    return dial;
}

static bool start(void *self) {
    struct dial *dial = self;
    const struct pf_host *host = dial->host;
    const struct pf_blob *saved = host->load(host, "starts");
    if (saved && saved->version == 1 && saved->bytes == sizeof dial->reading.starts) {
        memcpy(&dial->reading.starts, saved->data, sizeof dial->reading.starts);
    }
    host->free_blob(host, saved);
    dial->reading.starts++;
    host->save(host, "starts", 1, &dial->reading.starts, sizeof dial->reading.starts);
    host->status(host, PF_HEALTH_OK, "it turns");
    return true;
}

static void send_frame(const struct pf_host *host, int64_t now_ns) {
    const size_t pixels = (size_t)SIDE * SIDE;
    struct pf_video *frame = host->acquire(host, OUTPUT_VIDEO, sizeof *frame + pixels);
    if (frame) {
        *frame = (struct pf_video){sizeof *frame, PF_VIDEO_GRAY8, 0,
                                   SIDE,          SIDE,           {{sizeof *frame, SIDE}}};
        memset(frame + 1, 200, pixels);
        host->send(host, frame, sizeof *frame + pixels, now_ns, 0);
    }
}

static int64_t update(void *self, int64_t now_ns) {
    const struct dial *dial = self;
    const struct pf_host *host = dial->host;
    const struct pf_outline triangle = {7, 6, {0.5F, 0.25F, 0.75F, 0.75F, 0.25F, 0.75F}};
    send_frame(host, now_ns);
    host->publish(host, OUTPUT_OUTLINES, now_ns, &triangle, 1, sizeof triangle);
    host->publish(host, OUTPUT_READINGS, now_ns, &dial->reading, 1, sizeof dial->reading);
    return now_ns + 100 * PF_MILLISECOND;
}

static void list_devices(pf_device_found *found, void *context) {
    found(context, &(struct pf_device){sizeof(struct pf_device), "dial", "dial-1"});
}

static const struct pf_option options[] = {
    {"label", PF_OPTION_TEXT, 0, "left", .help = "What it is called."},
    {"turn", PF_OPTION_NUMBER, 0, "0.5", 0, 1, .help = "Where it points."},
};
static const struct pf_port outputs[] = {
    {.type = &pf_video_stream, .help = "A gray square."},
    {.type = &pf_outlines_stream, .help = "A triangle."},
    {.type = &readings_stream, .help = "Its label, starts and turn."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "dial",
    .version = "1",
    .help = "A sensor of version 1.",
    .kind = PF_SENSOR,
    .options = PF_ARRAY(options),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = free,
    .start = start,
    .update = update,
    .list_devices = list_devices,
};
