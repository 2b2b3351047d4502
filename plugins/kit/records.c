/* The saved form is the used part of `best`: for each, a 32-bit value and a 32-bit seat. */
#include <playfield/kit/records.h>

enum { FORMAT_VERSION = 1 };

static bool beats(const struct pf_records *records, int32_t value, int32_t other) {
    return records->order == PF_LOWEST_FIRST ? value < other : value > other;
}

bool pf_records_enter(struct pf_records *records, uint32_t seat, int32_t value) {
    uint32_t index = 0;
    while (index < records->count && !beats(records, value, records->best[index].value)) {
        index++;
    }
    if (index == PF_RECORDS) {
        return false;
    }
    memmove(&records->best[index + 1], &records->best[index],
            (PF_RECORDS - 1 - index) * sizeof *records->best);
    records->best[index] = (struct pf_best){value, seat};
    records->count += records->count < PF_RECORDS;
    for (uint32_t other = 0; other < PF_SEATS; other++) {
        if (records->places[other] > index) {
            records->places[other] = (records->places[other] + 1) % (PF_RECORDS + 1);
        }
    }
    records->places[seat] = index + 1;
    return true;
}

bool pf_records_enter_all(struct pf_records *records, const int32_t values[PF_SEATS],
                          struct pf_events *events) {
    memset(records->places, 0, sizeof records->places);
    bool changed = false;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        changed |= values[seat] > 0 && pf_records_enter(records, seat, values[seat]);
    }
    for (int32_t seat = 0; seat < PF_SEATS; seat++) {
        if (records->places[seat] > 0) {
            pf_events_add(events, "record", seat, records->places[seat]);
        }
    }
    return changed;
}

bool pf_records_close_round(struct pf_records *records, const struct pf_round *round,
                            struct pf_events *events) {
    return pf_records_enter_all(records, round->own_scores, events);
}

bool pf_records_valid(const struct pf_records *records) {
    bool valid = records->order <= PF_LOWEST_FIRST && records->count <= PF_RECORDS;
    for (uint32_t index = 0; valid && index < records->count; index++) {
        const struct pf_best *best = &records->best[index];
        valid = best->seat < PF_SEATS &&
                (index == 0 || !beats(records, best->value, records->best[index - 1].value));
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        valid = valid && records->places[seat] <= records->count;
    }
    return valid;
}

/* Returns what is wrong, or NULL. */
static const char *decode(const struct pf_blob *blob, struct pf_records *records) {
    if (blob->version != FORMAT_VERSION) {
        return "its records have a format that this version does not know";
    }
    if (blob->bytes > sizeof records->best || blob->bytes % sizeof *records->best != 0) {
        return "it does not have the length of a list of records";
    }
    memcpy(records->best, blob->data, blob->bytes);
    records->count = (uint32_t)(blob->bytes / sizeof *records->best);
    return pf_records_valid(records) ? NULL : "its records are out of order, or name no seat";
}

struct pf_records pf_records_load(const struct pf_host *host, const char *name,
                                  enum pf_record_order order) {
    const struct pf_records empty = {.order = order};
    struct pf_records records = empty;
    const struct pf_blob *blob = host->load(host, name);
    const char *fault = blob ? decode(blob, &records) : NULL;
    host->free_blob(host, blob);
    if (fault) {
        host->set_aside(host, name, fault);
        return empty;
    }
    return records;
}

void pf_records_save(const struct pf_host *host, const char *name,
                     const struct pf_records *records) {
    host->save(host, name, FORMAT_VERSION, records->best, records->count * sizeof *records->best);
}
