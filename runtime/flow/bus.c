#include "flow/bus.h"

#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "base/digest.h"
#include "base/threads.h"
#include "flow/wire.h"

/* Beside what is queued and kept: those being filled, being read, or retained by readers. */
enum { LOOSE_BUFFERS = 32 };

void bus_init(struct bus *bus) {
    *bus = (struct bus){.sequence = 0};
    pthread_mutex_init(&bus->lock, NULL);
    pthread_rwlock_init(&bus->wires_lock, NULL);
}

void bus_finish(struct bus *bus) {
    pthread_rwlock_destroy(&bus->wires_lock);
    pthread_mutex_destroy(&bus->lock);
}

uint64_t bus_sequence(struct bus *bus) {
    pthread_mutex_lock(&bus->lock);
    const uint64_t sequence = bus->sequence;
    pthread_mutex_unlock(&bus->lock);
    return sequence;
}

void output_init(struct output *output, struct bus *bus, const char *name,
                 const struct pf_stream_type *type) {
    *output = (struct output){.bus = bus, .name = name, .type = type, .stride = type->record_size};
    static atomic_uint_fast64_t last_id;
    output->id = atomic_fetch_add(&last_id, 1) + 1;
    pool_init(&output->pool, LOOSE_BUFFERS);
}

void output_finish(struct output *output) {
    free(output->kept);
    pool_finish(&output->pool);
}

void inbox_init(struct inbox *inbox, struct bus *bus) {
    *inbox = (struct inbox){.bus = bus, .bell = -1};
}

void inbox_finish(struct inbox *inbox) {
    while (inbox->wires) {
        struct wire *wire = inbox->wires;
        inbox->wires = wire->next_of_inbox;
        free(wire);
    }
}

void output_share(struct output *output) {
    output->pool.is_shared = output->type->flags & PF_STREAM_BULK;
}

struct buffer *output_take_records(struct output *output, uint32_t count) {
    const uint32_t stride = atomic_load(&output->stride);
    struct buffer *buffer = pool_take(&output->pool, (size_t)count * stride);
    if (buffer) {
        memset(buffer_data(buffer), 0, buffer->bytes);
        buffer->count = count;
        buffer->stride = stride;
    }
    return buffer;
}

uint64_t buffer_digest(uint64_t digest, struct buffer *buffer, const struct pf_stream_type *type) {
    for (size_t i = 0; i < buffer->count; i++) {
        const char *record = (const char *)buffer_data(buffer) + i * buffer->stride;
        digest = digest_add(digest, record, type->record_size);
    }
    return digest;
}

static bool keep(struct output *output, struct buffer *buffer) {
    if (!output->kept) {
        output->kept = must_have(calloc(MAX_KEPT_MESSAGES, sizeof *output->kept));
    }
    struct kept_message *kept = output->kept;
    size_t at = 0;
    while (at < output->kept_count && kept[at].buffer->key != buffer->key) {
        at++;
    }
    if (at == MAX_KEPT_MESSAGES) {
        return false;
    }
    if (at < output->kept_count) {
        buffer_release(kept[at].buffer);
        output->kept_count--;
        memmove(&kept[at], &kept[at + 1], (output->kept_count - at) * sizeof *kept);
    } else {
        pool_move_limit(&output->pool, 1);
    }
    buffer_retain(buffer);
    kept[output->kept_count++].buffer = buffer;
    return true;
}

static void queue(struct output *output, struct buffer *buffer) {
    for (struct wire *wire = output->wires; wire; wire = wire->next_of_output) {
        wire_push(wire, buffer);
    }
    if (output->type->flags & PF_STREAM_STATE) {
        buffer_retain(buffer);
        buffer_release(output->last_state);
        output->last_state = buffer;
    }
}

static void wake_readers(const struct output *output) {
    pthread_rwlock_rdlock(&output->bus->wires_lock);
    for (const struct wire *wire = output->wires; wire; wire = wire->next_of_output) {
        inbox_wake(wire->to);
    }
    pthread_rwlock_unlock(&output->bus->wires_lock);
}

bool output_send(struct output *output, struct buffer *buffer) {
    bool is_sent = true;
    pthread_mutex_lock(&output->bus->lock);
    buffer->sequence = ++output->bus->sequence;
    /* So that whatever is tapped or journalled is a valid script. */
    if (buffer->time_ns < output->last_time_ns) {
        buffer->time_ns = output->last_time_ns;
    }
    output->last_time_ns = buffer->time_ns;
    if (buffer->key != 0) {
        is_sent = keep(output, buffer);
    } else {
        queue(output, buffer);
    }
    pthread_mutex_unlock(&output->bus->lock);
    buffer_release(buffer);
    wake_readers(output);
    return is_sent;
}

