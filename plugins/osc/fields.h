/* Reads a record of any type by the type's own description. */
#ifndef OSC_FIELDS_H
#define OSC_FIELDS_H

#include <playfield/plugin.h>

const struct pf_field *field_at(const struct pf_stream_type *type, uint32_t index);

/* NULL if the type has none of that name. */
const struct pf_field *field_named(const struct pf_stream_type *type, const char *name);

/* How many of its items are used. */
uint32_t field_count(const struct pf_field *field, const void *record);

bool field_is_integer(const struct pf_field *field);
int64_t field_integer(const struct pf_field *field, const void *record, uint32_t index);
double field_real(const struct pf_field *field, const void *record, uint32_t index);
const char *field_text(const struct pf_field *field, const void *record);

#endif
