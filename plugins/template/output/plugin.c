/* An output that writes down each round's result. Drive your own device from receive. */
#include <playfield/kit/host.h>
#include <playfield/streams.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct output {
    const struct pf_host *host;
    const char *path; /* NULL: standard output */
    FILE *file;
};

/* `playfield check` calls this too, so nothing is opened before start. */
static void *create(const struct pf_host *host) {
    struct output *output = malloc(sizeof *output);
    if (!output) {
        pf_reject_memory(host);
        return NULL;
    }
    *output = (struct output){.host = host, .path = pf_option_text(host, "file")};
    return output;
}

static void report_failure(const struct output *output) {
    pf_status(output->host, PF_HEALTH_FAILED,
              "cannot write %s: %s; check that its folder exists and the disk has room",
              output->path ? output->path : "to standard output", strerror(errno));
}

static bool start(void *self) {
    struct output *output = self;
    output->file = output->path ? fopen(output->path, "ae") : stdout;
    if (!output->file) {
        report_failure(output);
    }
    return output->file != NULL;
}

static void stop(void *self) {
    const struct output *output = self;
    if (output->path) {
        fclose(output->file);
    }
}

static void write_result(const struct output *output, const struct pf_event *result) {
    if (result->player == PF_NO_PLAYER) {
        fprintf(output->file, "A draw at %g\n", (double)result->value);
    } else {
        fprintf(output->file, "Player %ld wins with %g\n", result->player + 1L,
                (double)result->value);
    }
    if (fflush(output->file) == 0) {
        pf_status(output->host, PF_HEALTH_OK, "writing results");
    } else {
        report_failure(output);
    }
}

/* This runs on the output's own thread, so a slow device never holds up the game. */
static void receive(void *self, const struct pf_message *message) {
    for (uint32_t index = 0; index < message->count; index++) {
        const struct pf_event *event = pf_record(message, index);
        if (strcmp(event->kind, "round-end") == 0) {
            write_result(self, event);
        }
    }
}

static const struct pf_option options[] = {
    {"file", PF_OPTION_PATH, .help = "The file to add results to. Unset: standard output."},
};
static const struct pf_port inputs[] = {
    {.type = &pf_events_stream, .help = "A game's events."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "@NAME@",
    .version = "0.1.0",
    .help = "Writes a line for each round that ends.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .create = create,
    .destroy = free,
    .start = start,
    .stop = stop,
    .receive = receive,
};
