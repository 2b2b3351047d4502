/* playfield check --devices: what a short run of all sensors and outputs has shown. */
#ifndef RUNTIME_PREFLIGHT_H
#define RUNTIME_PREFLIGHT_H

#include "run/graph.h"

/* Prints a line for each instance, and one for the disk. False if anything needs mending. */
bool preflight_print(const struct graph *graph);

#endif
