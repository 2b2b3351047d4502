/*
 * Cuts the island into right triangles: small ones where the land bends or karts come near, and
 * large ones elsewhere. Neighbours always share whole edges, so there are no cracks.
 */
#ifndef KART_PICTURE_RELIEF_H
#define KART_PICTURE_RELIEF_H

#include "../assets.h"

/* A corner of the grid, in cells from the island's origin. */
struct corner {
    int32_t x;
    int32_t y;
};

struct relief {
    const struct island *island;
    int32_t tile_cells; /* along the side of a tile; a power of two */
    int32_t tile_columns;
    int32_t tile_rows;
    bool *splits; /* for each corner: whether the edge that it is the middle of is cut */
};

/* What the island has at a corner. */
struct spot {
    struct pf_vector place;
    double height;
    double verge;
};

typedef void relief_visitor(void *user, const struct corner corners[3]);

/* False if memory ran out. There are at most MOST_TILES tiles. */
bool relief_init(struct relief *relief, const struct island *island);
void relief_finish(struct relief *relief);

struct spot relief_spot(const struct relief *relief, struct corner corner);

/* Visits each triangle of a tile, with its corners anticlockwise. */
void relief_visit(const struct relief *relief, int32_t tile, relief_visitor *visitor, void *user);

#endif
