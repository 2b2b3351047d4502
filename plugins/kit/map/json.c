/* From Tiled's JSON to the elements that the same map has in TMX. */
#include "element.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* jansson has no limits, and takes many times the size of the text. */
enum { MOST_VALUES = PF_MAP_MOST_CELLS + 4000000, MOST_CONTAINERS = 2000000 };

struct digits {
    char text[32];
};

/* A member `key` of the JSON object `owner`, which is to become part of `element`. */
struct member {
    struct element *element;
    json_t *owner;
    json_t *value;
    const char *name; /* in TMX */
};

static void fill(struct reader *reader, struct element *element, json_t *object);

/* As TMX writes it; "" for what is no scalar. */
static const char *text_of(const json_t *value, struct digits *digits) {
    if (json_is_integer(value)) {
        snprintf(digits->text, sizeof digits->text, "%" JSON_INTEGER_FORMAT,
                 json_integer_value(value));
        return digits->text;
    }
    if (json_is_real(value)) {
        snprintf(digits->text, sizeof digits->text, "%.15g", json_real_value(value));
        if (strtod(digits->text, NULL) != json_real_value(value)) {
            snprintf(digits->text, sizeof digits->text, "%.17g", json_real_value(value));
        }
        return digits->text;
    }
    if (json_is_boolean(value)) {
        return json_is_true(value) ? "true" : "false";
    }
    return json_is_string(value) ? json_string_value(value) : "";
}

static void set_text(struct reader *reader, struct element *element, const char *name,
                     const char *text) {
    pf_element_set(reader, element, name, text, strlen(text));
}

static void set(struct reader *reader, struct element *element, const char *name,
                const json_t *value) {
    struct digits digits;
    set_text(reader, element, name, text_of(value, &digits));
}

/* What is no number is written as a mark that no reader of numbers takes. */
static void write_number(struct reader *reader, struct element *element, const json_t *value,
                         const char *separator) {
    struct digits digits;
    const char *text = json_is_number(value) ? text_of(value, &digits) : "?";
    pf_element_write(reader, element, text, strlen(text));
    pf_element_write(reader, element, separator, 1);
}

static void add_one(struct reader *reader, const struct member *member) {
    if (json_is_object(member->value) || json_is_true(member->value)) {
        fill(reader, pf_element_add(reader, member->element, member->name), member->value);
    }
}

static void add_each(struct reader *reader, const struct member *member) {
    for (size_t index = 0; index < json_array_size(member->value); index++) {
        fill(reader, pf_element_add(reader, member->element, member->name),
             json_array_get(member->value, index));
    }
}

static void add_layers(struct reader *reader, const struct member *member) {
    for (size_t index = 0; index < json_array_size(member->value); index++) {
        json_t *layer = json_array_get(member->value, index);
        const char *type = json_string_value(json_object_get(layer, "type"));
        const char *name = !type || strcmp(type, "tilelayer") == 0 ? "layer" : type;
        struct element *element = pf_element_add(reader, member->element, name);
        set_text(reader, element, "offsetx", "0"); /* or TMX's rule for old image layers applies */
        fill(reader, element, layer);
    }
}

static void add_frames(struct reader *reader, const struct member *member) {
    struct member frames = *member;
    frames.element = pf_element_add(reader, member->element, "animation");
    add_each(reader, &frames);
}

static void add_image(struct reader *reader, const struct member *member) {
    struct element *image = pf_element_add(reader, member->element, member->name);
    set(reader, image, "source", member->value);
    set(reader, image, "trans", json_object_get(member->owner, "transparentcolor"));
}

static void add_points(struct reader *reader, const struct member *member) {
    if (!json_is_array(member->value)) {
        return;
    }
    struct element *shape = pf_element_add(reader, member->element, member->name);
    for (size_t index = 0; index < json_array_size(member->value); index++) {
        const json_t *point = json_array_get(member->value, index);
        write_number(reader, shape, json_object_get(point, "x"), ",");
        write_number(reader, shape, json_object_get(point, "y"), " ");
    }
    if (shape && shape->text) {
        set_text(reader, shape, "points", shape->text);
    }
}

static void write_cells(struct reader *reader, struct element *element, const json_t *cells) {
    if (json_is_string(cells)) {
        pf_element_write(reader, element, json_string_value(cells), json_string_length(cells));
    }
    for (size_t index = 0; index < json_array_size(cells); index++) {
        write_number(reader, element, json_array_get(cells, index), ",");
    }
}

static struct element *add_data(struct reader *reader, const struct member *member,
                                const json_t *cells) {
    struct element *data = pf_element_add(reader, member->element, "data");
    if (json_is_string(cells)) {
        set_text(reader, data, "encoding", "base64");
        set(reader, data, "compression", json_object_get(member->owner, "compression"));
    }
    return data;
}

static void add_cells(struct reader *reader, const struct member *member) {
    if (pf_element_is(member->element, "chunk")) {
        write_cells(reader, member->element, member->value);
    } else if (!json_is_array(json_object_get(member->owner, "chunks"))) {
        write_cells(reader, add_data(reader, member, member->value), member->value);
    }
}

