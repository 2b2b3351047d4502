/* An output of version 1. At the third event it uses the further tables, and ends the run. */
#include <playfield/control.h>
#include <playfield/streams.h>

#include <stdlib.h>
#include <string.h>

struct referee {
    const struct pf_host *host;
    uint32_t events;
};

static void *create(const struct pf_host *host) {
    const struct pf_descriptors *descriptors = host->extension(host, PF_DESCRIPTORS, 1);
    const struct pf_plugin *mock = descriptors->find(host, "mock");
    if (!mock) {
        return NULL;
    }
    host->figure(host, "kind_of_mock", mock->kind);
    struct referee *referee = malloc(sizeof *referee);
    if (referee) {
        *referee = (struct referee){.host = host};
    }
    return referee;
}

static void receive(void *self, const struct pf_message *message) {
    struct referee *referee = self;
    const struct pf_host *host = referee->host;
    referee->events += message->count;
    if (referee->events != 3) {
        return;
    }
    const struct pf_control *control = host->extension(host, PF_CONTROL, 1);
    const struct pf_statistics *statistics = host->extension(host, PF_STATISTICS, 1);
    char game[PF_NAME_BYTES];
    control->chosen_game(host, game);
    host->log(host, PF_LOG_INFO, game);
    const struct pf_blob *report = statistics->report(host);
    host->figure(host, "has_report", strstr(report->data, "\"ticks\"") != NULL);
    host->free_blob(host, report);
    control->quit(host);
}

static const struct pf_port inputs[] = {{.type = &pf_events_stream, .help = "What it counts."}};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "referee",
    .version = "1",
    .help = "An output of version 1.",
    .kind = PF_OUTPUT,
    .inputs = PF_ARRAY(inputs),
    .create = create,
    .destroy = free,
    .receive = receive,
};
