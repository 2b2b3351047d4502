/* Puts a journal's notes into its file, or into the segments of a ring. For one thread. */
#ifndef RUNTIME_WRITER_H
#define RUNTIME_WRITER_H

#include <limits.h>

#include "base/text.h"
#include "journal/lines.h"

struct writer {
    const char *path;  /* of the file, or of the ring's folder */
    uint32_t segments; /* 0: it is one file */
    const char *header;
    struct lines lines; /* its file is NULL while there is none */
    struct arena arena;
    struct words preamble;  /* the lines that each segment repeats */
    char segment[PATH_MAX]; /* the path of the present one */
    int64_t synced_wall_ns;
    bool has_failed; /* a ring tries again with its next segment */
};

void writer_open(struct writer *writer);
void writer_put(struct writer *writer, const struct note *note);

/* Returns the bytes in the present file. */
uint64_t writer_flush(struct writer *writer);

enum ending { ENDING_WHOLE, ENDING_CUT, ENDING_CRASH };
void writer_close(struct writer *writer, enum ending ending);

void writer_finish(struct writer *writer);

#endif
