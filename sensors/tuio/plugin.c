#include "inlet.h"
#include "records.h"

#include <playfield/kit/host.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { OUTPUT_OUTLINES, OUTPUT_MARKERS, OUTPUT_HANDS, OUTPUT_OPTICS };

/* How often silence is looked for, and the status told. */
static const int64_t CHORES_NS = 100 * PF_MILLISECOND;
static const int64_t RETRY_NS = PF_SECOND;

struct tuio {
    const struct pf_host *host;
    const char *listen;
    int port;
    bool is_watching;
    int64_t retry_ns;
    int64_t chores_ns;
    int64_t publish_ns;       /* nothing is published before this */
    uint64_t unusable_before; /* packets, as a tracker was last heard */
    struct table table;
    struct hand_choice hand_choice;
    struct inlet inlet;
    struct sources sources;
    struct sighting sighting;
    struct pf_outline outlines[MOST_THINGS];
    struct pf_marker markers[MOST_THINGS];
};

static void publish(struct tuio *tuio, enum profile profile) {
    const struct pf_host *host = tuio->host;
    const struct sighting *seen = &tuio->sighting;
    sources_gather(&tuio->sources, profile, &tuio->sighting);
    if (profile == PROFILE_BLOBS) {
        for (uint32_t at = 0; at < seen->count; at++) {
            tuio->outlines[at] = outline_of_blob(&tuio->table, &seen->things[at], seen->ids[at]);
        }
        host->publish(host, OUTPUT_OUTLINES, PF_NOW, tuio->outlines, seen->count,
                      sizeof *tuio->outlines);
    } else if (profile == PROFILE_OBJECTS) {
        for (uint32_t at = 0; at < seen->count; at++) {
            tuio->markers[at] = marker_of_object(&tuio->table, &seen->things[at]);
        }
        host->publish(host, OUTPUT_MARKERS, PF_NOW, tuio->markers, seen->count,
                      sizeof *tuio->markers);
    } else {
        struct pf_hand hands[HANDS];
        const uint32_t count = hands_of_cursors(&tuio->hand_choice, seen, hands);
        host->publish(host, OUTPUT_HANDS, PF_NOW, hands, count, sizeof *hands);
    }
}

/* However fast frames come, a game gets at most one message a tick. Returns when to come back. */
static int64_t publish_changes(struct tuio *tuio, int64_t now_ns) {
    const bool is_too_soon = now_ns < tuio->publish_ns;
    for (enum profile profile = 0; profile < PROFILES; profile++) {
        if (!tuio->sources.has_changed[profile]) {
            continue;
        }
        if (is_too_soon) {
            return tuio->publish_ns;
        }
        publish(tuio, profile);
        tuio->sources.has_changed[profile] = false;
        tuio->publish_ns = now_ns + (int64_t)(PF_SECOND / tuio->host->tick_rate);
    }
    return PF_NEVER;
}

static void tell_figures(const struct tuio *tuio) {
    const struct pf_host *host = tuio->host;
    const struct packet_counts *counts = &tuio->sources.counts;
    host->figure(host, "trackers", sources_count_live(&tuio->sources));
    host->figure(host, "accepted", (double)counts->frames);
    host->figure(host, "late", (double)counts->late);
    host->figure(host, "malformed", (double)counts->malformed);
    host->figure(host, "foreign", (double)counts->foreign);
    host->figure(host, "excess", (double)counts->excess);
    host->figure(host, "flooded", (double)inlet_count_flooded(&tuio->inlet));
}

static void tell_status(struct tuio *tuio) {
    const uint64_t unusable = tuio->sources.counts.malformed + tuio->sources.counts.foreign;
    if (sources_count_live(&tuio->sources) > 0) {
        tuio->unusable_before = unusable;
        pf_status(tuio->host, PF_HEALTH_OK, "a tracker sends to port %d", tuio->port);
    } else if (unusable > tuio->unusable_before) {
        pf_status(tuio->host, PF_HEALTH_WAITING,
                  "what came to port %d is not TUIO 1.1; set the tracker to send that version",
                  tuio->port);
    } else {
        const bool is_default = !tuio->host->option(tuio->host, "listen", 0)->from_profile;
        pf_status(tuio->host, PF_HEALTH_WAITING,
                  "no tracker sends to %s, UDP port %d; start it and point it there%s",
                  tuio->listen, tuio->port,
                  is_default ? ", or set listen if it is on another computer" : "");
    }
}

static void do_chores(struct tuio *tuio, int64_t now_ns) {
    sources_expire(&tuio->sources, now_ns);
    /* A game takes markers that fall silent for a camera that has stopped. */
    tuio->sources.has_changed[PROFILE_OBJECTS] |= sources_count_live(&tuio->sources) > 0;
    tell_status(tuio);
    tell_figures(tuio);
    tuio->chores_ns = now_ns + CHORES_NS;
}

static const char *remedy_for(int error) {
    switch (error) {
    case EADDRINUSE:
        return "close the other program that receives TUIO, or set another port";
    case EADDRNOTAVAIL:
        return "connect the network, or set listen to an address of this computer";
    case EACCES:
        return "set a port above 1023";
    default:
        return "check listen and port";
    }
}

