/* Loads a map from memory, for the unit tests and the fuzz targets. */
#ifndef TESTS_MAP_HOST_H
#define TESTS_MAP_HOST_H

#include <playfield/kit/map.h>

#include <stddef.h>

struct map_outcome {
    struct pf_map *map;
    int refusal_count;
    char refusal[2048];
};

/*
 * Form feeds part `files` into the map, which is called "0", and further files called "1" to "9".
 * There is also the image "sheet", of 32 by 32 pixels.
 */
struct map_outcome map_from_memory(const char *files, size_t bytes);

#endif
