#include "journal/replay.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/log.h"
#include "flow/json_in.h"
#include "flow/stream.h"
#include "journal/header.h"
#include "journal/journal.h"
#include "journal/reader.h"
#include "plugin/description.h"
#include "store/state_file.h"

enum { CHECK_DIGITS = 8, MAX_SOURCES = 1024 };

/* A block is the lines up to one of hashes. Only then are its ticks known to be complete. */
struct replay {
    struct arena arena;
    const char *path;
    struct graph *graph;
    struct reader reader;
    json_t *header;

    json_t *messages; /* of the block */
    size_t next_message;
    json_t *hashes; /* the block's last line */
    uint64_t block_first;
    uint64_t block_end;

    uint8_t *state; /* saved state, from the lines so far */
    size_t state_bytes;
    json_t *snapshot; /* its last line, until the game is restored from `state` */

    uint64_t tick;
    struct words changes;
    enum replay_verdict verdict;
    bool is_over;
    bool has_end_line;
    bool has_crash_line; /* so the last tick has no hash */
};

static const char *text_of(const json_t *line, const char *key) {
    const char *text = json_string_value(json_object_get(line, key));
    return text ? text : "";
}

static bool refuse_line(struct replay *replay, int64_t number, const char *cause) {
    fprintf(stderr, "%s:%" PRId64 ": the journal is damaged here: %s\n", replay->path, number,
            cause);
    replay->verdict = REPLAY_DAMAGED;
    return false;
}

static bool refuse(struct replay *replay, const json_t *line, const char *cause) {
    return refuse_line(replay, json_integer_of(line, "line"), cause);
}

static void note_change(struct replay *replay, const char *change) {
    log_line(RUNTIME, PF_LOG_WARNING, "%s", change);
    words_add(&replay->arena, &replay->changes, change);
}

static void compare_file(struct replay *replay, const json_t *line) {
    const char *path = text_of(line, "path");
    char digest[FILE_DIGEST_BYTES];
    journal_digest_path(digest, path);
    if (!text_same(digest, text_of(line, "digest"))) {
        note_change(replay, arena_format(&replay->arena, "the file %s %s since the recording", path,
                                         file_exists(path) ? "has changed" : "has gone"));
    }
}

static bool is_hex(const char *text, size_t digits_each) {
    return !text[strspn(text, "0123456789abcdef")] && strlen(text) % digits_each == 0;
}

static uint32_t read_hex(const char *text, size_t digits) {
    char part[CHECK_DIGITS + 1] = {0};
    return (uint32_t)strtoul(memcpy(part, text, digits), NULL, 16);
}

static bool take_hex(struct replay *replay, const json_t *line) {
    const char *hex = text_of(line, "hex");
    const size_t count = strlen(hex) / 2;
    if (!is_hex(hex, 2) || replay->snapshot || replay->state_bytes + count > STATE_MAX_BYTES) {
        return refuse(replay, line, "this is not saved state");
    }
    replay->state = must_have(realloc(replay->state, replay->state_bytes + count + 1));
    for (size_t i = 0; i < count; i++) {
        replay->state[replay->state_bytes++] = (uint8_t)read_hex(hex + 2 * i, 2);
    }
    return true;
}

static bool take_snapshot(struct replay *replay, json_t *line) {
    if (replay->block_end > 0) {
        return refuse(replay, line, "a snapshot must come before the first tick");
    }
    if (!take_hex(replay, line)) {
        return false;
    }
    replay->snapshot = json_is_true(json_object_get(line, "more")) ? NULL : json_incref(line);
    return true;
}

static void restore_snapshot(struct replay *replay) {
    struct instance *game = replay->graph->game;
    instance_enter(game);
    const bool is_restored =
        game->plugin->api.restore(game->self, replay->state, replay->state_bytes);
    instance_leave(game);
    if (!is_restored) {
        words_add(&replay->arena, &replay->changes, "the game refuses the journal's snapshot");
        replay->verdict = REPLAY_DIFFERS;
    }
    game->game_hash = strtoull(text_of(replay->snapshot, "hash"), NULL, 16);
    game->inputs_hash = strtoull(text_of(replay->snapshot, "inputs"), NULL, 16);
    game->hash_every = (uint32_t)json_integer_of(replay->snapshot, "every");
    json_decref(replay->snapshot);
    replay->snapshot = NULL;
    replay->state_bytes = 0;
}

static bool take_state(struct replay *replay, const json_t *line) {
    if (!text_is_name(text_of(line, "name"))) {
        return refuse(replay, line, "this is not saved state");
    }
    if (!take_hex(replay, line)) {
        return false;
    }
    if (!json_is_true(json_object_get(line, "more"))) {
        const struct instance *game = replay->graph->game;
        const struct store_key key = {game->host.name, game->plugin->api.name, "",
                                      text_of(line, "name")};
        store_save(game->commons->store, &key, (uint32_t)json_integer_of(line, "version"),
                   replay->state, replay->state_bytes);
        replay->state_bytes = 0;
    }
    return true;
}

