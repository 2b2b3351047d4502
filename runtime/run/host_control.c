/* The host's tables "control" and "statistics". */
#include "run/host.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "run/report.h"
#include "run/stop.h"
#include "store/blob.h"

static struct steering *steering_of(const struct pf_host *host) {
    return &host_instance(host)->commons->steering;
}

static void quit(const struct pf_host *host) {
    log_line(host->name, PF_LOG_DEBUG, "ends the run");
    stop_request();
}

/* With no profile to ask, as in a validation or an isolated plugin's restart, any name will do. */
static bool has_game(const struct pf_host *host, const char *name) {
    const struct instance *instance = host_instance(host);
    const struct graph *graph =
        atomic_load(&instance->phase) == PHASE_CREATING ? instance->commons->making : NULL;
    const struct section *section = graph && name ? profile_find(graph->profile, name) : NULL;
    if (!section) {
        return !graph;
    }
    const struct instance *named = graph_find(graph, section->name);
    return !named || !named->plugin || instance_is(named, PF_GAME);
}

static void switch_game(const struct pf_host *host, const char *name) {
    struct instance *instance = host_instance(host);
    if (!steering_choose(steering_of(host), name ? name : "") && instance_may_log(instance)) {
        log_line(host->name, PF_LOG_WARNING, "the profile has no game '%.80s' to switch to",
                 name ? name : "");
    }
}

static void chosen_game(const struct pf_host *host, char name[PF_NAME_BYTES]) {
    steering_get_chosen(steering_of(host), name);
}

static void rest(const struct pf_host *host, bool rests) {
    if (atomic_exchange(&host_instance(host)->asks_for_rest, rests) != rests) {
        steering_ring(steering_of(host));
    }
}

static const struct pf_blob *report(const struct pf_host *host) {
    char *text = report_to_text(host_instance(host)->commons);
    const struct pf_blob *blob = blob_create(0, text, strlen(text));
    free(text);
    return blob;
}

const void *host_find_run_table(const char *name, uint32_t revision) {
    static const struct pf_control control = {
        sizeof control, quit, has_game, switch_game, chosen_game, rest,
    };
    static const struct pf_statistics statistics = {sizeof statistics, report};
    if (text_same(name, PF_CONTROL) && revision <= 1) {
        return &control;
    }
    return text_same(name, PF_STATISTICS) && revision <= 1 ? &statistics : NULL;
}
