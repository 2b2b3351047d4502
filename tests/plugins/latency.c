/*
 * Measures how long a filled buffer takes to reach its reader. One instance sends frames that hold
 * the time of sending; another, with its input wired, reports the delays as figures.
 */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <playfield/kit/host.h>
#include <playfield/video.h>

#include "delays.h"

static const int64_t PERIOD_NS = 10 * PF_MILLISECOND;

struct latency {
    const struct pf_host *host;
    size_t bytes;
    int64_t next_ns;
    struct delays delays;
};

static int64_t wall_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * PF_SECOND + time.tv_nsec;
}

static void *create(const struct pf_host *host) {
    struct latency *latency = calloc(1, sizeof *latency);
    if (latency) {
        latency->host = host;
        latency->bytes = (size_t)pf_option_int(host, "bytes");
    }
    return latency;
}

static void receive(void *self, const struct pf_message *message) {
    struct latency *latency = self;
    delays_add(&latency->delays, wall_ns() - *(const int64_t *)message->data);
}

static int64_t update(void *self, int64_t now_ns) {
    struct latency *latency = self;
    const struct pf_host *host = latency->host;
    if (latency->bytes == 0) {
        return PF_NEVER;
    }
    int64_t *frame = now_ns >= latency->next_ns ? host->acquire(host, 0, latency->bytes) : NULL;
    if (frame) {
        memset(frame, 1, latency->bytes);
        *frame = wall_ns();
        host->send(host, frame, latency->bytes, PF_NOW, 0);
        latency->next_ns = now_ns + PERIOD_NS;
    }
    return latency->next_ns;
}

static void stop(void *self) {
    struct latency *latency = self;
    delays_report(&latency->delays, latency->host);
}

static const struct pf_option options[] = {
    {"bytes", PF_OPTION_INT, 0, "0", 0, 1 << 28, .help = "Of each frame; 0 sends none."},
};
static const struct pf_port inputs[] = {{.type = &pf_video_stream, .flags = PF_PORT_OPTIONAL}};
static const struct pf_port outputs[] = {{.type = &pf_video_stream}};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "latency",
    .help = "Measures delivery.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = free,
    .stop = stop,
    .receive = receive,
    .update = update,
};
