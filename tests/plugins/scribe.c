/* An output that saves a calibration and records without a pause, and checks them at its start. */
#include <stdlib.h>

#include <playfield/kit/host.h>
#include <playfield/kit/records.h>

enum { WORDS = 20000 };

struct scribe {
    const struct pf_host *host;
    struct pf_records records;
    uint32_t words[WORDS]; /* each is the number of the save */
};

static bool load(struct scribe *scribe) {
    const struct pf_host *host = scribe->host;
    const struct pf_blob *blob = host->load(host, "calibration");
    bool is_whole = !blob || blob->bytes == sizeof scribe->words;
    if (blob && is_whole) {
        memcpy(scribe->words, blob->data, sizeof scribe->words);
    }
    host->free_blob(host, blob);
    for (size_t i = 0; i < WORDS; i++) {
        is_whole &= scribe->words[i] == scribe->words[0];
    }
    scribe->records = pf_records_load(host, "records", PF_HIGHEST_FIRST);
    return is_whole;
}

static void *create(const struct pf_host *host) {
    struct scribe *scribe = calloc(1, sizeof *scribe);
    if (scribe) {
        scribe->host = host;
        const bool is_whole = load(scribe);
        pf_log(host, PF_LOG_INFO, "loaded %s %u %d", is_whole ? "whole" : "torn", scribe->words[0],
               scribe->records.count > 0 ? scribe->records.best[0].value : 0);
    }
    return scribe;
}

static int64_t update(void *self, int64_t now_ns) {
    struct scribe *scribe = self;
    for (size_t i = 0; i < WORDS; i++) {
        scribe->words[i]++;
    }
    scribe->host->save(scribe->host, "calibration", 1, scribe->words, sizeof scribe->words);
    const int32_t best = scribe->records.count > 0 ? scribe->records.best[0].value : 0;
    pf_records_enter(&scribe->records, 0, best + 1);
    pf_records_save(scribe->host, "records", &scribe->records);
    return now_ns + PF_MILLISECOND;
}

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "scribe",
    .help = "Saves all the time.",
    .kind = PF_OUTPUT,
    .create = create,
    .destroy = free,
    .update = update,
};
