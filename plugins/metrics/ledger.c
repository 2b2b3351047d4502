#include "ledger.h"

#include "replace.h"

#include <playfield/kit/host.h>
#include <playfield/kit/text.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The written entries that are remembered, against a spreadsheet that saves old numbers. */
enum { REMEMBERED_ENTRIES = 64, UNREADABLE = -1 };

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
static const size_t MARK_BYTES = sizeof BYTE_ORDER_MARK - 1;

static bool is_entry(const struct entry *entry, struct day day, const char *game) {
    return entry->day.year == day.year && entry->day.month == day.month &&
           entry->day.day == day.day && strcmp(entry->game, game) == 0;
}

void ledger_add(struct ledger *ledger, struct day day, const char *game, struct score score) {
    struct entry *entry = ledger->entries;
    while (entry < ledger->entries + ledger->count && !is_entry(entry, day, game)) {
        entry++;
    }
    if (entry == ledger->entries + MOST_ENTRIES) {
        pf_log(ledger->host, PF_LOG_WARNING, "a play is lost: too many days wait for %s",
               ledger->path);
        return;
    }
    if (entry == ledger->entries + ledger->count) {
        *entry = (struct entry){.day = day};
        snprintf(entry->game, sizeof entry->game, "%s", game);
        ledger->count++;
    }
    entry->unwritten.plays += score.plays;
    entry->unwritten.players += score.players;
    ledger->is_settled = false;
}

static bool is_ascii(const char *data, size_t bytes) {
    for (size_t index = 0; index < bytes; index++) {
        if ((unsigned char)data[index] > '\x7f') {
            return false;
        }
    }
    return true;
}

/* Excel takes a file for UTF-8 only by its mark, which plain ASCII is better without. */
static int write_sheet(struct ledger *ledger, const struct replacement *replacement,
                       struct span old) {
    char *data = NULL;
    size_t bytes = 0;
    FILE *file = open_memstream(&data, &bytes);
    if (!file) {
        return ENOMEM;
    }
    fputs(BYTE_ORDER_MARK, file);
    const enum sheet_result result =
        sheet_add(old, ledger->site, ledger->entries, ledger->count, file);
    const bool is_whole = !ferror(file);
    int error = fclose(file) == 0 && is_whole ? 0 : ENOMEM;
    if (result == SHEET_UNREADABLE) {
        error = UNREADABLE;
    } else if (result == SHEET_CHANGED && !error) {
        const size_t skipped = is_ascii(data + MARK_BYTES, bytes - MARK_BYTES) ? MARK_BYTES : 0;
        error = replacement_write(replacement, data + skipped, bytes - skipped, true);
    }
    free(data);
    return error;
}

static int add_to_old(struct ledger *ledger, const struct replacement *replacement,
                      const struct pf_blob *old) {
    struct pf_text text;
    int error = UNREADABLE;
    if (pf_text_init(&text, old->data, old->bytes)) {
        struct span span = {text.data, text.data + text.bytes};
        if (text.bytes >= MARK_BYTES && memcmp(text.data, BYTE_ORDER_MARK, MARK_BYTES) == 0) {
            span.start += MARK_BYTES;
        }
        error = write_sheet(ledger, replacement, span);
    }
    pf_text_finish(&text);
    return error;
}

/* What was written before is in the file that has been taken away. */
static int begin_anew(struct ledger *ledger, const struct replacement *replacement) {
    for (size_t index = 0; index < ledger->count; index++) {
        ledger->entries[index].written = (struct score){0};
    }
    return write_sheet(ledger, replacement, (struct span){0});
}

static int set_aside(const struct ledger *ledger, const char *path) {
    char aside[PATH_MAX + 32];
    unsigned number = 0;
    do {
        snprintf(aside, sizeof aside, "%s.set-aside-%u", path, ++number);
    } while (access(aside, F_OK) == 0);
    if (rename(path, aside) != 0) {
        return errno;
    }
    pf_log(ledger->host, PF_LOG_WARNING,
           "%s is no CSV file with the columns date, game and plays; it is now %s, and a new one "
           "is begun",
           path, aside);
    return 0;
}

static int add_to_file(struct ledger *ledger, const struct replacement *replacement) {
    const struct pf_blob *old = ledger->host->read_file(ledger->host, replacement->path);
    if (!old) {
        return errno == ENOENT ? begin_anew(ledger, replacement) : errno;
    }
    int error = add_to_old(ledger, replacement, old);
    ledger->host->free_blob(ledger->host, old);
    if (error != UNREADABLE) {
        return error;
    }
    error = set_aside(ledger, replacement->path);
    return error ? error : begin_anew(ledger, replacement);
}

static void note_written(struct ledger *ledger) {
    for (size_t index = 0; index < ledger->count; index++) {
        ledger->entries[index].written = ledger->entries[index].total;
        ledger->entries[index].unwritten = (struct score){0};
    }
    if (ledger->count > REMEMBERED_ENTRIES) {
        memmove(ledger->entries, ledger->entries + ledger->count - REMEMBERED_ENTRIES,
                REMEMBERED_ENTRIES * sizeof *ledger->entries);
        ledger->count = REMEMBERED_ENTRIES;
    }
}

static bool is_as_seen(const struct ledger *ledger) {
    struct stat now;
    return stat(ledger->path, &now) == 0 && now.st_ino == ledger->seen.st_ino &&
           now.st_size == ledger->seen.st_size &&
           now.st_ctim.tv_sec == ledger->seen.st_ctim.tv_sec &&
           now.st_ctim.tv_nsec == ledger->seen.st_ctim.tv_nsec;
}

int ledger_write(struct ledger *ledger) {
    if (ledger->is_settled && is_as_seen(ledger)) {
        return 0;
    }
    /* Before it is read, so that no save by another program slips by. Our own costs a reading. */
    const bool is_there = stat(ledger->path, &ledger->seen) == 0;
    struct replacement replacement;
    int error = replacement_begin(&replacement, ledger->path);
    if (!error) {
        error = add_to_file(ledger, &replacement);
    }
    if (!error) {
        note_written(ledger);
    }
    replacement_end(&replacement);
    ledger->is_settled = is_there && !error;
    return error;
}

uint64_t ledger_count_unwritten(const struct ledger *ledger) {
    uint64_t plays = 0;
    for (size_t index = 0; index < ledger->count; index++) {
        plays += ledger->entries[index].unwritten.plays;
    }
    return plays;
}

void ledger_log_unwritten(const struct ledger *ledger) {
    for (size_t index = 0; index < ledger->count; index++) {
        const struct entry *entry = &ledger->entries[index];
        if (entry->unwritten.plays + entry->unwritten.players > 0) {
            pf_log(ledger->host, PF_LOG_WARNING,
                   "add this to %s by hand: %04d-%02d-%02d, %s, plays %" PRIu64
                   ", players %" PRIu64,
                   ledger->path, entry->day.year, entry->day.month, entry->day.day, entry->game,
                   entry->unwritten.plays, entry->unwritten.players);
        }
    }
}
