#include "element.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *copy(struct reader *reader, const char *text, size_t bytes) {
    char *room = pf_reader_borrow(reader, bytes + 1, 1);
    return room ? memcpy(room, text, bytes) : "";
}

struct element *pf_element_add(struct reader *reader, struct element *parent, const char *name) {
    if (parent && parent->depth == MOST_DEPTH) {
        pf_reader_refuse(reader, "it is nested over %d deep; flatten its groups or classes",
                         MOST_DEPTH);
    }
    struct element *element = parent ? pf_reader_borrow(reader, 1, sizeof *element) : NULL;
    if (!element) {
        return NULL;
    }
    element->name = copy(reader, name, strlen(name));
    element->path = parent->path;
    element->parent = parent;
    element->depth = parent->depth + 1;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = element;
    parent->last_child = element;
    return element;
}

void pf_element_set(struct reader *reader, struct element *element, const char *name,
                    const char *value, size_t bytes) {
    struct attribute *attribute = element ? pf_reader_borrow(reader, 1, sizeof *attribute) : NULL;
    if (attribute) {
        attribute->next = element->attributes;
        attribute->name = copy(reader, name, strlen(name));
        attribute->value = copy(reader, value, bytes);
        element->attributes = attribute;
    }
}

void pf_element_write(struct reader *reader, struct element *element, const char *text,
                      size_t bytes) {
    if (!element) {
        return;
    }
    if (element->text_bytes + bytes >= element->text_room) {
        const size_t room = 2 * element->text_bytes + bytes + 1;
        char *larger = pf_reader_borrow(reader, room, 1);
        if (!larger) {
            return;
        }
        element->text = element->text ? memcpy(larger, element->text, element->text_bytes) : larger;
        element->text_room = room;
    }
    memcpy(element->text + element->text_bytes, text, bytes);
    element->text_bytes += bytes;
}

bool pf_element_is(const struct element *element, const char *name) {
    return element && strcmp(element->name, name) == 0;
}

static const struct element *first_named(const struct element *element, const char *name) {
    while (element && !pf_element_is(element, name)) {
        element = element->next;
    }
    return element;
}

const struct element *pf_element_child(const struct element *parent, const char *name) {
    return parent ? first_named(parent->first_child, name) : NULL;
}

const struct element *pf_element_next(const struct element *element) {
    return first_named(element->next, element->name);
}

uint32_t pf_element_count(const struct element *parent, const char *name) {
    uint32_t count = 0;
    for (const struct element *at = pf_element_child(parent, name); at; at = pf_element_next(at)) {
        count++;
    }
    return count;
}

const char *pf_element_text(const struct element *element, const char *name, const char *fallback) {
    for (const struct attribute *at = element ? element->attributes : NULL; at; at = at->next) {
        if (strcmp(at->name, name) == 0 && at->value[0]) {
            return at->value;
        }
    }
    return fallback;
}

bool pf_element_says(const struct element *element, const char *name, const char *value) {
    return strcmp(pf_element_text(element, name, ""), value) == 0;
}

bool pf_element_flag(const struct element *element, const char *name, bool fallback) {
    const char *text = pf_element_text(element, name, NULL);
    return text ? strcmp(text, "0") != 0 && strcmp(text, "false") != 0 : fallback;
}

/* NaN if it is no number. */
static double parse_number(const char *text) {
    char *end = NULL;
    const double number = strtod(text, &end);
    return end != text && end[strspn(end, " ")] == 0 ? number : NAN;
}

double pf_element_number(struct reader *reader, const struct element *element, const char *name,
                         double fallback) {
    const char *text = pf_element_text(element, name, NULL);
    const double number = text ? parse_number(text) : fallback;
    if (fabs(number) <= LARGEST_NUMBER) {
        return number;
    }
    pf_reader_refuse(reader, "its %s is \"%.40s\"; make that a number from -%d to %d", name, text,
                     LARGEST_NUMBER, LARGEST_NUMBER);
    return fallback;
}

struct pf_vector pf_element_vector(struct reader *reader, const struct element *element,
                                   const char *x, const char *y, double fallback) {
    const double across = pf_element_number(reader, element, x, fallback);
    return pf_xy(across, pf_element_number(reader, element, y, fallback));
}

int64_t pf_element_whole(struct reader *reader, const struct element *element, const char *name,
                         int64_t least, int64_t most) {
    const char *text = pf_element_text(element, name, NULL);
    const double number = text ? parse_number(text) : 0;
    if (number >= (double)least && number <= (double)most && number == floor(number)) {
        return (int64_t)number;
    }
    const char *quote = text ? "\"" : "";
    pf_reader_refuse(reader,
                     "its %s is %s%.40s%s; make that a whole number from %" PRId64 " to %" PRId64,
                     name, quote, text ? text : "missing", quote, least, most);
    return least;
}

uint32_t pf_element_color(struct reader *reader, const struct element *element, const char *name,
                          uint32_t fallback) {
    const char *text = pf_element_text(element, name, NULL);
    if (!text) {
        return fallback;
    }
    const char *digits = text + (text[0] == '#');
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 3 && count != 6 && count != 8)) {
        pf_reader_refuse(reader, "its %s is \"%.40s\"; write a colour as #RRGGBB or #AARRGGBB",
                         name, text);
        return fallback;
    }
    uint32_t value = (uint32_t)strtoul(digits, NULL, 16);
    if (count == 3) {
        value = ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11;
    }
    return count == 8 ? value : value | 0xff000000;
}
