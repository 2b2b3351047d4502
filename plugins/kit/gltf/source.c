#include "source.h"

#include "../images/images.h"

#include <playfield/kit/text.h>

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATH_BYTES = 4096,
    GLB_HEAD_BYTES = 12,
    CHUNK_HEAD_BYTES = 8,
};

bool pf_source_refuse(const struct source *source, const char *format, ...) {
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    pf_text_make_printable(cause);
    pf_reject(source->host, source->option, "%s: %s", source->path, cause);
    return false;
}

static const char *why_unread(int error) {
    return error == EFBIG ? "it is over 256 MiB" : strerror(error);
}

/* Undoes %20 and its like, and the backslashes of some exporters for Windows. */
static void decode_uri(char *text) {
    char *out = text;
    for (const char *in = text; *in; in++) {
        if (in[0] == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2])) {
            *out++ = (char)strtol((char[]){in[1], in[2], 0}, NULL, 16);
            in += 2;
        } else {
            *out++ = (char)(*in == '\\' ? '/' : *in);
        }
    }
    *out = 0;
}

const struct pf_blob *pf_source_read_beside(const struct source *source, const char *uri) {
    const char *slash = strrchr(source->path, '/');
    const int folder_bytes = slash && uri[0] != '/' ? (int)(slash + 1 - source->path) : 0;
    char path[PATH_BYTES];
    const struct pf_blob *blob = NULL;
    errno = ENAMETOOLONG;
    if (snprintf(path, sizeof path, "%.*s%s", folder_bytes, source->path, uri) < PATH_BYTES) {
        decode_uri(path + folder_bytes);
        blob = source->host->read_file(source->host, path);
    }
    if (!blob) {
        pf_source_refuse(source,
                         "it needs %.200s, which cannot be read: %s; copy that file along with "
                         "it, or export a .glb",
                         uri, why_unread(errno));
    }
    return blob;
}

bool pf_source_decode(const struct source *source, const char *name, struct bytes file,
                      struct pf_gltf_texture *texture) {
    struct pixels pixels;
    if (!pf_pixels_decode(&pixels, file.data, file.count)) {
        return pf_source_refuse(source,
                                "%.200s cannot be decoded (%s); save it as a PNG or JPEG of up to "
                                "%d pixels a side",
                                name, pixels.problem, LONGEST_IMAGE_SIDE);
    }
    *texture = (struct pf_gltf_texture){pixels.width, pixels.height, pixels.rgba};
    return true;
}

static uint32_t little_endian(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* Takes the next chunk of a .glb off `rest`, if it is whole and of this type. */
static bool take_chunk(struct bytes *rest, const char type[4], struct bytes *chunk) {
    if (rest->count < CHUNK_HEAD_BYTES || memcmp(rest->data + 4, type, 4) != 0 ||
        little_endian(rest->data) > rest->count - CHUNK_HEAD_BYTES) {
        return false;
    }
    *chunk = (struct bytes){rest->data + CHUNK_HEAD_BYTES, little_endian(rest->data)};
    *rest =
        (struct bytes){chunk->data + chunk->count, rest->count - CHUNK_HEAD_BYTES - chunk->count};
    return true;
}

static bool find_json(struct source *source, struct bytes *json) {
    *json = (struct bytes){source->file->data, source->file->bytes};
    if (json->count < GLB_HEAD_BYTES || memcmp(json->data, "glTF", 4) != 0) {
        return true;
    }
    struct bytes rest = {json->data + GLB_HEAD_BYTES, json->count - GLB_HEAD_BYTES};
    if (little_endian(json->data + 4) != 2) {
        return pf_source_refuse(source, "it is not glTF 2.0; export it as that");
    }
    if (little_endian(json->data + 8) > json->count || !take_chunk(&rest, "JSON", json)) {
        return pf_source_refuse(source, "it is cut short or damaged; copy or export it again");
    }
    while (json->count > 0 && json->data[json->count - 1] == 0) {
        json->count--;
    }
    take_chunk(&rest, "BIN", &source->body);
    return true;
}

static bool parse(struct source *source, struct bytes json) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    struct pf_text text;
    json_error_t error = {.line = 1, .text = "it is not text"};
    if (pf_text_init(&text, json.data, json.count)) {
        const size_t start = text.bytes >= 3 && memcmp(text.data, byte_order_mark, 3) == 0 ? 3 : 0;
        source->document = json_loadb(text.data + start, text.bytes - start, 0, &error);
    }
    pf_text_finish(&text);
    if (!source->document) {
        return pf_source_refuse(source, "it is not glTF (line %d: %s); export it as glTF 2.0",
                                error.line, error.text);
    }
    const char *version =
        json_string_value(json_object_get(json_object_get(source->document, "asset"), "version"));
    return (version && strncmp(version, "2.", 2) == 0) ||
           pf_source_refuse(source, "it is not glTF 2.0; export it as that");
}

