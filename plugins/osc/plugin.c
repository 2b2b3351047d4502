#include "address.h"
#include "relay.h"
#include "tracker.h"

#include <playfield/kit/host.h>

#include <stdlib.h>

/* The inputs that become TUIO have the numbers of their profiles. */
enum { INPUT_LENS = PROFILES, INPUT_RECORDS };

struct osc {
    const struct pf_host *host;
    int64_t outlet_ns; /* when it is next looked after */
    struct outlet outlet;
    struct relay relay;
    struct tracker tracker;
};

static bool read_options(struct osc *osc) {
    const struct pf_host *host = osc->host;
    const char *name = pf_option_text(host, "host");
    const bool has_host =
        outlet_init(&osc->outlet, host, name, (uint16_t)pf_option_int(host, "port"));
    if (!has_host) {
        pf_reject(host, "host",
                  "'%.80s' is neither an IP address nor a computer's name; give one, and set the "
                  "port apart from it",
                  name);
    }
    osc->relay.pattern = pf_option_text(host, "address");
    osc->relay.has_arguments = pf_option_bool(host, "arguments");
    const char *problem = address_problem(osc->relay.pattern);
    if (problem) {
        pf_reject(host, "address", "the address %s; write it like /cue/{kind}/start", problem);
    }
    const struct pf_value *size = host->option(host, "camera-size", 0);
    osc->tracker.frame_pixels = pf_xy(size->number, size->height);
    return has_host && !problem;
}

static void *create(const struct pf_host *host) {
    struct osc *osc = calloc(1, sizeof *osc);
    if (!osc) {
        pf_reject_memory(host);
        return NULL;
    }
    osc->host = host;
    osc->relay.host = host;
    osc->relay.outlet = &osc->outlet;
    osc->tracker.outlet = &osc->outlet;
    osc->tracker.table_mm = pf_xy(host->table_width_mm, host->table_height_mm);
    if (!read_options(osc)) {
        free(osc);
        return NULL;
    }
    return osc;
}

static bool start(void *self) {
    struct osc *osc = self;
    osc->outlet_ns = outlet_update(&osc->outlet, osc->host->now(osc->host));
    return true;
}

static void stop(void *self) {
    struct osc *osc = self;
    tracker_finish(&osc->tracker);
    osc->host->figure(osc->host, "excess", (double)osc->tracker.excess);
    outlet_finish(&osc->outlet);
}

static void receive_lens(struct osc *osc, const struct pf_message *message) {
    const struct pf_lens *lens = message->count > 0 ? pf_record(message, 0) : NULL;
    if (lens && lens->width > 0 && lens->height > 0) {
        osc->tracker.frame_pixels = pf_xy(lens->width, lens->height);
    }
}

static void receive(void *self, const struct pf_message *message) {
    struct osc *osc = self;
    if (message->port == INPUT_RECORDS) {
        relay_send(&osc->relay, message);
    } else if (message->port == INPUT_LENS) {
        receive_lens(osc, message);
    } else {
        tracker_receive(&osc->tracker, message->port, message, osc->host->now(osc->host));
    }
}

static int64_t update(void *self, int64_t now_ns) {
    struct osc *osc = self;
    if (now_ns >= osc->outlet_ns) {
        osc->outlet_ns = outlet_update(&osc->outlet, now_ns);
        osc->host->figure(osc->host, "excess", (double)osc->tracker.excess);
    }
    const int64_t tracker_ns = tracker_update(&osc->tracker, now_ns);
    return tracker_ns < osc->outlet_ns ? tracker_ns : osc->outlet_ns;
}

static const struct pf_option options[] = {
    {.name = "host",
     .type = PF_OPTION_TEXT,
     .fallback = "127.0.0.1",
     .help = "The receiver's IP address or name, or a broadcast address."},
    {.name = "port",
     .type = PF_OPTION_INT,
     .fallback = "3333",
     .minimum = 1,
     .maximum = UINT16_MAX,
     .help = "The receiver's UDP port. The default is TUIO's."},
    {.name = "address",
     .type = PF_OPTION_TEXT,
     .fallback = "/playfield/{instance}/{port}/{kind}",
     .help = "The OSC address of a record. Braces take its source, or any of its fields."},
    {.name = "kinds",
     .type = PF_OPTION_TEXT,
     .flags = PF_OPTION_LIST,
     .help = "Of the records that have a kind, send only these."},
    {.name = "arguments",
     .type = PF_OPTION_BOOL,
     .fallback = "yes",
     .help = "Whether a record's other fields follow its address."},
    {.name = "camera-size",
     .type = PF_OPTION_SIZE,
     .fallback = "1280x720",
     .minimum = 1,
     .maximum = 8192,
     .help = "The frame that the markers were found in, if lens is not wired."},
};

static const struct pf_port inputs[] = {
    [PROFILE_BLOBS] = {.type = &pf_outlines_stream,
                       .help = "Sent as TUIO blobs.",
                       .flags = PF_PORT_OPTIONAL},
    [PROFILE_OBJECTS] = {.type = &pf_markers_stream,
                         .help = "Sent as TUIO objects.",
                         .flags = PF_PORT_OPTIONAL},
    [PROFILE_CURSORS] = {.type = &pf_hands_stream,
                         .help = "Sent as TUIO cursors.",
                         .flags = PF_PORT_OPTIONAL},
    [INPUT_LENS] = {.type = &pf_lens_stream,
                    .help = "Gives the size of the markers' frame.",
                    .flags = PF_PORT_OPTIONAL},
    [INPUT_RECORDS] = {.name = "records",
                       .help = "Any streams. Each record is sent as one OSC message.",
                       .flags = PF_PORT_OPTIONAL},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "osc",
    .version = PACKAGE_VERSION,
    .help = "Sends any stream as OSC, and outlines, markers and hands as TUIO 1.1.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .create = create,
    .destroy = free,
    .start = start,
    .stop = stop,
    .receive = receive,
    .update = update,
};
