#include "journal/journal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/digest.h"
#include "base/files.h"
#include "base/log.h"
#include "base/threads.h"
#include "flow/stream.h"
#include "journal/writer.h"
#include "plugin/description.h"
#include "run/stop.h"
#include "store/state_file.h"

enum {
    QUEUE_MAX_BYTES = 32 << 20,
    /* Enough that it never grows while the disk keeps up. Pages that are not used cost nothing. */
    QUEUE_FIRST_BYTES = QUEUE_MAX_BYTES / 4,
    TICK_LINES_A_SECOND = 4,
    SEGMENT_SECONDS = 60,
    SEGMENT_MAX_BYTES = 8 << 20,
    RESCUE_PATIENCE_MS = 2000,
};
static const int64_t WRITE_EVERY_NS = 50 * PF_MILLISECOND;
static const int64_t CLOSE_PATIENCE_NS = 10 * PF_SECOND;
static const int64_t CLOSE_PATIENCE_AFTER_SIGNAL_NS = 700 * PF_MILLISECOND;

/* Notes, one after another. The game fills one queue while the writer empties the other. */
struct queue {
    char *bytes;
    size_t used;
    size_t capacity;
    size_t message_bytes; /* which alone count toward the limit */
};

struct journal {
    struct arena arena;
    struct journal_plan plan;
    bool has_thread;
    pthread_t thread;
    struct writer writer; /* that thread's, but for the sources' names and types */
    struct queue emptying;
    atomic_bool is_segment_full;
    atomic_bool has_crashed;
    atomic_bool is_written;

    /* The game's. */
    struct words files_noted;
    struct words states_noted;
    uint64_t last_sequence;
    uint64_t ticks_to_snapshot;

    pthread_mutex_t lock; /* for these: */
    pthread_cond_t changed;
    struct queue filling;
    bool is_closing;
    bool is_skipping; /* a ring, until its next snapshot */
    bool has_failed;
};

static struct queue queue_create(void) {
    return (struct queue){must_have(malloc(QUEUE_FIRST_BYTES)), .capacity = QUEUE_FIRST_BYTES};
}

struct journal *journal_create(const struct journal_plan *plan) {
    struct journal *journal = must_have(calloc(1, sizeof *journal));
    journal->plan = *plan;
    journal->plan.path = journal->writer.path = arena_text(&journal->arena, plan->path);
    journal->writer.segments = plan->segments;
    journal->writer.lines.ticks_in_line = (size_t)(plan->tick_rate / TICK_LINES_A_SECOND);
    journal->filling = queue_create();
    journal->emptying = queue_create();
    pthread_mutex_init(&journal->lock, NULL);
    condition_init(&journal->changed);
    return journal;
}

static size_t note_bytes(const struct note *note) {
    return sizeof *note + (note->bytes + sizeof *note - 1) / sizeof *note * sizeof *note;
}

/* With the lock. */
static bool has_room(struct journal *journal, const struct note *note) {
    const bool is_full = journal->filling.message_bytes > QUEUE_MAX_BYTES;
    if (journal->plan.segments > 0) {
        journal->is_skipping = is_full || (journal->is_skipping && note->kind != NOTE_SNAPSHOT);
    } else if (is_full && !journal->has_failed) {
        journal->has_failed = true;
        log_line(RUNTIME, PF_LOG_ERROR,
                 "the journal %s has stopped: the disk does not keep up. The game goes on, and "
                 "what was written replays",
                 journal->plan.path);
    }
    return !journal->has_failed && !journal->is_skipping;
}

static void add_note(struct journal *journal, const struct note *note, const void *bytes) {
    struct queue *queue = &journal->filling;
    pthread_mutex_lock(&journal->lock);
    while (journal->plan.may_wait && queue->message_bytes > QUEUE_MAX_BYTES / 8 &&
           !journal->has_failed && !stop_is_requested()) {
        pthread_cond_broadcast(&journal->changed);
        condition_wait_until(&journal->changed, &journal->lock, wall_ns() + WRITE_EVERY_NS);
    }
    if (has_room(journal, note)) {
        if (queue->used + note_bytes(note) > queue->capacity) {
            queue->capacity = 2 * (queue->used + note_bytes(note));
            queue->bytes = must_have(realloc(queue->bytes, queue->capacity));
        }
        memcpy(queue->bytes + queue->used, note, sizeof *note);
        memcpy(queue->bytes + queue->used + sizeof *note, bytes, note->bytes);
        queue->used += note_bytes(note);
        queue->message_bytes += note->kind == NOTE_LINE ? 0 : note_bytes(note);
    }
    pthread_mutex_unlock(&journal->lock);
}

static void add_line(struct journal *journal, json_t *line) {
    struct arena scratch = {0};
    const char *text = json_to_text(&scratch, line);
    add_note(journal, &(struct note){NOTE_LINE, .bytes = strlen(text)}, text);
    arena_finish(&scratch);
}