static void announce_end(struct output *output, struct buffer *end) {
    end->sequence = ++output->bus->sequence;
    end->time_ns = output->last_time_ns;
    for (struct wire *wire = output->wires; wire; wire = wire->next_of_output) {
        if (wire->flags & PF_PORT_HEARS_END) {
            wire_clear(wire);
            buffer_retain(end);
            wire->end = end;
            inbox_wake(wire->to);
        }
    }
}

void output_end(struct output *output) {
    struct buffer *end = output->type->flags & PF_STREAM_BULK ? pool_take(&output->pool, 0) : NULL;
    pthread_mutex_lock(&output->bus->lock);
    for (; output->kept_count > 0; output->kept_count--) {
        buffer_release(output->kept[output->kept_count - 1].buffer);
        pool_move_limit(&output->pool, -1);
    }
    buffer_release(output->last_state);
    output->last_state = NULL;
    if (end) {
        announce_end(output, end);
    }
    pthread_mutex_unlock(&output->bus->lock);
    buffer_release(end);
}

bool output_has_ready_reader(struct output *output) {
    bool is_ready = false;
    pthread_mutex_lock(&output->bus->lock);
    for (const struct wire *wire = output->wires; wire; wire = wire->next_of_output) {
        is_ready |= wire->count == 0;
    }
    pthread_mutex_unlock(&output->bus->lock);
    return is_ready;
}

bool output_holds_state(struct output *output) {
    pthread_mutex_lock(&output->bus->lock);
    const bool holds = output->last_state && output->last_state->count > 0;
    pthread_mutex_unlock(&output->bus->lock);
    return holds;
}

void inbox_wake(struct inbox *inbox) {
    if (!atomic_exchange(&inbox->has_news, true) && inbox->bell >= 0) {
        bell_ring(inbox->bell);
    }
}

void inbox_catch_up(struct inbox *inbox) {
    pthread_mutex_lock(&inbox->bus->lock);
    for (struct wire *wire = inbox->wires; wire; wire = wire->next_of_inbox) {
        wire->kept_sequence = 0;
        if (wire->count == 0 && wire->from->last_state) {
            wire_push(wire, wire->from->last_state);
        }
    }
    pthread_mutex_unlock(&inbox->bus->lock);
    inbox_wake(inbox);
}

static struct buffer *oldest_waiting(const struct wire *wire) {
    if (wire->end) {
        return wire->end;
    }
    struct buffer *oldest = wire->count > 0 ? wire->queue[wire->first] : NULL;
    for (size_t i = wire->from->kept_count; i > 0; i--) {
        struct buffer *kept = wire->from->kept[i - 1].buffer;
        if (kept->sequence <= wire->kept_sequence) {
            break;
        }
        if (!oldest || kept->sequence < oldest->sequence) {
            oldest = kept;
        }
    }
    return oldest;
}

static struct pf_message describe(const struct wire *wire, struct buffer *buffer) {
    return (struct pf_message){
        .size = sizeof(struct pf_message),
        .port = wire->input,
        .source = wire->source,
        .key = buffer->key,
        .source_name = buffer_output(buffer)->name,
        .type = buffer_output(buffer)->type,
        .time_ns = buffer->time_ns,
        .data = buffer_data(buffer),
        .bytes = buffer->bytes,
        .count = buffer->count,
        .stride = buffer->stride,
    };
}

bool inbox_take(struct inbox *inbox, uint64_t last_sequence, struct delivery *delivery) {
    struct wire *chosen = NULL;
    struct buffer *oldest = NULL;
    pthread_mutex_lock(&inbox->bus->lock);
    for (struct wire *wire = inbox->wires; wire; wire = wire->next_of_inbox) {
        struct buffer *buffer = oldest_waiting(wire);
        if (buffer && buffer->sequence <= last_sequence) {
            last_sequence = buffer->sequence;
            oldest = buffer;
            chosen = wire;
        }
    }
    if (oldest && oldest == chosen->end) {
        chosen->end = NULL;
    } else if (oldest && oldest->key != 0) {
        chosen->kept_sequence = oldest->sequence;
        buffer_retain(oldest);
    } else if (oldest) {
        wire_pop(chosen);
    }
    pthread_mutex_unlock(&inbox->bus->lock);
    if (oldest) {
        *delivery = (struct delivery){describe(chosen, oldest), oldest};
    }
    return oldest != NULL;
}