static bool take_hashes(struct replay *replay, json_t *line) {
    const char *hashes = text_of(line, "hashes");
    if (!*hashes || !is_hex(hashes, CHECK_DIGITS) ||
        (uint64_t)json_integer_of(line, "first") != replay->block_end) {
        return refuse(replay, line, "these are not the hashes of the next ticks");
    }
    json_decref(replay->hashes);
    replay->hashes = json_incref(line);
    replay->block_first = replay->block_end;
    replay->block_end += strlen(hashes) / CHECK_DIGITS;
    return true;
}

/* False if nothing more is to be read. Kinds of line that a later version adds are passed over. */
static bool take_line(struct replay *replay, json_t *line) {
    const char *kind = text_of(line, "journal");
    if (text_same(kind, "ticks")) {
        return take_hashes(replay, line);
    }
    if (text_same(kind, "state")) {
        return take_state(replay, line);
    }
    if (text_same(kind, "snapshot")) {
        return take_snapshot(replay, line);
    }
    if (text_same(kind, "crash")) {
        replay->has_crash_line = true;
        replay->block_end++;
    } else if (text_same(kind, "file")) {
        compare_file(replay, line);
    } else if (!*kind || text_same(kind, "same")) {
        json_array_append(replay->messages, line);
    }
    replay->has_end_line = text_same(kind, "end");
    if (replay->has_end_line && (uint64_t)json_integer_of(line, "ticks") != replay->block_end) {
        return refuse(replay, line, "the ticks before this line are not as many as it counts");
    }
    return !replay->has_end_line;
}

static void read_block(struct replay *replay) {
    for (; replay->next_message > 0; replay->next_message--) {
        json_array_remove(replay->messages, 0);
    }
    while (!replay->is_over && replay->tick == replay->block_end) {
        json_t *line = replay->has_crash_line ? NULL : reader_next(&replay->reader);
        if (replay->reader.damage) {
            refuse_line(replay, replay->reader.line_number, replay->reader.damage);
        }
        replay->is_over = !line || !take_line(replay, line);
        json_decref(line);
    }
}

static struct output *source_of(const struct replay *replay, const json_t *line) {
    if (!json_object_get(line, "journal")) {
        return graph_find_replayed(replay->graph, text_of(line, "port"));
    }
    const uint64_t number = (uint64_t)json_integer_of(line, "source");
    return number < replay->graph->replayed_count ? &replay->graph->replayed[number] : NULL;
}

static struct buffer *repeat_state(struct output *source) {
    struct buffer *last = source->last_state;
    struct buffer *buffer = last ? output_take_records(source, last->count) : NULL;
    if (buffer) {
        memcpy(buffer_data(buffer), buffer_data(last), last->bytes);
    }
    return buffer;
}

static struct buffer *read_records(struct output *source, const json_t *records) {
    const size_t count = json_array_size(records);
    if (!json_is_array(records) || count * source->type->record_size > MESSAGE_MAX_BYTES) {
        return NULL;
    }
    struct buffer *buffer = output_take_records(source, (uint32_t)count);
    for (size_t i = 0; buffer && i < count; i++) {
        char *record = (char *)buffer_data(buffer) + i * buffer->stride;
        if (!json_in_record(source->type, json_array_get(records, i), record)) {
            buffer_release(buffer);
            return NULL;
        }
    }
    return buffer;
}

static bool send_message(struct replay *replay, const json_t *line) {
    struct output *source = source_of(replay, line);
    if (!source || !json_object_get(line, "ns")) {
        return refuse(replay, line, "this message has no time, or no source that the game reads");
    }
    struct buffer *buffer = json_object_get(line, "journal")
                                ? repeat_state(source)
                                : read_records(source, json_object_get(line, "records"));
    if (!buffer) {
        return refuse(replay, line, "these are not records of that port's type");
    }
    buffer->time_ns = json_integer_of(line, "ns");
    return output_send(source, buffer);
}

bool replay_feed(struct replay *replay) {
    if (replay->verdict == REPLAY_AGREES && replay->tick == replay->block_end) {
        read_block(replay);
    }
    if (replay->verdict == REPLAY_AGREES && replay->snapshot) {
        restore_snapshot(replay);
    }
    while (replay->verdict == REPLAY_AGREES && !replay->is_over) {
        const json_t *line = json_array_get(replay->messages, replay->next_message);
        const json_t *tick = json_object_get(line, "tick");
        if (!line || json_integer_value(tick) > (json_int_t)replay->tick) {
            return true;
        }
        if (!json_is_integer(tick)) {
            return refuse(replay, line, "this message has no tick");
        }
        replay->next_message++;
        send_message(replay, line);
    }
    return false;
}

void replay_verify(struct replay *replay, uint32_t check) {
    const char *hashes = text_of(replay->hashes, "hashes");
    const uint64_t index = replay->tick - replay->block_first;
    if (replay->has_crash_line || read_hex(hashes + index * CHECK_DIGITS, CHECK_DIGITS) == check) {
        replay->tick++;
    } else {
        replay->verdict = REPLAY_DIFFERS;
    }
}

