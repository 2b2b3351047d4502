#include <playfield/kit/state.h>

#include <string.h>

uint64_t pf_state_write(const char *format, const void *state, size_t state_size, void *data,
                        uint64_t capacity) {
    const size_t format_bytes = strlen(format);
    if (format_bytes + state_size <= capacity) {
        memcpy(mempcpy(data, format, format_bytes), state, state_size);
    }
    return format_bytes + state_size;
}

bool pf_state_read(const char *format, void *state, size_t state_size, const void *data,
                   uint64_t bytes) {
    const size_t format_bytes = strlen(format);
    if (bytes != format_bytes + state_size || memcmp(data, format, format_bytes) != 0) {
        return false;
    }
    memcpy(state, (const char *)data + format_bytes, state_size);
    return true;
}
