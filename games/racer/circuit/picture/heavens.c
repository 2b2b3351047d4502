/*
 * The stars and the moon behind a track in space. They stand still, so the renderer can keep them.
 * A material has one texture, so the normal maps that bend them lie on shelves under the sky.
 */
#include "scenery.h"

#include <stdlib.h>

enum { SHELF_STEP = 16, NEAR_STARS = 48 };

struct stock {
    struct scenery *scenery;
    uint32_t x; /* where the next image goes */
    uint32_t y;
    uint32_t width; /* of all so far */
    uint32_t height;
};

static uint32_t aligned(uint32_t pixels) {
    return (pixels + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
}

static void shelve(const struct pf_map_piece *piece, void *user) {
    struct stock *stock = user;
    const struct pf_map_image *image = &stock->scenery->packs[piece->region.image].image;
    struct shelf *shelf = &stock->scenery->shelves[piece->region.image];
    if (shelf->is_stocked) {
        return;
    }
    if (stock->x > 0 && stock->x + image->width > stock->width) {
        stock->x = 0;
        stock->y = stock->height;
    }
    if (stock->y + aligned(image->height) > LONGEST_TEXTURE_SIDE) {
        return;
    }
    *shelf = (struct shelf){stock->x, stock->y, true};
    stock->x += aligned(image->width);
    stock->width = stock->x > stock->width ? stock->x : stock->width;
    stock->height = (uint32_t)pf_max(stock->height, stock->y + aligned(image->height));
}

static void copy_in(uint8_t *rgba, uint32_t width, struct shelf shelf,
                    const struct pf_map_image *image) {
    for (size_t row = 0; shelf.is_stocked && row < image->height; row++) {
        memcpy(&rgba[4 * ((shelf.y + row) * width + shelf.x)], &image->rgba[4 * row * image->width],
               (size_t)4 * image->width);
    }
}

static bool send_with_normals(struct scenery *scenery, struct pf_canvas *canvas,
                              const struct pf_map_image *sky) {
    const struct track *track = scenery->track;
    const struct pf_map *map = track->map;
    struct stock stock = {scenery, 0, aligned(sky->height), aligned(sky->width),
                          aligned(sky->height)};
    for (uint32_t index = 0; index < map->layer_count; index++) {
        if (track->roles[index] == ROLE_NORMAL && !track->is_whole) {
            const struct pf_map_sight all = {.area = map->bounds};
            pf_map_visit(map, &map->layers[index], &all, shelve, &stock);
        }
    }
    uint8_t *rgba = calloc((size_t)stock.width * stock.height, 4);
    if (!rgba) {
        return false;
    }
    copy_in(rgba, stock.width, (struct shelf){0, 0, true}, sky);
    for (uint32_t index = 0; index < map->image_count; index++) {
        copy_in(rgba, stock.width, scenery->shelves[index], &scenery->packs[index].image);
    }
    scenery->sky_size = pf_xy(sky->width, sky->height);
    scenery->heavens_size = pf_xy(stock.width, stock.height);
    const struct pf_texture texture = {.version = 1, .width = stock.width, .height = stock.height};
    const bool sent = pf_canvas_texture(canvas, ASSET_HEAVENS, &texture, rgba);
    free(rgba);
    return sent;
}

bool heavens_send(struct scenery *scenery, struct pf_canvas *canvas, struct pf_vector table_size) {
    const bool is_whole = scenery->track->is_whole;
    if (!scenery->has_sky) {
        return !is_whole || still_send(scenery, canvas, NULL);
    }
    struct sky_picture sky;
    scenery->shelves = calloc(scenery->track->map->image_count + 1, sizeof *scenery->shelves);
    if (!scenery->shelves || !sky_paint(&sky, table_size)) {
        return false;
    }
    moon_paint(&sky);
    const struct pf_map_image image = {"", sky.rgba, sky.width, sky.height};
    const bool sent = send_with_normals(scenery, canvas, &image) &&
                      (!is_whole || still_send(scenery, canvas, &sky));
    free(sky.rgba);
    return sent;
}

void draw_heavens(const struct frame *frame, const struct scenery *scenery) {
    const struct pf_vector size = frame->game->table_size;
    struct pf_shape sprite = {
        .kind = PF_SHAPE_SPRITE,
        .layer = PF_LAYER_FLOOR,
        .color = pf_tint(palette.white, 1),
        .position = {(float)size.x / 2, (float)size.y / 2},
        .width = (float)size.x,
        .height = (float)size.y,
        .texture = ASSET_HEAVENS,
        .region = {0, 0, (float)(scenery->sky_size.x / pf_max(scenery->heavens_size.x, 1)),
                   (float)(scenery->sky_size.y / pf_max(scenery->heavens_size.y, 1))},
    };
    if (scenery->has_sky) {
        pf_canvas_shape(frame->world.canvas, &sprite);
    }
    if (scenery->track->is_whole) {
        sprite.texture = ASSET_STILL;
        sprite.region = (struct pf_rect){0};
        pf_canvas_shape(frame->world.canvas, &sprite);
    }
}

/* Motes at several depths drift by, so that speed shows even where there is only space. */
void draw_near_stars(const struct pane *pane) {
    const struct pf_vector size = pf_subtract(pane->seen.high, pane->seen.low);
    struct pf_brush under = pane->frame.world;
    under.layer = PF_LAYER_FLOOR;
    const bool drifts = pane->scenery->has_sky && !pane->scenery->track->is_whole;
    struct pf_random random = {NEAR_STARS};
    for (uint32_t star = 0; drifts && star < NEAR_STARS; star++) {
        const double nearness = pf_random_between(&random, 0.12F, 0.6F);
        const double x = pf_random_between(&random, 0, 1) - nearness * pane->center.x / 1500;
        const double y = pf_random_between(&random, 0, 1) - nearness * pane->center.y / 1500;
        const struct pf_vector offset = {1500 * (x - floor(x) - 0.5), 1500 * (y - floor(y) - 0.5)};
        if (fabs(offset.x) < size.x / 2 && fabs(offset.y) < size.y / 2) {
            pf_draw_circle(&under, (struct pf_pen){.color = pf_tint(0xc0d4ff, 0.3 + nearness)},
                           pf_add(pane->center, offset), 0.6 + 1.8 * nearness);
        }
    }
}
