#include "records.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <playfield/kit/fields.h>
#include <playfield/kit/text.h>

enum { MOST_FIELDS = 256 };

/* Past this, a number with a point or an exponent may have lost digits. */
static const double LARGEST_EXACT = 9007199254740992.0;

struct integer_kind {
    size_t bytes;
    int64_t lowest;
    int64_t highest;
};

static const struct integer_kind integer_kinds[] = {
    [PF_UINT8] = {sizeof(uint8_t), 0, UINT8_MAX},
    [PF_INT16] = {sizeof(int16_t), INT16_MIN, INT16_MAX},
    [PF_UINT16] = {sizeof(uint16_t), 0, UINT16_MAX},
    [PF_INT32] = {sizeof(int32_t), INT32_MIN, INT32_MAX},
    [PF_UINT32] = {sizeof(uint32_t), 0, UINT32_MAX},
    [PF_INT64] = {sizeof(int64_t), INT64_MIN, INT64_MAX},
};

/* One field of one record. All is written by memcpy, since a third party's record may be packed. */
struct target {
    const struct pf_field *field;
    char *record;
    struct pf_mistakes *mistakes;
    uint32_t line;
};

const char *records_describe_json(const json_t *json) {
    switch (json_typeof(json)) {
    case JSON_OBJECT:
        return "an object";
    case JSON_ARRAY:
        return "a list";
    case JSON_STRING:
        return "text";
    case JSON_TRUE:
        return "true";
    case JSON_FALSE:
        return "false";
    case JSON_NULL:
        return "null";
    default:
        return "a number";
    }
}

static bool refuse_type(const struct target *target, const char *wanted, const json_t *json) {
    pf_mistakes_add(target->mistakes, target->line, "'%s' takes %s, not %s", target->field->name,
                    wanted, records_describe_json(json));
    return false;
}

static void store(const struct target *target, size_t index, const void *item, size_t bytes) {
    memcpy(target->record + target->field->offset + index * bytes, item, bytes);
}

static bool read_real(const struct target *target, size_t index, const json_t *json) {
    if (!json_is_number(json)) {
        return refuse_type(target, "a number", json);
    }
    const double wide = json_number_value(json);
    if (target->field->scalar == PF_FLOAT64) {
        store(target, index, &wide, sizeof wide);
        return true;
    }
    const float narrow = (float)wide;
    if (!isfinite(narrow)) {
        pf_mistakes_add(target->mistakes, target->line,
                        "'%s' cannot be %g; it takes a number from -3.4e38 to 3.4e38",
                        target->field->name, wide);
        return false;
    }
    store(target, index, &narrow, sizeof narrow);
    return true;
}

static void store_integer(const struct target *target, size_t index, int64_t number, size_t bytes) {
    if (bytes == sizeof(uint8_t)) {
        store(target, index, &(uint8_t){(uint8_t)number}, bytes);
    } else if (bytes == sizeof(uint16_t)) {
        store(target, index, &(uint16_t){(uint16_t)number}, bytes);
    } else if (bytes == sizeof(uint32_t)) {
        store(target, index, &(uint32_t){(uint32_t)number}, bytes);
    } else {
        store(target, index, &number, bytes);
    }
}

static bool read_integer(const struct target *target, size_t index, const json_t *json) {
    if (!json_is_number(json) && !json_is_boolean(json)) {
        return refuse_type(target, "a whole number", json);
    }
    const struct integer_kind *kind = &integer_kinds[target->field->scalar];
    const double real = json_number_value(json);
    const bool is_whole =
        !json_is_real(json) || (real == trunc(real) && fabs(real) < LARGEST_EXACT);
    int64_t number = json_is_true(json) ? 1 : json_integer_value(json);
    if (json_is_real(json) && is_whole) {
        number = (int64_t)real;
    }
    if (!is_whole || number < kind->lowest || number > kind->highest) {
        pf_mistakes_add(target->mistakes, target->line,
                        "'%s' cannot be %.15g; it takes a whole number from %" PRId64 " to %" PRId64
                        "%s",
                        target->field->name, real, kind->lowest, kind->highest,
                        json_is_real(json) ? ", in plain digits" : "");
        return false;
    }
    store_integer(target, index, number, kind->bytes);
    return true;
}

static bool read_item(const struct target *target, size_t index, const json_t *json) {
    const uint32_t scalar = target->field->scalar;
    if (scalar == PF_FLOAT32 || scalar == PF_FLOAT64) {
        return read_real(target, index, json);
    }
    if (scalar < PF_COUNT(integer_kinds)) {
        return read_integer(target, index, json);
    }
    pf_mistakes_add(target->mistakes, target->line,
                    "'%s' has a scalar type that is newer than this mock; leave it out",
                    target->field->name);
    return false;
}

