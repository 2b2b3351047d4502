/* As much of a host as the map reader needs, for a program that runs no profile. */
#ifndef TOOLS_MAP_HOST_H
#define TOOLS_MAP_HOST_H

#include <playfield/kit/host.h>

/* It has read_file, free_blob, and a reject that prints to stderr. */
extern const struct pf_host file_host;

#endif
