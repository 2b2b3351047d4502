/*
 * Carries messages from outputs along wires to inboxes. Sending never waits for a reader: each
 * wire has a bounded queue of its own, so that a flood on one cannot push out another's messages.
 */
#ifndef RUNTIME_BUS_H
#define RUNTIME_BUS_H

#include <playfield/plugin.h>

#include "flow/pool.h"

enum { WIRE_QUEUE_LENGTH = 256, RECENT_MESSAGES = 4, MAX_KEPT_MESSAGES = 1024 };

struct bus {
    pthread_mutex_t lock; /* for all queues; never held during a call into a plugin */
    /* To change a list of wires takes both locks, and to follow one takes either. */
    pthread_rwlock_t wires_lock;
    uint64_t sequence;
};

struct kept_message {
    struct buffer *buffer;
};

struct output {
    struct pool pool; /* first, so that a buffer leads here */
    uint64_t id;      /* never used again in this process */
    struct bus *bus;
    const char *name; /* "instance.port" */
    const struct pf_stream_type *type;
    atomic_uint stride; /* the longest record of the sender and its readers */
    atomic_uint reader_count;
    struct wire *wires;
    int64_t last_time_ns;
    struct buffer *last_state;
    struct kept_message *kept; /* oldest first */
    size_t kept_count;
};

struct inbox {
    struct bus *bus;
    struct wire *wires;
    int bell; /* rung for each message, unless it is -1 */
    atomic_bool has_news;
    atomic_uint_fast64_t dropped;
};

/* A message that was taken from an inbox. Release its buffer. */
struct delivery {
    struct pf_message message;
    struct buffer *buffer;
};

void bus_init(struct bus *bus);
void bus_finish(struct bus *bus);

/* The sequence number of the newest message. */
uint64_t bus_sequence(struct bus *bus);

/* Disconnect or finish an output's readers before it. */
void output_init(struct output *output, struct bus *bus, const char *name,
                 const struct pf_stream_type *type);
void output_finish(struct output *output);
void inbox_init(struct inbox *inbox, struct bus *bus);
void inbox_finish(struct inbox *inbox);

/* Before anything is sent: puts a bulk output's buffers where a child process can map them. */
void output_share(struct output *output);

/* A buffer for `count` zeroed records, or NULL. */
struct buffer *output_take_records(struct output *output, uint32_t count);

/* Goes on from `digest` over a buffer's records, whatever their stride. */
uint64_t buffer_digest(uint64_t digest, struct buffer *buffer, const struct pf_stream_type *type);

/* Takes over the caller's reference. False if the buffer's key is one too many. */
bool output_send(struct output *output, struct buffer *buffer);

/* Its sender is gone: lets go of what it kept, and tells the inputs that hear of an end. */
void output_end(struct output *output);

static inline const struct output *buffer_output(const struct buffer *buffer) {
    return (const struct output *)buffer->pool;
}

/* Whether some reader has taken all that was sent. */
bool output_has_ready_reader(struct output *output);

/* Whether the last message of a state stream had any records. */
bool output_holds_state(struct output *output);

/* For a reader that starts anew: it gets each source's last state and kept messages again. */
void inbox_catch_up(struct inbox *inbox);

void inbox_wake(struct inbox *inbox);

/* The oldest waiting message, unless it is newer than `last_sequence`. */
bool inbox_take(struct inbox *inbox, uint64_t last_sequence, struct delivery *delivery);

/* ---- wires.c: for one thread alone, which may change wires while messages flow. ---- */

/* `record_size` is the reader's own, and `flags` are those of its port. */
void bus_connect(struct output *from, struct inbox *to, uint32_t input, uint32_t record_size,
                 uint32_t flags);

/* Moves the inbox's wires from any other output of that name to this one. What waits, stays. */
void bus_reconnect(struct output *from, struct inbox *to);

/* Takes its wires away, with all that waits on them. */
void inbox_disconnect(struct inbox *inbox);

bool output_feeds(const struct output *output, const struct inbox *inbox);

/* One of the different outputs of records that an inbox reads, or NULL past the last. */
const struct output *inbox_record_source(const struct inbox *inbox, size_t index);

#endif
