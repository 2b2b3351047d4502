#include "reader.h"

#include <playfield/kit/text.h>

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 1 << 16, KEY_BYTES = PATH_MAX + 32 };

struct block {
    struct block *older;
    size_t used;
    size_t room;
    uint64_t words[];
};

bool pf_reader_refuse(struct reader *reader, const char *format, ...) {
    if (reader->has_failed) {
        return false;
    }
    reader->has_failed = true;
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    char text[2048];
    snprintf(text, sizeof text, "%.1000s: %s%s", reader->path, reader->trail, cause);
    pf_text_make_printable(text);
    reader->host->reject(reader->host, reader->option, text);
    return false;
}

size_t pf_reader_enter(struct reader *reader, const char *format, ...) {
    char step[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(step, sizeof step, format, arguments);
    va_end(arguments);
    const size_t mark = strlen(reader->trail);
    snprintf(reader->trail + mark, sizeof reader->trail - mark, "%s: ", step);
    return mark;
}

bool pf_reader_leave(struct reader *reader, size_t mark) {
    reader->trail[mark] = 0;
    return !reader->has_failed;
}

static struct block *add_block(struct reader *reader, struct arena *arena, size_t bytes) {
    const size_t room = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
    if (arena->bytes + room > (size_t)MOST_ARENA_MIB << 20) {
        pf_reader_refuse(reader, "the map takes over %d MiB of memory; simplify it",
                         MOST_ARENA_MIB);
        return NULL;
    }
    struct block *block = calloc(1, sizeof *block + room);
    if (!block) {
        pf_reader_refuse(reader, OUT_OF_MEMORY);
        return NULL;
    }
    block->older = arena->newest;
    block->room = room;
    arena->newest = block;
    arena->bytes += room;
    return block;
}

static void *take(struct reader *reader, struct arena *arena, size_t count, size_t size) {
    if (reader->has_failed) {
        return NULL;
    }
    const size_t word = sizeof(uint64_t);
    const size_t bytes = (count * size + word - 1) / word * word;
    const bool fits = arena->newest && bytes <= arena->newest->room - arena->newest->used;
    struct block *block = fits ? arena->newest : add_block(reader, arena, bytes);
    if (!block) {
        return NULL;
    }
    void *start = block->words + block->used / word;
    block->used += bytes;
    return start;
}

void *pf_reader_keep(struct reader *reader, size_t count, size_t size) {
    return take(reader, &reader->store->arena, count, size);
}

void *pf_reader_borrow(struct reader *reader, size_t count, size_t size) {
    return take(reader, &reader->scratch, count, size);
}

void *pf_reader_append(struct reader *reader, struct list *list, size_t size) {
    if (reader->has_failed) {
        return NULL;
    }
    if (list->count == list->room) {
        const uint32_t room = 2 * list->room + 8;
        void *items = realloc(list->items, room * size);
        if (!items) {
            pf_reader_refuse(reader, OUT_OF_MEMORY);
            return NULL;
        }
        *list = (struct list){items, list->count, room};
    }
    return memset((char *)list->items + list->count++ * size, 0, size);
}

const char *pf_reader_keep_text(struct reader *reader, const char *text) {
    const size_t bytes = text ? strlen(text) : 0;
    char *copy = bytes > 0 ? pf_reader_keep(reader, bytes + 1, 1) : NULL;
    return copy ? memcpy(copy, text, bytes + 1) : "";
}

bool pf_reader_recall(struct reader *reader, const char *kind, const char *path, uint32_t *index) {
    char key[KEY_BYTES];
    snprintf(key, sizeof key, "%s %s", kind, path);
    const json_t *found = json_object_get(reader->known, key);
    *index = (uint32_t)json_integer_value(found);
    return found;
}

bool pf_reader_remember(struct reader *reader, const char *kind, const char *path, uint32_t index) {
    char key[KEY_BYTES];
    snprintf(key, sizeof key, "%s %s", kind, path);
    return json_object_set_new_nocheck(reader->known, key, json_integer(index)) == 0 ||
           pf_reader_refuse(reader, OUT_OF_MEMORY);
}

void pf_arena_finish(struct arena *arena) {
    while (arena->newest) {
        struct block *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
