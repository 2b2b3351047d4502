/*
 * Writes what is needed to run the game again. docs/journal.md has the format.
 * The game's thread only copies into a queue; a thread of the journal's own does the writing.
 */
#ifndef RUNTIME_JOURNAL_H
#define RUNTIME_JOURNAL_H

#include "journal/lines.h"
#include "plugin/saving.h"

enum { JOURNAL_FORMAT = 1 };

struct journal;

struct journal_plan {
    const char *path;
    uint32_t segments; /* 0: `path` is a file; or else the folder of a ring that keeps so many */
    double tick_rate;
    bool may_wait; /* on the virtual clock, a full queue holds up the game and ends nothing */
};

struct journal *journal_create(const struct journal_plan *plan);

/* Opens the file. `header` is its first line; `inbox` is the game's. */
void journal_open(struct journal *journal, const char *header, const struct inbox *inbox);

/* Writes the rest. False, with the cause in the log, if the journal is not whole. */
bool journal_close(struct journal *journal);

/* In the handler of a crash: waits a little, for what was noted to reach the file. */
void journal_rescue(struct journal *journal);

/* Takes NULL. */
void journal_destroy(struct journal *journal);

/* For the game's thread, also before journal_open. A file or a state that is absent is NULL. */
void journal_note_file(struct journal *journal, const char *path, const struct pf_blob *file);
void journal_note_load(struct journal *journal, const char *name, const struct pf_blob *state);
void journal_note_save(struct journal *journal, const char *name);
void journal_note_message(struct journal *journal, const struct delivery *delivery);
void journal_note_tick(struct journal *journal, uint32_t check, uint64_t game_hash);

/* Between two ticks: whether a ring's next segment is due. It begins with the snapshot. */
bool journal_wants_snapshot(struct journal *journal);
void journal_note_snapshot(struct journal *journal, const struct snapshot *snapshot,
                           const struct game_state *state);

/* How a file's present content is named in a journal. */
enum { FILE_DIGEST_BYTES = 17 };
void journal_digest_path(char digest[FILE_DIGEST_BYTES], const char *path);

#endif
