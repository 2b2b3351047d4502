/* Finds and reads the files of a map, and tells their format by their content. */
#include "parts.h"

#include <playfield/kit/text.h>

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* As Tiled does, this takes out each "." and "name/.." without asking the file system. */
static void tidy(char *path) {
    char *const start = path + (path[0] == '/');
    char *out = start;
    size_t names = 0;
    for (const char *in = start; *in;) {
        const size_t length = strcspn(in, "/");
        const size_t step = length + (in[length] == '/');
        const bool is_up = length == 2 && memcmp(in, "..", 2) == 0;
        if (is_up && names > 0) {
            names--;
            do {
                out--;
            } while (out > start && out[-1] != '/');
        } else if (length > 1 || (length == 1 && in[0] != '.')) {
            names += !is_up;
            memmove(out, in, step);
            out += step;
        }
        in += step;
    }
    *out = 0;
}

const char *pf_element_path(struct reader *reader, const struct element *element,
                            const char *name) {
    const char *given = pf_element_text(element, name, "");
    const char *slash = strrchr(element->path, '/');
    const bool is_absolute = given[0] == '/' || (given[0] && given[1] == ':');
    const size_t folder_bytes = slash && !is_absolute ? (size_t)(slash + 1 - element->path) : 0;
    const size_t bytes = folder_bytes + strlen(given) + 1;
    if (bytes > PATH_MAX) {
        pf_reader_refuse(reader, "the path of its %s is over %d bytes long; shorten it", name,
                         PATH_MAX);
    }
    char *path = pf_reader_borrow(reader, bytes, 1);
    if (!path) {
        return NULL;
    }
    snprintf(path, bytes, "%.*s%s", (int)folder_bytes, element->path, given);
    for (char *at = strchr(path + folder_bytes, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    tidy(path);
    return path;
}

const struct pf_blob *pf_reader_file(struct reader *reader, const char *path) {
    const struct pf_blob *file = reader->host->read_file(reader->host, path);
    if (!file) {
        pf_reader_refuse(reader, "it cannot be read: %s; %s",
                         errno == EFBIG ? "it is over 256 MiB" : strerror(errno),
                         path == reader->path
                             ? "give a .tmx, .tmj or .json file that Tiled saved"
                             : "copy that file along with the map, or locate it in Tiled");
    }
    return file;
}

static size_t blank_bytes(const struct pf_text *text) {
    size_t at = text->bytes >= 3 && memcmp(text->data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    while (at < text->bytes && text->data[at] && strchr(" \t\r\n", text->data[at])) {
        at++;
    }
    return at;
}

static void parse(struct reader *reader, struct element *file, const struct pf_blob *blob,
                  const char *kind) {
    struct pf_text text;
    const bool is_text = pf_text_init(&text, blob->data, blob->bytes);
    const size_t start = is_text ? blank_bytes(&text) : text.bytes;
    const size_t bytes = text.bytes - start;
    if (bytes > 0 && text.data[start] == '<') {
        pf_element_parse_xml(reader, file, text.data + start, bytes);
    } else if (bytes > 0 && text.data[start] == '{') {
        pf_element_parse_json(reader, file, text.data + start, bytes, kind);
    } else {
        pf_reader_refuse(reader, "it is %s; save the %s from Tiled as XML or JSON",
                         is_text && bytes == 0 ? "empty" : "neither XML nor JSON", kind);
    }
    pf_text_finish(&text);
}

const struct element *pf_element_load(struct reader *reader, const char *path, const char *kind) {
    struct element *file = pf_reader_borrow(reader, 1, sizeof *file);
    const struct pf_blob *blob = file ? pf_reader_file(reader, path) : NULL;
    if (!blob) {
        return NULL;
    }
    *file = (struct element){.name = "", .path = path};
    if (blob->bytes > (uint64_t)MOST_FILE_MIB << 20) {
        pf_reader_refuse(reader, "it is over %d MiB; choose a compressed tile layer format",
                         MOST_FILE_MIB);
    } else {
        parse(reader, file, blob, kind);
    }
    reader->host->free_blob(reader->host, blob);
    const struct element *root = file->first_child;
    if (!pf_element_is(root, kind)) {
        pf_reader_refuse(reader, "it holds a \"%.40s\", not a %s; give a %s that Tiled saved",
                         root ? root->name : "", kind, kind);
    }
    return reader->has_failed ? NULL : root;
}
