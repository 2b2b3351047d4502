/* When the program crashes, names the plugin and lets the journal reach the disk. */
#ifndef RUNTIME_CRASH_H
#define RUNTIME_CRASH_H

#include "run/instance.h"

/* From now on, for this run; with NULL, no longer. The program still dies of the signal. */
void crash_watch(struct commons *commons);

#endif
