/* Objects, and the templates that they start from. */
#include "parts.h"

#include <stdlib.h>

static const struct shape_name {
    const char *name;
    enum pf_map_shape shape;
} shape_names[] = {
    {"ellipse", PF_MAP_ELLIPSE}, {"capsule", PF_MAP_CAPSULE},   {"point", PF_MAP_POINT},
    {"polygon", PF_MAP_POLYGON}, {"polyline", PF_MAP_POLYLINE}, {"text", PF_MAP_TEXT},
};

static bool read_draft(struct reader *reader, const struct element *element,
                       const struct gids *gids, struct draft *draft);

static struct template *template_at(const struct reader *reader, uint32_t index) {
    return (struct template *)reader->templates.items + index;
}

static bool read_template(struct reader *reader, const char *path, struct draft *draft) {
    if (reader->template_depth == MOST_TEMPLATE_DEPTH) {
        return pf_reader_refuse(reader,
                                "templates include each other over %d deep; detach one in Tiled",
                                MOST_TEMPLATE_DEPTH);
    }
    const struct element *root = pf_element_load(reader, path, "template");
    const struct element *object = pf_element_child(root, "object");
    if (!object) {
        return pf_reader_refuse(reader, "it holds no object; save the template again in Tiled");
    }
    struct gids gids;
    reader->template_depth++;
    const bool is_read =
        pf_reader_tilesets(reader, root, &gids) && read_draft(reader, object, &gids, draft);
    reader->template_depth--;
    return is_read;
}

static bool start_from_template(struct reader *reader, const char *path, struct draft *draft) {
    const size_t mark = pf_reader_enter(reader, "template %s", path);
    uint32_t index = 0;
    if (!pf_reader_recall(reader, "template", path, &index)) {
        index = reader->templates.count;
        if (pf_reader_append(reader, &reader->templates, sizeof(struct template)) &&
            pf_reader_remember(reader, "template", path, index) &&
            read_template(reader, path, draft)) {
            *template_at(reader, index) = (struct template){*draft, true};
        }
    } else if (template_at(reader, index)->is_read) {
        *draft = template_at(reader, index)->draft;
    } else {
        pf_reader_refuse(reader, "it includes itself; take the template out of its object");
    }
    return pf_reader_leave(reader, mark);
}

static void read_shape(struct reader *reader, const struct element *element, struct draft *draft) {
    for (size_t index = 0; index < PF_COUNT(shape_names); index++) {
        const struct element *shape = pf_element_child(element, shape_names[index].name);
        if (shape) {
            draft->object.shape = shape_names[index].shape;
            pf_reader_points(reader, shape, draft);
        }
    }
}

static void read_cell(struct reader *reader, const struct element *element, const struct gids *gids,
                      struct pf_map_object *object) {
    const uint32_t gid = (uint32_t)pf_element_whole(reader, element, "gid", INT32_MIN, UINT32_MAX);
    if ((gid & PF_CELL_TILE) && !pf_reader_find_cell(reader, gids, gid, &object->cell)) {
        pf_reader_refuse_gid(reader, gids, gid);
    }
    if (object->cell) {
        object->shape = PF_MAP_TILE;
    }
}

static void override(struct reader *reader, const struct element *element,
                     struct pf_map_object *object) {
    const char *name = pf_element_text(element, "name", NULL);
    if (name) {
        object->name = pf_reader_keep_text(reader, name);
    }
    if (class_of(element)) {
        object->class_name = pf_reader_keep_text(reader, class_of(element));
    }
    if (pf_element_text(element, "rotation", NULL)) {
        object->angle = pf_element_number(reader, element, "rotation", 0) / 180 * PF_PI;
    }
    object->id = (uint32_t)pf_element_whole(reader, element, "id", 0, UINT32_MAX);
    object->position = pf_element_vector(reader, element, "x", "y", 0);
    object->opacity =
        (float)pf_clamp(pf_element_number(reader, element, "opacity", object->opacity), 0, 1);
    object->visible = pf_element_flag(element, "visible", object->visible);
    object->properties = pf_reader_properties(reader, element, object->properties);
}

