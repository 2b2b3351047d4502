/* A map's picture at full size, written a strip at a time so that its size costs no memory. */
#ifndef TOOLS_MAP_PICTURE_H
#define TOOLS_MAP_PICTURE_H

#include <playfield/kit/host.h>
#include <playfield/kit/map.h>

/* If these fail, they have told the host's reject why. */
bool picture_fits(const struct pf_host *host, const struct pf_map *map);
bool picture_write(const struct pf_host *host, const struct pf_map *map, const char *path);

#endif
