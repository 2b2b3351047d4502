/* The land's meshes. Each tile has a dry one and a wet one, since water costs more to shade. */
#include "relief.h"
#include "workshop.h"

#include <playfield/kit/paint.h>

#include <stdlib.h>
#include <string.h>

static const double wet_height = 0.12; /* that the waves reach */
static const double deep = -2.8;       /* where the open sea takes over */
static const double road_clearance = 0.12;

struct tile {
    const struct relief *relief;
    struct corner first;
    bool is_wet;
    uint32_t *numbers; /* for each corner: of its vertex, from 1, or 0 */
    struct pf_vertex *vertices;
    uint32_t *indices;
    uint32_t vertex_count;
    uint32_t index_count;
};

static double height_beside(const struct relief *relief, struct corner corner, int32_t x,
                            int32_t y) {
    return pf_max(relief_spot(relief, (struct corner){corner.x + x, corner.y + y}).height, 0);
}

static struct pf_vector3 normal_at(const struct relief *relief, struct corner corner) {
    const double run = 2 * (relief_spot(relief, (struct corner){corner.x + 1, corner.y}).place.x -
                            relief_spot(relief, corner).place.x);
    return pf_direction3(
        pf_xyz(height_beside(relief, corner, -1, 0) - height_beside(relief, corner, 1, 0),
               height_beside(relief, corner, 0, -1) - height_beside(relief, corner, 0, 1), run));
}

static struct pf_color grass_at(struct spot spot, struct pf_vector3 normal) {
    const float lush = pf_clouds((float)spot.place.x / 34, (float)spot.place.y / 34, 2);
    struct pf_color color = pf_color_mix(pf_color_hex(0x8fd648), pf_color_hex(0x4cb848),
                                         (float)pf_ease(0.3, 0.7, lush));
    color = pf_color_mix(color, pf_color_hex(0x3aa655), (float)pf_ease(9, 34, spot.height) * 0.7F);
    return pf_color_mix(color, pf_color_hex(0xc79a68), (float)pf_ease(0.66, 0.52, normal.z));
}

static struct pf_vertex land_vertex(const struct relief *relief, struct corner corner) {
    const struct spot spot = relief_spot(relief, corner);
    const struct pf_vector3 normal = normal_at(relief, corner);
    struct pf_color color = grass_at(spot, normal);
    color.alpha = baked_light(normal);
    const double height = spot.height - road_clearance * pf_ease(5, 2, spot.verge);
    return vertex_at(raised(spot.place, pf_max(height, 0)), pf_xy(spot.verge, spot.height), color);
}

static uint32_t number_of(struct tile *tile, struct corner corner) {
    const int32_t index =
        (corner.y - tile->first.y) * (tile->relief->tile_cells + 1) + corner.x - tile->first.x;
    if (tile->numbers[index] == 0) {
        tile->vertices[tile->vertex_count++] = land_vertex(tile->relief, corner);
        tile->numbers[index] = tile->vertex_count;
    }
    return tile->numbers[index] - 1;
}

static void take_triangle(void *user, const struct corner corners[3]) {
    struct tile *tile = user;
    bool is_wet = false;
    bool is_deep = true;
    bool is_paved = true;
    for (size_t index = 0; index < 3; index++) {
        const struct spot spot = relief_spot(tile->relief, corners[index]);
        is_wet |= spot.height < wet_height;
        is_deep &= spot.height < deep;
        is_paved &= spot.verge < -1;
    }
    for (size_t index = 0; index < 3 && is_wet == tile->is_wet && !is_deep && !is_paved; index++) {
        tile->indices[tile->index_count++] = number_of(tile, corners[index]);
    }
}

static size_t corners_in_tile(const struct relief *relief) {
    return (size_t)(relief->tile_cells + 1) * (size_t)(relief->tile_cells + 1);
}

static void send_tiles(struct workshop *shop, struct tile *tile, uint32_t material) {
    const struct relief *relief = tile->relief;
    tile->is_wet = material == MATERIAL_SHORE;
    for (int32_t number = 0; number < relief->tile_columns * relief->tile_rows; number++) {
        tile->first = (struct corner){number % relief->tile_columns * relief->tile_cells,
                                      number / relief->tile_columns * relief->tile_cells};
        tile->vertex_count = tile->index_count = 0;
        memset(tile->numbers, 0, corners_in_tile(relief) * sizeof *tile->numbers);
        relief_visit(relief, number, take_triangle, tile);
        pf_builder_triangles(&shop->mesh, NULL, tile->vertices, tile->vertex_count, tile->indices,
                             tile->index_count);
        workshop_send_piece(shop, material);
    }
}

void send_land(struct workshop *shop) {
    struct relief relief;
    const bool is_cut = relief_init(&relief, &shop->track->island);
    const size_t corners = corners_in_tile(&relief);
    struct tile tile = {
        .relief = &relief,
        .numbers = calloc(corners, sizeof *tile.numbers),
        .vertices = calloc(corners, sizeof *tile.vertices),
        .indices = calloc(6 * corners, sizeof *tile.indices),
    };
    if (is_cut && tile.numbers && tile.vertices && tile.indices) {
        send_tiles(shop, &tile, MATERIAL_LAND);
        send_tiles(shop, &tile, MATERIAL_SHORE);
    } else {
        shop->failed = true;
    }
    free(tile.numbers);
    free(tile.vertices);
    free(tile.indices);
    relief_finish(&relief);
}
