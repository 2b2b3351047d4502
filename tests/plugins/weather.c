/* A third party's sensor, whose type has every kind of field. */
#include <playfield/streams.h>

#include <stdlib.h>

struct reading {
    uint8_t sky;
    int16_t degrees;
    uint16_t bearing;
    int32_t height;
    uint32_t gusts_count;
    float gusts[4];
    char place[16];
    uint32_t drops;
    int64_t age;
    double pressure;
};

static const struct pf_field fields[] = {
    PF_FIELD(struct reading, sky, PF_UINT8, 1),
    PF_FIELD(struct reading, degrees, PF_INT16, 1),
    PF_FIELD(struct reading, bearing, PF_UINT16, 1),
    PF_FIELD(struct reading, height, PF_INT32, 1),
    PF_COUNTED_FIELD(struct reading, gusts, PF_FLOAT32, 4, gusts_count),
    PF_FIELD(struct reading, place, PF_TEXT, 16),
    PF_FIELD(struct reading, drops, PF_UINT32, 1),
    PF_FIELD(struct reading, age, PF_INT64, 1),
    PF_FIELD(struct reading, pressure, PF_FLOAT64, 1),
};
static const struct pf_stream_type stream = PF_STREAM("readings", 0, struct reading, fields);
static const struct pf_port outputs[] = {{.type = &stream, .help = "One, at the start."}};

struct weather {
    const struct pf_host *host;
};

static void *create(const struct pf_host *host) {
    struct weather *weather = malloc(sizeof *weather);
    if (weather) {
        weather->host = host;
    }
    return weather;
}

static int64_t update(void *self, int64_t now_ns) {
    const struct pf_host *host = ((struct weather *)self)->host;
    static const struct reading reading = {
        200, -12, 40000, -70000, 2, {1.5F, 2.5F, 9}, "the roof", 7, 5000000000, 1013.25,
    };
    host->publish(host, 0, now_ns, &reading, 1, sizeof reading);
    return PF_NEVER;
}

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "weather",
    .version = "1",
    .help = "Sends one record of a type of its own.",
    .kind = PF_SENSOR,
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = free,
    .update = update,
};
