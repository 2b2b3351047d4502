/* The table of the ABI that an instance is given. */
#ifndef RUNTIME_HOST_H
#define RUNTIME_HOST_H

#include "run/instance.h"

void host_init(struct instance *instance);

/* The parts of host_init that are in files of their own. */
void host_init_ports(struct pf_host *host);
void host_init_files(struct pf_host *host);

void host_open_output(struct instance *instance, uint32_t port);

/* Tells the readers of each state stream that nothing is there any more. */
void host_clear_states(struct instance *instance);

/* The same, and its readers hear that it has ended. */
void host_end_outputs(struct instance *instance);

/* The table "control" or "statistics", or NULL. */
const void *host_find_run_table(const char *name, uint32_t revision);

/* Whether create is running. If not, logs that `function` was called at the wrong time. */
bool host_is_creating(const struct instance *instance, const char *function);

/* What the table "descriptors" finds. */
const struct plugin *host_find_plugin(struct instance *instance, const char *name);

static inline struct instance *host_instance(const struct pf_host *host) {
    return unconst(host);
}

#endif
