/* A sensor that sees one square. Put the reading of your own device in update. */
#include <playfield/kit/host.h>
#include <playfield/kit/maths.h>
#include <playfield/streams.h>

#include <stdlib.h>

enum { OUTPUT_OUTLINES };

struct sensor {
    const struct pf_host *host;
    double size_mm;
    struct pf_pointer pointer;
};

static void *create(const struct pf_host *host) {
    struct sensor *sensor = malloc(sizeof *sensor);
    if (!sensor) {
        pf_reject_memory(host);
        return NULL;
    }
    *sensor = (struct sensor){.host = host, .size_mm = pf_option_number(host, "size-mm")};
    return sensor;
}

static void receive(void *self, const struct pf_message *message) {
    struct sensor *sensor = self;
    static const struct pf_pointer none = {0};
    const struct pf_pointer *pointer = message->count > 0 ? pf_record(message, 0) : &none;
    sensor->pointer = *pointer;
}

/* Called after each message, and at the time that it returns. Positions run 0..1 of the table. */
static int64_t update(void *self, int64_t now_ns) {
    const struct sensor *sensor = self;
    const struct pf_host *host = sensor->host;
    const float sway = (float)pf_sin((double)now_ns / PF_SECOND) / 4;
    const float x = sensor->pointer.buttons ? sensor->pointer.x : 0.5F + sway;
    const float y = sensor->pointer.buttons ? sensor->pointer.y : 0.5F;
    const float across = (float)(sensor->size_mm / 2 / host->table_width_mm);
    const float down = (float)(sensor->size_mm / 2 / host->table_height_mm);
    const struct pf_outline square = {
        .id = 1,
        .points_count = 8,
        .points = {x - across, y - down, x + across, y - down, x + across, y + down, x - across,
                   y + down},
    };
    host->publish(host, OUTPUT_OUTLINES, now_ns, &square, 1, sizeof square);
    return now_ns + 25 * PF_MILLISECOND;
}

static const struct pf_option options[] = {
    {"size-mm", PF_OPTION_NUMBER, 0, "90", 10, 500, .help = "The length of the square's side."},
};
static const struct pf_port inputs[] = {
    {.type = &pf_pointer_stream, .flags = PF_PORT_OPTIONAL, .help = "Drags the square."},
};
static const struct pf_port outputs[] = {
    [OUTPUT_OUTLINES] = {.type = &pf_outlines_stream, .help = "The square, 40 times a second."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "@NAME@",
    .version = "0.1.0",
    .help = "Sees a square that sways across the table, or is dragged.",
    .kind = PF_SENSOR,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = free,
    .receive = receive,
    .update = update,
};
