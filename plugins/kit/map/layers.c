/* Layers, with their groups worked into them. */
#include "parts.h"

#define WHITE UINT32_MAX

/* Tiled ignores a tint that has no #. */
static void read_tint(struct reader *reader, const struct element *element,
                      const struct pf_map_layer *group, struct pf_map_layer *layer) {
    const bool has_tint = pf_element_text(element, "tintcolor", "")[0] == '#';
    const uint32_t argb = has_tint ? pf_element_color(reader, element, "tintcolor", WHITE) : WHITE;
    const struct pf_color own = color_from_argb(argb);
    const struct pf_color outer = group->tint;
    const float opacity = (float)pf_clamp(pf_element_number(reader, element, "opacity", 1), 0, 1);
    layer->tint = (struct pf_color){outer.red * own.red, outer.green * own.green,
                                    outer.blue * own.blue, outer.alpha * own.alpha * opacity};
    layer->is_tinted = group->is_tinted || argb != WHITE;
}

/* Before Tiled 0.15, an image layer had a position in place of an offset. */
static struct pf_vector read_offset(struct reader *reader, const struct element *element) {
    if (pf_element_is(element, "imagelayer") && !pf_element_text(element, "offsetx", NULL)) {
        return pf_element_vector(reader, element, "x", "y", 0);
    }
    return pf_element_vector(reader, element, "offsetx", "offsety", 0);
}

/* What layers and groups have in common. */
static struct pf_map_layer read_common(struct reader *reader, const struct element *element,
                                       const struct pf_map_layer *group) {
    struct pf_map_layer layer = {.group = group->name};
    layer.name = pf_reader_keep_text(reader, pf_element_text(element, "name", NULL));
    layer.class_name = pf_reader_keep_text(reader, pf_element_text(element, "class", NULL));
    layer.properties = pf_reader_properties(reader, element, NO_PROPERTIES);
    layer.offset = pf_add(group->offset, read_offset(reader, element));
    layer.parallax =
        times(group->parallax, pf_element_vector(reader, element, "parallaxx", "parallaxy", 1));
    read_tint(reader, element, group, &layer);
    layer.visible = group->visible && pf_element_flag(element, "visible", true);
    if (pf_max(fabs(layer.parallax.x), fabs(layer.parallax.y)) > LARGEST_NUMBER) {
        pf_reader_refuse(reader, "with its groups, its parallax factor is over %d; lower it",
                         LARGEST_NUMBER);
    }
    return layer;
}

static void read_content(struct reader *reader, const struct element *element,
                         const struct gids *gids, struct pf_map_layer *layer) {
    if (pf_element_is(element, "layer")) {
        layer->kind = PF_MAP_TILE_LAYER;
        pf_reader_cells(reader, element, gids, layer);
    } else if (pf_element_is(element, "objectgroup")) {
        layer->kind = PF_MAP_OBJECT_LAYER;
        layer->objects =
            pf_reader_objects(reader, element, gids, layer->offset, &layer->object_count);
    } else {
        layer->kind = PF_MAP_IMAGE_LAYER;
        layer->image = pf_reader_image(reader, element);
        layer->repeats_x = pf_element_flag(element, "repeatx", false);
        layer->repeats_y = pf_element_flag(element, "repeaty", false);
    }
}

static void add_layer(struct reader *reader, const struct element *element, const struct gids *gids,
                      const struct pf_map_layer *group) {
    struct list *layers = &reader->store->layers;
    const size_t mark =
        pf_reader_enter(reader, "layer \"%.100s\"", pf_element_text(element, "name", ""));
    if (layers->count == MOST_LAYERS) {
        pf_reader_refuse(reader, "with it the map has over %d layers; merge some", MOST_LAYERS);
    }
    struct pf_map_layer *layer = pf_reader_append(reader, layers, sizeof *layer);
    if (layer) {
        *layer = read_common(reader, element, group);
        read_content(reader, element, gids, layer);
    }
    pf_reader_leave(reader, mark);
}

static void add_children(struct reader *reader, const struct element *parent,
                         const struct gids *gids, const struct pf_map_layer *group) {
    for (const struct element *at = parent->first_child; at && !reader->has_failed; at = at->next) {
        if (pf_element_is(at, "group")) {
            const size_t mark =
                pf_reader_enter(reader, "group \"%.100s\"", pf_element_text(at, "name", ""));
            const struct pf_map_layer inner = read_common(reader, at, group);
            pf_reader_leave(reader, mark);
            add_children(reader, at, gids, &inner);
        } else if (pf_element_is(at, "layer") || pf_element_is(at, "objectgroup") ||
                   pf_element_is(at, "imagelayer")) {
            add_layer(reader, at, gids, group);
        }
    }
}

bool pf_reader_layers(struct reader *reader, const struct element *root, const struct gids *gids) {
    const struct pf_map_layer outermost = {
        .name = "", .parallax = {1, 1}, .tint = {1, 1, 1, 1}, .visible = true};
    add_children(reader, root, gids, &outermost);
    return !reader->has_failed;
}