enum replay_verdict replay_conclude(const struct replay *replay, uint64_t hash) {
    const double seconds = (double)replay->tick / replay->graph->commons->settings.tick_rate;
    if (replay->verdict == REPLAY_DIFFERS) {
        struct arena scratch = {0};
        log_line(RUNTIME, PF_LOG_ERROR,
                 "tick %" PRIu64 " (%.3f s) is the first that differs from the journal; %s",
                 replay->tick, seconds,
                 replay->changes.count > 0
                     ? words_join(&scratch, &replay->changes, "; ")
                     : "an input or an option was changed, or the game does not play the same "
                       "way twice");
        arena_finish(&scratch);
    } else if (replay->verdict == REPLAY_AGREES) {
        if (replay->is_over && replay->has_crash_line) {
            log_line(RUNTIME, PF_LOG_WARNING,
                     "the run crashed here, after %.3f s, and the replay does not: the fault is "
                     "mended, or lies in a plugin that this replay leaves out",
                     seconds);
        } else if (replay->is_over && !replay->has_end_line) {
            log_line(RUNTIME, PF_LOG_WARNING, "the journal was cut off after %.3f s", seconds);
        }
        log_line(RUNTIME, PF_LOG_INFO,
                 "all %" PRIu64
                 " ticks that were replayed agree with the journal; hash %016" PRIx64,
                 replay->tick, hash);
    }
    return replay->verdict;
}

static const json_t *recorded_game(const struct replay *replay) {
    const json_t *plugins = json_object_get(replay->header, "plugins");
    return json_object_get(plugins, text_of(replay->header, "game"));
}

const char *replay_game_folder(struct replay *replay) {
    const char *path = text_of(recorded_game(replay), "path");
    return path[0] == '/' ? path_folder(&replay->arena, path) : NULL;
}

void replay_prepare(struct replay *replay) {
    const json_t *then = recorded_game(replay);
    const struct plugin *now = replay->graph->game->plugin;
    char digest[FILE_DIGEST_BYTES];
    journal_digest_path(digest, now->path);
    if (!text_same(text_of(then, "name"), now->api.name) ||
        !text_same(text_of(then, "version"), now->api.version)) {
        note_change(replay, arena_format(&replay->arena,
                                         "the game was recorded with the plugin %s %s, and this is "
                                         "%s %s",
                                         text_of(then, "name"), text_of(then, "version"),
                                         now->api.name, now->api.version));
    } else if (!text_same(text_of(then, "digest"), digest)) {
        /* Another build should play the same, so this is only said if it does not. */
        words_add(&replay->arena, &replay->changes,
                  arena_format(&replay->arena, "%s is not the build that was recorded", now->path));
    }
    read_block(replay);
}

static const char *open_sources(struct replay *replay) {
    struct graph *graph = replay->graph;
    const json_t *sources = json_object_get(replay->header, "sources");
    const size_t count = json_array_size(sources);
    if (count > MAX_SOURCES) {
        return "its first line is damaged";
    }
    graph->replayed = arena_allocate(&graph->arena, count * sizeof *graph->replayed);
    for (size_t i = 0; i < count; i++) {
        struct pf_port port = port_from_json(&graph->arena, json_array_get(sources, i));
        if (!port.name || !port.type || stream_adopt(&graph->arena, port.type, &port.type) ||
            (port.type->flags & PF_STREAM_BULK)) {
            return "its first line is damaged";
        }
        output_init(&graph->replayed[graph->replayed_count++], &graph->commons->bus, port.name,
                    port.type);
    }
    return NULL;
}

static const char *read_header(struct replay *replay) {
    if (!reader_open(&replay->reader, replay->path)) {
        return strerror(errno);
    }
    replay->header = reader_next(&replay->reader);
    if (ferror(replay->reader.file)) {
        return replay->reader.damage;
    }
    if (!text_same(text_of(replay->header, "journal"), "start")) {
        return "it is no journal, or was cut off in its first line; make one with playfield run "
               "PROFILE --record FILE";
    }
    if (json_integer_of(replay->header, "format") > JOURNAL_FORMAT) {
        return "a newer Playfield wrote it; update this one";
    }
    return open_sources(replay);
}

struct replay *replay_open(const char *path, bool with_show, struct graph *graph) {
    struct replay *replay = must_have(calloc(1, sizeof *replay));
    replay->path = path;
    replay->graph = graph;
    replay->messages = json_array();
    const char *problem = read_header(replay);
    if (problem) {
        mistakes_add(graph->commons->mistakes, &(struct origin){.file = path},
                     "cannot replay this: %s", problem);
        replay_destroy(replay);
        return NULL;
    }
    header_read_profile(replay->header, path, with_show, graph->profile);
    return replay;
}

void replay_destroy(struct replay *replay) {
    if (!replay) {
        return;
    }
    reader_close(&replay->reader);
    json_decref(replay->header);
    json_decref(replay->messages);
    json_decref(replay->hashes);
    json_decref(replay->snapshot);
    free(replay->state);
    arena_finish(&replay->arena);
    free(replay);
}
