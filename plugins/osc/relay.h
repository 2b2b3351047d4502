/* Sends each record of any stream as one OSC message. Many desks read no bundles. */
#ifndef OSC_RELAY_H
#define OSC_RELAY_H

#include "outlet.h"

enum { LARGEST_DATAGRAM_BYTES = 65507 };

struct relay {
    const struct pf_host *host;
    struct outlet *outlet;
    const char *pattern;
    bool has_arguments;
    bool has_warned_of_bulk;
    bool has_warned_of_field;
    bool has_warned_of_size;
    _Alignas(8) uint8_t datagram[LARGEST_DATAGRAM_BYTES];
};

void relay_send(struct relay *relay, const struct pf_message *message);

#endif
