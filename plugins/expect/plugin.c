/* Ends a run at an event, and fails it if its events are not as a file expects. */
#include <stdlib.h>
#include <string.h>

#include "verdict.h"

struct expect {
    const struct pf_host *host;
    struct expectation expectation;
    struct judge judge;
    struct pattern until;
    bool has_until;
    bool has_doubted_until;
    bool has_ended;
};

static void destroy(void *self) {
    struct expect *expect = self;
    judge_finish(&expect->judge);
    expectation_finish(&expect->expectation);
    free(expect);
}

static bool read_file(struct expect *expect) {
    const struct pf_host *host = expect->host;
    const struct pf_blob *file = pf_option_file(host, "file");
    if (!file) {
        return false;
    }
    struct pf_mistakes mistakes = {0};
    const bool is_valid =
        expectation_read(&expect->expectation, file->data, file->bytes, &mistakes);
    pf_mistakes_reject(&mistakes, host, "file");
    host->free_blob(host, file);
    return is_valid;
}

static bool read_until(struct expect *expect, const char *text) {
    struct pf_mistakes mistakes = {0};
    struct expectation read = {0};
    if (!expectation_read(&read, text, strlen(text), &mistakes)) {
        pf_reject(expect->host, "until", "%s", mistakes.kept[0].text);
    } else if (read.wanted.count != 1 || read.forbidden.count > 0) {
        pf_reject(expect->host, "until", "until takes one event that is to come, as in round-end");
    } else {
        expect->until = read.wanted.items[0];
        expect->has_until = true;
    }
    expectation_finish(&read);
    return expect->has_until;
}

static bool read_options(struct expect *expect) {
    const char *path = pf_option_text(expect->host, "file");
    const char *until = pf_option_text(expect->host, "until");
    if (!path && !until) {
        pf_reject(expect->host, NULL, "there is nothing to expect; set 'file', 'until' or both");
        return false;
    }
    const bool is_file_valid = !path || read_file(expect);
    const bool is_until_valid = !until || read_until(expect, until);
    return is_file_valid && is_until_valid;
}

static void *create(const struct pf_host *host) {
    struct expect *expect = calloc(1, sizeof *expect);
    if (!expect) {
        pf_reject_memory(host);
        return NULL;
    }
    expect->host = host;
    if (!read_options(expect) || !judge_init(&expect->judge, &expect->expectation)) {
        destroy(expect);
        return NULL;
    }
    return expect;
}

/* A run that waits for a misspelt kind never ends, so the hint cannot wait for stop. */
static void doubt_until(struct expect *expect, const char *kind) {
    if (expect->has_doubted_until || judge_count_kind(&expect->judge, kind) != 1) {
        return;
    }
    const char *near = judge_near_kind(&expect->judge, &expect->until);
    if (near) {
        expect->has_doubted_until = true;
        pf_log(expect->host, PF_LOG_WARNING, "'%s' came, but the run goes on until '%s'", near,
               expect->until.kind);
    }
}

static void receive(void *self, const struct pf_message *message) {
    struct expect *expect = self;
    for (uint32_t i = 0; i < message->count && !expect->has_ended; i++) {
        struct sighting sighting = {.time_ns = message->time_ns};
        memcpy(&sighting.event, pf_record(message, i), sizeof sighting.event);
        judge_see(&expect->judge, &sighting);
        if (expect->has_until && pattern_matches(&expect->until, &sighting)) {
            expect->has_ended = true;
            pf_quit(expect->host);
        } else if (expect->has_until) {
            doubt_until(expect, sighting.event.kind);
        }
    }
}

static void stop(void *self) {
    const struct expect *expect = self;
    const char *path = pf_option_text(expect->host, "file");
    if (expect->has_until && !expect->has_ended) {
        verdict_on_until(expect->host, &expect->judge, &expect->until);
    }
    if (path) {
        verdict_on_file(expect->host, &expect->judge, path);
    }
}

static const struct pf_option options[] = {
    {"file", PF_OPTION_PATH,
     .help = "Events that must come in order, one a line, as in 'score player=0 value>=3'; and "
             "that must not, as in 'never bounce t<2'. If they do not, the run exits with 1."},
    {"until", PF_OPTION_TEXT,
     .help = "End the run at the first such event, as in 'round-end'. Later ones do not count."},
};

static const struct pf_port inputs[] = {
    {.type = &pf_events_stream, .help = "The events to check, from any number of sources."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "expect",
    .version = PACKAGE_VERSION,
    .help = "Ends a run at an event, and checks that the right events came.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .create = create,
    .destroy = destroy,
    .stop = stop,
    .receive = receive,
};