static void read_text(const struct target *target, const json_t *json) {
    if (!json_is_string(json)) {
        refuse_type(target, "text in quotes", json);
    } else if (json_string_length(json) >= target->field->length) {
        pf_mistakes_add(target->mistakes, target->line,
                        "'%s' is too long at %zu bytes; it holds up to %u", target->field->name,
                        json_string_length(json), target->field->length - 1);
    } else {
        store(target, 0, json_string_value(json), json_string_length(json));
    }
}

static uint32_t stored_count(const struct pf_field *field, const char *record) {
    uint32_t count = 0;
    if (field->count_offset != PF_UNCOUNTED) {
        memcpy(&count, record + field->count_offset, sizeof count);
    }
    return count;
}

static void read_array(const struct target *target, const json_t *json) {
    const struct pf_field *field = target->field;
    if (!json_is_array(json)) {
        refuse_type(target, "a list of numbers, as in [1,2]", json);
        return;
    }
    if (json_array_size(json) > field->length) {
        pf_mistakes_add(target->mistakes, target->line,
                        "'%s' has too many items, %zu; it holds up to %u", field->name,
                        json_array_size(json), field->length);
        return;
    }
    const uint32_t count = (uint32_t)json_array_size(json);
    /* Arrays may share a count, and then the shorter ones are padded. */
    if (field->count_offset != PF_UNCOUNTED && count > stored_count(field, target->record)) {
        memcpy(target->record + field->count_offset, &count, sizeof count);
    }
    for (size_t i = 0; i < count && read_item(target, i, json_array_get(json, i)); i++) {
    }
}

static void read_field(const struct target *target, const json_t *json) {
    const struct pf_field *field = target->field;
    if (field->scalar == PF_TEXT) {
        read_text(target, json);
    } else if (field->length > 1 || field->count_offset != PF_UNCOUNTED) {
        read_array(target, json);
    } else {
        read_item(target, 0, json);
    }
}

static void refuse_field(const struct target *target, const struct pf_stream_type *type,
                         const char *name) {
    const char *names[MOST_FIELDS];
    size_t count = 0;
    for (; count < type->fields.count && count < MOST_FIELDS; count++) {
        names[count] = pf_field_at(type, (uint32_t)count)->name;
    }
    const struct pf_phrase hint = pf_names_suggest(name, names, count);
    pf_mistakes_add(target->mistakes, target->line, "a record of %s has no field '%.64s'; %s",
                    type->name, name, hint.text);
}

/* A count that is shared, or is a field itself, can pass an array that was not too long. */
static void check_counts(const struct target *target, const struct pf_stream_type *type) {
    for (uint32_t i = 0; i < type->fields.count; i++) {
        const struct pf_field *field = pf_field_at(type, i);
        if (stored_count(field, target->record) > field->length) {
            pf_mistakes_add(target->mistakes, target->line,
                            "another field sets the count of '%s' to %u; it holds up to %u",
                            field->name, stored_count(field, target->record), field->length);
        }
    }
}

static void read_record(struct target target, const struct pf_stream_type *type, json_t *json) {
    if (!json_is_object(json)) {
        pf_mistakes_add(target.mistakes, target.line,
                        "a record is an object, as in {\"%s\":...}, not %s",
                        pf_field_at(type, 0)->name, records_describe_json(json));
        return;
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(json, name, value) {
        target.field = pf_field_named(type, name);
        if (target.field) {
            read_field(&target, value);
        } else {
            refuse_field(&target, type, name);
        }
    }
    check_counts(&target, type);
}

static bool clear_room(struct records *records, size_t bytes) {
    if (!records->data || bytes > records->capacity_bytes) {
        free(records->data);
        records->capacity_bytes = bytes > 0 ? bytes : 1;
        records->data = malloc(records->capacity_bytes);
    }
    if (records->data) {
        memset(records->data, 0, bytes);
    }
    return records->data != NULL;
}

void records_read(struct records *records, const struct pf_stream_type *type, json_t *json,
                  struct pf_mistakes *mistakes, uint32_t line) {
    records->count = 0;
    records->stride = type->record_size;
    if (json && !json_is_array(json)) {
        pf_mistakes_add(mistakes, line, "'records' takes a list, as in [{...}], not %s",
                        records_describe_json(json));
        return;
    }
    const size_t count = json_array_size(json);
    if (count > RECORDS_MAX_BYTES / type->record_size) {
        pf_mistakes_add(mistakes, line,
                        "%zu records pass the limit of 1 MiB for a message, which is %u of %s",
                        count, RECORDS_MAX_BYTES / type->record_size, type->name);
        return;
    }
    if (!clear_room(records, count * type->record_size)) {
        pf_mistakes_add(mistakes, line, "out of memory");
        return;
    }
    records->count = (uint32_t)count;
    /* The next record would mostly repeat the mistakes of this one. */
    const uint32_t mistakes_before = mistakes->count;
    for (size_t i = 0; i < count && mistakes->count == mistakes_before && !mistakes->has_more;
         i++) {
        const struct target target = {NULL, records->data + i * type->record_size, mistakes, line};
        read_record(target, type, json_array_get(json, i));
    }
}
