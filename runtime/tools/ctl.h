/* playfield ctl: sends one order to a run, and prints its answer. */
#ifndef RUNTIME_CTL_H
#define RUNTIME_CTL_H

#include <jansson.h>

#include "command/arguments.h"

enum exit_status command_ctl(const struct arguments *arguments);

/* A run's report, in words for the staff. */
void ctl_print_status(const json_t *report);

#endif
