#ifndef MAP_REPORT_H
#define MAP_REPORT_H

#include <playfield/kit/map.h>

/* Prints how the racer would race the map, or what would stop it. It destroys the map. */
void report_race(struct pf_map *map, const char *path);

#endif
