#include "flow/wire.h"

#include <stdlib.h>

#include "base/text.h"

struct buffer *wire_pop(struct wire *wire) {
    struct buffer *buffer = wire->queue[wire->first];
    wire->first = (wire->first + 1) % WIRE_QUEUE_LENGTH;
    wire->count--;
    return buffer;
}

void wire_push(struct wire *wire, struct buffer *buffer) {
    /* It was packed before this reader, which knows longer records, was wired. */
    if (buffer->count > 0 && buffer->stride < wire->record_size) {
        return;
    }
    while (wire->count >= wire->capacity) {
        buffer_release(wire_pop(wire));
        atomic_fetch_add(&wire->to->dropped, 1);
    }
    buffer_retain(buffer);
    wire->queue[(wire->first + wire->count++) % WIRE_QUEUE_LENGTH] = buffer;
}

void wire_clear(struct wire *wire) {
    while (wire->count > 0) {
        buffer_release(wire_pop(wire));
    }
    buffer_release(wire->end);
    wire->end = NULL;
}

static void lock_wires(struct bus *bus) {
    pthread_rwlock_wrlock(&bus->wires_lock);
    pthread_mutex_lock(&bus->lock);
}

static void unlock_wires(struct bus *bus) {
    pthread_mutex_unlock(&bus->lock);
    pthread_rwlock_unlock(&bus->wires_lock);
}

/* A reader may hold as many of the newest as its wire queues. */
static size_t newest_of(const struct wire *wire) {
    return wire->flags & PF_PORT_RECENT ? RECENT_MESSAGES : 1;
}

static void attach(struct wire *wire, struct output *from) {
    wire->from = from;
    wire->kept_sequence = 0;
    wire->capacity = from->type->flags & PF_STREAM_NEWEST ? newest_of(wire) : WIRE_QUEUE_LENGTH;
    wire->next_of_output = from->wires;
    from->wires = wire;
    if (wire->record_size > atomic_load(&from->stride)) {
        atomic_store(&from->stride, wire->record_size);
    }
    atomic_fetch_add(&from->reader_count, 1);
    pool_move_limit(&from->pool, (ptrdiff_t)(wire->capacity + newest_of(wire)));
    if (from->last_state) {
        wire_push(wire, from->last_state);
    }
    if (from->last_state || from->kept_count > 0) {
        inbox_wake(wire->to);
    }
}

static void detach(const struct wire *wire) {
    struct output *from = wire->from;
    struct wire **place = &from->wires;
    while (*place != wire) {
        place = &(*place)->next_of_output;
    }
    *place = wire->next_of_output;
    atomic_fetch_sub(&from->reader_count, 1);
    pool_move_limit(&from->pool, -(ptrdiff_t)(wire->capacity + newest_of(wire)));
}

void bus_connect(struct output *from, struct inbox *to, uint32_t input, uint32_t record_size,
                 uint32_t flags) {
    struct wire *wire = must_have(calloc(1, sizeof *wire));
    wire->to = to;
    wire->input = input;
    wire->record_size = record_size;
    wire->flags = flags;
    lock_wires(to->bus);
    for (const struct wire *other = to->wires; other; other = other->next_of_inbox) {
        wire->source += other->input == input;
    }
    wire->next_of_inbox = to->wires;
    to->wires = wire;
    attach(wire, from);
    unlock_wires(to->bus);
}

void bus_reconnect(struct output *from, struct inbox *to) {
    lock_wires(to->bus);
    for (struct wire *wire = to->wires; wire; wire = wire->next_of_inbox) {
        if (wire->from != from && text_same(wire->from->name, from->name)) {
            detach(wire);
            attach(wire, from);
        }
    }
    unlock_wires(to->bus);
}

void inbox_disconnect(struct inbox *inbox) {
    lock_wires(inbox->bus);
    while (inbox->wires) {
        struct wire *wire = inbox->wires;
        inbox->wires = wire->next_of_inbox;
        detach(wire);
        wire_clear(wire);
        free(wire);
    }
    unlock_wires(inbox->bus);
}

bool output_feeds(const struct output *output, const struct inbox *inbox) {
    const struct wire *wire = output->wires;
    while (wire && wire->to != inbox) {
        wire = wire->next_of_output;
    }
    return wire != NULL;
}

const struct output *inbox_record_source(const struct inbox *inbox, size_t index) {
    for (const struct wire *wire = inbox->wires; wire; wire = wire->next_of_inbox) {
        const struct wire *first = inbox->wires;
        while (first->from != wire->from) {
            first = first->next_of_inbox;
        }
        if (first == wire && !(wire->from->type->flags & PF_STREAM_BULK) && index-- == 0) {
            return wire->from;
        }
    }
    return NULL;
}
