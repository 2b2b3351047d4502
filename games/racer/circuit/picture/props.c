/* What stands on the map. It is built with z up, and mirrored into the camera's space. */
#include "scenery.h"

#include <stdlib.h>
#include <strings.h>

static const struct {
    double storey_mm; /* a `height` of 1 */
    double most_storeys;
    double footing_mm; /* how far a building reaches down into space */
    double windows_mm; /* the size of their texture */
    double barrier_mm;
    double board_mm;
    double chevron_gap_mm;
    double post_gap_mm;
    double least_block_mm;
    uint32_t steel;
    uint32_t neons[4];
} style = {
    .storey_mm = 66,
    .most_storeys = 5,
    .footing_mm = 160,
    .windows_mm = 130,
    .barrier_mm = 20,
    .board_mm = 40,
    .chevron_gap_mm = 36,
    .post_gap_mm = 70,
    .least_block_mm = 500,
    .steel = 0x464a74,
    .neons = {0x38c8ff, 0xb060ff, 0xff50b4, 0x40f0c8},
};

struct site {
    struct scenery *scenery;
    struct pf_builder meshes[MOST_BLOCKS][BLOCK_MESHES];
};

/* The meshes of the block that a place lies in. */
static struct pf_builder *meshes_at(struct site *site, struct pf_vector place) {
    const struct pf_vector size = site->scenery->track->size;
    const double side = pf_max(pf_max(size.x, size.y) / BLOCKS_A_SIDE, style.least_block_mm);
    const size_t column = (size_t)pf_clamp(place.x / side, 0, BLOCKS_A_SIDE - 1);
    const size_t row = (size_t)pf_clamp(place.y / side, 0, BLOCKS_A_SIDE - 1);
    return site->meshes[row * BLOCKS_A_SIDE + column];
}

static struct pf_part part_at(struct pf_vector place, double height, double angle,
                              struct pf_color color) {
    return (struct pf_part){pf_pose_place(pf_xyz(place.x, place.y, height), angle, 1), color, 10};
}

/* A bar along a span, with its middle at that height. */
static void add_bar(struct pf_builder *mesh, struct pf_segment span, double height,
                    struct pf_vector section, struct pf_color color) {
    const struct pf_vector way = pf_subtract(span.to, span.from);
    const struct pf_part part =
        part_at(pf_between(span.from, span.to, 0.5), height, pf_angle(way), color);
    pf_builder_box(mesh, &part, pf_xyz(pf_length(way) + section.x / 2, section.x, section.y));
}

/*
 * A line of light that fades to its sides. Only such lines are bright, so the props need none of
 * the renderer's smoothing, which would cost a software renderer as much as the whole road.
 */
static void add_light(struct pf_builder *meshes, struct pf_segment span, double height,
                      double width, struct pf_color color) {
    static const uint32_t indices[] = {0, 1, 4, 0, 4, 3, 1, 2, 5, 1, 5, 4};
    const struct pf_vector way = pf_direction(pf_subtract(span.to, span.from));
    struct pf_vertex corners[6];
    for (size_t corner = 0; corner < 6; corner++) {
        const double aside = ((double)(corner % 3) - 1) * width;
        const struct pf_vector end = corner < 3 ? span.from : span.to;
        const struct pf_vector place = pf_advance(end, pf_xy(-way.y, way.x), aside);
        corners[corner] = (struct pf_vertex){
            .position = {(float)place.x, (float)place.y, (float)height},
            .color = {255, 255, 255, corner % 3 == 1 ? 255 : 0},
        };
    }
    pf_builder_triangles(&meshes[BLOCK_LIGHTS], &(struct pf_part){.color = color}, corners, 6,
                         indices, PF_COUNT(indices));
}

static void add_post(struct site *site, struct pf_vector place, double radius, double height,
                     struct pf_color lamp) {
    struct pf_builder *meshes = meshes_at(site, place);
    const struct pf_part post = part_at(place, 0, 0, pf_tint(style.steel, 1));
    const struct pf_part collar = part_at(place, 0.8 * height, 0, lamp);
    const struct pf_part cap = part_at(place, height, 0, pf_tint(0x30345a, 1));
    pf_builder_cone(&meshes[BLOCK_LIT], &post, radius, 0.65 * radius, 0.8 * height);
    pf_builder_cylinder(&meshes[BLOCK_GLOWING], &collar, 0.75 * radius, 0.2 * height);
    pf_builder_cone(&meshes[BLOCK_LIT], &cap, 0.55 * radius, 0.2 * radius, 0.1 * height);
}