/* The base64 after a data URI's comma, up to the first other character. `bytes` has room for it. */
static struct bytes decode_data_uri(const char *uri, uint8_t *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *comma = strchr(uri, ',');
    const char *text = comma ? comma + 1 : "";
    size_t count = 0;
    uint32_t bits = 0;
    for (size_t at = 0; text[at] && strchr(digits, text[at]); at++) {
        bits = bits << 6 | (uint32_t)(strchr(digits, text[at]) - digits);
        if (at % 4 != 0) {
            bytes[count++] = (uint8_t)(bits >> (6 - 2 * (at % 4)));
        }
    }
    return (struct bytes){bytes, count};
}

static bool fetch_buffer(const struct source *source, const char *uri, struct buffer *buffer) {
    if (!uri) {
        buffer->bytes = source->body;
        return true;
    }
    if (strncmp(uri, "data:", 5) == 0) {
        buffer->decoded = malloc(strlen(uri));
        if (!buffer->decoded) {
            return pf_source_refuse(source, OUT_OF_MEMORY);
        }
        buffer->bytes = decode_data_uri(uri, buffer->decoded);
        return true;
    }
    buffer->file = pf_source_read_beside(source, uri);
    if (buffer->file) {
        buffer->bytes = (struct bytes){buffer->file->data, buffer->file->bytes};
    }
    return buffer->file;
}

/* From here on the document names the buffer by its number, which is how Assimp asks for it. */
static bool read_buffer(struct source *source, size_t index, json_t *entry) {
    struct buffer *buffer = &source->buffers[index];
    const int64_t promised = whole_number(json_object_get(entry, "byteLength"));
    if (!fetch_buffer(source, json_string_value(json_object_get(entry, "uri")), buffer)) {
        return false;
    }
    if (promised < 1 || (uint64_t)promised > buffer->bytes.count) {
        return pf_source_refuse(source,
                                "buffer %zu is not as long as its byteLength says; copy or export "
                                "the model again",
                                index);
    }
    source->buffer_bytes += buffer->bytes.count;
    if (source->buffer_bytes > (uint64_t)MOST_BUFFER_MIB << 20) {
        return pf_source_refuse(source, "its buffers take over %d MiB; simplify it",
                                MOST_BUFFER_MIB);
    }
    buffer->bytes.count = (size_t)promised;
    return json_object_set_new(entry, "uri", json_sprintf("%zu.bin", index)) == 0 ||
           pf_source_refuse(source, OUT_OF_MEMORY);
}

bool pf_source_read(struct source *source) {
    source->file = source->host->read_file(source->host, source->path);
    if (!source->file) {
        return pf_source_refuse(source, "it cannot be read: %s; give a .glb or .gltf file",
                                why_unread(errno));
    }
    struct bytes json;
    if (!find_json(source, &json) || !parse(source, json)) {
        return false;
    }
    const json_t *buffers = json_object_get(source->document, "buffers");
    if (json_array_size(buffers) > MOST_BUFFERS) {
        return pf_source_refuse(source, "it has over %d buffers; export a .glb", MOST_BUFFERS);
    }
    for (size_t index = 0; index < json_array_size(buffers); index++) {
        if (!read_buffer(source, index, json_array_get(buffers, index))) {
            return false;
        }
    }
    return true;
}

void pf_source_finish(struct source *source) {
    for (size_t index = 0; index < MOST_BUFFERS; index++) {
        source->host->free_blob(source->host, source->buffers[index].file);
        free(source->buffers[index].decoded);
    }
    source->host->free_blob(source->host, source->file);
    json_decref(source->document);
}
