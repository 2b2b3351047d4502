/*
 * Reads orthogonal maps as Tiled saves them, in TMX or JSON. It is a library of its own, with the
 * pkg-config name playfield-map.
 *
 *     create:  game->map = pf_map_load(host, pf_option_text(host, "map"), "map");
 *     draw:    pf_map_visit(game->map, &game->map->layers[0], &sight, draw_piece, canvas);
 *
 * Lengths are the map's pixels, with y down. Angles are radians, clockwise. No text is NULL.
 */
#ifndef PLAYFIELD_KIT_MAP_H
#define PLAYFIELD_KIT_MAP_H

#include <playfield/kit/geometry.h>
#include <playfield/scene.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Over all tile layers, after decompression. */
#define PF_MAP_MOST_CELLS 16000000

/* A cell is 0 if it is empty, or else 1 more than an index in `tiles`, with any of these bits. */
#define PF_CELL_FLIP_X UINT32_C(0x80000000)
#define PF_CELL_FLIP_Y UINT32_C(0x40000000)
#define PF_CELL_FLIP_DIAGONAL UINT32_C(0x20000000)
#define PF_CELL_TILE UINT32_C(0x0fffffff)

/* A value of any type is text, as TMX writes it. A member of a class is named "class.member". */
struct pf_map_property {
    const char *name;
    const char *text;
};

struct pf_map_properties {
    const struct pf_map_property *items;
    uint32_t count;
};

/* Packed rows of R, G, B, A. Alpha is not multiplied in, and a colour key has been applied. */
struct pf_map_image {
    const char *path;
    const uint8_t *rgba;
    uint32_t width;
    uint32_t height;
};

struct pf_map_region {
    uint32_t image; /* an index in `images` */
    uint32_t x;
    uint32_t y;
    uint32_t width;
    uint32_t height;
};

enum pf_map_shape {
    PF_MAP_RECTANGLE,
    PF_MAP_ELLIPSE,
    PF_MAP_CAPSULE,
    PF_MAP_POINT,
    PF_MAP_POLYGON,
    PF_MAP_POLYLINE,
    PF_MAP_TEXT,
    PF_MAP_TILE,
};

/* With its template applied. A tile object also has its tile's class and properties. */
struct pf_map_object {
    const char *name;
    const char *class_name; /* Tiled calls it the type or the class */
    struct pf_map_properties properties;
    struct pf_vector position; /* as the file has it */
    struct pf_vector size;
    double angle;
    /*
     * Where it lies on the map: turned, aligned, and moved by its layer's offset. What is round
     * has 24 or more points. It is closed, unless it is a polyline or a point, and never empty.
     */
    const struct pf_vector *outline;
    uint32_t outline_count;
    uint32_t id;
    uint32_t cell; /* of a tile object, or 0 */
    float opacity;
    enum pf_map_shape shape;
    bool visible;
};

struct pf_map_frame {
    uint32_t tile; /* an index in `tiles` */
    uint32_t milliseconds;
};

struct pf_map_tile {
    const char *class_name;
    struct pf_map_properties properties;
    struct pf_map_region region;
    uint32_t tileset; /* an index in `tilesets` */
    const struct pf_map_frame *frames;
    const struct pf_map_object *shapes; /* of the collision editor, from the tile's top left */
    uint32_t frame_count;
    uint32_t shape_count;
};

struct pf_map_tileset {
    const char *name;
    struct pf_map_properties properties;
    struct pf_vector offset;
    struct pf_vector alignment; /* the point of a tile object that is at its position, in 0..1 */
    bool fills_grid;            /* its tiles are drawn at the map's tile size, not their own */
    bool keeps_aspect;
};

enum pf_map_layer_kind { PF_MAP_TILE_LAYER, PF_MAP_OBJECT_LAYER, PF_MAP_IMAGE_LAYER };

