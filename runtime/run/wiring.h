/* The keys of a section that are not options: which output each input reads. */
#ifndef RUNTIME_WIRING_H
#define RUNTIME_WIRING_H

#include "run/graph.h"

/* Before create: notes the instance's sources, and finds keys that its plugin cannot have. */
void wiring_read_keys(struct instance *instance);

/* After create: checks every wire, lists the graph's joints, and decides which instances run. */
void wiring_plan(struct graph *graph);

#endif
