/*
 * The map's layers. Each tile in sight is a model, so that props can rise from among them, and a
 * frame costs the same on a map of any size. Layers lie a hair apart, which sets their order.
 */
#include "scenery.h"

static const uint32_t tile_words[] = {
#include "games/racer/circuit/picture/tile.frag.inc"
};
static const uint32_t glass_words[] = {
#include "games/racer/circuit/picture/glass.frag.inc"
};

static const double layer_gap_mm = 0.01;
static const double above_mm = 90; /* higher than any hop */
static const double glass_blue_scale = 16;
static const double longest_animation_seconds = 3600;

enum { MOST_PIECES = 30000 }; /* of a layer in a pane */

static bool send_quad(struct pf_canvas *canvas) {
    static const struct pf_vertex corners[] = {
        {{0, 0, 0}, {0, 0, 1}, {0, 0}, {255, 255, 255, 255}},
        {{1, 0, 0}, {0, 0, 1}, {1, 0}, {255, 255, 255, 255}},
        {{1, 1, 0}, {0, 0, 1}, {1, 1}, {255, 255, 255, 255}},
        {{0, 1, 0}, {0, 0, 1}, {0, 1}, {255, 255, 255, 255}},
    };
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const struct pf_mesh mesh = {.version = 1, .vertices.count = 4, .indices.count = 6};
    return pf_canvas_mesh(canvas, ASSET_QUAD, &mesh, corners, indices);
}

bool tiles_send(const struct scenery *scenery, struct pf_canvas *canvas) {
    const struct pf_map *map = scenery->track->map;
    const struct pf_shader tile = {.version = 1, .role = PF_SHADER_MATERIAL, .name = "tile"};
    const struct pf_shader glass = {.version = 1, .role = PF_SHADER_MATERIAL, .name = "glass"};
    bool sent =
        send_quad(canvas) &&
        pf_canvas_shader(canvas, ASSET_TILE_SHADER, &tile, tile_words, sizeof tile_words) &&
        pf_canvas_shader(canvas, ASSET_GLASS_SHADER, &glass, glass_words, sizeof glass_words);
    for (uint32_t index = 0; sent && index < map->image_count; index++) {
        const struct pf_map_image *image = &scenery->packs[index].image;
        const struct pf_texture texture = {
            .version = 1, .width = image->width, .height = image->height};
        sent = !scenery->packs[index].is_sent ||
               pf_canvas_texture(canvas, ASSET_FIRST_IMAGE + index, &texture, image->rgba);
    }
    return sent;
}

static struct pf_model model_of(const struct pane *pane, const struct flat *flat) {
    const struct pf_rect region = flat->region;
    struct pf_model model = {
        .mesh = ASSET_QUAD,
        .texture = flat->texture,
        .material = ASSET_TILE_SHADER,
        .flags = PF_MODEL_BLENDED | PF_MODEL_TWO_SIDED | PF_MODEL_SOFT_EDGED,
        .hidden_from = ~(1U << pane->camera),
        .color = flat->color,
        .parameters = {region.x, region.y, region.width, region.height},
    };
    /* z turns over with a flip, so that the renderer sees no mirror and draws all tiles at once. */
    const struct pf_pose pose = pf_pose_from_axes(
        pf_xyz(flat->across.x, flat->across.y, 0), pf_xyz(flat->down.x, flat->down.y, 0),
        pf_xyz(0, 0, pf_cross(flat->across, flat->down) < 0 ? -1 : 1),
        pf_xyz(flat->corner.x, flat->corner.y, -flat->height_mm));
    pf_pose_store(&pose, model.transform);
    return model;
}

void draw_flat(const struct pane *pane, const struct flat *flat) {
    const struct pf_model model = model_of(pane, flat);
    pf_canvas_model(pane->frame.world.canvas, &model);
}

struct laying {
    const struct pane *pane;
    struct pf_color tint;
    double height_mm;
    uint32_t count;
    bool is_glass;
    bool is_painted; /* by still.c */
};