static bool read_draft(struct reader *reader, const struct element *element,
                       const struct gids *gids, struct draft *draft) {
    *draft =
        (struct draft){.object = {.name = "", .class_name = "", .opacity = 1, .visible = true}};
    const bool has_template = pf_element_text(element, "template", NULL);
    const char *path = has_template ? pf_element_path(reader, element, "template") : NULL;
    if (path && !start_from_template(reader, path, draft)) {
        return false;
    }
    const struct pf_vector size = pf_element_vector(reader, element, "width", "height", 0);
    if (!has_template || (size.x > 0 && size.y > 0)) {
        draft->object.size = size;
    }
    override(reader, element, &draft->object);
    read_shape(reader, element, draft);
    read_cell(reader, element, gids, &draft->object);
    return !reader->has_failed;
}

static void inherit_from_tile(struct reader *reader, struct pf_map_object *object) {
    const struct pf_map_tile *tiles = reader->store->tiles.items;
    const struct pf_map_tile *tile = &tiles[(object->cell & PF_CELL_TILE) - 1];
    object->class_name = object->class_name[0] ? object->class_name : tile->class_name;
    object->properties = pf_reader_merge(reader, object->properties, tile->properties);
    object->size.x = object->size.x != 0 ? object->size.x : tile->region.width;
    object->size.y = object->size.y != 0 ? object->size.y : tile->region.height;
}

static size_t enter_object(struct reader *reader, const struct element *element, uint32_t index) {
    const char *id = pf_element_text(element, "id", NULL);
    const char *name = pf_element_text(element, "name", NULL);
    if (id && name) {
        return pf_reader_enter(reader, "object %.20s \"%.100s\"", id, name);
    }
    if (name) {
        return pf_reader_enter(reader, "object \"%.100s\"", name);
    }
    return id ? pf_reader_enter(reader, "object %.20s", id)
              : pf_reader_enter(reader, "object number %u in the file", index + 1);
}

/* The drafts lie in the order of the file, which decides between equals. */
static int compare_heights(const void *left, const void *right) {
    const struct pf_map_object *a = *(const void *const *)left;
    const struct pf_map_object *b = *(const void *const *)right;
    if (a->position.y != b->position.y) {
        return a->position.y < b->position.y ? -1 : 1;
    }
    return (a > b) - (a < b);
}

static void read_object(struct reader *reader, const struct element *element,
                        const struct gids *gids, struct pf_vector offset, struct draft *draft) {
    if (!read_draft(reader, element, gids, draft)) {
        return;
    }
    if (draft->object.cell) {
        inherit_from_tile(reader, &draft->object);
    }
    pf_reader_outline(reader, draft, offset);
}

const struct pf_map_object *pf_reader_objects(struct reader *reader, const struct element *group,
                                              const struct gids *gids, struct pf_vector offset,
                                              uint32_t *count) {
    *count = pf_element_count(group, "object");
    struct draft *drafts = pf_reader_borrow(reader, *count, sizeof *drafts);
    const void **order = pf_reader_borrow(reader, *count, sizeof *order);
    struct pf_map_object *objects = pf_reader_keep(reader, *count, sizeof *objects);
    if (!drafts || !order || !objects) {
        return NULL;
    }
    const struct element *element = pf_element_child(group, "object");
    for (uint32_t index = 0; element; element = pf_element_next(element), index++) {
        const size_t mark = enter_object(reader, element, index);
        read_object(reader, element, gids, offset, &drafts[index]);
        order[index] = &drafts[index].object;
        if (!pf_reader_leave(reader, mark)) {
            return NULL;
        }
    }
    if (!pf_element_says(group, "draworder", "index")) {
        qsort(order, *count, sizeof *order, compare_heights);
    }
    for (uint32_t index = 0; index < *count; index++) {
        objects[index] = *(const struct pf_map_object *)order[index];
    }
    return objects;
}
