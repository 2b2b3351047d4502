/* A game that tells, as events, which readings each tick was given. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <playfield/control.h>
#include <playfield/kit/host.h>
#include <playfield/kit/scene.h>

#define READING_HAS_GROWN
#include "tests/plugins/reading.h"

enum { OUTPUT_EVENTS, OUTPUT_SCENE, OUTPUT_READINGS };
enum { STALL_AT_TICK = 10, MEMORY_BYTES = 600000 };

struct state {
    uint64_t seed;
    int64_t ticks;
    int64_t sum;
};

struct tally {
    const struct pf_host *host;
    struct pf_canvas *canvas;
    struct state state;
};

static void add_blob(struct tally *tally, const struct pf_blob *blob) {
    for (uint64_t i = 0; blob && i < blob->bytes; i++) {
        tally->state.sum += ((const uint8_t *)blob->data)[i] * (int64_t)(i + 1);
    }
    tally->host->free_blob(tally->host, blob);
}

/* What it saves is longer than one line of a journal. */
static void remember(struct tally *tally) {
    const struct pf_host *host = tally->host;
    add_blob(tally, host->load(host, "memory"));
    uint8_t *memory = malloc(MEMORY_BYTES);
    for (int64_t i = 0; memory && i < MEMORY_BYTES; i++) {
        memory[i] = (uint8_t)(tally->state.sum + i % 251);
    }
    host->save(host, "memory", 1, memory, memory ? MEMORY_BYTES : 0);
    free(memory);
}

static void *create(const struct pf_host *host) {
    const struct pf_control *control = host->extension(host, PF_CONTROL, 1);
    const char *next = pf_option_text(host, "next");
    if (next && !control->has_game(host, next)) {
        pf_reject(host, "next", "there is no game %s", next);
        return NULL;
    }
    struct tally *tally = calloc(1, sizeof *tally);
    if (tally) {
        tally->host = host;
        tally->canvas = pf_canvas_create(host, OUTPUT_SCENE);
        tally->state.seed = host->seed;
    }
    if (tally && pf_option_text(host, "level")) {
        const struct pf_blob *level = host->read_file(host, pf_option_text(host, "level"));
        if (level && strcmp(level->data, "unreadable") == 0) {
            pf_reject(host, "level", "the level is unreadable");
        }
        add_blob(tally, level);
    }
    if (tally && pf_option_bool(host, "remembers")) {
        remember(tally);
    }
    return tally;
}

static void destroy(void *self) {
    struct tally *tally = self;
    pf_canvas_destroy(tally->canvas);
    free(tally);
}

static void receive(void *self, const struct pf_message *message) {
    struct tally *tally = self;
    struct pf_event event = {"empty", (int32_t)message->source, 0};
    if (message->count > 0) {
        const struct reading *reading = pf_record(message, 0);
        event = (struct pf_event){"reading", (int32_t)message->source, (float)reading->number};
        tally->state.sum += reading->number;
    }
    const struct pf_host *host = tally->host;
    host->publish(host, OUTPUT_EVENTS, PF_NOW, &event, 1, sizeof event);
    host->publish(host, OUTPUT_READINGS, PF_NOW, message->data, message->count, message->stride);
}

static void tick(void *self) {
    struct tally *tally = self;
    if (++tally->state.ticks == STALL_AT_TICK) {
        usleep((useconds_t)pf_option_int(tally->host, "stall-ms") * 1000);
    }
    const struct pf_host *host = tally->host;
    if (tally->state.ticks == pf_option_int(host, "next-at-tick")) {
        const struct pf_control *control = host->extension(host, PF_CONTROL, 1);
        control->switch_game(host, pf_option_text(host, "next"));
    }
    const int64_t fatal_sum = pf_option_int(host, "crash-at-sum");
    if (fatal_sum > 0 && tally->state.sum >= fatal_sum) {
        raise(SIGSEGV);
    }
}

static void draw(void *self, float blend) {
    const struct tally *tally = self;
    pf_canvas_begin(tally->canvas, &(struct pf_scene){.background = {blend, 0, 0, 1}});
    pf_canvas_send(tally->canvas);
}

static uint64_t save(const void *self, void *bytes, uint64_t capacity) {
    const struct tally *tally = self;
    if (capacity >= sizeof tally->state) {
        memcpy(bytes, &tally->state, sizeof tally->state);
    }
    return sizeof tally->state;
}

static bool restore(void *self, const void *bytes, uint64_t count) {
    struct tally *tally = self;
    if (count == sizeof tally->state) {
        memcpy(&tally->state, bytes, sizeof tally->state);
    }
    return count == sizeof tally->state;
}

static const struct pf_option options[] = {
    {"stall-ms", PF_OPTION_INT, 0, "0", 0, 999, .help = "How long one early tick takes."},
    {"level", PF_OPTION_PATH, .help = "A file that the state starts from."},
    {"remembers", PF_OPTION_BOOL, 0, "no", .help = "Start from saved state, and save anew."},
    {"next", PF_OPTION_TEXT, .help = "A game to switch to."},
    {"next-at-tick", PF_OPTION_INT, 0, "0", .help = "When."},
    {"crash-at-sum", PF_OPTION_INT, 0, "0", .help = "Crash when the readings add up to this."},
};
static const struct pf_port inputs[] = {{.type = &readings_stream}};
static const struct pf_port outputs[] = {
    {.type = &pf_events_stream},
    {.type = &pf_scene_stream},
    {.type = &readings_stream},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "tally",
    .help = "Counts readings.",
    .kind = PF_GAME,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .receive = receive,
    .tick = tick,
    .draw = draw,
    .save = save,
    .restore = restore,
};
