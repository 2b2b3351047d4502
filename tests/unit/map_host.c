#include "map_host.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct memory_host {
    struct pf_host host; /* first, so that the reader's pointer is ours too */
    const char *files;
    size_t bytes;
    struct map_outcome *outcome;
};

/* A black BMP with one bit to a pixel. */
static const uint8_t sheet[62 + 128] = {
    'B', 'M', [10] = 62, [14] = 40, [18] = 32, [22] = 32, [28] = 1,
};

/* A copy of its own, so that a sanitizer sees any use past its end or after free_blob. */
static const struct pf_blob *make_blob(const void *data, size_t bytes) {
    struct pf_blob *blob = calloc(1, sizeof *blob + bytes + 1);
    if (blob) {
        *blob = (struct pf_blob){sizeof *blob, 0, memcpy(blob + 1, data, bytes), bytes};
    }
    return blob;
}

static const struct pf_blob *read_file(const struct pf_host *host, const char *path) {
    if (strcmp(path, "sheet") == 0) {
        return make_blob(sheet, sizeof sheet);
    }
    const struct memory_host *memory = (const struct memory_host *)host;
    const char *start = memory->files;
    const char *end = start + memory->bytes;
    for (char name[2] = "0"; start && name[0] <= '9'; name[0]++) {
        const char *feed = memchr(start, '\f', (size_t)(end - start));
        if (strcmp(path, name) == 0) {
            return make_blob(start, (size_t)((feed ? feed : end) - start));
        }
        start = feed ? feed + 1 : NULL;
    }
    errno = ENOENT;
    return NULL;
}

static void free_blob(const struct pf_host *host, const struct pf_blob *blob) {
    (void)host;
    const union {
        const struct pf_blob *lent;
        void *owned;
    } pointer = {blob};
    free(pointer.owned);
}

static void reject(const struct pf_host *host, const char *option, const char *text) {
    (void)option;
    struct map_outcome *outcome = ((const struct memory_host *)host)->outcome;
    outcome->refusal_count++;
    snprintf(outcome->refusal, sizeof outcome->refusal, "%s", text);
}

struct map_outcome map_from_memory(const char *files, size_t bytes) {
    struct map_outcome outcome = {0};
    const struct memory_host memory = {
        {.reject = reject, .read_file = read_file, .free_blob = free_blob}, files, bytes, &outcome};
    outcome.map = pf_map_load(&memory.host, "0", "map");
    return outcome;
}
