/*
 * A file as a tree in the shape of TMX. xml.c and json.c build it, so the rest knows one format.
 * It lasts as long as the reader. A NULL element has no attributes or children, and takes none.
 */
#ifndef KIT_MAP_ELEMENT_H
#define KIT_MAP_ELEMENT_H

#include "reader.h"

struct attribute {
    struct attribute *next;
    const char *name;
    const char *value;
};

struct element {
    const char *name;
    const char *path; /* of its file */
    struct attribute *attributes;
    struct element *parent;
    struct element *first_child;
    struct element *last_child;
    struct element *next;
    char *text; /* NULL if it has none */
    size_t text_bytes;
    size_t text_room;
    uint32_t depth;
};

/* The root of a map, tileset or template, whose name is `kind`. NULL once the map is refused. */
const struct element *pf_element_load(struct reader *reader, const char *path, const char *kind);

/* These add the root to `file`. JSON need not say what it is, and is then taken for a `kind`. */
void pf_element_parse_xml(struct reader *reader, struct element *file, const char *text,
                          size_t bytes);
void pf_element_parse_json(struct reader *reader, struct element *file, const char *text,
                           size_t bytes, const char *kind);

struct element *pf_element_add(struct reader *reader, struct element *parent, const char *name);
/* Of two with one name, the later counts. */
void pf_element_set(struct reader *reader, struct element *element, const char *name,
                    const char *value, size_t bytes);
void pf_element_write(struct reader *reader, struct element *element, const char *text,
                      size_t bytes);

bool pf_element_is(const struct element *element, const char *name);
/* The first child of this name, and the next one among an element's siblings. */
const struct element *pf_element_child(const struct element *parent, const char *name);
const struct element *pf_element_next(const struct element *element);
uint32_t pf_element_count(const struct element *parent, const char *name);

/* An empty attribute counts as missing. One that is not of its type gets the map refused. */
const char *pf_element_text(const struct element *element, const char *name, const char *fallback);
bool pf_element_says(const struct element *element, const char *name, const char *value);
bool pf_element_flag(const struct element *element, const char *name, bool fallback);
double pf_element_number(struct reader *reader, const struct element *element, const char *name,
                         double fallback);
struct pf_vector pf_element_vector(struct reader *reader, const struct element *element,
                                   const char *x, const char *y, double fallback);
/* A missing one counts as 0. After a refusal it is `least`. */
int64_t pf_element_whole(struct reader *reader, const struct element *element, const char *name,
                         int64_t least, int64_t most);
/* As 0xAARRGGBB. */
uint32_t pf_element_color(struct reader *reader, const struct element *element, const char *name,
                          uint32_t fallback);
/* The file that an attribute names, as a path for the host. NULL once the map is refused. */
const char *pf_element_path(struct reader *reader, const struct element *element, const char *name);

static inline struct pf_color color_from_argb(uint32_t argb) {
    return (struct pf_color){(float)(argb >> 16 & 255) / 255, (float)(argb >> 8 & 255) / 255,
                             (float)(argb & 255) / 255, (float)(argb >> 24) / 255};
}

#endif
