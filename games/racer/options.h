/* The racer's options, and how they become its settings and its look. */
#ifndef RACER_OPTIONS_H
#define RACER_OPTIONS_H

#include "circuit/circuit_options.h"
#include "picture.h"

enum { RACER_OPTION_COUNT = 25 + CIRCUIT_OPTION_COUNT + TEXT_COUNT };

extern const struct pf_option racer_options[RACER_OPTION_COUNT];

/* False after rejecting each mistake. The look's texts belong to the host. */
bool options_read(const struct pf_host *host, struct settings *settings, struct look *look);

#endif
