#include "journal/lines.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "flow/json_out.h"

enum { LEAST_STATE_CAPACITY = 64 << 10 };

/* Equal states have equal bytes, since the host zeroes all that is not used. */
static bool repeats_state(struct noted_source *source, const struct note *note) {
    if (!(source->type->flags & PF_STREAM_STATE)) {
        return false;
    }
    if (source->has_state && source->last_bytes == note->bytes &&
        memcmp(source->last_state, note + 1, note->bytes) == 0) {
        return true;
    }
    if (note->bytes >= source->capacity) {
        source->capacity = LEAST_STATE_CAPACITY + 2 * note->bytes;
        source->last_state = must_have(realloc(source->last_state, source->capacity));
    }
    source->has_state = true;
    source->last_bytes = note->bytes;
    memcpy(source->last_state, note + 1, note->bytes);
    return false;
}

static void write_message(struct lines *lines, const struct note *note) {
    struct noted_source *source = &lines->sources[note->source];
    fputc('{', lines->file);
    if (repeats_state(source, note)) {
        json_out_time(lines->file, note->time_ns);
        fprintf(lines->file, ",\"journal\":\"same\",\"source\":%u", note->source);
    } else {
        const struct pf_message message = {
            .source_name = source->name,
            .type = source->type,
            .time_ns = note->time_ns,
            .data = note + 1,
            .count = note->count,
            .stride = note->stride,
        };
        json_out_message(lines->file, &message);
    }
    fprintf(lines->file, ",\"tick\":%" PRIu64 "}\n", lines->ticks);
}

static void write_checks(struct lines *lines) {
    if (lines->check_count == 0) {
        return;
    }
    fprintf(lines->file, "{\"journal\":\"ticks\",\"first\":%" PRIu64 ",\"hashes\":\"",
            lines->ticks - lines->check_count);
    for (size_t i = 0; i < lines->check_count; i++) {
        fprintf(lines->file, "%08" PRIx32, lines->checks[i]);
    }
    fputs("\"}\n", lines->file);
    lines->check_count = 0;
}

void lines_begin(struct lines *lines, FILE *file) {
    for (size_t i = 0; i < lines->source_count; i++) {
        lines->sources[i].has_state = false;
    }
    lines->file = file;
    lines->ticks = 0;
    lines->check_count = 0;
}

void lines_finish(struct lines *lines) {
    for (size_t i = 0; i < lines->source_count; i++) {
        free(lines->sources[i].last_state);
    }
}

void lines_spell_hex(char *hex, const void *bytes, size_t count) {
    static const char digits[] = "0123456789abcdef";
    for (const uint8_t *byte = bytes; count > 0; byte++, count--) {
        *hex++ = digits[*byte >> 4];
        *hex++ = digits[*byte & 15];
    }
    *hex = '\0';
}

static void write_hex(FILE *file, const uint8_t *bytes, size_t count) {
    enum { PIECE_BYTES = 1024 };
    char hex[2 * PIECE_BYTES + 1];
    for (size_t at = 0; at < count; at += PIECE_BYTES) {
        lines_spell_hex(hex, bytes + at, count - at < PIECE_BYTES ? count - at : PIECE_BYTES);
        fputs(hex, file);
    }
}

static void write_snapshot(const struct lines *lines, const struct note *note) {
    const struct snapshot *snapshot = &note->snapshot;
    size_t at = 0;
    do {
        const bool has_more = note->bytes - at > STATE_BYTES_IN_LINE;
        fprintf(lines->file,
                "{\"journal\":\"snapshot\",\"hash\":\"%016" PRIx64 "\",\"inputs\":\"%016" PRIx64
                "\",\"every\":%u,\"more\":%s,\"hex\":\"",
                snapshot->game_hash, snapshot->inputs_hash, snapshot->hash_every,
                has_more ? "true" : "false");
        write_hex(lines->file, (const uint8_t *)(note + 1) + at,
                  has_more ? STATE_BYTES_IN_LINE : note->bytes - at);
        fputs("\"}\n", lines->file);
        at += STATE_BYTES_IN_LINE;
    } while (at < note->bytes);
}

void lines_write(struct lines *lines, const struct note *note) {
    if (note->kind == NOTE_LINE) {
        fwrite(note + 1, 1, note->bytes, lines->file);
        fputc('\n', lines->file);
    } else if (note->kind == NOTE_MESSAGE) {
        write_message(lines, note);
    } else if (note->kind == NOTE_SNAPSHOT) {
        write_snapshot(lines, note);
    } else {
        lines->hash = note->snapshot.game_hash;
        lines->checks[lines->check_count++] = note->check;
        lines->ticks++;
        if (lines->check_count == lines->ticks_in_line) {
            write_checks(lines);
        }
    }
}

void lines_write_end(struct lines *lines) {
    write_checks(lines);
    fprintf(lines->file,
            "{\"journal\":\"end\",\"ticks\":%" PRIu64 ",\"hash\":\"%016" PRIx64 "\"}\n",
            lines->ticks, lines->hash);
}

void lines_write_crash(struct lines *lines) {
    write_checks(lines);
    fprintf(lines->file, "{\"journal\":\"crash\",\"ticks\":%" PRIu64 "}\n", lines->ticks);
}
