/* A quick 64-bit hash, against accidents and not attacks. Stored files depend on its results. */
#ifndef RUNTIME_DIGEST_H
#define RUNTIME_DIGEST_H

#include <stddef.h>
#include <stdint.h>

/* Goes on from an earlier digest, or from 0. */
uint64_t digest_add(uint64_t digest, const void *bytes, size_t count);

/* NULL counts as empty. */
uint64_t digest_add_text(uint64_t digest, const char *text);

#endif
