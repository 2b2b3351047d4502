/* Reads a record of any type by the type's own description, as an input with no type must. */
#ifndef PLAYFIELD_KIT_FIELDS_H
#define PLAYFIELD_KIT_FIELDS_H

#include <playfield/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

const struct pf_field *pf_field_at(const struct pf_stream_type *type, uint32_t index);

/* NULL if the type has none of that name. */
const struct pf_field *pf_field_named(const struct pf_stream_type *type, const char *name);

/* How many of its items are used. */
uint32_t pf_field_count(const struct pf_field *field, const void *record);

bool pf_field_is_integer(const struct pf_field *field);

/* Item `index` of an integer field, and of a float field. A later version's scalar reads as 0. */
int64_t pf_field_integer(const struct pf_field *field, const void *record, uint32_t index);
double pf_field_real(const struct pf_field *field, const void *record, uint32_t index);

const char *pf_field_text(const struct pf_field *field, const void *record);

#ifdef __cplusplus
}
#endif

#endif
