/* From elements to the parts of a map. False or NULL means that the map has been refused. */
#ifndef KIT_MAP_PARTS_H
#define KIT_MAP_PARTS_H

#include "element.h"

/* How a tileset's ids lead to `tiles`. */
struct numbering {
    uint32_t first_tile;
    uint32_t count;
    const uint32_t *ids; /* of an image collection, rising; NULL if they count from 0 */
};

struct gid_range {
    uint32_t first_gid;
    uint32_t tileset;
};

/* How the global ids of one map or template lead to tilesets. */
struct gids {
    const struct gid_range *ranges; /* rising */
    uint32_t count;
};

/* An object before it is placed. */
struct draft {
    struct pf_map_object object;
    const struct pf_vector *points; /* of a polygon or polyline, from its position */
    uint32_t point_count;
};

struct template {
    struct draft draft;
    bool is_read;
};

/* files.c */
const struct pf_blob *pf_reader_file(struct reader *reader, const char *path);

/* encodings.c: `holder` is `data` itself or a chunk in it, and has exactly `count` global ids. */
bool pf_reader_decode(struct reader *reader, const struct element *data,
                      const struct element *holder, uint32_t *gids, size_t count);
uint8_t *pf_reader_base64(struct reader *reader, const struct element *holder, size_t *bytes);

/* images.c: 1 more than an index in `images`; 0 if `owner` has no image, or after a refusal. */
uint32_t pf_reader_image(struct reader *reader, const struct element *owner);

/* properties.c: those of `owner`, and those of `inherited` that it does not override. */
struct pf_map_properties pf_reader_properties(struct reader *reader, const struct element *owner,
                                              struct pf_map_properties inherited);
struct pf_map_properties pf_reader_merge(struct reader *reader, struct pf_map_properties own,
                                         struct pf_map_properties inherited);

/* tilesets.c */
bool pf_reader_tilesets(struct reader *reader, const struct element *root, struct gids *gids);
/* False, with no refusal, if there is no such tile. */
bool pf_reader_find_cell(const struct reader *reader, const struct gids *gids, uint32_t gid,
                         uint32_t *cell);
bool pf_reader_refuse_gid(struct reader *reader, const struct gids *gids, uint32_t gid);

/* cells.c */
bool pf_reader_cells(struct reader *reader, const struct element *element, const struct gids *gids,
                     struct pf_map_layer *layer);

/* objects.c */
const struct pf_map_object *pf_reader_objects(struct reader *reader, const struct element *group,
                                              const struct gids *gids, struct pf_vector offset,
                                              uint32_t *count);

/* outlines.c */
bool pf_reader_points(struct reader *reader, const struct element *shape, struct draft *draft);
bool pf_reader_outline(struct reader *reader, struct draft *draft, struct pf_vector offset);

/* layers.c */
bool pf_reader_layers(struct reader *reader, const struct element *root, const struct gids *gids);

/* visit.c: what one frame of a cell covers, from the top left corner of the cell. */
struct pf_box pf_map_tile_reach(const struct pf_map *map, uint32_t cell, uint32_t shown);

/* Tiled 1.9 calls it the class, and the versions before and after it the type. */
static inline const char *class_of(const struct element *element) {
    return pf_element_text(element, "class", pf_element_text(element, "type", NULL));
}

static inline struct pf_box box_union(struct pf_box a, struct pf_box b) {
    return (struct pf_box){{pf_min(a.low.x, b.low.x), pf_min(a.low.y, b.low.y)},
                           {pf_max(a.high.x, b.high.x), pf_max(a.high.y, b.high.y)}};
}

/* Its union with any box is that box. */
#define NO_BOX ((struct pf_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})
#define NO_PROPERTIES ((struct pf_map_properties){0})

static inline struct pf_vector times(struct pf_vector a, struct pf_vector b) {
    return pf_xy(a.x * b.x, a.y * b.y);
}

/* The cosine and sine, exact for right angles so that a turned box stays on whole pixels. */
static inline struct pf_vector turn_of(double radians) {
    const struct pf_vector turn = pf_polar(radians, 1);
    return fabs(turn.x * turn.y) < 1e-12 ? pf_xy(round(turn.x), round(turn.y)) : turn;
}

static inline struct pf_vector turned(struct pf_vector vector, struct pf_vector turn) {
    return pf_xy(vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x);
}

static inline struct pf_vector size_of(struct pf_map_region region) {
    return pf_xy(region.width, region.height);
}

#endif