static void add_barrier(struct site *site, struct pf_segment span, struct pf_color neon) {
    struct pf_builder *meshes = meshes_at(site, span.from);
    add_bar(&meshes[BLOCK_LIT], span, style.barrier_mm / 2, pf_xy(7, style.barrier_mm),
            pf_tint(style.steel, 1));
    add_light(meshes, span, style.barrier_mm + 1, 3.6, pf_color_fade(neon, 0.75F));
}

/* A raised board, flat so that it reads from above, with an arrow that points along it. */
static void add_chevron(struct site *site, struct pf_segment span, struct pf_color neon) {
    struct pf_builder *meshes = meshes_at(site, span.from);
    const struct pf_vector middle = pf_between(span.from, span.to, 0.5);
    const struct pf_vector way = pf_direction(pf_subtract(span.to, span.from));
    struct pf_part leg = part_at(middle, 0, 0, pf_tint(style.steel, 1));
    leg.sides = 4;
    pf_builder_cylinder(&meshes[BLOCK_LIT], &leg, 3, style.board_mm);
    add_bar(&meshes[BLOCK_LIT], span, style.board_mm, pf_xy(26, 3), pf_tint(0x202240, 1));
    for (int side = -1; side <= 1; side += 2) {
        const struct pf_vector wing =
            pf_advance(pf_scale(way, -6), pf_xy(-way.y, way.x), side * 10);
        const struct pf_segment stroke = {pf_advance(middle, way, 6), pf_add(middle, wing)};
        add_light(meshes, stroke, style.board_mm + 2, 5, neon);
    }
}

static void add_fence(struct site *site, struct pf_segment span, struct pf_color neon) {
    struct scenery *scenery = site->scenery;
    add_post(site, span.from, 5, fence_height_mm, neon);
    if (scenery->fence_count < MOST_FENCE_SPANS) {
        scenery->fences[scenery->fence_count++] = span;
    }
}

typedef void span_builder(struct site *site, struct pf_segment span, struct pf_color neon);

/* Cuts an object's outline into spans of about `gap_mm`. */
static void add_spans(struct site *site, const struct pf_map_object *object, double gap_mm,
                      span_builder *add, struct pf_color neon) {
    const struct track *track = site->scenery->track;
    const uint32_t count = object->outline_count;
    for (uint32_t index = 0; index + (object->shape == PF_MAP_POLYLINE) < count; index++) {
        const struct pf_vector from = track_place(track, object->outline[index]);
        const struct pf_vector to = track_place(track, object->outline[(index + 1) % count]);
        const uint32_t spans = (uint32_t)pf_clamp(pf_distance(from, to) / gap_mm + 0.5, 1, 200);
        for (uint32_t span = 0; span < spans; span++) {
            const struct pf_segment piece = {pf_between(from, to, (double)span / spans),
                                             pf_between(from, to, (span + 1.0) / spans)};
            add(site, piece, neon);
        }
    }
}

/* `along` is how far round the building the wall begins. It is dark at its foot. */
static void add_wall(struct pf_builder *mesh, struct pf_segment wall, double along, double foot,
                     double height, struct pf_color tint) {
    static const uint32_t indices[] = {0, 1, 3, 0, 3, 2};
    const struct pf_vector way = pf_subtract(wall.to, wall.from);
    const double light = 0.8 + 0.2 * pf_dot(pf_direction(way), pf_xy(0.8, -0.6));
    struct pf_vertex corners[4];
    for (size_t corner = 0; corner < 4; corner++) {
        const struct pf_vector place = corner % 2 ? wall.to : wall.from;
        const double z = corner < 2 ? foot : height;
        const uint8_t shade = (uint8_t)(corner < 2 ? 25 : 255 * light);
        const double round = along + (double)(corner % 2) * pf_length(way);
        corners[corner] = (struct pf_vertex){
            .position = {(float)place.x, (float)place.y, (float)z},
            .place = {(float)(round / style.windows_mm), (float)((height - z) / style.windows_mm)},
            .color = {shade, shade, shade, 255},
        };
    }
    pf_builder_triangles(mesh, &(struct pf_part){.color = tint}, corners, 4, indices, 6);
}