/* Its offset, parallax, tint and visibility include those of the groups that hold it. */
struct pf_map_layer {
    const char *name;
    const char *class_name;
    const char *group; /* the name of the innermost group that holds it, or "" */
    struct pf_map_properties properties;
    struct pf_vector offset;
    struct pf_vector parallax; /* 1 moves with the map, and 0 stays on the screen */
    struct pf_color tint;      /* its alpha includes the opacity */
    enum pf_map_layer_kind kind;
    bool visible;
    bool is_tinted; /* by more than its opacity */
    bool repeats_x; /* of an image layer */
    bool repeats_y;
    uint32_t image; /* of an image layer: 0, or 1 more than an index in `images` */

    int32_t first_column; /* under 0 in some infinite maps */
    int32_t first_row;
    uint32_t columns;
    uint32_t rows;
    uint32_t object_count;
    const uint32_t *cells;               /* row by row */
    const struct pf_map_object *objects; /* in the order of drawing */
    struct pf_box reach; /* what its tiles may cover, from the top left corner of their cell */
};

struct pf_map {
    const char *path;
    struct pf_map_properties properties;
    struct pf_vector tile_size;
    struct pf_vector parallax_origin;
    struct pf_box bounds;       /* of its grid, or of an infinite map's chunks; with no offsets */
    struct pf_color background; /* all zero if it has none */
    const struct pf_map_layer *layers; /* from the bottom up, with no groups among them */
    const struct pf_map_tileset *tilesets;
    const struct pf_map_tile *tiles;
    const struct pf_map_image *images;
    uint32_t layer_count;
    uint32_t tileset_count;
    uint32_t tile_count;
    uint32_t image_count;
    bool rows_run_up; /* the order in which tiles are drawn */
    bool columns_run_left;
};

/*
 * [setup] Reads every file through the host. If it cannot, it rejects `option`, which may be NULL,
 * with the file, the layer or object, and the cause, and returns NULL. Of the host it uses only
 * read_file, free_blob and reject.
 */
struct pf_map *pf_map_load(const struct pf_host *host, const char *path, const char *option);
void pf_map_destroy(struct pf_map *map);

/* Frees the pixels, as after they were sent to the renderer. Each image's `rgba` becomes NULL. */
void pf_map_forget_pixels(struct pf_map *map);

/* Names match in any letter case. NULL if there is none. */
const char *pf_map_property(struct pf_map_properties properties, const char *name);
/* False, with `number` untouched, if there is none or it is no finite number. */
bool pf_map_number(struct pf_map_properties properties, const char *name, double *number);

/* The cell of a tile layer at a place on the map; 0 outside the layer. */
uint32_t pf_map_cell_at(const struct pf_map *map, const struct pf_map_layer *layer,
                        struct pf_vector place);

/* NULL for an empty cell. */
static inline const struct pf_map_tile *pf_map_tile_of(const struct pf_map *map, uint32_t cell) {
    return (cell & PF_CELL_TILE) ? &map->tiles[(cell & PF_CELL_TILE) - 1] : NULL;
}

/* A picture on the map. Flips and turns are in `across` and `down`. */
struct pf_map_piece {
    struct pf_map_region region;
    uint32_t tile;           /* 1 more than the index of the frame that shows; 0: an image layer */
    struct pf_vector corner; /* where the region's top left corner lies */
    struct pf_vector across; /* from there to its top right corner */
    struct pf_vector down;   /* and to its bottom left corner */
    float opacity;           /* of a tile object, apart from its layer's; otherwise 1 */
};

struct pf_map_sight {
    struct pf_box area;
    double seconds;    /* for animated tiles */
    bool has_parallax; /* layers are moved as for a viewer over the middle of `area` */
};

typedef void pf_map_visitor(const struct pf_map_piece *piece, void *context);

/*
 * Calls `visit` for each tile, visible tile object or copy of an image that reaches into the area,
 * in the order of drawing, even if the layer is hidden. It allocates nothing, and for tiles its
 * cost goes by the area, not by the map's size.
 */
void pf_map_visit(const struct pf_map *map, const struct pf_map_layer *layer,
                  const struct pf_map_sight *sight, pf_map_visitor *visit, void *context);

#ifdef __cplusplus
}
#endif

#endif
