#include "profile/mistakes.h"

#include <stdlib.h>

enum { MOST_KEPT = 100 };

void mistakes_finish(struct mistakes *mistakes) {
    arena_finish(&mistakes->arena);
    *mistakes = (struct mistakes){0};
}

void mistakes_add(struct mistakes *mistakes, const struct origin *origin, const char *format, ...) {
    mistakes->count++;
    if (mistakes->kept_count == MOST_KEPT) {
        return;
    }
    struct mistake *mistake = ARENA_APPEND(&mistakes->arena, mistakes->kept, mistakes->kept_count);
    mistake->origin = *origin;
    mistake->origin.file = arena_text(&mistakes->arena, origin->file);
    mistake->number = mistakes->count;
    va_list arguments;
    va_start(arguments, format);
    mistake->text = arena_format_list(&mistakes->arena, format, arguments);
    va_end(arguments);
}

static int compare_places(const void *first, const void *second) {
    const struct mistake *one = first;
    const struct mistake *other = second;
    if (one->origin.layer != other->origin.layer) {
        return one->origin.layer < other->origin.layer ? -1 : 1;
    }
    if (one->origin.line != other->origin.line) {
        return one->origin.line < other->origin.line ? -1 : 1;
    }
    return one->number < other->number ? -1 : 1;
}

void mistakes_print(struct mistakes *mistakes, FILE *stream) {
    if (mistakes->count == 0) {
        return;
    }
    qsort(mistakes->kept, mistakes->kept_count, sizeof *mistakes->kept, compare_places);
    for (size_t i = 0; i < mistakes->kept_count; i++) {
        const struct mistake *mistake = &mistakes->kept[i];
        if (mistake->origin.line > 0) {
            fprintf(stream, "%s:%u: %s\n", mistake->origin.file, mistake->origin.line,
                    mistake->text);
        } else {
            fprintf(stream, "%s: %s\n", mistake->origin.file, mistake->text);
        }
    }
    if (mistakes->count > mistakes->kept_count) {
        fprintf(stream, "and %zu more mistakes\n", mistakes->count - mistakes->kept_count);
    }
}
