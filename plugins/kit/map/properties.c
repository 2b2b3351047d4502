/* Properties. Each list is sorted by name, so that two merge in one pass. */
#include "parts.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Unlike tolower, it is the same in every locale. */
static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

static int compare_names(const char *a, const char *b) {
    while (*a && lower_case(*a) == lower_case(*b)) {
        a++;
        b++;
    }
    return lower_case(*a) - lower_case(*b);
}

static int compare_properties(const void *left, const void *right) {
    const struct pf_map_property *a = left;
    const struct pf_map_property *b = right;
    const int order = compare_names(a->name, b->name);
    const int exact_order = order ? order : strcmp(a->name, b->name);
    return exact_order ? exact_order : strcmp(a->text, b->text);
}

static const char *join(struct reader *reader, const char *outer, const char *name) {
    const size_t bytes = strlen(outer) + strlen(name) + 2;
    char *joined = pf_reader_keep(reader, bytes, 1);
    if (joined) {
        snprintf(joined, bytes, "%s%s%s", outer, outer[0] ? "." : "", name);
    }
    return joined ? joined : "";
}

static void gather(struct reader *reader, const struct element *owner, const char *outer,
                   struct list *found);

static void gather_one(struct reader *reader, const struct element *element, const char *name,
                       struct list *found) {
    const struct element *item = pf_element_child(element, "item");
    if (item || pf_element_child(element, "properties") ||
        pf_element_says(element, "type", "class") || pf_element_says(element, "type", "list")) {
        gather(reader, element, name, found);
        for (uint32_t index = 0; item; item = pf_element_next(item), index++) {
            char number[16];
            snprintf(number, sizeof number, "%u", index);
            gather_one(reader, item, join(reader, name, number), found);
        }
        return;
    }
    struct pf_map_property *property = pf_reader_append(reader, found, sizeof *property);
    if (property) {
        property->name = name;
        property->text =
            pf_reader_keep_text(reader, pf_element_text(element, "value", element->text));
    }
}

static void gather(struct reader *reader, const struct element *owner, const char *outer,
                   struct list *found) {
    const struct element *list = pf_element_child(owner, "properties");
    for (; list; list = pf_element_next(list)) {
        const struct element *at = pf_element_child(list, "property");
        for (; at && !reader->has_failed; at = pf_element_next(at)) {
            gather_one(reader, at, join(reader, outer, pf_element_text(at, "name", "")), found);
        }
    }
}

struct pf_map_properties pf_reader_merge(struct reader *reader, struct pf_map_properties own,
                                         struct pf_map_properties inherited) {
    if (own.count == 0 || inherited.count == 0) {
        return own.count > 0 ? own : inherited;
    }
    struct pf_map_property *list =
        pf_reader_keep(reader, own.count + inherited.count, sizeof *list);
    uint32_t count = 0;
    uint32_t next_own = 0;
    uint32_t next_inherited = 0;
    while (list && (next_own < own.count || next_inherited < inherited.count)) {
        int order = next_own < own.count ? -1 : 1;
        if (next_own < own.count && next_inherited < inherited.count) {
            order = compare_names(own.items[next_own].name, inherited.items[next_inherited].name);
        }
        if (order == 0) {
            next_inherited++;
        } else {
            list[count++] = order < 0 ? own.items[next_own++] : inherited.items[next_inherited++];
        }
    }
    return (struct pf_map_properties){list, count};
}

struct pf_map_properties pf_reader_properties(struct reader *reader, const struct element *owner,
                                              struct pf_map_properties inherited) {
    struct list found = {0};
    gather(reader, owner, "", &found);
    struct pf_map_properties own = {0};
    struct pf_map_property *list = pf_reader_keep(reader, found.count, sizeof *list);
    if (list && found.items) {
        memcpy(list, found.items, found.count * sizeof *list);
        qsort(list, found.count, sizeof *list, compare_properties);
        own = (struct pf_map_properties){list, found.count};
    }
    free(found.items);
    return pf_reader_merge(reader, own, inherited);
}

const char *pf_map_property(struct pf_map_properties properties, const char *name) {
    for (uint32_t index = 0; index < properties.count; index++) {
        if (compare_names(properties.items[index].name, name) == 0) {
            return properties.items[index].text;
        }
    }
    return NULL;
}

bool pf_map_number(struct pf_map_properties properties, const char *name, double *number) {
    const char *text = pf_map_property(properties, name);
    locale_t plain = text ? newlocale(LC_ALL_MASK, "C", (locale_t)0) : (locale_t)0;
    if (!plain) {
        return false;
    }
    char *end = NULL;
    const double value = strtod_l(text, &end, plain);
    freelocale(plain);
    if (end == text || end[strspn(end, " \t\r\n")] || !isfinite(value)) {
        return false;
    }
    *number = value;
    return true;
}