/* It shrinks with its height, so that it appears just where the map has it. */
static struct flat flat_of(const struct laying *laying, const struct pf_map_piece *piece,
                           struct pf_rect trim) {
    const struct pane *pane = laying->pane;
    const struct track *track = pane->scenery->track;
    const double shrink = 1 - laying->height_mm / pane->height_mm;
    const struct pf_vector corner =
        pf_advance(pf_advance(piece->corner, piece->across, trim.x), piece->down, trim.y);
    return (struct flat){
        .corner = pf_between(pane->center, track_place(track, corner), shrink),
        .across = pf_scale(piece->across, track->scale * shrink * trim.width),
        .down = pf_scale(piece->down, track->scale * shrink * trim.height),
        .height_mm = laying->height_mm,
        .texture = ASSET_FIRST_IMAGE + piece->region.image,
        .color = pf_color_fade(laying->tint, piece->opacity),
    };
}

static struct pf_rect region_in(struct pf_map_region region, struct pf_rect trim,
                                struct pf_vector size) {
    return (struct pf_rect){(float)((region.x + (double)trim.x * region.width) / size.x),
                            (float)((region.y + (double)trim.y * region.height) / size.y),
                            (float)((double)trim.width * region.width / size.x),
                            (float)((double)trim.height * region.height / size.y)};
}

/* glass.frag says what it needs. */
static void draw_glass(const struct pane *pane, struct flat flat, struct pf_map_region region,
                       struct pf_rect trim) {
    const struct scenery *scenery = pane->scenery;
    const struct shelf shelf = scenery->shelves[region.image];
    const struct pf_rect port = pane->viewport;
    const double span = port.width * pane->height_mm / (pane->seen.high.x - pane->seen.low.x);
    if (!shelf.is_stocked) {
        return;
    }
    region.x += shelf.x;
    region.y += shelf.y;
    flat.texture = ASSET_HEAVENS;
    flat.region = region_in(region, trim, scenery->heavens_size);
    flat.color = (struct pf_color){port.x + port.width / 2, port.y + port.height / 2,
                                   (float)(span / glass_blue_scale), 1};
    struct pf_model model = model_of(pane, &flat);
    model.material = ASSET_GLASS_SHADER;
    model.glow = (float)(scenery->sky_size.x / scenery->heavens_size.x);
    model.shine = (float)(scenery->sky_size.y / scenery->heavens_size.y);
    pf_canvas_model(pane->frame.world.canvas, &model);
}

static void draw_piece(const struct pf_map_piece *piece, void *user) {
    struct laying *laying = user;
    const struct scenery *scenery = laying->pane->scenery;
    const struct pf_rect trim = piece_trim(scenery, piece);
    if ((laying->is_painted && !piece_moves(scenery, piece)) || trim.width == 0 ||
        ++laying->count > MOST_PIECES) {
        return;
    }
    struct flat flat = flat_of(laying, piece, trim);
    const struct pf_map_region region =
        piece->tile ? scenery->tiles[piece->tile - 1].region : piece->region;
    if (laying->is_glass) {
        draw_glass(laying->pane, flat, region, trim);
        return;
    }
    const struct pf_map_image *image = &scenery->packs[region.image].image;
    flat.region = region_in(region, trim, pf_xy(image->width, image->height));
    draw_flat(laying->pane, &flat);
}

/* The normal layer acts even if it is hidden, and lies under all others. */
void draw_layers(const struct pane *pane) {
    const struct track *track = pane->scenery->track;
    const uint32_t count = track->map->layer_count;
    const struct pf_map_sight sight = {
        .area = {track_pixel(track, pane->seen.low), track_pixel(track, pane->seen.high)},
        .seconds = longest_animation_seconds * frame_cycle(&pane->frame, longest_animation_seconds),
        .has_parallax = true,
    };
    for (uint32_t index = 0; index < count; index++) {
        const struct pf_map_layer *layer = &track->map->layers[index];
        const bool is_glass = track->roles[index] == ROLE_NORMAL;
        const double base_mm = track->roles[index] == ROLE_ABOVE ? above_mm : 0;
        struct laying laying = {
            .pane = pane,
            .tint = layer->tint,
            .height_mm = base_mm - layer_gap_mm * (is_glass ? count + 1 : count - index),
            .is_glass = is_glass,
            .is_painted = layer_is_painted(track, index),
        };
        if (is_glass ? pane->scenery->has_sky && !track->is_whole : layer->visible) {
            pf_map_visit(track->map, layer, &sight, draw_piece, &laying);
        }
    }
}
