/* A sensor that costs next to nothing: four pads 120 times a second, and 20 outlines 30 times. */
#include <stdlib.h>

#include <playfield/kit/host.h>
#include <playfield/streams.h>

enum { OUTPUT_PADS, OUTPUT_OUTLINES };
enum { RATE = 120, BEATS_IN_A_FRAME = 4, CORNERS = 24 };

struct drummer {
    const struct pf_host *host;
    int64_t beat;
    struct pf_pad pads[4];
    struct pf_outline outlines[20];
};

static void *create(const struct pf_host *host) {
    struct drummer *drummer = calloc(1, sizeof *drummer);
    if (drummer) {
        drummer->host = host;
        for (size_t index = 0; index < PF_COUNT(drummer->outlines); index++) {
            drummer->outlines[index].points_count = 2 * CORNERS;
        }
    }
    return drummer;
}

static int64_t update(void *self, int64_t now_ns) {
    struct drummer *drummer = self;
    const struct pf_host *host = drummer->host;
    if (host->listening(host, OUTPUT_PADS)) {
        host->publish(host, OUTPUT_PADS, now_ns, drummer->pads, PF_COUNT(drummer->pads),
                      sizeof *drummer->pads);
    }
    if (drummer->beat++ % BEATS_IN_A_FRAME == 0 && host->listening(host, OUTPUT_OUTLINES)) {
        host->publish(host, OUTPUT_OUTLINES, now_ns, drummer->outlines, PF_COUNT(drummer->outlines),
                      sizeof *drummer->outlines);
    }
    return (drummer->beat * PF_SECOND + RATE / 2) / RATE;
}

static const struct pf_port outputs[] = {
    [OUTPUT_PADS] = {.type = &pf_pads_stream},
    [OUTPUT_OUTLINES] = {.type = &pf_outlines_stream},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "drummer",
    .help = "Sends the same again and again.",
    .kind = PF_SENSOR,
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = free,
    .update = update,
};
