/* A folder of files whose names are a number of fixed width and a suffix. */
#ifndef RUNTIME_NUMBERED_H
#define RUNTIME_NUMBERED_H

#include <stddef.h>
#include <stdint.h>

/* Deletes all but the `kept` last. Returns the highest number, or 0. It allocates nothing. */
uint64_t numbered_prune(const char *folder, const char *suffix, size_t kept);

#endif
