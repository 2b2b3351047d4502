/* A game of version 1, which counts presses. It sends events, a sound, and a scene in 2D and 3D. */
#include <playfield/sound.h>
#include <playfield/space.h>

#include <stdlib.h>
#include <string.h>

#include "counter.h"

enum { INPUT_PADS, INPUT_OUTLINES };

struct counter {
    const struct pf_host *host;
    struct tally {
        uint32_t ticks;
        uint32_t buttons;
        uint32_t presses;
        uint32_t told;
        uint32_t objects;
        uint32_t note_bytes;
    } state;
};

static void *create(const struct pf_host *host) {
    struct counter *counter = malloc(sizeof *counter);
    if (counter) {
        *counter = (struct counter){.host = host};
        const struct pf_blob *saved = host->load(host, "note");
        counter->state.note_bytes = saved ? (uint32_t)saved->bytes : 0;
        host->free_blob(host, saved);
    }
    return counter;
}

static bool start(void *self) {
    const struct pf_host *host = ((const struct counter *)self)->host;
    host->save(host, "note", 1, "was here", strlen("was here"));
    return send_assets(host);
}

static void receive(void *self, const struct pf_message *message) {
    struct tally *state = &((struct counter *)self)->state;
    if (message->port == INPUT_OUTLINES) {
        state->objects = message->count;
    } else if (message->count > 0) {
        const struct pf_pad *pad = pf_record(message, 0);
        state->presses += (pad->buttons & ~state->buttons) != 0;
        state->buttons = pad->buttons;
    }
}

static void send_hum(const struct pf_host *host) {
    struct hum {
        struct pf_sound sound;
        _Alignas(8) struct pf_voice loop;
    };
    const struct hum hum = {
        .sound = {sizeof hum.sound, .loops = {offsetof(struct hum, loop), 1, sizeof hum.loop}},
        .loop = {.id = 1, .wave = PF_WAVE_SINE, .gain = 0.5F, .hertz = 440},
    };
    send_copy(host, OUTPUT_SOUND, &hum, sizeof hum, 0);
}

static void tick(void *self) {
    struct counter *counter = self;
    struct tally *state = &counter->state;
    if (++state->ticks == counter->host->option(counter->host, "aborts-at", 0)->integer) {
        abort();
    }
    if (state->told < state->presses) {
        const struct pf_event event = {"press", (int32_t)state->objects, (float)++state->told};
        counter->host->publish(counter->host, OUTPUT_EVENTS, PF_NOW, &event, 1, sizeof event);
    }
    send_hum(counter->host);
}

static void draw(void *self, float blend) {
    (void)blend;
    send_scene(((const struct counter *)self)->host);
}

static uint64_t save(const void *self, void *data, uint64_t capacity) {
    const struct counter *counter = self;
    if (capacity >= sizeof counter->state) {
        memcpy(data, &counter->state, sizeof counter->state);
    }
    return sizeof counter->state;
}

static bool restore(void *self, const void *data, uint64_t bytes) {
    struct counter *counter = self;
    if (bytes != sizeof counter->state) {
        return false;
    }
    memcpy(&counter->state, data, sizeof counter->state);
    return true;
}

static const struct pf_option options[] = {
    {"aborts-at", PF_OPTION_INT, 0, "0", .help = "The tick, from 1, in which it crashes."},
};
static const struct pf_port inputs[] = {
    {.type = &pf_pads_stream, .help = "The first record's presses count."},
    {.type = &pf_outlines_stream, .help = "Counted too.", .flags = PF_PORT_OPTIONAL},
};
static const struct pf_port outputs[] = {
    {.type = &pf_scene_stream, .help = "One of each kind of thing."},
    {.type = &pf_sound_stream, .help = "A hum of 440 Hz."},
    {.type = &pf_events_stream, .help = "A press, with the number of objects as its player."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "counter",
    .version = "1",
    .help = "A game of version 1.",
    .kind = PF_GAME,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = free,
    .start = start,
    .receive = receive,
    .tick = tick,
    .draw = draw,
    .save = save,
    .restore = restore,
};
