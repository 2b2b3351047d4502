/* The flags that are edits to the profile. */
#ifndef RUNTIME_EDITS_H
#define RUNTIME_EDITS_H

#include "command/arguments.h"
#include "run/graph.h"

/* Where a mistake in the flag's last use is said to be. */
struct origin edits_origin(struct profile *profile, const struct arguments *arguments,
                           enum flag flag);

/* --set, --without, --mock and --seed. */
void edits_change_sections(struct profile *profile, const struct arguments *arguments);

/* --screenshot, --video, --until, --expect and --tap, once the profile's own are in the graph. */
void edits_add_instances(struct graph *graph, const struct arguments *arguments);

/* The recorder of playfield ctl screenshot, which writes its last frame when it stops. */
#define LIVE_SCREENSHOT "_ctl-screenshot"
void edits_add_live_screenshot(struct graph *graph, const char *path);

#endif