/* A dark roof with a lit rim, and a smaller storey with a mast on it. */
static void add_roof(struct pf_builder *meshes, struct pf_vector *outline, uint32_t count,
                     double height, struct pf_color neon) {
    struct pf_vector middle = {0, 0};
    for (uint32_t index = 0; index < count; index++) {
        const struct pf_segment edge = {outline[index], outline[(index + 1) % count]};
        add_light(meshes, edge, height + 1, 3.2, neon);
        middle = pf_advance(middle, outline[index], 1.0 / count);
    }
    const struct pf_color slate = pf_color_mix(pf_tint(0x12122c, 1), neon, 0.08F);
    const struct pf_part roof = part_at(pf_xy(0, 0), height - 1, 0, slate);
    pf_builder_prism(&meshes[BLOCK_GLOWING], &roof, outline, count, 1);
    for (uint32_t index = 0; index < count; index++) {
        outline[index] = pf_between(middle, outline[index], 0.55);
    }
    const struct pf_part loft =
        part_at(pf_xy(0, 0), height, 0, pf_color_mix(pf_tint(0x2c2e52, 1), neon, 0.1F));
    const struct pf_part mast = part_at(middle, height, 0, pf_tint(style.steel, 1));
    const struct pf_part beacon = part_at(middle, height + 42, 0, pf_whiten(neon, 0.4));
    pf_builder_prism(&meshes[BLOCK_LIT], &loft, outline, count, 14);
    pf_builder_cone(&meshes[BLOCK_LIT], &mast, 6, 1, 42);
    pf_builder_box(&meshes[BLOCK_GLOWING], &beacon, pf_xyz(3.5, 3.5, 3.5));
}

static void add_building(struct site *site, const struct pf_map_object *object,
                         struct pf_color neon) {
    const uint32_t count = object->outline_count;
    struct pf_vector *outline = track_outline(site->scenery->track, object);
    struct pf_builder *meshes =
        meshes_at(site, track_place(site->scenery->track, object->outline[0]));
    double storeys = 2;
    pf_map_number(object->properties, "height", &storeys);
    const double height = style.storey_mm * pf_clamp(storeys, 0.1, style.most_storeys);
    /* A road that is painted once could not hide what lies under it. */
    const double foot = site->scenery->track->is_whole ? 0 : -style.footing_mm;
    double along = object->id * 37.0;
    meshes[BLOCK_WALLS].failed |= !outline;
    for (uint32_t index = 0; outline && index < count; index++) {
        const struct pf_segment wall = {outline[index], outline[(index + 1) % count]};
        add_wall(&meshes[BLOCK_WALLS], wall, along, foot, height, pf_whiten(neon, 0.55));
        along += pf_distance(wall.from, wall.to);
    }
    if (outline) {
        add_roof(meshes, outline, count, height, neon);
    }
    free(outline);
}

/* Tiled writes a colour as #AARRGGBB. */
static struct pf_color neon_of(const struct pf_map_object *object, uint32_t usual) {
    const char *text = pf_map_property(object->properties, "color");
    const bool is_given = text && text[0] == '#';
    return pf_tint(is_given ? (uint32_t)(strtoul(text + 1, NULL, 16) & 0xffffff) : usual, 1);
}

static void add_prop(struct site *site, const struct pf_map_object *object) {
    const struct pf_vector last =
        track_place(site->scenery->track, object->outline[object->outline_count - 1]);
    switch (track_prop(object)) {
    case PROP_BOLLARD:
        add_post(site, last, 17, 42, neon_of(object, 0xffb030));
        break;
    case PROP_BARRIER:
        add_spans(site, object, style.least_block_mm / 2, add_barrier, neon_of(object, 0xff4060));
        break;
    case PROP_CHEVRON:
        add_spans(site, object, style.chevron_gap_mm, add_chevron, neon_of(object, 0xffc830));
        break;
    case PROP_FENCE:
        add_spans(site, object, style.post_gap_mm, add_fence, neon_of(object, 0x90d8ff));
        add_post(site, last, 5, fence_height_mm, neon_of(object, 0x90d8ff));
        break;
    case PROP_BUILDING:
        add_building(site, object,
                     neon_of(object, style.neons[object->id % PF_COUNT(style.neons)]));
        break;
    case PROP_NONE:
        break;
    }
}

