/* Which journal a game gets: the one that --record names, the ring, or none. */
#ifndef RUNTIME_RECORDING_H
#define RUNTIME_RECORDING_H

#include "run/graph.h"

/* Before the active game is made, since its journal names the files that it reads. */
void recording_prepare(struct instance *game);

/* After its wires are joined. */
void recording_begin(struct graph *graph);

/* After its last tick. It may be called again, and for any instance. */
void recording_end(struct instance *game);

#endif
