#include "base/digest.h"

#include <endian.h>
#include <string.h>

/* Each step can be undone, so a change in one word always changes the result. */
static uint64_t stir(uint64_t digest, uint64_t word) {
    digest = (digest ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return digest ^ (digest >> 29);
}

uint64_t digest_add(uint64_t digest, const void *bytes, size_t count) {
    const char *at = bytes;
    digest = stir(digest + 1, count);
    for (; count >= sizeof(uint64_t); count -= sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, at, sizeof word);
        digest = stir(digest, le64toh(word));
        at += sizeof word;
    }
    uint64_t last = 0;
    if (count > 0) {
        memcpy(&last, at, count);
    }
    return stir(stir(digest, le64toh(last)), 0);
}

uint64_t digest_add_text(uint64_t digest, const char *text) {
    return digest_add(digest, text ? text : "", text ? strlen(text) : 0);
}
