/* What is made once from a track, to draw it: its textures, its props and its outline. */
#ifndef RACER_SCENERY_H
#define RACER_SCENERY_H

#include "../../picture/frame.h"
#include "../circuit.h"

#include <playfield/kit/meshes.h>

enum {
    BLOCKS_A_SIDE = 9,
    MOST_BLOCKS = BLOCKS_A_SIDE * BLOCKS_A_SIDE,
    MOST_FENCE_SPANS = 4096,
    OUTLINE_POINTS = 160,
    LONGEST_TEXTURE_SIDE = 8192,
};

/* The props of a block are merged into one mesh of each kind. */
enum block_mesh { BLOCK_LIT, BLOCK_GLOWING, BLOCK_WALLS, BLOCK_LIGHTS, BLOCK_MESHES };

/* The ids of the assets, after those of `sheets`. */
enum {
    ASSET_QUAD = 20,
    ASSET_TILE_SHADER,
    ASSET_GLASS_SHADER,
    ASSET_HEAVENS,
    ASSET_STILL,
    ASSET_WINDOWS,
    ASSET_FIRST_BLOCK,
    ASSET_FIRST_IMAGE = ASSET_FIRST_BLOCK + MOST_BLOCKS * BLOCK_MESHES,
};

_Static_assert(ASSET_FIRST_IMAGE + MOST_TRACK_IMAGES <= 1024, "the host keeps 1,024 assets");

static const double fence_height_mm = 34;

struct block {
    struct pf_box box;
    bool has[BLOCK_MESHES];
};

/* Where an image of the normal layer lies in the texture of the heavens. */
struct shelf {
    uint32_t x;
    uint32_t y;
    bool is_stocked;
};

/* How a tile is drawn. */
struct tile_look {
    struct pf_map_region region; /* in its image's pack */
    struct pf_rect trim;         /* the part of it that is not clear, in 0..1 */
    bool moves;                  /* it is a frame of an animation */
    bool is_used;
    bool is_packed;
};

/* What the renderer needs of an image. */
struct pack {
    struct pf_map_image image;
    uint8_t *own_rgba; /* NULL if it is the map's image as it is */
    bool is_needed_whole;
    bool is_sent; /* as a texture of its own, and not only on a shelf */
};

struct scenery {
    const struct track *track;
    struct tile_look *tiles;
    struct pack *packs;            /* of each image */
    struct shelf *shelves;         /* of each image */
    struct pf_vector heavens_size; /* the sky and the normal maps share a texture */
    struct pf_vector sky_size;
    bool has_sky;
    bool has_neon;
    uint32_t fence_count;
    struct block blocks[MOST_BLOCKS];
    struct pf_segment fences[MOST_FENCE_SPANS];
    struct pf_point outline[OUTLINE_POINTS]; /* of the racing line */
    struct pf_box outline_box;
};

/* One camera's part of the table. It looks straight down, and z points away from it. */
struct pane {
    struct frame frame; /* its brushes draw on the plane of the road */
    const struct scenery *scenery;
    struct pf_rect viewport;
    struct pf_box seen;
    struct pf_vector center;
    double height_mm; /* of the camera */
    uint32_t camera;
    uint32_t seat; /* that it follows, or NO_SEAT */
};

/* Where something at that height appears on the plane of the road. */
static inline struct pf_vector pane_project(const struct pane *pane, struct pf_vector place,
                                            double height_mm) {
    return pf_between(pane->center, place, pane->height_mm / (pane->height_mm - height_mm));
}

/* packs.c, heavens.c, tiles.c, props.c and craft_art.c. Each returns false if memory ran out. */
bool packs_make(struct scenery *scenery);
bool heavens_send(struct scenery *scenery, struct pf_canvas *canvas, struct pf_vector table_size);
bool tiles_send(const struct scenery *scenery, struct pf_canvas *canvas);
bool props_send(struct scenery *scenery, struct pf_canvas *canvas);
bool craft_art_send(struct pf_canvas *canvas);

/* Once the textures are sent. */
void packs_free_pixels(struct scenery *scenery);

/* still.c. The sky is NULL if the track has none. */
bool still_send(const struct scenery *scenery, struct pf_canvas *canvas,
                const struct sky_picture *sky);

static inline bool piece_moves(const struct scenery *scenery, const struct pf_map_piece *piece) {
    return piece->tile && scenery->tiles[piece->tile - 1].moves;
}

static inline struct pf_rect piece_trim(const struct scenery *scenery,
                                        const struct pf_map_piece *piece) {
    return piece->tile ? scenery->tiles[piece->tile - 1].trim : (struct pf_rect){0, 0, 1, 1};
}

/* By still.c, but for its animated tiles. */
static inline bool layer_is_painted(const struct track *track, uint32_t layer) {
    return track->is_whole && track->roles[layer] != ROLE_ABOVE;
}

/* heavens.c. It also draws the ground of a track that is shown whole. */
void draw_heavens(const struct frame *frame, const struct scenery *scenery);
void draw_near_stars(const struct pane *pane);

/* tiles.c. A flat picture is a parallelogram from `corner`, at a height over the road. */
struct flat {
    struct pf_vector corner;
    struct pf_vector across;
    struct pf_vector down;
    double height_mm;
    uint32_t texture;
    struct pf_rect region;
    struct pf_color color;
};

void draw_flat(const struct pane *pane, const struct flat *flat);
void draw_layers(const struct pane *pane);

/* props.c and fences.c */
void draw_props(const struct frame *frame, const struct scenery *scenery, const struct pane *panes,
                uint32_t pane_count);
void draw_fences(const struct pane *pane);

/* crafts.c. An emblem is a seat, plus PF_SEATS for each step in enum craft. */
void draw_craft_emblem(const struct pf_brush *brush, uint32_t emblem, struct pf_placing pose);
void draw_crafts(const struct pane *pane);
void draw_craft_trails(const struct frame *frame);

static inline uint32_t emblem_of(const struct game *game, uint32_t seat) {
    return game->race.drivers[seat].craft * PF_SEATS + seat;
}

/* dashboard.c */
void draw_dashboard(const struct frame *frame, const struct pane *panes, uint32_t pane_count);

#endif
