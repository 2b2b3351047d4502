/* Draws a map's layers into some rows of its picture, by the rules of Qt's painter. */
#ifndef TOOLS_MAP_RASTER_H
#define TOOLS_MAP_RASTER_H

#include <playfield/kit/map.h>

struct strip {
    struct pf_color *pixels; /* from 0 to 255, with alpha multiplied in */
    struct pf_vector origin; /* of its top left corner on the map, in whole pixels */
    int width;
    int height;
};

void strip_draw(const struct strip *strip, const struct pf_map *map);

/* R, G, B, A, with alpha not multiplied in. */
void strip_read_row(const struct strip *strip, int row, uint8_t *rgba);

#endif
