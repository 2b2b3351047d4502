/* Turns a command line into a graph that is ready to be made. */
#ifndef RUNTIME_PLAN_H
#define RUNTIME_PLAN_H

#include "command/arguments.h"
#include "journal/replay.h"
#include "run/graph.h"

/* A profile, and the graph that is built from it. */
struct layout {
    struct profile profile;
    struct graph graph;
};

struct plan {
    struct mistakes mistakes;
    struct commons commons;
    struct layout *layout; /* the one that runs */
    struct replay *replay; /* or NULL */
    int64_t end_ns;        /* or PF_NEVER */
    const char *report;    /* or NULL */
    char name[PF_NAME_BYTES];
};

/* How a command changes the profile that it runs. */
struct plan_editor {
    void (*before_flags)(struct plan *plan, const struct arguments *arguments);
    /* The settings have been read by then, and no instance has been added. */
    void (*after_flags)(struct plan *plan, const struct arguments *arguments);
    /* The profile's instances and those of the flags are in the graph by then. */
    void (*add_instances)(struct plan *plan, const struct arguments *arguments);
    bool must_save; /* the run fails if its saved state does not reach the disk */
};

/* It may have mistakes. Its graph is empty if the profile could not be read. `editor` may be NULL.
 */
struct plan *plan_create(const struct arguments *arguments, const struct plan_editor *editor);
void plan_destroy(struct plan *plan);

struct layout *layout_create(struct commons *commons);
void layout_destroy(struct layout *layout);

/* Reads the profile's settings into the commons. */
void layout_read_settings(struct layout *layout, const struct arguments *arguments);

/* Adds an instance for each section, and those that the flags ask for. */
void layout_add_instances(struct layout *layout, const struct arguments *arguments);

#endif
