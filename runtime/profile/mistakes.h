/* What is wrong with a profile or a call, collected so that all of it can be listed at once. */
#ifndef RUNTIME_MISTAKES_H
#define RUNTIME_MISTAKES_H

#include <stdint.h>
#include <stdio.h>

#include "base/arena.h"

/* Where something was written. */
struct origin {
    const char *file;   /* or the flag of the command line */
    const char *folder; /* which its relative paths start from */
    uint32_t line;      /* 0 if there is none */
    uint32_t layer;     /* a file overrides those of lower layers */
};

struct mistake {
    struct origin origin;
    const char *text;
    size_t number;
};

/* All zero is an empty list. */
struct mistakes {
    struct arena arena;
    struct mistake *kept;
    size_t kept_count;
    size_t count; /* with those that were too many to keep */
};

/* It is empty afterward. */
void mistakes_finish(struct mistakes *mistakes);

PRINTF(3, 4)
void mistakes_add(struct mistakes *mistakes, const struct origin *origin, const char *format, ...);

/* In the order of the files and their lines. */
void mistakes_print(struct mistakes *mistakes, FILE *stream);

#endif
