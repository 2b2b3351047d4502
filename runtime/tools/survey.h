/* Asks plugins for their devices, each in a child process, so that a bad one spoils nothing. */
#ifndef RUNTIME_SURVEY_H
#define RUNTIME_SURVEY_H

#include "base/text.h"

/* As struct pf_device, but a text that was not given is empty, and none has a control character. */
struct sighting {
    const char *plugin;
    const char *kind;
    const char *name;
    const char *option;
    const char *label;
    const char *problem;
};

struct survey {
    struct sighting *sightings;
    size_t count;
};

/*
 * Adds the devices that the plugin in `path` lists. Returns NULL, or why the list may be
 * incomplete. It forks, so the process must have only one thread.
 */
const char *survey_ask(struct arena *arena, struct survey *survey, const char *plugin,
                       const char *path);

#endif
