/* A model's files, and what is said when they are wrong. */
#ifndef KIT_GLTF_SOURCE_H
#define KIT_GLTF_SOURCE_H

#include <playfield/kit/gltf.h>
#include <playfield/kit/host.h>

#include <jansson.h>

#define OUT_OF_MEMORY "memory ran out; close other programs"

enum {
    MOST_BUFFERS = 256,
    MOST_BUFFER_MIB = 256,
    MOST_VERTICES = 1 << 20,
    MOST_TRIANGLES = 1 << 20,
    MOST_NODES = 1 << 14,
    MOST_DEPTH = 64,
};

struct bytes {
    const uint8_t *data;
    size_t count;
};

struct buffer {
    struct bytes bytes; /* in one of the two below, or in the body of a .glb */
    const struct pf_blob *file;
    uint8_t *decoded;
};

struct source {
    const struct pf_host *host;
    const char *path;
    const char *option;
    const struct pf_blob *file;
    json_t *document;
    struct bytes body; /* of a .glb */
    struct buffer buffers[MOST_BUFFERS];
    uint64_t buffer_bytes;
};

/* Rejects the model, and returns false. */
PF_PRINTF(2, 3)
bool pf_source_refuse(const struct source *source, const char *format, ...);

/* Reads the document and its buffers. Either way, end with pf_source_finish. */
bool pf_source_read(struct source *source);
void pf_source_finish(struct source *source);

/* A file that the document names; NULL once it is rejected. */
const struct pf_blob *pf_source_read_beside(const struct source *source, const char *uri);

/* Checks what Assimp would trust, and takes out what is never drawn. */
bool pf_source_vet(const struct source *source);

/* NULL once it is rejected. Give it to aiReleaseImport. */
const struct aiScene *pf_source_import(const struct source *source);

/* The caller frees the pixels. */
bool pf_source_decode(const struct source *source, const char *name, struct bytes file,
                      struct pf_gltf_texture *texture);

/* -1 unless it is a whole number from 0 to 2^31. Some exporters write 3 as 3.0. */
static inline int64_t whole_number(const json_t *value) {
    const double number = json_is_number(value) ? json_number_value(value) : -1;
    return number >= 0 && number <= INT32_MAX && number == floor(number) ? (int64_t)number : -1;
}

#endif
