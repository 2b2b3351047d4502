#include "layers.h"

#include <stdlib.h>

#include "paths.h"
#include "rounds.h"

enum { MOST_ITEMS = 1 << 20, MOST_EAR_WORK = 1 << 25 };

static const float largest_em_pixels = 1024;
static const float least_largest_em_pixels = 16;
static const float shortest_segment_pixels = 1e-3F;

static bool reserve_points(struct layers *layers, uint32_t count) {
    if (count > layers->point_capacity) {
        free(layers->points);
        free(layers->corners);
        layers->points = calloc(count, sizeof *layers->points);
        layers->corners = calloc(count, sizeof *layers->corners);
        layers->point_capacity = layers->points && layers->corners ? count : 0;
    }
    return count <= layers->point_capacity;
}

static bool are_apart(struct pf_point a, struct pf_point b) {
    return fabsf(a.x - b.x) + fabsf(a.y - b.y) > shortest_segment_pixels;
}

static void add_path(struct layers *layers, const struct scene *scene, struct pen *pen) {
    const struct pf_shape *shape = pen->shape;
    if (!reserve_points(layers, shape->count)) {
        faults_add(scene->faults, FAULT_TOO_MUCH);
        return;
    }
    struct pf_point *points = layers->points;
    struct path path = {points, 0, shape->kind == PF_SHAPE_POLYGON};
    for (uint32_t index = 0; index < shape->count; index++) {
        struct pf_point point;
        if (!scene_point(scene, shape->first + index, &point)) {
            return;
        }
        point = point_times(point, pen->scale);
        if (path.count == 0 || are_apart(point, points[path.count - 1])) {
            points[path.count++] = point;
        }
    }
    while (path.closed && path.count > 1 && !are_apart(points[0], points[path.count - 1])) {
        path.count--;
    }
    draw_path(pen, &path, layers->corners, &layers->ear_work_left);
}

static void add_sprite(struct layers *layers, const struct scene *scene, struct pen *pen) {
    const struct sheet *sheet = layers->find_sheet(layers->user, pen->shape);
    if (sheet) {
        draw_sprite(pen, sheet);
    } else if (pen->shape->kind == PF_SHAPE_SPRITE) {
        faults_add(scene->faults, FAULT_NO_TEXTURE);
    }
}

/* Any number of shapes may name the same points, so the message's size does not bound the work. */
static bool afford(struct layers *layers, const struct scene *scene, uint32_t items) {
    if (items > layers->items_left) {
        return faults_add(scene->faults, FAULT_TOO_MUCH);
    }
    layers->items_left -= items;
    return true;
}

static void add_shape(struct layers *layers, const struct scene *scene,
                      const struct pf_shape *shape, const struct placement *placement) {
    if (shape->color.alpha <= 0 || placement->clip.width == 0 || placement->clip.height == 0) {
        return;
    }
    struct pen pen;
    pen_init(&pen, &layers->mesh, shape, placement);
    switch (shape->kind) {
    case PF_SHAPE_CIRCLE:
        draw_circle(&pen);
        break;
    case PF_SHAPE_BOX:
        draw_box(&pen);
        break;
    case PF_SHAPE_MARKS:
        marks_show(&layers->marks, shape, placement, &layers->mesh);
        break;
    case PF_SHAPE_SPRITE:
    case PF_SHAPE_VIDEO:
        add_sprite(layers, scene, &pen);
        break;
    case PF_SHAPE_TEXT:
        if (afford(layers, scene, shape->count)) {
            draw_text(&pen, scene, &layers->typesetter);
        }
        break;
    default:
        if (afford(layers, scene, shape->count)) {
            add_path(layers, scene, &pen);
        }
    }
}