static bool is_first(struct journal *journal, struct words *noted, const char *name) {
    if (words_have(noted, name)) {
        return false;
    }
    words_add(&journal->arena, noted, arena_text(&journal->arena, name));
    return true;
}

static void digest_file(char digest[FILE_DIGEST_BYTES], const void *bytes, size_t count) {
    if (bytes) {
        snprintf(digest, FILE_DIGEST_BYTES, "%016" PRIx64, digest_add(0, bytes, count));
    } else {
        snprintf(digest, FILE_DIGEST_BYTES, "absent");
    }
}

void journal_digest_path(char digest[FILE_DIGEST_BYTES], const char *path) {
    size_t count = 0;
    char *bytes = file_read(path, STATE_MAX_BYTES, &count);
    digest_file(digest, bytes, count);
    free(bytes);
}

void journal_note_file(struct journal *journal, const char *path, const struct pf_blob *file) {
    if (is_first(journal, &journal->files_noted, path)) {
        char digest[FILE_DIGEST_BYTES];
        digest_file(digest, file ? file->data : NULL, file ? file->bytes : 0);
        add_line(journal, json_pack("{ss so* ss}", "journal", "file", "path", json_string(path),
                                    "digest", digest));
    }
}

/* What the game loads after its own save, it will also have saved in a replay. */
void journal_note_save(struct journal *journal, const char *name) {
    is_first(journal, &journal->states_noted, name);
}

void journal_note_load(struct journal *journal, const char *name, const struct pf_blob *state) {
    if (!is_first(journal, &journal->states_noted, name) || !state) {
        return;
    }
    char *hex = must_have(malloc((size_t)2 * STATE_BYTES_IN_LINE + 1));
    size_t at = 0;
    do {
        const bool has_more = state->bytes - at > STATE_BYTES_IN_LINE;
        lines_spell_hex(hex, (const char *)state->data + at,
                        has_more ? STATE_BYTES_IN_LINE : state->bytes - at);
        add_line(journal, json_pack("{ss ss sI sb ss}", "journal", "state", "name", name, "version",
                                    (json_int_t)state->version, "more", has_more, "hex", hex));
        at += STATE_BYTES_IN_LINE;
    } while (at < state->bytes);
    free(hex);
}

void journal_note_message(struct journal *journal, const struct delivery *delivery) {
    const struct pf_message *message = &delivery->message;
    /* One message may come to two inputs, and in a replay it will again. */
    if (delivery->buffer->sequence == journal->last_sequence) {
        return;
    }
    journal->last_sequence = delivery->buffer->sequence;
    const struct lines *lines = &journal->writer.lines;
    for (uint32_t source = 0; source < lines->source_count; source++) {
        /* A source that is replaced in the run may know fewer fields than the first line says. */
        const bool fits =
            message->count == 0 || message->stride >= lines->sources[source].type->record_size;
        if (fits && text_same(lines->sources[source].name, message->source_name)) {
            const struct note note = {
                NOTE_MESSAGE,
                .source = source,
                .count = message->count,
                .stride = message->stride,
                .time_ns = message->time_ns,
                .bytes = message->bytes,
            };
            add_note(journal, &note, message->data);
        }
    }
}

void journal_note_tick(struct journal *journal, uint32_t check, uint64_t game_hash) {
    journal->ticks_to_snapshot -= journal->ticks_to_snapshot > 0;
    add_note(journal, &(struct note){NOTE_TICK, .check = check, .snapshot = {game_hash}}, "");
}

/* However large the state is, a segment holds a second of play. */
bool journal_wants_snapshot(struct journal *journal) {
    const double seconds_left = (double)journal->ticks_to_snapshot / journal->plan.tick_rate;
    return journal->plan.segments > 0 &&
           (journal->ticks_to_snapshot == 0 ||
            (seconds_left < SEGMENT_SECONDS - 1 && atomic_load(&journal->is_segment_full)));
}

void journal_note_snapshot(struct journal *journal, const struct snapshot *snapshot,
                           const struct game_state *state) {
    journal->ticks_to_snapshot = (uint64_t)(SEGMENT_SECONDS * journal->plan.tick_rate);
    journal->last_sequence = 0;
    atomic_store(&journal->is_segment_full, false);
    add_note(journal, &(struct note){NOTE_SNAPSHOT, .bytes = state->count, .snapshot = *snapshot},
             state->count > 0 ? state->bytes : "");
}

