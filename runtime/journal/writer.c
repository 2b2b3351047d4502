#include "journal/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/log.h"
#include "base/threads.h"
#include "journal/numbered.h"
#include "journal/reader.h"

#define SEGMENT_SUFFIX ".segment.jsonl"
#define CRASH_SUFFIX ".crash.jsonl"

enum { KEPT_CRASHES = 5, MOST_NUMBERS_TRIED = 16 };
static const int64_t SYNC_EVERY_NS = PF_SECOND;

static void fail(struct writer *writer) {
    if (!writer->has_failed && writer->segments > 0) {
        log_line(RUNTIME, PF_LOG_WARNING,
                 "cannot keep a journal in %s: %s. Play goes on, and it is tried again",
                 writer->path, strerror(errno));
    } else if (!writer->has_failed) {
        log_line(RUNTIME, PF_LOG_ERROR,
                 "the journal %s has stopped: %s. The game goes on, and what was written replays",
                 writer->path, strerror(errno));
    }
    writer->has_failed = true;
    if (writer->lines.file) {
        fclose(writer->lines.file);
        writer->lines.file = NULL;
    }
}

/* After a crash or a power failure, the same command starts again before anyone has looked. */
static void keep_cut_journal(const char *path) {
    struct arena arena = {0};
    const char *real = path_real(&arena, path);
    const char *kept = real && reader_finds_cut(real) ? arena_format(&arena, "%s.cut", real) : NULL;
    if (kept && rename(real, kept) == 0) {
        log_line(RUNTIME, PF_LOG_INFO, "the last run's journal was cut off, and is kept as %s",
                 kept);
    }
    arena_finish(&arena);
}

static void begin_file(struct writer *writer, FILE *file) {
    if (!file) {
        fail(writer);
        return;
    }
    lines_begin(&writer->lines, file);
    fprintf(file, "%s\n", writer->header);
    for (size_t i = 0; i < writer->preamble.count; i++) {
        fprintf(file, "%s\n", writer->preamble.items[i]);
    }
    writer->synced_wall_ns = wall_ns();
}

void writer_open(struct writer *writer) {
    if (writer->segments == 0) {
        keep_cut_journal(writer->path);
        begin_file(writer, fopen(writer->path, "we"));
    }
}

/* A pipe cannot be synced, and need not be. A ring is not: over months that wears a disk out. */
static bool flush_file(struct writer *writer, bool syncs) {
    FILE *file = writer->lines.file;
    if (ferror(file) || fflush(file) != 0) {
        return false;
    }
    if (!syncs || writer->segments > 0) {
        return true;
    }
    writer->synced_wall_ns = wall_ns();
    return fdatasync(fileno(file)) == 0 || errno == EINVAL;
}

/* Another run may share the folder, and take a number first. Returns -1 after a failure. */
static int open_segment(struct writer *writer) {
    const uint64_t last_segment =
        numbered_prune(writer->path, SEGMENT_SUFFIX, writer->segments - 1);
    const uint64_t last_crash = numbered_prune(writer->path, CRASH_SUFFIX, KEPT_CRASHES);
    uint64_t number = last_segment > last_crash ? last_segment : last_crash;
    int fd = -1;
    errno = folder_make(writer->path) ? EEXIST : errno;
    for (int tried = 0; fd < 0 && errno == EEXIST && tried < MOST_NUMBERS_TRIED; tried++) {
        snprintf(writer->segment, PATH_MAX, "%s/%010" PRIu64 SEGMENT_SUFFIX, writer->path,
                 ++number);
        fd = open(writer->segment, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    return fd;
}

/* A stream that is there is turned to the new file, since making one allocates. Takes `fd`. */
static FILE *stream_on(FILE *stream, int fd) {
    if (!stream) {
        stream = fdopen(fd, "w");
        if (stream) {
            return stream;
        }
    } else if (dup3(fd, fileno(stream), O_CLOEXEC) < 0 || fseek(stream, 0, SEEK_SET) != 0) {
        stream = NULL;
    }
    close(fd);
    return stream;
}

static void begin_segment(struct writer *writer) {
    if (writer->lines.file) {
        lines_write_end(&writer->lines);
        if (flush_file(writer, true)) {
            writer->has_failed = false;
        } else {
            fail(writer);
        }
    }
    const int fd = open_segment(writer);
    begin_file(writer, fd < 0 ? NULL : stream_on(writer->lines.file, fd));
}

void writer_put(struct writer *writer, const struct note *note) {
    if (note->kind == NOTE_SNAPSHOT) {
        begin_segment(writer);
    } else if (note->kind == NOTE_LINE && writer->segments > 0) {
        words_add(&writer->arena, &writer->preamble,
                  arena_copy(&writer->arena, note + 1, note->bytes));
    }
    if (writer->lines.file) {
        lines_write(&writer->lines, note);
    }
    if (writer->lines.file && ferror(writer->lines.file)) {
        fail(writer);
    }
}

uint64_t writer_flush(struct writer *writer) {
    if (writer->lines.file &&
        !flush_file(writer, wall_ns() - writer->synced_wall_ns > SYNC_EVERY_NS)) {
        fail(writer);
    }
    const off_t bytes = writer->lines.file ? ftello(writer->lines.file) : 0;
    return bytes > 0 ? (uint64_t)bytes : 0;
}

/* Out of the ring, which the next run will soon write over. It allocates nothing. */
static void keep_crash(const struct writer *writer) {
    char kept[PATH_MAX];
    snprintf(kept, sizeof kept, "%s", writer->path);
    if (writer->segments > 0) {
        snprintf(kept, sizeof kept, "%.*s" CRASH_SUFFIX,
                 (int)(strlen(writer->segment) - strlen(SEGMENT_SUFFIX)), writer->segment);
        rename(writer->segment, kept);
    }
    log_line(RUNTIME, PF_LOG_INFO, "to see it happen again: playfield replay %s", kept);
}

void writer_close(struct writer *writer, enum ending ending) {
    if (!writer->lines.file) {
        return;
    }
    if (ending == ENDING_WHOLE) {
        lines_write_end(&writer->lines);
    } else if (ending == ENDING_CRASH) {
        lines_write_crash(&writer->lines);
    }
    if (!flush_file(writer, true)) {
        fail(writer);
        return;
    }
    if (ending == ENDING_CRASH) {
        keep_crash(writer);
    }
    fclose(writer->lines.file);
    writer->lines.file = NULL;
    writer->has_failed = false;
}

void writer_finish(struct writer *writer) {
    lines_finish(&writer->lines);
    arena_finish(&writer->arena);
}