static bool open_port(struct tuio *tuio, int64_t now_ns) {
    if (now_ns < tuio->retry_ns) {
        return false;
    }
    tuio->retry_ns = now_ns + RETRY_NS;
    const int error = inlet_open(&tuio->inlet);
    if (error) {
        pf_status(tuio->host, PF_HEALTH_WAITING, "cannot listen on %s, UDP port %d: %s; %s",
                  tuio->listen, tuio->port, strerror(error), remedy_for(error));
    }
    return error == 0;
}

static void set_watching(struct tuio *tuio, bool watches) {
    if (watches && !tuio->is_watching) {
        tuio->is_watching = tuio->host->watch(tuio->host, tuio->inlet.fd);
    } else if (!watches && tuio->is_watching) {
        tuio->host->unwatch(tuio->host, tuio->inlet.fd);
        tuio->is_watching = false;
    }
}

static int64_t earlier(int64_t a_ns, int64_t b_ns) {
    return a_ns < b_ns ? a_ns : b_ns;
}

static int64_t update(void *self, int64_t now_ns) {
    struct tuio *tuio = self;
    if (tuio->host->flags & PF_RUN_VIRTUAL_CLOCK) {
        return PF_NEVER;
    }
    if (tuio->inlet.fd < 0 && !open_port(tuio, now_ns)) {
        return tuio->retry_ns;
    }
    set_watching(tuio, inlet_read(&tuio->inlet, &tuio->sources, now_ns));
    if (now_ns >= tuio->chores_ns) {
        do_chores(tuio, now_ns);
    }
    const int64_t next_ns = earlier(publish_changes(tuio, now_ns), tuio->chores_ns);
    return tuio->is_watching ? next_ns : earlier(next_ns, tuio->inlet.slice_end_ns);
}

static void *create(const struct pf_host *host) {
    struct tuio *tuio = calloc(1, sizeof *tuio);
    if (!tuio) {
        pf_reject_memory(host);
        return NULL;
    }
    tuio->host = host;
    tuio->listen = pf_option_text(host, "listen");
    tuio->port = (int)pf_option_int(host, "port");
    if (!inlet_init(&tuio->inlet, tuio->listen, (uint16_t)tuio->port)) {
        pf_reject(host, "listen",
                  "'%.80s' is no IP address; give one of this computer's without a port, or "
                  "0.0.0.0 for all of them",
                  tuio->listen);
        free(tuio);
        return NULL;
    }
    tuio->sources.expire_ns = (int64_t)(pf_option_number(host, "expire-seconds") * PF_SECOND);
    tuio->table = table_make(pf_xy(host->table_width_mm, host->table_height_mm),
                             pf_option_number(host, "marker-width"));
    return tuio;
}

static bool start(void *self) {
    struct tuio *tuio = self;
    const struct pf_lens *lens = &tuio->table.lens;
    tuio->host->publish(tuio->host, OUTPUT_OPTICS, PF_NOW, lens, 1, sizeof *lens);
    for (enum profile profile = 0; profile < PROFILES; profile++) {
        publish(tuio, profile);
    }
    return true;
}

static void stop(void *self) {
    struct tuio *tuio = self;
    tell_figures(tuio);
    set_watching(tuio, false);
    inlet_close(&tuio->inlet);
}

static const struct pf_option options[] = {
    {.name = "port",
     .type = PF_OPTION_INT,
     .fallback = "3333",
     .minimum = 1,
     .maximum = UINT16_MAX,
     .help = "The UDP port that the tracker sends to."},
    {.name = "listen",
     .type = PF_OPTION_TEXT,
     .fallback = "127.0.0.1",
     .help = "The address of this computer to listen on; 0.0.0.0 for all of them."},
    {.name = "expire-seconds",
     .type = PF_OPTION_NUMBER,
     .fallback = "3",
     .minimum = 0.1,
     .maximum = 86400,
     .help = "After this long with no frame, a tracker's things are gone."},
    {.name = "marker-width",
     .type = PF_OPTION_NUMBER,
     .fallback = "50",
     .minimum = 1,
     .maximum = 2000,
     .help = "In millimetres. TUIO gives an object no size."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_OUTLINES] = {.type = &pf_outlines_stream,
                         .help = "The blobs, as ellipses or rectangles."},
    [OUTPUT_MARKERS] = {.type = &pf_markers_stream,
                        .help = "The objects, as a camera straight above the table sees them."},
    [OUTPUT_HANDS] = {.type = &pf_hands_stream, .help = "The first two cursors."},
    [OUTPUT_OPTICS] = {.name = "optics", .type = &pf_lens_stream, .help = "That camera's lens."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "tuio",
    .version = PACKAGE_VERSION,
    .help = "Receives another tracker's blobs, objects and cursors as TUIO 1.1.",
    .kind = PF_SENSOR,
    .options = PF_ARRAY(options),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = free,
    .start = start,
    .stop = stop,
    .update = update,
};