/* Swaps the queues. False once the journal is closing, when that was the last of the notes. */
static bool take_notes(struct journal *journal) {
    pthread_mutex_lock(&journal->lock);
    if (!journal->is_closing && journal->filling.message_bytes <= QUEUE_MAX_BYTES / 8) {
        condition_wait_until(&journal->changed, &journal->lock, wall_ns() + WRITE_EVERY_NS);
    }
    const struct queue emptied = {journal->emptying.bytes, .capacity = journal->emptying.capacity};
    journal->emptying = journal->filling;
    journal->filling = emptied;
    const bool has_more =
        !journal->is_closing && !journal->has_failed && !atomic_load(&journal->has_crashed);
    pthread_cond_broadcast(&journal->changed);
    pthread_mutex_unlock(&journal->lock);
    return has_more;
}

static bool has_failed(struct journal *journal) {
    pthread_mutex_lock(&journal->lock);
    const bool failed = journal->has_failed;
    pthread_mutex_unlock(&journal->lock);
    return failed;
}

static void write_notes(struct journal *journal) {
    for (size_t at = 0; at < journal->emptying.used;) {
        const struct note *note = (const struct note *)(journal->emptying.bytes + at);
        writer_put(&journal->writer, note);
        at += note_bytes(note);
    }
    atomic_store(&journal->is_segment_full, writer_flush(&journal->writer) > SEGMENT_MAX_BYTES);
}

static bool can_write(const struct writer *writer) {
    return !writer->has_failed || writer->segments > 0;
}

static void write_until_closed(void *argument) {
    struct journal *journal = argument;
    struct writer *writer = &journal->writer;
    writer_open(writer);
    for (bool has_more = true; has_more && can_write(writer);) {
        has_more = take_notes(journal);
        write_notes(journal);
    }
    const enum ending ending = atomic_load(&journal->has_crashed) ? ENDING_CRASH : ENDING_WHOLE;
    writer_close(writer, has_failed(journal) ? ENDING_CUT : ending);
    pthread_mutex_lock(&journal->lock);
    journal->has_failed |= writer->has_failed;
    atomic_store(&journal->is_written, true);
    pthread_cond_broadcast(&journal->changed);
    pthread_mutex_unlock(&journal->lock);
}

void journal_rescue(struct journal *journal) {
    atomic_store(&journal->has_crashed, true);
    for (int waited_ms = 0; waited_ms < RESCUE_PATIENCE_MS && !atomic_load(&journal->is_written);
         waited_ms++) {
        nanosleep(&(struct timespec){.tv_nsec = PF_MILLISECOND}, NULL);
    }
}

void journal_open(struct journal *journal, const char *header, const struct inbox *inbox) {
    journal->writer.header = arena_text(&journal->arena, header);
    struct lines *lines = &journal->writer.lines;
    for (size_t i = 0; inbox_record_source(inbox, i); i++) {
        const struct output *output = inbox_record_source(inbox, i);
        struct noted_source *source =
            ARENA_APPEND(&journal->arena, lines->sources, lines->source_count);
        source->name = arena_text(&journal->arena, output->name);
        stream_adopt(&journal->arena, output->type, &source->type);
    }
    journal->thread = thread_start("journal", write_until_closed, journal);
    journal->has_thread = true;
}

bool journal_close(struct journal *journal) {
    const int64_t began_ns = wall_ns();
    pthread_mutex_lock(&journal->lock);
    journal->is_closing = true;
    pthread_cond_broadcast(&journal->changed);
    while (journal->has_thread && !atomic_load(&journal->is_written) && !journal->has_failed) {
        condition_wait_until(&journal->changed, &journal->lock, wall_ns() + WRITE_EVERY_NS);
        const int64_t patience_ns =
            stop_is_by_signal() ? CLOSE_PATIENCE_AFTER_SIGNAL_NS : CLOSE_PATIENCE_NS;
        if (!atomic_load(&journal->is_written) && wall_ns() - began_ns > patience_ns) {
            journal->has_failed = true;
            log_line(RUNTIME, PF_LOG_ERROR, "the journal %s is cut short: the disk does not answer",
                     journal->plan.path);
        }
    }
    const bool is_whole = !journal->has_failed;
    pthread_mutex_unlock(&journal->lock);
    return is_whole;
}

void journal_destroy(struct journal *journal) {
    if (!journal) {
        return;
    }
    pthread_mutex_lock(&journal->lock);
    const bool is_stuck = journal->has_thread && !atomic_load(&journal->is_written);
    pthread_mutex_unlock(&journal->lock);
    /* A writer that is stuck in the kernel keeps the journal, until the program ends. */
    if (is_stuck) {
        pthread_detach(journal->thread);
        return;
    }
    if (journal->has_thread) {
        pthread_join(journal->thread, NULL);
    }
    writer_finish(&journal->writer);
    free(journal->filling.bytes);
    free(journal->emptying.bytes);
    pthread_cond_destroy(&journal->changed);
    pthread_mutex_destroy(&journal->lock);
    arena_finish(&journal->arena);
    free(journal);
}
