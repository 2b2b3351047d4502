/* OSC addresses from a pattern such as /cue/{kind}/start. */
#ifndef OSC_ADDRESS_H
#define OSC_ADDRESS_H

#include <playfield/plugin.h>

enum { PATTERN_BYTES = 200, ADDRESS_BYTES = 512 };

struct address {
    char text[ADDRESS_BYTES];
    size_t bytes;
    char unknown[PATTERN_BYTES]; /* a name in braces that the type lacks, other than `kind` */
};

/* NULL for a good pattern, or else what is wrong with it. */
const char *address_problem(const char *pattern);

bool address_holds_field(const char *pattern, const char *name);

/* A part that comes out empty is left out. With a NULL `record`, every field is empty. */
struct address address_make(const char *pattern, const struct pf_message *message,
                            const void *record);

void address_add_part(struct address *address, const char *part);

#endif
