/* One wire and its queue. The bus's lock guards it. */
#ifndef RUNTIME_WIRE_H
#define RUNTIME_WIRE_H

#include "flow/bus.h"

struct wire {
    struct output *from;
    struct inbox *to;
    struct wire *next_of_output;
    struct wire *next_of_inbox;
    uint32_t input;
    uint32_t source;
    uint32_t record_size;   /* the reader's */
    uint32_t flags;         /* of the reader's port */
    uint64_t kept_sequence; /* of the newest kept message that the reader has had */
    struct buffer *end;     /* apart from the queue, so that no newer message pushes it out */
    size_t capacity;
    size_t first;
    size_t count;
    struct buffer *queue[WIRE_QUEUE_LENGTH];
};

struct buffer *wire_pop(struct wire *wire);
void wire_push(struct wire *wire, struct buffer *buffer);

/* Lets go of all that waits. */
void wire_clear(struct wire *wire);

#endif