static void add_chunks(struct reader *reader, const struct member *member) {
    const json_t *cells = json_object_get(json_array_get(member->value, 0), "data");
    struct member chunks = *member;
    chunks.element = json_is_array(member->value) ? add_data(reader, member, cells) : NULL;
    add_each(reader, &chunks);
}

static void put_properties(struct reader *reader, struct element *owner, json_t *properties);

/* A class is an object of members, and a list is an array of items that each have a value. */
static void put_value(struct reader *reader, struct element *property, json_t *value) {
    set(reader, property, "value", value);
    if (json_is_object(value)) {
        put_properties(reader, property, value);
    }
    for (size_t index = 0; property && index < json_array_size(value); index++) {
        put_value(reader, pf_element_add(reader, property, "item"),
                  json_object_get(json_array_get(value, index), "value"));
    }
}

/* Before Tiled 1.2 they were an object, as the members of a class still are. */
static void put_properties(struct reader *reader, struct element *owner, json_t *properties) {
    struct element *list = pf_element_add(reader, owner, "properties");
    if (!list) {
        return;
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(properties, name, value) {
        struct element *property = pf_element_add(reader, list, "property");
        set_text(reader, property, "name", name);
        put_value(reader, property, value);
    }
    for (size_t index = 0; index < json_array_size(properties); index++) {
        const json_t *entry = json_array_get(properties, index);
        struct element *property = pf_element_add(reader, list, "property");
        set(reader, property, "name", json_object_get(entry, "name"));
        set(reader, property, "type", json_object_get(entry, "type"));
        put_value(reader, property, json_object_get(entry, "value"));
    }
}

static void add_properties(struct reader *reader, const struct member *member) {
    put_properties(reader, member->element, member->value);
}

/* Before Tiled 1.2, tiles were an object with their ids for keys, and so were their properties. */
static void add_by_id(struct reader *reader, const struct member *member,
                      void (*put)(struct reader *, struct element *, json_t *)) {
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach(member->value, id, value) {
        struct element *tile = pf_element_add(reader, member->element, member->name);
        set_text(reader, tile, "id", id);
        put(reader, tile, value);
    }
}

static void add_tiles(struct reader *reader, const struct member *member) {
    add_each(reader, member);
    add_by_id(reader, member, fill);
}

static void add_tile_properties(struct reader *reader, const struct member *member) {
    add_by_id(reader, member, put_properties);
}

/* Any other key is an attribute. */
static const struct rule {
    const char *key;
    const char *name;
    void (*add)(struct reader *reader, const struct member *member);
} rules[] = {
    {"animation", "frame", add_frames},
    {"capsule", "capsule", add_one},
    {"chunks", "chunk", add_chunks},
    {"data", NULL, add_cells},
    {"ellipse", "ellipse", add_one},
    {"image", "image", add_image},
    {"layers", NULL, add_layers},
    {"object", "object", add_one},
    {"objectgroup", "objectgroup", add_one},
    {"objects", "object", add_each},
    {"point", "point", add_one},
    {"polygon", "polygon", add_points},
    {"polyline", "polyline", add_points},
    {"properties", NULL, add_properties},
    {"text", "text", add_one},
    {"tileoffset", "tileoffset", add_one},
    {"tileproperties", "tile", add_tile_properties},
    {"tiles", "tile", add_tiles},
    {"tileset", "tileset", add_one},
    {"tilesets", "tileset", add_each},
};

static int compare_key(const void *key, const void *rule) {
    return strcmp(key, ((const struct rule *)rule)->key);
}

static void fill(struct reader *reader, struct element *element, json_t *object) {
    if (!element) {
        return;
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        const struct rule *rule = bsearch(key, rules, PF_COUNT(rules), sizeof *rules, compare_key);
        if (rule) {
            rule->add(reader, &(struct member){element, object, value, rule->name});
        } else {
            set(reader, element, key, value);
        }
    }
}

static bool has_too_many_values(const char *text, size_t bytes) {
    size_t values = 0;
    size_t containers = 0;
    for (size_t at = 0; at < bytes; at++) {
        values += text[at] == ',';
        containers += text[at] == '{' || text[at] == '[';
    }
    return values > MOST_VALUES || containers > MOST_CONTAINERS;
}

void pf_element_parse_json(struct reader *reader, struct element *file, const char *text,
                           size_t bytes, const char *kind) {
    if (has_too_many_values(text, bytes)) {
        pf_reader_refuse(reader, "its JSON has over %d values or %d objects; make the map smaller",
                         MOST_VALUES, MOST_CONTAINERS);
        return;
    }
    json_error_t error;
    json_t *root = json_loadb(text, bytes, 0, &error);
    if (!root) {
        pf_reader_refuse(reader, "its JSON is damaged (line %d: %s); " SAVE_AGAIN, error.line,
                         error.text);
        return;
    }
    const char *type = json_string_value(json_object_get(root, "type"));
    fill(reader, pf_element_add(reader, file, type ? type : kind), root);
    json_decref(root);
}