/* Adds shapes of a layer from index `first`, and returns the index at which it stopped. */
static uint32_t add_layer(struct layers *layers, const struct scene *scene, enum pf_layer layer,
                          const struct layer_sizes *sizes, uint32_t first, bool while_sprites) {
    const bool overlay = layer == PF_LAYER_OVERLAY;
    const uint32_t width = overlay ? sizes->overlay_width : sizes->world_width;
    const uint32_t height = overlay ? sizes->overlay_height : sizes->world_height;
    struct placement placements[MOST_VIEWS];
    for (uint32_t view = 0; view < scene->view_count; view++) {
        if (scene->view_is_usable[view]) {
            placements[view] = place_view(&scene->views[view], width, height);
        }
    }
    uint32_t index = first;
    for (; index < scene->head.shapes.count && !layers->mesh.full; index++) {
        struct pf_shape shape;
        if (!scene_shape(scene, index, &shape) || shape.layer != layer) {
            continue;
        }
        const bool shows_marks = shape.kind == PF_SHAPE_MARKS;
        if (while_sprites && shape.kind != PF_SHAPE_SPRITE && !shows_marks) {
            break;
        }
        if (while_sprites && shows_marks && afford(layers, scene, scene->head.marks.count)) {
            marks_patch(&layers->marks, scene, &placements[shape.view], &layers->patches);
        }
        add_shape(layers, scene, &shape, &placements[shape.view]);
    }
    return index;
}

/* Returns the index after it, or 0 if the floor starts with anything else. */
static uint32_t find_underlay(struct layers *layers, const struct scene *scene,
                              const struct layer_sizes *sizes) {
    struct pf_shape shape = {0};
    uint32_t index = 0;
    layers->underlay = NULL;
    while (index < scene->head.shapes.count &&
           !(scene_shape(scene, index, &shape) && shape.layer == PF_LAYER_FLOOR)) {
        index++;
    }
    if (index == scene->head.shapes.count || shape.kind != PF_SHAPE_VIDEO) {
        return 0;
    }
    const struct sheet *sheet = layers->find_sheet(layers->user, &shape);
    const struct placement placement =
        place_view(&scene->views[shape.view], sizes->world_width, sizes->world_height);
    if (!sheet || sheet->width != sizes->world_width || sheet->height != sizes->world_height ||
        !sprite_is_plain_copy(&shape, &placement, sheet)) {
        return 0;
    }
    layers->underlay = sheet->texture;
    return index + 1;
}

static void add_layers(struct layers *layers, const struct scene *scene,
                       const struct layer_sizes *sizes) {
    mesh_clear(&layers->mesh);
    layers->patches.count = 0;
    layers->items_left = MOST_ITEMS;
    layers->ear_work_left = MOST_EAR_WORK;
    const uint32_t under = find_underlay(layers, scene, sizes);
    const uint32_t rest =
        under > 0 ? under : add_layer(layers, scene, PF_LAYER_FLOOR, sizes, 0, true);
    layers->backdrop = mesh_seal(&layers->mesh);
    layers->backdrop_vertex_count = layers->mesh.vertex_count;
    add_layer(layers, scene, PF_LAYER_FLOOR, sizes, rest, false);
    layers->floor = mesh_seal(&layers->mesh);
    add_layer(layers, scene, PF_LAYER_WORLD, sizes, 0, false);
    layers->world = mesh_seal(&layers->mesh);
    add_layer(layers, scene, PF_LAYER_OVERLAY, sizes, 0, false);
    layers->overlay = mesh_seal(&layers->mesh);
    marks_draw(&layers->marks, scene, &layers->mesh);
    layers->new_marks = mesh_seal(&layers->mesh);
}

void layers_build(struct layers *layers, const struct scene *scene,
                  const struct layer_sizes *sizes) {
    struct typesetter *typesetter = &layers->typesetter;
    typesetter->largest_em_pixels = largest_em_pixels;
    add_layers(layers, scene, sizes);
    /* First only the old glyphs go. If this scene's alone are too many, the largest get coarser. */
    for (int halvings = 0; typesetter->atlas->full; halvings++) {
        typesetter->largest_em_pixels = ldexpf(largest_em_pixels, -halvings);
        if (typesetter->largest_em_pixels < least_largest_em_pixels) {
            break;
        }
        atlas_clear(typesetter->atlas);
        add_layers(layers, scene, sizes);
    }
    if (layers->mesh.full || typesetter->atlas->full) {
        faults_add(scene->faults, FAULT_TOO_MUCH);
    }
}

void layers_finish(struct layers *layers) {
    mesh_finish(&layers->mesh);
    free(layers->points);
    free(layers->corners);
}
