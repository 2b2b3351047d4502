#include <playfield/kit/fields.h>

#include <string.h>

union item {
    uint8_t uint8;
    int16_t int16;
    uint16_t uint16;
    int32_t int32;
    uint32_t uint32;
    int64_t int64;
    float float32;
    double float64;
};

static union item item_at(const struct pf_field *field, const void *record, uint32_t index) {
    static const size_t sizes[] = {
        [PF_UINT8] = 1, [PF_INT16] = 2,   [PF_UINT16] = 2,  [PF_INT32] = 4, [PF_UINT32] = 4,
        [PF_INT64] = 8, [PF_FLOAT32] = 4, [PF_FLOAT64] = 8, [PF_TEXT] = 1,
    };
    const size_t bytes = field->scalar < sizeof sizes / sizeof *sizes ? sizes[field->scalar] : 0;
    union item item = {.int64 = 0};
    memcpy(&item, (const char *)record + field->offset + index * bytes, bytes);
    return item;
}

const struct pf_field *pf_field_at(const struct pf_stream_type *type, uint32_t index) {
    return (const void *)((const char *)type->fields.items + (size_t)index * type->fields.stride);
}

const struct pf_field *pf_field_named(const struct pf_stream_type *type, const char *name) {
    for (uint32_t index = 0; index < type->fields.count; index++) {
        if (strcmp(pf_field_at(type, index)->name, name) == 0) {
            return pf_field_at(type, index);
        }
    }
    return NULL;
}

uint32_t pf_field_count(const struct pf_field *field, const void *record) {
    uint32_t count = field->length;
    if (field->count_offset != PF_UNCOUNTED) {
        memcpy(&count, (const char *)record + field->count_offset, sizeof count);
    }
    return count;
}

bool pf_field_is_integer(const struct pf_field *field) {
    return field->scalar >= PF_UINT8 && field->scalar <= PF_INT64;
}

int64_t pf_field_integer(const struct pf_field *field, const void *record, uint32_t index) {
    const union item item = item_at(field, record, index);
    switch (field->scalar) {
    case PF_UINT8:
        return item.uint8;
    case PF_INT16:
        return item.int16;
    case PF_UINT16:
        return item.uint16;
    case PF_INT32:
        return item.int32;
    case PF_UINT32:
        return item.uint32;
    default:
        return item.int64;
    }
}

double pf_field_real(const struct pf_field *field, const void *record, uint32_t index) {
    const union item item = item_at(field, record, index);
    return field->scalar == PF_FLOAT32 ? item.float32 : item.float64;
}

const char *pf_field_text(const struct pf_field *field, const void *record) {
    return (const char *)record + field->offset;
}