static struct pf_color window_at(struct pf_point place, const void *user) {
    (void)user;
    const struct pf_vector at = {4 * (place.x + 1.0), 4 * (place.y + 1.0)};
    struct pf_random random = {(uint64_t)(at.x) + 8 * (uint64_t)(at.y)};
    const double life = pf_random_between(&random, 0, 1);
    const double pane = pf_ease(0.36, 0.3, fabs(at.x - floor(at.x) - 0.5)) *
                        pf_ease(0.3, 0.24, fabs(at.y - floor(at.y) - 0.5));
    const struct pf_color lit = pf_tint(life > 0.9   ? 0xffe0b0
                                        : life > 0.5 ? 0x98a8d0
                                                     : 0x141430,
                                        1);
    return pf_color_mix(pf_tint(0x2a2a50, 1), lit, (float)pane);
}

static void paint_windows(struct pf_cell *cell, uint32_t frame) {
    (void)frame;
    pf_paint_pixels(cell, window_at, NULL);
}

static bool send_block(struct site *site, struct pf_canvas *canvas, uint32_t index) {
    struct block *block = &site->scenery->blocks[index];
    block->box = (struct pf_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    bool sent = true;
    for (uint32_t kind = 0; kind < BLOCK_MESHES; kind++) {
        struct pf_builder *mesh = &site->meshes[index][kind];
        for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
            const float *position = mesh->vertices[vertex].position;
            block->box = pf_box_with(block->box, pf_xy(position[0], position[1]));
        }
        block->has[kind] = mesh->index_count > 0 && !mesh->failed;
        if (block->has[kind]) {
            sent &=
                pf_builder_send(mesh, canvas, ASSET_FIRST_BLOCK + index * BLOCK_MESHES + kind, 1);
        }
        pf_builder_finish(mesh);
    }
    return sent;
}

bool props_send(struct scenery *scenery, struct pf_canvas *canvas) {
    const struct track *track = scenery->track;
    struct site site = {.scenery = scenery};
    for (uint32_t index = 0; index < track->map->layer_count; index++) {
        const struct pf_map_layer *layer = &track->map->layers[index];
        const uint32_t count = track->roles[index] == ROLE_PROPS ? layer->object_count : 0;
        for (uint32_t object = 0; object < count; object++) {
            add_prop(&site, &layer->objects[object]);
        }
    }
    bool sent = pf_paint_sheet(canvas, &(struct pf_sheet){ASSET_WINDOWS, 1, 1}, 128, paint_windows);
    for (uint32_t index = 0; index < MOST_BLOCKS; index++) {
        sent &= send_block(&site, canvas, index);
    }
    return sent;
}

/* What lies under the road is seen from farther off. */
static bool is_seen(const struct block *block, const struct pane *panes, uint32_t pane_count) {
    bool seen = false;
    for (const struct pane *pane = panes; pane < panes + pane_count; pane++) {
        seen |= pf_boxes_meet(block->box,
                              pf_box_around(pane->seen.low, pane->seen.high, style.footing_mm));
    }
    return seen;
}

void draw_props(const struct frame *frame, const struct scenery *scenery, const struct pane *panes,
                uint32_t pane_count) {
    static const uint32_t flags[BLOCK_MESHES] = {
        [BLOCK_GLOWING] = PF_MODEL_UNLIT,
        [BLOCK_WALLS] = PF_MODEL_UNLIT | PF_MODEL_TWO_SIDED,
        [BLOCK_LIGHTS] = PF_MODEL_UNLIT | PF_MODEL_TWO_SIDED | PF_MODEL_ADDITIVE,
    };
    const struct pf_pose mirror = pf_pose_scale(pf_xyz(1, 1, -1));
    for (uint32_t index = 0; index < MOST_BLOCKS * BLOCK_MESHES; index++) {
        const struct block *block = &scenery->blocks[index / BLOCK_MESHES];
        const uint32_t kind = index % BLOCK_MESHES;
        if (block->has[kind] && is_seen(block, panes, pane_count)) {
            struct pf_model model = {.mesh = ASSET_FIRST_BLOCK + index,
                                     .texture = kind == BLOCK_WALLS ? ASSET_WINDOWS : 0,
                                     .flags = flags[kind] | PF_MODEL_SOFT_EDGED,
                                     .color = pf_tint(palette.white, 1),
                                     .shine = 0.2F};
            pf_pose_store(&mirror, model.transform);
            pf_canvas_model(frame->world.canvas, &model);
        }
    }
}
