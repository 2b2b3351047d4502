/* Turns what the game's thread has noted into the lines of a journal. */
#ifndef RUNTIME_LINES_H
#define RUNTIME_LINES_H

#include <stdio.h>

#include "base/arena.h"
#include "flow/bus.h"

enum note_kind { NOTE_LINE, NOTE_MESSAGE, NOTE_TICK, NOTE_SNAPSHOT };

/* What a replay needs to go on from a game's saved state. */
struct snapshot {
    uint64_t game_hash;
    uint64_t inputs_hash;
    uint32_t hash_every; /* ticks, from this one on, at which the state is hashed */
};

/* Its `bytes` follow it: a whole line of text, a message's records, or a game's state. */
struct note {
    enum note_kind kind;
    uint32_t check;  /* of a tick */
    uint32_t source; /* of a message, as are the next three */
    uint32_t count;
    uint32_t stride;
    int64_t time_ns;
    size_t bytes;
    struct snapshot snapshot; /* of a tick too, which has the game's hash alone */
};

struct noted_source {
    const char *name;
    const struct pf_stream_type *type;
    bool has_state;
    void *last_state;
    size_t last_bytes;
    size_t capacity;
};

enum { MOST_TICKS_IN_LINE = 256, STATE_BYTES_IN_LINE = 256 << 10 };

struct lines {
    FILE *file;
    struct noted_source *sources;
    size_t source_count;
    uint64_t ticks;
    uint64_t hash;
    uint32_t checks[MOST_TICKS_IN_LINE]; /* of the ticks that no line has yet */
    size_t check_count;
    size_t ticks_in_line;
};

/* Starts from nothing, in this file. */
void lines_begin(struct lines *lines, FILE *file);
void lines_finish(struct lines *lines);

void lines_write(struct lines *lines, const struct note *note);
void lines_write_end(struct lines *lines);
void lines_write_crash(struct lines *lines);

/* Two digits for each byte, and a zero. */
void lines_spell_hex(char *hex, const void *bytes, size_t count);

#endif
